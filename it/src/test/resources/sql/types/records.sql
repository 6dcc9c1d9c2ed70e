CREATE TABLE dept (id int PRIMARY KEY, name text, budget numeric(6,2));

INSERT INTO dept VALUES (1, 'sales', 10), (2, 'r & d', NULL), (3, NULL, NULL);
---- count 3

CREATE TABLE pair (a int, b text);

INSERT INTO pair VALUES (1, 'x'), (1, 'x'), (1, NULL), (NULL, NULL), (NULL, 'y'), (2, '');
---- count 6

-- Constructors and the text form
SELECT ROW(1, 'a', NULL, true, 1.50, DATE '2024-02-29'), (1, 2), ROW(), ROW(NULL), pg_typeof(ROW(1));
----
row | row | row | row | pg_typeof
(1,a,,t,1.50,2024-02-29) | (1,2) | () | () | record

SELECT ROW('', ' ', 'a,b', '(', 'say "hi"', 'back\slash', 'é', '{}');
----
row
(""," ","a,b","(","say ""hi""","back\\slash",é,{})

SELECT ROW(ROW(1, 'a b'), ARRAY[1, 2], '\x00'::bytea, 12345678901234567890.5, 1.5::float8);
----
row
("(1,""a b"")","{1,2}","\\x00",12345678901234567890.5,1.5)

SELECT ARRAY[ROW(1, 'a'), ROW(2, NULL), NULL];
----
array
{"(1,a)","(2,)",NULL}

SELECT ROW(d.*, 0) FROM dept d ORDER BY id;
----
row
(1,sales,10.00,0)
(2,"r & d",,0)
(3,,,0)

SELECT ROW(1, 2)::text || '!', ROW(1, 2)::record, NULL::record, concat(ROW(1, 'a'));
----
?column? | row | record | concat
(1,2)! | (1,2) | NULL | (1,a)

SELECT '(1,2)'::record;
---- error 0A000

SELECT ROW(1)::int;
---- error 42846

SELECT text(ROW(1));
---- error 42883

CREATE TABLE anonymous AS SELECT ROW(1, 2);
---- error 42P16

CREATE TABLE anonymous (r record);
---- error 42P16

CREATE TABLE anonymous (r record[]);
---- error 42P16

CREATE VIEW anonymous AS SELECT ROW(1, 2);
---- error 42P16

-- @bind 5, 'five'
SELECT ROW(?::int, ?::text);
----
row
(5,five)

-- Whole rows
SELECT d, d.*::text, pg_typeof(d) FROM dept d ORDER BY id;
----
d | d | pg_typeof
(1,sales,10.00) | (1,sales,10.00) | dept
(2,"r & d",) | (2,"r & d",) | dept
(3,,) | (3,,) | dept

SELECT s, pg_typeof(s) FROM (SELECT 1 AS a, 'x' AS b) s;
----
s | pg_typeof
(1,x) | record

SELECT array_agg(d ORDER BY id DESC) FROM dept d;
----
array_agg
{"(3,,)","(2,\"r & d\",)","(1,sales,10.00)"}

SELECT count(p), count(DISTINCT p), count(DISTINCT (a, b)) FROM pair p;
----
count | count | count
6 | 5 | 5

SELECT count(DISTINCT ROW(x)) FROM (VALUES (INTERVAL '1 day'), (INTERVAL '24 hours')) v (x);
----
count
1

SELECT p, count(*) FROM pair p GROUP BY p ORDER BY p;
----
p | count
(1,x) | 2
(1,) | 1
(2,"") | 1
(,y) | 1
(,) | 1

SELECT p, count(*) FROM pair p GROUP BY ROLLUP (p) ORDER BY p NULLS FIRST;
----
p | count
NULL | 6
(1,x) | 2
(1,) | 1
(2,"") | 1
(,y) | 1
(,) | 1

SELECT ROW(a, b), count(*) FROM pair GROUP BY ROLLUP (ROW(a, b)) ORDER BY ROW(a, b) DESC;
----
row | count
NULL | 6
(,) | 1
(,y) | 1
(2,"") | 1
(1,) | 1
(1,x) | 2

SELECT count(*) FROM pair GROUP BY ROW(a, b) ORDER BY ROW(a, b);
----
count
2
1
1
1
1

SELECT DISTINCT (a, b) FROM pair ORDER BY (a, b);
----
row
(1,x)
(1,)
(2,"")
(,y)
(,)

SELECT d FROM dept d GROUP BY id ORDER BY id;
----
d
(1,sales,10.00)
(2,"r & d",)
(3,,)

SELECT p FROM pair p GROUP BY a;
---- error 42803

SELECT p, lag(p) OVER (ORDER BY p) FROM pair p ORDER BY 1, 2;
----
p | lag
(1,x) | (1,x)
(1,x) | NULL
(1,) | (1,x)
(2,"") | (1,)
(,y) | (2,"")
(,) | (,y)

-- @postgres 18
SELECT min(p), max(p) FROM pair p;
----
min | max
(1,x) | (,)

SELECT (SELECT d FROM dept d WHERE id = a) FROM pair;
----
d
(1,sales,10.00)
(1,sales,10.00)
(1,sales,10.00)
(2,"r & d",)
NULL
NULL

SELECT p FROM pair p UNION SELECT p FROM pair p;
----
p
(,)
(,y)
(1,)
(1,x)
(2,"")

UPDATE dept d SET budget = 1 WHERE id = 3 RETURNING d, pg_typeof(d);
----
d | pg_typeof
(3,,1.00) | dept

-- @postgres 18
INSERT INTO dept VALUES (4, 'gone', 0) RETURNING old, new, pg_typeof(old);
----
old | new | pg_typeof
NULL | (4,gone,0.00) | dept

-- @postgres 18
DELETE FROM dept WHERE id = 4 RETURNING old, new, new IS NULL;
----
old | new | ?column?
(4,gone,0.00) | NULL | t

DELETE FROM dept WHERE id = 4;
---- count 0

-- A row that an outer join leaves out is NULL, and not a row of NULLs.
SELECT id, p FROM dept LEFT JOIN pair p ON id = a OR (id = 3 AND a IS NULL AND b IS NULL) AND budget = 1;
----
id | p
1 | (1,)
1 | (1,x)
1 | (1,x)
2 | (2,"")
3 | (,)

SELECT id, p, p IS NULL, p IS NOT DISTINCT FROM NULL FROM dept LEFT JOIN pair p ON id = 1 AND a IS NULL AND b IS NULL;
----
id | p | ?column? | ?column?
1 | (,) | t | f
2 | NULL | t | t
3 | NULL | t | t

SELECT x, y FROM (VALUES (1), (2)) x (n) FULL JOIN (VALUES (2), (3)) y (n) ON x.n = y.n;
----
x | y
(1) | NULL
(2) | (2)
NULL | (3)

SELECT j FROM ((VALUES (1), (2)) x (n) FULL JOIN (VALUES (2), (3)) y (m) ON n = m) j;
----
j
(,3)
(1,)
(2,2)

-- @postgres 18
SELECT id, j FROM dept LEFT JOIN ((VALUES (1), (2)) x (n) LEFT JOIN (VALUES (2)) y (m) ON n = m) j ON id = n;
----
id | j
1 | (1,)
2 | (2,2)
3 | NULL

SELECT id, x, y FROM dept LEFT JOIN ((VALUES (1), (2)) x (n) LEFT JOIN (VALUES (2)) y (m) ON n = m) ON id = n;
----
id | x | y
1 | (1) | NULL
2 | (2) | (2)
3 | NULL | NULL

SELECT id, (SELECT p) FROM dept LEFT JOIN pair p ON false;
----
id | p
1 | NULL
2 | NULL
3 | NULL

SELECT id, s FROM dept LEFT JOIN (SELECT) s ON id = 1;
----
id | s
1 | ()
2 | NULL
3 | NULL

-- Views
CREATE VIEW boxed AS SELECT d AS box FROM dept d;

CREATE VIEW names AS SELECT id, name FROM dept;

SELECT box, (box).name FROM boxed;
----
box | name
(1,sales,10.00) | sales
(2,"r & d",) | r & d
(3,,1.00) | NULL

SELECT n, pg_typeof(n) FROM names n;
----
n | pg_typeof
(1,sales) | names
(2,"r & d") | names
(3,) | names

-- Fields
SELECT (d).name, (d.*).id, name(d) FROM dept d;
----
name | id | name
NULL | 3 | NULL
r & d | 2 | r & d
sales | 1 | sales

SELECT (ROW(1, 'a'::text)).f2, (ROW(1, 'a'::text)).*, f1(ROW(7));
----
f2 | f1 | f2 | f1
a | 1 | a | 7

SELECT (r).f1, (r).f2, (r).f3[2] FROM (SELECT ROW(1, ROW('a', NULL::int), ARRAY[5, 6]) AS r) s;
----
f1 | f2 | f3
1 | (a,) | 6

SELECT (array_agg(d ORDER BY id))[2].name FROM dept d;
----
name
r & d

SELECT (SELECT d FROM dept d WHERE id = 1).*;
----
id | name | budget
1 | sales | 10.00

SELECT (SELECT d FROM dept d WHERE id = 9).name;
----
name
NULL

SELECT ROW((box).*, 0) FROM boxed;
----
row
(1,sales,10.00,0)
(2,"r & d",,0)
(3,,1.00,0)

INSERT INTO pair VALUES ((ROW(9, 'nine')).*) RETURNING (pair).*;
----
a | b
9 | nine

DELETE FROM pair WHERE a = 9;
---- count 1

SELECT d.row_to_json, (name).length FROM dept d;
----
row_to_json | length
{"id":1,"name":"sales","budget":10.00} | 5
{"id":2,"name":"r & d","budget":null} | 5
{"id":3,"name":null,"budget":1.00} | NULL

SELECT (d).missing FROM dept d;
---- error 42703

SELECT (ROW(1)).f2;
---- error 42703

SELECT d.missing FROM dept d;
---- error 42703

SELECT d.text FROM dept d;
---- error 42703

SELECT missing(d) FROM dept d;
---- error 42883

SELECT (id).missing FROM dept;
---- error 42809

SELECT (id).* FROM dept;
---- error 42809

SELECT 1 WHERE (ROW(true)).*;
---- error 0A000

SELECT (s).a FROM (SELECT 1 AS a, 2 AS a) s;
---- error 42702

-- Two constructors are compared field by field, and NULL is unknown. Among row values it is the greatest value.
SELECT (1, NULL::int) = (1, NULL::int), (1, NULL::int) < (1, 2), ROW(1, 2) = ROW(1, 2::bigint);
----
?column? | ?column? | ?column?
NULL | NULL | t

SELECT x = y, x < y, x > z, x <> z FROM (SELECT (1, NULL::int) AS x, (1, NULL::int) AS y, (1, 2) AS z) s;
----
?column? | ?column? | ?column? | ?column?
t | f | t | t

SELECT p = ROW(1, NULL::text), ROW(1, NULL::text) < p, p FROM pair p;
----
?column? | ?column? | p
f | f | (1,x)
f | f | (1,x)
f | t | (,)
f | t | (,y)
f | t | (2,"")
t | f | (1,)

SELECT x, y FROM pair x JOIN pair y ON x < y AND x.a = y.a;
----
x | y
(1,x) | (1,)
(1,x) | (1,)

SELECT count(*) FROM (SELECT p FROM pair p) x JOIN (SELECT p FROM pair p) y USING (p);
----
count
8

SELECT p FROM pair p WHERE p IN (SELECT q FROM pair q WHERE b IS NULL);
----
p
(,)
(1,)

SELECT p FROM pair p WHERE p IN (ROW(1, 'x'::text), ROW(NULL::int, NULL::text));
----
p
(,)
(1,x)
(1,x)

SELECT p FROM pair p WHERE ROW(a, b) IN (p, ROW(0, ''));
----
p
(,)
(,y)
(1,)
(1,x)
(1,x)
(2,"")

SELECT p FROM pair p WHERE p BETWEEN ROW(1, 'y'::text) AND ROW(2, 'z'::text);
----
p
(1,)
(2,"")

SELECT p FROM pair p WHERE ROW(a, b) IS DISTINCT FROM p;
----
p

SELECT p FROM pair p WHERE p = (SELECT q FROM pair q WHERE a = 2);
----
p
(2,"")

SELECT ROW(1, 1.0) = ANY (ARRAY[ROW(2, 2.0), ROW(1, 1.00)]), ROW(1, 2) = NULL, ROW(NULL) IS DISTINCT FROM NULL;
----
?column? | ?column? | ?column?
t | NULL | t

SELECT CASE ROW(1, 2) WHEN ROW(1, 2) THEN 'same' END, nullif(ROW(1, 2), ROW(1, 2)), greatest(ROW(1, 2), ROW(1, 3));
----
case | nullif | greatest
same | NULL | (1,3)

SELECT d = v FROM dept d, (SELECT id, name FROM dept) v;
---- error 42804

SELECT x = y FROM (SELECT ROW(1) AS x, ROW(1::bigint) AS y) s;
---- error 42804

SELECT x = y FROM (SELECT ROW(1) AS x, ROW(1, 2) AS y) s;
---- error 42804

SELECT ROW(1) = 1;
---- error 42883

SELECT r FROM (VALUES (ROW('1'::json)), (ROW('2'::json))) v (r) ORDER BY r;
---- error 42883

SELECT r = '(1)' FROM (SELECT ROW(1) AS r) s;
---- error 0A000

-- A row IS NULL if all its fields are, and IS NOT NULL if none is. The test does not look into a field that is a row.
SELECT r, r IS NULL, r IS NOT NULL FROM (VALUES (ROW(1, 2)), (ROW(1, NULL)), (ROW(NULL, NULL)), (NULL)) v (r);
----
r | ?column? | ?column?
(,) | t | f
(1,) | f | f
(1,2) | f | t
NULL | t | f

SELECT r IS NULL, r IS NOT NULL, ROW(ROW(NULL)) IS NULL FROM (SELECT ROW(ROW(NULL::int)) AS r) s;
----
?column? | ?column? | ?column?
f | t | f

SELECT ROW() IS NULL, ROW() IS NOT NULL, coalesce(ROW(NULL::int), ROW(1));
----
?column? | ?column? | coalesce
t | t | ()

-- Rows that meet in one column
SELECT CASE WHEN a = 1 THEN ROW(a, NULL) ELSE ROW(NULL, b) END FROM pair;
----
row
(,"")
(,)
(,y)
(1,)
(1,)
(1,)

SELECT ROW(1, 'a'::varchar(3)) UNION ALL SELECT ROW(5000000000, 'long'::text);
----
row
(1,a)
(5000000000,long)

SELECT ARRAY[]::record[] || ROW(1, 2);
----
?column?
{"(1,2)"}

WITH RECURSIVE walk (n, path, cycle) AS (SELECT 0, ARRAY[ROW(0, 'n'::text)], false UNION ALL SELECT (n + 1) % 2, path || ROW((n + 1) % 2, 'n'::text), ROW((n + 1) % 2, 'n'::text) = ANY (path) FROM walk WHERE NOT cycle) SELECT * FROM walk;
----
n | path | cycle
0 | {"(0,n)","(1,n)","(0,n)"} | t
0 | {"(0,n)"} | f
1 | {"(0,n)","(1,n)"} | f

-- @skein
SELECT ROW(1) UNION ALL SELECT ROW('a', 'b');
---- error 0A000

-- JSON
SELECT row_to_json(ROW(1, ROW('a', NULL), ARRAY[ROW(2)], '{"k": 1}'::json)), to_jsonb(ROW(TIMESTAMP '2024-01-02 03:04'));
----
row_to_json | to_jsonb
{"f1":1,"f2":{"f1":"a","f2":null},"f3":[{"f1":2}],"f4":{"k": 1}} | {"f1": "2024-01-02T03:04:00"}

SELECT row_to_json(d, true), row_to_json(d, false) FROM dept d WHERE id = 1;
----
row_to_json | row_to_json
{"id":1,\n "name":"sales",\n "budget":10.00} | {"id":1,"name":"sales","budget":10.00}

SELECT row_to_json(d) FROM dept d (x, y) WHERE x = 1;
----
row_to_json
{"id":1,"name":"sales","budget":10.00}

SELECT row_to_json(s) FROM (SELECT 1 AS "a""b", 2 AS c, 3 AS c) s;
----
row_to_json
{"a\"b":1,"c":2,"c":3}

SELECT json_agg(p ORDER BY id), jsonb_agg(p ORDER BY id) FROM dept LEFT JOIN pair p ON a = id AND b = '';
----
json_agg | jsonb_agg
[null, \n {"a":2,"b":""}, null] | [null, {"a": 2, "b": ""}, null]

SELECT json_agg(d ORDER BY id), json_object_agg(id, d ORDER BY id), array_to_json(array_agg(d ORDER BY id)) FROM dept d;
----
json_agg | json_object_agg | array_to_json
[{"id":1,"name":"sales","budget":10.00}, \n {"id":2,"name":"r & d","budget":null}, \n {"id":3,"name":null,"budget":1.00}] | { "1" : {"id":1,"name":"sales","budget":10.00}, "2" : {"id":2,"name":"r & d","budget":null}, "3" : {"id":3,"name":null,"budget":1.00} } | [{"id":1,"name":"sales","budget":10.00},{"id":2,"name":"r & d","budget":null},{"id":3,"name":null,"budget":1.00}]

SELECT json_build_object(ROW(1), 2);
---- error 22023

SELECT json_object_agg(d, 1) FROM dept d;
---- error 22023

SELECT row_to_json(1);
---- error 42883

-- Rows are keys in sorts, groups and joins that spill.
CREATE TABLE many AS SELECT n % 500 AS k, CASE WHEN n % 7 > 0 THEN 'v' || n % 3 END AS v FROM generate_series(1, 6000) n;

SELECT count(DISTINCT m), md5(string_agg(m::text, '' ORDER BY m DESC)) FROM many m;
----
count | md5
2000 | 46799d9df946d338687ad171744e1fef

SELECT count(*) FROM (SELECT m FROM many m GROUP BY m) x JOIN (SELECT m FROM many m) y ON x.m = y.m;
----
count
6000

-- An aggregate of an outer query's row belongs to that query.
SELECT (SELECT count(d)) FROM dept d;
----
count
3

SELECT d.count FROM dept d;
----
count
3

SELECT to_json(ARRAY[ROW('a'::text, 1), ROW('b'::text, 2.5)]);
----
to_json
[{"f1":"a","f2":1},{"f1":"b","f2":2.5}]

SELECT ARRAY[ROW(1)] = ARRAY[ROW(1.0)];
---- error 42804

-- @skein
WITH r0 AS (SELECT 1 AS x), r1 AS (SELECT ROW(x, x, x, x) AS x FROM r0), r2 AS (SELECT ROW(x, x, x, x) AS x FROM r1), r3 AS (SELECT ROW(x, x, x, x) AS x FROM r2), r4 AS (SELECT ROW(x, x, x, x) AS x FROM r3), r5 AS (SELECT ROW(x, x, x, x) AS x FROM r4), r6 AS (SELECT ROW(x, x, x, x) AS x FROM r5), r7 AS (SELECT ROW(x, x, x, x) AS x FROM r6), r8 AS (SELECT ROW(x, x, x, x) AS x FROM r7), r9 AS (SELECT ROW(x, x, x, x) AS x FROM r8) SELECT x FROM r9;
---- error 54000
