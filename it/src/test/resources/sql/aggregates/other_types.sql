CREATE TABLE t (id int, g int, s text, c char(3), d date, v interval, a int[], b bytea);

INSERT INTO t VALUES
  (1, 1, 'pear', 'b', '2024-02-29', '1 mon 2 days', '{1,2}', '\x01'),
  (2, 1, 'a value that is longer than a word', 'ab', '1999-01-01', '36 hours', '{1,NULL}', '\xff00'),
  (3, 1, NULL, NULL, NULL, NULL, NULL, NULL),
  (4, 2, '', 'é', 'infinity', '-1 year', '{}', '\x'),
  (5, 2, 'Zebra "z"', 'z', '2000-01-01', '1 second', '{0}', '\x02'),
  (6, 3, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 6

SELECT g, min(s), max(s), min(c), max(c), min(d), max(d), min(v), max(v), min(a), max(a) FROM t GROUP BY g;
----
g | min | max | min | max | min | max | min | max | min | max
1 | a value that is longer than a word | pear | ab  | b   | 1999-01-01 | 2024-02-29 | 36:00:00 | 1 mon 2 days | {1,2} | {1,NULL}
2 | (empty) | Zebra "z" | z   | é   | 2000-01-01 | infinity | -1 years | 00:00:01 | {} | {0}
3 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- @postgres 18
SELECT min(b), max(b) FROM t;
----
min | max
\x | \xff00

SELECT g, sum(v), avg(v) FROM t GROUP BY g;
----
g | sum | avg
1 | 1 mon 2 days 36:00:00 | 16 days 18:00:00
2 | -1 years +00:00:01 | -6 mons +00:00:00.5
3 | NULL | NULL

-- @postgres 16
SELECT any_value(s) FROM t WHERE id IN (1, 3);
----
any_value
pear

SELECT g, string_agg(s, '/' ORDER BY id), string_agg(s, id::text ORDER BY id DESC), string_agg(s, NULL ORDER BY s), string_agg(b, '\x00' ORDER BY id) FROM t GROUP BY g;
----
g | string_agg | string_agg | string_agg | string_agg
1 | pear/a value that is longer than a word | a value that is longer than a word1pear | a value that is longer than a wordpear | \x0100ff00
2 | /Zebra "z" | Zebra "z"4 | Zebra "z" | \x0002
3 | NULL | NULL | NULL | NULL

SELECT g, array_agg(s ORDER BY id), array_agg(id * 1.50 ORDER BY d DESC NULLS LAST), array_agg(v ORDER BY id) FILTER (WHERE id > 1) FROM t GROUP BY g;
----
g | array_agg | array_agg | array_agg
1 | {pear,"a value that is longer than a word",NULL} | {1.50,3.00,4.50} | {36:00:00,NULL}
2 | {"","Zebra \"z\""} | {6.00,7.50} | {"-1 years",00:00:01}
3 | {NULL} | {9.00} | {NULL}

SELECT g, json_agg(s ORDER BY id), jsonb_agg(d ORDER BY id), json_agg(a ORDER BY id), jsonb_agg(a ORDER BY id) FROM t GROUP BY g;
----
g | json_agg | jsonb_agg | json_agg | jsonb_agg
1 | ["pear", "a value that is longer than a word", null] | ["2024-02-29", "1999-01-01", null] | [[1,2], \n [1,null], null] | [[1, 2], [1, null], null]
2 | ["", "Zebra \"z\""] | ["infinity", "2000-01-01"] | [[], \n [0]] | [[], [0]]
3 | [null] | [null] | [null] | [null]

SELECT g, json_object_agg(id, s ORDER BY id DESC), jsonb_object_agg('k' || id / 2, v ORDER BY id) FROM t GROUP BY g;
----
g | json_object_agg | jsonb_object_agg
1 | { "3" : null, "2" : "a value that is longer than a word", "1" : "pear" } | {"k0": "1 mon 2 days", "k1": null}
2 | { "5" : "Zebra \"z\"", "4" : "" } | {"k2": "00:00:01"}
3 | { "6" : null } | {"k3": null}

-- @postgres 18
SELECT json_object_agg(s, id) FROM t;
---- error 22004

SELECT jsonb_object_agg(s, id) FROM t;
---- error 22023

SELECT json_object_agg(a, id) FROM t WHERE id = 1;
---- error 22023

SELECT string_agg(s, ','), array_agg(s), json_agg(s), jsonb_object_agg(s, s) FROM t WHERE id > 9;
----
string_agg | array_agg | json_agg | jsonb_object_agg
NULL | NULL | NULL | NULL

-- The order of a subquery shows.
SELECT array_agg(id) FROM (SELECT id FROM t ORDER BY id DESC) s;
----
array_agg
{6,5,4,3,2,1}

SELECT min(id > 1) FROM t;
---- error 42883
