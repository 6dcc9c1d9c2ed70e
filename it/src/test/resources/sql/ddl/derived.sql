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

-- A function keeps the rules of its domains.
CREATE DOMAIN positive AS int NOT NULL CHECK (VALUE > 0);
CREATE FUNCTION taking(a positive) RETURNS int LANGUAGE sql AS 'SELECT a';
CREATE FUNCTION giving(a int) RETURNS positive LANGUAGE sql AS 'SELECT a';
CREATE FUNCTION counted(a positive) RETURNS positive LANGUAGE sql AS 'SELECT a - count(*) FROM t';
SELECT taking(1), giving(2) + 1 AS sum, pg_typeof(giving(2)), counted(100);
----
taking | sum | pg_typeof | counted
1 | 3 | positive | 97

SELECT taking(0);
---- error 23514

SELECT taking(NULL);
---- error 23502

SELECT giving(-1);
---- error 23514

SELECT counted(1);
---- error 23514

DROP DOMAIN positive;
---- error 2BP01

-- A function may not change the row or the table that its caller is writing.
CREATE TABLE y AS SELECT id, 0 AS v FROM generate_series(1, 2) id;
CREATE FUNCTION bump(k int) RETURNS int LANGUAGE sql AS 'UPDATE y SET v = v + 1 WHERE id = k RETURNING v';
CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'TRUNCATE y; SELECT 7';
UPDATE y SET v = bump(id) + 100 WHERE id = 2;
---- error 27000

DELETE FROM y WHERE id = 1 AND bump(id) > 0;
---- error 27000

UPDATE y SET v = bump(1) + 100 WHERE id = 2;
---- count 1

UPDATE y SET v = wipe();
---- error 55006

SELECT * FROM y;
----
id | v
1 | 1
2 | 101

-- An index follows the functions that it calls.
CREATE FUNCTION inner_step(x int) RETURNS int IMMUTABLE LANGUAGE sql AS 'SELECT x + 1';
CREATE FUNCTION outer_step(x int) RETURNS int IMMUTABLE LANGUAGE sql AS 'SELECT public.inner_step(x)';
CREATE INDEX ON y (outer_step(id));

CREATE OR REPLACE FUNCTION inner_step(x int) RETURNS int IMMUTABLE LANGUAGE sql AS 'SELECT x + 100';
REINDEX TABLE y;
SELECT id FROM y WHERE outer_step(id) = 102;
----
id
2

CREATE OR REPLACE FUNCTION outer_step(x int) RETURNS int IMMUTABLE LANGUAGE sql AS 'SELECT -x';
-- @skein
SELECT id FROM y WHERE outer_step(id) = -1;
----
id
1

CREATE INDEX ON staged ((s::text));
---- error 42P17

CREATE INDEX ON y (('#' || id));

-- @skein
ALTER TABLE ONLY cheap ALTER cost SET DEFAULT 1;
---- error 0A000

-- @skein
ALTER TABLE t ALTER CONSTRAINT t_pkey INHERIT;
---- error 0A000
