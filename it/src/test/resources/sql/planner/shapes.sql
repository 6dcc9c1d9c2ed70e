-- Queries that differ only in their constants come to share a plan. Each must still get its own answer.

CREATE TABLE sales (id int, shop int, item text, code char(4), amount numeric(8, 2), day date);

INSERT INTO sales
SELECT i, nullif(i % 7, 6), 'item ' || i % 5, chr(65 + i % 3), i % 40 * 0.25, DATE '2024-01-01' + i % 200
FROM generate_series(1, 6000) g(i);
---- count 6000

CREATE TABLE shops (shop int, city text);

INSERT INTO shops VALUES (0, 'Oslo'), (1, 'Lima'), (2, 'Oslo'), (3, 'Pune'), (4, NULL), (9, 'Lima');
---- count 6

-- A test of a dictionary's entries, outside the scan.
SELECT sum(CASE WHEN item = 'item 1' OR item LIKE '%2' THEN 1 ELSE 0 END) FROM sales;
----
sum
2400

SELECT sum(CASE WHEN item = 'item 2' OR item LIKE '%2' THEN 1 ELSE 0 END) FROM sales;
----
sum
1200

SELECT sum(CASE WHEN item = 'none' OR item LIKE 'i%' THEN 1 ELSE 0 END) FROM sales;
----
sum
6000

SELECT sum(CASE WHEN item = 'none' OR item LIKE 'x%' THEN 1 ELSE 0 END) FROM sales;
----
sum
0

-- Lists, of which one item or all differ, and one that has a NULL.
SELECT count(*) FROM sales WHERE shop NOT IN (1, 2, 3) AND substring(item, 6) IN ('0', '1', '2');
----
count
1543

SELECT count(*) FROM sales WHERE shop NOT IN (1, 2, 4) AND substring(item, 6) IN ('0', '1', '2');
----
count
1543

SELECT count(*) FROM sales WHERE shop NOT IN (0, 0, 0) AND substring(item, 6) IN ('4', 'x', '');
----
count
857

SELECT count(*) FROM sales WHERE shop NOT IN (1, 2, NULL) AND substring(item, 6) IN ('0', '1', '2');
----
count
0

-- Padded strings, and numbers of other scales and types.
SELECT count(*) FROM sales WHERE code IN ('A', 'Y', 'Z') AND amount BETWEEN 2.5 - 1 AND 2.5;
----
count
250

SELECT count(*) FROM sales WHERE code IN ('B  ', 'Y', 'Z') AND amount BETWEEN 3.125 - 1 AND 3.125;
----
count
200

SELECT count(*) FROM sales WHERE code IN ('C', 'Y', 'Z') AND amount BETWEEN 4 - 1 AND 4.001;
----
count
250

SELECT count(*) FROM sales WHERE code IN ('A', 'Y', 'Z') AND amount BETWEEN 9 - 1 AND 1e30;
----
count
400

-- A date against a timestamp that is midnight, and one that is not.
SELECT count(*) FROM sales WHERE day < date '2024-03-01' + interval '1 day';
----
count
1830

SELECT count(*) FROM sales WHERE day < date '2024-03-01' + interval '9 days';
----
count
2070

SELECT count(*) FROM sales WHERE day < date '2024-03-01' + interval '36 hours';
----
count
1860

SELECT count(*) FROM sales WHERE day < date '2024-03-01' + interval '60 hours';
----
count
1890

-- Constants that are equal in one query and not in the next.
SELECT count(*) FROM sales JOIN shops USING (shop)
WHERE (city = 'Oslo' AND amount > 5 + 0) OR (city = 'Oslo' AND item = 'item 1');
----
count
988

SELECT count(*) FROM sales JOIN shops USING (shop)
WHERE (city = 'Lima' AND amount > 6 + 0) OR (city = 'Lima' AND item = 'item 1');
----
count
427

SELECT count(*) FROM sales JOIN shops USING (shop)
WHERE (city = 'Oslo' AND amount > 6 + 0) OR (city = 'Lima' AND item = 'item 1');
----
count
816

SELECT count(*) FROM sales JOIN shops USING (shop)
WHERE (city = 'Pune' AND amount > 5 + 0) OR (city = 'Pune' AND item = 'item 1');
----
count
491

-- Subqueries, and a common table that is read twice.
WITH totals AS (SELECT shop, sum(amount) AS total FROM sales WHERE item LIKE '%1' GROUP BY shop)
SELECT count(*), sum(total) FROM totals t
WHERE total > (SELECT min(total) FROM totals) AND EXISTS (SELECT FROM shops WHERE shop = t.shop AND city <> 'Oslo');
----
count | sum
2 | 1597.00

WITH totals AS (SELECT shop, sum(amount) AS total FROM sales WHERE item LIKE '%2' GROUP BY shop)
SELECT count(*), sum(total) FROM totals t
WHERE total > (SELECT min(total) FROM totals) AND EXISTS (SELECT FROM shops WHERE shop = t.shop AND city <> 'Lima');
----
count | sum
2 | 1682.00

WITH totals AS (SELECT shop, sum(amount) AS total FROM sales WHERE item LIKE '%' GROUP BY shop)
SELECT count(*), sum(total) FROM totals t
WHERE total > (SELECT min(total) FROM totals) AND EXISTS (SELECT FROM shops WHERE shop = t.shop AND city <> 'Pune');
----
count | sum
3 | 12541.50

-- The condition of an outer join, a grouping key and HAVING.
SELECT city = 'Oslo' AS chosen, count(id) FROM shops LEFT JOIN sales ON sales.shop = shops.shop AND id < 50 * 2
GROUP BY city = 'Oslo' HAVING count(id) > 1 ORDER BY 1;
----
chosen | count
f | 29
t | 28
NULL | 14

SELECT city = 'Lima' AS chosen, count(id) FROM shops LEFT JOIN sales ON sales.shop = shops.shop AND id < 60 * 2
GROUP BY city = 'Lima' HAVING count(id) > 15 ORDER BY 1;
----
chosen | count
f | 51
t | 17
NULL | 17

SELECT city = 'Pune' AS chosen, count(id) FROM shops LEFT JOIN sales ON sales.shop = shops.shop AND id < 55 * 2
GROUP BY city = 'Pune' HAVING count(id) > 16 ORDER BY 1;
----
chosen | count
f | 47

-- Literals that are no test of a row stay part of the query.
SELECT shop, id * 1 AS n FROM sales WHERE id < 8 + 1 ORDER BY 1 DESC, 2 LIMIT 2;
----
shop | n
NULL | 6
5 | 5

SELECT shop, id * 1 AS n FROM sales WHERE id < 9 + 1 ORDER BY 1 DESC, 2 LIMIT 2;
----
shop | n
NULL | 6
5 | 5

SELECT shop, id * 2 AS n FROM sales WHERE id < 9 + 1 ORDER BY 1 DESC, 2 LIMIT 2;
----
shop | n
NULL | 12
5 | 10

SELECT shop, id * 1 AS n FROM sales WHERE id < 9 + 1 ORDER BY 2 DESC, 2 LIMIT 2;
----
shop | n
2 | 9
1 | 8

SELECT shop, id * 1 AS n FROM sales WHERE id < 9 + 1 ORDER BY 1 DESC, 2 LIMIT 1;
----
shop | n
NULL | 6

-- A subquery is no cast of the column that it reads from outside.
SELECT count(*) FROM shops s WHERE (SELECT sum(amount) FROM sales WHERE shop = s.shop) > 1;
----
count
5

SELECT count(*) FROM shops s WHERE (SELECT sum(amount) FROM sales WHERE shop = s.shop) > 2;
----
count
5

SELECT count(*) FROM shops WHERE (SELECT min(day) FROM sales) = '2024-01-01';
----
count
6
