CREATE TABLE documents (id int, j json);

INSERT INTO documents VALUES (1, '{"b":1e2, "a":{"c":[1,null,"x\n\u00e9"], "d":null}, "b":2.0}'), (2, '[1, "a" ,{"a":true}]'), (3, '"a"'), (4, 'null'), (5, NULL);
---- count 5

SELECT j::jsonb, j -> 'a', j ->> 'b', j -> -1, j::jsonb ->> 0, j #>> '{a,c,2}', json_typeof(j), json_strip_nulls(j) FROM documents ORDER BY id;
----
j | ?column? | ?column? | ?column? | ?column? | ?column? | json_typeof | json_strip_nulls
{"a": {"c": [1, null, "x\né"], "d": null}, "b": 2.0} | {"c":[1,null,"x\n\u00e9"], "d":null} | 2.0 | NULL | NULL | x\né | object | {"b":1e2,"a":{"c":[1,null,"x\né"]},"b":2.0}
[1, "a", {"a": true}] | NULL | NULL | {"a":true} | 1 | NULL | array | [1,"a",{"a":true}]
"a" | NULL | NULL | NULL | a | NULL | string | "a"
null | NULL | NULL | NULL | NULL | NULL | null | null
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT b ? 'a', b ?& '{a,b}', b @> '{"b":2}', b @> '"a"', b || '{"e":0}', b['a']['c'][0] FROM (SELECT id, j::jsonb AS b FROM documents) d ORDER BY id;
----
?column? | ?column? | ?column? | ?column? | ?column? | b
t | t | t | f | {"a": {"c": [1, null, "x\né"], "d": null}, "b": 2.0, "e": 0} | 1
t | f | f | t | [1, "a", {"a": true}, {"e": 0}] | NULL
t | f | f | t | ["a", {"e": 0}] | NULL
f | f | f | f | [null, {"e": 0}] | NULL
NULL | NULL | NULL | NULL | NULL | NULL

SELECT b - 'a', b #- '{2,a}', jsonb_set(b, '{2,z}', '[]'), jsonb_insert(b, '{0}', '0', true) FROM (SELECT id, j::jsonb AS b FROM documents WHERE id < 3) d ORDER BY id;
----
?column? | ?column? | jsonb_set | jsonb_insert
{"b": 2.0} | {"a": {"c": [1, null, "x\né"], "d": null}, "b": 2.0} | {"a": {"c": [1, null, "x\né"], "d": null}, "b": 2.0} | {"0": 0, "a": {"c": [1, null, "x\né"], "d": null}, "b": 2.0}
[1, {"a": true}] | [1, "a", {}] | [1, "a", {"a": true, "z": []}] | [1, 0, "a", {"a": true}]

SELECT key, value FROM (SELECT j FROM documents WHERE id = 1) d, json_each_text(j);
----
key | value
a | {"c":[1,null,"x\n\u00e9"], "d":null}
b | 1e2
b | 2.0

SELECT value, jsonb_array_length(j::jsonb), jsonb_object_keys('{"bb":1,"c":2}') FROM (SELECT j FROM documents WHERE id = 2) d, jsonb_array_elements(j::jsonb);
----
value | jsonb_array_length | jsonb_object_keys
"a" | 3 | bb
"a" | 3 | c
1 | 3 | bb
1 | 3 | c
{"a": true} | 3 | bb
{"a": true} | 3 | c

SELECT json_build_object('a', 1.50, 2, ARRAY[true, NULL]), jsonb_build_array('NaN'::float8, timestamptz '2020-01-01', 'q"'), jsonb_pretty('{"a":[1,{}]}');
----
json_build_object | jsonb_build_array | jsonb_pretty
{"a" : 1.50, "2" : [true,null]} | ["NaN", "2020-01-01T00:00:00+00:00", "q\""] | {\n    "a": [\n        1,\n        {\n        }\n    ]\n}

SELECT b FROM (VALUES ('{}'::jsonb), ('[1]'), ('[]'), ('true'), ('-1.5'), ('-10'), ('0.5'), ('"a"'), ('null')) v(b) ORDER BY b;
----
b
[]
null
"a"
-10
-1.5
0.5
true
[1]
{}

SELECT '[1,]'::json;
---- error 22P02

SELECT '"\u0000"'::jsonb;
---- error 22P05

SELECT json_array_length(j) FROM documents;
---- error 22023

-- @skein
SELECT repeat('[', 100000)::jsonb;
---- error 54001

-- An escape that is no character fails a lookup wherever it stands.
SELECT '{"a": "\ud800", "b": 1}'::json -> 'a';
---- error 22P02

SELECT '{"a": "\ud800", "b": 1}'::json -> 'b';
---- error 22P02

SELECT '[1, "\udc00"]'::json ->> 0;
---- error 22P02

SELECT '[1, "\u0000"]'::json #> '{0}';
---- error 22P05

SELECT json_object_keys('{"a": "\ud800"}');
---- error 22P02

SELECT * FROM json_each('{"a": "\ud800"}');
---- error 22P02

SELECT json_array_elements('["\ud800"]');
----
json_array_elements
"\ud800"

SELECT json_array_elements_text('[["\ud800"]]');
---- error 22P02

SELECT json_array_length('["\ud800"]'), json_typeof('"\ud800"');
----
json_array_length | json_typeof
1 | string

SELECT '["\\ud800", "\ud83d\ude00"]'::json -> 0;
----
?column?
"\\ud800"
