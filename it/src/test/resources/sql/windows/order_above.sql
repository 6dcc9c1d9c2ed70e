-- A window's own sort serves the node above it only while its partitions are not dealt out among workers.
CREATE TABLE q AS SELECT n AS id, n * n % 7 AS k, n * 0.25 AS amount FROM generate_series(1, 12000) n;

SET parallel_setup_cost = 0;

SET min_parallel_table_scan_size = 0;

SET enable_sort = off;

SELECT k, total, count(*), sum(place)
FROM (SELECT k, dense_rank() OVER (PARTITION BY k ORDER BY k NULLS FIRST) AS place, sum(amount) OVER (PARTITION BY k) AS total FROM q) w
GROUP BY 1, 2 ORDER BY 1;
----
k | total | count | sum
0 | 2572071.25 | 1714 | 1714
1 | 5144142.75 | 3429 | 3429
2 | 5141143.00 | 3428 | 3428
4 | 5144143.00 | 3429 | 3429

SELECT DISTINCT ON (k) k, rank() OVER (PARTITION BY k ORDER BY id) AS place, id FROM q ORDER BY k, id;
----
k | place | id
0 | 1 | 7
1 | 1 | 1
2 | 1 | 3
4 | 1 | 2

SELECT k, id, sum(amount) OVER (PARTITION BY k ORDER BY id) FROM q ORDER BY k, id OFFSET 11998;
----
k | id | sum
4 | 11996 | 5141143.00
4 | 12000 | 5144143.00
