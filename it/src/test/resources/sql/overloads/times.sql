-- @once
SET TIME ZONE 'Europe/Berlin';

-- Row 2 lies just before the clocks go forward, and row 4 at the end of each type's range.
CREATE TABLE moments (id int, d date, t time, ts timestamp, tz timestamptz, span interval, n int);

INSERT INTO moments VALUES
  (1, '2024-01-31', '13:45:30.25', '2024-01-31 13:45:30.25', '2024-01-31 13:45:30.25+01', '1 mon 2 days 03:04:05.5', 30),
  (2, '2024-03-31', '24:00', '2024-03-30 02:30', '2024-03-30 02:30+01', '1 day', 0),
  (3, '0001-01-01 BC', '00:00', '0044-03-15 12:00 BC', '1969-12-31 23:59:59.999999+00', '-14 mons 35 days -49 hours', -1),
  (4, '5874897-12-31', '23:59:59.999999', '294276-12-31 12:00', '294276-12-31 12:00+00', '178000000 years', 2147483647),
  (5, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 5

SELECT d, n, d + n FROM moments WHERE id <> 4;
----
d | n | ?column?
0001-01-01 BC | -1 | 0002-12-31 BC
2024-01-31 | 30 | 2024-03-01
2024-03-31 | 0 | 2024-03-31
NULL | NULL | NULL

SELECT '2024-01-31'::date + 30;
----
?column?
2024-03-01

SELECT d + n FROM moments WHERE id = 4;
---- error 22008

SELECT n, d, n + d FROM moments WHERE id <> 4;
----
n | d | ?column?
-1 | 0001-01-01 BC | 0002-12-31 BC
0 | 2024-03-31 | 2024-03-31
30 | 2024-01-31 | 2024-03-01
NULL | NULL | NULL

SELECT n + d FROM moments WHERE id = 4;
---- error 22008

SELECT d, n, d - n FROM moments WHERE id <> 4;
----
d | n | ?column?
0001-01-01 BC | -1 | 0001-01-02 BC
2024-01-31 | 30 | 2024-01-01
2024-03-31 | 0 | 2024-03-31
NULL | NULL | NULL

SELECT '2024-01-31'::date - 30;
----
?column?
2024-01-01

SELECT d - n FROM moments WHERE id = 4;
---- error 22008

SELECT d, d - DATE '2000-01-01' FROM moments;
----
d | ?column?
0001-01-01 BC | -730485
2024-01-31 | 8796
2024-03-31 | 8856
5874897-12-31 | 2145031948
NULL | NULL

SELECT '2024-01-31'::date - DATE '2000-01-01';
----
?column?
8796

SELECT d, t, d + t FROM moments WHERE id <> 4;
----
d | t | ?column?
0001-01-01 BC | 00:00:00 | 0001-01-01 00:00:00 BC
2024-01-31 | 13:45:30.25 | 2024-01-31 13:45:30.25
2024-03-31 | 24:00:00 | 2024-04-01 00:00:00
NULL | NULL | NULL

SELECT d + t FROM moments WHERE id = 4;
---- error 22008

SELECT t, d, t + d FROM moments WHERE id <> 4;
----
t | d | ?column?
00:00:00 | 0001-01-01 BC | 0001-01-01 00:00:00 BC
13:45:30.25 | 2024-01-31 | 2024-01-31 13:45:30.25
24:00:00 | 2024-03-31 | 2024-04-01 00:00:00
NULL | NULL | NULL

SELECT t + d FROM moments WHERE id = 4;
---- error 22008

SELECT d, span, d + span FROM moments WHERE id <> 4;
----
d | span | ?column?
0001-01-01 BC | -1 years -2 mons +35 days -49:00:00 | 0003-12-03 23:00:00 BC
2024-01-31 | 1 mon 2 days 03:04:05.5 | 2024-03-02 03:04:05.5
2024-03-31 | 1 day | 2024-04-01 00:00:00
NULL | NULL | NULL

SELECT d + span FROM moments WHERE id = 4;
---- error 22008

SELECT d, span, d - span FROM moments WHERE id <> 4;
----
d | span | ?column?
0001-01-01 BC | -1 years -2 mons +35 days -49:00:00 | 0001-01-27 01:00:00
2024-01-31 | 1 mon 2 days 03:04:05.5 | 2023-12-28 20:55:54.5
2024-03-31 | 1 day | 2024-03-30 00:00:00
NULL | NULL | NULL

SELECT d - span FROM moments WHERE id = 4;
---- error 22008

SELECT t, span, t + span FROM moments;
----
t | span | ?column?
00:00:00 | -1 years -2 mons +35 days -49:00:00 | 23:00:00
13:45:30.25 | 1 mon 2 days 03:04:05.5 | 16:49:35.75
23:59:59.999999 | 178000000 years | 23:59:59.999999
24:00:00 | 1 day | 00:00:00
NULL | NULL | NULL

SELECT t, span, t - span FROM moments;
----
t | span | ?column?
00:00:00 | -1 years -2 mons +35 days -49:00:00 | 01:00:00
13:45:30.25 | 1 mon 2 days 03:04:05.5 | 10:41:24.75
23:59:59.999999 | 178000000 years | 23:59:59.999999
24:00:00 | 1 day | 00:00:00
NULL | NULL | NULL

SELECT ts, span, ts + span FROM moments WHERE id <> 4;
----
ts | span | ?column?
0044-03-15 12:00:00 BC | -1 years -2 mons +35 days -49:00:00 | 0045-02-17 11:00:00 BC
2024-01-31 13:45:30.25 | 1 mon 2 days 03:04:05.5 | 2024-03-02 16:49:35.75
2024-03-30 02:30:00 | 1 day | 2024-03-31 02:30:00
NULL | NULL | NULL

SELECT ts + span FROM moments WHERE id = 4;
---- error 22008

SELECT ts, span, ts - span FROM moments WHERE id <> 4;
----
ts | span | ?column?
0044-03-15 12:00:00 BC | -1 years -2 mons +35 days -49:00:00 | 0043-04-12 13:00:00 BC
2024-01-31 13:45:30.25 | 1 mon 2 days 03:04:05.5 | 2023-12-29 10:41:24.75
2024-03-30 02:30:00 | 1 day | 2024-03-29 02:30:00
NULL | NULL | NULL

SELECT ts - span FROM moments WHERE id = 4;
---- error 22008

SELECT tz, span, tz + span FROM moments WHERE id <> 4;
----
tz | span | ?column?
1970-01-01 00:59:59.999999+01 | -1 years -2 mons +35 days -49:00:00 | 1968-12-03 23:59:59.999999+01
2024-01-31 13:45:30.25+01 | 1 mon 2 days 03:04:05.5 | 2024-03-02 16:49:35.75+01
2024-03-30 02:30:00+01 | 1 day | 2024-03-31 03:30:00+02
NULL | NULL | NULL

SELECT tz + span FROM moments WHERE id = 4;
---- error 22008

SELECT tz, span, tz - span FROM moments WHERE id <> 4;
----
tz | span | ?column?
1970-01-01 00:59:59.999999+01 | -1 years -2 mons +35 days -49:00:00 | 1971-01-27 01:59:59.999999+01
2024-01-31 13:45:30.25+01 | 1 mon 2 days 03:04:05.5 | 2023-12-29 10:41:24.75+01
2024-03-30 02:30:00+01 | 1 day | 2024-03-29 02:30:00+01
NULL | NULL | NULL

SELECT tz - span FROM moments WHERE id = 4;
---- error 22008

SELECT span, span + span FROM moments WHERE id <> 4;
----
span | ?column?
-1 years -2 mons +35 days -49:00:00 | -2 years -4 mons +70 days -98:00:00
1 day | 2 days
1 mon 2 days 03:04:05.5 | 2 mons 4 days 06:08:11
NULL | NULL

SELECT span + span FROM moments WHERE id = 4;
---- error 22008

SELECT span, span - span FROM moments;
----
span | ?column?
-1 years -2 mons +35 days -49:00:00 | 00:00:00
1 day | 00:00:00
1 mon 2 days 03:04:05.5 | 00:00:00
178000000 years | 00:00:00
NULL | NULL

SELECT span, d, span + d FROM moments WHERE id <> 4;
----
span | d | ?column?
-1 years -2 mons +35 days -49:00:00 | 0001-01-01 BC | 0003-12-03 23:00:00 BC
1 day | 2024-03-31 | 2024-04-01 00:00:00
1 mon 2 days 03:04:05.5 | 2024-01-31 | 2024-03-02 03:04:05.5
NULL | NULL | NULL

SELECT span + d FROM moments WHERE id = 4;
---- error 22008

SELECT span, t, span + t FROM moments;
----
span | t | ?column?
-1 years -2 mons +35 days -49:00:00 | 00:00:00 | 23:00:00
1 day | 24:00:00 | 00:00:00
1 mon 2 days 03:04:05.5 | 13:45:30.25 | 16:49:35.75
178000000 years | 23:59:59.999999 | 23:59:59.999999
NULL | NULL | NULL

SELECT span, ts, span + ts FROM moments WHERE id <> 4;
----
span | ts | ?column?
-1 years -2 mons +35 days -49:00:00 | 0044-03-15 12:00:00 BC | 0045-02-17 11:00:00 BC
1 day | 2024-03-30 02:30:00 | 2024-03-31 02:30:00
1 mon 2 days 03:04:05.5 | 2024-01-31 13:45:30.25 | 2024-03-02 16:49:35.75
NULL | NULL | NULL

SELECT span + ts FROM moments WHERE id = 4;
---- error 22008

SELECT span, tz, span + tz FROM moments WHERE id <> 4;
----
span | tz | ?column?
-1 years -2 mons +35 days -49:00:00 | 1970-01-01 00:59:59.999999+01 | 1968-12-03 23:59:59.999999+01
1 day | 2024-03-30 02:30:00+01 | 2024-03-31 03:30:00+02
1 mon 2 days 03:04:05.5 | 2024-01-31 13:45:30.25+01 | 2024-03-02 16:49:35.75+01
NULL | NULL | NULL

SELECT span + tz FROM moments WHERE id = 4;
---- error 22008

SELECT t, t - TIME '12:00' FROM moments;
----
t | ?column?
00:00:00 | -12:00:00
13:45:30.25 | 01:45:30.25
23:59:59.999999 | 11:59:59.999999
24:00:00 | 12:00:00
NULL | NULL

SELECT '13:45:30.25'::time - TIME '12:00';
----
?column?
01:45:30.25

SELECT ts, ts - TIMESTAMP '2024-04-01' FROM moments;
----
ts | ?column?
0044-03-15 12:00:00 BC | -754973 days -12:00:00
2024-01-31 13:45:30.25 | -60 days -10:14:29.75
2024-03-30 02:30:00 | -1 days -21:30:00
294276-12-31 12:00:00 | 106743125 days 12:00:00
NULL | NULL

SELECT '2024-01-31 13:45:30.25'::timestamp - TIMESTAMP '2024-04-01';
----
?column?
-60 days -10:14:29.75

SELECT tz, tz - TIMESTAMPTZ '2024-04-01' FROM moments;
----
tz | ?column?
1970-01-01 00:59:59.999999+01 | -19813 days -22:00:00.000001
2024-01-31 13:45:30.25+01 | -60 days -09:14:29.75
2024-03-30 02:30:00+01 | -1 days -20:30:00
294276-12-31 13:00:00+01 | 106743125 days 14:00:00
NULL | NULL

SELECT '2024-01-31 13:45:30.25+01'::timestamptz - TIMESTAMPTZ '2024-04-01';
----
?column?
-60 days -09:14:29.75

SELECT span, - span FROM moments;
----
span | ?column?
-1 years -2 mons +35 days -49:00:00 | 1 year 2 mons -35 days +49:00:00
1 day | -1 days
1 mon 2 days 03:04:05.5 | -1 mons -2 days -03:04:05.5
178000000 years | -178000000 years
NULL | NULL

SELECT - '1 mon 2 days 03:04:05.5'::interval;
----
?column?
-1 mons -2 days -03:04:05.5

SELECT span, span * 1.5 FROM moments WHERE id <> 4;
----
span | ?column?
-1 years -2 mons +35 days -49:00:00 | -1 years -9 mons +52 days -61:30:00
1 day | 1 day 12:00:00
1 mon 2 days 03:04:05.5 | 1 mon 18 days 04:36:08.25
NULL | NULL

SELECT '1 mon 2 days 03:04:05.5'::interval * 1.5;
----
?column?
1 mon 18 days 04:36:08.25

SELECT span * 1.5 FROM moments WHERE id = 4;
---- error 22008

SELECT span, 0.1 * span FROM moments;
----
span | ?column?
-1 years -2 mons +35 days -49:00:00 | -1 mons -9 days +07:06:00
1 day | 02:24:00
1 mon 2 days 03:04:05.5 | 3 days 05:06:24.55
178000000 years | 17800000 years
NULL | NULL

SELECT 0.1 * '1 mon 2 days 03:04:05.5'::interval;
----
?column?
3 days 05:06:24.55

SELECT span, n, span * n FROM moments WHERE id <> 4;
----
span | n | ?column?
-1 years -2 mons +35 days -49:00:00 | -1 | 1 year 2 mons -35 days +49:00:00
1 day | 0 | 00:00:00
1 mon 2 days 03:04:05.5 | 30 | 2 years 6 mons 60 days 92:02:45
NULL | NULL | NULL

SELECT '1 mon 2 days 03:04:05.5'::interval * 30;
----
?column?
2 years 6 mons 60 days 92:02:45

SELECT span * n FROM moments WHERE id = 4;
---- error 22008

SELECT span, n, span / n FROM moments WHERE id <> 2;
----
span | n | ?column?
-1 years -2 mons +35 days -49:00:00 | -1 | 1 year 2 mons -35 days +49:00:00
1 mon 2 days 03:04:05.5 | 30 | 1 day 01:42:08.183333
178000000 years | 2147483647 | 29 days 20:08:59.28
NULL | NULL | NULL

SELECT '1 mon 2 days 03:04:05.5'::interval / 30;
----
?column?
1 day 01:42:08.183333

SELECT span / n FROM moments WHERE id = 2;
---- error 22012

SELECT span, span / 7 FROM moments;
----
span | ?column?
-1 years -2 mons +35 days -49:00:00 | -2 mons +5 days -07:00:00
1 day | 03:25:42.857143
1 mon 2 days 03:04:05.5 | 4 days 14:09:09.332457
178000000 years | 25428571 years 5 mons 4 days 06:51:25.6896
NULL | NULL

SELECT '1 mon 2 days 03:04:05.5'::interval / 7;
----
?column?
4 days 14:09:09.332457

SELECT ts, age(ts, '2001-02-28 23:00') FROM moments;
----
ts | age
0044-03-15 12:00:00 BC | -2043 years -11 mons -13 days -11:00:00
2024-01-31 13:45:30.25 | 22 years 11 mons 2 days 14:45:30.25
2024-03-30 02:30:00 | 23 years 1 mon 1 day 03:30:00
294276-12-31 12:00:00 | 292275 years 10 mons 2 days 13:00:00
NULL | NULL

SELECT age('2024-01-31 13:45:30.25'::timestamp, '2001-02-28 23:00');
----
age
22 years 11 mons 2 days 14:45:30.25

SELECT tz, age(tz, '2024-04-30') FROM moments;
----
tz | age
1970-01-01 00:59:59.999999+01 | -54 years -3 mons -28 days -23:00:00.000001
2024-01-31 13:45:30.25+01 | -2 mons -29 days -10:14:29.75
2024-03-30 02:30:00+01 | -30 days -21:30:00
294276-12-31 13:00:00+01 | 292252 years 8 mons 1 day 13:00:00
NULL | NULL

SELECT ts, age(ts) = age(current_date::timestamp, ts) FROM moments;
----
ts | ?column?
0044-03-15 12:00:00 BC | t
2024-01-31 13:45:30.25 | t
2024-03-30 02:30:00 | t
294276-12-31 12:00:00 | t
NULL | NULL

SELECT age('2024-01-31 13:45:30.25'::timestamp) = age(current_date::timestamp, '2024-01-31 13:45:30.25'::timestamp);
----
?column?
t

SELECT tz, age(tz) = age(current_date::timestamptz, tz) FROM moments;
----
tz | ?column?
1970-01-01 00:59:59.999999+01 | t
2024-01-31 13:45:30.25+01 | t
2024-03-30 02:30:00+01 | t
294276-12-31 13:00:00+01 | t
NULL | NULL

SELECT age('2024-01-31 13:45:30.25+01'::timestamptz) = age(current_date::timestamptz, '2024-01-31 13:45:30.25+01'::timestamptz);
----
?column?
t

-- @postgres 18
SELECT tz, span, date_add(tz, span) FROM moments WHERE id <> 4;
----
tz | span | date_add
1970-01-01 00:59:59.999999+01 | -1 years -2 mons +35 days -49:00:00 | 1968-12-03 23:59:59.999999+01
2024-01-31 13:45:30.25+01 | 1 mon 2 days 03:04:05.5 | 2024-03-02 16:49:35.75+01
2024-03-30 02:30:00+01 | 1 day | 2024-03-31 03:30:00+02
NULL | NULL | NULL

-- @postgres 18
SELECT date_add('2024-01-31 13:45:30.25+01'::timestamptz, '1 mon 2 days 03:04:05.5'::interval);
----
date_add
2024-03-02 16:49:35.75+01

-- @postgres 18
SELECT date_add(tz, span) FROM moments WHERE id = 4;
---- error 22008

-- @postgres 18
SELECT tz, span, date_add(tz, span, 'America/New_York') FROM moments WHERE id <> 4;
----
tz | span | date_add
1970-01-01 00:59:59.999999+01 | -1 years -2 mons +35 days -49:00:00 | 1968-12-03 23:59:59.999999+01
2024-01-31 13:45:30.25+01 | 1 mon 2 days 03:04:05.5 | 2024-03-02 16:49:35.75+01
2024-03-30 02:30:00+01 | 1 day | 2024-03-31 03:30:00+02
NULL | NULL | NULL

-- @postgres 18
SELECT date_add('2024-01-31 13:45:30.25+01'::timestamptz, '1 mon 2 days 03:04:05.5'::interval, 'America/New_York');
----
date_add
2024-03-02 16:49:35.75+01

-- @postgres 18
SELECT date_add(tz, span, 'America/New_York') FROM moments WHERE id = 4;
---- error 22008

-- @postgres 18
SELECT tz, span, date_subtract(tz, span) FROM moments WHERE id <> 4;
----
tz | span | date_subtract
1970-01-01 00:59:59.999999+01 | -1 years -2 mons +35 days -49:00:00 | 1971-01-27 01:59:59.999999+01
2024-01-31 13:45:30.25+01 | 1 mon 2 days 03:04:05.5 | 2023-12-29 10:41:24.75+01
2024-03-30 02:30:00+01 | 1 day | 2024-03-29 02:30:00+01
NULL | NULL | NULL

-- @postgres 18
SELECT date_subtract('2024-01-31 13:45:30.25+01'::timestamptz, '1 mon 2 days 03:04:05.5'::interval);
----
date_subtract
2023-12-29 10:41:24.75+01

-- @postgres 18
SELECT date_subtract(tz, span) FROM moments WHERE id = 4;
---- error 22008

-- @postgres 18
SELECT tz, span, date_subtract(tz, span, 'America/New_York') FROM moments WHERE id <> 4;
----
tz | span | date_subtract
1970-01-01 00:59:59.999999+01 | -1 years -2 mons +35 days -49:00:00 | 1971-01-27 01:59:59.999999+01
2024-01-31 13:45:30.25+01 | 1 mon 2 days 03:04:05.5 | 2023-12-29 10:41:24.75+01
2024-03-30 02:30:00+01 | 1 day | 2024-03-29 02:30:00+01
NULL | NULL | NULL

-- @postgres 18
SELECT date_subtract('2024-01-31 13:45:30.25+01'::timestamptz, '1 mon 2 days 03:04:05.5'::interval, 'America/New_York');
----
date_subtract
2023-12-29 10:41:24.75+01

-- @postgres 18
SELECT date_subtract(tz, span, 'America/New_York') FROM moments WHERE id = 4;
---- error 22008

SELECT span, justify_days(span) FROM moments;
----
span | justify_days
-1 years -2 mons +35 days -49:00:00 | -1 years -25 days -49:00:00
1 day | 1 day
1 mon 2 days 03:04:05.5 | 1 mon 2 days 03:04:05.5
178000000 years | 178000000 years
NULL | NULL

SELECT justify_days('1 mon 2 days 03:04:05.5'::interval);
----
justify_days
1 mon 2 days 03:04:05.5

SELECT span, justify_hours(span) FROM moments;
----
span | justify_hours
-1 years -2 mons +35 days -49:00:00 | -1 years -2 mons +32 days 23:00:00
1 day | 1 day
1 mon 2 days 03:04:05.5 | 1 mon 2 days 03:04:05.5
178000000 years | 178000000 years
NULL | NULL

SELECT justify_hours('1 mon 2 days 03:04:05.5'::interval);
----
justify_hours
1 mon 2 days 03:04:05.5

SELECT span, justify_interval(span) FROM moments;
----
span | justify_interval
-1 years -2 mons +35 days -49:00:00 | -1 years -27 days -01:00:00
1 day | 1 day
1 mon 2 days 03:04:05.5 | 1 mon 2 days 03:04:05.5
178000000 years | 178000000 years
NULL | NULL

SELECT justify_interval('1 mon 2 days 03:04:05.5'::interval);
----
justify_interval
1 mon 2 days 03:04:05.5

SELECT ts, date_bin('15 minutes', ts, '2001-01-01 00:05') FROM moments;
----
ts | date_bin
0044-03-15 12:00:00 BC | 0044-03-15 11:50:00 BC
2024-01-31 13:45:30.25 | 2024-01-31 13:35:00
2024-03-30 02:30:00 | 2024-03-30 02:20:00
294276-12-31 12:00:00 | 294276-12-31 11:50:00
NULL | NULL

SELECT date_bin('15 minutes', '2024-01-31 13:45:30.25'::timestamp, '2001-01-01 00:05');
----
date_bin
2024-01-31 13:35:00

SELECT tz, date_bin('15 minutes', tz, '2001-01-01 00:05') FROM moments;
----
tz | date_bin
1970-01-01 00:59:59.999999+01 | 1970-01-01 00:50:00+01
2024-01-31 13:45:30.25+01 | 2024-01-31 13:35:00+01
2024-03-30 02:30:00+01 | 2024-03-30 02:20:00+01
294276-12-31 13:00:00+01 | 294276-12-31 12:50:00+01
NULL | NULL

SELECT date_bin('1 month', TIMESTAMP '2024-01-01', '2001-01-01');
---- error 0A000

SELECT date_bin('0', TIMESTAMP '2024-01-01', '2001-01-01');
---- error 22008

SELECT date_bin('-1 day', TIMESTAMP '2024-01-01', '2001-01-01');
---- error 22008

SELECT d, isfinite(d) FROM moments;
----
d | isfinite
0001-01-01 BC | t
2024-01-31 | t
2024-03-31 | t
5874897-12-31 | t
NULL | NULL

SELECT isfinite('2024-01-31'::date);
----
isfinite
t

SELECT ts, isfinite(ts) FROM moments;
----
ts | isfinite
0044-03-15 12:00:00 BC | t
2024-01-31 13:45:30.25 | t
2024-03-30 02:30:00 | t
294276-12-31 12:00:00 | t
NULL | NULL

SELECT tz, isfinite(tz) FROM moments;
----
tz | isfinite
1970-01-01 00:59:59.999999+01 | t
2024-01-31 13:45:30.25+01 | t
2024-03-30 02:30:00+01 | t
294276-12-31 13:00:00+01 | t
NULL | NULL

SELECT span, isfinite(span) FROM moments;
----
span | isfinite
-1 years -2 mons +35 days -49:00:00 | t
1 day | t
1 mon 2 days 03:04:05.5 | t
178000000 years | t
NULL | NULL

SELECT ts, timezone('Asia/Kolkata', ts) FROM moments;
----
ts | timezone
0044-03-15 12:00:00 BC | 0044-03-15 07:00:00+00:53:28 BC
2024-01-31 13:45:30.25 | 2024-01-31 09:15:30.25+01
2024-03-30 02:30:00 | 2024-03-29 22:00:00+01
294276-12-31 12:00:00 | 294276-12-31 07:30:00+01
NULL | NULL

SELECT timezone('Asia/Kolkata', '2024-01-31 13:45:30.25'::timestamp);
----
timezone
2024-01-31 09:15:30.25+01

SELECT tz, timezone('Asia/Kolkata', tz) FROM moments;
----
tz | timezone
1970-01-01 00:59:59.999999+01 | 1970-01-01 05:29:59.999999
2024-01-31 13:45:30.25+01 | 2024-01-31 18:15:30.25
2024-03-30 02:30:00+01 | 2024-03-30 07:00:00
294276-12-31 13:00:00+01 | 294276-12-31 17:30:00
NULL | NULL

SELECT ts, timezone(INTERVAL '-03:30', ts) FROM moments;
----
ts | timezone
0044-03-15 12:00:00 BC | 0044-03-15 16:23:28+00:53:28 BC
2024-01-31 13:45:30.25 | 2024-01-31 18:15:30.25+01
2024-03-30 02:30:00 | 2024-03-30 07:00:00+01
294276-12-31 12:00:00 | 294276-12-31 16:30:00+01
NULL | NULL

SELECT timezone(INTERVAL '-03:30', '2024-01-31 13:45:30.25'::timestamp);
----
timezone
2024-01-31 18:15:30.25+01

SELECT tz, timezone(INTERVAL '-03:30', tz) FROM moments;
----
tz | timezone
1970-01-01 00:59:59.999999+01 | 1969-12-31 20:29:59.999999
2024-01-31 13:45:30.25+01 | 2024-01-31 09:15:30.25
2024-03-30 02:30:00+01 | 2024-03-29 22:00:00
294276-12-31 13:00:00+01 | 294276-12-31 08:30:00
NULL | NULL

-- @postgres 18
SELECT ts, ts AT LOCAL FROM moments;
----
ts | timezone
0044-03-15 12:00:00 BC | 0044-03-15 12:00:00+00:53:28 BC
2024-01-31 13:45:30.25 | 2024-01-31 13:45:30.25+01
2024-03-30 02:30:00 | 2024-03-30 02:30:00+01
294276-12-31 12:00:00 | 294276-12-31 12:00:00+01
NULL | NULL

-- @postgres 18
SELECT '2024-01-31 13:45:30.25'::timestamp AT LOCAL;
----
timezone
2024-01-31 13:45:30.25+01

-- @postgres 18
SELECT tz, tz AT LOCAL FROM moments;
----
tz | timezone
1970-01-01 00:59:59.999999+01 | 1970-01-01 00:59:59.999999
2024-01-31 13:45:30.25+01 | 2024-01-31 13:45:30.25
2024-03-30 02:30:00+01 | 2024-03-30 02:30:00
294276-12-31 13:00:00+01 | 294276-12-31 13:00:00
NULL | NULL

SELECT TIMESTAMP '2024-01-01' AT TIME ZONE 'Nowhere';
---- error 22023

SELECT TIMESTAMP '2024-01-01' AT TIME ZONE INTERVAL '1 day';
---- error 22023

SELECT TIMESTAMP '2024-01-01' AT TIME ZONE NULL::text;
----
timezone
NULL

SELECT TIMESTAMP '2024-03-31 02:30' AT TIME ZONE 'Europe/Berlin';
----
timezone
2024-03-31 03:30:00+02

SELECT TIMESTAMP '2024-10-27 02:30' AT TIME ZONE 'Europe/Berlin';
----
timezone
2024-10-27 02:30:00+01

-- Infinite values.
CREATE TABLE endless (id int, d date, ts timestamp, tz timestamptz, span interval);

-- @postgres 18
INSERT INTO endless VALUES (1, 'infinity', 'infinity', 'infinity', 'infinity'), (2, '-infinity', '-infinity', '-infinity', 'infinity');
---- count 2

-- @postgres 18
SELECT d, isfinite(d) FROM endless;
----
d | isfinite
-infinity | f
infinity | f

-- @postgres 18
SELECT ts, isfinite(ts) FROM endless;
----
ts | isfinite
-infinity | f
infinity | f

-- @postgres 18
SELECT tz, isfinite(tz) FROM endless;
----
tz | isfinite
-infinity | f
infinity | f

-- @postgres 18
SELECT span, isfinite(span) FROM endless;
----
span | isfinite
infinity | f
infinity | f

-- @postgres 18
SELECT d, d + 1 FROM endless;
----
d | ?column?
-infinity | -infinity
infinity | infinity

SELECT 'infinity'::date + 1;
----
?column?
infinity

-- @postgres 18
SELECT d - d FROM endless WHERE id = 1;
---- error 22008

-- @postgres 18
SELECT d, d + TIME '01:00' FROM endless;
----
d | ?column?
-infinity | -infinity
infinity | infinity

SELECT 'infinity'::date + TIME '01:00';
----
?column?
infinity

-- @postgres 18
SELECT ts, span, ts + span FROM endless WHERE id <> 2;
----
ts | span | ?column?
infinity | infinity | infinity

-- @postgres 18
SELECT ts + span FROM endless WHERE id = 2;
---- error 22008

-- @postgres 18
SELECT tz, span, tz - span FROM endless WHERE id <> 1;
----
tz | span | ?column?
-infinity | infinity | -infinity

-- @postgres 18
SELECT tz - span FROM endless WHERE id = 1;
---- error 22008

-- @postgres 18
SELECT ts - ts FROM endless WHERE id = 1;
---- error 22008

-- @postgres 18
SELECT tz, tz - TIMESTAMPTZ '2000-01-01' FROM endless;
----
tz | ?column?
-infinity | -infinity
infinity | infinity

-- @postgres 18
SELECT span, span * -1 FROM endless;
----
span | ?column?
infinity | -infinity
infinity | -infinity

-- @postgres 18
SELECT 'infinity'::interval * -1;
----
?column?
-infinity

-- @postgres 18
SELECT span * 0 FROM endless WHERE id = 1;
---- error 22008

-- @postgres 18
SELECT span - span FROM endless WHERE id = 1;
---- error 22008

-- @postgres 18
SELECT TIME '01:00' + span FROM endless WHERE id = 1;
---- error 22008

-- @postgres 18
SELECT ts, age(ts, '2000-01-01') FROM endless;
----
ts | age
-infinity | -infinity
infinity | infinity

-- @postgres 18
SELECT span, justify_interval(span) FROM endless;
----
span | justify_interval
infinity | infinity
infinity | infinity

-- @postgres 18
SELECT d, extract(year FROM d) FROM endless;
----
d | extract
-infinity | -Infinity
infinity | Infinity

SELECT extract(year FROM 'infinity'::date);
----
extract
Infinity

-- @postgres 18
SELECT tz, extract(year FROM tz) FROM endless;
----
tz | extract
-infinity | -Infinity
infinity | Infinity

-- @postgres 18
SELECT span, extract(year FROM span) FROM endless;
----
span | extract
infinity | Infinity
infinity | Infinity

-- @postgres 18
SELECT d, extract(month FROM d) FROM endless;
----
d | extract
-infinity | NULL
infinity | NULL

SELECT extract(month FROM 'infinity'::date);
----
extract
NULL

-- @postgres 18
SELECT tz, extract(month FROM tz) FROM endless;
----
tz | extract
-infinity | NULL
infinity | NULL

-- @postgres 18
SELECT span, extract(month FROM span) FROM endless;
----
span | extract
infinity | NULL
infinity | NULL

-- @postgres 18
SELECT d, extract(epoch FROM d) FROM endless;
----
d | extract
-infinity | -Infinity
infinity | Infinity

SELECT extract(epoch FROM 'infinity'::date);
----
extract
Infinity

-- @postgres 18
SELECT tz, extract(epoch FROM tz) FROM endless;
----
tz | extract
-infinity | -Infinity
infinity | Infinity

-- @postgres 18
SELECT span, extract(epoch FROM span) FROM endless;
----
span | extract
infinity | Infinity
infinity | Infinity

-- @postgres 18
SELECT ts, date_trunc('day', ts) FROM endless;
----
ts | date_trunc
-infinity | -infinity
infinity | infinity

SELECT date_trunc('day', 'infinity'::timestamp);
----
date_trunc
infinity

-- @postgres 18
SELECT span, date_trunc('day', span) FROM endless;
----
span | date_trunc
infinity | infinity
infinity | infinity

-- @postgres 18
SELECT ts, date_bin('1 day', ts, '2000-01-01') FROM endless;
----
ts | date_bin
-infinity | -infinity
infinity | infinity

-- @postgres 18
SELECT tz, tz AT TIME ZONE 'UTC' FROM endless;
----
tz | timezone
-infinity | -infinity
infinity | infinity

SELECT 'infinity'::timestamptz AT TIME ZONE 'UTC';
----
timezone
infinity

-- @postgres 18
SELECT ts, to_char(ts, 'YYYY') FROM endless;
----
ts | to_char
-infinity | NULL
infinity | NULL

SELECT to_char('infinity'::timestamp, 'YYYY');
----
to_char
NULL

-- A period includes its start but not its end, and its ends may come in either order.
CREATE TABLE periods (id int, t time, ts timestamp, tz timestamptz, span interval);

INSERT INTO periods VALUES (1, '10:30', '2024-01-01 10:30', '2024-01-01 10:30', '1 hour'), (2, '11:00', '2024-01-01 11:00', '2024-01-01 11:00', '1 hour'),
  (3, '11:30', '2024-01-01 11:30', '2024-01-01 11:30', '-1 hour'), (4, '10:00', '2024-01-01 10:00', '2024-01-01 10:00', '0'),
  (5, '10:30', '2024-01-01 10:30', '2024-01-01 10:30', NULL), (6, NULL, NULL, NULL, '1 hour');
---- count 6

SELECT t, span, (t, span) OVERLAPS (TIME '10:00', TIME '11:00') FROM periods;
----
t | span | overlaps
10:00:00 | 00:00:00 | t
10:30:00 | 01:00:00 | t
10:30:00 | NULL | t
11:00:00 | 01:00:00 | f
11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('10:30:00'::time, '01:00:00'::interval) OVERLAPS (TIME '10:00', TIME '11:00');
----
overlaps
t

SELECT t, span, (t, span) OVERLAPS (TIME '10:00', INTERVAL '1 hour') FROM periods;
----
t | span | overlaps
10:00:00 | 00:00:00 | t
10:30:00 | 01:00:00 | t
10:30:00 | NULL | t
11:00:00 | 01:00:00 | f
11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('10:30:00'::time, '01:00:00'::interval) OVERLAPS (TIME '10:00', INTERVAL '1 hour');
----
overlaps
t

SELECT t, span, (t, t + span) OVERLAPS (TIME '10:00', TIME '11:00') FROM periods;
----
t | span | overlaps
10:00:00 | 00:00:00 | t
10:30:00 | 01:00:00 | t
10:30:00 | NULL | t
11:00:00 | 01:00:00 | f
11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('10:30:00'::time, '10:30:00'::time + '01:00:00'::interval) OVERLAPS (TIME '10:00', TIME '11:00');
----
overlaps
t

SELECT t, span, (t, t + span) OVERLAPS (TIME '10:00', INTERVAL '1 hour') FROM periods;
----
t | span | overlaps
10:00:00 | 00:00:00 | t
10:30:00 | 01:00:00 | t
10:30:00 | NULL | t
11:00:00 | 01:00:00 | f
11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('10:30:00'::time, '10:30:00'::time + '01:00:00'::interval) OVERLAPS (TIME '10:00', INTERVAL '1 hour');
----
overlaps
t

SELECT ts, span, (ts, span) OVERLAPS (TIMESTAMP '2024-01-01 10:00', TIMESTAMP '2024-01-01 11:00') FROM periods;
----
ts | span | overlaps
2024-01-01 10:00:00 | 00:00:00 | t
2024-01-01 10:30:00 | 01:00:00 | t
2024-01-01 10:30:00 | NULL | t
2024-01-01 11:00:00 | 01:00:00 | f
2024-01-01 11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00'::timestamp, '01:00:00'::interval) OVERLAPS (TIMESTAMP '2024-01-01 10:00', TIMESTAMP '2024-01-01 11:00');
----
overlaps
t

SELECT ts, span, (ts, span) OVERLAPS (TIMESTAMP '2024-01-01 10:00', INTERVAL '1 hour') FROM periods;
----
ts | span | overlaps
2024-01-01 10:00:00 | 00:00:00 | t
2024-01-01 10:30:00 | 01:00:00 | t
2024-01-01 10:30:00 | NULL | t
2024-01-01 11:00:00 | 01:00:00 | f
2024-01-01 11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00'::timestamp, '01:00:00'::interval) OVERLAPS (TIMESTAMP '2024-01-01 10:00', INTERVAL '1 hour');
----
overlaps
t

SELECT ts, span, (ts, ts + span) OVERLAPS (TIMESTAMP '2024-01-01 10:00', TIMESTAMP '2024-01-01 11:00') FROM periods;
----
ts | span | overlaps
2024-01-01 10:00:00 | 00:00:00 | t
2024-01-01 10:30:00 | 01:00:00 | t
2024-01-01 10:30:00 | NULL | t
2024-01-01 11:00:00 | 01:00:00 | f
2024-01-01 11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00'::timestamp, '2024-01-01 10:30:00'::timestamp + '01:00:00'::interval) OVERLAPS (TIMESTAMP '2024-01-01 10:00', TIMESTAMP '2024-01-01 11:00');
----
overlaps
t

SELECT ts, span, (ts, ts + span) OVERLAPS (TIMESTAMP '2024-01-01 10:00', INTERVAL '1 hour') FROM periods;
----
ts | span | overlaps
2024-01-01 10:00:00 | 00:00:00 | t
2024-01-01 10:30:00 | 01:00:00 | t
2024-01-01 10:30:00 | NULL | t
2024-01-01 11:00:00 | 01:00:00 | f
2024-01-01 11:30:00 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00'::timestamp, '2024-01-01 10:30:00'::timestamp + '01:00:00'::interval) OVERLAPS (TIMESTAMP '2024-01-01 10:00', INTERVAL '1 hour');
----
overlaps
t

SELECT tz, span, (tz, span) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', TIMESTAMPTZ '2024-01-01 11:00') FROM periods;
----
tz | span | overlaps
2024-01-01 10:00:00+01 | 00:00:00 | t
2024-01-01 10:30:00+01 | 01:00:00 | t
2024-01-01 10:30:00+01 | NULL | t
2024-01-01 11:00:00+01 | 01:00:00 | f
2024-01-01 11:30:00+01 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00+01'::timestamptz, '01:00:00'::interval) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', TIMESTAMPTZ '2024-01-01 11:00');
----
overlaps
t

SELECT tz, span, (tz, span) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', INTERVAL '1 hour') FROM periods;
----
tz | span | overlaps
2024-01-01 10:00:00+01 | 00:00:00 | t
2024-01-01 10:30:00+01 | 01:00:00 | t
2024-01-01 10:30:00+01 | NULL | t
2024-01-01 11:00:00+01 | 01:00:00 | f
2024-01-01 11:30:00+01 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00+01'::timestamptz, '01:00:00'::interval) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', INTERVAL '1 hour');
----
overlaps
t

SELECT tz, span, (tz, tz + span) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', TIMESTAMPTZ '2024-01-01 11:00') FROM periods;
----
tz | span | overlaps
2024-01-01 10:00:00+01 | 00:00:00 | t
2024-01-01 10:30:00+01 | 01:00:00 | t
2024-01-01 10:30:00+01 | NULL | t
2024-01-01 11:00:00+01 | 01:00:00 | f
2024-01-01 11:30:00+01 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00+01'::timestamptz, '2024-01-01 10:30:00+01'::timestamptz + '01:00:00'::interval) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', TIMESTAMPTZ '2024-01-01 11:00');
----
overlaps
t

SELECT tz, span, (tz, tz + span) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', INTERVAL '1 hour') FROM periods;
----
tz | span | overlaps
2024-01-01 10:00:00+01 | 00:00:00 | t
2024-01-01 10:30:00+01 | 01:00:00 | t
2024-01-01 10:30:00+01 | NULL | t
2024-01-01 11:00:00+01 | 01:00:00 | f
2024-01-01 11:30:00+01 | -01:00:00 | t
NULL | 01:00:00 | NULL

SELECT ('2024-01-01 10:30:00+01'::timestamptz, '2024-01-01 10:30:00+01'::timestamptz + '01:00:00'::interval) OVERLAPS (TIMESTAMPTZ '2024-01-01 10:00', INTERVAL '1 hour');
----
overlaps
t

SELECT overlaps(TIME '01:00', TIME '03:00', TIME '02:00', TIME '04:00');
----
overlaps
t

SELECT ts, span, generate_series(ts, '2024-01-01 11:00', span) FROM periods WHERE id <> 4;
----
ts | span | generate_series
2024-01-01 10:30:00 | 01:00:00 | 2024-01-01 10:30:00
2024-01-01 11:00:00 | 01:00:00 | 2024-01-01 11:00:00
2024-01-01 11:30:00 | -01:00:00 | 2024-01-01 11:30:00

SELECT generate_series('2024-01-01 10:30:00'::timestamp, '2024-01-01 11:00', '01:00:00'::interval);
----
generate_series
2024-01-01 10:30:00

SELECT generate_series(ts, '2024-01-01 11:00', span) FROM periods WHERE id = 4;
---- error 22023

SELECT tz, span, generate_series(tz, '2024-01-01 11:00', span) FROM periods WHERE id <> 4;
----
tz | span | generate_series
2024-01-01 10:30:00+01 | 01:00:00 | 2024-01-01 10:30:00+01
2024-01-01 11:00:00+01 | 01:00:00 | 2024-01-01 11:00:00+01
2024-01-01 11:30:00+01 | -01:00:00 | 2024-01-01 11:30:00+01

SELECT generate_series(tz, '2024-01-01 11:00', span) FROM periods WHERE id = 4;
---- error 22023

SELECT generate_series(TIMESTAMP '2024-01-31', '2024-04-30', '1 month');
----
generate_series
2024-01-31 00:00:00
2024-02-29 00:00:00
2024-03-29 00:00:00
2024-04-29 00:00:00

-- @postgres 18
SELECT generate_series(TIMESTAMPTZ '2024-03-09 12:00+00', '2024-03-11 12:00+00', '1 day', 'America/New_York');
----
generate_series
2024-03-09 13:00:00+01
2024-03-10 12:00:00+01
2024-03-11 12:00:00+01

-- @postgres 18
SELECT generate_series(TIMESTAMPTZ '2024-03-09 12:00+00', '2024-03-11 12:00+00', '1 day', 'Nowhere');
---- error 22023

-- @postgres 18
SELECT generate_series(TIMESTAMPTZ '2024-03-09 12:00+00', '2024-03-11 12:00+00', '1 day', NULL);
----
generate_series

-- Values made from their fields.
CREATE TABLE fields (id int, y int, m int, d int, h int, s float8);

INSERT INTO fields VALUES (1, 2024, 2, 29, 13, 5.25), (2, -44, 3, 15, 0, 60), (3, 2023, 2, 29, 24, 0), (4, 0, 1, 1, 25, 'NaN'),
  (5, 2147483647, 1, 1, 1, -1), (6, NULL, 1, 1, NULL, NULL);
---- count 6

SELECT y, m, d, make_date(y, m, d) FROM fields WHERE id IN (1, 2, 6);
----
y | m | d | make_date
-44 | 3 | 15 | 0044-03-15 BC
2024 | 2 | 29 | 2024-02-29
NULL | 1 | 1 | NULL

SELECT make_date(2024, 2, 29);
----
make_date
2024-02-29

SELECT make_date(y, m, d) FROM fields WHERE id = 3;
---- error 22008

SELECT h, s, make_time(h, 0, s) FROM fields WHERE id NOT IN (4, 5);
----
h | s | make_time
0 | 60 | 00:01:00
13 | 5.25 | 13:00:05.25
24 | 0 | 24:00:00
NULL | NULL | NULL

SELECT make_time(13, 0, '5.25'::float8);
----
make_time
13:00:05.25

SELECT make_time(h, 0, s) FROM fields WHERE id = 4;
---- error 22008

SELECT y, m, d, h, s, make_timestamp(y, m, d, h, 0, s) FROM fields WHERE id IN (1, 2, 6);
----
y | m | d | h | s | make_timestamp
-44 | 3 | 15 | 0 | 60 | 0044-03-15 00:01:00 BC
2024 | 2 | 29 | 13 | 5.25 | 2024-02-29 13:00:05.25
NULL | 1 | 1 | NULL | NULL | NULL

SELECT make_timestamp(2024, 2, 29, 13, 0, '5.25'::float8);
----
make_timestamp
2024-02-29 13:00:05.25

SELECT make_timestamp(y, m, d, h, 0, s) FROM fields WHERE id = 3;
---- error 22008

SELECT y, m, d, h, s, make_timestamptz(y, m, d, h, 0, s) FROM fields WHERE id IN (1, 2, 6);
----
y | m | d | h | s | make_timestamptz
-44 | 3 | 15 | 0 | 60 | 0044-03-15 00:01:00+00:53:28 BC
2024 | 2 | 29 | 13 | 5.25 | 2024-02-29 13:00:05.25+01
NULL | 1 | 1 | NULL | NULL | NULL

SELECT make_timestamptz(2024, 2, 29, 13, 0, '5.25'::float8);
----
make_timestamptz
2024-02-29 13:00:05.25+01

SELECT make_timestamptz(y, m, d, h, 0, s) FROM fields WHERE id = 3;
---- error 22008

SELECT y, m, d, h, s, make_timestamptz(y, m, d, h, 0, s, 'Asia/Tokyo') FROM fields WHERE id IN (1, 2, 6);
----
y | m | d | h | s | make_timestamptz
-44 | 3 | 15 | 0 | 60 | 0044-03-14 15:35:29+00:53:28 BC
2024 | 2 | 29 | 13 | 5.25 | 2024-02-29 05:00:05.25+01
NULL | 1 | 1 | NULL | NULL | NULL

SELECT make_timestamptz(2024, 2, 29, 13, 0, '5.25'::float8, 'Asia/Tokyo');
----
make_timestamptz
2024-02-29 05:00:05.25+01

SELECT make_timestamptz(y, m, d, h, 0, s, 'Asia/Tokyo') FROM fields WHERE id = 3;
---- error 22008

SELECT y, make_interval(y) FROM fields WHERE id <> 5;
----
y | make_interval
-44 | -44 years
0 | 00:00:00
2023 | 2023 years
2024 | 2024 years
NULL | NULL

SELECT make_interval(2024);
----
make_interval
2024 years

-- @postgres 18
SELECT make_interval(y) FROM fields WHERE id = 5;
---- error 22008

SELECT y, m, make_interval(y, m) FROM fields WHERE id <> 5;
----
y | m | make_interval
-44 | 3 | -43 years -9 mons
0 | 1 | 1 mon
2023 | 2 | 2023 years 2 mons
2024 | 2 | 2024 years 2 mons
NULL | 1 | NULL

SELECT make_interval(2024, 2);
----
make_interval
2024 years 2 mons

-- @postgres 18
SELECT make_interval(y, m) FROM fields WHERE id = 5;
---- error 22008

SELECT y, m, d, make_interval(y, m, d) FROM fields WHERE id <> 5;
----
y | m | d | make_interval
-44 | 3 | 15 | -43 years -9 mons +105 days
0 | 1 | 1 | 1 mon 7 days
2023 | 2 | 29 | 2023 years 2 mons 203 days
2024 | 2 | 29 | 2024 years 2 mons 203 days
NULL | 1 | 1 | NULL

SELECT make_interval(2024, 2, 29);
----
make_interval
2024 years 2 mons 203 days

-- @postgres 18
SELECT make_interval(y, m, d) FROM fields WHERE id = 5;
---- error 22008

SELECT y, m, d, make_interval(y, m, 1, d) FROM fields WHERE id <> 5;
----
y | m | d | make_interval
-44 | 3 | 15 | -43 years -9 mons +22 days
0 | 1 | 1 | 1 mon 8 days
2023 | 2 | 29 | 2023 years 2 mons 36 days
2024 | 2 | 29 | 2024 years 2 mons 36 days
NULL | 1 | 1 | NULL

SELECT make_interval(2024, 2, 1, 29);
----
make_interval
2024 years 2 mons 36 days

-- @postgres 18
SELECT make_interval(y, m, 1, d) FROM fields WHERE id = 5;
---- error 22008

SELECT y, m, d, h, make_interval(y, m, 1, d, h) FROM fields WHERE id <> 5;
----
y | m | d | h | make_interval
-44 | 3 | 15 | 0 | -43 years -9 mons +22 days
0 | 1 | 1 | 25 | 1 mon 8 days 25:00:00
2023 | 2 | 29 | 24 | 2023 years 2 mons 36 days 24:00:00
2024 | 2 | 29 | 13 | 2024 years 2 mons 36 days 13:00:00
NULL | 1 | 1 | NULL | NULL

SELECT make_interval(2024, 2, 1, 29, 13);
----
make_interval
2024 years 2 mons 36 days 13:00:00

-- @postgres 18
SELECT make_interval(y, m, 1, d, h) FROM fields WHERE id = 5;
---- error 22008

SELECT y, m, d, h, make_interval(y, m, 1, d, h, 30) FROM fields WHERE id <> 5;
----
y | m | d | h | make_interval
-44 | 3 | 15 | 0 | -43 years -9 mons +22 days 00:30:00
0 | 1 | 1 | 25 | 1 mon 8 days 25:30:00
2023 | 2 | 29 | 24 | 2023 years 2 mons 36 days 24:30:00
2024 | 2 | 29 | 13 | 2024 years 2 mons 36 days 13:30:00
NULL | 1 | 1 | NULL | NULL

SELECT make_interval(2024, 2, 1, 29, 13, 30);
----
make_interval
2024 years 2 mons 36 days 13:30:00

-- @postgres 18
SELECT make_interval(y, m, 1, d, h, 30) FROM fields WHERE id = 5;
---- error 22008

SELECT y, m, d, h, s, make_interval(y, m, 1, d, h, 30, s) FROM fields WHERE id NOT IN (4, 5);
----
y | m | d | h | s | make_interval
-44 | 3 | 15 | 0 | 60 | -43 years -9 mons +22 days 00:31:00
2023 | 2 | 29 | 24 | 0 | 2023 years 2 mons 36 days 24:30:00
2024 | 2 | 29 | 13 | 5.25 | 2024 years 2 mons 36 days 13:30:05.25
NULL | 1 | 1 | NULL | NULL | NULL

SELECT make_interval(2024, 2, 1, 29, 13, 30, '5.25'::float8);
----
make_interval
2024 years 2 mons 36 days 13:30:05.25

SELECT make_interval(y, m, 1, d, h, 30, s) FROM fields WHERE id = 4;
---- error 22008

SELECT d, s, make_interval(days => d, secs => s) FROM fields WHERE id <> 4;
----
d | s | make_interval
1 | -1 | 1 day -00:00:01
1 | NULL | NULL
15 | 60 | 15 days 00:01:00
29 | 0 | 29 days
29 | 5.25 | 29 days 00:00:05.25

SELECT make_interval(days => 29, secs => '5.25'::float8);
----
make_interval
29 days 00:00:05.25

SELECT make_interval(days => d, secs => s) FROM fields WHERE id = 4;
---- error 22008

SELECT make_interval();
----
make_interval
00:00:00

SELECT s, to_timestamp(s) FROM fields WHERE id <> 4;
----
s | to_timestamp
-1 | 1970-01-01 00:59:59+01
0 | 1970-01-01 01:00:00+01
5.25 | 1970-01-01 01:00:05.25+01
60 | 1970-01-01 01:01:00+01
NULL | NULL

SELECT to_timestamp('5.25'::float8);
----
to_timestamp
1970-01-01 01:00:05.25+01

SELECT to_timestamp(s) FROM fields WHERE id = 4;
---- error 22008

SELECT to_timestamp('Infinity'::float8);
----
to_timestamp
infinity

SELECT to_timestamp(1e20);
---- error 22008

SELECT to_timestamp(1700000000.1234567);
----
to_timestamp
2023-11-14 23:13:20.123457+01

-- The clocks.
SELECT now() = transaction_timestamp();
----
?column?
t

SELECT now() = current_timestamp;
----
?column?
t

SELECT statement_timestamp() >= now();
----
?column?
t

SELECT clock_timestamp() >= statement_timestamp();
----
?column?
t

SELECT current_date = now()::date;
----
?column?
t

SELECT localtimestamp = now()::timestamp;
----
?column?
t

SELECT localtime = now()::time;
----
?column?
t

SELECT localtimestamp(0) = now()::timestamp(0);
----
?column?
t
