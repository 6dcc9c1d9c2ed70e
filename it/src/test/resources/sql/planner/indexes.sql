-- An index finds the rows that a scan would, and in the order that a sort would.
CREATE TABLE t (id smallint PRIMARY KEY, a int, b varchar(5));
INSERT INTO t SELECT i, nullif(i % 50, 7), nullif(chr(97 + i % 7), 'c') FROM generate_series(1, 3000) AS g(i);
---- count 3000

CREATE INDEX ON t (a DESC, b);
CREATE TABLE few (k bigint);
INSERT INTO few VALUES (5), (5), (70000), (NULL);
---- count 4

-- @plan Index Scan
SELECT * FROM t WHERE id = 5::bigint;
----
id | a | b
5 | 5 | f

SELECT count(*) FROM t WHERE id = 65541 OR id = 6;
----
count
1

SELECT id FROM t WHERE id > 2997 AND id < 3000000000 ORDER BY id DESC;
----
id
3000
2999
2998

-- @plan Index Scan
-- @plan-lacks Sort
SELECT id FROM t WHERE id IN (9, 3, NULL, 9, 6) ORDER BY id;
----
id
3
6
9

-- @plan Index Scan Backward
-- @bind 12, 10
SELECT id FROM t WHERE id IN (?, ?, 12) ORDER BY id DESC;
----
id
12
10

-- @plan Index Scan Backward
-- @plan-lacks Sort
SELECT b FROM t WHERE a = 3 AND b > 'e' ORDER BY a, b DESC LIMIT 2;
----
b
g
g

-- @plan-lacks Sort
SELECT a, b FROM t ORDER BY a DESC, b LIMIT 2;
----
a | b
NULL | a
NULL | a

SELECT a, b FROM t ORDER BY a DESC NULLS LAST, b LIMIT 2;
----
a | b
49 | a
49 | a

SELECT count(*), min(a) FROM t WHERE a > 48;
----
count | min
60 | 49

-- @plan Nested Loop Left Join > Index Scan
SELECT k, b FROM few LEFT JOIN t ON id = k;
----
k | b
5 | f
5 | f
70000 | NULL
NULL | NULL

-- @plan Index Scan
SELECT k FROM few WHERE NOT EXISTS (SELECT FROM t WHERE id = k);
----
k
70000
NULL

-- @plan Index Scan
SELECT min(id), max(id), max(a) FROM t;
----
min | max | max
1 | 3000 | 49

SELECT max(id) FROM t WHERE id < 0;
----
max
NULL
