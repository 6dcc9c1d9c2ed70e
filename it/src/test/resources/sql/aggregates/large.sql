-- @once
-- Enough rows to be sealed, so that keys arrive as dictionary codes and kernels take their loops for whole batches.
CREATE TABLE visits AS
SELECT i AS id, nullif('a country called ' || i * i % 23, 'a country called 4') AS country, i * 31 % 4001 AS visitor,
    'https://example.com/' || i * 7919 % 50021 || '/page' AS url,
    nullif(i * 13 % 10007 - 5000, 7)::numeric(9, 2) AS amount, nullif(i * 17 % 1009, 3) / 4.0::float8 AS seconds,
    timestamp '1999-12-01' + i * interval '37 minutes' AS at
FROM generate_series(1::bigint, 140000) g(i);

SELECT count(*), sum(n * n), count(country) FROM (SELECT country, visitor, count(*) AS n FROM visits GROUP BY 1, 2) g;
----
count | sum | count
48012 | 438694 | 44011

SELECT country, count(DISTINCT visitor), count(DISTINCT url), sum(DISTINCT amount), count(*), max(amount), min(seconds)
FROM visits GROUP BY country ORDER BY country DESC LIMIT 3;
----
country | count | count | sum | count | max | min
NULL | 4001 | 8261 | 379.00 | 12174 | 5006.00 | 0
a country called 9 | 4001 | 12174 | 7830.00 | 12174 | 5006.00 | 0
a country called 8 | 4001 | 12174 | 30014.00 | 12174 | 5006.00 | 0

SELECT count(DISTINCT visitor), count(DISTINCT country), min(amount), max(amount), avg(seconds) FROM visits;
----
count | count | min | max | avg
4001 | 11 | -5000.00 | 5006.00 | 126.117252129

SELECT count(DISTINCT visitor), count(DISTINCT country), count(*) FROM visits WHERE id < 0;
----
count | count | count
0 | 0 | 0

SELECT country, visitor % 2 AS odd, count(*), count(amount) FILTER (WHERE id > 9), sum(id), avg(id), avg(amount), min(url)
FROM visits WHERE id % 23 IN (1, 2) GROUP BY CUBE (1, 2) ORDER BY grouping(country, visitor % 2), 1, 2;
----
country | odd | count | count | sum | avg | avg | min
a country called 1 | 0 | 3044 | 3043 | 213121665 | 70013.687582128778 | -1.8961551100887282 | https://example.com/10026/page
a country called 1 | 1 | 3043 | 3042 | 212907465 | 69966.304633585278 | -1.1229050279329609 | https://example.com/10/page
NULL | 0 | 3043 | 3041 | 212982268 | 69990.886625041078 | -7.1262327416173570 | https://example.com/10003/page
NULL | 1 | 3044 | 3044 | 213052949 | 69991.113337713535 | 3.7996057818659658 | https://example.com/1000/page
a country called 1 | NULL | 6087 | 6085 | 426029130 | 69990.000000000000 | -1.5095300690108446 | https://example.com/10/page
NULL | NULL | 6087 | 6085 | 426035217 | 69991.000000000000 | -1.6615182385803483 | https://example.com/1000/page
NULL | 0 | 6087 | 6084 | 426103933 | 70002.288976507311 | -4.5107641741988496 | https://example.com/10003/page
NULL | 1 | 6087 | 6086 | 425960414 | 69978.711023492689 | 1.3387547231805487 | https://example.com/10/page
NULL | NULL | 12174 | 12170 | 852064347 | 69990.500000000000 | -1.58552415379559645087 | https://example.com/10/page

SELECT country, count(*), sum(id), avg(amount) FROM visits WHERE id < 0 GROUP BY ROLLUP (country);
----
country | count | sum | avg
NULL | 0 | NULL | NULL

SELECT sum(extract(year FROM at) * id) AS years, sum(extract(week FROM at::date) * id) AS weeks,
    sum(date_part('dow', at) * id) AS days, sum(extract(hour FROM at) * id) AS hours, sum(extract(minute FROM at) * id) AS minutes,
    count(DISTINCT date_trunc('quarter', at)) AS quarters, max(date_trunc('hour', at)) AS last
FROM visits;
----
years | weeks | days | hours | minutes | quarters | last
19658756613100 | 259770754700 | 29394049219 | 112698357533 | 289098483460 | 41 | 2009-10-06 05:00:00

SELECT date_trunc('dow', at) FROM visits;
---- error 22023

SET TimeZone = '<+0530>-05:30';

SELECT sum(extract(day FROM zoned) * id) AS days, sum(extract(hour FROM zoned) * id) AS hours,
    max(date_trunc('month', zoned)), min(date_trunc('hour', zoned))
FROM (SELECT id, at AT TIME ZONE 'UTC' AS zoned FROM visits) v;
----
days | hours | max | min
154206144889 | 112693176911 | 2009-10-01 00:00:00+05:30 | 1999-12-01 06:00:00+05:30

-- The needle also occurs across the ends of neighbouring rows.
SELECT count(*) FILTER (WHERE url LIKE '%/12%/p_ge') AS some, count(*) FILTER (WHERE url LIKE '%pagehttps%') AS none,
    count(*) FILTER (WHERE url NOT LIKE '%77%') AS most
FROM visits;
----
some | none | most
3111 | 0 | 136082

-- A top-N tells the scan how far it has come.
SELECT id, amount FROM visits ORDER BY amount DESC, id DESC LIMIT 16;
----
id | amount
134325 | NULL
124318 | NULL
114311 | NULL
104304 | NULL
94297 | NULL
84290 | NULL
74283 | NULL
64276 | NULL
54269 | NULL
44262 | NULL
34255 | NULL
24248 | NULL
14241 | NULL
4234 | NULL
133170 | 5006.00
123163 | 5006.00

SELECT id, amount FROM visits ORDER BY amount DESC NULLS LAST, id DESC LIMIT 3;
----
id | amount
133170 | 5006.00
123163 | 5006.00
113156 | 5006.00

SELECT id, seconds FROM visits ORDER BY seconds, id DESC LIMIT 3;
----
id | seconds
139242 | 0
138233 | 0
137224 | 0

SELECT count(*) FROM (SELECT FROM visits ORDER BY visitor FETCH FIRST 2 ROWS WITH TIES) v;
----
count
34

-- Expressions of one string column are computed for its dictionary, but only a row may raise an error.
SELECT upper(right(country, 1)) AS last, coalesce(left(country, 1), 'none') AS first, nullif(length(country), 18) AS length,
    count(*), sum(CASE WHEN country LIKE '%1_' THEN amount ELSE 0 END)
FROM visits GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;
----
last | first | length | count | sum
0 | a | NULL | 6086 | 0
1 | a | NULL | 12174 | 0
2 | a | 19 | 12174 | 2236.00
2 | a | NULL | 12174 | 0
3 | a | 19 | 12174 | 22250.00
3 | a | NULL | 12174 | 0
6 | a | 19 | 12174 | 2236.00
6 | a | NULL | 12174 | 0
8 | a | 19 | 12174 | 2236.00
8 | a | NULL | 12174 | 0
9 | a | NULL | 12174 | 0
NULL | none | NULL | 12174 | 0

SELECT sum(100 / (substr(country, 18)::int - 1)) FROM visits WHERE id % 23 NOT IN (1, 22);
----
sum
2118376

SELECT sum(100 / (substr(country, 18)::int - 1)) FROM visits;
---- error 22012
