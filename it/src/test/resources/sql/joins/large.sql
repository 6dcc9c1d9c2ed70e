-- Every kind of join over inputs that outgrow a small work_mem, with a key too heavy for partitioning to help.
CREATE TABLE l (id int, k int, sparse bigint, s text);
CREATE TABLE r (id int, k int, sparse bigint, s text);
INSERT INTO l SELECT i, CASE WHEN i % 1500 = 0 THEN -1 WHEN i % 97 <> 0 THEN i END, i * 1000000007::bigint, 's' || i % 4000 FROM generate_series(1, 6000) g(i);
---- count 6000

INSERT INTO r SELECT i, CASE WHEN i % 2 = 0 THEN -1 WHEN i % 89 <> 0 THEN i + 2000 END, i * 3000000021, 's' || i * 3 FROM generate_series(1, 6000) g(i);
---- count 6000

SELECT count(*), sum(l.id), sum(r.id) FROM l JOIN r USING (k);
----
count | sum | sum
13957 | 52829407 | 39927407

SELECT count(*), sum(l.id), sum(r.id) FROM l JOIN r USING (sparse);
----
count | sum | sum
2000 | 6003000 | 2001000

SELECT count(*), sum(l.id), sum(r.id) FROM l JOIN r USING (s);
----
count | sum | sum
1999 | 5997666 | 1111222

SELECT count(*), count(r.id), sum(l.id) FROM l LEFT JOIN r ON l.k = r.k AND r.id > l.id;
----
count | count | sum
10497 | 4500 | 29244000

SELECT count(*), count(l.id), sum(r.id) FROM l RIGHT JOIN r ON l.k = r.k AND r.id > 5000;
----
count | count | sum
7500 | 2000 | 26254500

SELECT count(*), count(l.id), count(r.id) FROM l FULL JOIN r ON l.k = r.k AND r.id % 1000 = 0;
----
count | count | count
12014 | 6020 | 6018

SELECT count(*), sum(id) FROM l WHERE EXISTS (SELECT FROM r WHERE r.k = l.k AND r.id > l.id + 2000);
----
count | sum
2 | 4500

SELECT count(*), sum(id) FROM l WHERE NOT EXISTS (SELECT FROM r WHERE r.k = l.k AND r.id > l.id + 2000);
----
count | sum
5998 | 17998500

SELECT count(*), sum(id) FROM r WHERE id < 5000 AND EXISTS (SELECT FROM l WHERE r.k = l.k);
----
count | sum
4456 | 10162907

SELECT count(*), sum(id) FROM r WHERE id < 5000 AND NOT EXISTS (SELECT FROM l WHERE r.k = l.k);
----
count | sum
543 | 2334593

SELECT k IN (SELECT k FROM r) AS found, count(*) FROM l GROUP BY 1 ORDER BY 1;
----
found | count
t | 1961
NULL | 4039

SELECT k IN (SELECT k FROM r WHERE k IS NOT NULL) AS found, count(*) FROM l GROUP BY 1 ORDER BY 1;
----
found | count
f | 3978
t | 1961
NULL | 61

SELECT sum((SELECT r.id FROM r WHERE r.sparse = l.sparse)) FROM l;
----
sum
2001000

SELECT sum((SELECT r.id FROM r WHERE r.k = l.k)) FROM l;
---- error 21000

SELECT count(*), sum(r.id) FROM l JOIN r ON l.k IS NOT DISTINCT FROM r.k WHERE l.id < 200;
----
count | sum
68 | 205768

-- Without a key.
SELECT count(*), count(r.id) FROM l LEFT JOIN r ON r.id > l.id * 100 WHERE l.id < 80;
----
count | count
177020 | 177000

-- Keys at both ends of their type, and just outside the other side's range.
CREATE TABLE ends (k bigint);
INSERT INTO ends VALUES (-9223372036854775808), (9223372036854775807), (0), (6001), (4294967297);
---- count 5

SELECT count(*) FROM ends a JOIN ends b USING (k);
----
count
5

SELECT count(*) FROM ends JOIN l ON l.id = ends.k;
----
count
0

SELECT count(*) FROM ends LEFT JOIN l ON l.id = ends.k WHERE l.id IS NULL;
----
count
5
