-- Subqueries that become joins keep their answers for NULLs, duplicates and rows without a match.
CREATE TABLE o (k int, v int);
CREATE TABLE i (k int, v int);
CREATE TABLE w (k bigint, v int NOT NULL);
INSERT INTO o VALUES (1, 10), (1, 10), (2, 20), (3, NULL), (4, 0), (NULL, 30);
---- count 6

INSERT INTO i VALUES (1, 10), (1, 11), (2, NULL), (3, 30), (NULL, 30), (9, 90);
---- count 6

INSERT INTO w VALUES (1, 10), (2, 21), (2, 22), (NULL, 0);
---- count 4

SELECT k, (SELECT count(*) FROM i WHERE i.k = o.k) AS n, (SELECT regr_count(v, k) FROM i WHERE i.k = o.k) AS pairs FROM o;
----
k | n | pairs
1 | 2 | 2
1 | 2 | 2
2 | 1 | 0
3 | 1 | 1
4 | 0 | 0
NULL | 0 | 0

SELECT k, (SELECT count(*) FROM i WHERE i.k = o.k HAVING count(*) <> 1) AS n FROM o;
----
k | n
1 | 2
1 | 2
2 | NULL
3 | NULL
4 | 0
NULL | 0

SELECT k, (SELECT count(v) + o.v FROM i WHERE i.k = o.k AND o.v > 5) AS n FROM o;
----
k | n
1 | 12
1 | 12
2 | 20
3 | NULL
4 | 0
NULL | 30

SELECT k, (SELECT 7 FROM i WHERE i.k = o.k AND i.v = 30) AS seven, (SELECT o.v FROM i WHERE i.k = o.k AND i.v = 11) AS own FROM o;
----
k | seven | own
1 | NULL | 10
1 | NULL | 10
2 | NULL | NULL
3 | 7 | NULL
4 | NULL | NULL
NULL | NULL | NULL

SELECT k, (SELECT coalesce(v, -1) FROM i WHERE i.k = o.k + 1 AND i.k > 1) AS next FROM o;
----
k | next
1 | -1
1 | -1
2 | 30
3 | NULL
4 | NULL
NULL | NULL

SELECT k FROM o WHERE 0 IN (SELECT count(*) FROM i WHERE i.k = o.k);
----
k
4
NULL

SELECT k, v IN (SELECT max(v) FROM i WHERE i.k = o.k) AS most, v NOT IN (SELECT v FROM i WHERE i.k = o.k) AS absent FROM o;
----
k | most | absent
1 | f | f
1 | f | f
2 | NULL | NULL
3 | NULL | NULL
4 | NULL | t
NULL | NULL | t

SELECT k FROM o WHERE NOT EXISTS (SELECT max(v) FROM i WHERE i.k = o.k HAVING max(v) > 10);
----
k
2
4
NULL

SELECT k FROM o WHERE EXISTS (SELECT FROM i WHERE i.k = o.k GROUP BY v HAVING count(*) = 1 AND v > o.v);
----
k
1
1

SELECT k FROM o WHERE EXISTS (SELECT FROM i LEFT JOIN w ON w.v = i.v WHERE i.k = o.k AND w.k IS NULL);
----
k
1
1
2
3

SELECT k FROM o WHERE EXISTS (SELECT FROM i JOIN w ON w.k = i.k AND w.v > o.v WHERE i.k = o.k);
----
k
2

SELECT k FROM o WHERE EXISTS (SELECT FROM i WHERE i.k = o.k AND NOT EXISTS (SELECT FROM w WHERE w.k = i.k AND w.v = o.v));
----
k
2
3

SELECT k FROM o WHERE EXISTS (SELECT FROM i WHERE i.k = o.k ORDER BY v LIMIT 1) AND NOT EXISTS (SELECT FROM i WHERE i.k = o.k OFFSET 1);
----
k
2
3

SELECT k, (k, v) IN (SELECT k, v FROM i) AS pair, v > ALL (SELECT v FROM w WHERE w.k = o.k) AS above FROM o;
----
k | pair | above
1 | t | f
1 | t | f
2 | NULL | f
3 | NULL | t
4 | f | t
NULL | NULL | t

SELECT k, (SELECT sum(v) FROM i WHERE i.v > (SELECT min(v) FROM w WHERE w.k = o.k)) AS total FROM o;
----
k | total
1 | 161
1 | 161
2 | 150
3 | NULL
4 | NULL
NULL | NULL

SELECT k, (SELECT (SELECT count(*) FROM w WHERE w.k = o.k AND w.v >= i.v) FROM i WHERE i.k = o.k AND i.v = 10) AS n FROM o;
----
k | n
1 | 1
1 | 1
2 | NULL
3 | NULL
4 | NULL
NULL | NULL

SELECT o.k, s.* FROM o, LATERAL (SELECT count(*) AS n, max(v) AS most FROM i WHERE i.k = o.k) s;
----
k | n | most
1 | 2 | 11
1 | 2 | 11
2 | 1 | NULL
3 | 1 | 30
4 | 0 | NULL
NULL | 0 | NULL

SELECT o.k, s.* FROM o LEFT JOIN LATERAL (SELECT v, 1 AS one, o.v AS own FROM i WHERE i.k = o.k) s ON s.v IS DISTINCT FROM 11;
----
k | v | one | own
1 | 10 | 1 | 10
1 | 10 | 1 | 10
2 | NULL | 1 | 20
3 | 30 | 1 | NULL
4 | NULL | NULL | NULL
NULL | NULL | NULL | NULL

SELECT o.k, s.* FROM o LEFT JOIN LATERAL (SELECT o.v + 1 AS next WHERE o.k > 1) s ON true;
----
k | next
1 | NULL
1 | NULL
2 | 21
3 | NULL
4 | 1
NULL | NULL

SELECT k, array(SELECT v FROM i WHERE i.k = o.k ORDER BY v DESC) AS sorted FROM o;
----
k | sorted
1 | {11,10}
1 | {11,10}
2 | {NULL}
3 | {30}
4 | {}
NULL | {}

WITH c AS MATERIALIZED (SELECT * FROM i)
SELECT k, (SELECT max(v) FROM c) AS most, (SELECT count(*) FROM c WHERE c.k = o.k) AS n FROM o;
----
k | most | n
1 | 90 | 2
1 | 90 | 2
2 | 90 | 1
3 | 90 | 1
4 | 90 | 0
NULL | 90 | 0

-- Joins keep their meaning when they are reordered.
SELECT o.k, i.v, w.v FROM o LEFT JOIN i ON i.k = o.k JOIN w ON w.k = o.k WHERE i.v IS NULL OR i.v > 10;
----
k | v | v
1 | 11 | 10
1 | 11 | 10
2 | NULL | 21
2 | NULL | 22

SELECT o.k, i.v, w.v FROM o LEFT JOIN i ON i.k = o.k LEFT JOIN w ON w.v = coalesce(i.v, 0) WHERE o.k IN (1, 4);
----
k | v | v
1 | 10 | 10
1 | 10 | 10
1 | 11 | NULL
1 | 11 | NULL
4 | NULL | 0

SELECT o.k, i.v, w.v FROM o RIGHT JOIN i ON i.k = o.k AND o.v = 10 FULL JOIN w ON w.k = o.k WHERE i.k > 0;
----
k | v | v
1 | 10 | 10
1 | 10 | 10
1 | 11 | 10
1 | 11 | 10
NULL | 30 | NULL
NULL | 90 | NULL
NULL | NULL | NULL

SELECT o.k, i.v FROM o LEFT JOIN i ON false JOIN w ON w.k = o.k AND w.v = o.v AND o.k * 10 = o.v;
----
k | v
1 | NULL
1 | NULL

-- The order of a subquery survives the joins that compute the columns above it.
SELECT array_agg(most) FROM (SELECT (SELECT max(v) FROM i WHERE i.k = s.k) AS most FROM (SELECT * FROM o ORDER BY k DESC) s) t;
----
array_agg
{NULL,NULL,30,NULL,11,11}

SELECT k, (SELECT count(*) FROM i WHERE i.k = o.k) + floor(random())::int AS n FROM o ORDER BY k;
----
k | n
1 | 2
1 | 2
2 | 1
3 | 1
4 | 0
NULL | 0

SELECT count(*) FROM (SELECT FROM o WHERE k > 9 UNION SELECT FROM i WHERE k > 9) s;
----
count
0
