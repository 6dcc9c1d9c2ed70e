-- What the array functions make of dimensions and bounds.

CREATE TABLE t (id int, a int[]);

INSERT INTO t VALUES (1, '[-1:1]={3,NULL,1}'), (2, '[0:2][5:6]={{3,1},{NULL,2},{3,0}}'), (3, '{{{2},{1}}}'), (4, '{}'), (5, NULL);
---- count 5

SELECT array_dims(a), array_ndims(a), cardinality(a) FROM t ORDER BY id;
----
array_dims | array_ndims | cardinality
[-1:1] | 1 | 3
[0:2][5:6] | 2 | 6
[1:1][1:2][1:1] | 3 | 2
NULL | NULL | 0
NULL | NULL | NULL

SELECT id, d, array_lower(a, d), array_upper(a, d), array_length(a, d) FROM t, generate_series(0, 3) d WHERE id < 5 ORDER BY id, d;
----
id | d | array_lower | array_upper | array_length
1 | 0 | NULL | NULL | NULL
1 | 1 | -1 | 1 | 3
1 | 2 | NULL | NULL | NULL
1 | 3 | NULL | NULL | NULL
2 | 0 | NULL | NULL | NULL
2 | 1 | 0 | 2 | 3
2 | 2 | 5 | 6 | 2
2 | 3 | NULL | NULL | NULL
3 | 0 | NULL | NULL | NULL
3 | 1 | 1 | 1 | 1
3 | 2 | 1 | 2 | 2
3 | 3 | 1 | 1 | 1
4 | 0 | NULL | NULL | NULL
4 | 1 | NULL | NULL | NULL
4 | 2 | NULL | NULL | NULL
4 | 3 | NULL | NULL | NULL

SELECT ARRAY(SELECT generate_subscripts(a, 1)) AS first, ARRAY(SELECT generate_subscripts(a, 2, true)) AS second FROM t ORDER BY id;
----
first | second
{-1,0,1} | {}
{0,1,2} | {6,5}
{1} | {2,1}
{} | {}
{} | {}

-- These see only the elements.
SELECT ARRAY(SELECT unnest(a)) AS flat, array_to_string(a, '-', '?') AS joined, 2 = ANY (a) AS some, 5 > ALL (a) AS every, a @> '{{1}}' AS contains, a && '[0:0]={2}' AS overlap
FROM t ORDER BY id;
----
flat | joined | some | every | contains | overlap
{3,NULL,1} | 3-?-1 | NULL | NULL | t | f
{3,1,NULL,2,3,0} | 3-1-?-2-3-0 | t | NULL | t | t
{2,1} | 2-1 | t | t | t | t
{} | (empty) | f | t | f | f
{} | NULL | NULL | NULL | NULL | NULL

SELECT array_position(a, 1) AS one, array_position(a, NULL) AS unknown, array_position(a, 3, -5) AS early, array_position(a, 3, 0) AS late, array_positions(a, 1) AS every, array_remove(a, NULL) AS removed
FROM t WHERE id = 1;
----
one | unknown | early | late | every | removed
1 | 0 | -1 | NULL | {1} | [-1:0]={3,1}

SELECT array_remove('[0:0]={1}'::int[], 1) = '{}' AS emptied;
----
emptied
t

SELECT array_position(a, 1) FROM t WHERE id = 2;
---- error 0A000

SELECT array_positions(a, 1) FROM t WHERE id = 2;
---- error 0A000

SELECT array_remove(a, 1) FROM t WHERE id = 2;
---- error 0A000

SELECT array_replace(a, 3, 4), array_replace(a, NULL, 0) AS filled FROM t ORDER BY id;
----
array_replace | filled
[-1:1]={4,NULL,1} | [-1:1]={3,0,1}
[0:2][5:6]={{4,1},{NULL,2},{4,0}} | [0:2][5:6]={{3,1},{0,2},{3,0}}
{{{2},{1}}} | {{{2},{1}}}
{} | {}
NULL | NULL

-- These move whole items of the first dimension.
SELECT trim_array(a, 1) FROM t WHERE id < 4 ORDER BY id;
----
trim_array
{3,NULL}
{{3,1},{NULL,2}}
{}

SELECT trim_array(a, 4) FROM t WHERE id = 2;
---- error 2202E

-- @postgres 18
SELECT array_reverse(a) FROM t ORDER BY id;
----
array_reverse
[-1:1]={1,NULL,3}
[0:2][5:6]={{3,0},{NULL,2},{3,1}}
{{{2},{1}}}
{}
NULL

-- @postgres 18
SELECT array_sort(a) AS up, array_sort(a, true) AS down, array_sort(a, false, true) AS nulls_first FROM t ORDER BY id;
----
up | down | nulls_first
[-1:1]={1,3,NULL} | [-1:1]={NULL,3,1} | [-1:1]={NULL,1,3}
[0:2][5:6]={{3,0},{3,1},{NULL,2}} | [0:2][5:6]={{NULL,2},{3,1},{3,0}} | [0:2][5:6]={{3,0},{3,1},{NULL,2}}
{{{2},{1}}} | {{{2},{1}}} | {{{2},{1}}}
{} | {} | {}
NULL | NULL | NULL

-- @postgres 18
SELECT array_dims(array_shuffle(a)) AS shuffled, array_dims(array_sample(a, 1)) AS sampled, array_sample(a, 0) AS none FROM t WHERE id < 4 ORDER BY id;
----
shuffled | sampled | none
[-1:1] | [1:1] | {}
[0:2][5:6] | [1:1][5:6] | {}
[1:1][1:2][1:1] | [1:1][1:2][1:1] | {}

-- @postgres 18
SELECT array_shuffle('{{1,2},{3,4}}'::int[])::text IN ('{{1,2},{3,4}}', '{{3,4},{1,2}}') AS whole_items;
----
whole_items
t

-- @postgres 18
SELECT array_sample(a, 4) FROM t WHERE id = 2;
---- error 22023

SELECT width_bucket(5, '[0:2]={1,5,9}'::int[]);
----
width_bucket
2

SELECT width_bucket(5, '{{1},{9}}'::int[]);
---- error 2202E

SELECT percentile_disc('[0:1][1:1]={{0},{1}}'::float8[]) WITHIN GROUP (ORDER BY id) AS a, percentile_cont('{{0.5,NULL}}'::float8[]) WITHIN GROUP (ORDER BY id) AS b FROM t;
----
a | b
[0:1][1:1]={{1},{5}} | {{3,NULL}}

-- Values of json cannot be compared.
SELECT array_position(ARRAY['1'::json], '1');
---- error 42883

-- @postgres 18
SELECT array_sort(ARRAY[['2'::json], ['1'::json]]);
---- error 42883
