-- @once
CREATE TABLE mixed (id int, n int, x numeric, s text, u uuid);

INSERT INTO mixed VALUES (1, 1, 2.5, 'a', '017f22e2-79b0-7cc3-98c4-dc0c0c07398f'), (2, NULL, 'NaN', 'é', 'c232ab00-9414-11ec-b3c8-9f6bdeced846'),
  (3, -1, NULL, '', '00000000-0000-0000-0000-000000000000'), (4, NULL, NULL, NULL, NULL);
---- count 4

SET TIME ZONE 'UTC';

SELECT n, x, greatest(n, x) FROM mixed;
----
n | x | greatest
-1 | NULL | -1
1 | 2.5 | 2.5
NULL | NULL | NULL
NULL | NaN | NaN

SELECT greatest(1, '2.5'::numeric);
----
greatest
2.5

SELECT s, greatest(s, 'b', NULL) FROM mixed;
----
s | greatest
(empty) | b
NULL | b
a | b
é | é

SELECT greatest('a'::text, 'b', NULL);
----
greatest
b

SELECT n, x, least(n, x) FROM mixed;
----
n | x | least
-1 | NULL | -1
1 | 2.5 | 1
NULL | NULL | NULL
NULL | NaN | NaN

SELECT least(1, '2.5'::numeric);
----
least
1

SELECT s, least(s, 'b', NULL) FROM mixed;
----
s | least
(empty) | (empty)
NULL | b
a | a
é | b

SELECT least('a'::text, 'b', NULL);
----
least
a

SELECT n, x, s, num_nulls(n, x, s) FROM mixed;
----
n | x | s | num_nulls
-1 | NULL | (empty) | 1
1 | 2.5 | a | 0
NULL | NULL | NULL | 3
NULL | NaN | é | 1

SELECT num_nulls(1, '2.5'::numeric, 'a'::text);
----
num_nulls
0

SELECT n, x, s, num_nonnulls(n, x, s) FROM mixed;
----
n | x | s | num_nonnulls
-1 | NULL | (empty) | 2
1 | 2.5 | a | 3
NULL | NULL | NULL | 0
NULL | NaN | é | 2

SELECT num_nonnulls(1, '2.5'::numeric, 'a'::text);
----
num_nonnulls
3

SELECT n, x, coalesce(n, x, 0) FROM mixed;
----
n | x | coalesce
-1 | NULL | -1
1 | 2.5 | 1
NULL | NULL | 0
NULL | NaN | NaN

SELECT coalesce(1, '2.5'::numeric, 0);
----
coalesce
1

SELECT n, nullif(n, 1) FROM mixed;
----
n | nullif
-1 | -1
1 | NULL
NULL | NULL
NULL | NULL

SELECT nullif(1, 1);
----
nullif
NULL

SELECT n, pg_typeof(n)::text FROM mixed;
----
n | pg_typeof
-1 | integer
1 | integer
NULL | integer
NULL | integer

SELECT pg_typeof(1)::text;
----
pg_typeof
integer

SELECT n, x, pg_typeof(n + x)::text FROM mixed;
----
n | x | pg_typeof
-1 | NULL | numeric
1 | 2.5 | numeric
NULL | NULL | numeric
NULL | NaN | numeric

SELECT pg_typeof(1 + '2.5'::numeric)::text;
----
pg_typeof
numeric

SELECT u, pg_typeof(u)::text FROM mixed;
----
u | pg_typeof
00000000-0000-0000-0000-000000000000 | uuid
017f22e2-79b0-7cc3-98c4-dc0c0c07398f | uuid
NULL | uuid
c232ab00-9414-11ec-b3c8-9f6bdeced846 | uuid

-- @postgres 18
SELECT u, uuid_extract_version(u) FROM mixed;
----
u | uuid_extract_version
00000000-0000-0000-0000-000000000000 | NULL
017f22e2-79b0-7cc3-98c4-dc0c0c07398f | 7
NULL | NULL
c232ab00-9414-11ec-b3c8-9f6bdeced846 | 1

-- @postgres 18
SELECT uuid_extract_version('017f22e2-79b0-7cc3-98c4-dc0c0c07398f'::uuid);
----
uuid_extract_version
7

-- @postgres 18
SELECT u, uuid_extract_timestamp(u) FROM mixed;
----
u | uuid_extract_timestamp
00000000-0000-0000-0000-000000000000 | NULL
017f22e2-79b0-7cc3-98c4-dc0c0c07398f | 2022-02-22 19:22:22+00
NULL | NULL
c232ab00-9414-11ec-b3c8-9f6bdeced846 | 2022-02-22 19:22:22+00

-- @postgres 18
SELECT uuid_extract_timestamp('017f22e2-79b0-7cc3-98c4-dc0c0c07398f'::uuid);
----
uuid_extract_timestamp
2022-02-22 19:22:22+00

-- @postgres 18
SELECT uuid_extract_version(gen_random_uuid());
----
uuid_extract_version
4

-- @postgres 18
SELECT uuid_extract_version(uuidv4());
----
uuid_extract_version
4

-- @postgres 18
SELECT uuid_extract_version(uuidv7());
----
uuid_extract_version
7

SELECT gen_random_uuid() = gen_random_uuid();
----
?column?
f

-- The session. Names and numbers differ between servers, so they are compared with one another.
SELECT current_catalog = current_database();
----
?column?
t

SELECT current_role = current_user;
----
?column?
t

SELECT session_user = user;
----
?column?
t

SELECT current_schema;
----
current_schema
public

SELECT current_schemas(false)::text;
----
current_schemas
{public}

SELECT current_schemas(true)::text;
----
current_schemas
{pg_catalog,public}

SELECT current_schemas(NULL)::text;
----
current_schemas
NULL

SELECT version() LIKE 'PostgreSQL %';
----
?column?
t

SELECT pg_is_in_recovery();
----
pg_is_in_recovery
f

SELECT pg_backend_pid() > 0;
----
?column?
t

SELECT pg_blocking_pids(pg_backend_pid());
----
pg_blocking_pids
{}

SELECT pg_blocking_pids(NULL);
----
pg_blocking_pids
NULL

SELECT pg_cancel_backend(-1);
----
pg_cancel_backend
f

SELECT pg_cancel_backend(NULL);
----
pg_cancel_backend
NULL

SELECT pg_terminate_backend(-1);
----
pg_terminate_backend
f

SELECT pg_terminate_backend(-1, 10);
----
pg_terminate_backend
f

SELECT pg_terminate_backend(-1, -1);
---- error 22003

SELECT pg_sleep(0);
----
pg_sleep
(empty)

SELECT pg_sleep(-1);
----
pg_sleep
(empty)

SELECT pg_sleep(NULL);
----
pg_sleep
NULL

SELECT pg_stat_clear_snapshot();
----
pg_stat_clear_snapshot
(empty)

SELECT pg_get_viewdef(0);
----
pg_get_viewdef
NULL

-- @skein
SELECT skein_wait_for_lsn('missing', '0/0');
---- error 42704

-- @skein
SELECT skein_wait_for_lsn('missing', NULL, '1 second');
----
skein_wait_for_lsn
NULL

-- Settings.
SELECT current_setting('app.colour');
---- error 42704

SELECT current_setting('app.colour', true);
----
current_setting
NULL

SELECT set_config('app.colour', 'red', false);
----
set_config
red

SELECT current_setting('app.colour', false);
----
current_setting
red

SELECT set_config('app.colour', NULL, false);
----
set_config
(empty)

SELECT set_config(NULL, 'a', false);
---- error 22004

SELECT set_config('work_mem', 'much', false);
---- error 22023

SELECT current_setting(NULL);
----
current_setting
NULL

-- Sequences.
CREATE TABLE counted (id serial, plain int);

CREATE SEQUENCE counter MAXVALUE 10;

SELECT lastval();
---- error 55000

SELECT currval('counter');
---- error 55000

SELECT nextval('counter');
----
nextval
1

SELECT currval('counter');
----
currval
1

SELECT lastval();
----
lastval
1

SELECT setval('counter', 5, false);
----
setval
5

SELECT nextval('counter');
----
nextval
5

SELECT setval('counter', 10);
----
setval
10

SELECT nextval('counter');
---- error 2200H

SELECT setval('counter', 11);
---- error 22003

SELECT setval('counter', NULL);
----
setval
NULL

SELECT nextval(NULL);
----
nextval
NULL

SELECT nextval('missing');
---- error 42P01

SELECT nextval('counted');
---- error 42809

SELECT pg_get_serial_sequence('counted', 'id');
----
pg_get_serial_sequence
public.counted_id_seq

SELECT pg_get_serial_sequence('counted', 'plain');
----
pg_get_serial_sequence
NULL

SELECT pg_get_serial_sequence('counted', 'missing');
---- error 42703

SELECT pg_get_serial_sequence('missing', 'id');
---- error 42P01

SELECT pg_get_serial_sequence(NULL, 'id');
----
pg_get_serial_sequence
NULL
