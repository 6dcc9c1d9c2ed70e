-- Building arrays of several dimensions, and joining arrays.

CREATE TABLE t (id int, a int[]);

INSERT INTO t VALUES (1, '{1,2}'), (2, '{3,NULL}'), (3, '[0:1]={5,6}'), (4, '{7}'), (5, '{}'), (6, NULL), (7, '{{1,2},{3,4}}');
---- count 7

SELECT ARRAY[[1,2],[3,4]] AS a, ARRAY[ARRAY[1], ARRAY[2.5]] AS b, ARRAY[[['x']],[['y']]] AS c, ARRAY[ARRAY[1], '{2}'] AS d;
----
a | b | c | d
{{1,2},{3,4}} | {{1},{2.5}} | {{{x}},{{y}}} | {{1},{2}}

SELECT ARRAY[['1','2'],['3',NULL]]::int[] AS a, ARRAY[[]]::int[] AS b, ARRAY[ARRAY[1.5], '{2}']::int[] AS c;
----
a | b | c
{{1,2},{3,NULL}} | {} | {{2},{2}}

SELECT id, ARRAY[a, a] AS twice FROM t ORDER BY id;
----
id | twice
1 | {{1,2},{1,2}}
2 | {{3,NULL},{3,NULL}}
3 | [1:2][0:1]={{5,6},{5,6}}
4 | {{7},{7}}
5 | {}
6 | {}
7 | {{{1,2},{3,4}},{{1,2},{3,4}}}

SELECT id, ARRAY[[id, 0], [0, id]] AS diagonal FROM t WHERE id < 3 ORDER BY id;
----
id | diagonal
1 | {{1,0},{0,1}}
2 | {{2,0},{0,2}}

SELECT ARRAY[[1,2],[3]];
---- error 2202E

SELECT ARRAY[a, '{1,2}'] FROM t WHERE id = 3;
---- error 2202E

SELECT ARRAY[a, '{1,2}'] FROM t WHERE id = 6;
---- error 2202E

SELECT ARRAY[ARRAY[1], 2];
---- error 42804

SELECT ARRAY[ARRAY[1], 2]::int[];
---- error 42846

SELECT ARRAY[[1], ARRAY[2]];
---- error 42601

SELECT ARRAY[[[[[[[1]]]]]]];
---- error 54000

SELECT array_agg(a ORDER BY id DESC) AS a FROM t WHERE id < 3;
----
a
{{3,NULL},{1,2}}

SELECT array_agg(a) AS a FROM t WHERE id = 3;
----
a
[1:1][0:1]={{5,6}}

SELECT id, array_agg(a) OVER (ORDER BY id) AS so_far FROM t WHERE id < 3 ORDER BY id;
----
id | so_far
1 | {{1,2}}
2 | {{1,2},{3,NULL}}

SELECT g % 3 AS k, array_dims(array_agg(ARRAY[[g::text],['x']])) AS dims FROM generate_series(1, 3000) g GROUP BY 1 ORDER BY 1;
----
k | dims
0 | [1:1000][1:2][1:1]
1 | [1:1000][1:2][1:1]
2 | [1:1000][1:2][1:1]

SELECT array_agg(a) FROM t WHERE id IN (1, 3);
---- error 2202E

SELECT array_agg(a) FROM t WHERE id = 5;
---- error 2202E

SELECT array_agg(a) FROM t WHERE id = 6;
---- error 22004

SELECT ARRAY(SELECT a FROM t WHERE id < 3 ORDER BY id) AS a, ARRAY(SELECT a FROM t WHERE id < 0) AS none;
----
a | none
{{1,2},{3,NULL}} | {}

SELECT ARRAY(SELECT a FROM t WHERE id IN (1, 4));
---- error 2202E

-- The left array gives the lower bound, unless it becomes an item of the right one.
SELECT l.id AS l, r.id AS r, l.a || r.a AS joined FROM t l, t r WHERE l.id IN (1, 3, 5, 6) AND r.id IN (3, 5, 6) ORDER BY 1, 2;
----
l | r | joined
1 | 3 | {1,2,5,6}
1 | 5 | {1,2}
1 | 6 | {1,2}
3 | 3 | [0:3]={5,6,5,6}
3 | 5 | [0:1]={5,6}
3 | 6 | [0:1]={5,6}
5 | 3 | [0:1]={5,6}
5 | 5 | {}
5 | 6 | {}
6 | 3 | [0:1]={5,6}
6 | 5 | {}
6 | 6 | NULL

SELECT a || a AS a, a || '{5,6}' AS b, array_cat('{5,6}', a) AS c, '{0,0}' || '[3:3][1:2]={{1,2}}'::int[] AS d FROM t WHERE id = 7;
----
a | b | c | d
{{1,2},{3,4},{1,2},{3,4}} | {{1,2},{3,4},{5,6}} | {{5,6},{1,2},{3,4}} | [3:4][1:2]={{0,0},{1,2}}

SELECT a || '{5}' FROM t WHERE id = 7;
---- error 2202E

SELECT a || '[0:1]={5,6}' FROM t WHERE id = 7;
---- error 2202E

SELECT a || '{{{1}}}' FROM t WHERE id = 1;
---- error 2202E

SELECT array_append(a, 9) AS appended, array_prepend(9, a) AS prepended FROM t WHERE id IN (3, 5, 6) ORDER BY id;
----
appended | prepended
[0:2]={5,6,9} | [0:2]={9,5,6}
{9} | {9}
{9} | {9}

SELECT a || 9 FROM t WHERE id = 7;
---- error 22000

SELECT 9 || a FROM t WHERE id = 7;
---- error 22000

SELECT '[2147483646:2147483646]={1}'::int[] || 2;
---- error 54000

SELECT array_fill(7, '{2,3}') AS a, array_fill(NULL::text, '{1,2}', '{0,-1}') AS b, array_fill(1, '{2,0}') AS c, array_fill(1, '{}', '{}') AS d;
----
a | b | c | d
{{7,7,7},{7,7,7}} | [0:0][-1:0]={{NULL,NULL}} | {} | {}

SELECT array_fill(1, '{2}', NULL);
---- error 22004

SELECT array_fill(1, '{2,NULL}');
---- error 22004

SELECT array_fill(1, '{2,2}', '{1}');
---- error 2202E

SELECT array_fill(1, '{{2},{2}}');
---- error 2202E

SELECT array_fill(1, '{1,1,1,1,1,1,1}');
---- error 54000

SELECT array_fill(1, '{100000,100000}');
---- error 54000

SELECT array_fill(repeat('x', 1000), '{10000,10000}');
---- error 54000

SELECT array_fill(1, '{2}', '{2147483647}');
---- error 54000

SELECT array_fill(ARRAY[1], '{2}');
---- error 42704
