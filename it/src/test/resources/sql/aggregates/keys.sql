-- Keys that are equal without being alike.
SELECT x + 0.000, count(*) FROM (VALUES (1.0), (1.00), (1), (2.5), (NULL), (NULL), ('NaN'), ('NaN'), (1e30), (1e30 + 0.0)) v(x) GROUP BY x;
----
?column? | count
1.000 | 3
1000000000000000000000000000000.000 | 2
2.500 | 1
NULL | 2
NaN | 2

SELECT x + 0, count(*) FROM (VALUES (0::float8), ('-0'), ('NaN'), ('NaN'), (NULL)) v(x) GROUP BY x;
----
?column? | count
0 | 2
NULL | 1
NaN | 2

SELECT justify_hours(x), count(*) FROM (VALUES (interval '1 day'), ('24 hours'), ('25 hours')) v(x) GROUP BY x;
----
justify_hours | count
1 day 01:00:00 | 1
1 day | 2

SELECT x::text, count(*) FROM (VALUES ('a'::bpchar), ('a  '), (' a')) v(x) GROUP BY x;
----
x | count
 a | 1
a | 2

SELECT count(*) FROM (VALUES ('{"a": 1.0}'::jsonb), ('{"a": 1}'), ('[1]')) v(x) GROUP BY x;
----
count
1
2

SELECT count(*) FROM (VALUES (ARRAY[1.0, NULL]), (ARRAY[1.00, NULL]), (ARRAY[1.0])) v(x) GROUP BY x;
----
count
1
2

CREATE TABLE t AS SELECT n, n * 7919 % 1201 AS shuffled, 'key number ' || n % 700 AS label FROM generate_series(1, 3000) n;

-- Keys that ascend, stop ascending, outgrow a small range, and span the whole range.
SELECT count(*), sum(k * c) FROM (SELECT n / 3 AS k, count(*) AS c FROM t GROUP BY 1) s;
----
count | sum
1001 | 1499500

SELECT count(*), sum(k * c) FROM (SELECT n % 2500 / 2 AS k, count(*) AS c FROM t GROUP BY 1) s;
----
count | sum
1250 | 1623750

SELECT count(*), sum(k * c) FROM (SELECT nullif(shuffled % (n / 300 + 2) - n / 1000, 1) AS k, count(*) AS c FROM t GROUP BY 1) s;
----
count | sum
11 | 4643

SELECT k, count(*) FROM (SELECT CASE n % 3 WHEN 0 THEN 9223372036854775807 WHEN 1 THEN -9223372036854775808 END AS k FROM t) s GROUP BY k;
----
k | count
-9223372036854775808 | 1000
9223372036854775807 | 1000
NULL | 1000

-- Enough groups to spill from a small work_mem.
SELECT count(*), sum(total), max(top) FROM (SELECT label, shuffled % 2, sum(n) AS total, max(label || n) AS top FROM t GROUP BY 1, 2) s;
----
count | sum | max
1400 | 4501500 | key number 9999

SELECT count(*), sum(length(list)) FROM (SELECT shuffled, string_agg(label, ',') AS list FROM t GROUP BY 1) s;
----
count | sum
1201 | 43251

SELECT count(*) FROM (SELECT DISTINCT label, shuffled % 5 FROM t) s;
----
count
2014

SET enable_hashagg = off;

SELECT count(*), sum(k * c), sum(m) FROM (SELECT shuffled / 2 AS k, count(*) AS c, min(n) FILTER (WHERE n > 99) AS m FROM t GROUP BY 1) s;
----
count | sum | sum
601 | 900142 | 258029

SELECT n / 1100 AS k, count(*), sum(n), avg(n), max(label) FROM t GROUP BY 1 ORDER BY 1 DESC;
----
k | count | sum | avg | max
2 | 801 | 2082600 | 2600.0000000000000000 | key number 99
1 | 1100 | 1814450 | 1649.5000000000000000 | key number 99
0 | 1099 | 604450 | 550.0000000000000000 | key number 99
