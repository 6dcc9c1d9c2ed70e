CREATE TABLE t (a int, b text);

INSERT INTO t VALUES (1, 'x'), (2, 'y');
---- count 2

-- A constant key is NULL outside its sets only where it stands alone.
SELECT a, 1 + 2 AS alone, (1 + 2) + a AS inside, 3 AS folded FROM t GROUP BY a, ROLLUP (1 + 2);
----
a | alone | inside | folded
1 | 3 | 4 | 3
1 | NULL | 4 | 3
2 | 3 | 5 | 3
2 | NULL | 5 | 3

SELECT upper('a') AS alone, b || upper('a') AS inside, grouping(upper('a')) FROM t GROUP BY b, CUBE (upper('a'));
----
alone | inside | grouping
A | xA | 0
A | yA | 0
NULL | xA | 1
NULL | yA | 1

SELECT count(*) FROM t GROUP BY ROLLUP (abs(-3)) HAVING abs(-3) IS NULL;
----
count

SELECT a + 1 AS alone, (a + 1) * 2 AS inside FROM t GROUP BY ROLLUP (a + 1);
----
alone | inside
2 | 4
3 | 6
NULL | NULL
