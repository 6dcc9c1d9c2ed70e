-- The text of arrays with several dimensions or other bounds.

SELECT '{{1,2,3},{4,5,6}}'::int[] AS a, ' { { "a b" , NULL } , { "null" , \} } } '::text[] AS b;
----
a | b
{{1,2,3},{4,5,6}} | {{"a b",NULL},{"null","}"}}

SELECT '[0:1][2:3]={{1,2},{3,4}}'::int[] AS a, '[-2:-1]={x,y}'::text[] AS b, ' [2] [+0:0] = {{1},{2}}'::int[] AS c;
----
a | b | c
[0:1][2:3]={{1,2},{3,4}} | [-2:-1]={x,y} | [1:2][0:0]={{1},{2}}

-- Bounds that start at 1 are not printed.
SELECT '[1:2][1:1]={{1},{2}}'::int[] AS a;
----
a
{{1},{2}}

-- An array without elements has no dimensions.
-- @postgres 18
SELECT '{{},{}}'::int[] AS a, array_ndims('{{{}}}'::int[]) AS b, '{{}}'::int[] = '{}' AS c;
----
a | b | c
{} | NULL | t

SELECT '{{{{{{1}}}}}}'::int[] AS a, '[-2147483648:-2147483648]={1}'::int[] AS b, '[2147483646:2147483646]={1}'::int[] AS c;
----
a | b | c
{{{{{{1}}}}}} | [-2147483648:-2147483648]={1} | [2147483646:2147483646]={1}

SELECT '{{1.234},{5}}'::numeric(4,1)[] AS a, '[0:0][0:1]={{abc,d}}'::char(2)[] AS b;
----
a | b
{{1.2},{5.0}} | [0:0][0:1]={{ab,"d "}}

SELECT '{{1,2},{3}}'::int[];
---- error 22P02

SELECT '{{1},2}'::int[];
---- error 22P02

SELECT '{1,{2}}'::int[];
---- error 22P02

SELECT '{{},{1}}'::int[];
---- error 22P02

SELECT '{{},{{}}}'::int[];
---- error 22P02

SELECT '{{1}{2}}'::int[];
---- error 22P02

SELECT '{{1},}'::int[];
---- error 22P02

SELECT '{{1}'::int[];
---- error 22P02

SELECT '{{1}}}'::int[];
---- error 22P02

SELECT '{{"1" 2}}'::int[];
---- error 22P02

SELECT '[1:3]={1,2}'::int[];
---- error 22P02

SELECT '[1:2]={{1},{2}}'::int[];
---- error 22P02

SELECT '[1:1][1:1]={1}'::int[];
---- error 22P02

SELECT '[1:1]={}'::int[];
---- error 22P02

SELECT '[1:1]{1}'::int[];
---- error 22P02

SELECT '[ 1:1]={1}'::int[];
---- error 22P02

SELECT '[1:]={1}'::int[];
---- error 22P02

SELECT '[1:1]='::int[];
---- error 22P02

SELECT '[2:1]={}'::int[];
---- error 2202E

-- @postgres 18
SELECT '[1:2147483647]={1}'::int[];
---- error 54000

-- @postgres 18
SELECT '[1:2147483648]={1}'::int[];
---- error 54000

-- @postgres 18
SELECT '[-2147483648:2147483646]={1}'::int[];
---- error 54000

SELECT '{{{{{{{1}}}}}}}'::int[];
---- error 54000

SELECT '[1][1][1][1][1][1][1]={1}'::int[];
---- error 54000

SELECT '{{1},{99999999999}}'::int[];
---- error 22003

-- A declared number of dimensions or length restricts nothing.
CREATE TABLE declared (a int[2][3], b int ARRAY[4], c text ARRAY, d _int2);

INSERT INTO declared VALUES ('{1}', '{{1},{2}}', '[0:0]={x}', '{{3}}');
---- count 1

SELECT a, b, c, d, pg_typeof(a) AS type_a, pg_typeof(d) AS type_d FROM declared;
----
a | b | c | d | type_a | type_d
{1} | {{1},{2}} | [0:0]={x} | {{3}} | integer[] | smallint[]

-- A cast converts the elements and keeps the shape.
SELECT b::text[] AS texts, b::numeric(3,1)[] AS numbers, c::varchar(1)[] AS short, c::text AS whole FROM declared;
----
texts | numbers | short | whole
{{1},{2}} | {{1.0},{2.0}} | [0:0]={x} | [0:0]={x}

SELECT to_json(a) AS json, to_jsonb(a) AS jsonb, array_to_json(a, true) AS pretty, json_build_object('a', a) AS member
FROM (VALUES ('[0:1][3:4]={{1,NULL},{3,4}}'::int[]), ('{1,2}'), ('{}')) v(a);
----
json | jsonb | pretty | member
[1,2] | [1, 2] | [1,\n 2] | {"a" : [1,2]}
[[1,null],[3,4]] | [[1, null], [3, 4]] | [[1,null],\n [3,4]] | {"a" : [[1,null],[3,4]]}
[] | [] | [] | {"a" : []}

SELECT json_object('{{a,1},{b,NULL}}') AS a, jsonb_object('[0:1]={a,1}') AS b;
----
a | b
{"a" : "1", "b" : null} | {"a": "1"}

SELECT json_object('{{a,1,x},{b,2,y}}');
---- error 2202E

SELECT jsonb_object('{{{a,1}}}');
---- error 2202E

SELECT json_object('{{a,b}}', '{{1,2}}');
---- error 2202E

SELECT jsonb_set('{"a": 1}', '{{a}}', '2');
---- error 2202E

SELECT '{"a": 1}'::jsonb - '{{a}}'::text[];
---- error 2202E

SELECT '{"a": {"b": 1}}'::jsonb #> '{{a},{b}}' AS path, '{"a": 1}'::jsonb ?| '{{x},{a}}' AS has;
----
path | has
1 | t

CREATE TABLE copied (id int, numbers int[], texts text[]);

COPY copied FROM '${dir}/shaped.csv' (FORMAT csv);
---- count 2

SELECT * FROM copied ORDER BY id;
----
id | numbers | texts
1 | {{1,2},{3,NULL}} | [0:1]={"a b",c}
2 | [-1:-1][2:2]={{5}} | {{x}}
