-- Two result columns with one value are two keys of the grouping sets.
CREATE TABLE t (a int);

INSERT INTO t VALUES (1), (2), (2);
---- count 3

SELECT a AS x, a AS y, count(*) FROM t GROUP BY x, ROLLUP (y);
----
x | y | count
1 | 1 | 1
1 | NULL | 1
2 | 2 | 2
2 | NULL | 2

SELECT a AS x, a AS y, a AS z FROM t GROUP BY GROUPING SETS (1, 2, 3);
----
x | y | z
1 | NULL | NULL
2 | NULL | NULL
NULL | 1 | NULL
NULL | 2 | NULL
NULL | NULL | 1
NULL | NULL | 2

SELECT a AS x, a AS y, GROUPING(a) FROM t GROUP BY ROLLUP (y), a;
----
x | y | grouping
1 | 1 | 0
1 | NULL | 1
2 | 2 | 0
2 | NULL | 1

SELECT a AS x, a AS y FROM t GROUP BY ROLLUP (y);
----
x | y
1 | 1
2 | 2
NULL | NULL

-- @postgres 18
SELECT 'k' AS x, 'k' AS y, a FROM t GROUP BY ROLLUP (x), a;
----
x | y | a
NULL | k | 1
NULL | k | 2
k | k | 1
k | k | 2
