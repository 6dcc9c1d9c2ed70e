-- A name has the collation "C", in which only ASCII has letters, and passes it on to what is made from it.

CREATE TABLE n (a name, b name COLLATE "default", t text, list name[]);

INSERT INTO n VALUES ('aé', 'aé', 'aé', '{aé}');
---- count 1

SELECT upper(a) AS a, upper(b) AS b, upper(list[1]) AS element, upper(t || a) AS joined FROM n;
----
a | b | element | joined
Aé | AÉ | Aé | AéAé

-- @postgres 18
SELECT lower('AÉ'::name), initcap('éa éa'::name), casefold('AÉ'::name);
----
lower | initcap | casefold
aÉ | éA éA | aÉ

SELECT upper(a::text) AS a, upper(b::text) AS b, upper(a COLLATE "default") AS overridden FROM n;
----
a | b | overridden
Aé | AÉ | AÉ

SELECT upper('aé'::name::text) AS text, upper('aé'::name::varchar) AS varchar, upper('aé'::name::char(2)) AS char;
----
text | varchar | char
Aé | Aé | Aé

-- A string that is cast to name keeps the collation that it had.
SELECT upper(t::name) AS t, upper('aé'::text::name) AS constant, upper(to_jsonb(t)::name) AS no_string FROM n;
----
t | constant | no_string
AÉ | AÉ | "Aé"

-- @bind 'aé'
SELECT upper(a || ?) FROM n;
----
upper
AéAé

SELECT 'É' ILIKE 'é'::name AS pattern, 'É'::name ILIKE 'é' AS subject, 'é'::name ~ '\w' AS class, 'É'::name ~* 'é' AS cases;
----
pattern | subject | class | cases
f | f | f | f

SELECT 'É' ~* ANY ('{é}'::name[]) AS in_array, 'É'::text ILIKE ANY (SELECT 'é'::name) AS in_query, 'é'::name ~ ANY ('{[[:alpha:]]}') AS subject;
----
in_array | in_query | subject
f | f | f

SELECT regexp_replace(a, '\w', '-', 'g') FROM n;
----
regexp_replace
-é

SELECT upper(x) FROM n, regexp_split_to_table(a, ',') x;
----
upper
Aé

SELECT upper(current_schema() || 'é');
----
upper
PUBLICé

SELECT upper(coalesce(b, b)) AS columns, upper(coalesce(b, 'é')) AS literal, upper((SELECT b)) AS subquery FROM n;
----
columns | literal | subquery
AÉ | Aé | AÉ

SELECT upper(max(a)) AS a, upper(max(b::text)) AS b, upper(string_agg(a, '')) AS strung FROM n;
----
a | b | strung
Aé | AÉ | Aé

SELECT upper(x) FROM unnest('{aé}'::name[]) x;
----
upper
Aé

SELECT upper(x) FROM (VALUES ('aé'::name)) v (x);
----
upper
Aé

SELECT upper(x) FROM (SELECT 'aé'::name::text UNION ALL SELECT 'bé') v (x);
----
upper
Aé
Bé

SELECT upper(x) AS x, upper(y) AS y FROM json_to_record('{"x": "aé", "y": "aé"}') r (x name, y text);
----
x | y
Aé | AÉ

CREATE TYPE pair AS (a name COLLATE "C", t text);

SELECT upper((p).a) AS a, upper((p).t) AS t FROM (VALUES ('(aé,aé)'::pair)) v (p);
----
a | t
Aé | AÉ

CREATE DOMAIN label AS name;

CREATE DOMAIN code AS text COLLATE "C";

CREATE DOMAIN word AS name COLLATE "default";

SELECT upper(t::label) AS label, upper(t::code) AS code, upper(t::word) AS word, upper('aé'::code) AS constant FROM n;
----
label | code | word | constant
Aé | Aé | AÉ | Aé

CREATE TABLE copied AS SELECT a::text AS a, b, 'aé'::name::text AS constant FROM n;

SELECT upper(a) AS a, upper(b) AS b, upper(constant) AS constant FROM copied;
----
a | b | constant
Aé | AÉ | Aé

SELECT column_name, collation_name FROM information_schema.columns WHERE table_name = 'n' ORDER BY 1;
----
column_name | collation_name
a | C
b | NULL
list | C
t | NULL

CREATE TABLE "aé" ();

SELECT upper(table_name) FROM information_schema.tables WHERE table_name = 'aé';
----
upper
Aé

SELECT upper(relname) FROM pg_class WHERE relname = 'aé';
----
upper
Aé

-- A NULL passes its collation on like any other value.
SELECT upper(coalesce(NULL::name::text, 'aé')) AS text, upper(coalesce(NULL::name::varchar(3), 'aé')) AS limited,
    upper(coalesce((NULL::name[]::text[])[1], 'aé')) AS element, upper(coalesce(NULL::text::name, 'aé'::text)) AS from_text;
----
text | limited | element | from_text
Aé | Aé | Aé | AÉ
