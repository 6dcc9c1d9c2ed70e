-- Estimates know a column's common values, the range of a join's key and the size of an array.
CREATE TABLE jobs (id int, state varchar(10), queue int, day int);

INSERT INTO jobs
SELECT i, CASE WHEN i % 10 > 0 THEN 'done' ELSE 's' || i % 3000 END, CASE WHEN i % 2 = 0 THEN 0 ELSE i % 1000 END, 5000 + i % 200
FROM generate_series(1, 20000) i;
---- count 20000

CREATE INDEX ON jobs (state);

-- @plan Index Scan
SELECT sum(id) FROM jobs WHERE state = 's10';
----
sum
63070

-- The query has the same shape as the last, but it does not get that plan.
-- @plan Seq Scan
SELECT sum(id) FROM jobs WHERE state = 'done';
----
sum
180000000

-- @plan Seq Scan
SELECT sum(id) FROM jobs WHERE state IN ('done', 's10');
----
sum
180063070

-- The calendar has 100 times the days that the jobs have, and a filter on it is taken to ask for theirs.
CREATE TABLE calendar AS SELECT day, day / 200 AS season FROM generate_series(0, 19999) day;

-- @plan HashAggregate > Hash Join > HashAggregate
SELECT season, count(*) FROM jobs JOIN calendar USING (day) WHERE season IN (25, 26) AND season IN (26, 25, 27) GROUP BY 1;
----
season | count
25 | 20000

CREATE INDEX ON jobs (id);

-- @plan Nested Loop > Index Scan
SELECT sum(queue) FROM jobs JOIN unnest(ARRAY[1, 2, 3]) wanted ON id = wanted;
----
sum
4
