CREATE TABLE scores (id int, g int, score int, label text, n int);

INSERT INTO scores VALUES (1, 1, 10, 'a', 1), (2, 1, 20, NULL, 2), (3, 1, 20, 'c', -1), (4, 1, NULL, 'd', NULL), (5, 1, 30, 'e', 0), (6, NULL, 5, 'f', 1);
---- count 6

-- Rows that tie have the same rank.
SELECT id, rank() OVER (PARTITION BY g ORDER BY score) FROM scores;
----
id | rank
1 | 1
2 | 2
3 | 2
4 | 5
5 | 4
6 | 1

SELECT id, rank() OVER () FROM scores;
----
id | rank
1 | 1
2 | 1
3 | 1
4 | 1
5 | 1
6 | 1

SELECT id, dense_rank() OVER (PARTITION BY g ORDER BY score) FROM scores;
----
id | dense_rank
1 | 1
2 | 2
3 | 2
4 | 4
5 | 3
6 | 1

SELECT id, dense_rank() OVER () FROM scores;
----
id | dense_rank
1 | 1
2 | 1
3 | 1
4 | 1
5 | 1
6 | 1

SELECT id, percent_rank() OVER (PARTITION BY g ORDER BY score) FROM scores;
----
id | percent_rank
1 | 0
2 | 0.25
3 | 0.25
4 | 1
5 | 0.75
6 | 0

SELECT id, percent_rank() OVER () FROM scores;
----
id | percent_rank
1 | 0
2 | 0
3 | 0
4 | 0
5 | 0
6 | 0

SELECT id, cume_dist() OVER (PARTITION BY g ORDER BY score) FROM scores;
----
id | cume_dist
1 | 0.2
2 | 0.6
3 | 0.6
4 | 1
5 | 0.8
6 | 1

SELECT id, cume_dist() OVER () FROM scores;
----
id | cume_dist
1 | 1
2 | 1
3 | 1
4 | 1
5 | 1
6 | 1

SELECT id, row_number() OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | row_number
1 | 1
2 | 2
3 | 3
4 | 4
5 | 5
6 | 1

SELECT id, ntile(2) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | ntile
1 | 1
2 | 1
3 | 1
4 | 2
5 | 2
6 | 1

SELECT id, ntile(9) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | ntile
1 | 1
2 | 2
3 | 3
4 | 4
5 | 5
6 | 1

SELECT id, ntile(n) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | ntile
1 | 1
2 | 1
3 | 1
4 | 1
5 | 1
6 | 1

SELECT id, ntile(NULL) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | ntile
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | NULL
6 | NULL

SELECT id, ntile(0) OVER (PARTITION BY g ORDER BY id) FROM scores;
---- error 22014

-- The default stands in for a row outside the partition, but not for a NULL value.
SELECT id, lag(label) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | NULL
2 | a
3 | NULL
4 | c
5 | d
6 | NULL

SELECT id, lag(score, 2) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | NULL
2 | NULL
3 | 10
4 | 20
5 | 20
6 | NULL

SELECT id, lag(label, n) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | NULL
2 | NULL
3 | d
4 | NULL
5 | e
6 | NULL

SELECT id, lag(label, 1, 'none') OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | none
2 | a
3 | NULL
4 | c
5 | d
6 | none

SELECT id, lag(score, n, id) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | 1
2 | 2
3 | NULL
4 | NULL
5 | 30
6 | 6

SELECT id, lag(score, 1, 0.5) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | 0.5
2 | 10
3 | 20
4 | 20
5 | NULL
6 | 0.5

SELECT id, lag(score, -2147483648) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | NULL
6 | NULL

SELECT id, lag(score, 2147483647) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lag
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | NULL
6 | NULL

SELECT id, lead(label) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | NULL
2 | c
3 | d
4 | e
5 | NULL
6 | NULL

SELECT id, lead(score, 2) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | 20
2 | NULL
3 | 30
4 | NULL
5 | NULL
6 | NULL

SELECT id, lead(label, n) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | NULL
2 | d
3 | NULL
4 | NULL
5 | e
6 | NULL

SELECT id, lead(label, 1, 'none') OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | NULL
2 | c
3 | d
4 | e
5 | none
6 | none

SELECT id, lead(score, n, id) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | 20
2 | NULL
3 | 20
4 | NULL
5 | 30
6 | 6

SELECT id, lead(score, 1, 0.5) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | 20
2 | 20
3 | NULL
4 | 30
5 | 0.5
6 | 0.5

SELECT id, lead(score, -2147483648) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | NULL
6 | NULL

SELECT id, lead(score, 2147483647) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | lead
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | NULL
6 | NULL

SELECT id, first_value(label) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | first_value
1 | a
2 | a
3 | a
4 | a
5 | a
6 | f

SELECT id, first_value(label) OVER (PARTITION BY g ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | first_value
1 | NULL
2 | c
3 | d
4 | e
5 | NULL
6 | NULL

SELECT id, last_value(label) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | last_value
1 | a
2 | NULL
3 | c
4 | d
5 | e
6 | f

SELECT id, last_value(label) OVER (PARTITION BY g ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | last_value
1 | c
2 | d
3 | e
4 | e
5 | NULL
6 | NULL

SELECT id, nth_value(score, 2) OVER (PARTITION BY g ORDER BY id) FROM scores;
----
id | nth_value
1 | NULL
2 | 20
3 | 20
4 | 20
5 | 20
6 | NULL

SELECT id, nth_value(score, 2) OVER (PARTITION BY g ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | nth_value
1 | 20
2 | NULL
3 | 30
4 | NULL
5 | NULL
6 | NULL

SELECT id, nth_value(label, NULL) OVER (ORDER BY id) FROM scores;
----
id | nth_value
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | NULL
6 | NULL

SELECT id, nth_value(label, 0) OVER (ORDER BY id) FROM scores;
---- error 22016

SELECT id, nth_value(label, abs(n) + 1) OVER (ORDER BY id) FROM scores;
----
id | nth_value
1 | NULL
2 | NULL
3 | NULL
4 | NULL
5 | a
6 | NULL

-- Aggregates over a frame that moves, and is empty at the end.
SELECT id, count(*) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | count
1 | 2
2 | 2
3 | 2
4 | 2
5 | 1
6 | 0

SELECT id, count(label) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | count
1 | 1
2 | 2
3 | 2
4 | 2
5 | 1
6 | 0

SELECT id, regr_count(score, n) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | regr_count
1 | 2
2 | 1
3 | 1
4 | 2
5 | 1
6 | 0

SELECT id, sum(score) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | sum
1 | 40
2 | 20
3 | 30
4 | 35
5 | 5
6 | NULL

SELECT id, avg(score) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | avg
1 | 20.0000000000000000
2 | 20.0000000000000000
3 | 30.0000000000000000
4 | 17.5000000000000000
5 | 5.0000000000000000
6 | NULL

SELECT id, min(label) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | min
1 | c
2 | c
3 | d
4 | e
5 | f
6 | NULL

SELECT id, max(score) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | max
1 | 20
2 | 20
3 | 30
4 | 30
5 | 5
6 | NULL

SELECT id, var_pop(score) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | var_pop
1 | 0
2 | 0
3 | 0
4 | 156.2500000000000000
5 | 0
6 | NULL

SELECT id, bit_xor(score) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | bit_xor
1 | 0
2 | 20
3 | 30
4 | 27
5 | 5
6 | NULL

SELECT id, bool_or(score > 10) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | bool_or
1 | t
2 | t
3 | t
4 | t
5 | f
6 | NULL

SELECT id, string_agg(label, '') OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | string_agg
1 | c
2 | cd
3 | de
4 | ef
5 | f
6 | NULL

SELECT id, array_agg(score) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | array_agg
1 | {20,20}
2 | {20,NULL}
3 | {NULL,30}
4 | {30,5}
5 | {5}
6 | NULL

SELECT id, jsonb_agg(label) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM scores;
----
id | jsonb_agg
1 | [null, "c"]
2 | ["c", "d"]
3 | ["d", "e"]
4 | ["e", "f"]
5 | ["f"]
6 | NULL
