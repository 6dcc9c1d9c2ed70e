CREATE TABLE t (id int, x int);

INSERT INTO t VALUES (1, 1), (2, 1), (3, 2), (4, 4), (5, 4), (6, 4), (7, 9), (8, NULL), (9, NULL);
---- count 9

SELECT id,
  array_agg(id) OVER (w ROWS BETWEEN 1 PRECEDING AND 2 FOLLOWING) AS around,
  array_agg(id) OVER (w ROWS BETWEEN 3 PRECEDING AND 2 PRECEDING) AS behind,
  sum(id) OVER (w ROWS BETWEEN 2 FOLLOWING AND 9223372036854775 FOLLOWING) AS ahead,
  count(*) OVER (w ROWS BETWEEN 1 PRECEDING AND 2 PRECEDING) AS empty
FROM t WINDOW w AS (ORDER BY id);
----
id | around | behind | ahead | empty
1 | {1,2,3} | NULL | 42 | 0
2 | {1,2,3,4} | NULL | 39 | 0
3 | {2,3,4,5} | {1} | 35 | 0
4 | {3,4,5,6} | {1,2} | 30 | 0
5 | {4,5,6,7} | {2,3} | 24 | 0
6 | {5,6,7,8} | {3,4} | 17 | 0
7 | {6,7,8,9} | {4,5} | 9 | 0
8 | {7,8,9} | {5,6} | NULL | 0
9 | {8,9} | {6,7} | NULL | 0

SELECT id,
  sum(id) OVER (ORDER BY x RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING) AS up,
  sum(id) OVER (ORDER BY x DESC RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING) AS down,
  sum(id) OVER (ORDER BY x NULLS FIRST RANGE BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) AS later,
  sum(id) OVER (ORDER BY x GROUPS BETWEEN 2 PRECEDING AND 1 PRECEDING) AS groups_behind,
  sum(id) OVER (ORDER BY x GROUPS BETWEEN CURRENT ROW AND 1 FOLLOWING) AS groups_ahead
FROM t;
----
id | up | down | later | groups_behind | groups_ahead
1 | 6 | 6 | 25 | NULL | 6
2 | 6 | 6 | 25 | NULL | 6
3 | 21 | 6 | 22 | 3 | 18
4 | 15 | 18 | 7 | 6 | 22
5 | 15 | 18 | 7 | 6 | 22
6 | 15 | 18 | 7 | 6 | 22
7 | 7 | 7 | NULL | 18 | 24
8 | 17 | 17 | 45 | 22 | 17
9 | 17 | 17 | 45 | 22 | 17

SELECT id,
  sum(id) OVER (w GROUPS BETWEEN 1 PRECEDING AND 1 FOLLOWING EXCLUDE CURRENT ROW) AS no_row,
  sum(id) OVER (w GROUPS BETWEEN 1 PRECEDING AND 1 FOLLOWING EXCLUDE GROUP) AS no_group,
  sum(id) OVER (w GROUPS BETWEEN 1 PRECEDING AND 1 FOLLOWING EXCLUDE TIES) AS no_ties,
  first_value(x) OVER (w RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING EXCLUDE GROUP),
  last_value(id) OVER (w RANGE UNBOUNDED PRECEDING EXCLUDE TIES),
  nth_value(x, 2) OVER (w RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING EXCLUDE TIES)
FROM t WINDOW w AS (ORDER BY x);
----
id | no_row | no_group | no_ties | first_value | last_value | nth_value
1 | 5 | 3 | 4 | 2 | 1 | 2
2 | 4 | 3 | 5 | 2 | 2 | 2
3 | 18 | 18 | 21 | 4 | 3 | 4
4 | 21 | 10 | 14 | 9 | 4 | 9
5 | 20 | 10 | 15 | 9 | 5 | 9
6 | 19 | 10 | 16 | 9 | 6 | 9
7 | 32 | 32 | 39 | NULL | 7 | NULL
8 | 16 | 7 | 15 | NULL | 8 | NULL
9 | 15 | 7 | 16 | NULL | 9 | NULL

SELECT x, count(*) OVER (ORDER BY x RANGE BETWEEN 9223372036854775807 PRECEDING AND 5 FOLLOWING)
FROM (VALUES (-9223372036854775808), (-1), (0), (9223372036854775806), (9223372036854775807)) v(x);
----
x | count
-1 | 3
-9223372036854775808 | 1
0 | 2
9223372036854775806 | 4
9223372036854775807 | 3

SELECT x, count(*) OVER (ORDER BY x RANGE BETWEEN 1.5 PRECEDING AND CURRENT ROW), count(*) OVER (ORDER BY x RANGE BETWEEN CURRENT ROW AND 'Infinity' FOLLOWING)
FROM (VALUES ('-Infinity'::float8), (0), (1.5), (2), ('Infinity'), ('NaN')) v(x);
----
x | count | count
-Infinity | 1 | 5
0 | 1 | 4
1.5 | 2 | 3
2 | 2 | 2
Infinity | 1 | 1
NaN | 1 | 1

SELECT x, count(*) OVER (ORDER BY x RANGE BETWEEN 1.5 PRECEDING AND 0.25 FOLLOWING) FROM (VALUES (0), (1.50), (1.75), (1e30), ('NaN')) v(x);
----
x | count
0 | 1
1.50 | 3
1.75 | 2
1000000000000000000000000000000 | 1
NaN | 1

SELECT d, count(*) OVER (ORDER BY d RANGE '1 month' PRECEDING), count(*) OVER (ORDER BY d::timestamptz RANGE BETWEEN CURRENT ROW AND '36 hours' FOLLOWING)
FROM (VALUES (date '2024-01-31'), ('2024-02-28'), ('2024-02-29'), ('2024-03-01'), ('2024-03-31'), ('infinity')) v(d);
----
d | count | count
2024-01-31 | 1 | 1
2024-02-28 | 2 | 2
2024-02-29 | 3 | 2
2024-03-01 | 3 | 1
2024-03-31 | 3 | 1
infinity | 1 | 1

SELECT x, count(*) OVER (ORDER BY x RANGE '2 hours' PRECEDING), count(*) OVER (ORDER BY x::interval RANGE BETWEEN CURRENT ROW AND '1 day' FOLLOWING)
FROM (VALUES (time '00:30'), ('02:00'), ('23:30')) v(x);
----
x | count | count
00:30:00 | 1 | 3
02:00:00 | 2 | 2
23:30:00 | 1 | 1

-- Frames long enough to slide by suffixes, across batches.
SELECT sum(a), sum(b), max(c), sum(d), sum(e) FROM (
  SELECT sum(n * 0.5) OVER (w ROWS BETWEEN 700 PRECEDING AND 100 FOLLOWING) AS a,
    min(n * 7919 % 1009) OVER (w ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS b,
    max('x' || n * 31 % 977) OVER (w ROWS 80 PRECEDING EXCLUDE CURRENT ROW) AS c,
    count(*) FILTER (WHERE n % 3 = 0) OVER (w RANGE BETWEEN 300 PRECEDING AND 300 FOLLOWING EXCLUDE GROUP) AS d,
    lag(n, 900) OVER w AS e
  FROM generate_series(1, 2500) n WINDOW w AS (PARTITION BY n > 2200 ORDER BY n)) s;
----
sum | sum | max | sum | sum
809817175.0 | 6761 | x99 | 439700 | 845650

SELECT sum(x) OVER (ORDER BY id ROWS -1 PRECEDING) FROM t;
---- error 22013

SELECT sum(x) OVER (ORDER BY id GROUPS BETWEEN CURRENT ROW AND NULL FOLLOWING) FROM t;
---- error 22004

SELECT sum(x) OVER (ORDER BY id RANGE -1 PRECEDING) FROM t;
---- error 22013
