-- The type oid, an unsigned integer of 32 bits.
-- @postgres 18
SELECT v, v::oid FROM (VALUES ('0'), (' 42 '), ('+7'), ('-1'), ('-2147483648'), ('4294967295'), ('0x1F'), ('010')) t (v);
----
v | v
 42  | 42
+7 | 7
-1 | 4294967295
-2147483648 | 2147483648
0 | 0
010 | 8
0x1F | 31
4294967295 | 4294967295

SELECT '4294967296'::oid;
---- error 22003

SELECT '-2147483649'::oid;
---- error 22003

SELECT ''::oid;
---- error 22P02

SELECT '1 2'::oid;
---- error 22P02

-- @postgres 18
SELECT '09'::oid;
---- error 22P02

SELECT (-1)::oid AS wrapped, (-1)::smallint::oid AS small, 4294967295::oid AS big, 4294967295::oid::int AS back,
    4294967295::oid::bigint AS wide;
----
wrapped | small | big | back | wide
4294967295 | 4294967295 | 4294967295 | -1 | 4294967295

SELECT 4294967296::oid;
---- error 22003

SELECT (-1)::bigint::oid;
---- error 22003

SELECT 1.0::oid;
---- error 42846

SELECT 1::oid::numeric;
---- error 42846

SELECT 1::oid + 1;
---- error 42883

SELECT pg_typeof(coalesce(1, 2::oid)) AS first, pg_typeof(coalesce(2::oid, 1)) AS second;
----
first | second
oid | oid

SELECT max('5'), pg_typeof(max(5::smallint));
----
max | pg_typeof
5 | smallint

CREATE TABLE objects (id oid PRIMARY KEY);
INSERT INTO objects VALUES (1), (-1), (3000000000), ('26');
---- count 4

INSERT INTO objects VALUES (4294967295);
---- error 23505

SELECT id FROM objects ORDER BY id;
----
id
1
26
3000000000
4294967295

SELECT id FROM objects WHERE id = -1;
----
id
4294967295

SELECT id FROM objects WHERE id > 26 ORDER BY id;
----
id
3000000000
4294967295

SELECT id FROM objects WHERE id IN (1, 3000000000) ORDER BY id;
----
id
1
3000000000

SELECT id, n FROM objects JOIN generate_series(-1, 1) n ON id = n ORDER BY id;
----
id | n
1 | 1
4294967295 | -1

SELECT min(id), max(id), array_agg(id ORDER BY id), json_agg(id ORDER BY id) FROM objects;
----
min | max | array_agg | json_agg
1 | 4294967295 | {1,26,3000000000,4294967295} | ["1", "26", "3000000000", "4294967295"]

CREATE TABLE uses (id int REFERENCES objects);
INSERT INTO uses VALUES (-1), (26);
---- count 2

INSERT INTO uses VALUES (2);
---- error 23503

DELETE FROM objects WHERE id = 4294967295;
---- error 23503
