-- However a condition spells the values that it allows in a column, indexes and partitions find the same rows as a scan.
CREATE TABLE t (id int PRIMARY KEY, a int, b varchar(5), flag boolean);
INSERT INTO t SELECT i, nullif(i % 500, 7), 'v' || i, nullif(i % 3, 2) = 0 FROM generate_series(1, 3000) AS g(i);
---- count 3000

CREATE INDEX ON t (a);
CREATE INDEX ON t (b);
CREATE INDEX ON t (flag, id);
ANALYZE t;

-- @plan Limit > Index Scan
SELECT min(id) FROM t WHERE id > 0;
----
min
1

-- @plan Limit > Index Scan
SELECT min(a), max(a) FROM t WHERE 6 < a AND a <= 400;
----
min | max
8 | 400

-- @plan Limit > Index Scan Backward
SELECT max(b) FROM t WHERE b < 'v5';
----
max
v499

-- @bind 2990
SELECT min(id), max(id) FROM t WHERE id > ?;
----
min | max
2991 | 3000

-- @bind 3000
SELECT min(id), max(id) FROM t WHERE id > ?;
----
min | max
NULL | NULL

SELECT min(id), max(a) FROM t WHERE id > 2990;
----
min | max
2991 | 499

SELECT min(id) FROM t WHERE a > 490;
----
min
491

-- @plan Index Scan
SELECT id FROM t WHERE NOT (id >= 3) ORDER BY id;
----
id
1
2

-- @plan Index Scan
SELECT id FROM t WHERE 5 = id OR id IN (7, NULL, 9) OR id = 5 ORDER BY id;
----
id
5
7
9

SELECT count(*) FROM t WHERE id = 5 OR a = 5;
----
count
6

SELECT count(*) FROM t WHERE id NOT IN (1, 2);
----
count
2998

SELECT id FROM t WHERE flag AND id < 10 ORDER BY id;
----
id
3
6
9

SELECT id FROM t WHERE NOT flag AND id < 10 ORDER BY id;
----
id
1
4
7

SELECT count(*) FROM t WHERE id < ANY (ARRAY[3, 5]);
----
count
4

SELECT count(*) FROM t WHERE id = ALL (ARRAY[3, 5]);
----
count
0

CREATE TABLE p (k int) PARTITION BY LIST (k);
CREATE TABLE p_one PARTITION OF p FOR VALUES IN (1);
CREATE TABLE p_null PARTITION OF p FOR VALUES IN (NULL);
CREATE TABLE p_rest PARTITION OF p DEFAULT;
INSERT INTO p VALUES (1), (2), (NULL);
---- count 3

SELECT k FROM p WHERE k::numeric IS NULL;
----
k
NULL

SELECT k FROM p WHERE NOT (k IS NULL OR k = 2);
----
k
1

SELECT k FROM p WHERE NOT (k <> ALL (ARRAY[2.0, 2.5]));
----
k
2
