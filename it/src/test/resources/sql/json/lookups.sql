-- A lookup passes the members before its own without checking them, whatever their strings hold.
CREATE TABLE documents (id int, body json);

INSERT INTO documents VALUES
  (1, '{"a": "}\"],\\", "bb": {"key": 0, "x": ["]", {}, "\\\\"]}, "key": -1.5e3}'),
  (2, '{ "key" : 1 , "key" : [ 1 , "é" ]  , "z":null}'),
  (3, '{"k\u0065y":"tab\tquote\" and \u00e9 beyond eight bytes","ke":true,"keys":false}'),
  (4, '["key", 12, {"key": null}]'), (5, '"key"'), (6, '7'), (7, '{}'), (8, NULL), (9, '{"a":{"key":1},"key":null}');
---- count 9

SELECT id, body -> 'key' AS part, body ->> 'key' AS text FROM documents ORDER BY id;
----
id | part | text
1 | -1.5e3 | -1.5e3
2 | [ 1 , "é" ] | [ 1 , "é" ]
3 | "tab\tquote\" and \u00e9 beyond eight bytes" | tab	quote" and é beyond eight bytes
4 | NULL | NULL
5 | NULL | NULL
6 | NULL | NULL
7 | NULL | NULL
8 | NULL | NULL
9 | null | NULL

SELECT id, body::jsonb -> 'key' AS part, body::jsonb ->> 'key' AS text, body::jsonb ? 'key' AS has FROM documents ORDER BY id;
----
id | part | text | has
1 | -1500 | -1500 | t
2 | [1, "é"] | [1, "é"] | t
3 | "tab\tquote\" and é beyond eight bytes" | tab	quote" and é beyond eight bytes | t
4 | NULL | NULL | t
5 | NULL | NULL | t
6 | NULL | NULL | f
7 | NULL | NULL | f
8 | NULL | NULL | NULL
9 | null | NULL | t

SELECT id, body #>> '{bb,x,-1}' AS last, body::jsonb #> '{2,key}' AS inner, body -> -2 AS element FROM documents ORDER BY id;
----
id | last | inner | element
1 | \\ | NULL | NULL
2 | NULL | NULL | NULL
3 | NULL | NULL | NULL
4 | NULL | null | 12
5 | NULL | NULL | NULL
6 | NULL | NULL | NULL
7 | NULL | NULL | NULL
8 | NULL | NULL | NULL
9 | NULL | NULL | NULL

SELECT json_build_object(E'a"\n', E'more than eight \\ bytes\x01é', 'nan', 'NaN'::float8, 1.5, 'plain') AS built;
----
built
{"a\"\n" : "more than eight \\ bytes\u0001é", "nan" : "NaN", "1.5" : "plain"}
