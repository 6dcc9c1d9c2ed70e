-- Joins on ranges and ORs, and subqueries with ORDER BY and LIMIT that become joins.
CREATE TABLE a (id int, k int, x bigint, n numeric, f float8, s text);

INSERT INTO a SELECT i, nullif(i % 5, 4), nullif(i * 37 % 211, 5) - 20, nullif(i % 41, 3) / 4.0, i % 19 - 9, 'prefix-' || nullif(i % 53, 1)
FROM generate_series(1, 400) AS i;
---- count 400

CREATE TABLE b (id int, k int, lo int, hi int, n numeric(6, 2), f float8, s text);

INSERT INTO b SELECT i, nullif(i % 4, 3), nullif(i * 13 % 170, 7) - 10, i * 13 % 170 - 12 + nullif(i % 23, 2), nullif(i % 31, 8) / 2.0,
  CASE i % 50 WHEN 0 THEN 'NaN' WHEN 1 THEN '-0' ELSE (i % 17 - 8)::float8 END, 'prefix-' || nullif(i % 71, 2)
FROM generate_series(1, 300) AS i;
---- count 300

-- @plan Range Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON a.x BETWEEN b.lo AND b.hi;
----
count | a | b
5614 | 1123208 | 860315

-- @plan Range Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON a.x < b.lo;
----
count | a | b
53462 | 10676343 | 8091020

SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a LEFT JOIN b ON a.x BETWEEN b.lo - 2 AND b.lo + 2;
----
count | a | b
2904 | 581208 | 426833

-- @plan Range Full Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a FULL JOIN b ON a.k = b.k AND a.x > b.lo AND a.x <= b.hi;
----
count | a | b
1069 | 198518 | 135433

-- @plan Range Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON a.x >= b.lo AND (b.hi IS NULL OR a.x < b.hi);
----
count | a | b
7770 | 1556468 | 1156065

SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON b.lo >= a.x AND (a.x IS NULL OR b.hi > a.x);
----
count | a | b
51350 | 10254604 | 7798478

-- @plan Range Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON a.n > b.n AND a.f <= b.f;
----
count | a | b
20057 | 4050913 | 2985541

-- @plan Range Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON a.s < b.s;
----
count | a | b
69183 | 13929947 | 10692520

-- @plan Range Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON b.lo <> 0 * a.id AND a.x < 100 / b.lo;
----
count | a | b
11600 | 2324093 | 1710055

-- @plan Multi-Hash Join
SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a JOIN b ON a.x = b.lo OR a.x = b.hi;
----
count | a | b
1110 | 221414 | 167375

SELECT count(*), sum(a.id) AS a, sum(b.id) AS b FROM a LEFT JOIN b ON a.s = b.s OR a.n = b.n OR a.x > b.hi + 150;
----
count | a | b
6245 | 1257267 | 927501

SELECT count(*) FROM a WHERE EXISTS (SELECT FROM b WHERE a.x BETWEEN b.lo AND b.lo + 1);
----
count
324

SELECT count(*) FROM a WHERE NOT EXISTS (SELECT FROM b WHERE a.x = b.lo OR a.x = b.hi);
----
count
53

-- @plan WindowAgg
SELECT count(*), sum(a.id * t.id) FROM a INNER JOIN LATERAL (SELECT id FROM b WHERE b.k = a.k ORDER BY hi DESC, id LIMIT 3) AS t ON true;
----
count | sum
720 | 16878600

-- @plan WindowAgg
SELECT count(*), sum(a.id * t.id) FROM a LEFT JOIN LATERAL (SELECT id FROM b WHERE b.lo = a.x ORDER BY s, id LIMIT 1 OFFSET 1) AS t ON true;
----
count | sum
400 | 8576947

-- @plan WindowAgg
SELECT count(*), sum(a.id * t.id) FROM a LEFT JOIN LATERAL (SELECT id FROM b WHERE b.k = a.k AND lo <= a.x ORDER BY lo DESC, id LIMIT 1) AS t ON true;
----
count | sum
400 | 6554838

-- @plan WindowAgg
SELECT count(*), sum(a.id * t.id) FROM a INNER JOIN LATERAL (SELECT id FROM b WHERE b.k = a.k AND hi > a.x AND hi < a.x + 9 ORDER BY hi, n DESC, id LIMIT 2) AS t ON true;
----
count | sum
357 | 10931362

-- @plan WindowAgg
SELECT count(*), sum(a.id * t.id) FROM a LEFT JOIN LATERAL (SELECT id FROM b WHERE b.n < a.n ORDER BY n DESC, id DESC LIMIT 3) AS t ON true;
----
count | sum
1162 | 59111760

-- @plan WindowAgg
SELECT sum(id * (SELECT lo FROM b WHERE b.k = a.k AND lo < a.x ORDER BY lo DESC LIMIT 1)) FROM a;
----
sum
3977404
