CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- What may stand beside an aggregate
SELECT dept + 1, (dept + 1) * 2, count(*) FROM emp GROUP BY dept + 1;
----
?column? | ?column? | count
2 | 4 | 2
3 | 6 | 2
NULL | NULL | 1

SELECT dept FROM emp GROUP BY dept + 1;
---- error 42803

SELECT upper(name) AS u, e.dept FROM emp e GROUP BY u, 2, dept;
----
u | dept
ANN | 1
BOB | 1
CY | 2
DI | 2
ED | NULL

SELECT * FROM dept GROUP BY id;
----
id | name | budget | code
1 | ops | 100.50 | o  |
2 | lab | 2000.00 | lb |
3 | empty | NULL | NULL

SELECT d.name, d.budget, sum(pay) FROM dept d JOIN emp e ON e.dept = d.id GROUP BY d.id ORDER BY d.code;
----
name | budget | sum
lab | 2000.00 | 200
ops | 100.50 | 300

SELECT e.name FROM dept d JOIN emp e ON e.dept = d.id GROUP BY d.id;
---- error 42803

SELECT name FROM (SELECT * FROM dept) s GROUP BY id;
---- error 42803

SELECT 1, 'a', count(*) FROM emp GROUP BY 1, 2;
----
?column? | ?column? | count
1 | a | 5

SELECT 1, count(*) FROM emp WHERE false GROUP BY 1;
----
?column? | count

SELECT 1 FROM emp HAVING true;
----
?column?
1

SELECT 1 FROM emp WHERE false HAVING 1 = 1;
----
?column?
1

SELECT 1 FROM emp ORDER BY count(*);
----
?column?
1

SELECT id FROM emp ORDER BY count(*);
---- error 42803

SELECT count(*), sum(1) WHERE false;
----
count | sum
0 | NULL

SELECT dept FROM emp GROUP BY dept HAVING pay > 1;
---- error 42803

SELECT count(*) FROM emp GROUP BY 1;
---- error 42803

SELECT count(*) FROM emp GROUP BY count(*);
---- error 42803

SELECT count(*) FROM emp GROUP BY 3;
---- error 42P10

SELECT count(*) FROM emp GROUP BY 'a';
---- error 42601

SELECT count(*) FROM emp GROUP BY ();
----
count
5

SELECT dept, pay FROM emp GROUP BY (dept, pay);
----
dept | pay
1 | 100
1 | 200
2 | 200
2 | NULL
NULL | 50

SELECT max(count(*)) FROM emp;
---- error 42803

SELECT count() FROM emp;
---- error 42809

SELECT sum(*) FROM emp;
---- error 42883

SELECT lower(DISTINCT name) FROM emp;
---- error 42809

SELECT count(id, dept) FROM emp;
---- error 42883

SELECT count(*) FROM (SELECT floor(random() * 2) FROM generate_series(1, 200) GROUP BY 1) s;
----
count
2

-- DISTINCT, FILTER and ORDER BY in a call
SELECT count(DISTINCT pay), sum(DISTINCT pay) FILTER (WHERE id > 1), count(*) FILTER (WHERE NULL),
    array_agg(DISTINCT pay ORDER BY pay DESC), array_agg(id ORDER BY pay NULLS FIRST, id DESC),
    string_agg(DISTINCT name, '-') FROM emp;
----
count | sum | count | array_agg | array_agg | string_agg
3 | 250 | 0 | {NULL,200,100,50} | {4,5,1,3,2} | ann-bob-cy-di-ed

SELECT string_agg(DISTINCT name, ',' ORDER BY name DESC) FROM emp;
----
string_agg
ed,di,cy,bob,ann

SELECT sum(100 / (id - 1)) FILTER (WHERE id <> 1),
    count(*) FILTER (WHERE dept IN (SELECT id FROM dept WHERE budget > 200)) FROM emp;
----
sum | count
208 | 2

SELECT array_agg(DISTINCT pay ORDER BY id) FROM emp;
---- error 42P10

SELECT count(*) FILTER (WHERE count(*) > 1) FROM emp;
---- error 42803

SELECT count(*) FILTER (WHERE id) FROM emp;
---- error 42804

SELECT dept, percentile_cont(dept / 4.0) WITHIN GROUP (ORDER BY pay DESC), mode() WITHIN
    GROUP (ORDER BY name), percentile_disc(ARRAY[0, 1]) WITHIN GROUP (ORDER BY hired) FROM emp GROUP BY dept;
----
dept | percentile_cont | mode | percentile_disc
1 | 175 | ann | {2020-01-31,2021-06-01}
2 | 200 | cy | {2021-06-02,2021-06-02}
NULL | NULL | ed | {2024-02-29,2024-02-29}

SELECT percentile_cont(rate) WITHIN GROUP (ORDER BY pay) FROM emp;
---- error 42803

SELECT percentile_cont(0.5, pay) FROM emp;
---- error 42809

SELECT sum() WITHIN GROUP (ORDER BY pay) FROM emp;
---- error 42809

-- Grouping sets
SELECT dept, pay, count(*), sum(pay), grouping(dept), grouping(pay, dept) FROM emp GROUP BY CUBE (dept, pay);
----
dept | pay | count | sum | grouping | grouping
1 | 100 | 1 | 100 | 0 | 0
1 | 200 | 1 | 200 | 0 | 0
1 | NULL | 2 | 300 | 0 | 2
2 | 200 | 1 | 200 | 0 | 0
2 | NULL | 1 | NULL | 0 | 0
2 | NULL | 2 | 200 | 0 | 2
NULL | 100 | 1 | 100 | 1 | 1
NULL | 200 | 2 | 400 | 1 | 1
NULL | 50 | 1 | 50 | 0 | 0
NULL | 50 | 1 | 50 | 1 | 1
NULL | NULL | 1 | 50 | 0 | 2
NULL | NULL | 1 | NULL | 1 | 1
NULL | NULL | 5 | 550 | 1 | 3

SELECT dept, boss, pay, count(*) FROM emp GROUP BY dept, ROLLUP ((boss, pay));
----
dept | boss | pay | count
1 | 1 | 200 | 1
1 | NULL | 100 | 1
1 | NULL | NULL | 2
2 | 1 | 200 | 1
2 | 3 | NULL | 1
2 | NULL | NULL | 2
NULL | 3 | 50 | 1
NULL | NULL | NULL | 1

SELECT dept, count(*) FROM emp GROUP BY ROLLUP (dept), ROLLUP (dept);
----
dept | count
1 | 2
1 | 2
1 | 2
2 | 2
2 | 2
2 | 2
NULL | 1
NULL | 1
NULL | 1
NULL | 5

SELECT dept, count(*) FROM emp GROUP BY DISTINCT ROLLUP (dept), ROLLUP (dept);
----
dept | count
1 | 2
2 | 2
NULL | 1
NULL | 5

SELECT count(*), count(1), array_agg(id) FROM emp WHERE false GROUP BY GROUPING SETS ((), (), (dept));
----
count | count | array_agg
0 | 0 | NULL
0 | 0 | NULL

SELECT dept % 2 AS odd, coalesce(name, 'all'), count(*) FROM emp GROUP BY GROUPING SETS (odd, ROLLUP (name))
    HAVING grouping(name) = 1 ORDER BY grouping(dept % 2), 1, 3;
----
odd | coalesce | count
0 | all | 2
1 | all | 2
NULL | all | 1
NULL | all | 5

SELECT id, id IS NULL, count(*) FROM dept GROUP BY ROLLUP (id);
----
id | ?column? | count
1 | f | 1
2 | f | 1
3 | f | 1
NULL | t | 3

SELECT id, name FROM dept GROUP BY ROLLUP (id);
---- error 42803

SELECT id, name, code FROM dept GROUP BY id, ROLLUP (code);
----
id | name | code
1 | ops | NULL
1 | ops | o  |
2 | lab | NULL
2 | lab | lb |
3 | empty | NULL
3 | empty | NULL

SELECT 'x' AS k, count(*) FROM dept GROUP BY ROLLUP (1);
----
k | count
NULL | 3
x | 3

SELECT * FROM (SELECT dept, sum(pay), rank() OVER (PARTITION BY grouping(dept) ORDER BY sum(pay)) FROM emp
    GROUP BY ROLLUP (dept)) s WHERE dept IS NULL;
----
dept | sum | rank
NULL | 50 | 1
NULL | 550 | 1

SELECT dept, percentile_cont(0.5) WITHIN GROUP (ORDER BY pay) FROM emp GROUP BY ROLLUP (dept);
----
dept | percentile_cont
1 | 150
2 | 200
NULL | 150
NULL | 50

SELECT grouping(dept) FROM emp GROUP BY dept;
----
grouping
0
0
0

SELECT grouping(pay) FROM emp GROUP BY dept;
---- error 42803

SELECT dept FROM emp WHERE grouping(dept) = 0 GROUP BY dept;
---- error 42803

-- DISTINCT
SELECT DISTINCT dept, dept, 'a' FROM emp ORDER BY 2;
----
dept | dept | ?column?
1 | 1 | a
2 | 2 | a
NULL | NULL | a

SELECT DISTINCT pay + 1 FROM emp ORDER BY pay + 1;
----
?column?
51
101
201
NULL

SELECT DISTINCT count(*) FROM emp GROUP BY dept;
----
count
1
2

SELECT DISTINCT ON (dept) dept, name FROM emp ORDER BY dept DESC, pay DESC NULLS LAST LIMIT 2;
----
dept | name
NULL | ed
2 | cy

SELECT DISTINCT ON (pay, dept) id FROM emp ORDER BY dept, pay, id;
----
id
1
2
3
4
5

SELECT DISTINCT ON (1, pay) dept, pay FROM emp ORDER BY dept DESC;
----
dept | pay
NULL | 50
2 | 200
2 | NULL
1 | 100
1 | 200

SELECT DISTINCT ON (dept) dept FROM emp;
----
dept
1
2
NULL

SELECT DISTINCT ON (dept) name FROM emp ORDER BY pay;
---- error 42P10

SELECT DISTINCT ON (count(*)) count(*), dept FROM emp GROUP BY dept ORDER BY count(*), dept;
----
count | dept
1 | NULL
2 | 1

-- Windows
SELECT id, sum(pay) OVER w, sum(pay) OVER (w ORDER BY id), count(*) OVER (v ROWS 1 PRECEDING),
    lag(name, 1, 'none') OVER v, lead(pay, 2, 0) OVER v, lag(id, 1, 0.5) OVER v FROM emp
    WINDOW w AS (PARTITION BY dept), v AS (w ORDER BY id);
----
id | sum | sum | count | lag | lead | lag
1 | 300 | 100 | 1 | none | 0 | 0.5
2 | 300 | 300 | 2 | ann | 0 | 1
3 | 200 | 200 | 1 | none | 0 | 0.5
4 | 200 | 200 | 2 | cy | 0 | 3
5 | 50 | 50 | 1 | none | 0 | 0.5

SELECT dept, sum(sum(pay)) OVER (ORDER BY dept), rank() OVER (ORDER BY count(*) DESC) FROM emp GROUP BY dept;
----
dept | sum | rank
1 | 300 | 1
2 | 500 | 1
NULL | 550 | 3

SELECT id, count(*) OVER (ORDER BY pay RANGE BETWEEN 50 PRECEDING AND 100 FOLLOWING),
    count(*) OVER (ORDER BY hired DESC RANGE '1 day' PRECEDING), count(*) OVER (ORDER BY rate RANGE 1 PRECEDING),
    count(*) OVER (ORDER BY pay GROUPS 1 PRECEDING EXCLUDE TIES), sum(10 / (id - 1)) FILTER (WHERE id > 1) OVER ()
    FROM emp;
----
id | count | count | count | count | sum
1 | 4 | 1 | 3 | 2 | 20
2 | 2 | 2 | 3 | 2 | 20
3 | 2 | 1 | 1 | 2 | 20
4 | 1 | 1 | 1 | 3 | 20
5 | 2 | 1 | 3 | 1 | 20

SELECT id FROM emp ORDER BY row_number() OVER (ORDER BY name DESC);
----
id
5
4
3
2
1

SELECT DISTINCT sum(pay) OVER (PARTITION BY dept) FROM emp;
----
sum
200
300
50

SELECT * FROM (SELECT id, dept, row_number() OVER (PARTITION BY dept ORDER BY id) AS n FROM emp) s WHERE id > 1
    AND dept = 1;
----
id | dept | n
2 | 1 | 2

SELECT count(*) OVER (PARTITION BY 1 ORDER BY 'a'), ntile(2) OVER () FROM dept;
----
count | ntile
3 | 1
3 | 1
3 | 2

SELECT sum(pay) OVER () FROM emp GROUP BY dept;
---- error 42803

SELECT rank() FROM emp;
---- error 42809

SELECT lower(name) OVER () FROM emp;
---- error 42809

SELECT id FROM emp WHERE rank() OVER () = 1;
---- error 42P20

SELECT rank() OVER () FROM emp GROUP BY 1;
---- error 42P20

SELECT sum(rank() OVER ()) FROM emp;
---- error 42803

SELECT sum(rank() OVER ()) OVER () FROM emp;
---- error 42P20

SELECT rank() OVER (ORDER BY rank() OVER ()) FROM emp;
---- error 42P20

SELECT rank() OVER w FROM emp;
---- error 42704

SELECT rank() OVER (w PARTITION BY id) FROM emp WINDOW w AS ();
---- error 42P20

SELECT rank() OVER (w) FROM emp WINDOW w AS (ROWS 1 PRECEDING);
---- error 42P20

SELECT 1 FROM emp WINDOW w AS (), w AS ();
---- error 42P20

SELECT count(DISTINCT id) OVER () FROM emp;
---- error 0A000

SELECT count(*) OVER (ORDER BY id, pay RANGE 1 PRECEDING) FROM emp;
---- error 42P20

SELECT count(*) OVER (ORDER BY name RANGE 1 PRECEDING) FROM emp;
---- error 0A000

SELECT count(*) OVER (ORDER BY id RANGE 1.5 PRECEDING) FROM emp;
---- error 0A000

SELECT count(*) OVER (GROUPS 1 PRECEDING) FROM emp;
---- error 42P20

SELECT count(*) OVER (ROWS id PRECEDING) FROM emp;
---- error 42P10

SELECT count(*) OVER (ROWS -1 PRECEDING) FROM emp;
---- error 22013

SELECT count(*) OVER (ROWS NULL PRECEDING) FROM emp;
---- error 22004
