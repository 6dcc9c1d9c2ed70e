-- CREATE TABLE and DROP TABLE.
CREATE TABLE t (a int, b varchar(3) NOT NULL DEFAULT 'x', c numeric(5, 2) DEFAULT 1.005 NULL, d char);
CREATE TABLE t (z int);
---- error 42P07

CREATE TABLE IF NOT EXISTS t (z int);
INSERT INTO t (a) VALUES (1);
---- count 1

SELECT * FROM t;
----
a | b | c | d
1 | x | 1.01 | NULL

CREATE TABLE bad (a int, a text);
---- error 42701

CREATE TABLE bad (a nothing);
---- error 42704

CREATE TABLE bad (a varchar(0));
---- error 22023

CREATE TABLE bad (a int DEFAULT 'x');
---- error 22P02

CREATE TABLE bad (a int DEFAULT true);
---- error 42804

CREATE TABLE bad (a int, b int DEFAULT a);
---- error 0A000

CREATE TABLE bad (a int DEFAULT (SELECT 1));
---- error 0A000

CREATE TABLE bad (a int DEFAULT sum(1));
---- error 42803

CREATE TABLE absent.bad (a int);
---- error 3F000

CREATE TABLE bad (a int) WITH (nothing = 1);
---- error 22023

CREATE TABLE tuned (a int) WITH (parallel_workers = 2, fillfactor = 70);
-- A default is computed when it is used.
CREATE TABLE lazy (a int DEFAULT 1 / 0, b varchar(1) DEFAULT 'long');
INSERT INTO lazy VALUES (1, 'b');
---- count 1

INSERT INTO lazy (b) VALUES ('b');
---- error 22012

INSERT INTO lazy (a) VALUES (1);
---- error 22001

CREATE TABLE copied AS SELECT a, b, c * 2 AS twice, 'text' AS word, NULL AS nothing FROM t;
SELECT * FROM copied;
----
a | b | twice | word | nothing
1 | x | 2.02 | text | NULL

INSERT INTO copied (b) VALUES ('long');
---- error 22001

CREATE TABLE copied AS SELECT 1;
---- error 42P07

CREATE TABLE IF NOT EXISTS copied AS SELECT 1 / 0;
CREATE TABLE renamed (x) AS VALUES (1, 2), (3, 4);
SELECT * FROM renamed;
----
x | column2
1 | 2
3 | 4

CREATE TABLE bad (x, y) AS SELECT 1;
---- error 42601

CREATE TABLE bad AS SELECT 1, 2;
---- error 42701

CREATE TABLE bad AS SELECT 1 / (a - 1) FROM t;
---- error 22012

SELECT * FROM bad;
---- error 42P01

CREATE TABLE shell AS TABLE t WITH NO DATA;
SELECT * FROM shell;
----
a | b | c | d

-- @bind 7
CREATE TABLE bound AS SELECT ?::int AS n;
SELECT * FROM bound;
----
n
7

CREATE TABLE model (id int PRIMARY KEY, n int NOT NULL DEFAULT 5 CHECK (n > 0));
CREATE TABLE plain (first text, LIKE model, last text);
INSERT INTO plain VALUES ('a', 1, -1, 'z'), ('b', 1, -1, 'z');
---- count 2

INSERT INTO plain (id) VALUES (1);
---- error 23502

CREATE TABLE whole (LIKE model INCLUDING ALL);
INSERT INTO whole (id) VALUES (1) RETURNING *;
----
id | n
1 | 5

INSERT INTO whole VALUES (1, 1);
---- error 23505

INSERT INTO whole VALUES (2, 0);
---- error 23514

DROP TABLE plain, absent;
---- error 42P01

DROP TABLE IF EXISTS plain, absent, nowhere.absent, whole;
SELECT * FROM whole;
---- error 42P01

DROP TABLE nowhere.absent;
---- error 3F000

DROP VIEW t;
---- error 42809

DROP INDEX t;
---- error 42809

DROP TABLE model_pkey;
---- error 42809

CREATE UNLOGGED TABLE "Odd ""name""" ("a b" serial PRIMARY KEY, "select" text);
INSERT INTO "Odd ""name""" ("select") VALUES ('one') RETURNING *;
----
a b | select
1 | one
