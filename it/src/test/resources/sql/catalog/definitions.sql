-- pg_catalog and information_schema describe what has been defined.
-- @once
CREATE TYPE mood AS ENUM ('sad', 'glad');
CREATE TABLE a (id serial PRIMARY KEY, name varchar(9) NOT NULL UNIQUE, price numeric(6, 2) DEFAULT 0, m mood, tags text[]);
CREATE TABLE b (id bigint GENERATED ALWAYS AS IDENTITY, a int REFERENCES a ON DELETE CASCADE DEFERRABLE);
CREATE INDEX b_a ON b (a DESC) INCLUDE (id);
CREATE VIEW v AS SELECT id FROM a;
CREATE FUNCTION f(x int, y text) RETURNS int LANGUAGE sql AS 'SELECT x';
COMMENT ON TABLE a IS 'first';
COMMENT ON COLUMN a.name IS 'as printed';
SELECT relname, relkind, obj_description(oid, 'pg_class') FROM pg_class WHERE relnamespace = 'public'::regnamespace;
----
relname | relkind | obj_description
a | r | first
a_id_seq | S | NULL
a_name_key | i | NULL
a_pkey | i | NULL
b | r | NULL
b_a | i | NULL
b_id_seq | S | NULL
v | v | NULL

SELECT attname, attnum, format_type(atttypid, atttypmod), attnotnull, pg_get_expr(adbin, adrelid), col_description(attrelid, attnum)
    FROM pg_attribute LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum WHERE attrelid = 'a'::regclass AND attnum > 0;
----
attname | attnum | format_type | attnotnull | pg_get_expr | col_description
id | 1 | integer | t | nextval('a_id_seq'::regclass) | NULL
m | 4 | mood | f | NULL | NULL
name | 2 | character varying(9) | t | NULL | as printed
price | 3 | numeric(6,2) | f | 0 | NULL
tags | 5 | text[] | f | NULL | NULL

SELECT conname, contype, conkey, confrelid::regclass, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype <> 'n';
----
conname | contype | conkey | confrelid | pg_get_constraintdef
a_name_key | u | {2} | - | UNIQUE (name)
a_pkey | p | {1} | - | PRIMARY KEY (id)
b_a_fkey | f | {2} | a | FOREIGN KEY (a) REFERENCES a(id) ON DELETE CASCADE DEFERRABLE

SELECT pg_get_indexdef(indexrelid), indkey, indisunique, indisprimary FROM pg_index WHERE indrelid IN ('a'::regclass, 'b'::regclass);
----
pg_get_indexdef | indkey | indisunique | indisprimary
CREATE INDEX b_a ON public.b USING btree (a DESC) INCLUDE (id) | 2 1 | f | f
CREATE UNIQUE INDEX a_name_key ON public.a USING btree (name) | 2 | t | f
CREATE UNIQUE INDEX a_pkey ON public.a USING btree (id) | 1 | t | t

SELECT enumlabel FROM pg_enum WHERE enumtypid = 'mood'::regtype ORDER BY enumsortorder;
----
enumlabel
sad
glad

SELECT proname, oidvectortypes(proargtypes), pg_get_function_arguments(oid), pg_get_function_result(oid) FROM pg_proc WHERE proname = 'f';
----
proname | oidvectortypes | pg_get_function_arguments | pg_get_function_result
f | integer, text | x integer, y text | integer

SELECT column_name, data_type, udt_name, character_maximum_length, numeric_precision, is_nullable FROM information_schema.columns WHERE table_name = 'a';
----
column_name | data_type | udt_name | character_maximum_length | numeric_precision | is_nullable
id | integer | int4 | NULL | 32 | NO
m | USER-DEFINED | mood | NULL | NULL | YES
name | character varying | varchar | 9 | NULL | NO
price | numeric | numeric | NULL | 6 | YES
tags | ARRAY | _text | NULL | NULL | YES

SELECT information_schema._pg_char_max_length(information_schema._pg_truetypid(a.*, t.*), information_schema._pg_truetypmod(a.*, t.*)) AS length
    FROM pg_attribute a JOIN pg_type t ON t.oid = atttypid WHERE attrelid = 'a'::regclass AND attname = 'name';
----
length
9

SELECT constraint_name, unique_constraint_name, delete_rule FROM information_schema.referential_constraints;
----
constraint_name | unique_constraint_name | delete_rule
b_a_fkey | a_pkey | CASCADE

SELECT to_regclass('none') AS none, 'public.v'::regclass AS v, pg_typeof(1.5) AS type, pg_sequence_last_value('a_id_seq') AS unused;
----
none | v | type | unused
NULL | v | numeric | NULL

SELECT * FROM pg_identify_object('pg_class'::regclass, 'v'::regclass, 0);
----
type | schema | name | identity
view | public | v | public.v

SELECT 'none'::regclass;
---- error 42P01

SELECT count(*) FROM pg_trigger WHERE NOT tgisinternal;
----
count
0

CREATE TABLE known AS SELECT 'a'::regclass::oid AS id;
ALTER TABLE a RENAME TO c;
ALTER TABLE c ALTER price TYPE numeric(9, 1);
SELECT id::regclass, obj_description(id, 'pg_class') FROM known;
----
id | obj_description
c | first

ALTER TABLE c ADD "group" int;
COMMENT ON COLUMN public.c.group IS 'a reserved word';
-- @skein
CREATE TABLE g (shape geometry(Polygon, 4326));
---- error 0A000
