CREATE TYPE point2 AS (x int, y numeric(4,1));

CREATE TYPE place AS (name varchar(8), at point2, near point2[]);

CREATE TYPE nothing AS ();

-- Literals
SELECT '(1,2)'::point2, ' ( 1 , 2.25 ) '::point2, '(,)'::point2, '("1","")'::text, point2 '(3,4)', '()'::nothing;
----
point2 | point2 | point2 | text | point2 | nothing
(1,2.0) | (1,2.3) | (,) | ("1","") | (3,4.0) | ()

SELECT p, (p).name FROM unnest('{"(\"\",,)","(a\\\\\\,b,,)","(\"a\"\"b\",,)","( a\"(\"c,,)"}'::place[]) u, LATERAL (SELECT u AS p) s;
----
p | name
(" a(c",,) |  a(c
("",,) | (empty)
("a""b",,) | a"b
("a\\,b",,) | a\,b

SELECT '(home,"(1,2)","{""(3,4)""}")'::place;
----
place
(home,"(1,2.0)","{""(3,4.0)""}")

SELECT '1,2'::point2;
---- error 22P02

SELECT '(1)'::point2;
---- error 22P02

SELECT '(1,2,3)'::point2;
---- error 22P02

SELECT '(1,2'::point2;
---- error 22P02

SELECT '(1,"2)'::point2;
---- error 22P02

SELECT '(1,2\'::point2;
---- error 22P02

SELECT '(1,2) x'::point2;
---- error 22P02

SELECT '(1,"")'::point2;
---- error 22P02

SELECT '(1,1000)'::point2;
---- error 22003

SELECT '(far too long,,)'::place;
---- error 22001

SELECT '(1)'::nothing;
---- error 22P02

-- Casts
SELECT (1.6, '2')::point2, ROW('far too long', (1, 2), NULL)::place, ('(1,' || '2)')::point2;
----
row | row | point2
(2,2.0) | ("far too ","(1,2.0)",) | (1,2.0)

SELECT ARRAY[(1, 2), (3, 4)]::point2[], pg_typeof(ARRAY[(1, 2)::point2]), ROW(1, 2)::point2::record;
----
array | pg_typeof | row
{"(1,2.0)","(3,4.0)"} | point2[] | (1,2.0)

SELECT s::point2 FROM (SELECT 1 AS a, 2 AS b) s;
----
s
(1,2.0)

-- PostgreSQL makes a row of NULLs of the missing row here.
-- @skein
SELECT s::point2 FROM (VALUES (1), (2)) v (n) LEFT JOIN (SELECT 1 AS a, 2 AS b) s ON a = n;
----
s
(1,2.0)
NULL

SELECT ROW(1)::point2;
---- error 42846

SELECT ROW(1, 2, 3)::point2;
---- error 42846

SELECT ROW(now(), 2)::point2;
---- error 42846

SELECT ROW(1, 2)::point2::place;
---- error 42846

SELECT coalesce(NULL::point2, ROW(1, 2));
---- error 42804

SELECT ROW(1, 2)::point2 UNION ALL SELECT ROW('a', NULL, NULL)::place;
---- error 42846

-- @bind 1, 2
SELECT ROW(?, ?)::point2;
----
row
(1,2.0)

-- Columns, keys and indexes
CREATE TABLE site (at point2 PRIMARY KEY, info place DEFAULT ROW('new', NULL, NULL), CHECK ((at).x IS DISTINCT FROM 13));

CREATE TABLE visit (at point2 REFERENCES site ON DELETE CASCADE, n int);

CREATE INDEX ON visit (at DESC);

INSERT INTO site VALUES ((1, 2), ('a', (3, 4), ARRAY[(5, 6)::point2])), ('(1,)', NULL), (ROW(NULL, NULL), DEFAULT);
---- count 3

INSERT INTO site VALUES ((1, 2.04));
---- error 23505

INSERT INTO site VALUES ((1, NULL));
---- error 23505

INSERT INTO site VALUES (NULL);
---- error 23502

INSERT INTO site VALUES ((13, 0));
---- error 23514

INSERT INTO site VALUES ((2, 0), ('far too long', NULL, NULL));
---- error 22001

INSERT INTO site VALUES (1);
---- error 42804

INSERT INTO visit VALUES ((1, 2), 1), ((1, NULL), 2), (NULL, 3);
---- count 3

INSERT INTO visit VALUES ((9, NULL), 4);
---- error 23503

SELECT * FROM site ORDER BY at;
----
at | info
(1,2.0) | (a,"(3,4.0)","{""(5,6.0)""}")
(1,) | NULL
(,) | (new,,)

SELECT (info).at.x, (info).near[1].y, (s.at).* FROM site s ORDER BY at DESC;
----
x | y | x | y
NULL | NULL | NULL | NULL
NULL | NULL | 1 | NULL
3 | 6.0 | 1 | 2.0

SELECT n FROM visit WHERE at = '(1,)'::point2;
----
n
2

SELECT n FROM visit WHERE at > ROW(1, 2.0);
----
n
2

SELECT n, (info).name FROM visit JOIN site USING (at);
----
n | name
1 | a
2 | NULL

SELECT at.x FROM site;
---- error 42P01

SELECT to_json(s) FROM site s WHERE at = '(1,2)'::point2;
----
to_json
{"at":{"x":1,"y":2.0},"info":{"name":"a","at":{"x":3,"y":4.0},"near":[{"x":5,"y":6.0}]}}

DELETE FROM site WHERE at = '(1,)'::point2;
---- count 1

SELECT * FROM visit;
----
at | n
(1,2.0) | 1
NULL | 3

SELECT data_type, udt_name FROM information_schema.columns WHERE table_name = 'site';
----
data_type | udt_name
USER-DEFINED | place
USER-DEFINED | point2

CREATE TABLE zone (at point2) PARTITION BY RANGE (at);

CREATE TABLE west PARTITION OF zone FOR VALUES FROM (MINVALUE) TO ('(0,0)');

CREATE TABLE east PARTITION OF zone FOR VALUES FROM ('(0,0)') TO (MAXVALUE);

INSERT INTO zone VALUES ((-1, 5)), ((0, NULL)), ((0, -1));
---- count 3

SELECT * FROM west;
----
at
(-1,5.0)
(0,-1.0)

SELECT * FROM zone WHERE at >= '(0,0)'::point2;
----
at
(0,)

-- The operators that begin with a star compare the stored values.
SELECT a *= b, a *<> b, a *< b, a *<= b, a *> b, a *>= b FROM (VALUES (ROW(1, 'a'::text), ROW(1, 'b'::text)), (ROW(-1, ''::text), ROW(1, ''::text)), (ROW(1, NULL::text), ROW(1, NULL::text))) v (a, b);
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column?
f | t | f | f | t | t
f | t | t | t | f | f
t | f | f | t | f | t

SELECT a = b, a *= b FROM (SELECT ROW(1.0) AS a, ROW(1.00) AS b) s;
----
?column? | ?column?
t | f

SELECT ROW(1, 2)::point2 *= ROW('a', NULL, NULL)::place;
---- error 42804

-- Assignments to fields
CREATE TABLE trip (id int PRIMARY KEY, stop place, route point2[]);

INSERT INTO trip (id, stop.name, stop.at.y, route[1].x) VALUES (1, 'a', 1.26, 7), (2, NULL, NULL, NULL);
---- count 2

INSERT INTO trip (id, stop.at) SELECT 3, ROW(1, 1)::point2;
---- count 1

INSERT INTO trip (id) VALUES (4);
---- count 1

SELECT * FROM trip;
----
id | stop | route
1 | (a,"(,1.3)",) | {"(7,)"}
2 | (,"(,)",) | {"(,)"}
3 | (,"(1,1.0)",) | NULL
4 | NULL | NULL

UPDATE trip SET stop.at.x = id, stop.name = (stop).name || '!', stop.near[2] = (0, 0) WHERE id IN (1, 4);
---- count 2

UPDATE trip SET route[1].y = 2, route[2].x = 3, (stop.name, id) = ('b', 20) WHERE id = 2;
---- count 1

INSERT INTO trip (id) VALUES (3) ON CONFLICT (id) DO UPDATE SET stop.at.y = excluded.id;
---- count 1

SELECT * FROM trip;
----
id | stop | route
1 | (a!,"(1,1.3)","[2:2]={""(0,0.0)""}") | {"(7,)"}
20 | (b,"(,)",) | {"(,2.0)","(3,)"}
3 | (,"(1,3.0)",) | NULL
4 | (,"(4,)","[2:2]={""(0,0.0)""}") | NULL

UPDATE trip SET stop.missing = 1;
---- error 42703

UPDATE trip SET id.x = 1;
---- error 42804

UPDATE trip SET trip.id = 1;
---- error 42703

UPDATE trip SET stop.at = 1;
---- error 42804

UPDATE trip SET stop.name = 'far too long';
---- error 22001

UPDATE trip SET stop.name = DEFAULT;
---- error 0A000

UPDATE trip SET stop = NULL, stop.name = 'x';
---- error 42601

INSERT INTO trip (stop, stop.name) VALUES (NULL, 'x');
---- error 42701

-- Definitions
CREATE TYPE point2 AS (a int);
---- error 42710

CREATE TYPE trip AS (a int);
---- error 42710

CREATE TABLE point2 (a int);
---- error 42P07

CREATE TYPE twice AS (a int, a int);
---- error 42701

CREATE TYPE loose AS (a record);
---- error 42P16

CREATE TYPE lost AS (a missing);
---- error 42704

SELECT * FROM point2;
---- error 42809

DROP TYPE point2;
---- error 2BP01

DROP TYPE trip;
---- error 2BP01

ALTER TYPE point2 ADD ATTRIBUTE z text;

SELECT * FROM site ORDER BY at;
----
at | info
(1,2.0,) | (a,"(3,4.0,)","{""(5,6.0,)""}")
(,,) | (new,,)

INSERT INTO site VALUES ((1, 2, NULL));
---- error 23505

INSERT INTO site VALUES ((1, 2, 'up'));
---- count 1

SELECT n FROM visit WHERE at = '(1,2,)'::point2;
----
n
1

SELECT * FROM zone WHERE at = '(0,,)'::point2;
----
at
(0,,)

SELECT count(DISTINCT at) FROM (SELECT at FROM site UNION ALL SELECT '(1,2,)') s;
----
count
3

ALTER TYPE point2 RENAME ATTRIBUTE z TO height;

SELECT to_json(stop) FROM trip WHERE id = 3;
----
to_json
{"name":null,"at":{"x":1,"y":3.0,"height":null},"near":null}

ALTER TYPE point2 ADD ATTRIBUTE x int;
---- error 42701

ALTER TYPE point2 ADD ATTRIBUTE self place;
---- error 42P16

ALTER TYPE point2 RENAME ATTRIBUTE x TO y;
---- error 42701

ALTER TYPE point2 RENAME ATTRIBUTE missing TO other;
---- error 42703

ALTER TYPE point2 DROP ATTRIBUTE missing;
---- error 42703

ALTER TYPE point2 DROP ATTRIBUTE IF EXISTS missing;

ALTER TYPE point2 ALTER ATTRIBUTE x TYPE bigint;
---- error 0A000

-- @skein
ALTER TYPE point2 DROP ATTRIBUTE y;
---- error 0A000

ALTER TYPE nothing ADD ATTRIBUTE a int, ADD ATTRIBUTE b int;

ALTER TYPE nothing DROP ATTRIBUTE a, ALTER ATTRIBUTE b TYPE text;

SELECT to_json(ROW(1)::nothing);
----
to_json
{"b":"1"}

BEGIN;

ALTER TYPE nothing ADD ATTRIBUTE c int;

ROLLBACK;

SELECT '(x)'::nothing;
----
nothing
(x)

-- @skein
DROP TYPE point2 CASCADE;
---- error 0A000

-- Views, defaults and checks are bound anew at each use, so a change that one could not follow is refused.
CREATE TYPE span AS (low int, high int);

CREATE TABLE spans (s span CHECK ((s).low > 0));

CREATE VIEW spread AS SELECT (s).*, 'end' AS last FROM spans;

-- @skein
ALTER TYPE span ADD ATTRIBUTE step int;
---- error 0A000

DROP VIEW spread;

-- @skein
ALTER TYPE span RENAME ATTRIBUTE low TO start;
---- error 0A000

ALTER TYPE span RENAME ATTRIBUTE high TO stop;

INSERT INTO spans (s.low, s.stop) VALUES (0, 1);
---- error 23514

-- Domains hold in fields, however a row is made.
CREATE DOMAIN positive AS int CHECK (VALUE > 0);

CREATE TYPE sized AS (size positive);

SELECT ROW(1)::sized, '(2)'::sized;
----
row | sized
(1) | (2)

SELECT ROW(0)::sized;
---- error 23514

SELECT '(0)'::sized;
---- error 23514

SELECT json_populate_record(NULL::sized, '{"size": 0}');
---- error 23514

SELECT * FROM json_to_recordset('[{"size": 0}]') AS s (size positive);
---- error 23514

CREATE DOMAIN small AS sized CHECK ((VALUE).size < 9);

SELECT * FROM json_populate_record(NULL::small, '{"size": 9}');
---- error 23514

SELECT * FROM json_populate_recordset(NULL::small, '[{"size": 8}]');
----
size
8

SELECT * FROM json_populate_recordset(NULL::small, '[{"size": 9}]');
---- error 23514

CREATE SCHEMA nest;

CREATE TYPE nest.inside AS (a int);

CREATE TYPE nest.outside AS (i nest.inside);

CREATE TABLE nest.first (o nest.outside);

CREATE TABLE nest.second (f nest.first);

DROP SCHEMA nest CASCADE;

-- A table's or a view's name is a type.
CREATE TABLE person (first text, last text);

CREATE VIEW initial AS SELECT left(first, 1) AS letter FROM person;

CREATE TABLE couple (a person, others person[]);

INSERT INTO person VALUES ('Ada', 'King');
---- count 1

INSERT INTO couple SELECT p, ARRAY[p] FROM person p;
---- count 1

CREATE TABLE copied AS SELECT p FROM person p;

SELECT ROW('x')::initial, (NULL::person).first, '(a,b)'::public.person;
----
row | first | person
(x) | NULL | (a,b)

-- @skein
CREATE TABLE initials (i initial);
---- error 0A000

ALTER TABLE person ADD COLUMN age int DEFAULT 1;
---- error 0A000

ALTER TABLE person ALTER COLUMN last TYPE varchar(9);
---- error 0A000

ALTER TABLE person ADD COLUMN self person;
---- error 42P16

ALTER TABLE person ADD COLUMN pair couple;
---- error 42P16

ALTER TABLE person ADD COLUMN age int;

ALTER TABLE person RENAME COLUMN last TO family;

ALTER TABLE person RENAME TO human;

UPDATE couple SET a.age = 36;
---- count 1

SELECT to_json(c), pg_typeof(a) FROM couple c;
----
to_json | pg_typeof
{"a":{"first":"Ada","family":"King","age":36},"others":[{"first":"Ada","family":"King","age":null}]} | human

SELECT * FROM copied;
----
p
(Ada,King,)

-- @skein
ALTER TABLE human DROP COLUMN family;
---- error 0A000

DROP VIEW initial;

DROP TABLE human;
---- error 2BP01

DROP TABLE human CASCADE;

SELECT * FROM couple;
----
|
|

-- A NOT NULL column may hold a row whose fields are all NULL.
CREATE TABLE blank (s span);

INSERT INTO blank VALUES ((NULL, NULL));
---- count 1

ALTER TABLE blank ALTER s SET NOT NULL;

CREATE TYPE tag AS (n int, label varchar(9));

SELECT attribute_name, ordinal_position, data_type, character_maximum_length, attribute_udt_name
FROM information_schema.attributes WHERE udt_name = 'tag';
----
attribute_name | ordinal_position | data_type | character_maximum_length | attribute_udt_name
label | 2 | character varying | 9 | varchar
n | 1 | integer | NULL | int4

CREATE TABLE tagged (t tag UNIQUE, more tag[]);

COPY tagged FROM '${dir}/rows.csv' (FORMAT csv);
---- count 2

SELECT (t).label, more[1].n FROM tagged;
----
label | n
NULL | NULL
a, b | 2

INSERT INTO tagged SELECT (n, 'many')::tag FROM generate_series(1, 3000) n;
---- count 3000

-- @plan Index Scan
SELECT t FROM tagged WHERE t = ROW(7, 'many'::varchar);
----
t
(7,many)
