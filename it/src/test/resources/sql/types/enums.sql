CREATE TYPE mood AS ENUM ('sad', 'so so', 'glad');

CREATE TYPE nothing AS ENUM ();

CREATE TYPE twice AS ENUM ('a', 'a');
---- error 23505

CREATE TYPE wordy AS ENUM ('0123456789012345678901234567890123456789012345678901234567890123');
---- error 42602

SELECT 'glad'::mood, mood 'sad', public.mood 'so so', CAST('sad' AS public.mood), pg_typeof('sad'::mood);
----
mood | mood | mood | mood | pg_typeof
glad | sad | so so | sad | mood

SELECT 'Glad'::mood;
---- error 22P02

SELECT ' glad'::mood;
---- error 22P02

SELECT 'glad'::mood(3);
---- error 42601

SELECT 1::mood;
---- error 42846

SELECT 'sad'::mood::int;
---- error 42846

SELECT 'sad'::mood = 'sad'::text;
---- error 42883

SELECT 'sad'::mood = NULL::nothing;
---- error 42883

SELECT 'sad'::mood + 1;
---- error 42883

SELECT length('sad'::mood);
---- error 42883

SELECT 'glad'::mood::text || '!' AS a, 'sad'::text::mood < 'glad' AS b, 'sad'::mood || '!' AS c, 'so so'::mood::varchar(2) AS d;
----
a | b | c | d
glad! | t | sad! | so

SELECT enum_first(NULL::mood), enum_last('sad'::mood), enum_range(NULL::mood), enum_range(NULL::nothing) AS none;
----
enum_first | enum_last | enum_range | none
sad | glad | {sad,"so so",glad} | {}

SELECT enum_range('so so'::mood, NULL) AS a, enum_range(NULL, 'so so'::mood) AS b, enum_range('glad'::mood, 'sad') AS c;
----
a | b | c
{"so so",glad} | {sad,"so so"} | {}

SELECT enum_first(NULL::nothing);
---- error 55000

SELECT enum_first(1);
---- error 42883

SELECT enum_first(NULL);
---- error 42883

SELECT '{glad,"so so",NULL}'::mood[] AS a, ARRAY['sad', 'glad']::mood[] AS b, 'sad' = ANY ('{glad,sad}'::mood[]) AS c;
----
a | b | c
{glad,"so so",NULL} | {sad,glad} | t

SELECT '{glad,mad}'::mood[];
---- error 22P02

SELECT to_json('so so'::mood), to_jsonb('{sad,glad}'::mood[]), json_build_object('sad'::mood, 'glad'::mood);
----
to_json | to_jsonb | json_build_object
"so so" | ["sad", "glad"] | {"sad" : "glad"}

CREATE TABLE days (id int PRIMARY KEY, m mood DEFAULT 'so so', past mood[] DEFAULT '{sad,glad}', CHECK (m <> 'sad' OR id < 1000));

INSERT INTO days (id, m) SELECT i, (enum_range(NULL::mood))[1 + i % 4] FROM generate_series(1, 400) i;
---- count 400

INSERT INTO days (id, m) VALUES (401, 'sad'::text);
---- error 42804

INSERT INTO days (id, m) VALUES (401, 'glad'), (402, 'mad');
---- error 22P02

CREATE INDEX days_m ON days (m);

SELECT m, count(*) FROM days GROUP BY m ORDER BY m;
----
m | count
sad | 100
so so | 100
glad | 100
NULL | 100

SELECT min(m), max(m), count(DISTINCT m), array_agg(DISTINCT m ORDER BY m DESC), mode() WITHIN GROUP (ORDER BY m) FROM days;
----
min | max | count | array_agg | mode
sad | glad | 3 | {NULL,glad,"so so",sad} | sad

SELECT greatest(m, 'so so'), coalesce(m, 'sad'), nullif(m, 'glad'), CASE m WHEN 'sad' THEN 1 END FROM days WHERE id < 5 ORDER BY id;
----
greatest | coalesce | nullif | case
so so | so so | so so | NULL
glad | glad | NULL | NULL
so so | sad | NULL | NULL
so so | sad | sad | 1

SELECT m FROM days UNION SELECT 'sad' ORDER BY 1 DESC;
----
m
NULL
glad
so so
sad

SELECT id, rank() OVER (ORDER BY m), lag(m) OVER (ORDER BY id) FROM days WHERE id < 5 ORDER BY id;
----
id | rank | lag
1 | 2 | NULL
2 | 3 | so so
3 | 4 | glad
4 | 1 | NULL

SELECT sum(m) FROM days;
---- error 42883

CREATE TABLE advice (m mood PRIMARY KEY, words text);

INSERT INTO advice VALUES ('sad', 'rest'), ('glad', 'share');
---- count 2

CREATE TABLE given (m mood REFERENCES advice ON UPDATE CASCADE);

INSERT INTO given VALUES ('sad');
---- count 1

INSERT INTO given VALUES ('so so');
---- error 23503

CREATE TABLE mismatched (m nothing REFERENCES advice);
---- error 42804

SELECT words, count(*) FROM days JOIN advice USING (m) GROUP BY words ORDER BY words;
----
words | count
rest | 100
share | 100

CREATE TABLE ranged (m mood) PARTITION BY RANGE (m);

CREATE TABLE ranged_low PARTITION OF ranged FOR VALUES FROM (MINVALUE) TO ('so so');

CREATE TABLE ranged_high PARTITION OF ranged FOR VALUES FROM ('so so') TO (MAXVALUE);

INSERT INTO ranged VALUES ('sad'), ('so so'), ('glad');
---- count 3

-- New labels take their places among the rows, indexes and bounds that exist.
ALTER TYPE mood ADD VALUE 'low' AFTER 'sad';

ALTER TYPE mood ADD VALUE 'grim' BEFORE 'sad';

ALTER TYPE mood ADD VALUE 'elated';

ALTER TYPE mood ADD VALUE 'low';
---- error 42710

ALTER TYPE mood ADD VALUE IF NOT EXISTS 'low' BEFORE 'absent';

ALTER TYPE mood ADD VALUE 'fine' BEFORE 'absent';
---- error 22023

INSERT INTO days (id, m) VALUES (401, 'low'), (402, 'grim'), (403, 'elated');
---- count 3

SELECT m, count(*) FROM days WHERE m BETWEEN 'grim' AND 'so so' GROUP BY m ORDER BY m;
----
m | count
grim | 1
sad | 100
low | 1
so so | 100

INSERT INTO ranged VALUES ('low'), ('grim'), ('elated');
---- count 3

SELECT m FROM ranged_low ORDER BY m;
----
m
grim
sad
low

SELECT m FROM ranged WHERE m > 'sad' ORDER BY m;
----
m
low
so so
glad
elated

-- A label cannot be used until it is committed, unless its type is new as well.
BEGIN;

ALTER TYPE mood ADD VALUE 'calm';

SELECT enum_first(NULL::mood), enum_range('sad'::mood, 'low');
----
enum_first | enum_range
grim | {sad,low}

SAVEPOINT added;

SELECT 'calm'::mood;
---- error 55P04

ROLLBACK TO added;

SELECT enum_last(NULL::mood);
---- error 55P04

ROLLBACK TO added;

COMMIT;

SELECT 'calm'::mood;
----
mood
calm

BEGIN;

ALTER TYPE mood RENAME VALUE 'calm' TO 'still';

CREATE TYPE fresh AS ENUM ('a');

ALTER TYPE fresh ADD VALUE 'b';

-- @postgres 17
SELECT 'b'::fresh, 'still'::mood;
----
fresh | mood
b | still

ROLLBACK;

SELECT enum_range(NULL::mood);
----
enum_range
{grim,sad,low,"so so",glad,elated,calm}

-- Views, defaults and checks follow a renamed label.
CREATE VIEW gloomy AS
SELECT id, CAST('sad' AS mood) AS a, mood 'so so' AS b, 'sad' AS word FROM days WHERE m IN ('sad', 'grim') AND id > 396;

ALTER TYPE mood RENAME VALUE 'sad' TO 'it''s blue';

ALTER TYPE mood RENAME VALUE 'so so' TO 'sad';

ALTER TYPE mood RENAME VALUE 'so so' TO 'fair';
---- error 22023

ALTER TYPE mood RENAME VALUE 'sad' TO 'glad';
---- error 42710

SELECT * FROM gloomy ORDER BY id;
----
id | a | b | word
400 | it's blue | sad | sad
402 | it's blue | sad | sad

INSERT INTO days (id) VALUES (1000) RETURNING *;
----
id | m | past
1000 | sad | {"it's blue",glad}

INSERT INTO days (id, m) VALUES (1001, 'it''s blue');
---- error 23514

SELECT column_name, column_default, data_type, udt_schema, udt_name FROM information_schema.columns
WHERE table_name = 'days' ORDER BY ordinal_position;
----
column_name | column_default | data_type | udt_schema | udt_name
id | NULL | integer | pg_catalog | int4
m | 'sad'::mood | USER-DEFINED | public | mood
past | '{"it''s blue",glad}'::mood[] | ARRAY | public | _mood

SELECT enumlabel FROM pg_enum JOIN pg_type t ON t.oid = enumtypid WHERE typname = 'mood' ORDER BY enumsortorder;
----
enumlabel
grim
it's blue
low
sad
glad
elated
calm

ALTER TABLE days ADD COLUMN later mood NOT NULL DEFAULT 'low';

CREATE TABLE texts (t text);

INSERT INTO texts VALUES ('glad'), ('low');
---- count 2

ALTER TABLE texts ALTER t TYPE mood;
---- error 42804

ALTER TABLE texts ALTER t TYPE mood USING t::mood;

SELECT t, later FROM texts, days WHERE id = 1 ORDER BY t;
----
t | later
low | low
glad | low

-- @postgres 18
SELECT pg_input_is_valid('low', 'mood') AS a, pg_input_is_valid('lo', 'mood') AS b, pg_input_is_valid('{low}', 'public.mood[]') AS c;
----
a | b | c
t | f | t

-- @postgres 18
SELECT * FROM pg_input_error_info('lo', 'mood');
----
message | detail | hint | sql_error_code
invalid input value for enum mood: "lo" | NULL | NULL | 22P02
