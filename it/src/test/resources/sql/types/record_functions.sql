CREATE TABLE item (id int, name varchar(5), tags text[]);

INSERT INTO item VALUES (1, 'one', '{a}'), (2, NULL, NULL);
---- count 2

-- A function in FROM that returns rows gives a column for each field.
SELECT * FROM unnest((SELECT array_agg(i) FROM item i));
----
id | name | tags
1 | one | {a}
2 | NULL | NULL

SELECT u, u.name, pg_typeof(u) FROM unnest(ARRAY[NULL, ROW(3, 'x', NULL)::item]) u;
----
u | name | pg_typeof
(,,) | NULL | item
(3,x,) | x | item

SELECT * FROM unnest(ARRAY['(1,a,{})'::item], ARRAY[7, 8]) WITH ORDINALITY u (x);
----
x | name | tags | unnest | ordinality
1 | a | {} | 7 | 1
NULL | NULL | NULL | 8 | 2

SELECT i.id, u.name FROM item i LEFT JOIN unnest(CASE WHEN id = 1 THEN ARRAY[i] END) u ON true;
----
id | name
1 | one
2 | NULL

SELECT * FROM coalesce(NULL, '(1,a,{})'::item);
----
id | name | tags
1 | a | {}

SELECT unnest(ARRAY[ROW(1, 2), NULL]), (unnest(ARRAY['(1,a,{})'::item])).*;
----
unnest | id | name | tags
(1,2) | 1 | a | {}
NULL | NULL | NULL | NULL

-- Anonymous rows need a column definition list, and no others may have one.
SELECT * FROM unnest(ARRAY[ROW(1, 'a'::text), ROW(2, NULL::text)]) AS x (n int, s text);
----
n | s
1 | a
2 | NULL

SELECT n, r, x FROM unnest(ARRAY[ROW(1, ROW(2))]) x (n int, r record);
----
n | r | x
1 | (2) | (1,"(2)")

SELECT * FROM ROWS FROM (unnest(ARRAY[ROW(1)]) AS (n int), generate_series(1, 2)) WITH ORDINALITY;
----
n | generate_series | ordinality
1 | 1 | 1
NULL | 2 | 2

SELECT * FROM unnest(ARRAY[ROW(1)]);
---- error 42601

SELECT * FROM unnest(ARRAY[ROW(1)]) AS x (n text);
---- error 42804

SELECT * FROM unnest(ARRAY[ROW(1)]) AS x (n int, m int);
---- error 42804

SELECT * FROM unnest(ARRAY[ROW(1, 2)]) AS x (n int, n int);
---- error 42701

SELECT * FROM unnest(ARRAY[ROW(1)]) WITH ORDINALITY AS x (n int);
---- error 42601

SELECT * FROM unnest(ARRAY[ROW(1)], ARRAY[ROW(2)]) AS x (n int);
---- error 42601

SELECT * FROM unnest(ARRAY[1]) AS x (n int);
---- error 42601

SELECT * FROM unnest(ARRAY[NULL::item]) AS x (id int, name varchar(5), tags text[]);
---- error 42601

SELECT * FROM json_each('{}') AS x (k text, v json);
---- error 42601

-- Functions of several columns outside FROM
SELECT json_each('{"a": 1, "b": [2]}');
----
json_each
(a,1)
(b,[2])

SELECT (jsonb_each_text('{"a": "x", "b": null}')).*;
----
key | value
a | x
b | NULL

SELECT (e).key, to_json(e) FROM (SELECT jsonb_each('{"a": 1}') AS e) s;
----
key | to_json
a | {"key":"a","value":1}

SELECT e FROM json_each('{"a": 1}') e;
----
e
(a,1)

-- JSON into rows
SELECT * FROM json_to_record('{"a": 1, "b": "x", "c": [1, null], "d": {"k":  1}, "e": "s", "a": 2, "z": 0}') AS x (a int, b text, c int[], d json, e jsonb, f date);
----
a | b | c | d | e | f
2 | x | {1,NULL} | {"k":  1} | "s" | NULL

SELECT * FROM jsonb_to_record('{"a": "12", "b": {"k": [1]}, "c": "{1,2}", "d": 1.005, "e": true, "f": null}') AS (a int, b text, c int[], d numeric(4,2), e text, f json);
----
a | b | c | d | e | f
12 | {"k": [1]} | {1,2} | 1.01 | true | NULL

SELECT * FROM json_to_record('{"i": {"id": 1, "tags": ["a"]}, "s": "(2,b,)", "l": [{"id": 3}, null]}') x (i item, s item, l item[]);
----
i | s | l
(1,,{a}) | (2,b,) | {"(3,,)",NULL}

SELECT * FROM json_to_record('{"m": [[1, 2], [3, 4]], "j": [1, "a", {"k": 2}], "e": []}') x (m int[], j json[], e int[]);
----
m | j | e
{{1,2},{3,4}} | {1,"\"a\"","{\"k\": 2}"} | {}

SELECT * FROM json_to_record('{"m": [[1, 2], [3]]}') x (m int[]);
---- error 22P02

SELECT * FROM json_to_record(NULL) x (a int);
----
a
NULL

SELECT * FROM json_to_recordset('[{"a": 1}, {}, {"a": 3, "b": "c"}]') x (a int, b text);
----
a | b
1 | NULL
3 | c
NULL | NULL

SELECT id, x.* FROM item, jsonb_to_recordset(jsonb_build_array(item)) x (name text);
----
id | name
1 | one
2 | NULL

SELECT * FROM jsonb_to_recordset(NULL) x (a int);
----
a

SELECT json_populate_record(i, '{"name": "new", "tags": null}') FROM item i;
----
json_populate_record
(1,new,)
(2,new,)

SELECT * FROM jsonb_populate_record(NULL::item, '{"id": 5, "other": 1}');
----
id | name | tags
5 | NULL | NULL

SELECT json_populate_record(NULL::item, NULL), jsonb_populate_record(ROW(1, 'a', NULL)::item, NULL), json_populate_record(NULL::item, '{}');
----
json_populate_record | jsonb_populate_record | json_populate_record
NULL | (1,a,) | (,,)

SELECT json_populate_record(ROW(1, ROW(2, 'b', NULL)::item), '{"f2": {"id": 9}}');
----
json_populate_record
(1,"(9,b,)")

SELECT * FROM json_populate_record(NULL::record, '{"a": 1}') AS (a int);
----
a
1

SELECT * FROM json_populate_recordset(ROW(0, 'none', NULL)::item, '[{"id": 1}, {"name": "b"}]');
----
id | name | tags
0 | b | NULL
1 | none | NULL

SELECT jsonb_populate_recordset(NULL::item, '[{"id": 1}]');
----
jsonb_populate_recordset
(1,,)

SELECT * FROM jsonb_populate_recordset(NULL::item, NULL);
----
id | name | tags

SELECT * FROM json_to_record('{}');
---- error 42601

SELECT json_to_record('{}');
---- error 0A000

SELECT json_populate_record(NULL::record, '{}');
---- error 0A000

SELECT json_populate_record(1, '{}');
---- error 42804

SELECT * FROM json_to_record('[]') x (a int);
---- error 22023

SELECT * FROM jsonb_to_record('1') x (a int);
---- error 22023

SELECT * FROM json_to_recordset('{}') x (a int);
---- error 22023

SELECT * FROM jsonb_to_recordset('[1]') x (a int);
---- error 22023

SELECT * FROM json_to_recordset('[null]') x (a int);
---- error 22023

SELECT * FROM json_to_record('{"a": "x"}') x (a int);
---- error 22P02

SELECT * FROM json_to_record('{"a": 1}') x (a int[]);
---- error 22P02

SELECT * FROM json_to_record('{"a": 1}') x (a item);
---- error 22023

SELECT * FROM json_to_record('{"a": [1]}') x (a item);
---- error 22023

SELECT json_populate_record(NULL::item, '{"name": "too long"}');
---- error 22001

SELECT * FROM json_to_record('{"j": [1, [2]]}') x (j json[]);
----
j
{1,[2]}

SELECT json_populate_recordset(NULL::record, '[]');
---- error 0A000
