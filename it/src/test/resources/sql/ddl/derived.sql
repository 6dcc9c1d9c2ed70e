-- Generated columns, materialized and updatable views, and functions in SQL.
CREATE TABLE t (id int PRIMARY KEY, price numeric, gross numeric GENERATED ALWAYS AS (price * 2) STORED CHECK (gross < 100));
INSERT INTO t VALUES (1, 5), (2, NULL) RETURNING *;
----
id | price | gross
1 | 5 | 10
2 | NULL | NULL

INSERT INTO t VALUES (3, 1, 1);
---- error 428C9

INSERT INTO t VALUES (3, 60);
---- error 23514

UPDATE t SET price = 7 WHERE id = 2 RETURNING *;
----
id | price | gross
2 | 7 | 14

INSERT INTO t VALUES (1, 9) ON CONFLICT (id) DO UPDATE SET price = excluded.gross RETURNING *;
----
id | price | gross
1 | 18 | 36

ALTER TABLE t ADD label text GENERATED ALWAYS AS ('#' || id::text) STORED;
SELECT * FROM t;
----
id | price | gross | label
1 | 18 | 36 | #1
2 | 7 | 14 | #2

CREATE MATERIALIZED VIEW total AS SELECT sum(gross) AS gross FROM t WITH NO DATA;
SELECT * FROM total;
---- error 55000

REFRESH MATERIALIZED VIEW total;
DELETE FROM total;
---- error 42809

CREATE VIEW cheap AS SELECT price AS cost, id FROM t WHERE price < 10 WITH CHECK OPTION;
INSERT INTO cheap VALUES (1, 4);
---- count 1

INSERT INTO cheap VALUES (11, 5);
---- error 44000

UPDATE cheap SET cost = cost + 1 RETURNING *;
----
cost | id
2 | 4
8 | 2

DELETE FROM cheap WHERE id < 3;
---- count 1

SELECT * FROM total;
----
gross
50

REFRESH MATERIALIZED VIEW total;
SELECT * FROM total;
----
gross
40

DROP TABLE t;
---- error 2BP01

CREATE FUNCTION plus(a int, b int DEFAULT 1) RETURNS int LANGUAGE sql IMMUTABLE STRICT RETURN a + b;
CREATE FUNCTION above(floor numeric) RETURNS TABLE (id int, gross numeric) LANGUAGE sql STABLE AS 'SELECT id, gross FROM t WHERE price > floor';
CREATE FUNCTION put(int) RETURNS bigint LANGUAGE sql AS 'INSERT INTO t VALUES ($1, 1); SELECT count(*) FROM t';
CREATE FUNCTION how_many(VARIADIC xs int[]) RETURNS int LANGUAGE sql AS 'SELECT cardinality(xs)';
SELECT plus(1) AS a, plus(b => 5, a => 2) AS b, plus(NULL) AS c, how_many(1, 2, 3) AS d, how_many(VARIADIC ARRAY[1]) AS e, concat(VARIADIC ARRAY[1, 2]) AS f;
----
a | b | c | d | e | f
2 | 7 | NULL | 3 | 1 | 12

SELECT * FROM above(5);
----
id | gross
1 | 36

SELECT put(20);
----
put
3

SELECT put(20);
---- error 23505

CREATE INDEX ON t (plus(id));
DROP FUNCTION plus;
---- error 2BP01

CREATE FUNCTION wrong() RETURNS int LANGUAGE sql AS 'SELECT now()';
---- error 42P13

-- @skein
CREATE FUNCTION other() RETURNS int LANGUAGE plpgsql AS 'BEGIN RETURN 1; END';
---- error 0A000

CREATE TYPE stage AS ENUM ('open', 'closed');
CREATE TABLE staged (s stage);
INSERT INTO staged VALUES ('open'::varchar);
---- error 42804

CREATE CAST (varchar AS stage) WITH INOUT AS IMPLICIT;
CREATE CAST (varchar AS stage) WITH INOUT;
---- error 42710

INSERT INTO staged VALUES ('open'::varchar) RETURNING s;
----
s
open

DROP CAST (varchar AS stage);
INSERT INTO staged VALUES ('open'::varchar);
---- error 42804

CREATE TABLE shown (v tsvector, x xml, b bit(3), p point, c circle);
INSERT INTO shown VALUES ('''a'' ''b''', '<a/>', B'101', '(1, 2)', '<(0,0),2>') RETURNING *;
----
v | x | b | p | c
'a' 'b' | <a/> | 101 | (1,2) | <(0,0),2>

-- @skein
SELECT p <-> p FROM shown;
---- error 0A000
