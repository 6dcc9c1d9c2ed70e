-- @once
-- The forms in which a join holds its right input: by rank or by hash, with strings pooled or not.
CREATE TABLE facts AS
SELECT i AS id, nullif(i * 7 % 30011 - 5, 17) AS k, (i % 50)::smallint AS small, i % 97 AS other
FROM generate_series(1, 70000) g(i);

CREATE TABLE things AS
SELECT i - 3 AS k, (i % 50)::smallint AS small,
    nullif('kind number ' || i % 7, 'kind number 3') AS few,
    CASE WHEN i % 11 <> 0 THEN 'one of many, ' || i END AS many,
    NULL::text AS nothing,
    CASE WHEN i < 9000 THEN i / 4.0 WHEN i % 1000 = 0 THEN 1e30 + i WHEN i % 13 <> 0 THEN i END AS mixed,
    (i / 100.0)::numeric(9, 2) AS price,
    nullif(i, 20) / 8.0::float8 AS ratio,
    CASE i % 3 WHEN 0 THEN -9223372036854775808 WHEN 1 THEN 9223372036854775807 END AS extreme
FROM generate_series(1, 12000) g(i);

SELECT few, count(*), count(many), min(many), max(nothing), sum(mixed), sum(price), sum(ratio), min(extreme), max(extreme)
FROM facts JOIN things USING (k) GROUP BY few ORDER BY few;
----
few | count | count | min | max | sum | sum | sum | min | max
kind number 0 | 3428 | 3118 | one of many, 10003 | NULL | 11210202.5000000000000000 | 205765.70 | 2572071.25 | -9223372036854775808 | 9223372036854775807
kind number 1 | 4834 | 4394 | one of many, 1 | NULL | 13678439.25000000000000000000 | 274757.46 | 3434468.25 | -9223372036854775808 | 9223372036854775807
kind number 2 | 3430 | 3118 | one of many, 100 | NULL | 2000000000000000000000011208914.50000000000000000000 | 205834.30 | 2572928.75 | -9223372036854775808 | 9223372036854775807
kind number 4 | 3428 | 3116 | one of many, 10000 | NULL | 2000000000000000000000011189628.50000000000000000000 | 205662.86 | 2570785.75 | -9223372036854775808 | 9223372036854775807
kind number 5 | 5142 | 4674 | one of many, 10001 | NULL | 3000000000000000000000016808228.2500000000000000 | 308545.71 | 3856821.375 | -9223372036854775808 | 9223372036854775807
kind number 6 | 3426 | 3114 | one of many, 1000 | NULL | 11207834.0000000000000000 | 205731.02 | 2571637.75 | -9223372036854775808 | 9223372036854775807
NULL | 5142 | 4677 | one of many, 10 | NULL | 3000000000000000000000016780907.25000000000000000000 | 308442.87 | 3855535.875 | -9223372036854775808 | 9223372036854775807

SELECT count(*), count(t.k), count(f.k), count(few), count(many), sum(mixed) FROM facts f FULL JOIN things t ON f.k = t.k * 2;
----
count | count | count | count | count | sum
70000 | 28130 | 69998 | 22988 | 25575 | 10000000000000000000000090035292.25000000000000000000

-- One key is unique, and the other is compared.
SELECT count(*), sum(t.small), min(many) FROM facts f JOIN things t ON f.k = t.k AND f.small = t.small;
----
count | sum | min
604 | 13234 | one of many, 10001

-- One column serves both keys.
SELECT count(*), sum(t.k) FROM facts f JOIN things t ON f.k = t.k AND f.other = t.k;
----
count | sum
2 | 89

-- Neither is unique, and both are packed into one code.
SELECT count(*), sum(price) FROM facts f JOIN things t ON f.small = t.small AND -f.other = t.k / -100;
----
count | sum
140029 | 6791484.44

SELECT count(*) FROM facts f WHERE id % 200 = 0 AND EXISTS (SELECT FROM things t WHERE t.k / 3 = f.k);
----
count
48

SELECT count(*) FROM facts f WHERE id % 200 = 0 AND NOT EXISTS (SELECT FROM things t WHERE t.k / 3 = f.k);
----
count
302

-- Keys so far from the table's that their distance overflows.
SELECT count(*), count(t.k) FROM things a LEFT JOIN (SELECT k::bigint FROM things WHERE k < 100) t ON a.extreme = t.k;
----
count | count
12000 | 0

-- The same, with the table going to files midway.
SET work_mem = '512kB';

SELECT few, count(*), count(many), min(many), max(nothing), sum(mixed), sum(price), sum(ratio), min(extreme), max(extreme)
FROM facts JOIN things USING (k) GROUP BY few ORDER BY few;
----
few | count | count | min | max | sum | sum | sum | min | max
kind number 0 | 3428 | 3118 | one of many, 10003 | NULL | 11210202.5000000000000000 | 205765.70 | 2572071.25 | -9223372036854775808 | 9223372036854775807
kind number 1 | 4834 | 4394 | one of many, 1 | NULL | 13678439.25000000000000000000 | 274757.46 | 3434468.25 | -9223372036854775808 | 9223372036854775807
kind number 2 | 3430 | 3118 | one of many, 100 | NULL | 2000000000000000000000011208914.50000000000000000000 | 205834.30 | 2572928.75 | -9223372036854775808 | 9223372036854775807
kind number 4 | 3428 | 3116 | one of many, 10000 | NULL | 2000000000000000000000011189628.50000000000000000000 | 205662.86 | 2570785.75 | -9223372036854775808 | 9223372036854775807
kind number 5 | 5142 | 4674 | one of many, 10001 | NULL | 3000000000000000000000016808228.2500000000000000 | 308545.71 | 3856821.375 | -9223372036854775808 | 9223372036854775807
kind number 6 | 3426 | 3114 | one of many, 1000 | NULL | 11207834.0000000000000000 | 205731.02 | 2571637.75 | -9223372036854775808 | 9223372036854775807
NULL | 5142 | 4677 | one of many, 10 | NULL | 3000000000000000000000016780907.25000000000000000000 | 308442.87 | 3855535.875 | -9223372036854775808 | 9223372036854775807

SELECT count(*), count(t.k), count(f.k), count(few), count(many), sum(mixed) FROM facts f FULL JOIN things t ON f.k = t.k * 2;
----
count | count | count | count | count | sum
70000 | 28130 | 69998 | 22988 | 25575 | 10000000000000000000000090035292.25000000000000000000
