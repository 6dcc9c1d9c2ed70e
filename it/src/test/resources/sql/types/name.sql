-- The type name, a string of at most 63 bytes.
SELECT length(repeat('x', 70)::name) AS ascii, length(repeat('é', 70)::name) AS wide, 'a '::char(3)::name = 'a' AS unpadded;
----
ascii | wide | unpadded
63 | 31 | t

SELECT length('xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'::name);
----
length
63

SELECT 12::name, true::name, '12'::name::int, 'abc'::name::varchar(2), 'a'::name::char(2) = 'a' AS padded;
----
name | name | int4 | varchar | padded
12 | t | 12 | ab | t

SELECT 'a'::name(3);
---- error 42601

SELECT pg_typeof(current_user) AS a, pg_typeof(session_user) AS b, pg_typeof(current_schema) AS c,
    pg_typeof(current_database()) AS d, pg_typeof(current_schemas(false)) AS e;
----
a | b | c | d | e
name | name | name | name | name[]

SELECT pg_typeof('a'::name || 'b') AS joined, pg_typeof(coalesce('a'::name, 'b'::text)) AS first,
    pg_typeof(coalesce('b'::text, 'a'::name)) AS second;
----
joined | first | second
text | name | text

SELECT current_schema = 'public' AS a, 'public' = ANY (current_schemas(false)) AS b, 'public'::text = ANY (current_schemas(false)) AS c;
----
a | b | c
t | t | t

-- Beside a text, a name is compared whole. A literal becomes a name, and so is cut.
SELECT repeat('x', 70)::name = repeat('x', 70) AS a, repeat('x', 70) = repeat('x', 70)::name AS b,
    repeat('x', 70)::name = repeat('x', 70)::varchar AS c, 'a'::name = 'a  '::char(3) AS d,
    repeat('x', 70)::name = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' AS e;
----
a | b | c | d | e
f | f | f | t | t

CREATE TABLE names (n name PRIMARY KEY);
INSERT INTO names VALUES ('b'), ('B'), ('a '), (''), (repeat('z', 70));
---- count 5

INSERT INTO names VALUES (repeat('z', 64));
---- error 23505

SELECT length(n), left(n, 3) FROM names ORDER BY n;
----
length | left
0 | (empty)
1 | B
2 | a |
1 | b
63 | zzz

SELECT n FROM names WHERE n = 'b'::text;
----
n
b

SELECT n FROM names WHERE n LIKE 'b%' OR n ~ '^B' ORDER BY n;
----
n
B
b

SELECT upper(n), to_json(n), ARRAY[n] FROM names WHERE n ILIKE 'A_';
----
upper | to_json | array
A  | "a " | {"a "}

SELECT min(n), pg_typeof(min(n)) FROM names;
----
min | pg_typeof
(empty) | text

-- A text refers to a name only if all of it matches.
CREATE TABLE mentions (t text REFERENCES names ON DELETE CASCADE);
CREATE INDEX ON mentions (t);
INSERT INTO mentions VALUES ('b'), ('B'), (repeat('z', 63));
---- count 3

INSERT INTO mentions VALUES (repeat('z', 64));
---- error 23503

DELETE FROM names WHERE n <> 'b';
---- count 4

SELECT * FROM mentions;
----
t
b
