-- @once
CREATE SCHEMA app;

CREATE TABLE app.a (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, s smallint, b bigint DEFAULT 1, r real, d float8, n numeric, m numeric(7, 2) NOT NULL, x text, v varchar(5), c char(3), y bytea, day date, at timestamp(3), tz timestamptz, i interval, j jsonb, l int[], UNIQUE (s, b));

CREATE TABLE app.b (id serial, b bigint, s smallint CONSTRAINT positive CHECK (s > 0), FOREIGN KEY (b, s) REFERENCES app.a (b, s) ON DELETE SET NULL);

CREATE VIEW app.v AS SELECT v, m + 1 AS more FROM app.a;

SELECT schema_name FROM information_schema.schemata WHERE schema_name <> 'pg_toast' ORDER BY 1;
----
schema_name
app
information_schema
pg_catalog
public

SELECT table_name, table_type, table_catalog = current_database() AS here FROM information_schema.tables WHERE table_schema = 'app' ORDER BY 1;
----
table_name | table_type | here
a | BASE TABLE | t
b | BASE TABLE | t
v | VIEW | t

SELECT table_name FROM information_schema.views WHERE table_schema = 'app';
----
table_name
v

SELECT tablename, hasindexes FROM pg_tables WHERE schemaname = 'app' ORDER BY 1;
----
tablename | hasindexes
a | t
b | f

SELECT sequence_name, start_value, maximum_value, increment, cycle_option FROM information_schema.sequences;
----
sequence_name | start_value | maximum_value | increment | cycle_option
b_id_seq | 1 | 2147483647 | 1 | NO

SELECT table_name, column_name, ordinal_position, column_default, is_nullable, data_type, udt_name, is_identity, identity_generation FROM information_schema.columns WHERE table_schema = 'app' AND table_name <> 'b' ORDER BY 1, 3;
----
table_name | column_name | ordinal_position | column_default | is_nullable | data_type | udt_name | is_identity | identity_generation
a | id | 1 | NULL | NO | integer | int4 | YES | ALWAYS
a | s | 2 | NULL | YES | smallint | int2 | NO | NULL
a | b | 3 | 1 | YES | bigint | int8 | NO | NULL
a | r | 4 | NULL | YES | real | float4 | NO | NULL
a | d | 5 | NULL | YES | double precision | float8 | NO | NULL
a | n | 6 | NULL | YES | numeric | numeric | NO | NULL
a | m | 7 | NULL | NO | numeric | numeric | NO | NULL
a | x | 8 | NULL | YES | text | text | NO | NULL
a | v | 9 | NULL | YES | character varying | varchar | NO | NULL
a | c | 10 | NULL | YES | character | bpchar | NO | NULL
a | y | 11 | NULL | YES | bytea | bytea | NO | NULL
a | day | 12 | NULL | YES | date | date | NO | NULL
a | at | 13 | NULL | YES | timestamp without time zone | timestamp | NO | NULL
a | tz | 14 | NULL | YES | timestamp with time zone | timestamptz | NO | NULL
a | i | 15 | NULL | YES | interval | interval | NO | NULL
a | j | 16 | NULL | YES | jsonb | jsonb | NO | NULL
a | l | 17 | NULL | YES | ARRAY | _int4 | NO | NULL
v | v | 1 | NULL | YES | character varying | varchar | NO | NULL
v | more | 2 | NULL | YES | numeric | numeric | NO | NULL

SELECT column_name, character_maximum_length, character_octet_length, numeric_precision, numeric_precision_radix, numeric_scale, datetime_precision FROM information_schema.columns WHERE table_schema = 'app' AND table_name = 'a' ORDER BY ordinal_position;
----
column_name | character_maximum_length | character_octet_length | numeric_precision | numeric_precision_radix | numeric_scale | datetime_precision
id | NULL | NULL | 32 | 2 | 0 | NULL
s | NULL | NULL | 16 | 2 | 0 | NULL
b | NULL | NULL | 64 | 2 | 0 | NULL
r | NULL | NULL | 24 | 2 | NULL | NULL
d | NULL | NULL | 53 | 2 | NULL | NULL
n | NULL | NULL | NULL | 10 | NULL | NULL
m | NULL | NULL | 7 | 10 | 2 | NULL
x | NULL | 1073741824 | NULL | NULL | NULL | NULL
v | 5 | 20 | NULL | NULL | NULL | NULL
c | 3 | 12 | NULL | NULL | NULL | NULL
y | NULL | NULL | NULL | NULL | NULL | NULL
day | NULL | NULL | NULL | NULL | NULL | 0
at | NULL | NULL | NULL | NULL | NULL | 3
tz | NULL | NULL | NULL | NULL | NULL | 6
i | NULL | NULL | NULL | NULL | NULL | 6
j | NULL | NULL | NULL | NULL | NULL | NULL
l | NULL | NULL | NULL | NULL | NULL | NULL

SELECT table_name, constraint_name, constraint_type FROM information_schema.table_constraints WHERE table_schema = 'app' AND constraint_name NOT LIKE '%not_null' ORDER BY 1, 2;
----
table_name | constraint_name | constraint_type
a | a_pkey | PRIMARY KEY
a | a_s_b_key | UNIQUE
b | b_b_s_fkey | FOREIGN KEY
b | positive | CHECK

SELECT constraint_name, column_name, ordinal_position, position_in_unique_constraint FROM information_schema.key_column_usage WHERE table_schema = 'app' ORDER BY 1, 3;
----
constraint_name | column_name | ordinal_position | position_in_unique_constraint
a_pkey | id | 1 | NULL
a_s_b_key | s | 1 | NULL
a_s_b_key | b | 2 | NULL
b_b_s_fkey | b | 1 | 2
b_b_s_fkey | s | 2 | 1

SELECT table_name, column_name, unique_constraint_name, update_rule, delete_rule FROM information_schema.referential_constraints JOIN information_schema.constraint_column_usage USING (constraint_schema, constraint_name) ORDER BY 2;
----
table_name | column_name | unique_constraint_name | update_rule | delete_rule
a | b | a_s_b_key | NO ACTION | SET NULL
a | s | a_s_b_key | NO ACTION | SET NULL

SELECT constraint_schema FROM information_schema.check_constraints WHERE constraint_name = 'positive' AND check_clause LIKE '%s > 0%';
----
constraint_schema
app

SELECT lastval();
---- error 55000

INSERT INTO app.b DEFAULT VALUES;
---- count 1

SELECT lastval(), currval(pg_get_serial_sequence('app.b', 'id')), pg_get_serial_sequence('app.b', 's');
----
lastval | currval | pg_get_serial_sequence
1 | 1 | NULL

SELECT set_config('search_path', 'app, absent, public', false);
----
set_config
app, absent, public

SELECT current_schema(), current_schemas(false), current_schemas(true), pg_is_in_recovery();
----
current_schema | current_schemas | current_schemas | pg_is_in_recovery
app | {app,public} | {pg_catalog,app,public} | f

SELECT current_setting('server_version_num')::int > 90000 AS recent, current_setting('no.such', true);
----
recent | current_setting
t | NULL

SELECT t::interval day to second AS a, t::interval minute to second AS b, t::interval hour AS c FROM (VALUES ('3'), ('1:30'), (NULL)) v (t);
----
a | b | c
00:00:03 | 00:00:03 | 00:00:00
01:30:00 | 01:30:00 | 01:00:00
NULL | NULL | NULL

SELECT relname, relkind, conname, contype FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace LEFT JOIN pg_constraint ON conrelid = c.oid AND contype <> 'n' WHERE nspname = 'app' ORDER BY 1, 3;
----
relname | relkind | conname | contype
a | r | a_pkey | p
a | r | a_s_b_key | u
a_id_seq | S | NULL | NULL
a_pkey | i | NULL | NULL
a_s_b_key | i | NULL | NULL
b | r | b_b_s_fkey | f
b | r | positive | c
b_id_seq | S | NULL | NULL
v | v | NULL | NULL
