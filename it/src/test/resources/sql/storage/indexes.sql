-- Index scans over a built run, later single entries and a transaction's own.
CREATE TABLE t (a int, b text, c numeric, v int) WITH (parallel_workers = 3);

INSERT INTO t SELECT nullif(i / 4, 9), nullif('b' || i % 4, 'b0'), i * 0.10, i FROM generate_series(1, 9000) AS g(i);

SET maintenance_work_mem = '64kB';

CREATE INDEX t_ab ON t (a, b DESC);

CREATE UNIQUE INDEX t_c ON t (c DESC NULLS LAST);

CREATE UNIQUE INDEX t_a ON t (a);

INSERT INTO t VALUES (100, 'b2x', NULL, -1), (NULL, 'z', NULL, -2), (-5, '', 0.001, -3);

-- @plan Index Scan
SELECT v FROM t WHERE a = 100;

-- @plan Index Scan
SELECT v FROM t WHERE a = 100 AND b > 'b1';

SELECT v FROM t WHERE a = 100 AND b < 'b3';

SELECT v FROM t WHERE a > 2248;

SELECT v FROM t WHERE a < 1;

SELECT v FROM t WHERE a = 4294967396;

SELECT v FROM t WHERE c = 12.3000;

SELECT v FROM t WHERE c <= 0.2;

SELECT v FROM t WHERE a > 5 AND a < 5;

-- @bind 3, 3, 2
SELECT v FROM t WHERE a IN (?, ?, ?);

-- @bind 3, NULL
SELECT v FROM t WHERE a >= ? AND a < ?::int;

SELECT a, b FROM t WHERE a BETWEEN 20 AND 21 OR a BETWEEN 21 AND 22 ORDER BY a DESC, b;

-- @plan-lacks Sort
SELECT a, b FROM t ORDER BY a DESC, b LIMIT 8;

-- @plan-lacks Sort
SELECT c FROM t ORDER BY c DESC NULLS LAST LIMIT 3;

INSERT INTO t (c) VALUES (12.30);

BEGIN;

UPDATE t SET a = a + 1 WHERE a BETWEEN 100 AND 102;

SELECT a, v FROM t WHERE a BETWEEN 100 AND 101;

SAVEPOINT s;

UPDATE t SET a = a - 1 WHERE a = 101;

SELECT a, v FROM t WHERE a BETWEEN 100 AND 101;

INSERT INTO t SELECT 100, 'bulk', -i, i FROM generate_series(1, 9000) AS g(i);

SELECT count(*) FROM t WHERE a = 100;

ROLLBACK TO s;

INSERT INTO t VALUES (7000, 'own', -5, 0);

CREATE INDEX t_v ON t (v);

COMMIT;

SELECT a, v FROM t WHERE a BETWEEN 100 AND 101;

SELECT b FROM t WHERE v = 0;

-- A bulk load finds duplicates among its own keys and among those of the table.
INSERT INTO t (c) SELECT 1000 + i % 8999 FROM generate_series(1, 9000) AS g(i);

INSERT INTO t (c) SELECT 899 + i FROM generate_series(1, 9000) AS g(i);

INSERT INTO t (c) SELECT CASE WHEN i > 10 THEN 900 + i END FROM generate_series(1, 9000) AS g(i);

SELECT count(*), count(c) FROM t;
