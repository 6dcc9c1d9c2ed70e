-- The type "char", which holds one byte.
SELECT v, v::"char" AS c, v::"char"::int AS code FROM (VALUES ('a'), ('abc'), (''), ('\101'), ('\377'), ('\400'), ('\18'), ('é')) t (v);
----
v | c | code
(empty) | (empty) | 0
\101 | A | 65
\18 | \ | 92
\377 | \377 | -1
\400 | (empty) | 0
a | a | 97
abc | a | 97
é | \303 | -61

SELECT 65::"char" AS a, (-1)::"char" AS b, 0::"char" AS c, 'x'::"char"::char(2) = 'x' AS d, 'xy'::char(3)::"char" AS e;
----
a | b | c | d | e
A | \377 | (empty) | t | x

SELECT 128::"char";
---- error 22003

SELECT 65::bigint::"char";
---- error 42846

SELECT pg_typeof('a'::"char") AS quoted, pg_typeof('a'::char) AS unquoted;
----
quoted | unquoted
"char" | character

SELECT 'a'::"char" = 'a'::text AS a, 'a'::"char" = 'abc' AS b, 'a'::"char" = 'abc'::text AS c, 'a'::"char" = 'a'::varchar AS d,
    upper('a'::"char"), 'a'::"char" LIKE 'a' AS e;
----
a | b | c | d | upper | e
t | t | f | t | A | t

SELECT coalesce('a'::"char", 'b'::text);
---- error 42804

CREATE TABLE kinds (k "char" PRIMARY KEY) PARTITION BY LIST (k);
CREATE TABLE tables PARTITION OF kinds FOR VALUES IN ('r', 'p');
CREATE TABLE others PARTITION OF kinds DEFAULT;
INSERT INTO kinds VALUES ('r'), ('p'), ('\377'), (''), ('view'::text);
---- count 5

INSERT INTO kinds VALUES ('relation');
---- error 23505

SELECT k FROM kinds ORDER BY k;
----
k
(empty)
p
r
v
\377

SELECT k FROM kinds WHERE k IN ('r', 'v') ORDER BY k;
----
k
r
v

SELECT array_agg(k ORDER BY k), json_agg(k ORDER BY k), max(k) FROM tables;
----
array_agg | json_agg | max
{p,r} | ["p", "r"] | r
