CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- The columns of a set operation share a type.
SELECT id FROM dept UNION SELECT pay FROM emp UNION SELECT rate FROM emp;
----
id
0.5
1
1.5
100
2
2.25
200
3
50
NULL

SELECT '1' UNION SELECT 2;
----
?column?
1
2

SELECT NULL UNION SELECT NULL UNION SELECT 1;
---- error 42804

SELECT 1 UNION SELECT NULL UNION SELECT '2';
----
?column?
1
2
NULL

SELECT 'x' UNION SELECT 2;
---- error 22P02

SELECT code FROM dept UNION SELECT name FROM emp;
----
code
NULL
ann
bob
cy
di
ed
lb |
o  |

SELECT name FROM emp UNION ALL SELECT name FROM dept;
----
name
ann
bob
cy
di
ed
empty
lab
ops

-- Which of 100.50 and 100.500 stands for both is up to the workers.
SELECT trim_scale(budget) AS budget FROM (SELECT budget FROM dept UNION SELECT 100.500 UNION SELECT 1) u;
----
budget
1
100.5
2000
NULL

SELECT budget FROM dept UNION ALL SELECT 1.2345::numeric(5,4);
----
budget
1.2345
100.50
2000.00
NULL

SELECT hired FROM emp UNION SELECT timestamp '2020-01-31';
----
hired
2020-01-31 00:00:00
2021-06-01 00:00:00
2021-06-02 00:00:00
2024-02-29 00:00:00
NULL

SELECT 1, 2 UNION SELECT 1;
---- error 42601

SELECT '{}'::json UNION SELECT '{}'::json;
---- error 42883

SELECT '{}'::json UNION ALL SELECT '{}';
----
json
{}
{}

SELECT id, id FROM dept INTERSECT SELECT dept, boss FROM emp;
----
id | id
1 | 1

SELECT FROM dept UNION SELECT FROM emp;
----
|
|

SELECT FROM emp EXCEPT ALL SELECT FROM dept;
----
|
|
|

SELECT id AS a FROM dept UNION SELECT pay AS b FROM emp ORDER BY a DESC LIMIT 3;
----
a
NULL
200
100

SELECT id AS a FROM dept UNION SELECT pay AS b FROM emp ORDER BY b;
---- error 42703

SELECT id AS a FROM dept UNION SELECT pay FROM emp ORDER BY a + 1;
---- error 0A000

(SELECT 'b' FROM dept ORDER BY id LIMIT 1) UNION ALL VALUES ('a') ORDER BY 1;
----
?column?
a
b

VALUES (1, 'a'), (2.5, NULL), ('3', 'c') ORDER BY column1 * -1 LIMIT 2;
----
column1 | column2
3 | c
2.5 | NULL

VALUES (1), (1, 2);
---- error 42601

VALUES (1), (true);
---- error 42804

VALUES (count(*));
---- error 42803

VALUES (DEFAULT);
---- error 42601

SELECT 1 UNION SELECT 1 UNION SELECT 1.0 UNION SELECT budget FROM dept UNION ALL SELECT 1
    UNION ALL (SELECT 2 UNION SELECT 2) UNION ALL SELECT 0.5::real;
----
?column?
0.5
1
1
100.5
2
2000
NULL

-- WITH
WITH a AS (SELECT id FROM dept), b (n) AS (SELECT id + 1 FROM a) SELECT * FROM a, b WHERE id = n;
----
id | n
2 | 2
3 | 3

WITH a AS (SELECT * FROM b), b AS (SELECT 1) SELECT * FROM a;
---- error 42P01

WITH RECURSIVE a AS (SELECT * FROM b), b AS (SELECT 1) SELECT * FROM a, b;
----
?column? | ?column?
1 | 1

WITH a AS (SELECT 1), a AS (SELECT 2) SELECT 1;
---- error 42712

WITH a (x, y) AS (SELECT 1) SELECT 1;
---- error 42P10

WITH a AS (SELECT 1 / 0) SELECT 1;
----
?column?
1

WITH a AS (SELECT 1 AS x) SELECT (WITH a AS (SELECT x + 1 AS x FROM a) SELECT x FROM a), x FROM a;
----
x | x
2 | 1

WITH a AS NOT MATERIALIZED (SELECT id FROM dept) SELECT * FROM a JOIN a b USING (id);
----
id
1
2
3

WITH a AS (SELECT id FROM dept) SELECT id FROM a UNION ALL SELECT -id FROM a
    ORDER BY 1 LIMIT (SELECT max(id) + 1 FROM a);
----
id
-3
-2
-1
1

SELECT id, (WITH mine AS MATERIALIZED (SELECT pay FROM emp WHERE dept = d.id) SELECT sum(a.pay + b.pay)
    FROM mine a, mine b) FROM dept d;
----
id | sum
1 | 1200
2 | 400
3 | NULL

SELECT id, (WITH mine AS (SELECT pay, random() AS r FROM emp WHERE dept = d.id) SELECT count(*)
    FROM mine a JOIN mine b USING (r)) FROM dept d;
----
id | count
1 | 2
2 | 2
3 | 0

WITH a AS (SELECT dept, pay FROM emp) SELECT id, (SELECT sum(pay) FROM a WHERE dept = d.id), (SELECT count(*) FROM a)
    FROM dept d;
----
id | sum | count
1 | 300 | 5
2 | 200 | 5
3 | NULL | 5

WITH r AS (SELECT random() AS v) SELECT count(DISTINCT (SELECT v + 0 * id FROM r)) FROM emp;
----
count
1

-- Recursion
WITH RECURSIVE t (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM t) SELECT n FROM t LIMIT 3;
----
n
1
2
3

WITH RECURSIVE chain AS (SELECT id, 0 AS depth, ARRAY[id] AS path FROM emp WHERE boss IS NULL UNION ALL
    SELECT e.id, depth + 1, path || e.id FROM emp e JOIN chain c ON e.boss = c.id) SELECT * FROM chain ORDER BY path;
----
id | depth | path
1 | 0 | {1}
2 | 1 | {1,2}
3 | 1 | {1,3}
4 | 2 | {1,3,4}
5 | 2 | {1,3,5}

WITH RECURSIVE t (s) AS (SELECT 'a' UNION ALL SELECT s || 'b' FROM t WHERE length(s) < 3) SELECT a.s, b.s
    FROM t a, t b WHERE a.s < b.s;
----
s | s
a | ab
a | abb
ab | abb

WITH RECURSIVE t (n) AS (SELECT 1 UNION SELECT 2 UNION SELECT (n + 1) % 5 FROM t) SELECT * FROM t;
----
n
0
1
2
3
4

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL (WITH u AS (SELECT n FROM t) SELECT a.n + b.n FROM u a, u b
    WHERE a.n < 5)) SELECT * FROM t;
----
n
1
2
4
8

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t LEFT JOIN dept ON id = n WHERE id IS NOT NULL)
    SELECT * FROM t;
----
n
1
2
3
4

SELECT id, (WITH RECURSIVE up AS (SELECT e.boss UNION ALL SELECT x.boss FROM emp x JOIN up ON x.id = up.boss)
    SELECT count(boss) FROM up) FROM emp e;
----
id | count
1 | 0
2 | 1
3 | 1
4 | 2
5 | 2

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT (SELECT min(id) FROM emp WHERE id > n) FROM t WHERE n IS NOT NULL)
    SELECT * FROM t;
----
n
1
2
3
4
5
NULL

WITH RECURSIVE t AS (SELECT 1 UNION SELECT 2.5 ORDER BY 1 DESC LIMIT 1) SELECT * FROM t;
----
?column?
2.5

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 0.5 FROM t WHERE n < 3) SELECT * FROM t;
---- error 42804

WITH RECURSIVE t (s) AS (SELECT name FROM emp UNION SELECT left(s, 1) FROM t) SELECT * FROM t;
---- error 42804

WITH RECURSIVE t (n) AS (SELECT n FROM t) SELECT * FROM t;
---- error 42P19

WITH RECURSIVE t (n) AS (SELECT n FROM t UNION ALL SELECT 1) SELECT * FROM t;
---- error 42P19

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT a.n FROM t a, t b) SELECT * FROM t;
---- error 42P19

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT (SELECT n FROM t)) SELECT * FROM t;
---- error 42P19

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT max(n) FROM t) SELECT * FROM t;
---- error 42P19

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n FROM dept LEFT JOIN t ON true) SELECT * FROM t;
---- error 42P19

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n FROM t LIMIT 1) SELECT * FROM t;
---- error 0A000

WITH RECURSIVE a (n) AS (SELECT 1 UNION SELECT n FROM b), b (n) AS (SELECT n FROM a) SELECT * FROM a;
---- error 0A000
