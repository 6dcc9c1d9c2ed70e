-- Index scans over a built run, later single entries and a transaction's own.
CREATE TABLE t (a int, b text, c numeric, v int) WITH (parallel_workers = 3);

INSERT INTO t SELECT nullif(i / 4, 9), nullif('b' || i % 4, 'b0'), i * 0.10, i FROM generate_series(1, 9000) AS g(i);
---- count 9000

-- @postgres 18
SET maintenance_work_mem = '64kB';

CREATE INDEX t_ab ON t (a, b DESC);

CREATE UNIQUE INDEX t_c ON t (c DESC NULLS LAST);

CREATE UNIQUE INDEX t_a ON t (a);
---- error 23505

INSERT INTO t VALUES (100, 'b2x', NULL, -1), (NULL, 'z', NULL, -2), (-5, '', 0.001, -3);
---- count 3

-- @plan Index Scan
SELECT v FROM t WHERE a = 100;
----
v
-1
400
401
402
403

-- @plan Index Scan
SELECT v FROM t WHERE a = 100 AND b > 'b1';
----
v
-1
402
403

SELECT v FROM t WHERE a = 100 AND b < 'b3';
----
v
-1
401
402

SELECT v FROM t WHERE a > 2248;
----
v
8996
8997
8998
8999
9000

SELECT v FROM t WHERE a < 1;
----
v
-3
1
2
3

SELECT v FROM t WHERE a = 4294967396;
----
v

SELECT v FROM t WHERE c = 12.3000;
----
v
123

SELECT v FROM t WHERE c <= 0.2;
----
v
-3
1
2

SELECT v FROM t WHERE a > 5 AND a < 5;
----
v

-- @bind 3, 3, 2
SELECT v FROM t WHERE a IN (?, ?, ?);
----
v
10
11
12
13
14
15
8
9

-- @bind 3, NULL
SELECT v FROM t WHERE a >= ? AND a < ?::int;
----
v

SELECT a, b FROM t WHERE a BETWEEN 20 AND 21 OR a BETWEEN 21 AND 22 ORDER BY a DESC, b;
----
a | b
22 | b1
22 | b2
22 | b3
22 | NULL
21 | b1
21 | b2
21 | b3
21 | NULL
20 | b1
20 | b2
20 | b3
20 | NULL

-- @plan-lacks Sort
SELECT a, b FROM t ORDER BY a DESC, b LIMIT 8;
----
a | b
NULL | b1
NULL | b2
NULL | b3
NULL | z
NULL | NULL
2250 | NULL
2249 | b1
2249 | b2

-- @plan-lacks Sort
SELECT c FROM t ORDER BY c DESC NULLS LAST LIMIT 3;
----
c
900.00
899.90
899.80

INSERT INTO t (c) VALUES (12.30);
---- error 23505

BEGIN;

UPDATE t SET a = a + 1 WHERE a BETWEEN 100 AND 102;
---- count 13

SELECT a, v FROM t WHERE a BETWEEN 100 AND 101;
----
a | v
101 | -1
101 | 400
101 | 401
101 | 402
101 | 403

SAVEPOINT s;

UPDATE t SET a = a - 1 WHERE a = 101;
---- count 5

SELECT a, v FROM t WHERE a BETWEEN 100 AND 101;
----
a | v
100 | -1
100 | 400
100 | 401
100 | 402
100 | 403

INSERT INTO t SELECT 100, 'bulk', -i, i FROM generate_series(1, 9000) AS g(i);
---- count 9000

SELECT count(*) FROM t WHERE a = 100;
----
count
9005

ROLLBACK TO s;

INSERT INTO t VALUES (7000, 'own', -5, 0);
---- count 1

CREATE INDEX t_v ON t (v);

COMMIT;

SELECT a, v FROM t WHERE a BETWEEN 100 AND 101;
----
a | v
101 | -1
101 | 400
101 | 401
101 | 402
101 | 403

SELECT b FROM t WHERE v = 0;
----
b
own

-- A bulk load finds duplicates among its own keys and among those of the table.
INSERT INTO t (c) SELECT 1000 + i % 8999 FROM generate_series(1, 9000) AS g(i);
---- error 23505

INSERT INTO t (c) SELECT 899 + i FROM generate_series(1, 9000) AS g(i);
---- error 23505

INSERT INTO t (c) SELECT CASE WHEN i > 10 THEN 900 + i END FROM generate_series(1, 9000) AS g(i);
---- count 9000

SELECT count(*), count(c) FROM t;
----
count | count
18004 | 17992
