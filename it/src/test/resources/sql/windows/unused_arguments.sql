-- A function that picks a row evaluates its value on that row alone, and its default only if there is none.
CREATE TABLE t (i int, n int, v varchar(3));
INSERT INTO t VALUES (1, 1, 'a'), (2, NULL, 'b'), (3, 5, NULL), (4, 0, 'd');
---- count 4

SELECT i, lead(i, 1, 12 / (i - 2)) OVER (ORDER BY i) FROM t;
----
i | lead
1 | 2
2 | 3
3 | 4
4 | 6

SELECT i, lag(12 / (i - 4)) OVER w, lead(12 / (i - 1)) OVER w FROM t WINDOW w AS (ORDER BY i);
----
i | lag | lead
1 | NULL | 12
2 | -4 | 6
3 | -6 | 4
4 | -12 | NULL

SELECT i, first_value(12 / (i - 2)) OVER w, nth_value(12 / (i - 2), 3) OVER w FROM t WINDOW w AS (ORDER BY i);
----
i | first_value | nth_value
1 | -12 | NULL
2 | -12 | NULL
3 | -12 | 12
4 | -12 | 12

SELECT i, last_value(12 / (i - 2)) OVER (ORDER BY i ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM t;
----
i | last_value
1 | 6
2 | 6
3 | 6
4 | 6

SELECT i, lag(i + coalesce(n, 7), n, 12 / (i - 2)) OVER (ORDER BY i) FROM t;
----
i | lag
1 | -12
2 | NULL
3 | 12
4 | 4

SELECT i, lag(v, 1, (12 / (i - 2))::varchar) OVER (ORDER BY i) FROM t;
----
i | lag
1 | -12
2 | a
3 | b
4 | NULL

SELECT i, lag(i, 1, (SELECT u.i FROM t u WHERE u.i <= t.i)) OVER (ORDER BY i) FROM t;
----
i | lag
1 | 1
2 | 1
3 | 2
4 | 3

SELECT i, lag(12 / (sum(i) - 4), 1, -sum(i)) OVER (ORDER BY i) FROM t GROUP BY i;
----
i | lag
1 | -1
2 | -4
3 | -6
4 | -12

SELECT g, (SELECT max(x) FROM (SELECT lag(g * 12 / (i - 4)) OVER (ORDER BY i) AS x FROM t) y) FROM generate_series(1, 2) g;
----
g | max
1 | -4
2 | -8

SELECT i, lag(12 / (i - 3)) OVER (ORDER BY i) FROM t;
---- error 22012

CREATE SEQUENCE s;
SELECT i, lag(i::bigint, 2, nextval('s')) OVER (ORDER BY i DESC) FROM t;
----
i | lag
1 | 3
2 | 4
3 | 2
4 | 1

SELECT nextval('s');
----
nextval
3

-- An aggregate's argument is evaluated in the window's order, and only for the rows that pass its filter.
SELECT i, sum(nextval('s') * i) OVER (ORDER BY i DESC) FROM t;
----
i | sum
1 | 50
2 | 43
3 | 31
4 | 16

SELECT sum(nextval('s')) FILTER (WHERE nextval('s') % 3 = 0) FROM t;
----
sum
23
