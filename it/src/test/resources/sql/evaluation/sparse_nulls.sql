-- Calls on columns with few NULLs. The values under the NULLs would be errors, if a kernel saw them.
CREATE TABLE t AS
SELECT i, CASE WHEN i % 50 <> 1 THEN i END AS a, CASE WHEN i % 37 <> 2 THEN i % 9 + 1 END AS b,
    CASE WHEN i % 41 <> 1 THEN i / 8.0 END::float8 AS f, CASE WHEN i % 43 <> 1 THEN i * 0.25 END::numeric(9, 2) AS m,
    CASE WHEN i % 47 <> 1 THEN round(i / 7.0, i % 3) + CASE WHEN i % 500 = 0 THEN 1e30 ELSE 1 END END AS mixed,
    CASE WHEN i % 53 <> 1 THEN date '2020-01-01' + i END AS d
FROM generate_series(1, 5000) AS i;

SELECT count(a / b), sum(a / b), sum(a % b), sum(a & b), sum(-a), sum(a << b) FROM t;
----
count | sum | sum | sum | sum | sum
4767 | 3741888 | 12690 | 11881 | -12254900 | 1353131834

SELECT count(ln(f)), round(sum(ln(f))::numeric, 6), count(sqrt(f - 0.25)), sum(abs(-f)) FROM t;
----
count | round | count | sum
4878 | 26535.546601 | 4878 | 1524969.625

SELECT count(m * b), sum(m * b), sum(round(m / b, 3)), count(mixed + m), sum(mixed + m), sum(round(a / mixed, 2)) FROM t;
----
count | sum | sum | count | sum | sum
4750 | 14849499.00 | 933410.489 | 4779 | 9000000000000000000000004699415.90 | 33202.00

SELECT count(d + b), max(d + b), sum(d - date '2020-01-01'), count(extract(day FROM d)), min(to_char(d, 'DD Mon')) FROM t;
----
count | max | sum | count | min
4772 | 2033-09-15 | 12265760 | 4905 | 01 Apr

-- A kernel may give NULLs of its own.
SELECT count(scale(CASE WHEN i % 100 = 0 THEN 'NaN' ELSE m END)), count((ARRAY[1, 2, 3])[b]) FROM t;
----
count | count
4834 | 1621

SELECT i, a / b AS quotient, a::text AS printed FROM (SELECT * FROM t OFFSET 0) AS every WHERE a / b IS NULL AND i < 120 ORDER BY i;
----
i | quotient | printed
1 | NULL | NULL
2 | NULL | 2
39 | NULL | 39
51 | NULL | NULL
76 | NULL | 76
101 | NULL | NULL
113 | NULL | 113

SELECT sum(a / (b - 5)) FROM t;
---- error 22012

SELECT max(abs((-32768 + 0 * a)::smallint)) FROM t;
---- error 22003

-- @postgres 17
SELECT count(DISTINCT gen_random_uuid()), min(uuid_extract_version(gen_random_uuid())), count(current_schema()) FROM t;
----
count | min | count
5000 | 4 | 5000

-- @postgres 18
SELECT count(DISTINCT id), min(uuid_extract_version(id)), bool_and(uuid_extract_timestamp(id) > now() - interval '1 hour')
FROM (SELECT uuidv7() AS id FROM t) AS made;
----
count | min | bool_and
5000 | 7 | t
