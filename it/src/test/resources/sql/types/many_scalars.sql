-- Enough values of the further scalar types that sorts, groups and joins run in parallel and spill.
CREATE EXTENSION IF NOT EXISTS citext;
CREATE TABLE t AS
SELECT n, (n % 700 * 37 - 9000)::money AS m, (n % 500 - 250)::oid AS o, ('n' || n % 300)::name AS nm, (n % 256 - 128)::"char" AS ch,
    (CASE WHEN n % 3 = 0 THEN 'Éb' ELSE 'éB' END || n % 401)::citext AS c,
    (timetz '0:00+00' + n % 97 * interval '15 min') AT TIME ZONE (n % 5 * interval '1 hour') AS tz,
    numrange(nullif(n % 13, 0) * CASE WHEN n % 2 = 0 THEN 1.0 ELSE 1.00 END, nullif(12 + n % 7, 18), (ARRAY['[]', '()', '[)'])[n % 3 + 1]) AS nr,
    int8range(n % 50 - 25, n % 50 + n % 11 - 25) AS ir
FROM generate_series(1, 800) n;

SELECT md5(string_agg(n::text, ',' ORDER BY m DESC, n)) AS m, md5(string_agg(n::text, ',' ORDER BY o, n)) AS o,
    md5(string_agg(n::text, ',' ORDER BY nm DESC, n)) AS nm, md5(string_agg(n::text, ',' ORDER BY ch, n)) AS ch
FROM t;
----
m | o | nm | ch
e1f3f7e52317ec19c5cd2eaa09cbfdba | f6b095f9db596694148e537d8d5dac0a | 5d211f04a35001f32c85d126deedaab9 | 8433b9228d7f03c9902156f870138496

SELECT sum(n * place) FROM (SELECT n, row_number() OVER (ORDER BY c DESC, n) AS place FROM t) s;
----
sum
125140985

SELECT sum(n * place) FROM (SELECT n, row_number() OVER (ORDER BY tz, n) AS place FROM t) s;
----
sum
128007305

SELECT sum(n * place) FROM (SELECT n, row_number() OVER (ORDER BY nr DESC, n) AS place FROM t) s;
----
sum
128331968

SELECT sum(n * place) FROM (SELECT n, row_number() OVER (ORDER BY ir, n) AS place FROM t) s;
----
sum
130750291

SELECT n, c FROM t ORDER BY c, n DESC LIMIT 3;
----
n | c
401 | éB0
402 | Éb1
1 | éB1

SELECT n, nr FROM t ORDER BY nr DESC, n LIMIT 3;
----
n | nr
181 | (12.00,)
454 | (12.0,)
727 | (12.00,)

SELECT count(DISTINCT m) AS m, count(DISTINCT o) AS o, count(DISTINCT nm) AS nm, count(DISTINCT ch) AS ch, count(DISTINCT c) AS c,
    count(DISTINCT tz) AS tz, count(DISTINCT nr) AS nr, count(DISTINCT ir) AS ir
FROM t;
----
m | o | nm | ch | c | tz | nr | ir
700 | 500 | 300 | 256 | 401 | 480 | 252 | 501

SELECT sum(m), min(m), max(o), lower(max(c)), min(tz) FROM t;
----
sum | min | max | lower | min
$2,038,900.00 | -$9,000.00 | 4294967295 | éb99 | 00:00:00+04

SELECT count(*), max(total) FROM (SELECT sum(m) AS total FROM t GROUP BY c, nr) s;
----
count | max
800 | $16,863.00

SELECT count(*) FROM t a JOIN t b USING (c);
----
count
1598

SELECT count(*) FROM t a JOIN t b USING (nr);
----
count
2734

SELECT count(*) FROM t a JOIN t b USING (tz, ir);
----
count
800

CREATE INDEX ON t (nr DESC);

CREATE INDEX ON t (c);

SELECT count(*) FROM t WHERE nr = '[3,14)';
----
count
3

SELECT count(*) FROM t WHERE nr BETWEEN '(3,)' AND '[4,13]';
----
count
15

SELECT count(*) FROM t WHERE c = 'ÉB7';
----
count
2

SELECT count(*) FROM t WHERE c::text = 'éB7';
----
count
1
