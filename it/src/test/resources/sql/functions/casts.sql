-- @postgres 18
SELECT v::int, v::numeric, v::numeric(4,1) FROM (VALUES (' +1 '), ('0x1F'), ('1_00'), ('-007')) t(v);
----
v | v | v
-7 | -7 | -7.0
1 | 1 | 1.0
100 | 100 | 100.0
31 | 31 | 31.0

SELECT v::float8::text, v::real::text FROM (VALUES ('1e23'), ('2e-3'), ('0.00001'), ('1e15'), ('1000000'), ('-0'), ('-inf')) t(v);
----
v | v
-0 | -0
-Infinity | -Infinity
0.002 | 0.002
1000000 | 1e+06
1e+15 | 1e+15
1e-05 | 1e-05
9.999999999999999e+22 | 1e+23

SELECT 2.5::int, 2.5::float8::int, (-3.5)::real::bigint, 0.1::real::numeric, (1 / 3::float8)::numeric, 1234::numeric(3,-1);
----
int4 | int4 | int8 | numeric | numeric | numeric
3 | 2 | -4 | 0.1 | 0.333333333333333 | 1230

-- @postgres 18
SELECT ' yes '::bool, 'of'::bool, 5::bool, true::int, true::text, 258::bytea, '\x0102'::bytea::int, '1.5'::jsonb::int;
----
bool | bool | bool | int4 | text | bytea | int4 | int4
t | f | t | 1 | true | \x00000102 | 258 | 2

SELECT 'é日本語'::varchar(3), 'ab'::char(4) || '|', 'ab'::char(4), 12345::varchar(2), '{1.256,NULL}'::numeric(3,1)[];
----
varchar | ?column? | bpchar | varchar | numeric
é日本 | ab| | ab   | 12 | {1.3,NULL}

CREATE TABLE limited (v varchar(2), c char(3), t timestamp(1));

INSERT INTO limited VALUES ('ab   ', 'é', '2020-01-01 00:00:00.25') RETURNING *;
----
v | c | t
ab | é   | 2020-01-01 00:00:00.3

INSERT INTO limited (v) VALUES ('abc');
---- error 22001

SELECT v::timestamp, v::timestamptz FROM (VALUES ('2020-1-2'), ('20200102T030405'), ('1/8/99 3:04 pm'), ('Jan 8, 1999'),
  ('08-Jan-1999 04:05:06.789+05:30'), ('2020-07-02 03:04 Europe/Paris'), ('Thu Jan 02 03:04:05 2020 PST'), ('1999.008'),
  ('0044-03-15 BC'), ('epoch'), ('-infinity')) t(v);
----
v | v
-infinity | -infinity
0044-03-15 00:00:00 BC | 0044-03-15 00:00:00+00 BC
1970-01-01 00:00:00 | 1970-01-01 00:00:00+00
1999-01-08 00:00:00 | 1999-01-08 00:00:00+00
1999-01-08 00:00:00 | 1999-01-08 00:00:00+00
1999-01-08 04:05:06.789 | 1999-01-07 22:35:06.789+00
1999-01-08 15:04:00 | 1999-01-08 15:04:00+00
2020-01-02 00:00:00 | 2020-01-02 00:00:00+00
2020-01-02 03:04:05 | 2020-01-02 03:04:05+00
2020-01-02 03:04:05 | 2020-01-02 11:04:05+00
2020-07-02 03:04:00 | 2020-07-02 01:04:00+00

SELECT v::interval FROM (VALUES ('1.5 years'), ('1 2:03'), ('-1-2 3 4:05:06'), ('1h30m ago'), ('P1Y2M3DT4H5M6.5S'),
  ('-1 day +1 hour'), ('100:00'), ('0')) t(v);
----
v
-01:30:00
-1 days +01:00:00
-1 years -2 mons +3 days 04:05:06
00:00:00
1 day 02:03:00
1 year 2 mons 3 days 04:05:06.5
1 year 6 mons
100:00:00

SELECT interval '3' month, interval '1 2:03:04' day to minute, '4:05 PM'::time, '23:59:59.99'::time(1), 'now'::timestamp = localtimestamp;
----
interval | interval | time | time | ?column?
3 mons | 1 day 02:03:00 | 16:05:00 | 24:00:00 | t

SELECT '{ a b , "c\"", NULL, "NULL", ""}'::text[], '{1,2}'::int[]::text[]::bigint[], 'a\\b\001'::bytea, '{A0EEBC999C0B4EF8BB6D6BB9BD380A11}'::uuid;
----
text | int8 | bytea | uuid
{"a b","c\"",NULL,"NULL",""} | {1,2} | \x615c6201 | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11

SELECT '1.5'::int;
---- error 22P02

SELECT '32768'::smallint;
---- error 22003

SELECT 99.995::numeric(4,2);
---- error 22003

SELECT '1e-400'::float8;
---- error 22003

SELECT '2020-02-30'::date;
---- error 22008

SELECT '2020-02'::date;
---- error 22007

SELECT '1 fortnight'::interval;
---- error 22007

SELECT '{1,}'::int[];
---- error 22P02

SELECT date '2020-01-01'::int;
---- error 42846
