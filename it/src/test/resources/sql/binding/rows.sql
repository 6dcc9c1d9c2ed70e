CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- Whole rows, where a function or a comparison can take them apart
SELECT a.id FROM dept a JOIN dept b ON a = b;
----
id
1
2
3

SELECT a.id FROM dept a JOIN dept b ON a.* IS DISTINCT FROM b.*;
----
id
1
1
2
2
3
3

SELECT a.id FROM dept a JOIN dept b ON ROW(a.*) IS DISTINCT FROM ROW(b.*);
----
id
1
1
2
2
3
3

SELECT id FROM dept d ORDER BY d DESC;
----
id
3
2
1

SELECT (1, 2) = NULL;
----
?column?
NULL

SELECT string_agg(name, ', ' ORDER BY (pay, id) DESC) FROM emp;
----
string_agg
di, cy, bob, ann, ed

SELECT id, rank() OVER (PARTITION BY (dept, pay) ORDER BY (id, pay)) FROM emp;
----
id | rank
1 | 1
2 | 1
3 | 1
4 | 1
5 | 1

SELECT DISTINCT ON ((dept, pay)) dept, pay FROM emp;
----
dept | pay
1 | 100
1 | 200
2 | 200
2 | NULL
NULL | 50

SELECT d.id, jsonb_agg(e ORDER BY e.id) FROM dept d LEFT JOIN emp e ON e.dept = d.id GROUP BY d.id;
----
id | jsonb_agg
1 | [{"id": 1, "pay": 100, "boss": null, "dept": 1, "name": "ann", "rate": 1.5, "hired": "2020-01-31"}, {"id": 2, "pay": 200, "boss": 1, "dept": 1, "name": "bob", "rate": 2.25, "hired": "2021-06-01"}]
2 | [{"id": 3, "pay": 200, "boss": 1, "dept": 2, "name": "cy", "rate": null, "hired": "2021-06-02"}, {"id": 4, "pay": null, "boss": 3, "dept": 2, "name": "di", "rate": 0.5, "hired": null}]
3 | [null]

SELECT d.id, to_jsonb(x) FROM dept d LEFT JOIN LATERAL (SELECT name FROM emp WHERE dept = d.id
    ORDER BY id DESC LIMIT 1) x ON true;
----
id | to_jsonb
1 | {"name": "bob"}
2 | {"name": "di"}
3 | NULL

SELECT d.id, x IS NULL, count(x) FROM dept d LEFT JOIN (SELECT dept FROM emp) x ON x.dept = d.id GROUP BY 1, 2;
----
id | ?column? | count
1 | f | 2
2 | f | 2
3 | t | 0

SELECT to_jsonb(d) - 'id', row_to_json(ROW(1, 'a')), json_build_object('d', d) FROM dept d;
----
?column? | row_to_json | json_build_object
{"code": "lb ", "name": "lab", "budget": 2000.00} | {"f1":1,"f2":"a"} | {"d" : {"id":2,"name":"lab","budget":2000.00,"code":"lb "}}
{"code": "o  ", "name": "ops", "budget": 100.50} | {"f1":1,"f2":"a"} | {"d" : {"id":1,"name":"ops","budget":100.50,"code":"o  "}}
{"code": null, "name": "empty", "budget": null} | {"f1":1,"f2":"a"} | {"d" : {"id":3,"name":"empty","budget":null,"code":null}}

SELECT json_agg(d ORDER BY id) FROM dept d;
----
json_agg
[{"id":1,"name":"ops","budget":100.50,"code":"o  "}, \n {"id":2,"name":"lab","budget":2000.00,"code":"lb "}, \n {"id":3,"name":"empty","budget":null,"code":null}]

SELECT to_jsonb(d), count(*) FROM emp e LEFT JOIN dept d ON d.id = e.dept GROUP BY d.id;
----
to_jsonb | count
NULL | 1
{"id": 1, "code": "o  ", "name": "ops", "budget": 100.50} | 2
{"id": 2, "code": "lb ", "name": "lab", "budget": 2000.00} | 2
