CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- USING and NATURAL
SELECT * FROM emp JOIN dept USING (id);
----
id | dept | name | pay | rate | hired | boss | name | budget | code
1 | 1 | ann | 100 | 1.5 | 2020-01-31 | NULL | ops | 100.50 | o  |
2 | 1 | bob | 200 | 2.25 | 2021-06-01 | 1 | lab | 2000.00 | lb |
3 | 2 | cy | 200 | NULL | 2021-06-02 | 1 | empty | NULL | NULL

SELECT * FROM emp NATURAL JOIN dept;
----
id | name | dept | pay | rate | hired | boss | budget | code

SELECT * FROM emp NATURAL FULL JOIN dept;
----
id | name | dept | pay | rate | hired | boss | budget | code
1 | ann | 1 | 100 | 1.5 | 2020-01-31 | NULL | NULL | NULL
1 | ops | NULL | NULL | NULL | NULL | NULL | 100.50 | o  |
2 | bob | 1 | 200 | 2.25 | 2021-06-01 | 1 | NULL | NULL
2 | lab | NULL | NULL | NULL | NULL | NULL | 2000.00 | lb |
3 | cy | 2 | 200 | NULL | 2021-06-02 | 1 | NULL | NULL
3 | empty | NULL | NULL | NULL | NULL | NULL | NULL | NULL
4 | di | 2 | NULL | 0.5 | NULL | 3 | NULL | NULL
5 | ed | NULL | 50 | 1.5 | 2024-02-29 | 3 | NULL | NULL

SELECT * FROM (SELECT 1 AS a) x NATURAL JOIN (SELECT 2 AS b) y;
----
a | b
1 | 2

SELECT id, emp.id, s.id FROM emp FULL JOIN (VALUES (1.0), (7.5)) s (id) USING (id);
----
id | id | id
1 | 1 | 1.0
2 | 2 | NULL
3 | 3 | NULL
4 | 4 | NULL
5 | 5 | NULL
7.5 | NULL | 7.5

SELECT id, emp.id, s.id FROM emp RIGHT JOIN (VALUES (1::bigint), (7)) s (id) USING (id);
----
id | id | id
1 | 1 | 1
7 | NULL | 7

SELECT id, count(*) FROM emp FULL JOIN dept USING (id) FULL JOIN (VALUES (9), (1)) v (id) USING (id) GROUP BY id;
----
id | count
1 | 1
2 | 1
3 | 1
4 | 1
5 | 1
9 | 1

SELECT id, emp.name FROM emp JOIN dept USING (id) GROUP BY id;
----
id | name
1 | ann
2 | bob
3 | cy

SELECT j.id, j.*, emp.pay FROM emp JOIN dept USING (id) AS j;
----
id | id | pay
1 | 1 | 100
2 | 2 | 200
3 | 3 | 200

SELECT j.pay FROM emp JOIN dept USING (id) AS j;
---- error 42703

SELECT j.k, j.budget FROM (emp JOIN dept USING (id)) j (k);
----
k | budget
1 | 100.50
2 | 2000.00
3 | NULL

SELECT emp.id FROM (emp JOIN dept USING (id)) j;
---- error 42P01

SELECT name FROM emp JOIN dept USING (id);
---- error 42702

SELECT * FROM emp JOIN dept USING (pay);
---- error 42703

SELECT * FROM emp JOIN dept USING (id, id);
---- error 42701

SELECT * FROM (emp CROSS JOIN dept) JOIN dept d USING (id);
---- error 42702

-- @postgres 18
SELECT * FROM emp JOIN (SELECT 'a'::text AS id) s USING (id);
---- error 42883

SELECT * FROM emp JOIN emp ON true;
---- error 42712

SELECT 1 FROM emp, dept JOIN dept d ON d.id = emp.id;
---- error 42P01

SELECT 1 FROM emp JOIN dept ON 1;
---- error 42804

SELECT 1 FROM emp JOIN dept ON count(*) > 0;
---- error 42803

-- Subqueries in ON
SELECT e.id, d.id FROM emp e JOIN dept d ON d.id = e.dept AND e.pay = (SELECT max(pay) FROM emp x WHERE x.dept = d.id);
----
id | id
2 | 1
3 | 2

SELECT e.id, d.id FROM dept d LEFT JOIN emp e ON d.id = e.dept
    AND e.pay = (SELECT max(pay) FROM emp x WHERE x.dept = d.id);
----
id | id
2 | 1
3 | 2
NULL | 3

SELECT e.id, d.id FROM dept d LEFT JOIN emp e ON EXISTS (SELECT 1 FROM emp x WHERE x.dept = d.id AND x.boss = e.id);
----
id | id
1 | 1
1 | 2
3 | 2
NULL | 3

SELECT * FROM dept d RIGHT JOIN emp e ON EXISTS (SELECT 1 FROM emp x WHERE x.dept = d.id AND x.boss = e.id);
----
id | name | budget | code | id | dept | name | pay | rate | hired | boss
1 | ops | 100.50 | o   | 1 | 1 | ann | 100 | 1.5 | 2020-01-31 | NULL
2 | lab | 2000.00 | lb  | 1 | 1 | ann | 100 | 1.5 | 2020-01-31 | NULL
2 | lab | 2000.00 | lb  | 3 | 2 | cy | 200 | NULL | 2021-06-02 | 1
NULL | NULL | NULL | NULL | 2 | 1 | bob | 200 | 2.25 | 2021-06-01 | 1
NULL | NULL | NULL | NULL | 4 | 2 | di | NULL | 0.5 | NULL | 3
NULL | NULL | NULL | NULL | 5 | NULL | ed | 50 | 1.5 | 2024-02-29 | 3

SELECT e.id, d.id FROM dept d FULL JOIN emp e ON d.id = e.dept AND e.id IN (SELECT boss FROM emp);
----
id | id
1 | 1
2 | NULL
3 | 2
4 | NULL
5 | NULL
NULL | 3

SELECT e.id, d.id FROM dept d LEFT JOIN emp e ON e.id IN (SELECT x.boss FROM emp x WHERE x.dept = d.id);
----
id | id
1 | 1
1 | 2
3 | 2
NULL | 3

-- LATERAL
SELECT d.id, s.* FROM dept d, LATERAL (SELECT d.id + 1 AS n, d.name) s;
----
id | n | name
1 | 2 | ops
2 | 3 | lab
3 | 4 | empty

SELECT d.id, s.* FROM dept d, (SELECT d.id) s;
---- error 42P01

SELECT d.id, s.* FROM dept d LEFT JOIN LATERAL (SELECT name, d.id AS again FROM emp WHERE dept = d.id
    ORDER BY pay DESC LIMIT 1) s ON s.name <> 'bob';
----
id | name | again
1 | NULL | NULL
2 | di | 2
3 | NULL | NULL

SELECT d.id, s.* FROM dept d CROSS JOIN LATERAL (SELECT count(*), sum(pay) FROM emp WHERE dept = d.id) s;
----
id | count | sum
1 | 2 | 300
2 | 2 | 200
3 | 0 | NULL

SELECT d.id, s.* FROM dept d, LATERAL (VALUES (d.id), (d.id * 10)) s;
----
id | column1
1 | 1
1 | 10
2 | 2
2 | 20
3 | 3
3 | 30

SELECT d.id, s.* FROM dept d, LATERAL (SELECT id FROM emp WHERE dept = d.id UNION SELECT d.id) s;
----
id | id
1 | 1
1 | 2
2 | 2
2 | 3
2 | 4
3 | 3

SELECT d.id, e.id, s.n FROM dept d, emp e LEFT JOIN LATERAL (SELECT d.id + e.id AS n WHERE e.dept = d.id) s ON true;
----
id | id | n
1 | 1 | 2
1 | 2 | 3
1 | 3 | NULL
1 | 4 | NULL
1 | 5 | NULL
2 | 1 | NULL
2 | 2 | NULL
2 | 3 | 5
2 | 4 | 6
2 | 5 | NULL
3 | 1 | NULL
3 | 2 | NULL
3 | 3 | NULL
3 | 4 | NULL
3 | 5 | NULL

SELECT * FROM dept d RIGHT JOIN LATERAL (SELECT d.id) s ON true;
---- error 42P10

SELECT * FROM dept d, LATERAL (SELECT max(d.id)) s;
---- error 42803

SELECT d.id, a.x, b.y FROM dept d, LATERAL (SELECT d.id * 2 AS x) a, LATERAL (SELECT a.x + d.id AS y) b WHERE b.y > 3;
----
id | x | y
2 | 4 | 6
3 | 6 | 9

SELECT d.id, s.* FROM dept d, LATERAL (SELECT DISTINCT ON (pay) pay, id, rank() OVER (ORDER BY id) FROM emp
    WHERE dept >= d.id ORDER BY pay, id) s;
----
id | pay | id | rank
1 | 100 | 1 | 1
1 | 200 | 2 | 2
1 | NULL | 4 | 4
2 | 200 | 3 | 1
2 | NULL | 4 | 2

SELECT d.id, s.* FROM dept d, LATERAL (SELECT a.id, b.id
    FROM (SELECT id FROM emp WHERE dept = d.id) a FULL JOIN (SELECT id FROM emp WHERE boss = d.id) b USING (id)) s;
----
id | id | id
1 | 1 | NULL
1 | 2 | 2
1 | NULL | 3
2 | 3 | NULL
2 | 4 | NULL
3 | NULL | 4
3 | NULL | 5

-- Functions in FROM
SELECT * FROM generate_series(1, 2) g;
----
g
1
2

SELECT g, g.g, g.* FROM generate_series(1, 2) g;
----
g | g | g
1 | 1 | 1
2 | 2 | 2

SELECT g, x FROM generate_series(1, 2) g (x);
----
g | x
1 | 1
2 | 2

SELECT * FROM generate_series(1, 2) WITH ORDINALITY;
----
generate_series | ordinality
1 | 1
2 | 2

SELECT * FROM unnest(ARRAY['a', 'b']) WITH ORDINALITY u (v, n);
----
v | n
a | 1
b | 2

SELECT * FROM unnest(ARRAY['a', 'b'], ARRAY[1]) u;
----
unnest | unnest
a | 1
b | NULL

SELECT * FROM ROWS FROM (generate_series(1, 3), unnest(ARRAY['a'])) WITH ORDINALITY;
----
generate_series | unnest | ordinality
1 | a | 1
2 | NULL | 2
3 | NULL | 3

SELECT * FROM lower('A'), upper('b') u, coalesce(1, 2) WITH ORDINALITY c;
----
lower | u | c | ordinality
a | B | 1 | 1

SELECT d.id, g FROM dept d LEFT JOIN generate_series(2, d.id) g ON g < 3;
----
id | g
1 | NULL
2 | 2
3 | 2

SELECT d.id, g FROM dept d JOIN generate_series(1, d.id) g ON g <> d.id;
----
id | g
2 | 1
3 | 1
3 | 2

SELECT d.id, g FROM dept d, generate_series(1, (SELECT count(*) FROM emp WHERE dept = d.id)) g;
----
id | g
1 | 1
1 | 2
2 | 1
2 | 2

SELECT * FROM generate_series(1, 2) a, generate_series(a, 2) WITH ORDINALITY b;
----
a | b | ordinality
1 | 1 | 1
1 | 2 | 2
2 | 2 | 1

SELECT * FROM generate_series(date '2020-01-01', date '2020-01-02', '1 day');
----
generate_series
2020-01-01 00:00:00+00
2020-01-02 00:00:00+00

SELECT * FROM generate_series(1, 2.0), generate_series(1, 2::bigint) b;
----
generate_series | b
1 | 1
1 | 2
2 | 1
2 | 2

SELECT x, x.value FROM jsonb_array_elements('[1, 2]') x;
----
x | value
1 | 1
2 | 2

SELECT * FROM jsonb_each('{"a": 1}');
----
key | value
a | 1

SELECT * FROM count(*);
---- error 42803

SELECT * FROM generate_series(1, generate_series(1, 2));
---- error 0A000

SELECT * FROM nope(1);
---- error 42883

-- Functions that return rows, in the select list
SELECT id, generate_series(1, id) FROM dept;
----
id | generate_series
1 | 1
2 | 1
2 | 2
3 | 1
3 | 2
3 | 3

SELECT generate_series(1, 3) * 2, unnest(ARRAY['a', 'b']);
----
?column? | unnest
2 | a
4 | b
6 | NULL

SELECT generate_series(1, generate_series(1, 3)), generate_series(1, 2);
----
generate_series | generate_series
1 | 1
1 | 2
1 | NULL
2 | 2
2 | NULL
3 | NULL

SELECT generate_series(1, id) AS g, count(*) FROM dept GROUP BY 1 ORDER BY g;
----
g | count
1 | 3
2 | 2
3 | 1

SELECT generate_series(1, count(*)), max(id) FROM dept;
----
generate_series | max
1 | 3
2 | 3
3 | 3

SELECT generate_series(1, 2) AS g, row_number() OVER (ORDER BY id) FROM dept;
----
g | row_number
1 | 1
1 | 2
1 | 3
2 | 1
2 | 2
2 | 3

SELECT DISTINCT generate_series(1, id) FROM dept ORDER BY 1 DESC LIMIT 2;
----
generate_series
3
2

SELECT id FROM dept ORDER BY generate_series(1, 2), id;
----
id
1
2
3
1
2
3

SELECT id FROM dept WHERE generate_series(1, 2) = 1;
---- error 0A000

SELECT sum(generate_series(1, 2));
---- error 0A000

SELECT CASE WHEN true THEN generate_series(1, 2) END;
---- error 0A000

SELECT id, ARRAY(SELECT generate_series(1, id)) FROM dept;
----
id | array
1 | {1}
2 | {1,2}
3 | {1,2,3}
