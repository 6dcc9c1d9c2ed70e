-- UPDATE and DELETE of many rows of a row group at once.
CREATE TABLE t (id int PRIMARY KEY, k int NOT NULL, s text, n numeric, d double precision, CHECK (d < 1e6 + k));

INSERT INTO t SELECT i, i % 100, nullif('s' || i % 7, 's3'), i % 50 * 0.5, i FROM generate_series(1, 70000) AS g (i);

CREATE VIEW digest AS
SELECT count(*) AS rows, sum(id) AS id, sum(k * (id % 9)) AS k, count(s) AS s, sum(length(s) * (id % 9)) AS length, max(s) AS last,
  sum(n) AS n, sum(d) AS d
FROM t;

-- @plan-lacks Gather
UPDATE t SET k = k + 1, n = n + 0.125;

SELECT * FROM digest;

UPDATE t SET s = CASE WHEN id % 5 > 0 THEN s || id END, n = CASE WHEN id % 4 > 0 THEN n * 1e30 END, d = -k WHERE id % 3 = 0;

SELECT * FROM digest;

DELETE FROM t WHERE k % 10 = 0 OR id BETWEEN 20000 AND 40000;

SELECT * FROM digest;

SELECT * FROM t WHERE id IN (3, 9, 15, 19999, 20000, 40001, 69999) ORDER BY id;

-- The bounds of a chunk follow its new values.
UPDATE t SET k = 5000 + id % 2 WHERE id % 8 = 1 OR id = 2;

SELECT count(*) FROM t WHERE k = 5000;

-- A statement that breaks a constraint changes nothing.
UPDATE t SET k = nullif(id, 69001);

UPDATE t SET d = 15.0 * id;

UPDATE t SET k = 1 / (id - 69001);

SELECT * FROM digest;

-- Single rows and whole groups change in turn.
BEGIN;

UPDATE t SET k = -1 WHERE id = 5;

UPDATE t SET k = k * 2;

SAVEPOINT s;

DELETE FROM t WHERE id % 2 = 0;

UPDATE t SET s = 'one' WHERE id = 7;

INSERT INTO t VALUES (2, 2, 'again', 2, 2);

UPDATE t SET s = s || '!';

SELECT * FROM digest;

ROLLBACK TO s;

SELECT * FROM digest;

DELETE FROM t WHERE id % 7 = 0;

COMMIT;

SELECT * FROM digest;

-- A join may name a row twice, and so may two writes of one statement.
UPDATE t SET k = k + v.one FROM (SELECT i / 2 AS id, 1 AS one FROM generate_series(1, 100000) AS g (i)) AS v WHERE v.id = t.id;

WITH odd AS (UPDATE t SET k = k + 7 WHERE id % 2 = 1) UPDATE t SET k = k + 7 WHERE id % 3 = 1;

DELETE FROM t USING generate_series(1, 100000) AS g (i) WHERE t.id = i / 3 * 4;

SELECT * FROM digest;

WITH changed AS (UPDATE t SET k = k + 1 RETURNING old.k AS was, new.k, s) SELECT sum(k - was), count(s) FROM changed;

-- Columns that the sealed rows lack, and those that they have in vain.
ALTER TABLE t ADD COLUMN added text DEFAULT 'none', DROP COLUMN d CASCADE;

UPDATE t SET added = 'some' WHERE id % 3 = 0;

SELECT added, count(*) FROM t GROUP BY added ORDER BY added;

-- Indexed columns and foreign keys are still kept.
CREATE INDEX ON t (k);

UPDATE t SET k = id;

SELECT id FROM t WHERE k = 69001;

CREATE TABLE child (id int, parent int REFERENCES t ON DELETE CASCADE);

INSERT INTO child SELECT id, id FROM t;

UPDATE child SET parent = parent + 100000;

DELETE FROM t WHERE id % 3 = 0;

SELECT count(*) FROM child;

-- Rows that the same transaction has loaded.
BEGIN;

CREATE TABLE own AS SELECT i AS id, i % 10 AS v FROM generate_series(1, 20000) AS g (i);

UPDATE own SET v = v + 1;

SAVEPOINT s;

DELETE FROM own;

ROLLBACK TO s;

DELETE FROM own WHERE v = 3;

UPDATE own SET v = 0 WHERE id = 1;

COMMIT;

SELECT count(*), sum(v) FROM own;

DELETE FROM own;

SELECT count(*), sum(v) FROM own;

-- Partitions, of which one has its columns in another order and a check of its own.
CREATE TABLE p (id int, v int, w int) PARTITION BY RANGE (id);

CREATE TABLE low PARTITION OF p FOR VALUES FROM (0) TO (10000);

CREATE TABLE high (w int, v int, id int, CHECK (v <= w));

ALTER TABLE p ATTACH PARTITION high FOR VALUES FROM (10000) TO (30000);

INSERT INTO p SELECT i, 0, 5 FROM generate_series(0, 19999) AS g (i);

UPDATE p SET v = id % 5;

UPDATE p SET v = 6;

UPDATE low SET id = id + 1;

UPDATE p SET id = id + 5000 WHERE id % 2 = 0;

DELETE FROM p WHERE v = 1;

SELECT (SELECT count(*) FROM low) AS low, count(*), sum(id), sum(v) FROM p;
