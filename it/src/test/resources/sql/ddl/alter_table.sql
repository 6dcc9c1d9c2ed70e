-- Adding, dropping, renaming and retyping columns.
CREATE TABLE t (id int PRIMARY KEY, a int CHECK (a > 0), b text);
CREATE INDEX t_a ON t (a);
INSERT INTO t VALUES (1, 10, '1'), (2, 20, NULL);
---- count 2

ALTER TABLE absent ADD c int;
---- error 42P01

ALTER TABLE IF EXISTS absent ADD c int;
ALTER TABLE t ADD a int;
---- error 42701

ALTER TABLE t ADD COLUMN IF NOT EXISTS a int;
ALTER TABLE t ADD c numeric(4, 1) DEFAULT 2.25, ADD d date;
ALTER TABLE t ADD e int NOT NULL;
---- error 23502

ALTER TABLE t ADD e int DEFAULT 0 CHECK (e > 0);
---- error 23514

ALTER TABLE t ADD e int DEFAULT 0 UNIQUE;
---- error 23505

ALTER TABLE t ADD e int DEFAULT 1 / 0;
---- error 22012

ALTER TABLE t ADD e int DEFAULT 5 REFERENCES t;
---- error 23503

-- Rows keep the default that they were given.
ALTER TABLE t ALTER c SET DEFAULT 7;
INSERT INTO t (id) VALUES (3);
---- count 1

ALTER TABLE t ALTER COLUMN c DROP DEFAULT;
INSERT INTO t (id) VALUES (4);
---- count 1

SELECT * FROM t ORDER BY id;
----
id | a | b | c | d
1 | 10 | 1 | 2.3 | NULL
2 | 20 | NULL | 2.3 | NULL
3 | NULL | NULL | 7.0 | NULL
4 | NULL | NULL | NULL | NULL

-- A volatile default is computed for each row.
ALTER TABLE t ADD n serial UNIQUE, ADD r double precision NOT NULL DEFAULT random();
SELECT count(DISTINCT n), max(n), count(DISTINCT r) FROM t;
----
count | max | count
4 | 4 | 4

ALTER TABLE t DROP n, DROP r, DROP d;
SELECT nextval('t_n_seq');
---- error 42P01

ALTER TABLE t DROP d;
---- error 42703

ALTER TABLE t DROP COLUMN IF EXISTS d;
ALTER TABLE t ADD d int;
SELECT * FROM t ORDER BY id;
----
id | a | b | c | d
1 | 10 | 1 | 2.3 | NULL
2 | 20 | NULL | 2.3 | NULL
3 | NULL | NULL | 7.0 | NULL
4 | NULL | NULL | NULL | NULL

ALTER TABLE t ALTER b SET NOT NULL;
---- error 23502

UPDATE t SET b = id::text;
---- count 4

ALTER TABLE t ALTER b SET NOT NULL;
INSERT INTO t (id) VALUES (5);
---- error 23502

ALTER TABLE t ALTER b DROP NOT NULL;
ALTER TABLE t ALTER absent SET NOT NULL;
---- error 42703

ALTER TABLE t ALTER a SET DEFAULT 'x';
---- error 22P02

-- A check follows its column through renaming.
ALTER TABLE t RENAME a TO b;
---- error 42701

ALTER TABLE t RENAME absent TO z;
---- error 42703

ALTER TABLE t RENAME COLUMN a TO "A b";
ALTER TABLE t RENAME d TO a;
INSERT INTO t (id, "A b") VALUES (5, -1);
---- error 23514

INSERT INTO t (id, a) VALUES (5, -1);
---- count 1

SELECT id FROM t WHERE "A b" = 20;
----
id
2

ALTER TABLE t ALTER b TYPE int;
---- error 42804

ALTER TABLE t ALTER b TYPE int USING b::int * 100, ALTER id TYPE bigint;
ALTER TABLE t ALTER c SET DATA TYPE int;
ALTER TABLE t ALTER b TYPE varchar(2);
---- error 22001

ALTER TABLE t ALTER "A b" TYPE numeric USING -"A b";
---- error 23514

ALTER TABLE t ALTER id TYPE int USING 1;
---- error 23505

INSERT INTO t (id, b) VALUES (5000000000, 7);
---- count 1

INSERT INTO t (id) VALUES (1);
---- error 23505

SELECT * FROM t ORDER BY id;
----
id | A b | b | c | a
1 | 10 | 100 | 2 | NULL
2 | 20 | 200 | 2 | NULL
3 | NULL | 300 | 7 | NULL
4 | NULL | 400 | NULL | NULL
5 | NULL | NULL | NULL | -1
5000000000 | NULL | 7 | NULL | NULL

-- A column takes its checks and indexes with it.
ALTER TABLE t DROP "A b";
DROP INDEX t_a;
---- error 42704

INSERT INTO t (id, a) VALUES (6, -1);
---- count 1

ALTER TABLE t RENAME TO t_pkey;
---- error 42P07

ALTER TABLE t RENAME TO u;
SELECT count(*) FROM t;
---- error 42P01

SELECT count(*) FROM u;
----
count
7

CREATE TABLE q (x int CHECK (q.x > 0));
ALTER TABLE q RENAME TO r;
INSERT INTO r VALUES (0);
---- error 23514

ALTER TABLE r ADD y int NOT NULL;
BEGIN;
ALTER TABLE u DROP b, ADD z int DEFAULT 9;
UPDATE u SET z = id WHERE id < 3;
---- count 2

SELECT * FROM u WHERE id < 4 ORDER BY id;
----
id | c | a | z
1 | 2 | NULL | 1
2 | 2 | NULL | 2
3 | 7 | NULL | 9

ROLLBACK;
SELECT * FROM u WHERE id < 4 ORDER BY id;
----
id | b | c | a
1 | 100 | 2 | NULL
2 | 200 | 2 | NULL
3 | 300 | 7 | NULL
