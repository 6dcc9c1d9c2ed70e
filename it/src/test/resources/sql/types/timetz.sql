-- The type time with time zone.
SET TimeZone = 'Asia/Kolkata';

SELECT v, v::timetz FROM (VALUES ('12:00+02'), ('12:00'), ('1:02:03.5 pm PST'), ('040506-0330'), ('24:00+15:59:59'), ('allballs'),
    ('12:00 UTC'), ('12:00 PST DST'), ('2003-07-07 12:00 America/New_York'), ('2003-01-07 12:00 America/New_York'), ('1900-01-01 12:00')) t (v);
----
v | v
040506-0330 | 04:05:06-03:30
12:00 PST DST | 12:00:00-07
12:00 UTC | 12:00:00+00
12:00 | 12:00:00+05:30
12:00+02 | 12:00:00+02
1900-01-01 12:00 | 12:00:00+05:21:10
1:02:03.5 pm PST | 13:02:03.5-08
2003-01-07 12:00 America/New_York | 12:00:00-05
2003-07-07 12:00 America/New_York | 12:00:00-04
24:00+15:59:59 | 24:00:00+15:59:59
allballs | 00:00:00+00

SELECT '12:00 America/New_York'::timetz;
---- error 22007

SELECT 'noon'::timetz WHERE false;
---- error 22007

SELECT '24:00:01+00'::timetz;
---- error 22008

SELECT '12:00+16'::timetz;
---- error 22009

SELECT '2020-01-01'::timetz;
---- error 22007

SELECT '12:00:00.555+01'::timetz(2) AS a, '23:59:59.5+01'::timetz::time(0) with time zone AS b, time with time zone '1:00-1' AS c;
----
a | b | c
12:00:00.56+01 | 24:00:00+01 | 01:00:00-01

SELECT '12:00'::time::timetz AS a, '12:00+02'::timetz::time AS b, '2020-01-01 23:00+00'::timestamptz::timetz AS c,
    'infinity'::timestamptz::timetz AS d;
----
a | b | c | d
12:00:00+05:30 | 12:00:00 | 04:30:00+05:30 | NULL

SELECT '2020-01-01 12:00'::timestamp::timetz;
---- error 42846

-- Times are ordered as instants, and those of one instant by their zones, so only the same time in the same zone is equal.
SELECT '12:00+02'::timetz = '10:00+00' AS a, '12:00+02'::timetz < '10:00+00' AS b, '12:00+02'::timetz < '10:01+00' AS c,
    '12:00+05:30'::timetz = '12:00'::time AS d;
----
a | b | c | d
f | t | t | t

SELECT t + interval '13:00' AS a, interval '1 day 1 min' + t AS b, t - interval '13:00' AS c, date '2020-01-01' + t AS d,
    t + date 'infinity' AS e
FROM (VALUES ('12:00-03'::timetz), (NULL)) v (t);
----
a | b | c | d | e
01:00:00-03 | 12:01:00-03 | 23:00:00-03 | 2020-01-01 20:30:00+05:30 | infinity
NULL | NULL | NULL | NULL | NULL

-- @postgres 18
SELECT '12:00+00'::timetz + interval 'infinity';
---- error 22008

SELECT '12:00+00'::timetz - '11:00+00'::timetz;
---- error 42883

SELECT t AT TIME ZONE 'UTC' AS a, t AT TIME ZONE 'Asia/Tokyo' AS b, t AT TIME ZONE 'UTC+10' AS c, t AT TIME ZONE interval '-00:30' AS d
FROM (VALUES ('22:00-03'::timetz), ('24:00+00'), (NULL)) v (t);
----
a | b | c | d
00:00:00+00 | 09:00:00+09 | 14:00:00-10 | 23:30:00-00:30
01:00:00+00 | 10:00:00+09 | 15:00:00-10 | 00:30:00-00:30
NULL | NULL | NULL | NULL

-- @postgres 18
SELECT '12:00+00'::timetz AT LOCAL;
----
timezone
17:30:00+05:30

SELECT '12:00'::time AT TIME ZONE 'UTC';
----
timezone
06:30:00+00

SELECT '12:00+00'::timetz AT TIME ZONE interval '1 day';
---- error 22023

SELECT '12:00+00'::timetz AT TIME ZONE 'nowhere';
---- error 22023

SELECT f, extract(hour FROM t), date_part(f, t)
FROM (VALUES ('13:30:25.5-04:30'::timetz)) v (t),
    unnest(ARRAY['hour', 'minute', 'second', 'milliseconds', 'microseconds', 'epoch', 'timezone', 'timezone_hour', 'timezone_minute']) f;
----
f | extract | date_part
epoch | 13 | 64825.5
hour | 13 | 13
microseconds | 13 | 25500000
milliseconds | 13 | 25500
minute | 13 | 30
second | 13 | 25.5
timezone | 13 | -16200
timezone_hour | 13 | -4
timezone_minute | 13 | -30

SELECT extract(epoch FROM '00:00+01'::timetz) AS a, extract(second FROM '00:00:01.5+01'::timetz) AS b;
----
a | b
-3600.000000 | 1.500000

SELECT extract(day FROM '12:00+00'::timetz);
---- error 0A000

SELECT pg_typeof(current_time), current_time = now()::timetz AS a, current_time(0) = now()::timetz(0) AS b, current_time = 'now' AS c;
----
pg_typeof | a | b | c
time with time zone | t | t | t

CREATE TABLE shifts (starts timetz(3) PRIMARY KEY) PARTITION BY RANGE (starts);
CREATE TABLE early PARTITION OF shifts FOR VALUES FROM (MINVALUE) TO ('12:00+00');
CREATE TABLE late PARTITION OF shifts FOR VALUES FROM ('12:00+00') TO (MAXVALUE);
INSERT INTO shifts VALUES ('13:00+01'), ('12:00+00'), ('11:00-01'), ('00:00+14'), ('23:00-12'), ('12:30:00.0004+00');
---- count 6

INSERT INTO shifts VALUES ('12:30+00');
---- error 23505

SELECT * FROM shifts ORDER BY starts;
----
starts
00:00:00+14
13:00:00+01
12:00:00+00
11:00:00-01
12:30:00+00
23:00:00-12

SELECT * FROM early ORDER BY starts;
----
starts
00:00:00+14
13:00:00+01

SELECT min(starts), max(starts), array_agg(starts ORDER BY starts), json_agg(starts ORDER BY starts) FROM late;
----
min | max | array_agg | json_agg
12:00:00+00 | 23:00:00-12 | {12:00:00+00,11:00:00-01,12:30:00+00,23:00:00-12} | ["12:00:00+00", "11:00:00-01", "12:30:00+00", "23:00:00-12"]

SELECT starts, count(*) OVER (ORDER BY starts RANGE BETWEEN interval '30 min' PRECEDING AND interval '0' FOLLOWING) FROM shifts ORDER BY starts;
----
starts | count
00:00:00+14 | 1
13:00:00+01 | 1
12:00:00+00 | 2
11:00:00-01 | 3
12:30:00+00 | 3
23:00:00-12 | 1

SELECT data_type, udt_name, datetime_precision FROM information_schema.columns WHERE table_name = 'shifts';
----
data_type | udt_name | datetime_precision
time with time zone | timetz | 3

-- A literal without a zone is read anew in each session's zone.
SET TimeZone = 'UTC';
SELECT '12:00'::timetz, '12:00'::time::timetz;
----
timetz | timetz
12:00:00+00 | 12:00:00+00

SET TimeZone = 'Asia/Tokyo';
SELECT '12:00'::timetz, '12:00'::time::timetz;
----
timetz | timetz
12:00:00+09 | 12:00:00+09

SELECT (timetz '1:00+00', timetz '3:00+00') OVERLAPS (timetz '4:00+02', timetz '5:00+02') AS a,
    (timetz '1:00+00', timetz '1:30+00') OVERLAPS (timetz '4:00+02', timetz '5:00+02') AS b;
----
a | b
t | f
