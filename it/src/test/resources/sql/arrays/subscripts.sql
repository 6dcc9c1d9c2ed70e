-- Reading and assigning elements and slices.

CREATE TABLE t (id int PRIMARY KEY, a int[]);

INSERT INTO t VALUES (1, '{{1,2,3},{4,5,6},{7,8,9}}'), (2, '[0:1][-1:1]={{1,2,3},{4,5,6}}'), (3, '[0:2]={1,2,3}'), (4, '{}'), (5, NULL);
---- count 5

-- An element needs as many subscripts as there are dimensions.
SELECT a[1] AS one, a[1][1] AS two, a[1][1][1] AS three, a[0][-1] AS corner, a[1][4] AS beyond, a[1][NULL] AS unknown FROM t ORDER BY id;
----
one | two | three | corner | beyond | unknown
NULL | 1 | NULL | NULL | NULL | NULL
NULL | 6 | NULL | 1 | NULL | NULL
2 | NULL | NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL | NULL | NULL
NULL | NULL | NULL | NULL | NULL | NULL

-- A slice starts at 1. Beside a slice, the subscript n means 1:n.
SELECT a[1:2] AS rows, a[:][1:1] AS columns, a[:1][2:] AS corner, a[1:2][2] AS mixed, a[5:9] AS outside, a[1:NULL] AS unknown FROM t ORDER BY id;
----
rows | columns | corner | mixed | outside | unknown
{{1,2,3},{4,5,6}} | {{1},{4},{7}} | {{2,3}} | {{1,2},{4,5}} | {} | NULL
{{4,5,6}} | {{3},{6}} | {} | {{6}} | {} | NULL
{2,3} | {} | {} | {} | {} | NULL
{} | {} | {} | {} | {} | NULL
NULL | NULL | NULL | NULL | NULL | NULL

SELECT (a[2:3][2:3])[1][1] AS element, (a[2:3])[2:2] AS slice, a[1.6]['2'] AS converted FROM t WHERE id = 1;
----
element | slice | converted
5 | {{7,8,9}} | 5

SELECT a[-2147483648:2147483647] AS whole, a[2147483647:-2147483648] AS none, a[-2147483648] AS least FROM t WHERE id = 3;
----
whole | none | least
{1,2,3} | {} | NULL

SELECT (a[1])[1] FROM t;
---- error 42804

SELECT a[1][1][1][1][1][1][1] FROM t;
---- error 54000

SELECT a[1][true] FROM t;
---- error 42804

-- Parentheses tell a subscript of an element from a second dimension.
SELECT (a[1])[1] AS inside, a[1][1] AS second FROM (SELECT ARRAY['[5,6]'::jsonb] AS a) s;
----
inside | second
6 | NULL

UPDATE t SET a[2][3] = 0, a[1][1] = NULL WHERE id = 1 RETURNING a;
----
a
{{NULL,2,3},{4,5,0},{7,8,9}}

UPDATE t SET a[2:3][1:2] = '{10,20,30,40,50}' WHERE id = 1 RETURNING a;
----
a
{{NULL,2,3},{10,20,0},{30,40,9}}

UPDATE t SET a[1:1] = '{{-1,-2,-3}}', a[:][:-1] = '{7,8}' WHERE id = 2 RETURNING a;
----
a
[0:1][-1:1]={{7,2,3},{8,-2,-3}}

-- Only an array of one dimension grows.
UPDATE t SET a[4][1] = 0 WHERE id = 1;
---- error 2202E

UPDATE t SET a[3:4][1:1] = '{1,2}' WHERE id = 1;
---- error 2202E

UPDATE t SET a[1] = 0 WHERE id = 1;
---- error 2202E

UPDATE t SET a[1:1][1:1] = '{0}' WHERE id = 3;
---- error 2202E

UPDATE t SET a[1:2][1:2] = '{1,2,3}' WHERE id = 1;
---- error 2202E

UPDATE t SET a[2:1] = '{1}' WHERE id = 1;
---- error 2202E

UPDATE t SET a[1][NULL] = 1 WHERE id = 1;
---- error 22004

UPDATE t SET a[-2] = -2, a[5] = 5 WHERE id = 3 RETURNING a;
----
a
[-2:5]={-2,NULL,1,2,3,NULL,NULL,5}

UPDATE t SET a[-5:-4] = '{-5,-4}', a[5:6] = '{50,60}' WHERE id = 3 RETURNING a;
----
a
[-5:6]={-5,-4,NULL,-2,NULL,1,2,3,NULL,NULL,50,60}

UPDATE t SET a[2147483646] = 1 WHERE id = 3;
---- error 54000

UPDATE t SET a[-2147483648:2147483646] = '{1}' WHERE id = 3;
---- error 54000

-- An empty or NULL array takes the shape of what is assigned.
UPDATE t SET a[:2] = '{1,2}' WHERE id = 4;
---- error 2202E

UPDATE t SET a[2147483647] = 1 WHERE id = 4;
---- error 54000

UPDATE t SET a[3][-1] = 1 WHERE id = 4 RETURNING a;
----
a
[3:3][-1:-1]={{1}}

UPDATE t SET a[0:1][2] = '{1,2,3,4}' WHERE id = 5 RETURNING a;
----
a
[0:1][1:2]={{1,2},{3,4}}

INSERT INTO t (id, a[0], a[2]) VALUES (6, 1, 2) RETURNING a;
----
a
[0:2]={1,NULL,2}

INSERT INTO t (id, a[1:2][1:1]) VALUES (7, '{1,2}'), (8, NULL) RETURNING a;
----
a
{{1},{2}}
{}

INSERT INTO t VALUES (1, '{{0}}') ON CONFLICT (id) DO UPDATE SET a[3][3] = excluded.a[1][1] RETURNING a;
----
a
{{NULL,2,3},{10,20,0},{30,40,0}}

SELECT id, a FROM t ORDER BY id;
----
id | a
1 | {{NULL,2,3},{10,20,0},{30,40,0}}
2 | [0:1][-1:1]={{7,2,3},{8,-2,-3}}
3 | [-5:6]={-5,-4,NULL,-2,NULL,1,2,3,NULL,NULL,50,60}
4 | [3:3][-1:-1]={{1}}
5 | [0:1][1:2]={{1,2},{3,4}}
6 | [0:2]={1,NULL,2}
7 | {{1},{2}}
8 | {}

SET max_parallel_workers_per_gather = 0;

-- @skein
EXPLAIN (VERBOSE, COSTS OFF) SELECT a[1][2], a[1:2][3:4] FROM t;
----
QUERY PLAN
  Output: a[1][2], a[1:2][3:4]
Seq Scan on t
