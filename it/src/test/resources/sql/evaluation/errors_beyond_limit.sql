-- A row that a LIMIT does not reach raises no error, although it shares a batch with those before it.
CREATE TABLE few (k int PRIMARY KEY, divisor int);

INSERT INTO few VALUES (1, 2), (2, 1), (3, 0), (4, 5);
---- count 4

CREATE TABLE many AS SELECT g AS k, 30 - g AS divisor FROM generate_series(1, 3000) g;

SET max_parallel_workers_per_gather = 0;

SELECT k FROM few WHERE 10 / divisor > 0 LIMIT 2;
----
k
1
2

SELECT k FROM few WHERE 10 / divisor > 0 LIMIT 3;
---- error 22012

SELECT EXISTS (SELECT FROM few WHERE 10 / divisor > 0);
----
exists
t

SELECT count(*), sum(k) FROM (SELECT k FROM many WHERE 100 / divisor > 0 LIMIT 29) reached;
----
count | sum
29 | 435

SELECT count(*) FROM (SELECT k FROM many WHERE 100 / divisor > 0 LIMIT 30) reached;
---- error 22012

SELECT g FROM generate_series(1, 5) g WHERE 10 / (3 - g) > 0 LIMIT 2;
----
g
1
2

SELECT 10 / divisor AS share FROM few UNION ALL SELECT 1 LIMIT 2;
----
share
10
5

CREATE INDEX ON many (k);

ANALYZE many;

-- Without the rule that uses the index, a sort would read every row.
-- @once
-- @plan Limit > Index Scan
SELECT k FROM many WHERE k > 26 AND 100 / divisor > 0 ORDER BY k LIMIT 3;
----
k
27
28
29
