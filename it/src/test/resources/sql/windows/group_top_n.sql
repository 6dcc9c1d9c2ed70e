-- Only the first rows of each partition are sorted.
CREATE TABLE t (id int, k int, name text, x bigint, n numeric, f float8, s text);

INSERT INTO t SELECT i, nullif(i % 13, 4), 'name' || nullif(i * 7 % 29, 3), nullif(i * 37 % 211, 5) - 20, nullif(i % 41, 3) / 4.0,
  CASE i % 500 WHEN 0 THEN 'NaN' WHEN 1 THEN '-0' WHEN 2 THEN '-Infinity' ELSE (i % 17 - 8)::float8 END, 'a long prefix ' || i % 53
FROM generate_series(1, 6000) AS i;
---- count 6000

INSERT INTO t VALUES (6001, 1, 'alone', 9223372036854775807, 'NaN', NULL, ''), (6002, 1, NULL, -9223372036854775808, 1e30, 0, NULL);
---- count 2

ANALYZE t;

-- @plan WindowAgg > Sort > Group Top-N
SELECT k, id, place FROM (SELECT k, id, row_number() OVER (PARTITION BY k ORDER BY x DESC, id) AS place FROM t) AS r
WHERE place <= 2 AND coalesce(k, 0) < 3 ORDER BY k, place;
----
k | id | place
0 | 559 | 1
0 | 3302 | 2
1 | 2458 | 1
1 | 5201 | 2
2 | 1614 | 1
2 | 4357 | 2
NULL | 2669 | 1
NULL | 5412 | 2

-- @plan Group Top-N
SELECT count(*), sum(id), sum(place) AS places FROM (SELECT id, rank() OVER (PARTITION BY name ORDER BY n) AS place FROM t) AS r WHERE place < 9;
----
count | sum | places
294 | 886090 | 1034

-- @plan Group Top-N
SELECT count(*), sum(id), sum(place) AS places FROM (SELECT id, dense_rank() OVER (PARTITION BY k ORDER BY f DESC NULLS LAST) AS place FROM t) AS r
WHERE 3 >= place;
----
count | sum | places
740 | 2226617 | 1793

-- @plan Group Top-N
SELECT count(*), sum(id) FROM (SELECT id, dense_rank() OVER (PARTITION BY k, name ORDER BY x NULLS FIRST) AS place FROM t) AS r WHERE place = 2;
----
count | sum
377 | 860314

-- Strings that differ only after their eighth byte are told apart by the sort.
-- @plan Group Top-N
SELECT count(*), sum(id) FROM (SELECT id, row_number() OVER (PARTITION BY k ORDER BY s, id) AS place FROM t) AS r WHERE place BETWEEN 3 AND 5;
----
count | sum
39 | 93015

-- Every row overtakes those before it.
-- @plan Unique > Sort > Group Top-N
SELECT sum(id) FROM (SELECT DISTINCT ON (name) id FROM t ORDER BY name, id DESC) AS r;
----
sum
179606

-- @plan Group Top-N
SELECT count(*), count(DISTINCT k) AS keys FROM (SELECT DISTINCT ON (k) k, id FROM t) AS r;
----
count | keys
13 | 12

-- @plan Group Top-N
SELECT count(*) FROM (SELECT row_number() OVER (PARTITION BY name) AS place FROM t) AS r WHERE place <= 3;
----
count
88

-- @plan Group Top-N
SELECT count(*), sum(id) FROM (SELECT id, rank() OVER (ORDER BY x) AS place FROM t) AS r WHERE place <= 40;
----
count | sum
57 | 175738

-- @plan Group Top-N
SELECT count(*), sum(a) AS a, sum(b) AS b
FROM (SELECT row_number() OVER w AS a, dense_rank() OVER w AS b FROM t WINDOW w AS (PARTITION BY k ORDER BY x)) AS r WHERE a <= 7;
----
count | a | b
91 | 364 | 201

-- @bind 4
SELECT count(*), sum(id) FROM (SELECT id, row_number() OVER (PARTITION BY k ORDER BY id) AS place FROM t) AS r WHERE place <= ?;
----
count | sum
52 | 1378

-- @bind 1000000
SELECT count(*), sum(id) FROM (SELECT id, row_number() OVER (PARTITION BY k ORDER BY id) AS place FROM t) AS r WHERE place <= ?;
----
count | sum
6002 | 18015003

SELECT count(*) FROM (SELECT row_number() OVER (PARTITION BY k ORDER BY id) AS place FROM t) AS r WHERE place <= -1;
----
count
0

SELECT count(*) FROM (SELECT row_number() OVER (PARTITION BY k ORDER BY id) AS place FROM t) AS r WHERE place <= 2.5;
----
count
26

-- Without an order all rows tie.
-- @plan-lacks Group Top-N
SELECT count(*) FROM (SELECT rank() OVER (PARTITION BY k) AS place FROM t) AS r WHERE place = 1;
----
count
6002

-- @plan-lacks Group Top-N
SELECT count(*) FROM (SELECT rank() OVER (PARTITION BY k ORDER BY id) AS place FROM t) AS r WHERE place > 2;
----
count
5976

-- Another call needs the later rows.
-- @plan-lacks Group Top-N
SELECT sum(following) FROM (SELECT row_number() OVER w AS place, lead(id, 5) OVER w AS following FROM t WINDOW w AS (PARTITION BY k ORDER BY id)) AS r
WHERE place = 1;
----
sum
936

-- It starts afresh for each outer row.
SELECT i, (SELECT sum(id) FROM (SELECT id, rank() OVER (PARTITION BY k ORDER BY x) AS place FROM t WHERE id % 3 <> i) AS r WHERE place <= i)
FROM generate_series(0, 3) AS i ORDER BY i;
----
i | sum
0 | NULL
1 | 59174
2 | 84463
3 | 154826

-- More rows than are held back at once: all of them overtake, or all of them tie.
-- @plan Group Top-N
SELECT count(*), sum(i) FROM (SELECT i, rank() OVER (PARTITION BY i % 7 ORDER BY i DESC) AS place FROM generate_series(1, 70000) AS i) AS r
WHERE place <= 3;
----
count | sum
21 | 1469790

-- @plan Group Top-N
SELECT count(*), sum(i) FROM (SELECT i, rank() OVER (PARTITION BY i % 7 ORDER BY i / 69990 DESC) AS place FROM generate_series(1, 70000) AS i) AS r
WHERE place <= 1;
----
count | sum
11 | 769945
