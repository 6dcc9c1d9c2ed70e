-- @once
CREATE SCHEMA shop;

CREATE TYPE shop.size AS ENUM ('small', 'large');

CREATE DOMAIN shop.big AS shop.size DEFAULT 'large' CHECK (VALUE > 'small');

SELECT 'small'::size;
---- error 42704

SELECT 'small'::absent.size;
---- error 3F000

SELECT 1::shop.int4;
---- error 42704

SELECT 1::pg_catalog.int4, pg_catalog.int8 '2', 'abc'::pg_catalog.varchar(2), pg_typeof('{}'::shop.size[]);
----
int4 | int8 | varchar | pg_typeof
1 | 2 | ab | shop.size[]

SELECT 1::pg_catalog.integer;
---- error 42704

-- A built-in type hides a user's of the same name.
CREATE DOMAIN int4 AS text;

SELECT pg_typeof('1'::int4) AS a, pg_typeof('1'::public.int4) AS b;
----
a | b
integer | public.int4

DROP DOMAIN public.int4;

CREATE TYPE "Odd name" AS ENUM ('x');

SELECT pg_typeof('x'::"Odd name");
----
pg_typeof
"Odd name"

SET search_path = shop, public;

CREATE TABLE public.boxes (id int, s size DEFAULT 'small', b big, many size[], CHECK (id::text::size IS NULL OR true));

CREATE TABLE public.notes (id int, note text DEFAULT 'small'::size, CONSTRAINT sized CHECK (note::size IS NOT NULL));

CREATE VIEW public.sizes AS SELECT size FROM (SELECT 'large'::size) s;

RESET search_path;

-- Types share their names with tables and views, but not with indexes.
CREATE TYPE boxes AS ENUM ();
---- error 42710

CREATE DOMAIN sizes AS int;
---- error 42710

CREATE TABLE shop.size (a int);
---- error 42710

CREATE VIEW shop.big AS SELECT 1;
---- error 42710

CREATE TYPE shop.big AS ENUM ();
---- error 42710

CREATE INDEX "Odd name" ON boxes (id);

ALTER TABLE notes RENAME TO "Odd name";
---- error 42P07

ALTER TYPE "Odd name" RENAME TO boxes;
---- error 42710

DROP TABLE shop.size;
---- error 42P01

DROP DOMAIN shop.size;
---- error 42809

ALTER DOMAIN shop.size RENAME TO other;
---- error 42809

ALTER TYPE shop.big ADD VALUE 'x';
---- error 42809

DROP TYPE boxes;
---- error 2BP01

DROP TYPE absent;
---- error 42704

DROP TYPE absent.size;
---- error 3F000

DROP TYPE IF EXISTS absent, absent.size;

-- What was defined keeps its meaning when the type gets another name, and when another type gets the old one.
ALTER TYPE shop.size RENAME TO extent;

ALTER TYPE shop.extent SET SCHEMA public;

ALTER TYPE extent SET SCHEMA absent;
---- error 3F000

CREATE TYPE shop.size AS ENUM ('other');

INSERT INTO boxes DEFAULT VALUES RETURNING *, pg_typeof(s) AS s_type, pg_typeof(b) AS b_type, pg_typeof(many) AS many_type;
----
id | s | b | many | s_type | b_type | many_type
NULL | small | large | NULL | extent | shop.big | extent[]

INSERT INTO notes (id) VALUES (1) RETURNING *;
----
id | note
1 | small

SELECT size, pg_typeof(size) FROM sizes;
----
size | pg_typeof
large | extent

SELECT table_name, column_default FROM information_schema.columns WHERE column_name IN ('s', 'note') ORDER BY 1;
----
table_name | column_default
boxes | 'small'::extent
notes | 'small'::extent

DROP TYPE extent;
---- error 2BP01

DROP DOMAIN shop.big;
---- error 2BP01

DROP SCHEMA shop;
---- error 2BP01

BEGIN;

DROP SCHEMA shop CASCADE;

SELECT * FROM boxes;
----
id | s | many
NULL | small | NULL

ROLLBACK;

CREATE TABLE parted (k extent, v int) PARTITION BY LIST (k);

CREATE TABLE parted_small PARTITION OF parted FOR VALUES IN ('small');

CREATE TABLE split (k int, v extent) PARTITION BY LIST (k);

CREATE TABLE split_one PARTITION OF split FOR VALUES IN (1);

DROP TYPE extent CASCADE;

SELECT table_name, column_name, column_default FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2;
----
table_name | column_name | column_default
boxes | id | NULL
notes | id | NULL
notes | note | NULL
split | k | NULL
split_one | k | NULL

INSERT INTO notes VALUES (2, 'anything');
---- count 1

SELECT NULL::shop.big;
---- error 42704

-- Types that one statement names are no obstacle to each other.
CREATE DOMAIN lower_one AS int;

CREATE DOMAIN upper_one AS lower_one;

DROP DOMAIN lower_one, upper_one;

CREATE SEQUENCE numbers;

CREATE DOMAIN numbered AS int DEFAULT nextval('numbers');

DROP SEQUENCE numbers;
---- error 2BP01

DROP SEQUENCE numbers CASCADE;

SELECT 1::numbered;
---- error 42704

CREATE TYPE pg_temp.passing AS ENUM ('by');

CREATE TEMP TABLE passers (p passing DEFAULT 'by');

INSERT INTO passers DEFAULT VALUES RETURNING p;
----
p
by

-- @skein
CREATE TABLE lasting (p passing);
---- error 0A000

ALTER TYPE boxes RENAME TO crates;
---- error 42809

ALTER TYPE int4 ADD VALUE 'x';
---- error 42809

-- A table, its sequence and the domain of its key may depend on each other in a circle.
CREATE SEQUENCE turns;

CREATE DOMAIN turn AS int DEFAULT nextval('turns');

CREATE TABLE rounds (t turn) PARTITION BY HASH (t);

ALTER SEQUENCE turns OWNED BY rounds.t;

DROP TABLE rounds CASCADE;

SELECT 1::turn;
---- error 42704
