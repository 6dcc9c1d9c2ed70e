-- A sequence is advanced only for the rows and subqueries that something reads.
CREATE SEQUENCE s;
CREATE TABLE n AS SELECT generate_series(1, 3000) AS i;
CREATE TABLE nothing (i int);
SELECT nextval('s') FROM n LIMIT 2 OFFSET 3;
----
nextval
4
5

SELECT nextval('s');
----
nextval
6

SELECT i, nextval('s') FROM n ORDER BY i DESC LIMIT 2 OFFSET 3;
----
i | nextval
2997 | 10
2996 | 11

SELECT nextval('s');
----
nextval
12

SELECT i FROM n WHERE nextval('s') % 3 = 0 LIMIT 2;
----
i
3
6

SELECT nextval('s');
----
nextval
19

SELECT a FROM (SELECT nextval('s') AS a FROM n) x WHERE a % 4 = 0 LIMIT 2;
----
a
20
24

SELECT nextval('s');
----
nextval
25

WITH x AS (SELECT nextval('s') AS a FROM n), y AS MATERIALIZED (SELECT a FROM x) SELECT a FROM y LIMIT 2;
----
a
26
27

SELECT nextval('s');
----
nextval
28

SELECT nextval('s') FROM n UNION ALL SELECT nextval('s') FROM n LIMIT 2;
----
nextval
29
30

SELECT nextval('s');
----
nextval
31

SELECT * FROM (VALUES (nextval('s')), (nextval('s')), (nextval('s'))) v LIMIT 1;
----
column1
32

SELECT nextval('s');
----
nextval
33

SELECT i, a FROM n, LATERAL (SELECT nextval('s') + i * 0 AS a FROM generate_series(1, 2)) x LIMIT 3;
----
i | a
1 | 34
1 | 35
2 | 36

SELECT nextval('s');
----
nextval
37

SELECT 0 + generate_series(1, 2), nextval('s') FROM n LIMIT 3;
----
?column? | nextval
1 | 38
1 | 40
2 | 39

SELECT nextval('s');
----
nextval
41

SELECT generate_series(nextval('s'), currval('s') + 1) FROM n LIMIT 3;
----
generate_series
42
43
43

SELECT nextval('s');
----
nextval
44

WITH RECURSIVE r (a) AS (SELECT nextval('s') UNION ALL SELECT nextval('s') FROM r) SELECT a FROM r LIMIT 3;
----
a
45
46
47

SELECT nextval('s');
----
nextval
48

SELECT EXISTS (SELECT FROM n WHERE nextval('s') % 5 = 0);
----
exists
t

SELECT nextval('s');
----
nextval
51

SELECT EXISTS (SELECT nextval('s') FROM n);
----
exists
t

SELECT nextval('s');
----
nextval
52

SELECT g FROM generate_series(1, 2) g WHERE EXISTS (SELECT FROM n WHERE nextval('s') % 3 = g);
----
g
1
2

SELECT nextval('s');
----
nextval
57

SELECT (SELECT nextval('s')) FROM nothing;
----
nextval

SELECT CASE WHEN i < 0 THEN (SELECT nextval('s')) END AS never FROM n LIMIT 1;
----
never
NULL

SELECT coalesce(i, (SELECT nextval('s'))) FROM n LIMIT 1;
----
coalesce
1

SELECT count(*) FROM n WHERE CASE WHEN i < 0 THEN i IN (SELECT nextval('s') FROM n) END;
----
count
0

UPDATE nothing SET i = (SELECT nextval('s'));
---- count 0

SELECT (SELECT nextval('s')) LIMIT 0;
----
nextval

SELECT nextval('s');
----
nextval
58

SELECT i, CASE WHEN i > 1 THEN i IN (SELECT nextval('s') * 0 + g FROM generate_series(3, 4) g) END AS found FROM generate_series(1, 3) i;
----
i | found
1 | NULL
2 | f
3 | t

SELECT nextval('s');
----
nextval
61

-- A column that nothing reads is still computed.
SELECT count(*) FROM (SELECT nextval('s') FROM n) x;
----
count
3000

SELECT 1 AS one FROM (SELECT sum(nextval('s')) FROM n) x;
----
one
1

SELECT i FROM (SELECT i, nextval('s') FROM n) x LIMIT 2;
----
i
1
2

SELECT nextval('s');
----
nextval
6064

-- The join's keys do not spare a row its call.
SELECT count(*) FROM (SELECT i, nextval('s') FROM n) x JOIN (VALUES (1), (2)) v (i) USING (i);
----
count
2

SELECT nextval('s');
----
nextval
9065

-- The reader stops, but the subquery has had its second row.
SELECT (SELECT nextval('s') FROM n WHERE i > g) FROM generate_series(1, 2) g LIMIT 1;
---- error 21000

-- Skipped rows are computed, and so is the row that ends the ties.
SELECT setval('s', 1);
----
setval
1

SELECT i, (SELECT nextval('s') + 0 * i) AS a FROM n LIMIT 2 OFFSET 1;
----
i | a
2 | 3
3 | 4

SELECT i, nextval('s') FROM n ORDER BY i DESC FETCH FIRST 2 ROWS WITH TIES;
----
i | nextval
3000 | 5
2999 | 6

SELECT EXISTS (SELECT nextval('s') FROM (SELECT nextval('s') FROM n) x);
----
exists
t

SELECT nextval('s');
----
nextval
9

-- Workers that read a CTE would have it run to its end first.
WITH x AS (SELECT nextval('s') AS a FROM generate_series(1, 3000)) SELECT count(*) FROM (SELECT a FROM x LIMIT 2) y JOIN n ON n.i > y.a;
----
count
5979

SELECT nextval('s');
----
nextval
12

-- A subquery that runs on demand may have workers of its own, and they start no other subquery.
SELECT nextval('s'), (SELECT currval('s') + count(*) FROM n) AS total, CASE WHEN g < 0 THEN (SELECT nextval('s')) END AS never FROM generate_series(1, 2) g;
----
nextval | total | never
13 | 3013 | NULL
14 | 3013 | NULL
