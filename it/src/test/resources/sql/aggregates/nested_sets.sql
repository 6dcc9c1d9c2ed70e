-- With four grouping sets or more, each is computed from the groups of a finer one.
CREATE TABLE sales (id int PRIMARY KEY, region varchar(8), shop int, day date, units int, price numeric(6,2), paid boolean);

INSERT INTO sales
SELECT i, (ARRAY['north', 'south', NULL])[i % 3 + 1], i % 2, date '2020-01-01' + i % 4 / 2, nullif(i % 5, 0), i / 4.0, i % 7 > 0
FROM generate_series(1, 40) i;
---- count 40

-- @plan CTE grouping_set_1 > CTE grouping_set_2 > CTE Scan on grouping_set_1
SELECT region, shop, day, grouping(region, shop, day), count(*), sum(units), avg(price), max(region), bool_and(paid)
FROM sales GROUP BY ROLLUP (region, shop, day) ORDER BY 4, 1, 2, 3;
----
region | shop | day | grouping | count | sum | avg | max | bool_and
north | 0 | 2020-01-01 | 0 | 3 | 7 | 6.0000000000000000 | north | t
north | 0 | 2020-01-02 | 0 | 3 | 4 | 4.5000000000000000 | north | t
north | 1 | 2020-01-01 | 0 | 3 | 8 | 5.2500000000000000 | north | f
north | 1 | 2020-01-02 | 0 | 4 | 9 | 5.2500000000000000 | north | t
south | 0 | 2020-01-01 | 0 | 4 | 8 | 5.5000000000000000 | south | f
south | 0 | 2020-01-02 | 0 | 3 | 6 | 5.5000000000000000 | south | t
south | 1 | 2020-01-01 | 0 | 4 | 6 | 4.7500000000000000 | south | t
south | 1 | 2020-01-02 | 0 | 3 | 7 | 4.7500000000000000 | south | f
NULL | 0 | 2020-01-01 | 0 | 3 | 5 | 5.0000000000000000 | NULL | t
NULL | 0 | 2020-01-02 | 0 | 4 | 10 | 5.0000000000000000 | NULL | f
NULL | 1 | 2020-01-01 | 0 | 3 | 6 | 4.2500000000000000 | NULL | t
NULL | 1 | 2020-01-02 | 0 | 3 | 4 | 5.7500000000000000 | NULL | f
north | 0 | NULL | 1 | 6 | 11 | 5.2500000000000000 | north | t
north | 1 | NULL | 1 | 7 | 17 | 5.2500000000000000 | north | f
south | 0 | NULL | 1 | 7 | 14 | 5.5000000000000000 | south | f
south | 1 | NULL | 1 | 7 | 13 | 4.7500000000000000 | south | f
NULL | 0 | NULL | 1 | 7 | 15 | 5.0000000000000000 | NULL | f
NULL | 1 | NULL | 1 | 6 | 10 | 5.0000000000000000 | NULL | f
north | NULL | NULL | 3 | 13 | 28 | 5.2500000000000000 | north | f
south | NULL | NULL | 3 | 14 | 27 | 5.1250000000000000 | south | f
NULL | NULL | NULL | 3 | 13 | 25 | 5.0000000000000000 | NULL | f
NULL | NULL | NULL | 7 | 40 | 80 | 5.1250000000000000 | south | f

SELECT region, shop, grouping(region, shop), count(units) FILTER (WHERE paid), min(day), sum(units::real)
FROM sales GROUP BY CUBE (region, shop) ORDER BY 3, 1, 2;
----
region | shop | grouping | count | min | sum
north | 0 | 0 | 5 | 2020-01-01 | 11
north | 1 | 0 | 5 | 2020-01-01 | 17
south | 0 | 0 | 4 | 2020-01-01 | 14
south | 1 | 0 | 5 | 2020-01-01 | 13
NULL | 0 | 0 | 5 | 2020-01-01 | 15
NULL | 1 | 0 | 4 | 2020-01-01 | 10
north | NULL | 1 | 10 | 2020-01-01 | 28
south | NULL | 1 | 9 | 2020-01-01 | 27
NULL | NULL | 1 | 9 | 2020-01-01 | 25
NULL | 0 | 2 | 14 | 2020-01-01 | 40
NULL | 1 | 2 | 14 | 2020-01-01 | 40
NULL | NULL | 3 | 28 | 2020-01-01 | 80

-- No set has all the keys, and two sets occur twice.
SELECT region, shop, count(*) FROM sales GROUP BY GROUPING SETS ((), (shop), (region), (shop), ()) ORDER BY 1, 2, 3;
----
region | shop | count
north | NULL | 13
south | NULL | 14
NULL | 0 | 20
NULL | 0 | 20
NULL | 1 | 20
NULL | 1 | 20
NULL | NULL | 13
NULL | NULL | 40
NULL | NULL | 40

SELECT shop FROM sales GROUP BY GROUPING SETS ((), (), (shop), ()) ORDER BY 1;
----
shop
0
1
NULL
NULL
NULL

SELECT count(*) FROM sales GROUP BY GROUPING SETS ((), (), (), ());
----
count
40
40
40
40

SELECT 1 AS one FROM sales WHERE id < 0 GROUP BY GROUPING SETS ((), (), (), ());
----
one
1
1
1
1

-- Only the empty set has a row when there is no input.
SELECT region, count(*), sum(units), avg(units) FROM sales WHERE id < 0 GROUP BY ROLLUP (region, shop, day);
----
region | count | sum | avg
NULL | 0 | NULL | NULL

SELECT shop, region, day, sum(price) FROM sales GROUP BY shop, CUBE (region, day) HAVING shop = 1 AND day IS NULL ORDER BY 2, 4;
----
shop | region | day | sum
1 | north | NULL | 36.75
1 | south | NULL | 33.25
1 | NULL | NULL | 30.00
1 | NULL | NULL | 100.00

-- The primary key determines the price.
SELECT id, price, shop, paid FROM sales WHERE id < 3 GROUP BY id, CUBE (shop, paid) ORDER BY 1, 3, 4;
----
id | price | shop | paid
1 | 0.25 | 1 | t
1 | 0.25 | 1 | NULL
1 | 0.25 | NULL | t
1 | 0.25 | NULL | NULL
2 | 0.50 | 0 | t
2 | 0.50 | 0 | NULL
2 | 0.50 | NULL | t
2 | 0.50 | NULL | NULL

SELECT n, (SELECT sum(c) FROM (SELECT count(*) FROM sales WHERE units = n GROUP BY CUBE (region, shop)) t(c)) AS inside,
       (SELECT count(*) FROM (SELECT count(*) FROM sales GROUP BY CUBE (region, shop)) t(c) WHERE c > 7 * n) AS outside
FROM generate_series(0, 2) n ORDER BY n;
----
n | inside | outside
0 | 0 | 12
1 | 32 | 6
2 | 32 | 3

SELECT n, (SELECT count(*) + n FROM sales GROUP BY CUBE (region, shop) HAVING count(*) > 10 * n ORDER BY 1 LIMIT 1) AS least
FROM generate_series(0, 4, 2) n ORDER BY n;
----
n | least
0 | 6
2 | 42
4 | NULL

CREATE VIEW cube_of_sales AS SELECT region, shop, sum(units) AS units FROM sales GROUP BY CUBE (region, shop);

SELECT a.region, a.units, b.units FROM cube_of_sales a JOIN cube_of_sales b USING (region) WHERE a.shop = 0 AND b.shop IS NULL ORDER BY 1;
----
region | units | units
north | 11 | 28
south | 14 | 27
