-- The type citext, a text whose comparisons ignore case.
CREATE EXTENSION IF NOT EXISTS citext;

SELECT 'Émile'::citext = 'éMILE' AS equal, 'a'::citext < 'B' AS less, 'a'::citext <> 'A' AS other, 'Z'::citext > '_' AS lowered,
    'İ'::citext = 'i' AS dotted, 'ß'::citext = 'SS' AS sharp, 'a '::citext = 'A' AS spaced, 'Émile'::citext AS kept;
----
equal | less | other | lowered | dotted | sharp | spaced | kept
t | t | f | t | t | f | f | Émile

-- Beside a text, it is compared as a text.
SELECT 'a'::citext = 'A'::text AS a, 'A'::text = 'a'::citext AS b, 'a'::citext = 'A'::varchar AS c, 'a'::citext = 'A'::text::citext AS d;
----
a | b | c | d
f | f | f | t

SELECT 'a'::citext IN ('A', 'b') AS a, 'a' = ANY ('{A}'::citext[]) AS b, '{a}'::citext[] = '{A}' AS c, '{a,b}'::citext[] @> '{B}' AS d,
    nullif('a'::citext, 'A'), CASE 'a'::citext WHEN 'A' THEN 1 END AS e, greatest('a'::citext, 'B');
----
a | b | c | d | nullif | e | greatest
t | t | t | t | NULL | 1 | B

SELECT pg_typeof('a'::citext || 'b') AS joined, pg_typeof(lower('a'::citext)) AS lowered, pg_typeof(coalesce('a'::citext, 'b'::text)) AS common;
----
joined | lowered | common
text | text | text

SELECT 12::citext AS a, true::citext AS b, '12'::citext::int AS c, 'a '::char(3)::citext = 'A' AS d, 'Abc'::citext::varchar(2) AS e;
----
a | b | c | d | e
12 | true | 12 | t | Ab

SELECT c LIKE 'h%' AS a, c NOT LIKE 'h%' AS b, c ILIKE 'h%' AS c, c NOT ILIKE 'h%' AS d, c LIKE 'h%'::text AS e, c LIKE 'h%'::citext AS f,
    c ~ '^h' AS g, c !~ '^h' AS h, c ~* '^h' AS i, c !~* '^h' AS j, c SIMILAR TO 'h%' AS k, c::text LIKE 'h%'::citext AS l
FROM (VALUES ('Hello'::citext), ('Bye'), (NULL)) t (c);
----
a | b | c | d | e | f | g | h | i | j | k | l
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
f | t | f | t | f | f | f | t | f | t | f | f
t | f | t | f | t | t | t | f | t | f | t | f

SELECT strpos(c, 'B'), replace(c, 'b', '-'), split_part(c, 'b', 2), translate(c, 'b', '-'), position('B' IN c)
FROM (VALUES ('abcABC'::citext), (NULL)) t (c);
----
strpos | replace | split_part | translate | position
2 | a-cA-C | cA | a-cA-C | 5
NULL | NULL | NULL | NULL | NULL

SELECT replace('a.A.b'::citext, 'a.', '\\') AS literal, split_part('aXbxc'::citext, 'x', -1) AS last, split_part('aXb'::citext, 'x', 3) AS beyond;
----
literal | last | beyond
\\b | NULL | NULL

SELECT regexp_match(c, 'B(.)'), regexp_match(c, 'B(.)', 'c'), regexp_replace(c, 'B', '-'), regexp_replace(c, 'B', '-', 'g'),
    regexp_replace(c, 'B', '-', 'c'), regexp_split_to_array(c, 'B')
FROM (VALUES ('abcABC'::citext)) t (c);
----
regexp_match | regexp_match | regexp_replace | regexp_replace | regexp_replace | regexp_split_to_array
{c} | {C} | a-cABC | a-cA-C | abcA-C | {a,cA,C}

SELECT regexp_matches('abcABC'::citext, 'b.', 'g');
----
regexp_matches
{BC}
{bc}

SELECT regexp_split_to_table('abcABC'::citext, 'b');
----
regexp_split_to_table
C
a
cA

CREATE TABLE users (email citext PRIMARY KEY, n int);
INSERT INTO users VALUES ('Ann@example.com', 1), ('bob@example.com', 2), ('CAT@example.com'::text, 3);
---- count 3

INSERT INTO users VALUES ('ANN@example.com', 4);
---- error 23505

INSERT INTO users VALUES ('ANN@example.com', 4) ON CONFLICT (email) DO UPDATE SET n = excluded.n;
---- count 1

SELECT * FROM users ORDER BY email;
----
email | n
Ann@example.com | 4
bob@example.com | 2
CAT@example.com | 3

SELECT * FROM users WHERE email = 'BOB@EXAMPLE.COM';
----
email | n
bob@example.com | 2

SELECT * FROM users WHERE email = 'BOB@EXAMPLE.COM'::text;
----
email | n

SELECT * FROM users WHERE email > 'B' ORDER BY email DESC;
----
email | n
CAT@example.com | 3
bob@example.com | 2

SELECT * FROM users WHERE email LIKE 'ca%';
----
email | n
CAT@example.com | 3

SELECT * FROM users WHERE email::text < 'a' ORDER BY email::text;
----
email | n
Ann@example.com | 4
CAT@example.com | 3

SELECT min(email), max(email), min(email::text), max(email::text), json_agg(email ORDER BY email) FROM users;
----
min | max | min | max | json_agg
Ann@example.com | CAT@example.com | Ann@example.com | bob@example.com | ["Ann@example.com", "bob@example.com", "CAT@example.com"]

CREATE TABLE logins (email citext REFERENCES users ON UPDATE CASCADE ON DELETE CASCADE);
INSERT INTO logins VALUES ('ann@example.com'), ('ANN@EXAMPLE.COM'), ('Bob@Example.com');
---- count 3

INSERT INTO logins VALUES ('dan@example.com');
---- error 23503

SELECT users.email, count(*) FROM users JOIN logins USING (email) GROUP BY 1 ORDER BY 1;
----
email | count
Ann@example.com | 2
bob@example.com | 1

SELECT l.email::text FROM users u JOIN logins l ON u.email = l.email WHERE u.email = 'ANN@example.com' ORDER BY 1;
----
email
ANN@EXAMPLE.COM
ann@example.com

SELECT count(*) FROM users u JOIN logins l ON u.email = l.email::text;
----
count
0

SELECT count(DISTINCT email) AS folded, count(DISTINCT email::text) AS exact FROM logins;
----
folded | exact
2 | 3

SELECT lower(email), count(*) FROM logins GROUP BY email ORDER BY email;
----
lower | count
ann@example.com | 2
bob@example.com | 1

SELECT count(*) FROM (SELECT email FROM logins UNION SELECT email FROM users) t;
----
count
3

SELECT email::text, rank() OVER (ORDER BY email) FROM logins ORDER BY 1;
----
email | rank
ANN@EXAMPLE.COM | 1
Bob@Example.com | 3
ann@example.com | 1

UPDATE users SET email = 'BOB@example.com' WHERE n = 2;
---- count 1

DELETE FROM users WHERE email = 'ann@EXAMPLE.com';
---- count 1

SELECT * FROM logins;
----
email
BOB@example.com

-- A filter that tells equal keys apart must not run before they are grouped.
CREATE TABLE spellings AS SELECT w::public.citext FROM unnest(ARRAY['b', 'B', 'a', 'C']) w;
-- @postgres 18
SELECT * FROM (SELECT w, count(*) OVER (PARTITION BY w) FROM spellings) t WHERE w::text = 'b';
----
w | count
b | 2

-- An aggregate that takes its sort key as a text orders it as one.
SELECT string_agg(DISTINCT w, '' ORDER BY w) AS implicit, lower(string_agg(w::text, '' ORDER BY w)) AS explicit FROM spellings;
----
implicit | explicit
BCab | abbc

-- The subquery runs for each spelling, and not once for all equal ones.
SELECT w, (SELECT count(*) FROM spellings s WHERE s.w::text < t.w::text) FROM spellings t;
----
w | count
B | 0
C | 1
a | 2
b | 3

SELECT ('{"b": 1}'::jsonb)[w] FROM spellings;
----
jsonb
1
NULL
NULL
NULL

-- A change of type must notice values that become equal.
CREATE TABLE tags (tag text UNIQUE);
INSERT INTO tags VALUES ('a'), ('A'), ('b');
---- count 3

ALTER TABLE tags ALTER tag TYPE citext;
---- error 23505

DELETE FROM tags WHERE tag = 'a';
---- count 1

ALTER TABLE tags ALTER tag TYPE citext;
SELECT * FROM tags WHERE tag = 'a';
----
tag
A

CREATE TABLE words (w citext) PARTITION BY RANGE (w);
CREATE TABLE early PARTITION OF words FOR VALUES FROM (MINVALUE) TO ('m');
CREATE TABLE late PARTITION OF words FOR VALUES FROM ('M') TO (MAXVALUE);
INSERT INTO words VALUES ('apple'), ('Zebra'), ('Mango'), ('Lime');
---- count 4

SELECT * FROM late ORDER BY w;
----
w
Mango
Zebra

SELECT * FROM words WHERE w = 'ZEBRA';
----
w
Zebra

SELECT * FROM words WHERE w = 'Zebra'::text;
----
w
Zebra

SELECT * FROM words WHERE w < 'a'::text ORDER BY w;
----
w
Lime
Mango
Zebra

-- Scans skip chunks and filter through dictionaries, which must not go by the bytes.
CREATE TABLE many AS SELECT (ARRAY['ab', 'AB', 'Ab', 'cd'])[n % 4 + 1]::citext AS w FROM generate_series(1, 80000) n;
SELECT count(*) FROM many WHERE w = 'aB';
----
count
60000

SELECT count(*) FROM many WHERE w IN ('CD', 'x');
----
count
20000

SELECT count(*) FROM many WHERE w > 'B';
----
count
20000

SELECT lower(w), count(*) FROM many GROUP BY w ORDER BY w;
----
lower | count
ab | 60000
cd | 20000

SELECT data_type, udt_name FROM information_schema.columns WHERE table_name = 'many';
----
data_type | udt_name
USER-DEFINED | citext

-- @skein
CREATE EXTENSION postgis;
---- error 0A000

-- Under the collation "C", only ASCII letters have another case. The extension's own functions ignore the collation.
SELECT 'É'::citext COLLATE "C" LIKE 'é';
----
?column?
f

-- @postgres 18
SELECT strpos('aÉ'::citext COLLATE "C", 'é'::citext);
----
strpos
2

-- @postgres 18
SELECT replace('aÉ'::citext COLLATE "C", 'é'::citext, 'x'::citext);
----
replace
ax

-- @postgres 18
SELECT split_part('aÉb'::citext COLLATE "C", 'é'::citext, 1);
----
split_part
a

-- @postgres 18
SELECT translate('aÉ'::citext COLLATE "C", 'é'::citext, 'x');
----
translate
ax
