-- Abbreviations have the offset that they had at the time.
SELECT timestamptz '2013-02-01 09:00 MSK' AS then, timestamptz '2016-02-01 09:00 MSK' AS since, timestamptz '2010-02-01 VET' AS caracas;
----
then | since | caracas
2013-02-01 05:00:00+00 | 2016-02-01 06:00:00+00 | 2010-02-01 04:30:00+00

SELECT timestamptz '2024-01-01 NPT' AS nepal, timestamptz '2024-01-01 chadt' AS chatham, timestamptz '2024-01-01 MET DST' AS summer;
----
nepal | chatham | summer
2023-12-31 18:15:00+00 | 2023-12-31 10:15:00+00 | 2023-12-31 22:00:00+00

SELECT timestamptz '2013-02-01 00:00+00' AT TIME ZONE 'MSK' AS shown, date_trunc('day', timestamptz '2010-02-01 12:00+00', 'VET');
----
shown | date_trunc
2013-02-01 04:00:00 | 2010-02-01 04:30:00+00

-- The session's zone has the first say on an abbreviation.
SET TIME ZONE 'Asia/Shanghai';

-- @postgres 18
SELECT timestamptz '2024-05-01 10:00 CST' AS literal, timestamp '2024-05-01 10:00' AT TIME ZONE 'CST' AS converted;
----
literal | converted
2024-05-01 10:00:00+08 | 2024-05-01 10:00:00+08

-- @postgres 18
SELECT timestamptz '1880-01-01 LMT' AS mean, to_timestamp('2024-05-01 CST', 'YYYY-MM-DD TZ');
----
mean | to_timestamp
1880-01-01 00:00:00+08:05:43 | 2024-05-01 00:00:00+08

SET TIME ZONE 'Europe/Dublin';

SELECT to_char(t, 'YYYY TZ tz OF FMOF') FROM unnest('{1850-01-01,1900-01-01,1916-07-01,1950-07-01,2024-01-01,2024-07-01}'::timestamptz[]) t ORDER BY t;
----
to_char
1850 LMT lmt -00:25 -0:25
1900 DMT dmt -00:25 -0:25
1916 IST ist +00:34 +0:34
1950 IST ist +01 +1
2024 GMT gmt +00 +0
2024 IST ist +01 +1

SET TIME ZONE 'America/Sao_Paulo';

SELECT to_char(timestamptz '2024-01-01', 'TZ');
----
to_char
-03

-- A POSIX zone counts westwards, and may have rules of its own.
SET TIME ZONE 'abc-2xyz,M3.5.0,M10.5.0/3';

SHOW TimeZone;
----
TimeZone
ABC-2XYZ,M3.5.0,M10.5.0/3

SELECT t, to_char(t, 'TZ') FROM unnest('{2030-03-31 01:59,2030-03-31 02:30,2030-10-27 01:59,2030-10-27 02:30}'::timestamptz[]) t ORDER BY t;
----
t | to_char
2030-03-31 01:59:00+02 | ABC
2030-03-31 03:30:00+03 | XYZ
2030-10-27 01:59:00+03 | XYZ
2030-10-27 02:30:00+02 | ABC

SELECT timestamptz '2024-01-01 00:00+00' AT TIME ZONE 'S-10D,J280,90' AS south, timestamptz '2024-07-01 00:00+00' AT TIME ZONE 'UTC+20' AS far;
----
south | far
2024-01-01 11:00:00 | 2024-06-30 04:00:00

SET TIME ZONE INTERVAL '+05:45' HOUR TO MINUTE;

SELECT current_setting('TimeZone'), to_char(timestamptz '2024-01-01', 'TZ');
----
current_setting | to_char
<+05:45>-05:45 | +05:45

-- @postgres 18
SELECT timestamp '2024-01-01 12:00' AT LOCAL AS instant, timestamptz '2024-01-01 12:00+00' AT LOCAL AS clock;
----
instant | clock
2024-01-01 12:00:00+05:45 | 2024-01-01 17:45:00

SET TIME ZONE INTERVAL '2 days';
---- error 22023

SET TIME ZONE 'PST';
---- error 22023

SET TIME ZONE 'A1B,M13.1.0,M1.1.0';
---- error 22023

SELECT make_timestamptz(2024, 1, 1, 0, 0, 0, '+5:30'), make_timestamptz(2013, 1, 1, 0, 0, 0, 'MSK');
----
make_timestamptz | make_timestamptz
2024-01-01 00:15:00+05:45 | 2013-01-01 01:45:00+05:45

SELECT make_timestamptz(2024, 1, 1, 0, 0, 0, '3');
---- error 22023

-- Whole batches are truncated by the zone's rules too.
SET TIME ZONE 'America/Havana';

SELECT date_trunc('day', t), count(*), sum(extract(hour FROM t)), count(DISTINCT date_trunc('hour', t)) AS hours
FROM generate_series(timestamptz '2023-11-04', '2023-11-06', '10 min') t GROUP BY 1 ORDER BY 1;
----
date_trunc | count | sum | hours
2023-11-04 00:00:00-04 | 144 | 1656 | 24
2023-11-05 00:00:00-05 | 150 | 1656 | 25
2023-11-06 00:00:00-05 | 1 | 0 | 1
