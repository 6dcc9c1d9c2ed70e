CREATE TABLE lists (id int, a int[]);

INSERT INTO lists VALUES (1, '{3,NULL,1,1}'), (2, '{}'), (3, NULL), (4, ARRAY[2]);
---- count 4

SELECT a[1], a[9], a[2:3], a[:1], cardinality(a), array_length(a, 1), a || 5, 0 || a, a || a, array_to_string(a, '-', '*') FROM lists ORDER BY id;
----
a | a | a | a | cardinality | array_length | ?column? | ?column? | ?column? | array_to_string
3 | NULL | {NULL,1} | {3} | 4 | 4 | {3,NULL,1,1,5} | {0,3,NULL,1,1} | {3,NULL,1,1,3,NULL,1,1} | 3-*-1-1
NULL | NULL | {} | {} | 0 | NULL | {5} | {0} | {} | (empty)
NULL | NULL | NULL | NULL | NULL | NULL | {5} | {0} | NULL | NULL
2 | NULL | {} | {2} | 1 | 1 | {2,5} | {0,2} | {2,2} | 2

SELECT a @> '{1}', a <@ '{1,2}', a && '{2,3}', array_position(a, NULL), array_positions(a, 1), array_remove(a, 1), array_replace(a, NULL, 0) FROM lists ORDER BY id;
----
?column? | ?column? | ?column? | array_position | array_positions | array_remove | array_replace
t | f | t | 2 | {3,4} | {3,NULL} | {3,0,1,1}
f | t | f | NULL | {} | {} | {}
NULL | NULL | NULL | NULL | NULL | NULL | NULL
f | t | t | NULL | {} | {2} | {2}

-- @postgres 18
SELECT array_sort(a), array_sort(a, true, false), array_reverse(a) FROM lists ORDER BY id;
----
array_sort | array_sort | array_reverse
{1,1,3,NULL} | {3,1,1,NULL} | {1,1,NULL,3}
{} | {} | {}
NULL | NULL | NULL
{2} | {2} | {2}

SELECT id, unnest(a), generate_subscripts(a, 1) FROM lists ORDER BY 1, 3;
----
id | unnest | generate_subscripts
1 | 3 | 1
1 | NULL | 2
1 | 1 | 3
1 | 1 | 4
4 | 2 | 1

SELECT ARRAY[1.50, 1e30, 'NaN'], ARRAY[1.50] @> ARRAY[1.5], ARRAY[interval '1 day'], array_fill('x'::text, '{2}'), trim_array(ARRAY[true, false], 1);
----
array | ?column? | array | array_fill | trim_array
{1.50,1000000000000000000000000000000,NaN} | t | {"1 day"} | {x,x} | {t}

SELECT trim_array(a, 2) FROM lists;
---- error 2202E
