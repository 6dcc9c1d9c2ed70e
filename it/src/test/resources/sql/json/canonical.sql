-- jsonb keeps one text for each value: names sorted and unique, and scalars in one spelling.
SELECT '{"bb":1,"a":{"z":[],"y":{},"z":[{"b":0,"a":1}]},"bb":2,"":null,"\n":true,"\u0061b":false,"é":"\u00e9\/\u0001"}'::jsonb;
----
jsonb
{"": null, "\n": true, "a": {"y": {}, "z": [{"a": 1, "b": 0}]}, "ab": false, "bb": 2, "é": "é/\u0001"}

SELECT '[-0, -0.00, -0.01, 0, 10, 1.50, 1e2, 1.5E-3, 12e+1, -7]'::jsonb;
----
jsonb
[0, 0.00, -0.01, 0, 10, 1.50, 100, 0.0015, 120, -7]

SELECT ('{' || string_agg(format('"k%s":%s', i * 37 % 41, i), ',' ORDER BY i) || '}')::jsonb FROM generate_series(1, 60) AS s (i);
----
jsonb
{"k0": 41, "k1": 51, "k2": 20, "k3": 30, "k4": 40, "k5": 50, "k6": 60, "k7": 29, "k8": 39, "k9": 49, "k10": 59, "k11": 28, "k12": 38, "k13": 48, "k14": 58, "k15": 27, "k16": 37, "k17": 47, "k18": 57, "k19": 26, "k20": 36, "k21": 46, "k22": 56, "k23": 25, "k24": 35, "k25": 45, "k26": 55, "k27": 24, "k28": 34, "k29": 44, "k30": 54, "k31": 23, "k32": 33, "k33": 43, "k34": 53, "k35": 22, "k36": 32, "k37": 42, "k38": 52, "k39": 21, "k40": 31}

SELECT '{"a":1,}'::jsonb;
---- error 22P02

SELECT '["open'::jsonb;
---- error 22P02

SELECT '[01]'::jsonb;
---- error 22P02

SELECT '[1] 2'::jsonb;
---- error 22P02

SELECT '{"a":"\u0000","a":1}'::jsonb;
---- error 22P05

SELECT '[1e200000]'::jsonb;
---- error 22003

SELECT json_build_object('id', i, 'k' || i, 'v', 7, NULL), jsonb_build_object('zz', i, 'k' || i % 2, 1e20::float8, 'k1', ARRAY[i])
FROM generate_series(1, 3) AS s (i) ORDER BY i;
----
json_build_object | jsonb_build_object
{"id" : 1, "k1" : "v", "7" : null} | {"k1": [1], "zz": 1}
{"id" : 2, "k2" : "v", "7" : null} | {"k0": 100000000000000000000, "k1": [2], "zz": 2}
{"id" : 3, "k3" : "v", "7" : null} | {"k1": [3], "zz": 3}

CREATE TABLE documents (id int, body jsonb);

INSERT INTO documents VALUES
  (1, '{"a": 1.0, "b": [1, [2, 30], {"c": "x"}], "key": {"key": 100, "z": null}}'), (2, '{"a": 1}'), (3, '{}'), (4, '[]'),
  (5, '[1, 1.00, "1"]'), (6, '1'), (7, '"1"'), (8, '{"b": [[30]], "key": {}}'), (9, '{"b": [30]}'), (10, '{"key": {"key": 100.0}}'),
  (11, '{"key": {"key": 1}}'), (12, '[[1]]'), (13, '{"b": [{}, [], 1], "a": 1}'), (14, '{"a": 1, "c": 1}'), (15, 'null'), (16, '{"b": 1}');
---- count 16

SELECT w.id, array_agg(p.id ORDER BY p.id) AS parts FROM documents AS w JOIN documents AS p ON w.body @> p.body GROUP BY 1 ORDER BY 1;
----
id | parts
1 | {1,2,3,8,10,13}
2 | {2,3}
3 | {3}
4 | {4}
5 | {4,5,6,7}
6 | {6}
7 | {7}
8 | {3,8}
9 | {3,9}
10 | {3,10}
11 | {3,11}
12 | {4,12}
13 | {2,3,13}
14 | {2,3,14}
15 | {15}
16 | {3,16}

-- A name also occurs in strings, in inner objects and as the end of another name.
SELECT body -> name AS part FROM (VALUES
  (1, '{"a": "key", "b": {"key": 1}, "c": [{"key": 2}], "key": 3}'::jsonb, 'key'), (2, '{"b": {"key": 1}, "a key": 2}', 'key'),
  (3, '{"a": "{[", "key": 4}', 'key'), (4, '{"a": "\"key\": }", "key": 5}', 'key'), (5, '{"\"key": 6}', 'key'),
  (6, '{"a": "x", ": y": 7}', ', '), (7, '{"a": 1, "b": 2}', 'a": 1, "b'), (8, '{"": 8}', ''), (9, '{"\t": 9}', E'\t'),
  (10, '{"a": "ÛÝû", "é": 10}', 'é'), (11, '{"a": "\\", "b": 11}', 'b')) AS t (id, body, name) ORDER BY id;
----
part
3
NULL
4
5
NULL
NULL
NULL
8
9
10
11
