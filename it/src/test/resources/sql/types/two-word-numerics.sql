-- Quotients have 17 to 21 digits, so they are held in one word or in two. Digests stand for thousands of values.
CREATE TABLE t AS
SELECT i, i % 3 AS few, i % 401 AS many,
  CASE WHEN i % 50 > 0 THEN ((i::bigint * i * 7919 + 13 * i) % 200001 - 20000) * 0.01 END AS a,
  ((i::bigint * i * 104729 + i) % 1900000 + 1) * 0.000001 AS b,
  (i::bigint * i * i * 15485863) % 1000000007 * (i % 9000 * 1000003::bigint) + 1 AS c,
  i * 31 % 977 + 1 AS d
FROM generate_series(1, 3000) AS s (i);

SELECT i, a / b AS wide, b / d AS small, (a / b) / (b / d) AS twice, a / b - b / d AS difference FROM t WHERE i <= 4 ORDER BY i;
----
i | wide | small | twice | difference
1 | -1152.2853787321805387 | 0.00327284375000000000 | -352074.66862180039566508484 | -1152.28865157593053870000
2 | 279.3380104507076547 | 0.00664950793650793651 | 42008.82427962107768002610 | 279.33136094277114676349
3 | 544.3656405659026168 | 0.01002728723404255319 | 54288.42595809821708508207 | 544.35561327866857424681
4 | 637.0947961679782821 | 0.01340535200000000000 | 47525.40598471254481792048 | 637.08139081597828210000

SELECT md5(string_agg(concat_ws(' ', a / b, c / b, b / c, (a / b) / (b / d), a / b * a, a / b * (b / d), a / b + b / d, a / b - c,
  -(a / b), abs(a / b), a / b > d, a / b = a * 2 / (b * 2)), ',' ORDER BY i)) AS arithmetic FROM t;
----
arithmetic
ab4d6dffab2ebe970f5920d8a50b2183

SELECT md5(string_agg(concat_ws(' ', round(a / b, 2), round(b / d, 18), round(a / b, -1), round(a / b, 25), trunc(a / b, 3),
  ceil(a / b), floor(a / b), sign(a / b)), ',' ORDER BY i)) AS rounding FROM t;
----
rounding
785884a3c7142ed9c31f09f5d5328c7b

SELECT md5(string_agg(concat_ws(' ', (a / b)::numeric(15, 4), (a / b)::numeric(30, 10), (a / b)::bigint, (a / b)::float8,
  (b / d)::float4, a::float4, (c / b)::float8), ',' ORDER BY i)) AS casts FROM t;
----
casts
d0cdda1b4d1dbd5a41d8738eaa7069b9

SELECT (a / b)::numeric(4, 2) FROM t;
---- error 22003

SELECT (c / b)::int FROM t;
---- error 22003

SELECT a / b / (d - d) FROM t;
---- error 22012

SELECT md5(string_agg(i::text, ',' ORDER BY a / b, i)) AS sorted FROM t;
----
sorted
6a4eb9ebe79d1768377fc1de9b8fa933

SELECT count(DISTINCT d / 7.0) AS sevenths, count(DISTINCT a / b) AS quotients FROM t;
----
sevenths | quotients
977 | 2940

-- Equal values meet in different forms.
SELECT count(*) FROM t AS x JOIN t AS y ON x.d / 8000.0 = y.d * 0.000125;
----
count
9276

SELECT few, sum(a / b), avg(a / b), min(a / b), max(a / b), sum(c) AS past_a_long, sum(b / c + a) AS past_two_words
FROM t GROUP BY few ORDER BY few;
----
few | sum | avg | min | max | past_a_long | past_two_words
0 | 3431400.05027712454575783880 | 3501.42862273175974056922 | -12035.634743875278 | 723749.378418697166 | 775307498647670197456 | 778580.8400000000000145413575921470608554320690
1 | 5775687.8866751109775078 | 5893.5590680358275281 | -10727.539714323855 | 1921231.422505307856 | 730825044300964498227 | 756219.7700000000000200586795471628044332197224
2 | 2843225.35495512150048936583 | 2901.25036219910357192792 | -19265.035786774917 | 402497.059976479812 | 764987964242856858547 | 762104.1100000000000132048986226095253496703354

SELECT few, stddev(a), var_pop(b), stddev_pop(d), stddev(c) AS large, stddev(a / b) AS wide, stddev(few) AS none
FROM t GROUP BY few ORDER BY few;
----
few | stddev | var_pop | stddev_pop | large | wide | none
0 | 584.215787423721 | 0.29973195348580000000 | 282.204433840080 | 672180094233974883 | 27521.9102985356674053215686340228794509633885 | 0
1 | 581.412027040378 | 0.31549246830580000000 | 282.353042129884 | 645001703706684671 | 78554.94369409479284190923021014137838 | 0
2 | 571.877453976296 | 0.30673636951880000000 | 282.265333018421 | 673601973551237607 | 16704.0303310244013287034461259059977196273101 | 0

SELECT md5(string_agg(line, ',' ORDER BY many)) AS groups
FROM (SELECT many, concat_ws(' ', sum(a / b), avg(a / b), avg(b / c), sum(b / c + a), min(a / b), sum(c), avg(c), stddev(c), variance(a),
  stddev(a), stddev_pop(d), stddev(b), stddev(d) / avg(d)) AS line FROM t GROUP BY many) AS g;
----
groups
26db3bfd242f5b97a2b2de16ab25877c

SELECT md5(string_agg(line, ',' ORDER BY i)) AS frames
FROM (SELECT i, concat_ws(' ', sum(a / b) OVER w, avg(d * 1000) OVER w, stddev(a) OVER w) AS line
  FROM t WINDOW w AS (ORDER BY i ROWS 3 PRECEDING)) AS f;
----
frames
4e27a92545a8434655fef44e7dfeb01b

SELECT md5(string_agg(concat_ws(' ', ln(b), ln(c + 1.0), ln(b / d), log(b), log(d + 1, b), sqrt(b), sqrt(c::numeric), sqrt(b / d),
  exp(b), exp(a / 100), exp(-b * 20)), ',' ORDER BY i)) AS mathematics FROM t WHERE i <= 500;
----
mathematics
af4b68a04a134058d719ff8b1e8b7859

-- @postgres 16
SELECT md5(string_agg(concat_ws(' ', a ^ few, b ^ -few, b ^ 0.5, (abs(a) + 1) ^ b, (1 + b / 100) ^ many, b ^ (1.0 / d)),
  ',' ORDER BY i)) AS powers FROM t WHERE i <= 500;
----
powers
6e9f7fc7c7f48030ef388a83e587a613

CREATE TABLE stored AS SELECT i, a / b AS wide, -b / c AS tiny FROM t;

SELECT md5(string_agg(concat_ws(' ', wide, tiny), ',' ORDER BY i)) AS stored FROM stored;
----
stored
5a8cdfafffbac7207696266051d46c56
