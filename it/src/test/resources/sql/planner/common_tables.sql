CREATE TABLE t (id int, k int);

INSERT INTO t SELECT i, i % 7 FROM generate_series(1, 5000) AS i;
---- count 5000

-- A kept CTE runs only as far as it is read.
WITH RECURSIVE r(n) AS MATERIALIZED (SELECT 1 UNION ALL SELECT n + 1 FROM r) SELECT n FROM r LIMIT 3;
----
n
1
2
3

WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r)
SELECT (SELECT max(n) FROM (SELECT n FROM r LIMIT 3) AS a) AS a, (SELECT max(n) FROM (SELECT n FROM r LIMIT 5) AS b) AS b;
----
a | b
3 | 5

-- Its error is raised only for a reader, and for each.
WITH bad AS (SELECT 1 / (i - 2) AS q FROM generate_series(1, 3) AS i)
SELECT CASE WHEN id > 0 THEN id ELSE (SELECT max(q) FROM bad) + (SELECT min(q) FROM bad) END AS v FROM t WHERE id = 4;
----
v
4

WITH bad AS (SELECT 1 / (i - 2) AS q FROM generate_series(1, 3) AS i)
SELECT CASE WHEN q > 5 THEN (SELECT max(q) FROM bad) END FROM bad;
---- error 22012

WITH bad AS MATERIALIZED (SELECT 1 / (i - 2) AS q FROM generate_series(1, 3) AS i)
SELECT count(*) FROM t JOIN bad ON q = id;
---- error 22012

-- Readers overtake one another, in memory and in the file.
WITH x AS (SELECT id, repeat('x', 40) || id AS s FROM t)
SELECT count(*), sum(b.id) FROM x AS a, LATERAL (SELECT id FROM x WHERE id >= a.id LIMIT 1) AS b WHERE a.id % 100 = 0 AND a.s <> '';
----
count | sum
50 | 127500

-- Workers read it.
WITH x AS (SELECT k, count(*) AS n FROM t GROUP BY k)
SELECT count(*), sum(a.n + b.n) FROM t JOIN x AS a USING (k) JOIN x AS b ON b.k = t.id;
----
count | sum
6 | 8572

-- Two copies of one WITH, of which one runs in the midst of the other, keep their own rows.
WITH twice AS NOT MATERIALIZED (
    WITH m AS (SELECT i FROM generate_series(1, 3) AS i) SELECT i FROM m UNION ALL SELECT i + 3 FROM m)
SELECT a.i, b.i FROM twice AS a, LATERAL (SELECT i FROM twice WHERE i >= a.i OFFSET a.i - a.i LIMIT 1) AS b ORDER BY 1;
----
i | i
1 | 1
2 | 2
3 | 3
4 | 4
5 | 5
6 | 6

WITH counting AS NOT MATERIALIZED (
    WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 4) SELECT n FROM r)
SELECT a.n, b.n FROM counting AS a, LATERAL (SELECT n FROM counting WHERE n >= a.n OFFSET a.n - a.n LIMIT 1) AS b ORDER BY 1;
----
n | n
1 | 1
2 | 2
3 | 3
4 | 4

-- One that writes runs whether it is read or not.
WITH added AS (INSERT INTO t VALUES (0, 0) RETURNING id) SELECT 1 AS one;
----
one
1

WITH added AS (INSERT INTO t SELECT 1 / id, 0 FROM t RETURNING id) SELECT 1 AS one;
---- error 22012

SELECT count(*) FROM t;
----
count
5001

-- The same holds for an error that a worker meets.
WITH bad AS (SELECT 1 / (id % 50) AS q FROM t)
SELECT CASE WHEN id > 0 THEN id ELSE (SELECT max(q) FROM bad) + (SELECT min(q) FROM bad) END AS v FROM t WHERE id = 4;
----
v
4

SELECT CASE WHEN id > 0 THEN id ELSE (SELECT max(a.id) FROM t AS a JOIN t AS b ON 1 / (a.id % 50) = 1 / (b.id % 60)) END AS v
FROM t WHERE id = 4;
----
v
4

SELECT CASE WHEN id < 0 THEN id ELSE (SELECT max(1 / (id - 4000)) FROM t) END AS v FROM t WHERE id = 4;
---- error 22012

-- Each reader of an inlined table has its own copy of the tables within it, and a subquery belongs to one copy.
WITH RECURSIVE w(a) AS NOT MATERIALIZED (SELECT 1 UNION ALL SELECT a + 1 FROM w WHERE a < 3)
SELECT (SELECT 10 * max(a) FROM w) AS a UNION ALL SELECT a FROM w;
----
a
1
2
3
30

WITH outside AS NOT MATERIALIZED (WITH inside AS MATERIALIZED (SELECT 2 AS a) SELECT a FROM inside)
SELECT (SELECT 10 * a FROM outside) AS a UNION ALL SELECT a FROM outside;
----
a
2
20

-- The readers of a recursive table need fewer columns than its own recursion, which the estimates of a shared plan must allow for.
CREATE TABLE steps (id int NOT NULL, k int);
SET plan_cache_mode = force_generic_plan;
WITH RECURSIVE w(c0, c1) AS (SELECT id, 0 FROM steps WHERE id < 3 UNION ALL SELECT e.id, w.c1 + 1 FROM w JOIN steps e ON e.k = w.c0 WHERE w.c1 < 2)
SELECT t8.c0 FROM (SELECT '1'::int AS c0 FROM (SELECT DISTINCT b.c1, '90 minutes'::interval AS span FROM w a CROSS JOIN w b) t7) t8 GROUP BY t8.c0;
----
c0

RESET plan_cache_mode;
