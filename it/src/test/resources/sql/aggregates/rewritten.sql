-- The planner computes some aggregates in another way, by the properties that they declare. Parent 3 has no children.
CREATE TABLE parents (id int PRIMARY KEY, x float8, y float8, flag boolean);

INSERT INTO parents VALUES (1, 1, 2, true), (2, NULL, 2, false), (3, 1, NULL, NULL);
---- count 3

CREATE TABLE children (parent int, n int, x float8, flag boolean);

INSERT INTO children VALUES (1, 1, 1, true), (1, 3, 2, false), (1, 3, NULL, true), (2, NULL, NULL, NULL);
---- count 4

-- A count over no rows is 0, and not NULL.
SELECT id, (SELECT regr_count(n, c.x) FROM children c WHERE parent = id) FROM parents;
----
id | regr_count
1 | 2
2 | 0
3 | 0

SELECT id, (SELECT count(n) FROM children c WHERE parent = id) FROM parents;
----
id | count
1 | 3
2 | 0
3 | 0

SELECT id, (SELECT count(DISTINCT n) FROM children c WHERE parent = id) FROM parents;
----
id | count
1 | 2
2 | 0
3 | 0

SELECT id, (SELECT sum(n) FROM children c WHERE parent = id) FROM parents;
----
id | sum
1 | 7
2 | NULL
3 | NULL

SELECT id, (SELECT regr_count(n, c.x) FROM children c WHERE parent > id) FROM parents;
----
id | regr_count
1 | 0
2 | 0
3 | 0

SELECT id, (SELECT regr_count(n, c.x) FROM children c WHERE parent = id HAVING regr_count(n, c.x) = 0) FROM parents;
----
id | regr_count
1 | NULL
2 | 0
3 | 0

SELECT id, (SELECT regr_count(n, c.x) FROM children c WHERE parent = id GROUP BY ()) FROM parents;
----
id | regr_count
1 | 2
2 | 0
3 | 0

SELECT id, (SELECT regr_count(n, c.x) FROM children c WHERE parent = id GROUP BY parent) FROM parents;
----
id | regr_count
1 | 2
2 | 0
3 | NULL

SELECT id, (SELECT regr_count(n, c.x) FROM children c WHERE parent = id LIMIT 1) FROM parents;
----
id | regr_count
1 | 2
2 | 0
3 | 0

SELECT id, (SELECT regr_count(n, c.x + p.y) FROM children c WHERE parent = id) FROM parents p;
----
id | regr_count
1 | 2
2 | 0
3 | 0

SELECT id FROM parents WHERE 0 IN (SELECT regr_count(n, c.x) FROM children c WHERE parent = id);
----
id
2
3

SELECT id, pairs FROM parents LEFT JOIN LATERAL (SELECT regr_count(n, c.x) AS pairs FROM children c WHERE parent = id) AS counted ON id > 1;
----
id | pairs
1 | NULL
2 | 0
3 | 0

SELECT id, (SELECT rank(2) WITHIN GROUP (ORDER BY n) FROM children WHERE parent = id) FROM parents;
----
id | rank
1 | 2
2 | 1
3 | 1

SELECT count(DISTINCT n), count(DISTINCT x), regr_count(n, x) FROM children WHERE parent > 5;
----
count | count | regr_count
0 | 0 | 0

SELECT parent, count(DISTINCT n), regr_count(DISTINCT n, x), regr_count(n, x) FILTER (WHERE NOT flag) FROM children GROUP BY parent;
----
parent | count | regr_count | regr_count
1 | 2 | 2 | 1
2 | 0 | 0 | 0

-- Coarser grouping sets are computed from the finest.
SELECT parent, regr_count(n, x) FROM children GROUP BY ROLLUP (parent);
----
parent | regr_count
1 | 2
2 | 0
NULL | 2

SELECT parent, bit_xor(n) FROM children GROUP BY ROLLUP (parent);
----
parent | bit_xor
1 | 1
2 | NULL
NULL | 1

SELECT parent, avg(n) FROM children GROUP BY ROLLUP (parent);
----
parent | avg
1 | 2.3333333333333333
2 | NULL
NULL | 2.3333333333333333

SELECT parent, avg(x) FROM children GROUP BY ROLLUP (parent);
----
parent | avg
1 | 1.5
2 | NULL
NULL | 1.5

SELECT parent, regr_count(n, x) FROM children WHERE parent > 5 GROUP BY ROLLUP (parent);
----
parent | regr_count
NULL | 0

-- Groups of one row need no aggregate.
-- @plan-lacks HashAggregate|GroupAggregate
SELECT id, regr_count(x, y) FROM parents GROUP BY id;
----
id | regr_count
1 | 1
2 | 0
3 | 0

-- @plan-lacks HashAggregate|GroupAggregate
SELECT id, bool_and(flag) FROM parents GROUP BY id;
----
id | bool_and
1 | t
2 | f
3 | NULL

-- Distinct values are found by grouping, unless their order shows.
SELECT parent, var_pop(DISTINCT n) FROM children GROUP BY parent;
----
parent | var_pop
1 | 1.00000000000000000000
2 | NULL

SELECT parent, bit_xor(DISTINCT n) FROM children GROUP BY parent;
----
parent | bit_xor
1 | 2
2 | NULL

SELECT parent, array_agg(DISTINCT n) FROM children GROUP BY parent;
----
parent | array_agg
1 | {1,3}
2 | {NULL}

SELECT parent, array_agg(DISTINCT n ORDER BY n DESC) FROM children GROUP BY parent;
----
parent | array_agg
1 | {3,1}
2 | {NULL}

SELECT parent, sum(DISTINCT n ORDER BY n DESC) FROM children GROUP BY parent;
----
parent | sum
1 | 4
2 | NULL
