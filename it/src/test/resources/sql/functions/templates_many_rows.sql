-- In large batches, to_char prints the date's part of a template once for each day.
CREATE TABLE moments AS
SELECT i, timestamp '1999-12-25' + i * 7919 % 5000 * interval '1 day' + i * interval '37 minutes' AS at FROM generate_series(1, 6000) AS s (i);

SELECT md5(string_agg(to_char(at, 'YYYY-MM-DD HH24:MI Dy'), ',' ORDER BY i)) FROM moments;
----
md5
2fd1e8c9b5babb4c15d2e0c7fb2c8661

SELECT md5(string_agg(to_char(at, 'FMDay, FMMonth DDth AM'), ',' ORDER BY i)) FROM moments;
----
md5
231e256d231c4bcb0c24099140ddb2a4

SELECT md5(string_agg(to_char(at, CASE WHEN i % 1000 < 500 THEN 'IYYY-IW' ELSE 'J' END), ',' ORDER BY i)) FROM moments;
----
md5
03211eebca79e84ad723f0f2a6ba6f75

SELECT md5(string_agg(to_char(at - timestamp '2005-01-01', 'DD HH24'), ',' ORDER BY i)) FROM moments;
----
md5
941523f74e9cfd069510b08de06ef34f

SET TimeZone = 'America/New_York';

SELECT md5(string_agg(to_char(at AT TIME ZONE 'UTC', 'Mon DD TZ'), ',' ORDER BY i)) FROM moments;
----
md5
b585e7302a5d6d3df8447d84ab59f878

SELECT count(*) FROM moments WHERE to_timestamp(to_char(at, 'Dy Mon DD YYYY HH12MI AM'), 'Dy Mon DD YYYY HH12MI AM')::date = at::date;
----
count
6000
