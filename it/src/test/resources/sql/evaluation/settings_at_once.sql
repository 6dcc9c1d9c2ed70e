-- What set_config and pg_sleep do is seen by the rest of the same row, and by the rows after it.
SET TimeZone = 'UTC';
SET application_name = 'before';
SELECT current_setting('application_name') AS a, set_config('application_name', 'after', false), current_setting('application_name') AS b;
----
a | set_config | b
before | after | after

SELECT current_setting('application_name') AS a, set_config('application_name', 'row ' || i, true), current_setting('application_name') AS b FROM generate_series(1, 3) i;
----
a | set_config | b
after | row 1 | row 1
row 1 | row 2 | row 2
row 2 | row 3 | row 3

SELECT current_setting('application_name') FROM generate_series(1, 3) i WHERE set_config('application_name', 'row ' || i, true) <> '';
----
current_setting
row 1
row 2
row 3

SELECT current_setting('application_name') FROM (SELECT set_config('application_name', 'inner', true)) x;
----
current_setting
inner

WITH x AS (SELECT set_config('application_name', 'common', true)) SELECT current_setting('application_name') FROM x;
----
current_setting
common

SHOW application_name;
----
application_name
after

CREATE TABLE moments (zone text, at timestamptz);
INSERT INTO moments VALUES ('Asia/Tokyo', '2020-01-01 00:00+00'), ('America/Lima', '2020-01-01 00:00+00');
---- count 2

SELECT at::text AS before, set_config('TimeZone', zone, true), at::text AS after, extract(hour FROM at), at::date AS day FROM moments;
----
before | set_config | after | extract | day
2020-01-01 00:00:00+00 | Asia/Tokyo | 2020-01-01 09:00:00+09 | 9 | 2020-01-01
2020-01-01 09:00:00+09 | America/Lima | 2019-12-31 19:00:00-05 | 19 | 2019-12-31

SELECT set_config('TimeZone', 'Asia/Tokyo', false), at FROM moments;
----
set_config | at
Asia/Tokyo | 2020-01-01 09:00:00+09
Asia/Tokyo | 2020-01-01 09:00:00+09

SELECT count(DISTINCT at) FROM (SELECT clock_timestamp() AS at, pg_sleep(0.002) FROM generate_series(1, 3)) x;
----
count
3
