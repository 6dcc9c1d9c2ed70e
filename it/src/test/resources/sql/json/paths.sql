-- The type jsonpath, and the functions and operators that apply it.
SELECT p::jsonpath FROM unnest(ARRAY['$', 'strict $.a[*].b', 'lax $."a b"[0, 1 to last - 1]', '$.a + 2 * -$.b', '($.a + 2) * 3', '$.**', '$.**{2 to last}.*',
    '$ ? (@.a == "x" && (@.b > 1.50 || !(@.c <> null)))', '$ ? (exists (@.a) && (@ > $v) is unknown)', '$.a.type()', '(1).abs()', '- -1',
    '$ ? (@ like_regex "^a" flag "i" || @ starts with "b")', '$.a == true', '$."\u00e9\n"']) p;
----
p
$
$."a b"[0,1 to last - 1]
$."a".type()
$."é\n"
$.**
$.**{2 to last}.*
$?(@ like_regex "^a" flag "i" || @ starts with "b")
$?(@."a" == "x" && (@."b" > 1.50 || !(@."c" != null)))
$?(exists (@."a") && (@ > $"v") is unknown)
($."a" + 2 * -$."b")
($."a" == true)
(($."a" + 2) * 3)
(1).abs()
1
strict $."a"[*]."b"

SELECT ''::jsonpath;
---- error 22P02

SELECT '$.a +'::jsonpath;
---- error 42601

SELECT '@.a'::jsonpath;
---- error 42601

SELECT '$ ? (1)'::jsonpath;
---- error 42601

SELECT 'last'::jsonpath;
---- error 42601

-- @skein
SELECT '$.datetime()'::jsonpath;
---- error 0A000

CREATE TABLE docs AS SELECT '{"a": [1, 2.5, "x", null, {"b": 3}, [4]], "s": "Abc", "n": -1.5, "t": true}'::jsonb AS d;
SELECT p, jsonb_path_query_array(d, p::jsonpath, '{"v": 2}', true) AS items, d @? p::jsonpath AS found, d @@ p::jsonpath AS matched FROM docs,
    unnest(ARRAY['$.a[*]', '$.a.b', 'strict $.a.b', '$.none', 'strict $.none', '$.a[last]', '$.a[1 to 2, 9]', 'strict $.a[9]', '$.s[0]', '$.*.type()',
    '$.a.size()', '$.a ? (@ > 1)', 'strict $.a[*] ? (@ > 1)', '$.a[*] > 2', 'strict $.a[*] > 2', '$.s > 1', '$.n * 2 + 1', '$.n / 0', '-$.a[0 to 1]',
    '$.a + 1', '$.n.abs()', '$.n.floor()', '$.n.ceiling()', '$.s.double()', '"1.5".double()', '$.**.b', 'strict $.**.b', '$.**{1}.type()',
    '$.s like_regex "^a" flag "i"', '$.s like_regex "."  flag "q"', '$.s starts with "Ab"', '$.a ? (@ == null)', '$.a ? (@ != null)', '$ ? (exists (@.t))',
    '$.a ? ((@ > 0) is unknown)', '$.t == true && $.s > 1', '$.t == true || $.s > 1', '!($.t == true)', '7 % 4']) p;
----
p | items | found | matched
!($.t == true) | [false] | t | f
"1.5".double() | [1.5] | t | NULL
$ ? (exists (@.t)) | [{"a": [1, 2.5, "x", null, {"b": 3}, [4]], "n": -1.5, "s": "Abc", "t": true}] | t | NULL
$.**.b | [3, 3] | t | NULL
$.**{1}.type() | ["array", "number", "string", "boolean"] | t | NULL
$.*.type() | ["array", "number", "string", "boolean"] | t | NULL
$.a + 1 | [] | NULL | NULL
$.a ? ((@ > 0) is unknown) | ["x", {"b": 3}] | t | NULL
$.a ? (@ != null) | [1, 2.5, "x", {"b": 3}, [4]] | t | NULL
$.a ? (@ == null) | [null] | t | NULL
$.a ? (@ > 1) | [2.5, [4]] | t | NULL
$.a.b | [3] | t | NULL
$.a.size() | [6] | t | NULL
$.a[*] > 2 | [true] | t | t
$.a[*] | [1, 2.5, "x", null, {"b": 3}, [4]] | t | NULL
$.a[1 to 2, 9] | [2.5, "x"] | t | NULL
$.a[last] | [[4]] | t | NULL
$.n * 2 + 1 | [-2.0] | t | NULL
$.n / 0 | [] | NULL | NULL
$.n.abs() | [1.5] | t | NULL
$.n.ceiling() | [-1] | t | NULL
$.n.floor() | [-2] | t | NULL
$.none | [] | f | NULL
$.s > 1 | [null] | t | NULL
$.s like_regex "."  flag "q" | [false] | t | f
$.s like_regex "^a" flag "i" | [true] | t | t
$.s starts with "Ab" | [true] | t | t
$.s.double() | [] | NULL | NULL
$.s[0] | ["Abc"] | t | NULL
$.t == true && $.s > 1 | [null] | t | NULL
$.t == true || $.s > 1 | [true] | t | t
-$.a[0 to 1] | [-1, -2.5] | t | NULL
7 % 4 | [3] | t | NULL
strict $.**.b | [3] | t | NULL
strict $.a.b | [] | NULL | NULL
strict $.a[*] > 2 | [null] | t | NULL
strict $.a[*] ? (@ > 1) | [2.5] | t | NULL
strict $.a[9] | [] | NULL | NULL
strict $.none | [] | NULL | NULL

-- @postgres 17
SELECT jsonb_path_query_array('[1.5, "2"]', '$[*].integer()') AS a, jsonb_path_query_array('[0, "yes", true]', '$[*].boolean()') AS b,
    jsonb_path_query_array('[1.50, true]', '$[*].string()') AS c, jsonb_path_query_array('["1.50"]', '$[*].number()') AS d;
----
a | b | c | d
[2, 2] | [false, true, true] | ["1.50", "true"] | [1.50]

SELECT jsonb_path_query(d, '$.a[*] ? (@ >= $least)', '{"least": 2}') FROM docs;
----
jsonb_path_query
2.5
4

SELECT jsonb_path_query_first(d, '$.a[*]') AS first, jsonb_path_query_first(d, '$.none') AS none, jsonb_path_exists(d, '$.t') AS found,
    jsonb_path_match(d, '$.t') AS matched FROM docs;
----
first | none | found | matched
1 | NULL | t | t

SELECT jsonb_path_query(d, 'strict $.none') FROM docs;
---- error 2203A

SELECT jsonb_path_query(d, 'strict $.s[0]') FROM docs;
---- error 22039

SELECT jsonb_path_query(d, '$.a + 1') FROM docs;
---- error 22038

SELECT jsonb_path_match(d, '$.s') FROM docs;
---- error 22038

-- @postgres 18
SELECT d @? '$ ? (@.n > $none)' FROM docs;
---- error 42704

SELECT jsonb_path_exists(d, '$ ? (@.n < $x)', vars => '{"x": 0}') AS a, jsonb_path_exists(d, 'strict $.none', silent => true) AS b FROM docs;
----
a | b
t | NULL
