-- Subqueries that differ only in a node of the planner's own are not taken for one.
CREATE TABLE t (a int);
INSERT INTO t VALUES (1), (2);
---- count 2

SELECT sum((SELECT 1 LIMIT 0)) OVER () AS nothing, sum((SELECT 1 LIMIT 1)) OVER () AS one;
----
nothing | one
NULL | 1

SELECT sum((SELECT a FROM t ORDER BY a LIMIT 1)) OVER () AS low, sum((SELECT a FROM t ORDER BY a LIMIT 1 OFFSET 1)) OVER () AS high;
----
low | high
1 | 2

SELECT a FROM t WHERE a IN (SELECT a FROM t ORDER BY a LIMIT 2) AND a IN (SELECT a FROM t ORDER BY a LIMIT 1);
----
a
1

SELECT sum((SELECT 1 LIMIT 1)) OVER () AS one, sum((SELECT 1 LIMIT 1)) OVER () AS again;
----
one | again
1 | 1
