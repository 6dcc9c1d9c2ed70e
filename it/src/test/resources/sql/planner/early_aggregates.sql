-- An aggregate over inner joins may group the large input before it is joined.
CREATE TABLE sales (shop int, day int, units int, big bigint, price numeric(7,2), weight double precision, tag numeric);

INSERT INTO sales
SELECT nullif(i % 7, 6), i % 11, nullif(i % 5, 0), 9000000000000000000 - i, CASE WHEN i % 7 <> 2 THEN i % 100 / 4.0 END, i % 3,
       CASE WHEN i % 2 = 0 THEN 1.0 ELSE 1.00 END
FROM generate_series(1, 6000) i;
---- count 6000

CREATE TABLE shops (id int, region text, size int);

INSERT INTO shops VALUES (0, 'north', 1), (1, 'north', 2), (1, 'south', 3), (2, 'east', 4), (3, NULL, 5), (4, 'south', 6), (9, 'west', 7);
---- count 7

CREATE TABLE days (id int, name text);

INSERT INTO days SELECT i, CASE WHEN i % 2 = 0 THEN 'even' ELSE 'odd' END FROM generate_series(0, 10) i;
---- count 11

-- Shop 1 matches twice, shop 5 never, and shop 2 has no prices.
-- @plan HashAggregate > Hash Join > HashAggregate > Seq Scan
SELECT region, count(*), count(units), sum(units), sum(big), sum(price), avg(price), avg(units), min(price), max(units)
FROM sales JOIN shops ON shop = id GROUP BY region ORDER BY region;
----
region | count | count | sum | sum | sum | avg | avg | min | max
east | 857 | 686 | 1716 | 7712999999999997430714 | NULL | NULL | 2.5014577259475219 | NULL | 4
north | 1715 | 1372 | 3430 | 15434999999999994852000 | 21225.00 | 12.3760932944606414 | 2.5000000000000000 | 0.00 | 4
south | 1715 | 1372 | 3429 | 15434999999999994854571 | 21207.25 | 12.3657434402332362 | 2.4992711370262391 | 0.00 | 4
NULL | 857 | 685 | 1713 | 7712999999999997429857 | 10610.75 | 12.3812718786464411 | 2.5007299270072993 | 0.00 | 4

-- @plan Aggregate > Hash Join > HashAggregate > Seq Scan
SELECT count(*), sum(a.price / 2) FROM sales a JOIN (SELECT day FROM sales WHERE big % 100 = 0) b USING (day);
----
count | sum
32730 | 173584.00000000000000000000

SELECT count(*), sum(units), avg(price) FROM sales JOIN shops ON shop = id AND day + size < 0;
----
count | sum | avg
0 | NULL | NULL

-- @plan HashAggregate > Hash Join > Hash Join > HashAggregate > Seq Scan
SELECT region, name, sum(price) FROM sales JOIN shops ON shop = shops.id JOIN days ON day = days.id GROUP BY 1, 2 ORDER BY 1, 2;
----
region | name | sum
east | even | NULL
east | odd | NULL
north | even | 11577.00
north | odd | 9648.00
south | even | 11561.75
south | odd | 9645.50
NULL | even | 5817.50
NULL | odd | 4793.25

-- A condition on the other input is tested after the join.
-- @plan HashAggregate > Hash Join > HashAggregate > Seq Scan
SELECT shop, sum(CASE WHEN name = 'even' THEN price END) AS even, count(*) FILTER (WHERE name = 'odd') AS odd,
       avg(units) FILTER (WHERE name = 'none') AS none, count(units) FILTER (WHERE name = 'none') AS zero
FROM sales JOIN days ON day = id GROUP BY shop ORDER BY shop;
----
shop | even | odd | none | zero
0 | 5803.00 | 390 | NULL | 0
1 | 5774.00 | 390 | NULL | 0
2 | NULL | 390 | NULL | 0
3 | 5817.50 | 389 | NULL | 0
4 | 5787.75 | 390 | NULL | 0
5 | 5786.00 | 389 | NULL | 0
NULL | 5780.75 | 390 | NULL | 0

SELECT region, count(*) FILTER (WHERE units > 2) FROM sales JOIN shops ON shop = id AND day > size GROUP BY 1 ORDER BY 1;
----
region | count
east | 187
north | 531
south | 343
NULL | 155

-- Only shop 5, which has no match, would divide by zero.
SELECT region, sum(price / (shop - 5)) FROM sales JOIN shops ON shop = id GROUP BY region ORDER BY region;
----
region | sum
east | NULL
north | -4775.36250000000000000000
south | -13251.81250000000000000000
NULL | -5305.37500000000000000000

-- Equal keys that look different stay apart.
SELECT tag::text, count(*) FROM sales JOIN shops ON shop = id GROUP BY 1 ORDER BY 1;
----
tag | count
1.0 | 2572
1.00 | 2572

SELECT region, sum(price * size), count(DISTINCT units), sum(weight) FROM sales JOIN shops ON shop = id GROUP BY 1 ORDER BY 1;
----
region | sum | count | sum
east | NULL | 4 | 857
north | 31832.25 | 4 | 1716
south | 95421.75 | 4 | 1716
NULL | 53053.75 | 4 | 856

SELECT region, count(*), sum(units) FROM shops LEFT JOIN sales ON shop = id GROUP BY region ORDER BY region;
----
region | count | sum
east | 857 | 1716
north | 1715 | 3430
south | 1715 | 3429
west | 1 | NULL
NULL | 857 | 1713

SELECT region, day % 2 AS odd, count(*), avg(units) FROM sales JOIN shops ON shop = id GROUP BY ROLLUP (1, 2) ORDER BY 1, 2, 3;
----
region | odd | count | avg
east | 0 | 467 | 2.5066666666666667
east | 1 | 390 | 2.4951768488745981
east | NULL | 857 | 2.5014577259475219
north | 0 | 935 | 2.5040214477211796
north | 1 | 780 | 2.4952076677316294
north | NULL | 1715 | 2.5000000000000000
south | 0 | 935 | 2.4993324432576769
south | 1 | 780 | 2.4991974317817014
south | NULL | 1715 | 2.4992711370262391
NULL | 0 | 468 | 2.5000000000000000
NULL | 1 | 389 | 2.5016181229773463
NULL | NULL | 857 | 2.5007299270072993
NULL | NULL | 5144 | 2.5001215066828676

-- @plan HashAggregate > Append > Hash Join > HashAggregate > Seq Scan
SELECT region, count(*), sum(units)
FROM (SELECT region, units FROM sales JOIN shops ON shop = id UNION ALL SELECT name, id FROM days) t GROUP BY 1 ORDER BY 1;
----
region | count | sum
east | 857 | 1716
even | 6 | 30
north | 1715 | 3430
odd | 5 | 25
south | 1715 | 3429
NULL | 857 | 1713

SELECT size FROM sales JOIN shops ON shop = id INTERSECT SELECT id FROM sales JOIN days ON day = id AND name = 'odd' ORDER BY 1;
----
size
1
3
5

SELECT size, count(*) FROM (SELECT size FROM sales JOIN shops ON shop = id EXCEPT ALL SELECT day FROM sales) t GROUP BY 1 ORDER BY 1;
----
size | count
1 | 311
2 | 312
3 | 312
4 | 311
5 | 311
6 | 312

-- An extreme of the other input does not depend on how often its rows are repeated, but a sum does.
-- @plan HashAggregate > Hash Join > HashAggregate > Seq Scan
SELECT region, max(size), min(size) FILTER (WHERE size > 2), sum(price) FROM sales JOIN shops ON shop = id GROUP BY 1 ORDER BY 1;
----
region | max | min | sum
east | 4 | 4 | NULL
north | 2 | NULL | 21225.00
south | 6 | 3 | 21207.25
NULL | 5 | 5 | 10610.75

SELECT region, max(size), sum(size), sum(price) FROM sales JOIN shops ON shop = id GROUP BY 1 ORDER BY 1;
----
region | max | sum | sum
east | 4 | 3428 | NULL
north | 2 | 2573 | 21225.00
south | 6 | 7716 | 21207.25
NULL | 5 | 4285 | 10610.75

ALTER TABLE days ADD PRIMARY KEY (id);

-- @plan HashAggregate > Hash Join > HashAggregate > Seq Scan
SELECT id, name, count(*) FROM sales JOIN days ON day = id GROUP BY id ORDER BY id;
----
id | name | count
0 | even | 545
1 | odd | 546
2 | even | 546
3 | odd | 546
4 | even | 546
5 | odd | 546
6 | even | 545
7 | odd | 545
8 | even | 545
9 | odd | 545
10 | even | 545
