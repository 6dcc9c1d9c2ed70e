CREATE TABLE t (g int, s smallint, i int, l bigint, n numeric(10,2), u numeric, r real, d float8);

INSERT INTO t VALUES
  (1, 1, 10, 9223372036854775807, 1.25, 1.5, 0.5, 0.1),
  (1, 2, 20, 9223372036854775807, 2.50, 0.000000000000000000000001, 1.25, 0.2),
  (1, 32767, 2147483647, 5, -0.75, 123456789012345678901234567890, 2, 1e10),
  (2, -3, -7, -9223372036854775808, 99999999.99, 7, -4, -2.5),
  (2, NULL, NULL, -9223372036854775808, NULL, 0.25, NULL, NULL),
  (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 6

SELECT g, count(*), count(i), sum(s), sum(i), sum(l), sum(n), sum(u), sum(r), sum(d) FROM t GROUP BY g;
----
g | count | count | sum | sum | sum | sum | sum | sum | sum
1 | 3 | 3 | 32770 | 2147483677 | 18446744073709551619 | 3.00 | 123456789012345678901234567891.500000000000000000000001 | 3.75 | 10000000000.3
2 | 2 | 1 | -3 | -7 | -18446744073709551616 | 99999999.99 | 7.25 | -4 | -2.5
3 | 1 | 0 | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT g, avg(s), avg(i), avg(l), avg(n), avg(u), avg(r), avg(d) FROM t GROUP BY g;
----
g | avg | avg | avg | avg | avg | avg | avg
1 | 10923.3333333333333333 | 715827892.33333333 | 6148914691236517206 | 1.00000000000000000000 | 41152263004115226300411522630.500000000000000000000000 | 1.25 | 3333333333.43
2 | -3.0000000000000000 | -7.0000000000000000 | -9223372036854775808 | 99999999.990000000000 | 3.6250000000000000 | -4 | -2.5
3 | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT g, min(s), max(i), min(l), max(n), min(u), max(u), min(r), max(d) FROM t GROUP BY g;
----
g | min | max | min | max | min | max | min | max
1 | 1 | 2147483647 | 5 | 2.50 | 0.000000000000000000000001 | 123456789012345678901234567890 | 0.5 | 10000000000
2 | -3 | -7 | -9223372036854775808 | 99999999.99 | 0.25 | 7 | -4 | -2.5
3 | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT g, var_pop(s), variance(i), stddev(l), stddev_pop(n), var_samp(u), stddev_samp(r), var_pop(d) FROM t GROUP BY g;
----
g | var_pop | variance | stddev | stddev_pop | var_samp | stddev_samp | var_pop
1 | 238572886.88888889 | 1537228649902637166 | 5325116328314171697 | 1.3385315336840842 | 5080526251079612250165117187450337867994462227174389025603.486995884773699588477369500000000000000000000000 | 0.75 | 2.22222222216E+19
2 | 0 | NULL | 0 | 0 | 22.7812500000000000 | NULL | 0
3 | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT g, bit_and(s), bit_or(i), bit_xor(l), bool_and(i > 10), every(i > 0), bool_or(i > 10) FROM t GROUP BY g;
----
g | bit_and | bit_or | bit_xor | bool_and | every | bool_or
1 | 0 | 2147483647 | 5 | f | t | t
2 | -3 | -7 | 0 | f | f | f
3 | NULL | NULL | NULL | NULL | NULL | NULL

-- No rows.
-- @postgres 18
SELECT count(*), count(i), sum(i), avg(n), min(d), stddev(i), bool_or(true), regr_count(d, r), any_value(i) FROM t WHERE g > 9;
----
count | count | sum | avg | min | stddev | bool_or | regr_count | any_value
0 | 0 | NULL | NULL | NULL | NULL | NULL | 0 | NULL

SELECT g, count(*) FROM t WHERE g > 9 GROUP BY g;
----
g | count

-- Sums leave the range of a long, and come back.
SELECT sum(x), avg(x), sum(x * 0.001) FROM (SELECT CASE WHEN n <= 3000 THEN 9000000000000000000 + n ELSE -9000000000000000000 END AS x FROM generate_series(1, 5999) n) s;
----
sum | avg | sum
9000000000004501500 | 1500250041674362.6438 | 9000000000004501.500

SELECT n % 2 AS g, sum(n * 3000000000000000), sum(1 / n::numeric), sum(round(n / 7.0, n % 5)) FROM generate_series(1, 3000) n GROUP BY 1;
----
g | sum | sum | sum
0 | 6754500000000000000000 | 3.94538467414406611859 | 321642.8831
1 | 6750000000000000000000 | 4.63836521581512099577 | 321428.8729

SELECT sum(x), avg(x), min(x), max(x), variance(x) FROM (VALUES (1.0), ('Infinity'), (2)) v(x);
----
sum | avg | min | max | variance
Infinity | Infinity | 1.0 | Infinity | NaN

SELECT sum(x), avg(x), min(x), max(x) FROM (VALUES ('-Infinity'::numeric), ('Infinity'), (2)) v(x);
----
sum | avg | min | max
NaN | NaN | -Infinity | Infinity

SELECT sum(x), avg(x), min(x), max(x), stddev(x) FROM (VALUES (1::float8), ('NaN'), ('Infinity')) v(x);
----
sum | avg | min | max | stddev
NaN | NaN | 1 | NaN | NaN

SELECT sum(x), avg(x), var_pop(x) FROM (VALUES ('Infinity'::float8)) v(x);
----
sum | avg | var_pop
Infinity | Infinity | NaN

SELECT sum(x), avg(x) FROM (VALUES ('-0'::float8)) v(x);
----
sum | avg
-0 | 0

SELECT sum(x) FROM (VALUES (1e308::float8), (1e308)) v(x);
---- error 22003

SELECT sum(x) FROM (VALUES (3e38::real), (3e38::real)) v(x);
---- error 22003

SELECT var_pop(x), stddev_samp(x) FROM (VALUES (2.50), (2.50)) v(x);
----
var_pop | stddev_samp
0 | 0

CREATE TABLE points AS SELECT n % 2 AS g, n::float8 AS x, (n * n % 17)::float8 AS y FROM generate_series(1, 40) n;

SELECT g, corr(y, x), covar_pop(y, x), covar_samp(y, x), regr_slope(y, x), regr_intercept(y, x), regr_r2(y, x) FROM points GROUP BY g;
----
g | corr | covar_pop | covar_samp | regr_slope | regr_intercept | regr_r2
0 | -0.131341591476 | -8.7 | -9.15789473684 | -0.0654135338346 | 9.27368421053 | 0.0172506136514
1 | -0.0701144694811 | -4.4 | -4.63157894737 | -0.0330827067669 | 8.36165413534 | 0.00491603883061

SELECT regr_count(y, nullif(x, 1)), regr_avgx(y, x), regr_avgy(y, x), regr_sxx(y, x), regr_syy(y, x), regr_sxy(y, x) FROM points;
----
regr_count | regr_avgx | regr_avgy | regr_sxx | regr_syy | regr_sxy
39 | 20.5 | 7.8 | 5330 | 1252.4 | -260

SELECT corr(y, 1), regr_slope(y, 1), regr_r2(1, x), covar_samp(y, x) FILTER (WHERE x = 1) FROM points;
----
corr | regr_slope | regr_r2 | covar_samp
NULL | NULL | 1 | NULL
