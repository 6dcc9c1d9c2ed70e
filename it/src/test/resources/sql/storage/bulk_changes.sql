-- UPDATE and DELETE of many rows of a row group at once.
CREATE TABLE t (id int PRIMARY KEY, k int NOT NULL, s text, n numeric, d double precision, CHECK (d < 1e6 + k));

INSERT INTO t SELECT i, i % 100, nullif('s' || i % 7, 's3'), i % 50 * 0.5, i FROM generate_series(1, 70000) AS g (i);
---- count 70000

CREATE VIEW digest AS
SELECT count(*) AS rows, sum(id) AS id, sum(k * (id % 9)) AS k, count(s) AS s, sum(length(s) * (id % 9)) AS length, max(s) AS last,
  sum(n) AS n, sum(d) AS d
FROM t;

-- @plan-lacks Gather
UPDATE t SET k = k + 1, n = n + 0.125;
---- count 70000

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
70000 | 2450035000 | 14139076 | 60000 | 480002 | s6 | 866250.000 | 2450035000

UPDATE t SET s = CASE WHEN id % 5 > 0 THEN s || id END, n = CASE WHEN id % 4 > 0 THEN n * 1e30 END, d = -k WHERE id % 3 = 0;
---- count 23333

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
70000 | 2450035000 | 14139076 | 56001 | 688373 | s69981 | 218013000000000000000000000000577491.875 | 1632178301

DELETE FROM t WHERE k % 10 = 0 OR id BETWEEN 20000 AND 40000;
---- count 25001

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
44999 | 1664985000 | 9000006 | 35714 | 434735 | s69981 | 131338125000000000000000000000363750.000 | 1109250001

SELECT * FROM t WHERE id IN (3, 9, 15, 19999, 20000, 40001, 69999) ORDER BY id;
----
id | k | s | n | d
3 | 4 | NULL | 1625000000000000000000000000000.000 | -4
15 | 16 | NULL | 7625000000000000000000000000000.000 | -16
40001 | 2 | NULL | 0.625 | 40001

-- The bounds of a chunk follow its new values.
UPDATE t SET k = 5000 + id % 2 WHERE id % 8 = 1 OR id = 2;
---- count 5001

SELECT count(*) FROM t WHERE k = 5000;
----
count
1

-- A statement that breaks a constraint changes nothing.
UPDATE t SET k = nullif(id, 69001);
---- error 23502

UPDATE t SET d = 15.0 * id;
---- error 23514

UPDATE t SET k = 1 / (id - 69001);
---- error 22012

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
44999 | 1664985000 | 107975263 | 35714 | 434735 | s69981 | 131338125000000000000000000000363750.000 | 1109250001

-- Single rows and whole groups change in turn.
BEGIN;

UPDATE t SET k = -1 WHERE id = 5;
---- count 1

UPDATE t SET k = k * 2;
---- count 44999

SAVEPOINT s;

DELETE FROM t WHERE id % 2 = 0;
---- count 24999

UPDATE t SET s = 'one' WHERE id = 7;
---- count 1

INSERT INTO t VALUES (2, 2, 'again', 2, 2);
---- count 1

UPDATE t SET s = s || '!';
---- count 20001

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
20001 | 739980002 | 205930532 | 15715 | 254320 | s69981! | 80825250000000000000000000000161676.750 | 492993368

ROLLBACK TO s;

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
44999 | 1664985000 | 215950456 | 35714 | 434735 | s69981 | 131338125000000000000000000000363750.000 | 1109250001

DELETE FROM t WHERE id % 7 = 0;
---- count 6428

COMMIT;

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
38571 | 1427127149 | 185125896 | 29762 | 362298 | s69981 | 112538125000000000000000000000311812.375 | 950798687

-- A join may name a row twice, and so may two writes of one statement.
UPDATE t SET k = k + v.one FROM (SELECT i / 2 AS id, 1 AS one FROM generate_series(1, 9000) AS g (i)) AS v WHERE v.id = t.id;
---- count 3472

WITH odd AS (UPDATE t SET k = k + 7 WHERE id % 2 = 1) UPDATE t SET k = k + 7 WHERE id % 3 = 1;
---- count 12857

DELETE FROM t USING generate_series(1, 9000) AS g (i) WHERE t.id = i / 3 * 4;
---- count 2572

SELECT * FROM digest;
----
rows | id | k | s | length | last | n | d
35999 | 1411691717 | 184781829 | 27762 | 339035 | s69981 | 112538125000000000000000000000291031.125 | 940558409

WITH changed AS (UPDATE t SET k = k + 1 RETURNING k, s) SELECT sum(k), count(s) FROM changed;
----
sum | count
46257566 | 27762

-- Columns that the sealed rows lack, and those that they have in vain.
ALTER TABLE t ADD COLUMN added text DEFAULT 'none', DROP COLUMN d CASCADE;

UPDATE t SET added = 'some' WHERE id % 3 = 0;
---- count 11998

SELECT added, count(*) FROM t GROUP BY added ORDER BY added;
----
added | count
none | 24001
some | 11998

-- Indexed columns and foreign keys are still kept.
CREATE INDEX ON t (k);

UPDATE t SET k = id;
---- count 35999

SELECT id FROM t WHERE k = 69001;
----
id
69001

CREATE TABLE child (id int, parent int REFERENCES t ON DELETE CASCADE);

INSERT INTO child SELECT id, id FROM t WHERE id < 9000;
---- count 5014

CREATE INDEX ON child (parent);

UPDATE child SET parent = parent + 100000;
---- error 23503

DELETE FROM t WHERE id % 3 = 0;
---- count 11998

SELECT count(*) FROM child;
----
count
3343

-- Rows that the same transaction has loaded.
BEGIN;

CREATE TABLE own AS SELECT i AS id, i % 10 AS v FROM generate_series(1, 20000) AS g (i);

UPDATE own SET v = v + 1;
---- count 20000

SAVEPOINT s;

DELETE FROM own;
---- count 20000

ROLLBACK TO s;

DELETE FROM own WHERE v = 3;
---- count 2000

UPDATE own SET v = 0 WHERE id = 1;
---- count 1

COMMIT;

SELECT count(*), sum(v) FROM own;
----
count | sum
18000 | 103998

DELETE FROM own;
---- count 18000

SELECT count(*), sum(v) FROM own;
----
count | sum
0 | NULL

-- Partitions, of which one has its columns in another order and a check of its own.
CREATE TABLE p (id int, v int, w int) PARTITION BY RANGE (id);

CREATE TABLE low PARTITION OF p FOR VALUES FROM (0) TO (10000);

CREATE TABLE high (w int, v int, id int, CHECK (v <= w));

ALTER TABLE p ATTACH PARTITION high FOR VALUES FROM (10000) TO (30000);

INSERT INTO p SELECT i, 0, 5 FROM generate_series(0, 19999) AS g (i);
---- count 20000

UPDATE p SET v = id % 5;
---- count 20000

UPDATE p SET v = 6;
---- error 23514

UPDATE low SET id = id + 1;
---- error 23514

UPDATE p SET id = id + 5000 WHERE id % 2 = 0;
---- count 10000

DELETE FROM p WHERE v = 1;
---- count 4000

SELECT (SELECT count(*) FROM low) AS low, count(*), sum(id), sum(v) FROM p;
----
low | count | sum | sum
6000 | 16000 | 199996000 | 36000
