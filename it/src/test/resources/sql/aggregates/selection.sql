-- Percentiles and modes of fixed-width values are found by selection. Groups here are large enough for sampled pivots.
CREATE TABLE readings AS
SELECT i, i % 7 AS site, 'k' || i % 3 AS kind, CASE WHEN i % 11 > 0 THEN i * 7919 % 1009 - 500 END AS whole,
  (i * 104729 % 2003 - 1000)::float8 / 8 AS level, ((i * 31 % 997 - 300) / 4.0)::numeric(8,2) AS price,
  date '2020-01-01' + i * i % 400 AS day
FROM generate_series(1, 3000) AS i;

SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY level) FROM readings;
----
percentile_cont
-1

-- Calls share their values, and ask for ranks in any order.
SELECT site, percentile_disc(0.9) WITHIN GROUP (ORDER BY price), percentile_disc(0.1) WITHIN GROUP (ORDER BY price),
  mode() WITHIN GROUP (ORDER BY price), percentile_disc(0.5) WITHIN GROUP (ORDER BY price)
FROM readings GROUP BY site ORDER BY site;
----
site | percentile_disc | percentile_disc | mode | percentile_disc
0 | 148.25 | -51.00 | -74.75 | 48.50
1 | 150.00 | -50.75 | -74.50 | 49.00
2 | 150.25 | -50.25 | -75.00 | 49.50
3 | 148.25 | -51.25 | -75.00 | 48.50
4 | 148.50 | -51.00 | -74.75 | 48.50
5 | 150.00 | -50.50 | -74.25 | 49.25
6 | 149.25 | -50.00 | -75.00 | 49.25

SELECT kind, percentile_disc(ARRAY[1, 0, NULL, 0.25]) WITHIN GROUP (ORDER BY whole DESC), count(*), sum(whole),
  mode() WITHIN GROUP (ORDER BY day DESC)
FROM readings GROUP BY kind ORDER BY kind;
----
kind | percentile_disc | count | sum | mode
k0 | {-499,508,NULL,202} | 1000 | -25310 | 2020-08-13
k1 | {-500,508,NULL,280} | 1000 | 5303 | 2020-08-13
k2 | {-500,507,NULL,271} | 1000 | 28084 | 2020-08-13

-- A filter may leave a group without values, and a fraction may come from the keys.
SELECT site, percentile_cont(site / 8.0) WITHIN GROUP (ORDER BY level) FILTER (WHERE site <> 2 AND i > 100),
  percentile_disc(nullif(site, 3) / 8.0) WITHIN GROUP (ORDER BY whole)
FROM readings GROUP BY site ORDER BY site;
----
site | percentile_cont | percentile_disc
0 | -124.75 | -499
1 | -92.734375 | -375
2 | NULL | -246
3 | -27.84375 | NULL
4 | -4.5 | -5
5 | 28.453125 | 128
6 | 65.8125 | 258

SELECT sum(median), count(median) FROM (
  SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY whole) AS median FROM readings GROUP BY i % 2200) AS t;
----
sum | count
-168330 | 2000

SELECT kind, count(DISTINCT day), percentile_disc(0.5) WITHIN GROUP (ORDER BY day),
  percentile_disc(0.5) WITHIN GROUP (ORDER BY day::text)
FROM readings GROUP BY kind ORDER BY kind;
----
kind | count | percentile_disc | percentile_disc
k0 | 44 | 2020-06-13 | 2020-06-13
k1 | 44 | 2020-06-13 | 2020-06-13
k2 | 44 | 2020-06-13 | 2020-06-13

SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY price), mode() WITHIN GROUP (ORDER BY price) FROM readings WHERE i < 0;
----
percentile_disc | mode
NULL | NULL

-- A late value of another scale makes the aggregate sort after all.
SELECT kind, count(*), percentile_disc(ARRAY[0.5, 1]) WITHIN GROUP (ORDER BY CASE i WHEN 2900 THEN 999.125 ELSE price END)
FROM readings GROUP BY kind ORDER BY kind;
----
kind | count | percentile_disc
k0 | 1000 | {49.00,174.00}
k1 | 1000 | {49.00,174.00}
k2 | 1000 | {49.25,999.125}

SELECT percentile_disc(ARRAY[0, 0.4, 0.6, 1]) WITHIN GROUP (ORDER BY x)
FROM unnest('{NaN, -Infinity, 1, -2, Infinity}'::float8[]) AS x;
----
percentile_disc
{-Infinity,-2,1,NaN}

SELECT abs(mode() WITHIN GROUP (ORDER BY x)) FROM unnest('{-1, -1, -1, 0, 0, -0, -0}'::float8[]) AS x;
----
abs
0

SELECT mode() WITHIN GROUP (ORDER BY x), percentile_disc(ARRAY[0, 1]) WITHIN GROUP (ORDER BY x DESC)
FROM unnest('{9223372036854775807, -9223372036854775808, 9223372036854775807, 0}'::bigint[]) AS x;
----
mode | percentile_disc
9223372036854775807 | {9223372036854775807,-9223372036854775808}

SELECT i, (SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY r.whole) FROM readings AS r WHERE r.i <= 50 * o.i)
FROM readings AS o WHERE i < 4 ORDER BY i;
----
i | percentile_disc
1 | 17
2 | 9
3 | 5
