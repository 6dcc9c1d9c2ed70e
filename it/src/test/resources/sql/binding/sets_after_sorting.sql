-- With ORDER BY, rows are sorted and chosen before they are expanded, unless a key reads the expansion.
CREATE TABLE t (k int, v int);
INSERT INTO t VALUES (1, 10), (2, 0), (1, 30), (2, 20);
---- count 4

SELECT DISTINCT ON (k) k, v, unnest(ARRAY['y', 'x']) FROM t ORDER BY k, v DESC;
----
k | v | unnest
1 | 30 | y
1 | 30 | x
2 | 20 | y
2 | 20 | x

SELECT DISTINCT ON (k) k, v, generate_series(1, v / 10) FROM t ORDER BY k DESC, v;
----
k | v | generate_series
1 | 10 | 1

SELECT DISTINCT ON (k) k, v, generate_series(1, 3) FROM t ORDER BY k, v DESC LIMIT 3 OFFSET 2;
----
k | v | generate_series
1 | 30 | 3
2 | 20 | 1
2 | 20 | 2

SELECT DISTINCT ON (k) k, v, generate_series(1, 3) AS g FROM t ORDER BY k, v DESC, g DESC;
----
k | v | g
1 | 30 | 3
2 | 20 | 3

SELECT DISTINCT ON (g) v, generate_series(1, 2) AS g FROM t ORDER BY g, v;
----
v | g
0 | 1
0 | 2

SELECT DISTINCT ON (k) k, sum(v), generate_series(1, count(*)) FROM t GROUP BY k ORDER BY k;
----
k | sum | generate_series
1 | 40 | 1
1 | 40 | 2
2 | 20 | 1
2 | 20 | 2

SELECT count(*) FROM (SELECT DISTINCT ON (k) k, generate_series(1, 3) FROM t) x;
----
count
2

SELECT v, generate_series(3, 1, -1), 'x' AS word FROM t ORDER BY v DESC LIMIT 5;
----
v | generate_series | word
30 | 3 | x
30 | 2 | x
30 | 1 | x
20 | 3 | x
20 | 2 | x

SELECT v, generate_series(1, 2), (SELECT count(*) FROM t u WHERE u.v < t.v) FROM t ORDER BY v DESC FETCH FIRST 3 ROWS WITH TIES;
----
v | generate_series | count
30 | 1 | 3
30 | 2 | 3
20 | 1 | 2
20 | 2 | 2

SELECT ARRAY(SELECT generate_series(v, v + 1) FROM t ORDER BY v DESC);
----
array
{30,31,20,21,10,11,0,1}

-- The column of a subquery has the name that its star stands for.
SELECT (SELECT * FROM (SELECT 1 AS inside) x), (SELECT * FROM (SELECT 1 AS inside) x)::text, (SELECT x.* FROM (VALUES (1)) x (renamed));
----
inside | inside | renamed
1 | 1 | 1

SELECT v FROM t ORDER BY v FETCH FIRST NULL ROWS WITH TIES;
---- error 2201W
