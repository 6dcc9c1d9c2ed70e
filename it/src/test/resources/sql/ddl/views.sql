-- A view keeps the meaning that it was created with, and protects what it uses.
CREATE TABLE t (a int, b int, c int);
INSERT INTO t VALUES (1, 2, 3);
---- count 1

CREATE VIEW everything AS SELECT * FROM t;
CREATE VIEW sums (total) AS SELECT a + b, a FROM t;
CREATE VIEW doubled AS SELECT total * 2 AS twice FROM sums;
CREATE VIEW sums AS SELECT 1;
---- error 42P07

CREATE VIEW bad (x, y) AS SELECT 1;
---- error 42601

CREATE VIEW bad AS SELECT a, a FROM t;
---- error 42701

CREATE VIEW bad AS SELECT absent FROM t;
---- error 42703

CREATE VIEW bad AS WITH gone AS (DELETE FROM t RETURNING a) SELECT * FROM gone;
---- error 0A000

ALTER TABLE t ADD d int DEFAULT 4;
ALTER TABLE t RENAME a TO z;
ALTER TABLE t RENAME b TO a;
ALTER TABLE t RENAME TO u;
CREATE TABLE t (a text);
SELECT * FROM everything;
----
a | b | c
1 | 2 | 3

SELECT * FROM doubled;
----
twice
6

ALTER TABLE u DROP d;
ALTER TABLE u DROP c;
---- error 2BP01

ALTER TABLE u ALTER c TYPE bigint;
---- error 0A000

ALTER TABLE u DROP c CASCADE;
SELECT * FROM everything;
---- error 42P01

SELECT * FROM sums;
----
total | a
3 | 1

CREATE OR REPLACE VIEW sums AS SELECT 1 AS total;
---- error 42P16

CREATE OR REPLACE VIEW sums AS SELECT 1 AS other, 2 AS a;
---- error 42P16

CREATE OR REPLACE VIEW sums AS SELECT 'x' AS total, 2 AS a;
---- error 42P16

CREATE OR REPLACE VIEW t AS SELECT 1;
---- error 42809

CREATE OR REPLACE VIEW sums AS SELECT z * 10 AS total, a, 0 AS extra FROM u;
SELECT * FROM doubled;
----
twice
20

ALTER VIEW sums RENAME TO products;
SELECT * FROM doubled;
----
twice
20

DROP TABLE products;
---- error 42809

TRUNCATE products;
---- error 42809

CREATE INDEX ON products (a);
---- error 42809

DROP VIEW products;
---- error 2BP01

DROP TABLE u;
---- error 2BP01

DROP VIEW products, doubled;
CREATE VIEW one AS SELECT z FROM u;
CREATE VIEW two AS SELECT (SELECT max(z) FROM one) AS z;
DROP TABLE u CASCADE;
SELECT * FROM two;
---- error 42P01

DROP VIEW two;
---- error 42P01

DROP VIEW IF EXISTS two;
