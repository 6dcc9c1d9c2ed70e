CREATE DOMAIN positive AS int CHECK (VALUE > 0);

CREATE DOMAIN even positive DEFAULT 2 CONSTRAINT halves CHECK (VALUE % 2 = 0) NOT NULL;

CREATE DOMAIN code AS varchar(3) CHECK (VALUE ~ '^[a-z]+$');

CREATE DOMAIN pair AS int[] CHECK (VALUE[1] < VALUE[2]);

CREATE DOMAIN tagged AS jsonb CHECK (VALUE -> 'tag' <> 'null');

CREATE DOMAIN bad AS int CHECK (other > 0);
---- error 42703

CREATE DOMAIN bad AS int CHECK (VALUE + 1);
---- error 42804

CREATE DOMAIN bad AS int CHECK (VALUE IN (SELECT 1));
---- error 0A000

CREATE DOMAIN bad AS int DEFAULT 'x';
---- error 22P02

CREATE DOMAIN bad AS int DEFAULT 1 DEFAULT 2;
---- error 42601

CREATE DOMAIN bad AS int NULL NOT NULL;
---- error 42601

CREATE DOMAIN bad AS int PRIMARY KEY;
---- error 42601

CREATE DOMAIN bad AS int CONSTRAINT c CHECK (true) CONSTRAINT c CHECK (true);
---- error 42710

CREATE DOMAIN bad AS int COLLATE "C";
---- error 42804

CREATE DOMAIN bad AS unknown;
---- error 42804

SELECT 1::positive, '4'::even, 2.4::even AS rounded, NULL::positive AS nothing, 'abcd'::code, ARRAY[1, 2]::pair;
----
positive | even | rounded | nothing | code | array
1 | 4 | 2 | NULL | abc | {1,2}

SELECT 0::positive;
---- error 23514

SELECT (-2)::even;
---- error 23514

SELECT 3::positive::even;
---- error 23514

SELECT NULL::even;
---- error 23502

SELECT '{2,1}'::pair;
---- error 23514

SELECT '{1,0}'::positive[];
---- error 23514

SELECT ARRAY[2, NULL]::even[];
---- error 23502

SELECT NULL::even[] AS a, '{}'::even[] AS b, ARRAY[2, 4]::even[] AS c;
----
a | b | c
NULL | {} | {2,4}

SELECT CASE WHEN i > 0 THEN i::positive END FROM generate_series(0, 1) i ORDER BY i;
----
case
NULL
1

SELECT pg_typeof(1::positive) AS a, pg_typeof(1::positive - 2) AS b, pg_typeof(coalesce(1::positive, 2)) AS c,
    pg_typeof(coalesce(1::positive, 2::positive)) AS d, pg_typeof(ARRAY[1::positive]) AS e,
    pg_typeof(nullif(2::even, 2::even)) AS f, pg_typeof(('{1,2}'::pair)[1:1]) AS g, pg_typeof(('{1}'::positive[])[1]) AS h;
----
a | b | c | d | e | f | g | h
positive | integer | integer | positive | positive[] | integer | integer[] | positive

CREATE TABLE items (id positive PRIMARY KEY, n even, c code, p pair, many positive[], t tagged);

INSERT INTO items (id, c, p, many, t) VALUES (1, 'ab', '{1,2}', '{1,2}', '{"tag": 1}') RETURNING *;
----
id | n | c | p | many | t
1 | 2 | ab | {1,2} | {1,2} | {"tag": 1}

INSERT INTO items (id) VALUES (2), (0);
---- error 23514

INSERT INTO items (id, n) VALUES (2, NULL);
---- error 23502

INSERT INTO items (id, c) VALUES (2, 'abcd');
---- error 22001

INSERT INTO items (id) SELECT i FROM generate_series(3, -1, -3) i;
---- error 23514

-- @bind 2, 3
INSERT INTO items (id, n) VALUES (?, ?);
---- error 23514

-- @bind 2, 4
INSERT INTO items (id, n) VALUES (?, ?);
---- count 1

UPDATE items SET n = n + 1;
---- error 23514

UPDATE items SET p[2] = 0;
---- error 23514

UPDATE items SET many[2] = 0 WHERE id = 1;
---- error 23514

UPDATE items SET t['tag'] = 'null' WHERE id = 1;
---- error 23514

UPDATE items SET p[1] = 5, p[2] = 6, many[3] = 3, t['tag'] = '2', n = DEFAULT WHERE id = 1 RETURNING *;
----
id | n | c | p | many | t
1 | 2 | ab | {5,6} | {1,2,3} | {"tag": 2}

INSERT INTO items (id) VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 1;
---- error 23514

SELECT id::positive, sum(n), max(c), avg(id) FROM items WHERE id IN (1, 2) AND c LIKE 'a%' GROUP BY id::positive;
----
id | sum | max | avg
1 | 2 | ab | 1.00000000000000000000

SELECT n::text::positive, count(*) FROM items GROUP BY n::text::positive ORDER BY 1;
----
n | count
2 | 1
4 | 1

SELECT id FROM items UNION SELECT -1 ORDER BY 1;
----
id
-1
1
2

CREATE TABLE copied AS SELECT id, id + 0 AS plain FROM items;

INSERT INTO copied VALUES (5, -5);
---- count 1

INSERT INTO copied VALUES (-5, 5);
---- error 23514

-- The actions of a foreign key are held to the domain too.
CREATE TABLE parents (id int PRIMARY KEY);

CREATE TABLE children (parent even REFERENCES parents ON DELETE SET NULL ON UPDATE CASCADE);

INSERT INTO parents VALUES (2);
---- count 1

INSERT INTO children DEFAULT VALUES;
---- count 1

DELETE FROM parents;
---- error 23502

UPDATE parents SET id = 3;
---- error 23514

UPDATE parents SET id = 4;
---- count 1

CREATE DOMAIN required AS text NOT NULL;

ALTER TABLE items ADD COLUMN r required;
---- error 23502

ALTER TABLE items ADD COLUMN r positive DEFAULT 0;
---- error 23514

ALTER TABLE items ADD COLUMN e even;

SELECT e FROM items;
----
e
2
2

CREATE TABLE empty (a int);

ALTER TABLE empty ADD COLUMN r required, ADD COLUMN e even DEFAULT NULL;

INSERT INTO empty (a, e) VALUES (1, 2);
---- error 23502

INSERT INTO empty (r) VALUES ('x');
---- error 23502

ALTER TABLE copied ALTER plain TYPE positive;
---- error 23514

ALTER TABLE copied ALTER plain TYPE positive USING abs(plain);

CREATE TABLE counted (id positive GENERATED ALWAYS AS IDENTITY);
---- error 22023

-- A new constraint must hold for the rows that exist, in the columns of the domains above too.
CREATE DOMAIN amount AS numeric(5, 1);

CREATE DOMAIN price AS amount;

CREATE TABLE offers (k int, p price) PARTITION BY LIST (k);

CREATE TABLE offers_all PARTITION OF offers DEFAULT;

INSERT INTO offers VALUES (1, 10.26), (2, NULL);
---- count 2

CREATE VIEW negated AS SELECT (-p)::amount FROM offers WHERE k = 1;

SELECT * FROM negated;
----
amount
-10.3

ALTER DOMAIN amount SET NOT NULL;
---- error 23502

ALTER DOMAIN amount ADD CHECK (VALUE < 10);
---- error 23514

ALTER DOMAIN amount ADD CONSTRAINT small CHECK (VALUE < 10) NOT VALID;

ALTER DOMAIN amount ADD CHECK (VALUE > 0);

SELECT * FROM negated;
---- error 23514

INSERT INTO offers VALUES (3, 11);
---- error 23514

UPDATE offers SET k = k + 10;
---- count 2

ALTER DOMAIN amount VALIDATE CONSTRAINT small;
---- error 23514

UPDATE offers SET p = 1;
---- count 2

ALTER DOMAIN amount VALIDATE CONSTRAINT small;

ALTER DOMAIN amount SET NOT NULL;

INSERT INTO offers (k) VALUES (3);
---- error 23502

ALTER DOMAIN amount RENAME CONSTRAINT small TO amount_check;
---- error 42710

ALTER DOMAIN amount RENAME CONSTRAINT small TO tiny;

ALTER DOMAIN amount DROP CONSTRAINT small;
---- error 42704

ALTER DOMAIN amount DROP CONSTRAINT IF EXISTS small;

ALTER DOMAIN amount DROP CONSTRAINT tiny;

ALTER DOMAIN amount DROP NOT NULL;

ALTER DOMAIN price SET DEFAULT 20;

INSERT INTO offers (k) VALUES (3) RETURNING p;
----
p
20.0

ALTER DOMAIN price DROP DEFAULT;

INSERT INTO offers (k) VALUES (4) RETURNING p;
----
p
NULL

ALTER DOMAIN positive ADD CHECK (VALUE < 100);
---- error 0A000

BEGIN;

ALTER DOMAIN amount DROP CONSTRAINT amount_check;

SELECT * FROM negated;
----
amount

ROLLBACK;

SELECT (-1)::amount;
---- error 23514

CREATE DOMAIN ascii_word AS text COLLATE "C";

CREATE TABLE words (w ascii_word);

INSERT INTO words VALUES ('é');
---- count 1

SELECT upper(w) FROM words;
----
upper
é

SELECT column_name, data_type, character_maximum_length, is_nullable, domain_schema, domain_name, udt_name
FROM information_schema.columns WHERE table_name = 'items' ORDER BY ordinal_position;
----
column_name | data_type | character_maximum_length | is_nullable | domain_schema | domain_name | udt_name
id | integer | NULL | NO | public | positive | int4
n | USER-DEFINED | NULL | NO | public | even | positive
c | character varying | 3 | YES | public | code | varchar
p | ARRAY | NULL | YES | public | pair | _int4
many | ARRAY | NULL | YES | NULL | NULL | _positive
t | jsonb | NULL | YES | public | tagged | jsonb
e | USER-DEFINED | NULL | NO | public | even | positive

SELECT domain_name, data_type, numeric_precision, character_maximum_length, domain_default, udt_name
FROM information_schema.domains WHERE domain_name IN ('amount', 'code', 'positive', 'tagged') ORDER BY 1;
----
domain_name | data_type | numeric_precision | character_maximum_length | domain_default | udt_name
amount | numeric | 5 | NULL | NULL | numeric
code | character varying | NULL | 3 | NULL | varchar
positive | integer | 32 | NULL | NULL | int4
tagged | jsonb | NULL | NULL | NULL | jsonb

SELECT domain_name, constraint_name FROM information_schema.domain_constraints
WHERE domain_name IN ('amount', 'positive', 'code') ORDER BY 1, 2;
----
domain_name | constraint_name
amount | amount_check
code | code_check
positive | positive_check

-- @postgres 18
SELECT v, pg_input_is_valid(v, 'even'), pg_input_is_valid(v, 'numeric(1, 0)') AS digit
FROM (VALUES ('2'), ('3'), ('x'), ('12'), (NULL)) t (v) ORDER BY v;
----
v | pg_input_is_valid | digit
12 | t | f
2 | t | t
3 | f | t
x | f | f
NULL | NULL | NULL

-- @postgres 18
SELECT * FROM pg_input_error_info('3', 'even');
----
message | detail | hint | sql_error_code
value for domain even violates check constraint "halves" | NULL | NULL | 23514

-- @postgres 18
SELECT * FROM pg_input_error_info('2', 'even');
----
message | detail | hint | sql_error_code
NULL | NULL | NULL | NULL

-- @postgres 18
SELECT pg_input_is_valid('1', 'absent');
---- error 42704

-- A constant is tested only when a row gets it.
UPDATE items SET n = NULL WHERE id = 99;
---- count 0

SELECT pg_typeof(array_agg(id)) AS a, pg_typeof(max(id)) AS b, pg_typeof(array_agg(id) || 1) AS c FROM items;
----
a | b | c
positive[] | integer | integer[]

SELECT ARRAY[1::positive] || '{0}';
---- error 23514

SELECT ARRAY['{1,2}'::pair, '{3,4,5}'::pair] AS a, ARRAY(SELECT '{1,2}'::pair) AS b, ('{"{1,2}"}'::pair[])[1] AS d;
----
a | b | d
{"{1,2}","{3,4,5}"} | {"{1,2}"} | {1,2}

SELECT '{"{2,1}"}'::pair[];
---- error 23514

CREATE TYPE stock AS (n even, c code);

CREATE DOMAIN plenty AS stock CHECK ((VALUE).n > 10);

SELECT '(12,ab)'::plenty, NULL::stock AS nothing, '{"(2,)",NULL}'::stock[] AS several;
----
plenty | nothing | several
(12,ab) | NULL | {"(2,)",NULL}

SELECT '(2,ab)'::plenty;
---- error 23514

SELECT '(,ab)'::stock;
---- error 23502

SELECT '{"(3,ab)"}'::stock[];
---- error 23514

SELECT positive(3), public.even('4');
----
positive | even
3 | 4

SELECT positive(0);
---- error 23514

ALTER DOMAIN price SET DEFAULT 1::price;

DROP DOMAIN amount CASCADE;

SELECT * FROM offers WHERE k = 3;
----
k
3
