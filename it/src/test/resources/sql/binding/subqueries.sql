CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- Scalar subqueries and their columns
SELECT (SELECT id, name FROM dept);
---- error 42601

SELECT (SELECT id FROM dept);
---- error 21000

SELECT (SELECT 'a') || 'b', (SELECT NULL), (SELECT 1 WHERE false);
----
?column? | ?column? | ?column?
ab | NULL | NULL

SELECT id, CASE WHEN id = 3 THEN (SELECT e.id FROM emp e WHERE e.id >= dept.id + 2) END FROM dept;
----
id | case
1 | NULL
2 | NULL
3 | 5

SELECT CASE WHEN id < 0 THEN (SELECT id FROM emp) END FROM dept;
----
case
NULL
NULL
NULL

SELECT id, (SELECT (SELECT (SELECT d.id + e.id) FROM emp e WHERE e.id = d.id)) FROM dept d;
----
id | ?column?
1 | 2
2 | 4
3 | 6

SELECT id FROM dept d ORDER BY (SELECT min(pay) FROM emp WHERE dept = d.id) DESC;
----
id
3
2
1

SELECT (SELECT count(*) FROM emp WHERE dept = d.id) AS n, count(*) FROM dept d GROUP BY 1;
----
n | count
0 | 1
2 | 2

SELECT (SELECT count(*) FROM emp WHERE dept = d.id) AS n, count(*) FROM dept d
    GROUP BY (SELECT count(*) FROM emp WHERE dept = d.id);
----
n | count
0 | 1
2 | 2

SELECT DISTINCT (SELECT count(*) FROM emp WHERE dept = d.id) FROM dept d
    ORDER BY (SELECT count(*) FROM emp WHERE dept = d.id);
----
count
0
2

SELECT sum((SELECT count(*) FROM emp WHERE dept = d.id)) FROM dept d;
----
sum
4

SELECT id, sum((SELECT d.id)) OVER (ORDER BY (SELECT -d.id)) FROM dept d;
----
id | sum
1 | 6
2 | 5
3 | 3

SELECT id, (SELECT regr_count(pay, id) FROM emp WHERE dept = d.id) FROM dept d;
----
id | regr_count
1 | 2
2 | 1
3 | 0

SELECT id, (SELECT count(*) FROM emp WHERE dept = d.id HAVING count(*) = 0) FROM dept d;
----
id | count
1 | NULL
2 | NULL
3 | 0

SELECT id, (SELECT sum(pay + d.id) FROM emp) FROM dept d;
----
id | sum
1 | 554
2 | 558
3 | 562

VALUES ((SELECT max(id) FROM emp), 1), (2, (SELECT 2.5));
----
column1 | column2
2 | 2.5
5 | 1

SELECT id, ARRAY(SELECT name FROM emp WHERE dept = d.id ORDER BY id DESC),
    ARRAY(SELECT id FROM emp ORDER BY pay, id LIMIT 2) FROM dept d;
----
id | array | array
1 | {bob,ann} | {5,1}
2 | {di,cy} | {5,1}
3 | {} | {5,1}

-- Aggregates of an outer query
SELECT (SELECT max(e.pay)) FROM emp e;
----
max
200

SELECT dept, (SELECT name FROM dept WHERE id = min(e.id)) FROM emp e GROUP BY dept;
----
dept | name
1 | ops
2 | empty
NULL | NULL

SELECT dept FROM emp e GROUP BY dept HAVING EXISTS (SELECT 1 FROM dept WHERE budget > sum(e.pay) * 7);
----
dept
2
NULL

SELECT dept FROM emp e GROUP BY dept HAVING max(id) IN (SELECT id FROM dept WHERE id <= count(e.id));
----
dept
1

SELECT id FROM emp e WHERE EXISTS (SELECT 1 FROM dept WHERE id = max(e.id));
---- error 42803

SELECT id, (SELECT max(e.pay)) FROM emp e;
---- error 42803

SELECT dept, (SELECT e.pay) FROM emp e GROUP BY dept;
---- error 42803

SELECT id, (SELECT e.pay) FROM emp e GROUP BY id;
----
id | pay
1 | 100
2 | 200
3 | 200
4 | NULL
5 | 50

SELECT dept, (SELECT name FROM dept WHERE id = e.dept) FROM emp e GROUP BY ROLLUP (dept);
----
dept | name
1 | ops
2 | lab
NULL | NULL
NULL | NULL

SELECT (SELECT sum(max(e.pay) + id) FROM dept) FROM emp e;
----
sum
606

-- IN, ANY and ALL
SELECT id, id IN (SELECT budget / 1000 FROM dept), name IN (SELECT 'ann'), '1' IN (SELECT id FROM dept),
    rate IN (SELECT id / 2.0 FROM dept), boss NOT IN (SELECT pay / 100 FROM emp WHERE pay > 0) FROM emp;
----
id | ?column? | ?column? | ?column? | ?column? | ?column?
1 | NULL | t | t | t | NULL
2 | t | f | t | f | f
3 | NULL | f | t | NULL | f
4 | NULL | f | t | t | t
5 | NULL | f | t | t | t

SELECT id, pay >= ALL (SELECT pay FROM emp), pay = ALL (SELECT pay FROM emp x WHERE x.id = e.boss),
    pay <> ANY (SELECT pay FROM emp x WHERE x.dept = e.dept), pay < SOME (SELECT 100 WHERE false) FROM emp e;
----
id | ?column? | ?column? | ?column? | ?column?
1 | f | t | t | f
2 | NULL | f | t | f
3 | NULL | f | NULL | f
4 | NULL | NULL | NULL | f
5 | f | f | f | f

SELECT id, name LIKE ANY (SELECT '%' || left(name, 1) || '%' FROM dept),
    name NOT LIKE ALL (SELECT code::text || '%' FROM dept) FROM emp;
----
id | ?column? | ?column?
1 | f | NULL
2 | t | NULL
3 | f | NULL
4 | f | NULL
5 | t | NULL

SELECT id, (dept, pay) IN (SELECT id, 200 FROM dept), (dept, pay) < ANY (SELECT id, 150 FROM dept WHERE id < 3),
    (dept, pay) = ALL (SELECT 1, 100), (dept, pay) <> ALL (SELECT dept, pay FROM emp WHERE id > 3) FROM emp;
----
id | ?column? | ?column? | ?column? | ?column?
1 | f | t | t | t
2 | t | t | f | t
3 | t | f | f | NULL
4 | NULL | NULL | f | NULL
5 | f | NULL | f | NULL

SELECT id FROM emp WHERE (dept, pay) = (SELECT dept, pay FROM emp WHERE id = 2) OR (dept, id) > (SELECT 2, 3);
----
id
2
4

SELECT 1 IN (SELECT 1, 2);
---- error 42601

SELECT (1, 2) IN (SELECT 1);
---- error 42601

SELECT 1 IN (SELECT name FROM dept);
---- error 42883

SELECT 1 + ANY (SELECT 1);
---- error 42804

SELECT EXISTS (SELECT 1 / 0 FROM dept), NOT EXISTS (SELECT FROM dept LIMIT 0), EXISTS (SELECT 1 FROM dept OFFSET 3);
----
exists | ?column? | exists
t | t | f

SELECT id FROM dept d WHERE id IN (SELECT dept FROM emp WHERE id IN (SELECT boss FROM emp x WHERE x.dept <> d.id));
----
id
1

SELECT id FROM dept d WHERE (SELECT max(id) FROM emp WHERE dept = d.id) IN (SELECT id FROM emp WHERE pay > 100);
----
id
1

SELECT id FROM dept d WHERE EXISTS (SELECT dept FROM emp INTERSECT SELECT d.id EXCEPT SELECT 1);
----
id
2

SELECT id FROM emp e WHERE 1 IN (SELECT rank() OVER (ORDER BY id) FROM emp x WHERE x.dept = e.dept AND x.id > e.id);
----
id
1
3
