-- Attaching, detaching and dropping partitions.
CREATE TABLE t (k int PRIMARY KEY, v text, n int DEFAULT 7, CONSTRAINT small CHECK (n < 100)) PARTITION BY RANGE (k);

CREATE INDEX ON t (n);

CREATE TABLE t_0 PARTITION OF t (v DEFAULT 'own', CHECK (v <> 'no')) FOR VALUES FROM (0) TO (10);

CREATE TABLE extra (k int NOT NULL, v text, n int, more int, CONSTRAINT small CHECK (n < 100));

ALTER TABLE t ATTACH PARTITION extra FOR VALUES FROM (10) TO (20);
---- error 42804

CREATE TABLE nullable (k int, v text, n int, CONSTRAINT small CHECK (n < 100));

ALTER TABLE t ATTACH PARTITION nullable FOR VALUES FROM (10) TO (20);
---- error 42804

CREATE TABLE unchecked (k int NOT NULL, v text, n int);

ALTER TABLE t ATTACH PARTITION unchecked FOR VALUES FROM (10) TO (20);
---- error 42804

ALTER TABLE t ATTACH PARTITION t_0 FOR VALUES FROM (10) TO (20);
---- error 42809

ALTER TABLE t ATTACH PARTITION t FOR VALUES FROM (10) TO (20);
---- error 42P07

-- @postgres 18
ALTER TABLE extra ATTACH PARTITION nullable DEFAULT;
---- error 42809

ALTER TABLE t DETACH PARTITION extra;
---- error 42P01

-- Its columns are in another order, and one has been dropped and one added.
CREATE TABLE t_1 (gone int, v text, k int NOT NULL);

INSERT INTO t_1 VALUES (0, 'eleven', 11), (0, 'again', 11), (0, 'twelve', 12);
---- count 3

ALTER TABLE t_1 DROP COLUMN gone, ADD COLUMN n int DEFAULT 3, ADD CONSTRAINT small CHECK (n<100);

ALTER TABLE t ATTACH PARTITION t_1 FOR VALUES FROM (10) TO (20);
---- error 23505

DELETE FROM t_1 WHERE v = 'again';
---- count 1

ALTER TABLE t ATTACH PARTITION t_1 FOR VALUES FROM (10) TO (12);
---- error 23514

ALTER TABLE t ATTACH PARTITION t_1 FOR VALUES FROM (10) TO (20);

INSERT INTO t (k, v) VALUES (1, 'one'), (13, 'thirteen') RETURNING *;
----
k | v | n
1 | one | 7
13 | thirteen | 7

INSERT INTO t_0 (k) VALUES (2) RETURNING *;
----
k | v | n
2 | own | 7

INSERT INTO t VALUES (3, 'no');
---- error 23514

INSERT INTO t VALUES (14, 'no', 100);
---- error 23514

INSERT INTO t VALUES (12, 'twice');
---- error 23505

INSERT INTO t VALUES (12, 'merged'), (1, 'merged'), (15, 'new') ON CONFLICT (k) DO UPDATE SET v = t.v || excluded.v RETURNING *;
----
k | v | n
1 | onemerged | 7
12 | twelvemerged | 3
15 | new | 7

INSERT INTO t VALUES (12, 'moved') ON CONFLICT (k) DO UPDATE SET k = 5;
---- error 0A000

INSERT INTO t VALUES (12, 'left'), (4, 'four') ON CONFLICT DO NOTHING RETURNING k;
----
k
4

UPDATE t SET k = 19 - k, n = n + 1 WHERE k IN (1, 13) RETURNING *;
----
k | v | n
18 | onemerged | 8
6 | thirteen | 8

UPDATE t SET k = 7, v = 'no' WHERE k = 11;
---- error 23514

UPDATE t SET k = 20 WHERE k = 11;
---- error 23514

SELECT * FROM t_1;
----
v | k | n
eleven | 11 | 3
new | 15 | 7
onemerged | 18 | 8
twelvemerged | 12 | 3

SELECT * FROM t WHERE n = 8 ORDER BY k;
----
k | v | n
6 | thirteen | 8
18 | onemerged | 8

SELECT * FROM t ORDER BY k DESC LIMIT 3;
----
k | v | n
18 | onemerged | 8
15 | new | 7
12 | twelvemerged | 3

SELECT k FROM t WHERE k > 4 ORDER BY k LIMIT 2 FOR UPDATE;
----
k
6
11

BEGIN;

DROP TABLE t_0;

ALTER TABLE t DETACH PARTITION t_1;

CREATE TABLE t_all PARTITION OF t DEFAULT;

INSERT INTO t VALUES (12);
---- count 1

SELECT * FROM t;
----
k | v | n
12 | NULL | 7

ROLLBACK;

SELECT count(*) FROM t;
----
count
7

ALTER TABLE t DETACH PARTITION t_1;

INSERT INTO t_1 VALUES ('free', 50, 1);
---- count 1

INSERT INTO t_1 VALUES ('still unique', 50, 1);
---- error 23505

TRUNCATE ONLY t;
---- error 42809

TRUNCATE t;

SELECT count(*) FROM t_0;
----
count
0

CREATE VIEW seen AS SELECT * FROM t_0;

DROP TABLE t;
---- error 2BP01

DROP TABLE t CASCADE;

SELECT * FROM t_0;
---- error 42P01

SELECT count(*) FROM t_1;
----
count
5
