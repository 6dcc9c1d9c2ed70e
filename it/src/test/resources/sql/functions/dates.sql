CREATE TABLE moments (id int, d date, t timestamp, i interval);

-- @postgres 18
INSERT INTO moments VALUES (1, '2024-01-31', '2024-02-29 12:34:56.789', '1 mon'), (2, '2021-01-03', '1999-12-31 23:59:59', '-1 mon 45 days -30 hours'),
  (3, '0044-03-15 BC', '0001-01-01', '1 year 2 mons 04:05:06.7'), (4, NULL, NULL, NULL), (5, 'infinity', 'infinity', 'infinity');
---- count 5

-- @postgres 18
SELECT d + 1, d + i, t + i, t - date '2000-01-01', age(t, timestamp '2019-01-31 13:00'), i * 1.5, i / 7, justify_interval(i) FROM moments ORDER BY id;
----
?column? | ?column? | ?column? | ?column? | age | ?column? | ?column? | justify_interval
2024-02-01 | 2024-02-29 00:00:00 | 2024-03-29 12:34:56.789 | 8825 days 12:34:56.789 | 5 years 28 days 23:34:56.789 | 1 mon 15 days | 4 days 06:51:25.6896 | 1 mon
2021-01-04 | 2021-01-15 18:00:00 | 2000-01-13 17:59:59 | -00:00:01 | -19 years -30 days -13:00:01 | -1 mons +52 days -33:00:00 | 2 days -00:51:25.6896 | 13 days 18:00:00
0044-03-16 BC | 0043-05-15 04:05:06.7 BC | 0002-03-01 04:05:06.7 | -730119 days | -2018 years -30 days -13:00:00 | 1 year 9 mons 06:07:40.05 | 2 mons 00:35:00.957143 | 1 year 2 mons 04:05:06.7
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
infinity | infinity | infinity | infinity | infinity | infinity | infinity | infinity

-- @postgres 18
SELECT extract(year FROM d), extract(week FROM d), extract(isoyear FROM d), extract(century FROM d), extract(dow FROM d),
  extract(second FROM t), extract(epoch FROM t), extract(epoch FROM i), date_part('quarter', t) FROM moments ORDER BY id;
----
extract | extract | extract | extract | extract | extract | extract | extract | date_part
2024 | 5 | 2024 | 21 | 3 | 56.789000 | 1709210096.789000 | 2592000.000000 | 1
2021 | 53 | 2020 | 21 | 0 | 59.000000 | 946684799.000000 | 1188000.000000 | 4
-44 | 11 | -44 | -1 | 5 | 0.000000 | -62135596800.000000 | 36756306.700000 | 1
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
Infinity | NULL | Infinity | Infinity | NULL | NULL | Infinity | Infinity | NULL

SELECT extract(year FROM d), count(*) FROM (SELECT date '1999-12-25' + n AS d FROM generate_series(1, 400) n) days GROUP BY 1 ORDER BY 1;
----
extract | count
1999 | 6
2000 | 366
2001 | 28

-- @postgres 18
SELECT date_trunc('week', t), date_trunc('quarter', d), date_trunc('hour', i), date_bin('15 min', t, '2000-01-01 00:01'), isfinite(d) FROM moments ORDER BY id;
----
date_trunc | date_trunc | date_trunc | date_bin | isfinite
2024-02-26 00:00:00 | 2024-01-01 00:00:00+00 | 1 mon | 2024-02-29 12:31:00 | t
1999-12-27 00:00:00 | 2021-01-01 00:00:00+00 | -1 mons +45 days -30:00:00 | 1999-12-31 23:46:00 | t
0001-01-01 00:00:00 | 0044-01-01 00:00:00+00 BC | 1 year 2 mons 04:00:00 | 0001-12-31 23:46:00 BC | t
NULL | NULL | NULL | NULL | NULL
infinity | infinity | infinity | infinity | f

SELECT make_date(-44, 3, 15), make_timestamp(2020, 1, 2, 3, 4, 5.5), make_interval(days => 3, secs => 1.5), to_timestamp(1e9), time '23:00' + interval '2 hours';
----
make_date | make_timestamp | make_interval | to_timestamp | ?column?
0044-03-15 BC | 2020-01-02 03:04:05.5 | 3 days 00:00:01.5 | 2001-09-09 01:46:40+00 | 01:00:00

SELECT (date '2020-01-01', date '2020-02-01') OVERLAPS (date '2020-01-31', interval '1 day'), current_date = now()::date;
----
overlaps | ?column?
t | t

SELECT generate_series(timestamp '2020-01-30', '2020-04-01', '1 month');
----
generate_series
2020-01-30 00:00:00
2020-02-29 00:00:00
2020-03-29 00:00:00

SET TIME ZONE 'America/New_York';

SELECT t::timestamptz, t::timestamptz + interval '1 day', t::timestamptz + interval '24 hours', date_trunc('day', t::timestamptz), t AT TIME ZONE 'Asia/Kolkata'
FROM (VALUES (timestamp '2023-03-11 02:30'), ('2023-03-12 02:30'), ('2023-11-05 01:30')) v(t);
----
t | ?column? | ?column? | date_trunc | timezone
2023-03-11 02:30:00-05 | 2023-03-12 03:30:00-04 | 2023-03-12 03:30:00-04 | 2023-03-11 00:00:00-05 | 2023-03-10 16:00:00-05
2023-03-12 03:30:00-04 | 2023-03-13 03:30:00-04 | 2023-03-13 03:30:00-04 | 2023-03-12 00:00:00-05 | 2023-03-11 16:00:00-05
2023-11-05 01:30:00-05 | 2023-11-06 01:30:00-05 | 2023-11-06 01:30:00-05 | 2023-11-05 00:00:00-04 | 2023-11-04 16:00:00-04

SELECT t AT TIME ZONE 'PST', t AT TIME ZONE 'UTC+3', t AT TIME ZONE interval '2 hours', t::date, extract(timezone_hour FROM t), current_setting('TimeZone')
FROM (VALUES (timestamptz '2020-07-01 02:00+00')) v(t);
----
timezone | timezone | timezone | t | extract | current_setting
2020-06-30 18:00:00 | 2020-06-30 23:00:00 | 2020-07-01 04:00:00 | 2020-06-30 | -4 | America/New_York

SELECT now() AT TIME ZONE 'Mars/Olympus';
---- error 22023

-- @postgres 18
SELECT extract(hour FROM d) FROM moments;
---- error 0A000

SELECT date '5874897-12-31' + 1;
---- error 22008

-- @postgres 18
SELECT i - i FROM moments;
---- error 22008

SELECT make_date(2021, 2, 29);
---- error 22008

-- @skein
SELECT timeofday();
---- error 0A000
