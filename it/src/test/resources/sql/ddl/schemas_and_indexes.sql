-- Schemas, the search path, and the names of indexes.
CREATE SCHEMA sales;
CREATE SCHEMA sales;
---- error 42P06

CREATE SCHEMA IF NOT EXISTS sales;
CREATE SCHEMA pg_mine;
---- error 42939

CREATE TABLE sales.t (id serial PRIMARY KEY, place text DEFAULT 'sales');
CREATE TABLE t (id serial PRIMARY KEY, place text DEFAULT 'public');
INSERT INTO sales.t DEFAULT VALUES;
---- count 1

INSERT INTO t DEFAULT VALUES;
---- count 1

CREATE VIEW v AS SELECT place FROM t;
SET search_path = sales, public;
SHOW search_path;
----
search_path
sales, public

SELECT place, current_schema FROM t;
----
place | current_schema
sales | sales

SELECT * FROM v;
----
place
public

CREATE VIEW w AS SELECT place FROM t;
SET search_path = absent;
CREATE TABLE nowhere (a int);
---- error 3F000

RESET search_path;
SELECT * FROM sales.w;
----
place
sales

CREATE INDEX ON sales.t (place);
CREATE INDEX ON sales.t (place);
CREATE INDEX ON sales.t (place DESC NULLS LAST, id) WITH (fillfactor = 90);
DROP INDEX t_place_idx;
---- error 42704

DROP INDEX sales.t_place_idx, sales.t_place_idx1, sales.t_place_id_idx;
DROP INDEX IF EXISTS sales.t_place_idx;
CREATE INDEX i ON t (absent);
---- error 42703

CREATE INDEX i ON absent (a);
---- error 42P01

CREATE INDEX t ON t (place);
---- error 42P07

CREATE UNIQUE INDEX i ON t USING btree (place COLLATE "C");
CREATE INDEX IF NOT EXISTS i ON t (id);
INSERT INTO t DEFAULT VALUES;
---- error 23505

ALTER INDEX i RENAME TO j;
SELECT * FROM j;
---- error 42809

DROP INDEX j;
INSERT INTO t DEFAULT VALUES;
---- count 1

CREATE VIEW across AS SELECT * FROM sales.t;
DROP SCHEMA sales;
---- error 2BP01

DROP SCHEMA sales CASCADE;
SELECT * FROM across;
---- error 42P01

DROP SCHEMA sales;
---- error 3F000

DROP SCHEMA IF EXISTS sales;
SELECT count(*) FROM v;
----
count
2
