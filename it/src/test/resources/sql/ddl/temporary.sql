-- @once
CREATE TABLE t (a int PRIMARY KEY);

INSERT INTO t VALUES (1);
---- count 1

CREATE TEMP TABLE t (a serial PRIMARY KEY, b text);

INSERT INTO t (b) VALUES ('x'), ('y');
---- count 2

SELECT * FROM pg_temp.t JOIN public.t AS lasting USING (a);
----
a | b
1 | x

INSERT INTO t VALUES (1, 'again');
---- error 23505

CREATE INDEX ON t (b);

CREATE TABLE lasting_too (a int);

CREATE VIEW v AS SELECT b FROM t;

CREATE VIEW public.w AS SELECT b FROM t;
---- error 42P16

SELECT table_name, table_type FROM information_schema.tables WHERE table_name IN ('t', 'v', 'lasting_too') ORDER BY 1, 2;
----
table_name | table_type
lasting_too | BASE TABLE
t | BASE TABLE
t | LOCAL TEMPORARY
v | LOCAL TEMPORARY

CREATE TABLE refers (a int REFERENCES t);
---- error 42P16

CREATE TEMP TABLE refers (a int REFERENCES public.t);
---- error 42P16

CREATE TEMP TABLE public.elsewhere (a int);
---- error 42P16

CREATE TABLE parent (a int) PARTITION BY LIST (a);

CREATE TEMP TABLE child PARTITION OF parent DEFAULT;
---- error 42809

DROP TABLE t CASCADE;

SELECT * FROM t;
----
a
1

CREATE TABLE plain (a int) ON COMMIT DROP;
---- error 42P16

CREATE LOCAL TEMPORARY TABLE emptied (a int PRIMARY KEY) ON COMMIT DELETE ROWS;

BEGIN;

INSERT INTO emptied VALUES (1), (2);
---- count 2

CREATE TEMP TABLE dropped ON COMMIT DROP AS SELECT * FROM emptied;

SELECT count(*) FROM dropped;
----
count
2

COMMIT;

SELECT count(*) FROM emptied;
----
count
0

SELECT count(*) FROM dropped;
---- error 42P01

BEGIN;

CREATE TEMP TABLE undone (a int);

ROLLBACK;

SELECT * FROM undone;
---- error 42P01

CREATE TEMP SEQUENCE s;

SELECT nextval('s');
----
nextval
1

-- A partition follows its own ON COMMIT.
CREATE TEMP TABLE divided (a int) PARTITION BY LIST (a) ON COMMIT DELETE ROWS;

CREATE TEMP TABLE divided_1 PARTITION OF divided FOR VALUES IN (1);

CREATE TEMP TABLE divided_2 PARTITION OF divided FOR VALUES IN (2) ON COMMIT DELETE ROWS;

INSERT INTO divided VALUES (1), (2);
---- count 2

SELECT * FROM divided;
----
a
1

-- No commit leaves rows that refer to nothing.
CREATE TEMP TABLE passing (a int PRIMARY KEY) ON COMMIT DELETE ROWS;

CREATE TEMP TABLE staying (a int REFERENCES passing);
---- error 0A000

CREATE TEMP TABLE staying (a int REFERENCES passing) ON COMMIT DELETE ROWS;
