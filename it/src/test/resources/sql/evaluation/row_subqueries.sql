-- A volatile subquery that sets several columns runs once for all of them.
CREATE SEQUENCE s;

CREATE TABLE t (k int PRIMARY KEY, a bigint, b text, f float8, list text[]);

INSERT INTO t (k) VALUES (1), (2), (3);
---- count 3

UPDATE t SET (a, b) = (SELECT nextval('s'), currval('s') || '/' || k) RETURNING k, a, b;
----
k | a | b
1 | 1 | 1/1
2 | 2 | 2/2
3 | 3 | 3/3

UPDATE t SET (a, list) = (SELECT nextval('s'), ARRAY['x y', NULL, '"']) RETURNING k, a, list;
----
k | a | list
1 | 4 | {"x y",NULL,"\""}
2 | 4 | {"x y",NULL,"\""}
3 | 4 | {"x y",NULL,"\""}

UPDATE t SET (a, b) = (SELECT nextval('s'), 'found' WHERE k = 2) RETURNING k, a, b;
----
k | a | b
1 | NULL | NULL
2 | 5 | found
3 | NULL | NULL

UPDATE t SET (list[1], list[2]) = (SELECT nextval('s')::text, currval('s')::text) WHERE k = 1 RETURNING list;
----
list
{6,6,"\""}

UPDATE t SET (b, f) = (SELECT x::text, x FROM (SELECT random() + 0 * k AS x) drawn) RETURNING b::float8 = f AS same;
----
same
t
t
t

INSERT INTO t (k) VALUES (1), (4), (2) ON CONFLICT (k) DO UPDATE SET (a, b) = (SELECT nextval('s'), 'was ' || t.k) RETURNING k, a, b;
----
k | a | b
1 | 7 | was 1
2 | 8 | was 2
4 | NULL | NULL

UPDATE t SET (a, b) = (SELECT nextval('s'), 'many' FROM t);
---- error 21000

-- Calls that are written alike in a comparison of rows each have a value of their own.
SELECT setval('s', 1);
----
setval
1

SELECT (nextval('s'), 2) < (nextval('s'), 1) AS less, currval('s');
----
less | currval
t | 3

SELECT (4, 4) = (SELECT nextval('s'), currval('s')) AS same, currval('s');
----
same | currval
t | 4

SELECT k, (k + 4, 0) <= (SELECT nextval('s'), k) AS ordered, currval('s') FROM t ORDER BY k;
----
k | ordered | currval
1 | t | 5
2 | t | 6
3 | t | 7
4 | t | 8
