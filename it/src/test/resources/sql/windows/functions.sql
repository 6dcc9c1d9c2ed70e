CREATE TABLE t (id int, g text, x int, s text);

INSERT INTO t VALUES (1, 'a', 10, 'one'), (2, 'a', 10, NULL), (3, 'a', 20, 'three'), (4, 'a', NULL, 'four'), (5, 'a', 35, 'five'),
  (6, 'b', 5, 'six'), (7, NULL, 1, 'seven'), (8, NULL, 1, 'eight');
---- count 8

SELECT id, rank() OVER w, dense_rank() OVER w, percent_rank() OVER w, cume_dist() OVER w FROM t WINDOW w AS (PARTITION BY g ORDER BY x);
----
id | rank | dense_rank | percent_rank | cume_dist
1 | 1 | 1 | 0 | 0.4
2 | 1 | 1 | 0 | 0.4
3 | 3 | 2 | 0.5 | 0.6
4 | 5 | 4 | 1 | 1
5 | 4 | 3 | 0.75 | 0.8
6 | 1 | 1 | 0 | 1
7 | 1 | 1 | 0 | 1
8 | 1 | 1 | 0 | 1

SELECT id, row_number() OVER w, ntile(3) OVER w, ntile(20) OVER w, ntile(NULL) OVER w FROM t WINDOW w AS (ORDER BY id DESC);
----
id | row_number | ntile | ntile | ntile
1 | 8 | 3 | 8 | NULL
2 | 7 | 3 | 7 | NULL
3 | 6 | 2 | 6 | NULL
4 | 5 | 2 | 5 | NULL
5 | 4 | 2 | 4 | NULL
6 | 3 | 1 | 3 | NULL
7 | 2 | 1 | 2 | NULL
8 | 1 | 1 | 1 | NULL

SELECT id, lag(s) OVER w, lead(s, 2) OVER w, lag(s, -1, g) OVER w, lead(x, id % 3, 0) OVER w, lag(x, NULL) OVER w, lag(x, 0) OVER w FROM t WINDOW w AS (PARTITION BY g ORDER BY id);
----
id | lag | lead | lag | lead | lag | lag
1 | NULL | three | NULL | 10 | NULL | 10
2 | one | four | three | NULL | NULL | 10
3 | NULL | five | four | 20 | NULL | 20
4 | three | NULL | five | 35 | NULL | NULL
5 | four | NULL | a | 0 | NULL | 35
6 | NULL | NULL | b | 5 | NULL | 5
7 | NULL | NULL | eight | 1 | NULL | 1
8 | seven | NULL | NULL | 0 | NULL | 1

SELECT id, first_value(s) OVER w, last_value(s) OVER w, nth_value(s, 3) OVER w, nth_value(s, NULL) OVER w FROM t WINDOW w AS (PARTITION BY g ORDER BY id);
----
id | first_value | last_value | nth_value | nth_value
1 | one | one | NULL | NULL
2 | one | NULL | NULL | NULL
3 | one | three | three | NULL
4 | one | four | three | NULL
5 | one | five | three | NULL
6 | six | six | NULL | NULL
7 | seven | seven | NULL | NULL
8 | seven | eight | NULL | NULL

SELECT id, count(*) OVER (), sum(x) OVER (PARTITION BY g), sum(x) OVER (ORDER BY x), avg(x) FILTER (WHERE id > 1) OVER (ORDER BY id), string_agg(s, ',') OVER (PARTITION BY g ORDER BY id) FROM t;
----
id | count | sum | sum | avg | string_agg
1 | 8 | 75 | 27 | NULL | one
2 | 8 | 75 | 27 | 10.0000000000000000 | one
3 | 8 | 75 | 47 | 15.0000000000000000 | one,three
4 | 8 | 75 | 82 | 15.0000000000000000 | one,three,four
5 | 8 | 75 | 82 | 21.6666666666666667 | one,three,four,five
6 | 8 | 5 | 7 | 17.5000000000000000 | six
7 | 8 | 2 | 2 | 14.2000000000000000 | seven
8 | 8 | 2 | 2 | 12.0000000000000000 | seven,eight

SELECT g, sum(x), rank() OVER (ORDER BY sum(x) DESC), sum(sum(x)) OVER () FROM t GROUP BY g;
----
g | sum | rank | sum
NULL | 2 | 3 | 82
a | 75 | 1 | 82
b | 5 | 2 | 82

SELECT id, row_number() OVER () FROM t WHERE id > 99;
----
id | row_number

SELECT ntile(0) OVER () FROM t;
---- error 22014

SELECT nth_value(x, 0) OVER () FROM t;
---- error 22016
