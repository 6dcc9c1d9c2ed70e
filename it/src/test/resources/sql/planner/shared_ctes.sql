-- A CTE with several readers computes only the rows and columns that one of them wants.
CREATE TABLE sales (id int, year int, shop int, amount int);

INSERT INTO sales SELECT i, nullif(2000 + i % 5, 2004), i % 3, i % 17 FROM generate_series(1, 6000) i;
---- count 6000

-- @plan CTE totals > Seq Scan > Filter: (year IN (2001, 2002)) > CTE Scan
WITH totals AS (SELECT year, shop, sum(amount) AS total, max(id) AS last FROM sales GROUP BY year, shop)
SELECT a.shop, a.total, b.total FROM totals a JOIN totals b USING (shop) WHERE a.year = 2001 AND b.year = 2002 ORDER BY 1;
----
shop | total | total
0 | 3195 | 3198
1 | 3201 | 3204
2 | 3206 | 3193

-- One reader wants every row.
WITH totals AS (SELECT year, sum(amount) AS total FROM sales GROUP BY year)
SELECT total, (SELECT count(*) FROM totals) FROM totals WHERE year = 2001;
----
total | count
9602 | 5

-- @bind 2001
WITH totals AS (SELECT year, sum(amount) AS total FROM sales GROUP BY year)
SELECT total FROM totals WHERE year = ? UNION ALL SELECT total FROM totals WHERE year IS NULL ORDER BY 1;
----
total
9598
9602

WITH totals AS (
    SELECT 'all' AS kind, year, sum(amount) AS total FROM sales GROUP BY year
    UNION ALL SELECT 'first', year, sum(amount) FROM sales WHERE shop = 0 GROUP BY year
    UNION ALL SELECT 'second', year, sum(amount) FROM sales WHERE shop = 1 GROUP BY year)
SELECT a.total, b.total FROM totals a, totals b WHERE a.kind = 'all' AND a.year = 2000 AND b.kind = 'second' AND b.year > 2002;
----
total | total
9608 | 3207

-- The tests reach a CTE through another.
WITH fine AS (SELECT year, shop, sum(amount) AS total FROM sales GROUP BY year, shop),
     coarse AS (SELECT year, max(total) AS best FROM fine GROUP BY year)
SELECT shop, total, a.best, b.best FROM fine, coarse a, coarse b WHERE fine.year = 2000 AND a.year = 2001 AND b.year = 2002 ORDER BY 1;
----
shop | total | best | best
0 | 3208 | 3206 | 3204
1 | 3197 | 3206 | 3204
2 | 3203 | 3206 | 3204

-- A window and a limit still see all their rows.
WITH ranked AS (SELECT year, rank() OVER (ORDER BY year) AS place FROM sales GROUP BY year ORDER BY year LIMIT 3)
SELECT place FROM ranked WHERE year = 2002 UNION ALL SELECT place FROM ranked WHERE year = 2003;
----
place
3

-- The values that these readers compare with are not known when the CTE runs.
WITH totals AS (SELECT year, sum(amount) AS total FROM sales GROUP BY year)
SELECT y, (SELECT total FROM totals WHERE year < y ORDER BY year DESC LIMIT 1),
       (SELECT total FROM totals WHERE year = (SELECT min(year) FROM sales)) AS first
FROM generate_series(2001, 2003) y ORDER BY y;
----
y | total | first
2001 | 9608 | 9608
2002 | 9602 | 9608
2003 | 9595 | 9608

WITH shares AS MATERIALIZED (SELECT shop, 6 / shop AS share FROM sales)
SELECT count(*) FROM shares WHERE shop = 1 UNION ALL SELECT count(*) FROM shares WHERE shop = 2;
---- error 22012

CREATE SEQUENCE numbers;

WITH numbered AS (SELECT shop, nextval('numbers') FROM sales)
SELECT count(*) FROM numbered WHERE shop = 1 UNION ALL SELECT count(*) FROM numbered WHERE shop = 2;
----
count
2000
2000

SELECT currval('numbers');
----
currval
6000

-- Each copy of a subquery keeps the columns that it needs.
WITH pairs AS NOT MATERIALIZED (
    WITH totals AS (SELECT shop, min(id) AS first, max(id) AS last, sum(amount) AS total FROM sales GROUP BY shop)
    SELECT a.shop, a.first, a.last, b.total FROM totals a JOIN totals b USING (shop))
SELECT shop, x.first, x.last, x.total FROM pairs x JOIN pairs y USING (shop) ORDER BY shop;
----
shop | first | last | total
0 | 3 | 6000 | 16008
1 | 1 | 5998 | 16003
2 | 2 | 5999 | 15997

-- Rows that cost less to make than to keep are made for each reader.
-- @plan-lacks CTE Scan
WITH pairs AS (SELECT a.id, b.amount FROM sales a JOIN sales b ON a.id = b.id)
SELECT count(*), sum(amount) FROM pairs WHERE id < 10 AND id + 1 IN (SELECT id FROM pairs WHERE amount > 3);
----
count | sum
7 | 42

-- @plan CTE Scan
WITH pairs AS MATERIALIZED (SELECT id, amount FROM sales)
SELECT count(*) FROM pairs a JOIN pairs b ON a.id = b.amount;
----
count
5648
