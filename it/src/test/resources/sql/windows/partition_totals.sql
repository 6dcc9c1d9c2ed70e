-- Aggregates over whole partitions of a large scan are planned as a join with the scan's groups.
CREATE TABLE sales AS
SELECT i AS id, nullif(i % 7, 0) AS shop, (ARRAY['a', 'b', NULL])[i % 3 + 1] AS kind, (ARRAY[1.0, 1.00, 2, 'NaN'])[i % 4 + 1] AS rate,
  nullif(i * 37 % 101, 5)::numeric(8, 2) AS amount
FROM generate_series(1, 6000) AS s (i);

ANALYZE sales;

-- @plan Hash Join
-- @plan-lacks WindowAgg
SELECT id, sum(amount) OVER (PARTITION BY shop), count(*) OVER (PARTITION BY shop) FROM sales ORDER BY id LIMIT 8;
----
id | sum | count
1 | 42850.00 | 858
2 | 42838.00 | 857
3 | 42732.00 | 857
4 | 42833.00 | 857
5 | 42929.00 | 857
6 | 42717.00 | 857
7 | 42818.00 | 857
8 | 42850.00 | 858

-- @plan-lacks WindowAgg
SELECT id, count(*) OVER (), max(amount) FILTER (WHERE amount < id % 20) OVER (PARTITION BY kind, shop) FROM sales ORDER BY id LIMIT 12;
----
id | count | max
1 | 6000 | 18.00
2 | 6000 | 16.00
3 | 6000 | 14.00
4 | 6000 | 17.00
5 | 6000 | 15.00
6 | 6000 | 16.00
7 | 6000 | 14.00
8 | 6000 | 17.00
9 | 6000 | 15.00
10 | 6000 | 13.00
11 | 6000 | 16.00
12 | 6000 | 17.00

-- @plan-lacks WindowAgg
SELECT id, rate, avg(id) OVER (PARTITION BY rate) FROM sales ORDER BY id LIMIT 4;
----
id | rate | avg
1 | 1.00 | 3000.5000000000000000
2 | 2 | 3000.0000000000000000
3 | NaN | 3001.0000000000000000
4 | 1.0 | 3000.5000000000000000

-- @plan-lacks WindowAgg
SELECT count(*), sum(amount - least) FROM (
  SELECT amount, min(amount) OVER (PARTITION BY id % 500 ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS least
  FROM sales WHERE id > 20) AS t;
----
count | sum
5980 | 256885.00

-- A frame that leaves rows out stays a window.
-- @plan WindowAgg
SELECT sum(n) FROM (SELECT count(*) OVER (PARTITION BY shop ROWS UNBOUNDED PRECEDING) AS n FROM sales) AS t;
----
sum
2574429

-- @plan WindowAgg
SELECT sum(n) FROM (SELECT count(*) OVER (PARTITION BY shop ORDER BY amount) AS n FROM sales) AS t;
----
sum
2596977

-- @plan WindowAgg
SELECT sum(n) FROM (SELECT sum(id) OVER (PARTITION BY shop RANGE UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS n FROM sales) AS t;
----
sum
15413142429

-- @plan WindowAgg
SELECT sum(n * place) FROM (
  SELECT count(*) OVER (PARTITION BY shop) AS n, rank() OVER (PARTITION BY shop ORDER BY amount) AS place FROM sales) AS t;
----
sum
2187327300

-- Two scans would draw different rows.
-- @plan WindowAgg
SELECT count(*) = max(n) AS agrees FROM (SELECT count(*) OVER () AS n FROM sales WHERE random() < 0.999) AS t;
----
agrees
t

SELECT s, (SELECT max(n) FROM (SELECT count(*) OVER (PARTITION BY kind) AS n FROM sales WHERE id <> s) AS t)
FROM generate_series(1, 2) AS g (s) ORDER BY s;
----
s | max
1 | 2000
2 | 2000

UPDATE sales SET amount = t.n FROM (SELECT id, count(amount) OVER (PARTITION BY shop) AS n FROM sales) AS t WHERE t.id = sales.id;
---- count 6000

SELECT shop, min(amount), max(amount) FROM sales GROUP BY shop ORDER BY shop;
----
shop | min | max
1 | 850.00 | 850.00
2 | 848.00 | 848.00
3 | 848.00 | 848.00
4 | 849.00 | 849.00
5 | 849.00 | 849.00
6 | 848.00 | 848.00
NULL | 849.00 | 849.00
