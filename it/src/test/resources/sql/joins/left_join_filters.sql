-- @once
-- What a filter above a left join tells the planner about the join's right side.
CREATE TABLE sales (id int, year int, item text);

CREATE TABLE returns (id int, year int, reason text);

INSERT INTO sales VALUES (1, 2000, 'a'), (2, 2000, 'b'), (3, 2001, 'c'), (NULL, 2000, 'd'), (5, NULL, 'e');
---- count 5

INSERT INTO returns VALUES (1, 2000, NULL), (1, 2001, 'late'), (3, 2001, 'torn'), (NULL, 2000, 'lost');
---- count 4

-- @plan Hash Anti Join|Hash Right Anti Join
SELECT * FROM sales s LEFT JOIN returns r ON r.id = s.id WHERE r.id IS NULL ORDER BY item;
----
id | year | item | id | year | reason
2 | 2000 | b | NULL | NULL | NULL
NULL | 2000 | d | NULL | NULL | NULL
5 | NULL | e | NULL | NULL | NULL

-- @plan Hash Anti Join|Hash Right Anti Join
SELECT item, coalesce(reason, 'kept') FROM sales s LEFT JOIN returns r ON r.id = s.id AND r.year > 2000
WHERE r.id IS NULL AND (reason IS NOT NULL OR item < 'e') ORDER BY item;
----
item | coalesce
b | kept
d | kept

-- A row that matches may have a NULL here.
-- @plan-lacks Hash Anti Join
SELECT item, r.id FROM sales s LEFT JOIN returns r ON r.id = s.id WHERE reason IS NULL ORDER BY item;
----
item | id
a | 1
b | NULL
d | NULL
e | NULL

-- @plan-lacks Hash Anti Join
SELECT item, reason FROM sales s LEFT JOIN returns r ON r.id IS NOT DISTINCT FROM s.id WHERE r.id IS NULL ORDER BY item;
----
item | reason
b | NULL
d | lost
e | NULL

-- @plan-lacks Hash Anti Join
SELECT item, reason FROM sales s LEFT JOIN returns r ON r.id = s.id WHERE s.id IS NULL ORDER BY item;
----
item | reason
d | NULL

-- The year reaches the right side, whose sum would divide by zero for another year.
SELECT item, n FROM sales s
LEFT JOIN (SELECT year, sum(10 / (2001 - year)) AS n FROM returns GROUP BY year) r ON r.year = s.year
WHERE s.year = 2000 ORDER BY item;
----
item | n
a | 20
b | 20
d | 20

SELECT item, reason FROM sales s LEFT JOIN returns r ON r.id = s.id AND r.year = s.year WHERE 2000 = s.year ORDER BY item;
----
item | reason
a | NULL
b | NULL
d | NULL
