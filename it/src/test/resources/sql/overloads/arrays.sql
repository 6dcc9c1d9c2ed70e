-- @once
CREATE TABLE lists (id int, a int[], b int[], n int, words text[], word text);

INSERT INTO lists VALUES (1, '{3,1,2,1}', '{1,2}', 1, '{b,"a c",b}', 'b'), (2, '{1,NULL}', '{NULL}', NULL, '{"",NULL}', NULL),
  (3, '{}', '{}', 0, '{}', ''), (4, '{5}', NULL, 2, '{é}', 'é'), (5, NULL, '{1}', -1, NULL, 'a');
---- count 5

SELECT a, b, a && b FROM lists;
----
a | b | ?column?
NULL | {1} | NULL
{1,NULL} | {NULL} | f
{3,1,2,1} | {1,2} | t
{5} | NULL | NULL
{} | {} | f

SELECT ('{3,1,2,1}'::integer[]) && ('{1,2}'::integer[]);
----
?column?
t

SELECT a, b, a <@ b FROM lists;
----
a | b | ?column?
NULL | {1} | NULL
{1,NULL} | {NULL} | f
{3,1,2,1} | {1,2} | f
{5} | NULL | NULL
{} | {} | t

SELECT ('{3,1,2,1}'::integer[]) <@ ('{1,2}'::integer[]);
----
?column?
f

SELECT a, b, a @> b FROM lists;
----
a | b | ?column?
NULL | {1} | NULL
{1,NULL} | {NULL} | f
{3,1,2,1} | {1,2} | t
{5} | NULL | NULL
{} | {} | t

SELECT ('{3,1,2,1}'::integer[]) @> ('{1,2}'::integer[]);
----
?column?
t

SELECT a, b, a || b FROM lists;
----
a | b | ?column?
NULL | {1} | {1}
{1,NULL} | {NULL} | {1,NULL,NULL}
{3,1,2,1} | {1,2} | {3,1,2,1,1,2}
{5} | NULL | {5}
{} | {} | {}

SELECT ('{3,1,2,1}'::integer[]) || ('{1,2}'::integer[]);
----
?column?
{3,1,2,1,1,2}

SELECT a, n, a || n FROM lists;
----
a | n | ?column?
NULL | -1 | {-1}
{1,NULL} | NULL | {1,NULL,NULL}
{3,1,2,1} | 1 | {3,1,2,1,1}
{5} | 2 | {5,2}
{} | 0 | {0}

SELECT n, a, n || a FROM lists;
----
n | a | ?column?
-1 | NULL | {-1}
0 | {} | {0}
1 | {3,1,2,1} | {1,3,1,2,1}
2 | {5} | {2,5}
NULL | {1,NULL} | {NULL,1,NULL}

SELECT words, word, words || word FROM lists;
----
words | word | ?column?
NULL | a | {a}
{"",NULL} | NULL | {"",NULL,NULL}
{b,"a c",b} | b | {b,"a c",b,b}
{} | (empty) | {""}
{é} | é | {é,é}

SELECT a, n, a[n] FROM lists;
----
a | n | a
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | 3
{5} | 2 | NULL
{} | 0 | NULL

SELECT ('{3,1,2,1}'::integer[])[1];
----
int4
3

SELECT words, words[2] FROM lists;
----
words | words
NULL | NULL
{"",NULL} | NULL
{b,"a c",b} | a c
{} | NULL
{é} | NULL

SELECT ('{b,"a c",b}'::text[])[2];
----
text
a c

SELECT a, n, a[n:2] FROM lists;
----
a | n | a
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | {3,1}
{5} | 2 | {}
{} | 0 | {}

SELECT ('{3,1,2,1}'::integer[])[1:2];
----
int4
{3,1}

SELECT a, n, a[:n] FROM lists;
----
a | n | a
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | {3}
{5} | 2 | {5}
{} | 0 | {}

SELECT ('{3,1,2,1}'::integer[])[:1];
----
int4
{3}

SELECT a, a[2:] FROM lists;
----
a | a
NULL | NULL
{1,NULL} | {NULL}
{3,1,2,1} | {1,2,1}
{5} | {}
{} | {}

SELECT ('{3,1,2,1}'::integer[])[2:];
----
int4
{1,2,1}

SELECT n, ARRAY[n, 1] FROM lists;
----
n | array
-1 | {-1,1}
0 | {0,1}
1 | {1,1}
2 | {2,1}
NULL | {NULL,1}

SELECT ARRAY[1, 1];
----
array
{1,1}

SELECT word, ARRAY[word] FROM lists;
----
word | array
(empty) | {""}
NULL | {NULL}
a | {a}
b | {b}
é | {é}

SELECT ARRAY['b'::text];
----
array
{b}

SELECT a, array_dims(a) FROM lists;
----
a | array_dims
NULL | NULL
{1,NULL} | [1:2]
{3,1,2,1} | [1:4]
{5} | [1:1]
{} | NULL

SELECT array_dims(('{3,1,2,1}'::integer[]));
----
array_dims
[1:4]

SELECT words, array_dims(words) FROM lists;
----
words | array_dims
NULL | NULL
{"",NULL} | [1:2]
{b,"a c",b} | [1:3]
{} | NULL
{é} | [1:1]

SELECT a, array_ndims(a) FROM lists;
----
a | array_ndims
NULL | NULL
{1,NULL} | 1
{3,1,2,1} | 1
{5} | 1
{} | NULL

SELECT array_ndims(('{3,1,2,1}'::integer[]));
----
array_ndims
1

SELECT words, array_ndims(words) FROM lists;
----
words | array_ndims
NULL | NULL
{"",NULL} | 1
{b,"a c",b} | 1
{} | NULL
{é} | 1

SELECT a, cardinality(a) FROM lists;
----
a | cardinality
NULL | NULL
{1,NULL} | 2
{3,1,2,1} | 4
{5} | 1
{} | 0

SELECT cardinality(('{3,1,2,1}'::integer[]));
----
cardinality
4

SELECT words, cardinality(words) FROM lists;
----
words | cardinality
NULL | NULL
{"",NULL} | 2
{b,"a c",b} | 3
{} | 0
{é} | 1

-- @postgres 18
SELECT a, array_reverse(a) FROM lists;
----
a | array_reverse
NULL | NULL
{1,NULL} | {NULL,1}
{3,1,2,1} | {1,2,1,3}
{5} | {5}
{} | {}

-- @postgres 18
SELECT array_reverse(('{3,1,2,1}'::integer[]));
----
array_reverse
{1,2,1,3}

-- @postgres 18
SELECT words, array_reverse(words) FROM lists;
----
words | array_reverse
NULL | NULL
{"",NULL} | {NULL,""}
{b,"a c",b} | {b,"a c",b}
{} | {}
{é} | {é}

-- @postgres 18
SELECT a, array_sort(a) FROM lists;
----
a | array_sort
NULL | NULL
{1,NULL} | {1,NULL}
{3,1,2,1} | {1,1,2,3}
{5} | {5}
{} | {}

-- @postgres 18
SELECT array_sort(('{3,1,2,1}'::integer[]));
----
array_sort
{1,1,2,3}

-- @postgres 18
SELECT words, array_sort(words) FROM lists;
----
words | array_sort
NULL | NULL
{"",NULL} | {"",NULL}
{b,"a c",b} | {"a c",b,b}
{} | {}
{é} | {é}

SELECT a, unnest(a) FROM lists;
----
a | unnest
{1,NULL} | 1
{1,NULL} | NULL
{3,1,2,1} | 1
{3,1,2,1} | 1
{3,1,2,1} | 2
{3,1,2,1} | 3
{5} | 5

SELECT unnest(('{3,1,2,1}'::integer[]));
----
unnest
1
1
2
3

SELECT words, unnest(words) FROM lists;
----
words | unnest
{"",NULL} | (empty)
{"",NULL} | NULL
{b,"a c",b} | a c
{b,"a c",b} | b
{b,"a c",b} | b
{é} | é

SELECT a, n, array_length(a, n) FROM lists;
----
a | n | array_length
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | 4
{5} | 2 | NULL
{} | 0 | NULL

SELECT array_length(('{3,1,2,1}'::integer[]), 1);
----
array_length
4

SELECT a, n, array_lower(a, n) FROM lists;
----
a | n | array_lower
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | 1
{5} | 2 | NULL
{} | 0 | NULL

SELECT array_lower(('{3,1,2,1}'::integer[]), 1);
----
array_lower
1

SELECT a, n, array_upper(a, n) FROM lists;
----
a | n | array_upper
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | 4
{5} | 2 | NULL
{} | 0 | NULL

SELECT array_upper(('{3,1,2,1}'::integer[]), 1);
----
array_upper
4

SELECT a, n, generate_subscripts(a, n) FROM lists;
----
a | n | generate_subscripts
{3,1,2,1} | 1 | 1
{3,1,2,1} | 1 | 2
{3,1,2,1} | 1 | 3
{3,1,2,1} | 1 | 4

SELECT generate_subscripts(('{3,1,2,1}'::integer[]), 1);
----
generate_subscripts
1
2
3
4

SELECT a, n, trim_array(a, n) FROM lists WHERE id <> 4;
----
a | n | trim_array
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | {3,1,2}
{} | 0 | {}

SELECT trim_array(('{3,1,2,1}'::integer[]), 1);
----
trim_array
{3,1,2}

SELECT trim_array(a, n) FROM lists WHERE id = 4;
---- error 2202E

SELECT a, n, array_append(a, n) FROM lists;
----
a | n | array_append
NULL | -1 | {-1}
{1,NULL} | NULL | {1,NULL,NULL}
{3,1,2,1} | 1 | {3,1,2,1,1}
{5} | 2 | {5,2}
{} | 0 | {0}

SELECT array_append(('{3,1,2,1}'::integer[]), 1);
----
array_append
{3,1,2,1,1}

SELECT words, word, array_append(words, word) FROM lists;
----
words | word | array_append
NULL | a | {a}
{"",NULL} | NULL | {"",NULL,NULL}
{b,"a c",b} | b | {b,"a c",b,b}
{} | (empty) | {""}
{é} | é | {é,é}

SELECT a, n, array_position(a, n) FROM lists;
----
a | n | array_position
NULL | -1 | NULL
{1,NULL} | NULL | 2
{3,1,2,1} | 1 | 2
{5} | 2 | NULL
{} | 0 | NULL

SELECT array_position(('{3,1,2,1}'::integer[]), 1);
----
array_position
2

SELECT words, word, array_position(words, word) FROM lists;
----
words | word | array_position
NULL | a | NULL
{"",NULL} | NULL | 2
{b,"a c",b} | b | 1
{} | (empty) | NULL
{é} | é | 1

SELECT a, n, array_positions(a, n) FROM lists;
----
a | n | array_positions
NULL | -1 | NULL
{1,NULL} | NULL | {2}
{3,1,2,1} | 1 | {2,4}
{5} | 2 | {}
{} | 0 | {}

SELECT array_positions(('{3,1,2,1}'::integer[]), 1);
----
array_positions
{2,4}

SELECT words, word, array_positions(words, word) FROM lists;
----
words | word | array_positions
NULL | a | NULL
{"",NULL} | NULL | {2}
{b,"a c",b} | b | {1,3}
{} | (empty) | {}
{é} | é | {1}

SELECT a, n, array_remove(a, n) FROM lists;
----
a | n | array_remove
NULL | -1 | NULL
{1,NULL} | NULL | {1}
{3,1,2,1} | 1 | {3,2}
{5} | 2 | {5}
{} | 0 | {}

SELECT array_remove(('{3,1,2,1}'::integer[]), 1);
----
array_remove
{3,2}

SELECT words, word, array_remove(words, word) FROM lists;
----
words | word | array_remove
NULL | a | NULL
{"",NULL} | NULL | {""}
{b,"a c",b} | b | {"a c"}
{} | (empty) | {}
{é} | é | {}

SELECT n, a, array_prepend(n, a) FROM lists;
----
n | a | array_prepend
-1 | NULL | {-1}
0 | {} | {0}
1 | {3,1,2,1} | {1,3,1,2,1}
2 | {5} | {2,5}
NULL | {1,NULL} | {NULL,1,NULL}

SELECT array_prepend(1, ('{3,1,2,1}'::integer[]));
----
array_prepend
{1,3,1,2,1}

SELECT a, b, array_cat(a, b) FROM lists;
----
a | b | array_cat
NULL | {1} | {1}
{1,NULL} | {NULL} | {1,NULL,NULL}
{3,1,2,1} | {1,2} | {3,1,2,1,1,2}
{5} | NULL | {5}
{} | {} | {}

SELECT array_cat(('{3,1,2,1}'::integer[]), ('{1,2}'::integer[]));
----
array_cat
{3,1,2,1,1,2}

SELECT a, n, array_position(a, 1, n) FROM lists WHERE id <> 2;
----
a | n | array_position
NULL | -1 | NULL
{3,1,2,1} | 1 | 2
{5} | 2 | NULL
{} | 0 | NULL

SELECT array_position(('{3,1,2,1}'::integer[]), 1, 1);
----
array_position
2

SELECT array_position(a, 1, n) FROM lists WHERE id = 2;
---- error 22004

SELECT a, n, array_replace(a, n, 9) FROM lists;
----
a | n | array_replace
NULL | -1 | NULL
{1,NULL} | NULL | {1,9}
{3,1,2,1} | 1 | {3,9,2,9}
{5} | 2 | {5}
{} | 0 | {}

SELECT array_replace(('{3,1,2,1}'::integer[]), 1, 9);
----
array_replace
{3,9,2,9}

SELECT words, word, array_replace(words, word, NULL) FROM lists;
----
words | word | array_replace
NULL | a | NULL
{"",NULL} | NULL | {"",NULL}
{b,"a c",b} | b | {NULL,"a c",NULL}
{} | (empty) | {}
{é} | é | {NULL}

SELECT array_replace(('{b,"a c",b}'::text[]), 'b'::text, NULL);
----
array_replace
{NULL,"a c",NULL}

-- @postgres 18
SELECT a, array_sort(a, true) FROM lists;
----
a | array_sort
NULL | NULL
{1,NULL} | {NULL,1}
{3,1,2,1} | {3,2,1,1}
{5} | {5}
{} | {}

-- @postgres 18
SELECT array_sort(('{3,1,2,1}'::integer[]), true);
----
array_sort
{3,2,1,1}

-- @postgres 18
SELECT a, array_sort(a, true, false) FROM lists;
----
a | array_sort
NULL | NULL
{1,NULL} | {1,NULL}
{3,1,2,1} | {3,2,1,1}
{5} | {5}
{} | {}

-- @postgres 18
SELECT array_sort(('{3,1,2,1}'::integer[]), true, false);
----
array_sort
{3,2,1,1}

SELECT a, array_to_string(a, '-') FROM lists;
----
a | array_to_string
NULL | NULL
{1,NULL} | 1
{3,1,2,1} | 3-1-2-1
{5} | 5
{} | (empty)

SELECT array_to_string(('{3,1,2,1}'::integer[]), '-');
----
array_to_string
3-1-2-1

SELECT words, word, array_to_string(words, word) FROM lists;
----
words | word | array_to_string
NULL | a | NULL
{"",NULL} | NULL | NULL
{b,"a c",b} | b | bba cbb
{} | (empty) | (empty)
{é} | é | é

SELECT array_to_string(('{b,"a c",b}'::text[]), 'b'::text);
----
array_to_string
bba cbb

SELECT words, array_to_string(words, ',', '?') FROM lists;
----
words | array_to_string
NULL | NULL
{"",NULL} | ,?
{b,"a c",b} | b,a c,b
{} | (empty)
{é} | é

SELECT array_to_string(('{b,"a c",b}'::text[]), ',', '?');
----
array_to_string
b,a c,b

SELECT words, array_to_string(words, ',', NULL) FROM lists;
----
words | array_to_string
NULL | NULL
{"",NULL} | (empty)
{b,"a c",b} | b,a c,b
{} | (empty)
{é} | é

SELECT array_to_string(('{b,"a c",b}'::text[]), ',', NULL);
----
array_to_string
b,a c,b

SELECT word, n, array_fill(word, ARRAY[n]) FROM lists WHERE id NOT IN (2, 5);
----
word | n | array_fill
(empty) | 0 | {}
b | 1 | {b}
é | 2 | {é,é}

SELECT array_fill('b'::text, ARRAY[1]);
----
array_fill
{b}

SELECT array_fill(word, ARRAY[n]) FROM lists WHERE id = 2;
---- error 22004

SELECT array_fill(word, ARRAY[n]) FROM lists WHERE id = 5;
---- error 54000

SELECT a, generate_subscripts(a, 1, true) FROM lists;
----
a | generate_subscripts
{1,NULL} | 1
{1,NULL} | 2
{3,1,2,1} | 1
{3,1,2,1} | 2
{3,1,2,1} | 3
{3,1,2,1} | 4
{5} | 1

SELECT generate_subscripts(('{3,1,2,1}'::integer[]), 1, true);
----
generate_subscripts
1
2
3
4

-- @postgres 18
SELECT a, array_sort(array_shuffle(a)) FROM lists;
----
a | array_sort
NULL | NULL
{1,NULL} | {1,NULL}
{3,1,2,1} | {1,1,2,3}
{5} | {5}
{} | {}

-- @postgres 18
SELECT array_sort(array_shuffle(('{3,1,2,1}'::integer[])));
----
array_sort
{1,1,2,3}

-- @postgres 18
SELECT a, n, cardinality(array_sample(a, n)) FROM lists WHERE id <> 4;
----
a | n | cardinality
NULL | -1 | NULL
{1,NULL} | NULL | NULL
{3,1,2,1} | 1 | 1
{} | 0 | 0

-- @postgres 18
SELECT cardinality(array_sample(('{3,1,2,1}'::integer[]), 1));
----
cardinality
1

-- @postgres 18
SELECT cardinality(array_sample(a, n)) FROM lists WHERE id = 4;
---- error 22023

SELECT n, width_bucket(n, ARRAY[0, 2]) FROM lists;
----
n | width_bucket
-1 | 0
0 | 1
1 | 1
2 | 2
NULL | NULL

SELECT width_bucket(1, ARRAY[0, 2]);
----
width_bucket
1

SELECT n, b, width_bucket(n, b) FROM lists;
----
n | b | width_bucket
-1 | {1} | 0
0 | {} | 0
1 | {1,2} | 1
2 | NULL | NULL
NULL | {NULL} | NULL

SELECT width_bucket(1, ('{1,2}'::integer[]));
----
width_bucket
1
