-- @once
SET TIME ZONE 'Asia/Kolkata';

CREATE TABLE units (id int, unit text);

INSERT INTO units VALUES (1, 'hour'), (2, 'microseconds'), (3, 'milliseconds'), (4, 'second'), (5, 'minute'), (6, 'day'), (7, 'week'),
  (8, 'month'), (9, 'quarter'), (10, 'year'), (11, 'decade'), (12, 'century'), (13, 'millennium'), (14, 'dow'), (15, 'isodow'),
  (16, 'doy'), (17, 'isoyear'), (18, 'julian'), (19, 'epoch'), (20, 'timezone'), (21, 'timezone_hour'), (22, 'timezone_minute'),
  (23, 'YEARS'), (24, 'other'), (25, NULL);
---- count 25

SELECT unit, pg_catalog.extract(unit, DATE '2021-01-03') FROM units WHERE id NOT IN (1, 2, 3, 4, 5, 20, 21, 22, 24);
----
unit | extract
NULL | NULL
YEARS | 2021
century | 21
day | 3
decade | 202
dow | 0
doy | 3
epoch | 1609632000
isodow | 7
isoyear | 2020
julian | 2459218
millennium | 3
month | 1
quarter | 1
week | 53
year | 2021

SELECT pg_catalog.extract('day'::text, DATE '2021-01-03');
----
extract
3

SELECT pg_catalog.extract(unit, DATE '2021-01-03') FROM units WHERE id = 1;
---- error 0A000

SELECT pg_catalog.extract(unit, DATE '2021-01-03') FROM units WHERE id = 24;
---- error 22023

SELECT unit, pg_catalog.extract(unit, TIME '13:45:30.25') FROM units WHERE id IN (1, 2, 3, 4, 5, 19, 25);
----
unit | extract
NULL | NULL
epoch | 49530.250000
hour | 13
microseconds | 30250000
milliseconds | 30250.000
minute | 45
second | 30.250000

SELECT pg_catalog.extract('hour'::text, TIME '13:45:30.25');
----
extract
13

SELECT pg_catalog.extract(unit, TIME '13:45:30.25') FROM units WHERE id = 6;
---- error 0A000

SELECT pg_catalog.extract(unit, TIME '13:45:30.25') FROM units WHERE id = 24;
---- error 22023

SELECT unit, pg_catalog.extract(unit, TIMESTAMP '0101-12-31 23:59:59.5 BC') FROM units WHERE id NOT IN (20, 21, 22, 24);
----
unit | extract
NULL | NULL
YEARS | -101
century | -2
day | 31
decade | -10
dow | 1
doy | 365
epoch | -65291356800.500000
hour | 23
isodow | 1
isoyear | -100
julian | 1684900.99999421296296296296
microseconds | 59500000
millennium | -1
milliseconds | 59500.000
minute | 59
month | 12
quarter | 4
second | 59.500000
week | 1
year | -101

SELECT pg_catalog.extract('hour'::text, TIMESTAMP '0101-12-31 23:59:59.5 BC');
----
extract
23

SELECT pg_catalog.extract(unit, TIMESTAMP '0101-12-31 23:59:59.5 BC') FROM units WHERE id = 20;
---- error 0A000

SELECT pg_catalog.extract(unit, TIMESTAMP '0101-12-31 23:59:59.5 BC') FROM units WHERE id = 24;
---- error 22023

SELECT unit, pg_catalog.extract(unit, TIMESTAMPTZ '2000-12-31 20:00:01.5+00') FROM units WHERE id <> 24;
----
unit | extract
NULL | NULL
YEARS | 2001
century | 21
day | 1
decade | 200
dow | 1
doy | 1
epoch | 978292801.500000
hour | 1
isodow | 1
isoyear | 2001
julian | 2451911.06251736111111111111
microseconds | 1500000
millennium | 3
milliseconds | 1500.000
minute | 30
month | 1
quarter | 1
second | 1.500000
timezone | 19800
timezone_hour | 5
timezone_minute | 30
week | 1
year | 2001

SELECT pg_catalog.extract('hour'::text, TIMESTAMPTZ '2000-12-31 20:00:01.5+00');
----
extract
1

SELECT pg_catalog.extract(unit, TIMESTAMPTZ '2000-12-31 20:00:01.5+00') FROM units WHERE id = 24;
---- error 22023

-- @postgres 18
SELECT unit, pg_catalog.extract(unit, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5') FROM units WHERE id NOT IN (14, 15, 16, 17, 18, 20, 21, 22, 24);
----
unit | extract
NULL | NULL
YEARS | -1234
century | -12
day | 20
decade | -123
epoch | -38953202154.500000
hour | 30
microseconds | 5500000
millennium | -1
milliseconds | 5500.000
minute | 4
month | -5
quarter | -2
second | 5.500000
week | 2
year | -1234

SELECT pg_catalog.extract('hour'::text, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5');
----
extract
30

SELECT pg_catalog.extract(unit, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5') FROM units WHERE id = 14;
---- error 0A000

SELECT pg_catalog.extract(unit, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5') FROM units WHERE id = 24;
---- error 22023

SELECT unit, date_part(unit, DATE '2021-01-03') FROM units WHERE id NOT IN (20, 21, 22, 24);
----
unit | date_part
NULL | NULL
YEARS | 2021
century | 21
day | 3
decade | 202
dow | 0
doy | 3
epoch | 1609632000
hour | 0
isodow | 7
isoyear | 2020
julian | 2459218
microseconds | 0
millennium | 3
milliseconds | 0
minute | 0
month | 1
quarter | 1
second | 0
week | 53
year | 2021

SELECT date_part('hour'::text, DATE '2021-01-03');
----
date_part
0

SELECT date_part(unit, DATE '2021-01-03') FROM units WHERE id = 20;
---- error 0A000

SELECT date_part(unit, DATE '2021-01-03') FROM units WHERE id = 24;
---- error 22023

SELECT unit, date_part(unit, TIME '13:45:30.25') FROM units WHERE id IN (1, 2, 3, 4, 5, 19, 25);
----
unit | date_part
NULL | NULL
epoch | 49530.25
hour | 13
microseconds | 30250000
milliseconds | 30250
minute | 45
second | 30.25

SELECT date_part('hour'::text, TIME '13:45:30.25');
----
date_part
13

SELECT date_part(unit, TIME '13:45:30.25') FROM units WHERE id = 6;
---- error 0A000

SELECT date_part(unit, TIME '13:45:30.25') FROM units WHERE id = 24;
---- error 22023

SELECT unit, date_part(unit, TIMESTAMP '0101-12-31 23:59:59.5 BC') FROM units WHERE id NOT IN (20, 21, 22, 24);
----
unit | date_part
NULL | NULL
YEARS | -101
century | -2
day | 31
decade | -10
dow | 1
doy | 365
epoch | -65291356800.5
hour | 23
isodow | 1
isoyear | -100
julian | 1684900.99999
microseconds | 59500000
millennium | -1
milliseconds | 59500
minute | 59
month | 12
quarter | 4
second | 59.5
week | 1
year | -101

SELECT date_part('hour'::text, TIMESTAMP '0101-12-31 23:59:59.5 BC');
----
date_part
23

SELECT date_part(unit, TIMESTAMP '0101-12-31 23:59:59.5 BC') FROM units WHERE id = 20;
---- error 0A000

SELECT date_part(unit, TIMESTAMP '0101-12-31 23:59:59.5 BC') FROM units WHERE id = 24;
---- error 22023

SELECT unit, date_part(unit, TIMESTAMPTZ '2000-12-31 20:00:01.5+00') FROM units WHERE id <> 24;
----
unit | date_part
NULL | NULL
YEARS | 2001
century | 21
day | 1
decade | 200
dow | 1
doy | 1
epoch | 978292801.5
hour | 1
isodow | 1
isoyear | 2001
julian | 2451911.06252
microseconds | 1500000
millennium | 3
milliseconds | 1500
minute | 30
month | 1
quarter | 1
second | 1.5
timezone | 19800
timezone_hour | 5
timezone_minute | 30
week | 1
year | 2001

SELECT date_part('hour'::text, TIMESTAMPTZ '2000-12-31 20:00:01.5+00');
----
date_part
1

SELECT date_part(unit, TIMESTAMPTZ '2000-12-31 20:00:01.5+00') FROM units WHERE id = 24;
---- error 22023

-- @postgres 18
SELECT unit, date_part(unit, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5') FROM units WHERE id NOT IN (14, 15, 16, 17, 18, 20, 21, 22, 24);
----
unit | date_part
NULL | NULL
YEARS | -1234
century | -12
day | 20
decade | -123
epoch | -38953202154.5
hour | 30
microseconds | 5500000
millennium | -1
milliseconds | 5500
minute | 4
month | -5
quarter | -2
second | 5.5
week | 2
year | -1234

SELECT date_part('hour'::text, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5');
----
date_part
30

SELECT date_part(unit, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5') FROM units WHERE id = 14;
---- error 0A000

SELECT date_part(unit, INTERVAL '-1234 years -5 mons 20 days 30:04:05.5') FROM units WHERE id = 24;
---- error 22023

SELECT unit, date_trunc(unit, TIMESTAMP '2000-12-31 23:59:59.123456') FROM units WHERE id NOT IN (14, 15, 16, 17, 18, 19, 20, 21, 22, 24);
----
unit | date_trunc
NULL | NULL
YEARS | 2000-01-01 00:00:00
century | 1901-01-01 00:00:00
day | 2000-12-31 00:00:00
decade | 2000-01-01 00:00:00
hour | 2000-12-31 23:00:00
microseconds | 2000-12-31 23:59:59.123456
millennium | 1001-01-01 00:00:00
milliseconds | 2000-12-31 23:59:59.123
minute | 2000-12-31 23:59:00
month | 2000-12-01 00:00:00
quarter | 2000-10-01 00:00:00
second | 2000-12-31 23:59:59
week | 2000-12-25 00:00:00
year | 2000-01-01 00:00:00

SELECT date_trunc('hour'::text, TIMESTAMP '2000-12-31 23:59:59.123456');
----
date_trunc
2000-12-31 23:00:00

SELECT date_trunc(unit, TIMESTAMP '2000-12-31 23:59:59.123456') FROM units WHERE id = 14;
---- error 22023

SELECT date_trunc(unit, TIMESTAMP '2000-12-31 23:59:59.123456') FROM units WHERE id = 20;
---- error 0A000

SELECT unit, date_trunc(unit, TIMESTAMP '0101-06-15 12:30 BC') FROM units WHERE id NOT IN (14, 15, 16, 17, 18, 19, 20, 21, 22, 24);
----
unit | date_trunc
NULL | NULL
YEARS | 0101-01-01 00:00:00 BC
century | 0200-01-01 00:00:00 BC
day | 0101-06-15 00:00:00 BC
decade | 0101-01-01 00:00:00 BC
hour | 0101-06-15 12:00:00 BC
microseconds | 0101-06-15 12:30:00 BC
millennium | 1000-01-01 00:00:00 BC
milliseconds | 0101-06-15 12:30:00 BC
minute | 0101-06-15 12:30:00 BC
month | 0101-06-01 00:00:00 BC
quarter | 0101-04-01 00:00:00 BC
second | 0101-06-15 12:30:00 BC
week | 0101-06-11 00:00:00 BC
year | 0101-01-01 00:00:00 BC

SELECT date_trunc(unit, TIMESTAMP '0101-06-15 12:30 BC') FROM units WHERE id = 14;
---- error 22023

SELECT date_trunc(unit, TIMESTAMP '0101-06-15 12:30 BC') FROM units WHERE id = 20;
---- error 0A000

SELECT unit, date_trunc(unit, TIMESTAMPTZ '2021-01-02 20:10:01.5+00') FROM units WHERE id NOT IN (14, 15, 16, 17, 18, 19, 20, 21, 22, 24);
----
unit | date_trunc
NULL | NULL
YEARS | 2021-01-01 00:00:00+05:30
century | 2001-01-01 00:00:00+05:30
day | 2021-01-03 00:00:00+05:30
decade | 2020-01-01 00:00:00+05:30
hour | 2021-01-03 01:00:00+05:30
microseconds | 2021-01-03 01:40:01.5+05:30
millennium | 2001-01-01 00:00:00+05:30
milliseconds | 2021-01-03 01:40:01.5+05:30
minute | 2021-01-03 01:40:00+05:30
month | 2021-01-01 00:00:00+05:30
quarter | 2021-01-01 00:00:00+05:30
second | 2021-01-03 01:40:01+05:30
week | 2020-12-28 00:00:00+05:30
year | 2021-01-01 00:00:00+05:30

SELECT date_trunc('hour'::text, TIMESTAMPTZ '2021-01-02 20:10:01.5+00');
----
date_trunc
2021-01-03 01:00:00+05:30

SELECT date_trunc(unit, TIMESTAMPTZ '2021-01-02 20:10:01.5+00') FROM units WHERE id = 14;
---- error 22023

SELECT date_trunc(unit, TIMESTAMPTZ '2021-01-02 20:10:01.5+00') FROM units WHERE id = 20;
---- error 0A000

SELECT unit, date_trunc(unit, TIMESTAMPTZ '2021-01-02 20:10:01.5+00', 'Australia/Sydney') FROM units WHERE id NOT IN (14, 15, 16, 17, 18, 19, 20, 21, 22, 24);
----
unit | date_trunc
NULL | NULL
YEARS | 2020-12-31 18:30:00+05:30
century | 2000-12-31 18:30:00+05:30
day | 2021-01-02 18:30:00+05:30
decade | 2019-12-31 18:30:00+05:30
hour | 2021-01-03 01:30:00+05:30
microseconds | 2021-01-03 01:40:01.5+05:30
millennium | 2000-12-31 18:30:00+05:30
milliseconds | 2021-01-03 01:40:01.5+05:30
minute | 2021-01-03 01:40:00+05:30
month | 2020-12-31 18:30:00+05:30
quarter | 2020-12-31 18:30:00+05:30
second | 2021-01-03 01:40:01+05:30
week | 2020-12-27 18:30:00+05:30
year | 2020-12-31 18:30:00+05:30

SELECT date_trunc('hour'::text, TIMESTAMPTZ '2021-01-02 20:10:01.5+00', 'Australia/Sydney');
----
date_trunc
2021-01-03 01:30:00+05:30

SELECT date_trunc(unit, TIMESTAMPTZ '2021-01-02 20:10:01.5+00', 'Australia/Sydney') FROM units WHERE id = 14;
---- error 22023

SELECT date_trunc(unit, TIMESTAMPTZ '2021-01-02 20:10:01.5+00', 'Australia/Sydney') FROM units WHERE id = 20;
---- error 0A000

SELECT unit, date_trunc(unit, INTERVAL '1234 years 5 mons 20 days 30:04:05.5') FROM units WHERE id NOT IN (7, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24);
----
unit | date_trunc
NULL | NULL
YEARS | 1234 years
century | 1200 years
day | 1234 years 5 mons 20 days
decade | 1230 years
hour | 1234 years 5 mons 20 days 30:00:00
microseconds | 1234 years 5 mons 20 days 30:04:05.5
millennium | 1000 years
milliseconds | 1234 years 5 mons 20 days 30:04:05.5
minute | 1234 years 5 mons 20 days 30:04:00
month | 1234 years 5 mons
quarter | 1234 years 3 mons
second | 1234 years 5 mons 20 days 30:04:05
year | 1234 years

SELECT date_trunc('hour'::text, INTERVAL '1234 years 5 mons 20 days 30:04:05.5');
----
date_trunc
1234 years 5 mons 20 days 30:00:00

SELECT date_trunc(unit, INTERVAL '1234 years 5 mons 20 days 30:04:05.5') FROM units WHERE id = 7;
---- error 0A000

SELECT date_trunc(unit, INTERVAL '1234 years 5 mons 20 days 30:04:05.5') FROM units WHERE id = 14;
---- error 22023

-- A constant unit is looked up once, and the common ones have loops of their own.
CREATE TABLE moments (id int, d date, t time, ts timestamp, tz timestamptz, span interval);

INSERT INTO moments VALUES (1, '2024-02-29', '13:45:30.25', '2024-02-29 13:45:30.25', '2024-02-29 20:00+00', '14 mons 3 days 04:05'),
  (2, '0001-12-31 BC', '24:00', '1969-12-31 23:59:59.5', '1969-12-31 18:29:59+00', '-1.5 seconds'), (3, NULL, NULL, NULL, NULL, NULL);
---- count 3

SELECT d, extract(year FROM d) FROM moments;
----
d | extract
0001-12-31 BC | -1
2024-02-29 | 2024
NULL | NULL

SELECT extract(year FROM '2024-02-29'::date);
----
extract
2024

SELECT ts, extract(year FROM ts) FROM moments;
----
ts | extract
1969-12-31 23:59:59.5 | 1969
2024-02-29 13:45:30.25 | 2024
NULL | NULL

SELECT tz, extract(year FROM tz) FROM moments;
----
tz | extract
1969-12-31 23:59:59+05:30 | 1969
2024-03-01 01:30:00+05:30 | 2024
NULL | NULL

SELECT span, extract(year FROM span) FROM moments;
----
span | extract
-00:00:01.5 | 0
1 year 2 mons 3 days 04:05:00 | 1
NULL | NULL

SELECT d, extract(month FROM d) FROM moments;
----
d | extract
0001-12-31 BC | 12
2024-02-29 | 2
NULL | NULL

SELECT extract(month FROM '2024-02-29'::date);
----
extract
2

SELECT ts, extract(month FROM ts) FROM moments;
----
ts | extract
1969-12-31 23:59:59.5 | 12
2024-02-29 13:45:30.25 | 2
NULL | NULL

SELECT tz, extract(month FROM tz) FROM moments;
----
tz | extract
1969-12-31 23:59:59+05:30 | 12
2024-03-01 01:30:00+05:30 | 3
NULL | NULL

SELECT span, extract(month FROM span) FROM moments;
----
span | extract
-00:00:01.5 | 0
1 year 2 mons 3 days 04:05:00 | 2
NULL | NULL

SELECT d, extract(day FROM d) FROM moments;
----
d | extract
0001-12-31 BC | 31
2024-02-29 | 29
NULL | NULL

SELECT extract(day FROM '2024-02-29'::date);
----
extract
29

SELECT ts, extract(day FROM ts) FROM moments;
----
ts | extract
1969-12-31 23:59:59.5 | 31
2024-02-29 13:45:30.25 | 29
NULL | NULL

SELECT tz, extract(day FROM tz) FROM moments;
----
tz | extract
1969-12-31 23:59:59+05:30 | 31
2024-03-01 01:30:00+05:30 | 1
NULL | NULL

SELECT span, extract(day FROM span) FROM moments;
----
span | extract
-00:00:01.5 | 0
1 year 2 mons 3 days 04:05:00 | 3
NULL | NULL

SELECT d, extract(epoch FROM d) FROM moments;
----
d | extract
0001-12-31 BC | -62135683200
2024-02-29 | 1709164800
NULL | NULL

SELECT extract(epoch FROM '2024-02-29'::date);
----
extract
1709164800

SELECT ts, extract(epoch FROM ts) FROM moments;
----
ts | extract
1969-12-31 23:59:59.5 | -0.500000
2024-02-29 13:45:30.25 | 1709214330.250000
NULL | NULL

SELECT tz, extract(epoch FROM tz) FROM moments;
----
tz | extract
1969-12-31 23:59:59+05:30 | -19801.000000
2024-03-01 01:30:00+05:30 | 1709236800.000000
NULL | NULL

SELECT span, extract(epoch FROM span) FROM moments;
----
span | extract
-00:00:01.5 | -1.500000
1 year 2 mons 3 days 04:05:00 | 37015500.000000
NULL | NULL

SELECT t, extract(hour FROM t) FROM moments;
----
t | extract
13:45:30.25 | 13
24:00:00 | 24
NULL | NULL

SELECT extract(hour FROM '13:45:30.25'::time);
----
extract
13

SELECT ts, extract(hour FROM ts) FROM moments;
----
ts | extract
1969-12-31 23:59:59.5 | 23
2024-02-29 13:45:30.25 | 13
NULL | NULL

SELECT tz, extract(hour FROM tz) FROM moments;
----
tz | extract
1969-12-31 23:59:59+05:30 | 23
2024-03-01 01:30:00+05:30 | 1
NULL | NULL

SELECT span, extract(hour FROM span) FROM moments;
----
span | extract
-00:00:01.5 | 0
1 year 2 mons 3 days 04:05:00 | 4
NULL | NULL

SELECT t, extract(second FROM t) FROM moments;
----
t | extract
13:45:30.25 | 30.250000
24:00:00 | 0.000000
NULL | NULL

SELECT extract(second FROM '13:45:30.25'::time);
----
extract
30.250000

SELECT ts, extract(second FROM ts) FROM moments;
----
ts | extract
1969-12-31 23:59:59.5 | 59.500000
2024-02-29 13:45:30.25 | 30.250000
NULL | NULL

SELECT tz, extract(second FROM tz) FROM moments;
----
tz | extract
1969-12-31 23:59:59+05:30 | 59.000000
2024-03-01 01:30:00+05:30 | 0.000000
NULL | NULL

SELECT span, extract(second FROM span) FROM moments;
----
span | extract
-00:00:01.5 | -1.500000
1 year 2 mons 3 days 04:05:00 | 0.000000
NULL | NULL

SELECT d, date_part('quarter', d) FROM moments;
----
d | date_part
0001-12-31 BC | 4
2024-02-29 | 1
NULL | NULL

SELECT date_part('quarter', '2024-02-29'::date);
----
date_part
1

SELECT ts, date_part('quarter', ts) FROM moments;
----
ts | date_part
1969-12-31 23:59:59.5 | 4
2024-02-29 13:45:30.25 | 1
NULL | NULL

SELECT tz, date_part('quarter', tz) FROM moments;
----
tz | date_part
1969-12-31 23:59:59+05:30 | 4
2024-03-01 01:30:00+05:30 | 1
NULL | NULL

SELECT span, date_part('quarter', span) FROM moments;
----
span | date_part
-00:00:01.5 | 1
1 year 2 mons 3 days 04:05:00 | 1
NULL | NULL

SELECT d, date_trunc('year', d) FROM moments;
----
d | date_trunc
0001-12-31 BC | 0001-01-01 00:00:00+05:53:28 BC
2024-02-29 | 2024-01-01 00:00:00+05:30
NULL | NULL

SELECT date_trunc('year', '2024-02-29'::date);
----
date_trunc
2024-01-01 00:00:00+05:30

SELECT ts, date_trunc('year', ts) FROM moments;
----
ts | date_trunc
1969-12-31 23:59:59.5 | 1969-01-01 00:00:00
2024-02-29 13:45:30.25 | 2024-01-01 00:00:00
NULL | NULL

SELECT tz, date_trunc('year', tz) FROM moments;
----
tz | date_trunc
1969-12-31 23:59:59+05:30 | 1969-01-01 00:00:00+05:30
2024-03-01 01:30:00+05:30 | 2024-01-01 00:00:00+05:30
NULL | NULL

SELECT span, date_trunc('year', span) FROM moments;
----
span | date_trunc
-00:00:01.5 | 00:00:00
1 year 2 mons 3 days 04:05:00 | 1 year
NULL | NULL

SELECT d, date_trunc('month', d) FROM moments;
----
d | date_trunc
0001-12-31 BC | 0001-12-01 00:00:00+05:53:28 BC
2024-02-29 | 2024-02-01 00:00:00+05:30
NULL | NULL

SELECT ts, date_trunc('month', ts) FROM moments;
----
ts | date_trunc
1969-12-31 23:59:59.5 | 1969-12-01 00:00:00
2024-02-29 13:45:30.25 | 2024-02-01 00:00:00
NULL | NULL

SELECT tz, date_trunc('month', tz) FROM moments;
----
tz | date_trunc
1969-12-31 23:59:59+05:30 | 1969-12-01 00:00:00+05:30
2024-03-01 01:30:00+05:30 | 2024-03-01 00:00:00+05:30
NULL | NULL

SELECT span, date_trunc('month', span) FROM moments;
----
span | date_trunc
-00:00:01.5 | 00:00:00
1 year 2 mons 3 days 04:05:00 | 1 year 2 mons
NULL | NULL

SELECT d, date_trunc('day', d) FROM moments;
----
d | date_trunc
0001-12-31 BC | 0001-12-31 00:00:00+05:53:28 BC
2024-02-29 | 2024-02-29 00:00:00+05:30
NULL | NULL

SELECT ts, date_trunc('day', ts) FROM moments;
----
ts | date_trunc
1969-12-31 23:59:59.5 | 1969-12-31 00:00:00
2024-02-29 13:45:30.25 | 2024-02-29 00:00:00
NULL | NULL

SELECT tz, date_trunc('day', tz) FROM moments;
----
tz | date_trunc
1969-12-31 23:59:59+05:30 | 1969-12-31 00:00:00+05:30
2024-03-01 01:30:00+05:30 | 2024-03-01 00:00:00+05:30
NULL | NULL

SELECT span, date_trunc('day', span) FROM moments;
----
span | date_trunc
-00:00:01.5 | 00:00:00
1 year 2 mons 3 days 04:05:00 | 1 year 2 mons 3 days
NULL | NULL

SELECT d, date_trunc('hour', d) FROM moments;
----
d | date_trunc
0001-12-31 BC | 0001-12-31 00:00:00+05:53:28 BC
2024-02-29 | 2024-02-29 00:00:00+05:30
NULL | NULL

SELECT ts, date_trunc('hour', ts) FROM moments;
----
ts | date_trunc
1969-12-31 23:59:59.5 | 1969-12-31 23:00:00
2024-02-29 13:45:30.25 | 2024-02-29 13:00:00
NULL | NULL

SELECT tz, date_trunc('hour', tz) FROM moments;
----
tz | date_trunc
1969-12-31 23:59:59+05:30 | 1969-12-31 23:00:00+05:30
2024-03-01 01:30:00+05:30 | 2024-03-01 01:00:00+05:30
NULL | NULL

SELECT span, date_trunc('hour', span) FROM moments;
----
span | date_trunc
-00:00:01.5 | 00:00:00
1 year 2 mons 3 days 04:05:00 | 1 year 2 mons 3 days 04:00:00
NULL | NULL
