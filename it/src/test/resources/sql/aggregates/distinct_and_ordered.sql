CREATE TABLE t AS
SELECT n, nullif(n % 4, 3) AS g, nullif(n * n % 7, 4) AS x, chr(97 + n % 3) AS s, n * interval '5 hours' AS v
FROM generate_series(1, 30) n;

SELECT count(DISTINCT x), sum(DISTINCT x), avg(DISTINCT x), count(DISTINCT s), count(x), count(*) FROM t;
----
count | sum | avg | count | count | count
3 | 3 | 1.00000000000000000000 | 3 | 21 | 30

SELECT g, count(DISTINCT x), count(DISTINCT x) FILTER (WHERE n > 20), sum(n) FILTER (WHERE s = 'a'), max(n) FILTER (WHERE NULL) FROM t GROUP BY g;
----
g | count | count | sum | max
0 | 3 | 2 | 36 | NULL
1 | 3 | 3 | 30 | NULL
2 | 3 | 1 | 54 | NULL
NULL | 3 | 1 | 45 | NULL

SELECT g, array_agg(DISTINCT x), array_agg(DISTINCT x ORDER BY x DESC), string_agg(DISTINCT s, ''), string_agg(s, '' ORDER BY x, n) FROM t GROUP BY g;
----
g | array_agg | array_agg | string_agg | string_agg
0 | {0,1,2,NULL} | {NULL,2,1,0} | abc | bccbaab
1 | {0,1,2,NULL} | {NULL,2,1,0} | abc | abbccbca
2 | {0,1,2,NULL} | {NULL,2,1,0} | abc | cabbacca
NULL | {0,1,2,NULL} | {NULL,2,1,0} | abc | baaacbc

SELECT g, count(DISTINCT g), regr_count(DISTINCT x, n % 2) FROM t GROUP BY g;
----
g | count | regr_count
0 | 1 | 3
1 | 1 | 3
2 | 1 | 3
NULL | 0 | 3

SELECT count(DISTINCT x), count(DISTINCT s), array_agg(s ORDER BY n), count(*), mode() WITHIN GROUP (ORDER BY x) FROM t WHERE n < 0;
----
count | count | array_agg | count | mode
0 | 0 | NULL | 0 | NULL

SELECT g, percentile_cont(0.3) WITHIN GROUP (ORDER BY n), percentile_cont(0.3) WITHIN GROUP (ORDER BY n DESC), percentile_cont(0.4) WITHIN GROUP (ORDER BY v) FROM t GROUP BY g;
----
g | percentile_cont | percentile_cont | percentile_cont
0 | 11.2 | 20.8 | 68:00:00
1 | 9.4 | 20.6 | 61:00:00
2 | 10.4 | 21.6 | 66:00:00
NULL | 10.2 | 19.8 | 63:00:00

SELECT g, percentile_disc(0) WITHIN GROUP (ORDER BY x), percentile_disc(1) WITHIN GROUP (ORDER BY x), percentile_disc(0.5) WITHIN GROUP (ORDER BY s) FILTER (WHERE n > 15) FROM t GROUP BY g;
----
g | percentile_disc | percentile_disc | percentile_disc
0 | 0 | 2 | b
1 | 0 | 2 | b
2 | 0 | 2 | a
NULL | 0 | 2 | b

SELECT percentile_cont(ARRAY[0.75, NULL, 0, 0.5]) WITHIN GROUP (ORDER BY n), percentile_disc(ARRAY[1, 0.1]) WITHIN GROUP (ORDER BY s), percentile_cont('{}'::float8[]) WITHIN GROUP (ORDER BY n) FROM t;
----
percentile_cont | percentile_disc | percentile_cont
{22.75,NULL,1,15.5} | {c,a} | {}

SELECT g, percentile_disc(g / 4.0) WITHIN GROUP (ORDER BY n), mode() WITHIN GROUP (ORDER BY x), mode() WITHIN GROUP (ORDER BY s DESC) FROM t GROUP BY g;
----
g | percentile_disc | mode | mode
0 | 4 | 1 | b
1 | 5 | 1 | c
2 | 14 | 1 | c
NULL | NULL | 1 | a

SELECT percentile_cont(1.5) WITHIN GROUP (ORDER BY n) FROM t;
---- error 22003

SET enable_hashagg = off;

SELECT g, count(DISTINCT x), string_agg(s, '' ORDER BY n), sum(n) FROM t GROUP BY g ORDER BY g DESC;
----
g | count | string_agg | sum
NULL | 3 | abcabca | 105
2 | 3 | cabcabca | 128
1 | 3 | bcabcabc | 120
0 | 3 | bcabcab | 112
