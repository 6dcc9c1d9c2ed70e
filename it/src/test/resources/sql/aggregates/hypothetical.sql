CREATE TABLE t (g int, a int, b text);

INSERT INTO t VALUES (1, 1, 'x'), (1, 2, 'x'), (1, 2, 'x'), (1, 2, NULL), (1, 3, 'y'), (1, NULL, 'z'), (2, NULL, NULL), (2, 5, 'a');
---- count 8

SELECT g, rank(3) WITHIN GROUP (ORDER BY a), dense_rank(3) WITHIN GROUP (ORDER BY a),
    percent_rank(2) WITHIN GROUP (ORDER BY a), cume_dist(2.0) WITHIN GROUP (ORDER BY a)
FROM t GROUP BY g ORDER BY g;
----
g | rank | dense_rank | percent_rank | cume_dist
1 | 5 | 3 | 0.166666666667 | 0.714285714286
2 | 1 | 1 | 0 | 0.333333333333

SELECT rank(2, 'x') WITHIN GROUP (ORDER BY a DESC, b NULLS FIRST), dense_rank(1, 'x') WITHIN GROUP (ORDER BY a DESC, b),
    dense_rank(2) WITHIN GROUP (ORDER BY a NULLS FIRST), cume_dist(NULL) WITHIN GROUP (ORDER BY a DESC),
    rank(NULL) WITHIN GROUP (ORDER BY b) FILTER (WHERE g = 1)
FROM t;
----
rank | dense_rank | dense_rank | cume_dist | rank
6 | 7 | 3 | 0.333333333333 | 6

SELECT rank(1) WITHIN GROUP (ORDER BY a), dense_rank(1) WITHIN GROUP (ORDER BY a),
    percent_rank(1) WITHIN GROUP (ORDER BY a), cume_dist(1) WITHIN GROUP (ORDER BY a)
FROM t WHERE g = 3;
----
rank | dense_rank | percent_rank | cume_dist
1 | 1 | 0 | 1

SELECT rank(1, 2) WITHIN GROUP (ORDER BY a) FROM t;
---- error 42883

SELECT rank(1) WITHIN GROUP (ORDER BY a) OVER () FROM t;
---- error 0A000

-- @skein
SELECT rank(g) WITHIN GROUP (ORDER BY a) FROM t GROUP BY g;
---- error 0A000
