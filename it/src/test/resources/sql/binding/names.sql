CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

-- Result columns are named as PostgreSQL names them.
SELECT 1, 'a', NULL, true, 1.5, -3000000000, 99999999999999999999, 1::text, CAST(id AS bigint), date '2020-01-01',
    ARRAY[id], (ARRAY[id])[1] FROM dept;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | text | id | date | array | array
1 | a | NULL | t | 1.5 | -3000000000 | 99999999999999999999 | 1 | 1 | 2020-01-01 | {1} | 1
1 | a | NULL | t | 1.5 | -3000000000 | 99999999999999999999 | 1 | 2 | 2020-01-01 | {2} | 2
1 | a | NULL | t | 1.5 | -3000000000 | 99999999999999999999 | 1 | 3 | 2020-01-01 | {3} | 3

SELECT CASE WHEN id = 1 THEN 1 END, CASE WHEN id = 1 THEN 0
    ELSE id END, nullif(id, 1), greatest(id, 2.5), (SELECT 1), (SELECT 1 AS x)::text, name COLLATE "C" FROM dept;
----
case | id | nullif | greatest | ?column? | x | name
1 | 0 | NULL | 2.5 | 1 | 1 | ops
NULL | 2 | 2 | 2.5 | 1 | 1 | lab
NULL | 3 | 3 | 3 | 1 | 1 | empty

SELECT FROM dept;
----
|
|
|
|

SELECT count(*) FROM (SELECT FROM dept) s;
----
count
3

TABLE dept;
----
id | name | budget | code
1 | ops | 100.50 | o  |
2 | lab | 2000.00 | lb |
3 | empty | NULL | NULL

-- Aliases
SELECT d.*, d.id FROM dept d (a, b);
---- error 42703

SELECT a, b, budget FROM dept d (a, b);
----
a | b | budget
1 | ops | 100.50
2 | lab | 2000.00
3 | empty | NULL

SELECT dept.id FROM dept d;
---- error 42P01

SELECT * FROM dept d (a, b, c, d, e);
---- error 42P10

SELECT * FROM dept, dept;
---- error 42712

SELECT * FROM dept d, emp d;
---- error 42712

-- @postgres 18
SELECT * FROM (SELECT 1 AS a), (SELECT 2 AS b);
----
a | b
1 | 2

SELECT a FROM (SELECT 1 AS a, 2 AS a) s;
---- error 42702

SELECT * FROM (SELECT 1 AS a, 2 AS a) s;
----
a | a
1 | 2

SELECT *;
---- error 42601

SELECT x.* FROM dept;
---- error 42P01

SELECT dept.nope FROM dept;
---- error 42703

SELECT public.dept.id, public.dept.* FROM dept;
----
id | id | name | budget | code
1 | 1 | ops | 100.50 | o  |
2 | 2 | lab | 2000.00 | lb |
3 | 3 | empty | NULL | NULL

SELECT nope.dept.id FROM dept;
---- error 42P01

SELECT * FROM nope.dept;
---- error 42P01

SELECT * FROM dept_pkey;
---- error 42809

CREATE SCHEMA other;

CREATE TABLE other.dept (id int);

INSERT INTO other.dept VALUES (2);
---- count 1

SELECT other.dept.id, public.dept.id FROM other.dept, public.dept;
----
id | id
2 | 1
2 | 2
2 | 3

SELECT dept.id FROM other.dept, public.dept;
---- error 42P09

SELECT pg_catalog.lower('A');
----
lower
a

SELECT nope.lower('A');
---- error 3F000

-- ORDER BY prefers result names, GROUP BY the table's.
SELECT -id AS id FROM dept ORDER BY id;
----
id
-3
-2
-1

SELECT -id AS id FROM dept ORDER BY id + 0;
----
id
-1
-2
-3

SELECT -id AS id FROM dept ORDER BY dept.id;
----
id
-1
-2
-3

SELECT id AS x FROM dept ORDER BY x + 1;
---- error 42703

SELECT id AS x, name AS x FROM dept ORDER BY x;
---- error 42702

SELECT id AS x, id AS x FROM dept ORDER BY x DESC, 2;
----
x | x
3 | 3
2 | 2
1 | 1

SELECT id FROM dept ORDER BY 2;
---- error 42P10

SELECT id FROM dept ORDER BY 0;
---- error 42P10

SELECT id FROM dept ORDER BY 'a';
---- error 42601

SELECT id FROM dept ORDER BY 1.5;
---- error 42601

SELECT id FROM dept ORDER BY NULL;
---- error 42601

SELECT id FROM dept ORDER BY 1 + 1, id DESC;
----
id
3
2
1

SELECT 'a' AS k, id FROM dept ORDER BY k, id;
----
k | id
a | 1
a | 2
a | 3

SELECT id AS x FROM dept WHERE x = 1;
---- error 42703

SELECT id AS x FROM dept GROUP BY x HAVING x > 1;
---- error 42703

SELECT name FROM dept ORDER BY name COLLATE "C" DESC;
----
name
ops
lab
empty

SELECT id COLLATE "C" FROM dept;
---- error 42804

SELECT name COLLATE "nope" FROM dept;
---- error 42704

SELECT '{}'::json ORDER BY 1;
---- error 42883

SELECT DISTINCT '{}'::json;
---- error 42883

-- LIMIT and OFFSET
SELECT id FROM emp ORDER BY id LIMIT 2 OFFSET 1;
----
id
2
3

SELECT id FROM emp ORDER BY id LIMIT NULL OFFSET NULL;
----
id
1
2
3
4
5

SELECT id FROM emp ORDER BY id LIMIT ALL OFFSET 4;
----
id
5

SELECT id FROM emp ORDER BY id LIMIT 1.6;
----
id
1
2

SELECT id FROM emp ORDER BY id LIMIT '2';
----
id
1
2

SELECT id FROM emp ORDER BY id LIMIT 1 + 1 OFFSET 10000000000;
----
id

SELECT id FROM emp ORDER BY id LIMIT 9223372036854775807 OFFSET 3;
----
id
4
5

SELECT id FROM emp ORDER BY id DESC LIMIT (SELECT count(*) FROM dept) OFFSET (SELECT 1);
----
id
4
3
2

SELECT pay FROM emp ORDER BY pay DESC NULLS LAST FETCH FIRST 1 ROW WITH TIES;
----
pay
200
200

SELECT id FROM emp LIMIT id;
---- error 42P10

SELECT id FROM emp LIMIT true;
---- error 42804

SELECT id FROM emp LIMIT count(*);
---- error 42803

SELECT id FROM emp OFFSET -1;
---- error 2201X

SELECT id FROM emp LIMIT 0;
----
id

SELECT d.id, (SELECT count(*) FROM (SELECT 1 FROM emp LIMIT d.id) s) FROM dept d;
----
id | count
1 | 1
2 | 2
3 | 3

SELECT array_agg(id) FROM (SELECT id FROM emp ORDER BY id DESC) s;
----
array_agg
{5,4,3,2,1}

SELECT id FROM (SELECT id FROM emp ORDER BY id DESC) s LIMIT 2;
----
id
4
5

SELECT id FROM (SELECT id FROM emp ORDER BY id DESC) s;
----
id
1
2
3
4
5

-- Views keep their meaning.
CREATE VIEW rich (who, cash) AS SELECT name, pay FROM emp WHERE pay > 100;

CREATE VIEW everything AS SELECT * FROM dept;

CREATE VIEW richer AS SELECT r.who, 'x' AS tag FROM rich r JOIN rich s USING (who);

SELECT * FROM richer;
----
who | tag
bob | x
cy | x

ALTER TABLE dept ADD COLUMN extra int;

ALTER TABLE emp RENAME COLUMN pay TO salary;

ALTER TABLE emp RENAME TO staff;

ALTER TABLE staff DROP COLUMN rate;

ALTER TABLE staff DROP COLUMN salary;
---- error 2BP01

SELECT * FROM everything;
----
id | name | budget | code
1 | ops | 100.50 | o  |
2 | lab | 2000.00 | lb |
3 | empty | NULL | NULL

SELECT cash, count(*) FROM rich GROUP BY cash;
----
cash | count
200 | 2

WITH emp AS (SELECT 1), rich AS (SELECT 2) SELECT * FROM richer;
----
who | tag
bob | x
cy | x

SELECT name FROM everything GROUP BY id;
---- error 42803

-- A view over a view keeps its columns when the inner one gains more.
CREATE VIEW outermost AS SELECT * FROM everything;

CREATE OR REPLACE VIEW everything AS SELECT * FROM dept;

SELECT * FROM outermost;
----
id | name | budget | code
1 | ops | 100.50 | o  |
2 | lab | 2000.00 | lb |
3 | empty | NULL | NULL

-- @skein
SELECT attname FROM pg_stats;
---- error 0A000

-- @skein
SELECT json_object('a': 1);
---- error 0A000

-- @skein
SELECT json_value('{"a": 1}', '$.a' RETURNING int);
---- error 0A000

-- An operator's keyword is a label where no operand follows it.
SELECT 1 and, 2 is, 1 + 2 like, 4 between, 5 in FROM (SELECT 6 or) labelled;
----
and | is | like | between | in
1 | 2 | 3 | 4 | 5
