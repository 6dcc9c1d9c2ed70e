-- Plans that use the layout, on enough rows to be chosen.
-- Joins of this size take too long without rules or with colliding hashes.
-- @skein
RESET debug_rules_off;

-- @skein
RESET debug_colliding_hashes;

CREATE TABLE a (k int, g int, v text) PARTITION BY RANGE (k);

CREATE TABLE a_0 PARTITION OF a FOR VALUES FROM (0) TO (10000);

CREATE TABLE a_1 PARTITION OF a FOR VALUES FROM (10000) TO (20000);

CREATE TABLE a_2 (v text, g int, k int);

ALTER TABLE a ATTACH PARTITION a_2 FOR VALUES FROM (20000) TO (30000);

CREATE TABLE b (n int, k bigint) PARTITION BY RANGE (k);

CREATE TABLE b_0 PARTITION OF b FOR VALUES FROM (0) TO (10000);

CREATE TABLE b_1 PARTITION OF b FOR VALUES FROM (10000) TO (20000);

CREATE TABLE b_2 PARTITION OF b FOR VALUES FROM (20000) TO (30000);

CREATE INDEX ON a (g, k);

INSERT INTO a SELECT i * 7 % 30000, i % 1000, 'v' || i FROM generate_series(0, 29999) s(i);
---- count 30000

INSERT INTO b SELECT i, i * 11 % 25000 FROM generate_series(0, 19999) s(i);
---- count 20000

ANALYZE;

SELECT k, v FROM a ORDER BY k DESC LIMIT 2 OFFSET 9999;
----
k | v
20000 | v20000
19999 | v2857

SELECT g, k, v FROM a WHERE g > 998 ORDER BY g, k LIMIT 4 OFFSET 8;
----
g | k | v
999 | 8993 | v26999
999 | 9993 | v9999
999 | 10993 | v22999
999 | 11993 | v5999

SELECT count(*), sum(c * k) FROM (SELECT k, count(*) AS c FROM b GROUP BY k) s;
----
count | sum
20000 | 245440000

SELECT count(*), sum(n + g) FROM a JOIN b USING (k);
----
count | sum
20000 | 209980000

SELECT count(*), count(n) FROM a LEFT JOIN b ON a.k = b.k AND b.k < 15000 WHERE a.k >= 5000;
----
count | count
25000 | 8182

SELECT count(*) FROM a WHERE NOT EXISTS (SELECT FROM b WHERE b.k = a.k);
----
count
10000

SELECT count(*), max(total) FROM (SELECT b.k, sum(g) AS total FROM a JOIN b ON a.k = b.k GROUP BY b.k) s;
----
count | max
20000 | 999

SELECT count(*), count(a.k), count(b.k) FROM a FULL JOIN b ON a.k = b.k + 6000;
----
count | count | count
30728 | 30000 | 20000

SELECT x, (SELECT v FROM a WHERE k = x) FROM (VALUES (7), (20007), (30007), (NULL)) s(x);
----
x | v
20007 | v20001
30007 | NULL
7 | v1
NULL | NULL

SELECT min(g), max(g) FROM a;
----
min | max
0 | 999

CREATE INDEX ON a (k);

SELECT k, v FROM a WHERE k > 9997 ORDER BY k LIMIT 4;
----
k | v
9998 | v5714
9999 | v22857
10000 | v10000
10001 | v27143

SELECT count(*), sum(k) FROM (SELECT k FROM a WHERE k % 2 = 0 ORDER BY k OFFSET 14000) s;
----
count | sum
1000 | 28999000

UPDATE a SET k = 29999 - k WHERE g < 100;
---- count 3000

DELETE FROM a USING b WHERE a.k = b.k AND n < 5000;
---- count 5000

SELECT count(*), sum(k), sum(g) FROM a_2;
----
count | sum | sum
9091 | 229823652 | 4541205
