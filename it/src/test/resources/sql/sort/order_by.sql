CREATE TABLE t (id int, i bigint, f double precision, n numeric, s text, c char(3));

INSERT INTO t VALUES
  (1, 0, 0, 1.0, 'a', 'a'),
  (2, -1, '-0', 1.00, '', 'a  '),
  (3, 9223372036854775807, 'NaN', 'NaN', 'ab', 'ab'),
  (4, -9223372036854775808, 'Infinity', 1e30, 'B', ''),
  (5, NULL, NULL, NULL, NULL, NULL),
  (6, 174, '-Infinity', -1e-30, 'é', 'B'),
  (7, -65, 1e-300, '-Infinity', 'a ', 'a!');
---- count 7

SELECT i FROM t ORDER BY i;
----
i
-9223372036854775808
-65
-1
0
174
9223372036854775807
NULL

SELECT i FROM t ORDER BY i DESC NULLS LAST;
----
i
9223372036854775807
174
0
-1
-65
-9223372036854775808
NULL

-- Negative zero ties with zero, and NaN is the greatest.
SELECT id FROM t ORDER BY f DESC, id;
----
id
5
3
4
7
1
2
6

-- Equal values tie whatever their scales, which they keep.
SELECT id, n FROM t ORDER BY n NULLS FIRST, id DESC;
----
id | n
5 | NULL
7 | -Infinity
6 | -0.000000000000000000000000000001
2 | 1.00
1 | 1.0
4 | 1000000000000000000000000000000
3 | NaN

SELECT id, s FROM t ORDER BY s;
----
id | s
2 | (empty)
4 | B
1 | a
7 | a |
3 | ab
6 | é
5 | NULL

SELECT id, s FROM t ORDER BY s DESC;
----
id | s
5 | NULL
6 | é
3 | ab
7 | a |
1 | a
4 | B
2 | (empty)

-- Padding does not count.
SELECT id FROM t ORDER BY c, id DESC;
----
id
4
6
2
1
7
3
5

SELECT v FROM (VALUES (interval '1 month'), ('29 days 25 hours'), ('-1 day'), ('719 hours')) AS v(v) ORDER BY v;
----
v
-1 days
719:00:00
1 mon
29 days 25:00:00

SELECT v FROM (VALUES (ARRAY[1, 2]), (ARRAY[1]), (ARRAY[1, NULL]), ('{}'), (NULL)) AS v(v) ORDER BY v DESC;
----
v
NULL
{1,NULL}
{1,2}
{1}
{}

SELECT v FROM (VALUES ('{"a": 1}'::jsonb), ('[1]'), ('true'), ('2'), ('"s"'), ('null')) AS v(v) ORDER BY v;
----
v
null
"s"
2
true
[1]
{"a": 1}

SELECT v FROM (VALUES ('\x00'::bytea), ('\x'), ('\x0000'), ('\xff'), ('\x0001')) AS v(v) ORDER BY v;
----
v
\x
\x00
\x0000
\x0001
\xff

-- A sort in a correlated subquery runs again for each row.
SELECT id, (SELECT u.id FROM t u WHERE u.i < t.i ORDER BY u.i DESC OFFSET 1 LIMIT 1) AS below FROM t ORDER BY id;
----
id | below
1 | 7
2 | 4
3 | 1
4 | NULL
5 | NULL
6 | 2
7 | NULL
