-- @once
-- A json value keeps its text, with its spaces and repeated keys. A jsonb value does not.
CREATE TABLE documents (id int, j json, b jsonb);

INSERT INTO documents SELECT id, body::json, body::jsonb FROM (VALUES
  (1, '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'), (2, '["a", 1.50, null, [2]]'), (3, '"a"'), (4, 'null'), (5, '{}'), (6, '[]'),
  (7, NULL)) AS v (id, body);
---- count 7

SELECT j, j -> 'a' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | "x\ty"
{} | NULL

SELECT '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json -> 'a';
----
?column?
"x\ty"

SELECT j, j -> 'n' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | null
{} | NULL

SELECT j, j -> 0 FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | "a"
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT j, j -> -1 FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | [2]
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json -> -1;
----
?column?
NULL

SELECT j, j ->> 'a' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | x	y
{} | NULL

SELECT '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json ->> 'a';
----
?column?
x	y

SELECT j, j ->> 'n' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT j, j ->> 0 FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | a
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT j, j ->> -1 FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | [2]
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json ->> -1;
----
?column?
NULL

SELECT b, b -> 'a' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | "x\ty"
{} | NULL

SELECT b, b -> 'n' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | null
{} | NULL

SELECT b, b -> 0 FROM documents;
----
b | ?column?
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | "a"
[] | NULL
null | null
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b -> -1 FROM documents;
----
b | ?column?
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | [2]
[] | NULL
null | null
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b ->> 'a' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | x	y
{} | NULL

SELECT b, b ->> 'n' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b ->> 0 FROM documents;
----
b | ?column?
"a" | a
NULL | NULL
["a", 1.50, null, [2]] | a
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b ->> -1 FROM documents;
----
b | ?column?
"a" | a
NULL | NULL
["a", 1.50, null, [2]] | [2]
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT j, j #> '{b,1}' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | {"c": null}
{} | NULL

SELECT '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json #> '{b,1}';
----
?column?
{"c": null}

SELECT j, j #> '{3,-1}' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | 2
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT j, j #> '{}' FROM documents;
----
j | ?column?
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
null | null
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | {"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}
{} | {}

SELECT j, j #> '{a,NULL}' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT j, j #>> '{b,1}' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | {"c": null}
{} | NULL

SELECT '{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json #>> '{b,1}';
----
?column?
{"c": null}

SELECT j, j #>> '{3,-1}' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | 2
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT j, j #>> '{}' FROM documents;
----
j | ?column?
"a" | a
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | {"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}
{} | {}

SELECT j, j #>> '{a,NULL}' FROM documents;
----
j | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | NULL
{} | NULL

SELECT b, b #> '{b,1}' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"c": null}
{} | NULL

SELECT b, b #> '{3,-1}' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | 2
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b #> '{}' FROM documents;
----
b | ?column?
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
null | null
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {}

SELECT b, b #> '{a,NULL}' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b #>> '{b,1}' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"c": null}
{} | NULL

SELECT b, b #>> '{3,-1}' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | 2
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b #>> '{}' FROM documents;
----
b | ?column?
"a" | a
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {}

SELECT b, b #>> '{a,NULL}' FROM documents;
----
b | ?column?
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT b, b['a'] FROM documents;
----
b | b
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | "x\ty"
{} | NULL

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb['a'];
---- error 42601

SELECT b, b[1] FROM documents;
----
b | b
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | 1.50
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT j, json_extract_path(j, 'b', '0') FROM documents;
----
j | json_extract_path
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | 1
{} | NULL

SELECT json_extract_path('{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json, 'b', '0');
----
json_extract_path
1

SELECT j, json_extract_path_text(j, 'b', '0') FROM documents;
----
j | json_extract_path_text
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | 1
{} | NULL

SELECT json_extract_path_text('{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json, 'b', '0');
----
json_extract_path_text
1

SELECT b, jsonb_extract_path(b, 'b', '0') FROM documents;
----
b | jsonb_extract_path
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | 1
{} | NULL

SELECT jsonb_extract_path('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, 'b', '0');
----
jsonb_extract_path
1

SELECT b, jsonb_extract_path_text(b, 'b', '0') FROM documents;
----
b | jsonb_extract_path_text
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | 1
{} | NULL

SELECT jsonb_extract_path_text('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, 'b', '0');
----
jsonb_extract_path_text
1

SELECT j, json_typeof(j) FROM documents;
----
j | json_typeof
"a" | string
NULL | NULL
["a", 1.50, null, [2]] | array
[] | array
null | null
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | object
{} | object

SELECT json_typeof('{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json);
----
json_typeof
object

SELECT j, json_array_length(j) FROM documents WHERE id IN (2, 6, 7);
----
j | json_array_length
NULL | NULL
["a", 1.50, null, [2]] | 4
[] | 0

SELECT json_array_length('["a", 1.50, null, [2]]'::json);
----
json_array_length
4

SELECT json_array_length(j) FROM documents WHERE id = 1;
---- error 22023

SELECT j, json_strip_nulls(j) FROM documents;
----
j | json_strip_nulls
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | ["a",1.50,null,[2]]
[] | []
null | null
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | {"b":[1,{}],"a":0,"a":"x\ty"}
{} | {}

SELECT json_strip_nulls('{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json);
----
json_strip_nulls
{"b":[1,{}],"a":0,"a":"x\ty"}

SELECT j, json_object_keys(j) FROM documents WHERE id IN (1, 5, 7);
----
j | json_object_keys
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | a
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | a
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | b
{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null} | n

SELECT json_object_keys('{"b": [1, {"c": null}], "a":0, "a": "x\ty", "n": null}'::json);
----
json_object_keys
a
a
b
n

SELECT json_object_keys(j) FROM documents WHERE id = 2;
---- error 22023

SELECT j, json_array_elements(j) FROM documents WHERE id IN (2, 6, 7);
----
j | json_array_elements
["a", 1.50, null, [2]] | "a"
["a", 1.50, null, [2]] | 1.50
["a", 1.50, null, [2]] | [2]
["a", 1.50, null, [2]] | null

SELECT json_array_elements('["a", 1.50, null, [2]]'::json);
----
json_array_elements
"a"
1.50
[2]
null

SELECT json_array_elements(j) FROM documents WHERE id = 1;
---- error 22023

SELECT j, json_array_elements_text(j) FROM documents WHERE id IN (2, 6, 7);
----
j | json_array_elements_text
["a", 1.50, null, [2]] | 1.50
["a", 1.50, null, [2]] | NULL
["a", 1.50, null, [2]] | [2]
["a", 1.50, null, [2]] | a

SELECT json_array_elements_text('["a", 1.50, null, [2]]'::json);
----
json_array_elements_text
1.50
NULL
[2]
a

SELECT json_array_elements_text(j) FROM documents WHERE id = 1;
---- error 22023

SELECT b, jsonb_typeof(b) FROM documents;
----
b | jsonb_typeof
"a" | string
NULL | NULL
["a", 1.50, null, [2]] | array
[] | array
null | null
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | object
{} | object

SELECT jsonb_typeof('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb);
----
jsonb_typeof
object

SELECT b, jsonb_array_length(b) FROM documents WHERE id IN (2, 6, 7);
----
b | jsonb_array_length
NULL | NULL
["a", 1.50, null, [2]] | 4
[] | 0

SELECT jsonb_array_length('["a", 1.50, null, [2]]'::jsonb);
----
jsonb_array_length
4

SELECT jsonb_array_length(b) FROM documents WHERE id = 1;
---- error 22023

SELECT b, jsonb_strip_nulls(b) FROM documents;
----
b | jsonb_strip_nulls
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
null | null
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {}]}
{} | {}

SELECT jsonb_strip_nulls('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb);
----
jsonb_strip_nulls
{"a": "x\ty", "b": [1, {}]}

SELECT b, jsonb_object_keys(b) FROM documents WHERE id IN (1, 5, 7);
----
b | jsonb_object_keys
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | a
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | b
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | n

SELECT jsonb_object_keys('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb);
----
jsonb_object_keys
a
b
n

SELECT jsonb_object_keys(b) FROM documents WHERE id = 2;
---- error 22023

SELECT b, jsonb_array_elements(b) FROM documents WHERE id IN (2, 6, 7);
----
b | jsonb_array_elements
["a", 1.50, null, [2]] | "a"
["a", 1.50, null, [2]] | 1.50
["a", 1.50, null, [2]] | [2]
["a", 1.50, null, [2]] | null

SELECT jsonb_array_elements('["a", 1.50, null, [2]]'::jsonb);
----
jsonb_array_elements
"a"
1.50
[2]
null

SELECT jsonb_array_elements(b) FROM documents WHERE id = 1;
---- error 22023

SELECT b, jsonb_array_elements_text(b) FROM documents WHERE id IN (2, 6, 7);
----
b | jsonb_array_elements_text
["a", 1.50, null, [2]] | 1.50
["a", 1.50, null, [2]] | NULL
["a", 1.50, null, [2]] | [2]
["a", 1.50, null, [2]] | a

SELECT jsonb_array_elements_text('["a", 1.50, null, [2]]'::jsonb);
----
jsonb_array_elements_text
1.50
NULL
[2]
a

SELECT jsonb_array_elements_text(b) FROM documents WHERE id = 1;
---- error 22023

SELECT b, jsonb_pretty(b) FROM documents;
----
b | jsonb_pretty
"a" | "a"
NULL | NULL
["a", 1.50, null, [2]] | [\n    "a",\n    1.50,\n    null,\n    [\n        2\n    ]\n]
[] | [\n]
null | null
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {\n    "a": "x\ty",\n    "b": [\n        1,\n        {\n            "c": null\n        }\n    ],\n    "n": null\n}
{} | {\n}

SELECT jsonb_pretty('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb);
----
jsonb_pretty
{\n    "a": "x\ty",\n    "b": [\n        1,\n        {\n            "c": null\n        }\n    ],\n    "n": null\n}

SELECT e.* FROM documents, json_each(j) AS e WHERE id IN (1, 5, 7);
----
key | value
a | "x\ty"
a | 0
b | [1, {"c": null}]
n | null

SELECT e.* FROM documents, json_each(j) AS e WHERE id = 2;
---- error 22023

SELECT e.* FROM documents, json_each_text(j) AS e WHERE id IN (1, 5, 7);
----
key | value
a | 0
a | x	y
b | [1, {"c": null}]
n | NULL

SELECT e.* FROM documents, json_each_text(j) AS e WHERE id = 2;
---- error 22023

SELECT e.* FROM documents, jsonb_each(b) AS e WHERE id IN (1, 5, 7);
----
key | value
a | "x\ty"
b | [1, {"c": null}]
n | null

SELECT e.* FROM documents, jsonb_each(b) AS e WHERE id = 2;
---- error 22023

SELECT e.* FROM documents, jsonb_each_text(b) AS e WHERE id IN (1, 5, 7);
----
key | value
a | x	y
b | [1, {"c": null}]
n | NULL

SELECT e.* FROM documents, jsonb_each_text(b) AS e WHERE id = 2;
---- error 22023

SELECT b, b @> '"a"' FROM documents;
----
b | ?column?
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | f

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb @> '"a"';
----
?column?
f

SELECT b, b @> '{"b": [{}]}' FROM documents;
----
b | ?column?
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | f
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT b, b @> '[[2], 1.5]' FROM documents;
----
b | ?column?
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | f

SELECT b, b <@ '"a"' FROM documents;
----
b | ?column?
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | f
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | f

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb <@ '"a"';
----
?column?
f

SELECT b, b <@ '{"b": [{}]}' FROM documents;
----
b | ?column?
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | f
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | t

SELECT b, b <@ '[[2], 1.5]' FROM documents;
----
b | ?column?
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | f
[] | t
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | f

SELECT b, jsonb_contains(b, '["a"]') FROM documents;
----
b | jsonb_contains
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | f

SELECT jsonb_contains('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '["a"]');
----
jsonb_contains
f

SELECT b, jsonb_contained(b, '["a"]') FROM documents;
----
b | jsonb_contained
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | f
[] | t
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | f
{} | f

SELECT jsonb_contained('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '["a"]');
----
jsonb_contained
f

SELECT b, b ? 'a' FROM documents;
----
b | ?column?
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb ? 'a';
----
?column?
t

SELECT b, b ?| '{z,n}' FROM documents;
----
b | ?column?
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | f
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb ?| '{z,n}';
----
?column?
t

SELECT b, b ?& '{a,n}' FROM documents;
----
b | ?column?
"a" | f
NULL | NULL
["a", 1.50, null, [2]] | f
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb ?& '{a,n}';
----
?column?
t

SELECT b, b ?& '{}' FROM documents;
----
b | ?column?
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | t
[] | t
null | t
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | t

SELECT b, jsonb_exists(b, 'a') FROM documents;
----
b | jsonb_exists
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT jsonb_exists('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, 'a');
----
jsonb_exists
t

SELECT b, jsonb_exists_any(b, '{z,a,NULL}') FROM documents;
----
b | jsonb_exists_any
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT jsonb_exists_any('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{z,a,NULL}');
----
jsonb_exists_any
t

SELECT b, jsonb_exists_all(b, '{a,NULL}') FROM documents;
----
b | jsonb_exists_all
"a" | t
NULL | NULL
["a", 1.50, null, [2]] | t
[] | f
null | f
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | t
{} | f

SELECT jsonb_exists_all('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{a,NULL}');
----
jsonb_exists_all
t

SELECT b, b - 'a' FROM documents WHERE id NOT IN (3, 4);
----
b | ?column?
NULL | NULL
["a", 1.50, null, [2]] | [1.50, null, [2]]
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"b": [1, {"c": null}], "n": null}
{} | {}

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb - 'a';
----
?column?
{"b": [1, {"c": null}], "n": null}

SELECT b - 'a' FROM documents WHERE id = 3;
---- error 22023

SELECT b, b - -1 FROM documents WHERE id IN (2, 6, 7);
----
b | ?column?
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null]
[] | []

SELECT '["a", 1.50, null, [2]]'::jsonb - -1;
----
?column?
["a", 1.50, null]

SELECT b - -1 FROM documents WHERE id = 1;
---- error 22023

SELECT b, b - '{a,n}'::text[] FROM documents WHERE id NOT IN (3, 4);
----
b | ?column?
NULL | NULL
["a", 1.50, null, [2]] | [1.50, null, [2]]
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"b": [1, {"c": null}]}
{} | {}

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb - '{a,n}'::text[];
----
?column?
{"b": [1, {"c": null}]}

SELECT b - '{a,n}'::text[] FROM documents WHERE id = 3;
---- error 22023

SELECT b, b #- '{b,1,c}' FROM documents WHERE id NOT IN (2, 3, 4);
----
b | ?column?
NULL | NULL
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {}], "n": null}
{} | {}

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb #- '{b,1,c}';
----
?column?
{"a": "x\ty", "b": [1, {}], "n": null}

SELECT b #- '{b,1,c}' FROM documents WHERE id = 2;
---- error 22P02

SELECT b #- '{b,1,c}' FROM documents WHERE id = 3;
---- error 22023

SELECT b, b #- '{0}' FROM documents WHERE id NOT IN (3, 4);
----
b | ?column?
NULL | NULL
["a", 1.50, null, [2]] | [1.50, null, [2]]
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {}

SELECT b #- '{0}' FROM documents WHERE id = 3;
---- error 22023

SELECT b, b #- '{}' FROM documents WHERE id NOT IN (3, 4);
----
b | ?column?
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {}

SELECT b #- '{}' FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_delete(b, 'a') FROM documents WHERE id NOT IN (3, 4);
----
b | jsonb_delete
NULL | NULL
["a", 1.50, null, [2]] | [1.50, null, [2]]
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"b": [1, {"c": null}], "n": null}
{} | {}

SELECT jsonb_delete('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, 'a');
----
jsonb_delete
{"b": [1, {"c": null}], "n": null}

SELECT jsonb_delete(b, 'a') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_delete(b, 9) FROM documents WHERE id IN (2, 6, 7);
----
b | jsonb_delete
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []

SELECT jsonb_delete(b, 9) FROM documents WHERE id = 1;
---- error 22023

SELECT b, jsonb_delete_path(b, '{b,0}') FROM documents WHERE id NOT IN (2, 3, 4);
----
b | jsonb_delete_path
NULL | NULL
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [{"c": null}], "n": null}
{} | {}

SELECT jsonb_delete_path('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{b,0}');
----
jsonb_delete_path
{"a": "x\ty", "b": [{"c": null}], "n": null}

SELECT jsonb_delete_path(b, '{b,0}') FROM documents WHERE id = 2;
---- error 22P02

SELECT jsonb_delete_path(b, '{b,0}') FROM documents WHERE id = 3;
---- error 22023

SELECT b, b || '{"a": 1}' FROM documents;
----
b | ?column?
"a" | ["a", {"a": 1}]
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2], {"a": 1}]
[] | [{"a": 1}]
null | [null, {"a": 1}]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": 1, "b": [1, {"c": null}], "n": null}
{} | {"a": 1}

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb || '{"a": 1}';
----
?column?
{"a": 1, "b": [1, {"c": null}], "n": null}

SELECT b, b || '[1]' FROM documents;
----
b | ?column?
"a" | ["a", 1]
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2], 1]
[] | [1]
null | [null, 1]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | [{"a": "x\ty", "b": [1, {"c": null}], "n": null}, 1]
{} | [{}, 1]

SELECT b, b || b FROM documents;
----
b | ?column?
"a" | ["a", "a"]
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2], "a", 1.50, null, [2]]
[] | []
null | [null, null]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {}

SELECT '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb || '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb;
----
?column?
{"a": "x\ty", "b": [1, {"c": null}], "n": null}

SELECT b, jsonb_concat('1', b) FROM documents;
----
b | jsonb_concat
"a" | [1, "a"]
NULL | NULL
["a", 1.50, null, [2]] | [1, "a", 1.50, null, [2]]
[] | [1]
null | [1, null]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | [1, {"a": "x\ty", "b": [1, {"c": null}], "n": null}]
{} | [1, {}]

SELECT jsonb_concat('1', '{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb);
----
jsonb_concat
[1, {"a": "x\ty", "b": [1, {"c": null}], "n": null}]

SELECT b, jsonb_set(b, '{a}', '7') FROM documents WHERE id IN (1, 5, 7);
----
b | jsonb_set
NULL | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": 7, "b": [1, {"c": null}], "n": null}
{} | {"a": 7}

SELECT jsonb_set('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{a}', '7');
----
jsonb_set
{"a": 7, "b": [1, {"c": null}], "n": null}

SELECT jsonb_set(b, '{a}', '7') FROM documents WHERE id = 2;
---- error 22P02

SELECT jsonb_set(b, '{a}', '7') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_set(b, '{9}', '7') FROM documents WHERE id NOT IN (3, 4);
----
b | jsonb_set
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2], 7]
[] | [7]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"9": 7, "a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {"9": 7}

SELECT jsonb_set(b, '{9}', '7') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_set(b, '{-9}', '7') FROM documents WHERE id NOT IN (3, 4);
----
b | jsonb_set
NULL | NULL
["a", 1.50, null, [2]] | [7, "a", 1.50, null, [2]]
[] | [7]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null, "-9": 7}
{} | {"-9": 7}

SELECT jsonb_set(b, '{-9}', '7') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_set(b, '{9}', '7', false) FROM documents WHERE id NOT IN (3, 4);
----
b | jsonb_set
NULL | NULL
["a", 1.50, null, [2]] | ["a", 1.50, null, [2]]
[] | []
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {}

SELECT jsonb_set('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{9}', '7', false);
----
jsonb_set
{"a": "x\ty", "b": [1, {"c": null}], "n": null}

SELECT jsonb_set(b, '{9}', '7', false) FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_set(b, '{b,1,d}', '7') FROM documents WHERE id IN (1, 5, 7);
----
b | jsonb_set
NULL | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null, "d": 7}], "n": null}
{} | {}

SELECT jsonb_set(b, '{b,1,d}', '7') FROM documents WHERE id = 2;
---- error 22P02

SELECT jsonb_set(b, '{b,1,d}', '7') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_set(b, '{NULL}', '7') FROM documents WHERE id IN (7);
----
b | jsonb_set
NULL | NULL

SELECT jsonb_set(b, '{NULL}', '7') FROM documents WHERE id = 1;
---- error 22004

SELECT jsonb_set(b, '{NULL}', '7') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_set(b, '{0}', NULL) FROM documents;
----
b | jsonb_set
"a" | NULL
NULL | NULL
["a", 1.50, null, [2]] | NULL
[] | NULL
null | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | NULL
{} | NULL

SELECT jsonb_set('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{0}', NULL);
----
jsonb_set
NULL

SELECT b, jsonb_insert(b, '{a}', '7') FROM documents WHERE id IN (5, 7);
----
b | jsonb_insert
NULL | NULL
{} | {"a": 7}

SELECT jsonb_insert('{}'::jsonb, '{a}', '7');
----
jsonb_insert
{"a": 7}

SELECT jsonb_insert(b, '{a}', '7') FROM documents WHERE id = 1;
---- error 22023

SELECT jsonb_insert(b, '{a}', '7') FROM documents WHERE id = 2;
---- error 22P02

SELECT b, jsonb_insert(b, '{1}', '7') FROM documents WHERE id NOT IN (3, 4);
----
b | jsonb_insert
NULL | NULL
["a", 1.50, null, [2]] | ["a", 7, 1.50, null, [2]]
[] | [7]
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"1": 7, "a": "x\ty", "b": [1, {"c": null}], "n": null}
{} | {"1": 7}

SELECT jsonb_insert(b, '{1}', '7') FROM documents WHERE id = 3;
---- error 22023

SELECT b, jsonb_insert(b, '{b,-1}', '7', true) FROM documents WHERE id IN (1, 5, 7);
----
b | jsonb_insert
NULL | NULL
{"a": "x\ty", "b": [1, {"c": null}], "n": null} | {"a": "x\ty", "b": [1, {"c": null}, 7], "n": null}
{} | {}

SELECT jsonb_insert('{"a": "x\ty", "b": [1, {"c": null}], "n": null}'::jsonb, '{b,-1}', '7', true);
----
jsonb_insert
{"a": "x\ty", "b": [1, {"c": null}, 7], "n": null}

SELECT jsonb_insert(b, '{b,-1}', '7', true) FROM documents WHERE id = 2;
---- error 22P02

SELECT jsonb_insert(b, '{b,-1}', '7', true) FROM documents WHERE id = 3;
---- error 22023

-- Building JSON from SQL values.
SET TIME ZONE 'UTC';

CREATE TABLE things (id int, s text, x numeric, f float8, ok boolean, tz timestamptz, d date, span interval, raw bytea, words text[]);

INSERT INTO things VALUES (1, 'a"é', 1.50, 1e20, true, '2024-02-29 12:00:00.5', '2024-02-29', '1 day', 'a', '{k,v}'),
  (2, '', 'NaN', '-Infinity', false, 'infinity', '0044-03-15 BC', '0', '', '{k,NULL}'), (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 3

SELECT s, to_json(s) FROM things;
----
s | to_json
(empty) | ""
NULL | NULL
a"é | "a\"é"

SELECT to_json('a"é'::text);
----
to_json
"a\"é"

SELECT x, to_json(x) FROM things;
----
x | to_json
1.50 | 1.50
NULL | NULL
NaN | "NaN"

SELECT f, to_json(f) FROM things;
----
f | to_json
-Infinity | "-Infinity"
1e+20 | 1e+20
NULL | NULL

SELECT ok, to_json(ok) FROM things;
----
ok | to_json
NULL | NULL
f | false
t | true

SELECT tz, to_json(tz) FROM things;
----
tz | to_json
2024-02-29 12:00:00.5+00 | "2024-02-29T12:00:00.5+00:00"
NULL | NULL
infinity | "infinity"

SELECT d, to_json(d) FROM things;
----
d | to_json
0044-03-15 BC | "0044-03-15 BC"
2024-02-29 | "2024-02-29"
NULL | NULL

SELECT span, to_json(span) FROM things;
----
span | to_json
00:00:00 | "00:00:00"
1 day | "1 day"
NULL | NULL

SELECT raw, to_json(raw) FROM things;
----
raw | to_json
NULL | NULL
\x | "\\x"
\x61 | "\\x61"

SELECT words, to_json(words) FROM things;
----
words | to_json
NULL | NULL
{k,NULL} | ["k",null]
{k,v} | ["k","v"]

SELECT s, to_jsonb(s) FROM things;
----
s | to_jsonb
(empty) | ""
NULL | NULL
a"é | "a\"é"

SELECT to_jsonb('a"é'::text);
----
to_jsonb
"a\"é"

SELECT x, to_jsonb(x) FROM things;
----
x | to_jsonb
1.50 | 1.50
NULL | NULL
NaN | "NaN"

SELECT f, to_jsonb(f) FROM things;
----
f | to_jsonb
-Infinity | "-Infinity"
1e+20 | 100000000000000000000
NULL | NULL

SELECT ok, to_jsonb(ok) FROM things;
----
ok | to_jsonb
NULL | NULL
f | false
t | true

SELECT tz, to_jsonb(tz) FROM things;
----
tz | to_jsonb
2024-02-29 12:00:00.5+00 | "2024-02-29T12:00:00.5+00:00"
NULL | NULL
infinity | "infinity"

SELECT d, to_jsonb(d) FROM things;
----
d | to_jsonb
0044-03-15 BC | "0044-03-15 BC"
2024-02-29 | "2024-02-29"
NULL | NULL

SELECT span, to_jsonb(span) FROM things;
----
span | to_jsonb
00:00:00 | "00:00:00"
1 day | "1 day"
NULL | NULL

SELECT raw, to_jsonb(raw) FROM things;
----
raw | to_jsonb
NULL | NULL
\x | "\\x"
\x61 | "\\x61"

SELECT words, to_jsonb(words) FROM things;
----
words | to_jsonb
NULL | NULL
{k,NULL} | ["k", null]
{k,v} | ["k", "v"]

SELECT s, x, words, json_build_array(s, x, words) FROM things;
----
s | x | words | json_build_array
(empty) | NaN | {k,NULL} | ["", "NaN", ["k",null]]
NULL | NULL | NULL | [null, null, null]
a"é | 1.50 | {k,v} | ["a\"é", 1.50, ["k","v"]]

SELECT json_build_array('a"é'::text, '1.50'::numeric, ('{k,v}'::text[]));
----
json_build_array
["a\"é", 1.50, ["k","v"]]

SELECT s, x, words, jsonb_build_array(s, x, words) FROM things;
----
s | x | words | jsonb_build_array
(empty) | NaN | {k,NULL} | ["", "NaN", ["k", null]]
NULL | NULL | NULL | [null, null, null]
a"é | 1.50 | {k,v} | ["a\"é", 1.50, ["k", "v"]]

SELECT jsonb_build_array('a"é'::text, '1.50'::numeric, ('{k,v}'::text[]));
----
jsonb_build_array
["a\"é", 1.50, ["k", "v"]]

SELECT s, x, ok, json_build_object(s, x, 'k', ok) FROM things WHERE id <> 3;
----
s | x | ok | json_build_object
(empty) | NaN | f | {"" : "NaN", "k" : false}
a"é | 1.50 | t | {"a\"é" : 1.50, "k" : true}

SELECT json_build_object('a"é'::text, '1.50'::numeric, 'k', true);
----
json_build_object
{"a\"é" : 1.50, "k" : true}

-- @postgres 18
SELECT json_build_object(s, x, 'k', ok) FROM things WHERE id = 3;
---- error 22004

SELECT x, s, json_build_object(x, s) FROM things WHERE id <> 3;
----
x | s | json_build_object
1.50 | a"é | {"1.50" : "a\"é"}
NaN | (empty) | {"NaN" : ""}

SELECT json_build_object('1.50'::numeric, 'a"é'::text);
----
json_build_object
{"1.50" : "a\"é"}

-- @postgres 18
SELECT json_build_object(x, s) FROM things WHERE id = 3;
---- error 22004

SELECT json_build_object(words, 1) FROM things WHERE id = 1;
---- error 22023

-- @postgres 18
SELECT json_build_object(words, 1) FROM things WHERE id = 3;
---- error 22004

SELECT json_build_object(s) FROM things WHERE id = 1;
---- error 22023

SELECT s, x, ok, jsonb_build_object(s, x, 'k', ok) FROM things WHERE id <> 3;
----
s | x | ok | jsonb_build_object
(empty) | NaN | f | {"": "NaN", "k": false}
a"é | 1.50 | t | {"k": true, "a\"é": 1.50}

SELECT jsonb_build_object('a"é'::text, '1.50'::numeric, 'k', true);
----
jsonb_build_object
{"k": true, "a\"é": 1.50}

SELECT jsonb_build_object(s, x, 'k', ok) FROM things WHERE id = 3;
---- error 22023

SELECT x, s, jsonb_build_object(x, s) FROM things WHERE id <> 3;
----
x | s | jsonb_build_object
1.50 | a"é | {"1.50": "a\"é"}
NaN | (empty) | {"NaN": ""}

SELECT jsonb_build_object('1.50'::numeric, 'a"é'::text);
----
jsonb_build_object
{"1.50": "a\"é"}

SELECT jsonb_build_object(x, s) FROM things WHERE id = 3;
---- error 22023

SELECT jsonb_build_object(words, 1) FROM things WHERE id = 1;
---- error 22023

SELECT jsonb_build_object(s) FROM things WHERE id = 1;
---- error 22023

SELECT json_build_array();
----
json_build_array
[]

SELECT jsonb_build_array();
----
jsonb_build_array
[]

SELECT json_build_object();
----
json_build_object
{}

SELECT jsonb_build_object();
----
jsonb_build_object
{}

SELECT words, json_object(words) FROM things;
----
words | json_object
NULL | NULL
{k,NULL} | {"k" : null}
{k,v} | {"k" : "v"}

SELECT json_object(('{k,v}'::text[]));
----
json_object
{"k" : "v"}

SELECT words, json_object(words, words) FROM things WHERE id <> 2;
----
words | json_object
NULL | NULL
{k,v} | {"k" : "k", "v" : "v"}

SELECT json_object(('{k,v}'::text[]), ('{k,v}'::text[]));
----
json_object
{"k" : "k", "v" : "v"}

SELECT json_object(words, words) FROM things WHERE id = 2;
---- error 22004

SELECT words, json_object('{b,a}', words) FROM things;
----
words | json_object
NULL | NULL
{k,NULL} | {"b" : "k", "a" : null}
{k,v} | {"b" : "k", "a" : "v"}

SELECT json_object('{b,a}', ('{k,v}'::text[]));
----
json_object
{"b" : "k", "a" : "v"}

SELECT json_object(words || s) FROM things WHERE id = 1;
---- error 2202E

SELECT words, jsonb_object(words) FROM things;
----
words | jsonb_object
NULL | NULL
{k,NULL} | {"k": null}
{k,v} | {"k": "v"}

SELECT jsonb_object(('{k,v}'::text[]));
----
jsonb_object
{"k": "v"}

SELECT words, jsonb_object(words, words) FROM things WHERE id <> 2;
----
words | jsonb_object
NULL | NULL
{k,v} | {"k": "k", "v": "v"}

SELECT jsonb_object(('{k,v}'::text[]), ('{k,v}'::text[]));
----
jsonb_object
{"k": "k", "v": "v"}

SELECT jsonb_object(words, words) FROM things WHERE id = 2;
---- error 22004

SELECT words, jsonb_object('{b,a}', words) FROM things;
----
words | jsonb_object
NULL | NULL
{k,NULL} | {"a": null, "b": "k"}
{k,v} | {"a": "v", "b": "k"}

SELECT jsonb_object('{b,a}', ('{k,v}'::text[]));
----
jsonb_object
{"a": "v", "b": "k"}

SELECT jsonb_object(words || s) FROM things WHERE id = 1;
---- error 2202E

SELECT words, array_to_json(words) FROM things;
----
words | array_to_json
NULL | NULL
{k,NULL} | ["k",null]
{k,v} | ["k","v"]

SELECT array_to_json(('{k,v}'::text[]));
----
array_to_json
["k","v"]
