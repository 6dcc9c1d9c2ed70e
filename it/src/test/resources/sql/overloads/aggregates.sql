-- Group 1 is ordinary, group 2 holds limits, group 3 has one row, and group 4 only NULLs.
CREATE TABLE numbers (id int, g int, i2 smallint, i4 int, i8 bigint, x numeric, f4 real, f8 float8, span interval, ok boolean);

INSERT INTO numbers VALUES
  (1, 1, 1, 10, 100, 1.5, 0.5, 0.25, '1 mon', true), (2, 1, 6, -30, 700, 2.25, 1.5, 4, '3 days', false),
  (3, 1, 6, 14, 700, -4, 4, -2, '01:00', true), (4, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
  (5, 2, 32767, 2147483647, 9223372036854775807, 'NaN', 'Infinity', 'NaN', '-1 day', true),
  (6, 2, 32767, 2147483647, 9223372036854775806, 1, 1, 1, '25 hours', true),
  (7, 3, -32768, -2147483648, -9223372036854775808, 'Infinity', -1, 3, '0', false),
  (8, 4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 8

SELECT g, sum(i2) FROM numbers GROUP BY g;
----
g | sum
1 | 13
2 | 65534
3 | -32768
4 | NULL

SELECT g, sum(i4) FROM numbers GROUP BY g;
----
g | sum
1 | -6
2 | 4294967294
3 | -2147483648
4 | NULL

SELECT g, sum(i8) FROM numbers GROUP BY g;
----
g | sum
1 | 1500
2 | 18446744073709551613
3 | -9223372036854775808
4 | NULL

SELECT g, sum(x) FROM numbers GROUP BY g;
----
g | sum
1 | -0.25
2 | NaN
3 | Infinity
4 | NULL

SELECT g, sum(f4) FROM numbers GROUP BY g;
----
g | sum
1 | 6
2 | Infinity
3 | -1
4 | NULL

SELECT g, sum(f8) FROM numbers GROUP BY g;
----
g | sum
1 | 2.25
2 | NaN
3 | 3
4 | NULL

SELECT g, sum(span) FROM numbers GROUP BY g;
----
g | sum
1 | 1 mon 3 days 01:00:00
2 | -1 days +25:00:00
3 | 00:00:00
4 | NULL

SELECT g, avg(i2) FROM numbers GROUP BY g;
----
g | avg
1 | 4.3333333333333333
2 | 32767.000000000000
3 | -32768.000000000000
4 | NULL

SELECT g, avg(i4) FROM numbers GROUP BY g;
----
g | avg
1 | -2.0000000000000000
2 | 2147483647.00000000
3 | -2147483648.00000000
4 | NULL

SELECT g, avg(i8) FROM numbers GROUP BY g;
----
g | avg
1 | 500.0000000000000000
2 | 9223372036854775807
3 | -9223372036854775808
4 | NULL

SELECT g, avg(x) FROM numbers GROUP BY g;
----
g | avg
1 | -0.08333333333333333333
2 | NaN
3 | Infinity
4 | NULL

SELECT g, avg(f4) FROM numbers GROUP BY g;
----
g | avg
1 | 2
2 | Infinity
3 | -1
4 | NULL

SELECT g, avg(f8) FROM numbers GROUP BY g;
----
g | avg
1 | 0.75
2 | NaN
3 | 3
4 | NULL

SELECT g, avg(span) FROM numbers GROUP BY g;
----
g | avg
1 | 11 days 00:20:00
2 | 00:30:00
3 | 00:00:00
4 | NULL

SELECT g, min(i2) FROM numbers GROUP BY g;
----
g | min
1 | 1
2 | 32767
3 | -32768
4 | NULL

SELECT g, min(i4) FROM numbers GROUP BY g;
----
g | min
1 | -30
2 | 2147483647
3 | -2147483648
4 | NULL

SELECT g, min(i8) FROM numbers GROUP BY g;
----
g | min
1 | 100
2 | 9223372036854775806
3 | -9223372036854775808
4 | NULL

SELECT g, min(x) FROM numbers GROUP BY g;
----
g | min
1 | -4
2 | 1
3 | Infinity
4 | NULL

SELECT g, min(f4) FROM numbers GROUP BY g;
----
g | min
1 | 0.5
2 | 1
3 | -1
4 | NULL

SELECT g, min(f8) FROM numbers GROUP BY g;
----
g | min
1 | -2
2 | 1
3 | 3
4 | NULL

SELECT g, min(span) FROM numbers GROUP BY g;
----
g | min
1 | 01:00:00
2 | -1 days
3 | 00:00:00
4 | NULL

SELECT g, max(i2) FROM numbers GROUP BY g;
----
g | max
1 | 6
2 | 32767
3 | -32768
4 | NULL

SELECT g, max(i4) FROM numbers GROUP BY g;
----
g | max
1 | 14
2 | 2147483647
3 | -2147483648
4 | NULL

SELECT g, max(i8) FROM numbers GROUP BY g;
----
g | max
1 | 700
2 | 9223372036854775807
3 | -9223372036854775808
4 | NULL

SELECT g, max(x) FROM numbers GROUP BY g;
----
g | max
1 | 2.25
2 | NaN
3 | Infinity
4 | NULL

SELECT g, max(f4) FROM numbers GROUP BY g;
----
g | max
1 | 4
2 | Infinity
3 | -1
4 | NULL

SELECT g, max(f8) FROM numbers GROUP BY g;
----
g | max
1 | 4
2 | NaN
3 | 3
4 | NULL

SELECT g, max(span) FROM numbers GROUP BY g;
----
g | max
1 | 1 mon
2 | 25:00:00
3 | 00:00:00
4 | NULL

SELECT g, stddev(i2) FROM numbers GROUP BY g;
----
g | stddev
1 | 2.8867513459481288
2 | 0
3 | NULL
4 | NULL

SELECT g, stddev(i4) FROM numbers GROUP BY g;
----
g | stddev
1 | 24.3310501211928788
2 | 0
3 | NULL
4 | NULL

SELECT g, stddev(i8) FROM numbers GROUP BY g;
----
g | stddev
1 | 346.410161513775
2 | 0.70710678118654752440
3 | NULL
4 | NULL

SELECT g, stddev(x) FROM numbers GROUP BY g;
----
g | stddev
1 | 3.4125992049072117
2 | NaN
3 | NULL
4 | NULL

SELECT g, stddev(f4) FROM numbers GROUP BY g;
----
g | stddev
1 | 1.80277563773
2 | NaN
3 | NULL
4 | NULL

SELECT g, stddev(f8) FROM numbers GROUP BY g;
----
g | stddev
1 | 3.03108891325
2 | NaN
3 | NULL
4 | NULL

SELECT g, stddev_pop(i2) FROM numbers GROUP BY g;
----
g | stddev_pop
1 | 2.3570226039551584
2 | 0
3 | 0
4 | NULL

SELECT g, stddev_pop(i4) FROM numbers GROUP BY g;
----
g | stddev_pop
1 | 19.8662192343351196
2 | 0
3 | 0
4 | NULL

SELECT g, stddev_pop(i8) FROM numbers GROUP BY g;
----
g | stddev_pop
1 | 282.842712474619
2 | 0.50000000000000000000
3 | 0
4 | NULL

SELECT g, stddev_pop(x) FROM numbers GROUP BY g;
----
g | stddev_pop
1 | 2.7863755828834147
2 | NaN
3 | NaN
4 | NULL

SELECT g, stddev_pop(f4) FROM numbers GROUP BY g;
----
g | stddev_pop
1 | 1.47196014439
2 | NaN
3 | 0
4 | NULL

SELECT g, stddev_pop(f8) FROM numbers GROUP BY g;
----
g | stddev_pop
1 | 2.47487373415
2 | NaN
3 | 0
4 | NULL

SELECT g, stddev_samp(i2) FROM numbers GROUP BY g;
----
g | stddev_samp
1 | 2.8867513459481288
2 | 0
3 | NULL
4 | NULL

SELECT g, stddev_samp(i4) FROM numbers GROUP BY g;
----
g | stddev_samp
1 | 24.3310501211928788
2 | 0
3 | NULL
4 | NULL

SELECT g, stddev_samp(i8) FROM numbers GROUP BY g;
----
g | stddev_samp
1 | 346.410161513775
2 | 0.70710678118654752440
3 | NULL
4 | NULL

SELECT g, stddev_samp(x) FROM numbers GROUP BY g;
----
g | stddev_samp
1 | 3.4125992049072117
2 | NaN
3 | NULL
4 | NULL

SELECT g, stddev_samp(f4) FROM numbers GROUP BY g;
----
g | stddev_samp
1 | 1.80277563773
2 | NaN
3 | NULL
4 | NULL

SELECT g, stddev_samp(f8) FROM numbers GROUP BY g;
----
g | stddev_samp
1 | 3.03108891325
2 | NaN
3 | NULL
4 | NULL

SELECT g, variance(i2) FROM numbers GROUP BY g;
----
g | variance
1 | 8.3333333333333333
2 | 0
3 | NULL
4 | NULL

SELECT g, variance(i4) FROM numbers GROUP BY g;
----
g | variance
1 | 592.0000000000000000
2 | 0
3 | NULL
4 | NULL

SELECT g, variance(i8) FROM numbers GROUP BY g;
----
g | variance
1 | 120000.000000000000
2 | 0.50000000000000000000
3 | NULL
4 | NULL

SELECT g, variance(x) FROM numbers GROUP BY g;
----
g | variance
1 | 11.6458333333333333
2 | NaN
3 | NULL
4 | NULL

SELECT g, variance(f4) FROM numbers GROUP BY g;
----
g | variance
1 | 3.25
2 | NaN
3 | NULL
4 | NULL

SELECT g, variance(f8) FROM numbers GROUP BY g;
----
g | variance
1 | 9.1875
2 | NaN
3 | NULL
4 | NULL

SELECT g, var_pop(i2) FROM numbers GROUP BY g;
----
g | var_pop
1 | 5.5555555555555556
2 | 0
3 | 0
4 | NULL

SELECT g, var_pop(i4) FROM numbers GROUP BY g;
----
g | var_pop
1 | 394.6666666666666667
2 | 0
3 | 0
4 | NULL

SELECT g, var_pop(i8) FROM numbers GROUP BY g;
----
g | var_pop
1 | 80000.000000000000
2 | 0.25000000000000000000
3 | 0
4 | NULL

SELECT g, var_pop(x) FROM numbers GROUP BY g;
----
g | var_pop
1 | 7.7638888888888889
2 | NaN
3 | NaN
4 | NULL

SELECT g, var_pop(f4) FROM numbers GROUP BY g;
----
g | var_pop
1 | 2.16666666667
2 | NaN
3 | 0
4 | NULL

SELECT g, var_pop(f8) FROM numbers GROUP BY g;
----
g | var_pop
1 | 6.125
2 | NaN
3 | 0
4 | NULL

SELECT g, var_samp(i2) FROM numbers GROUP BY g;
----
g | var_samp
1 | 8.3333333333333333
2 | 0
3 | NULL
4 | NULL

SELECT g, var_samp(i4) FROM numbers GROUP BY g;
----
g | var_samp
1 | 592.0000000000000000
2 | 0
3 | NULL
4 | NULL

SELECT g, var_samp(i8) FROM numbers GROUP BY g;
----
g | var_samp
1 | 120000.000000000000
2 | 0.50000000000000000000
3 | NULL
4 | NULL

SELECT g, var_samp(x) FROM numbers GROUP BY g;
----
g | var_samp
1 | 11.6458333333333333
2 | NaN
3 | NULL
4 | NULL

SELECT g, var_samp(f4) FROM numbers GROUP BY g;
----
g | var_samp
1 | 3.25
2 | NaN
3 | NULL
4 | NULL

SELECT g, var_samp(f8) FROM numbers GROUP BY g;
----
g | var_samp
1 | 9.1875
2 | NaN
3 | NULL
4 | NULL

SELECT g, bit_and(i2) FROM numbers GROUP BY g;
----
g | bit_and
1 | 0
2 | 32767
3 | -32768
4 | NULL

SELECT g, bit_and(i4) FROM numbers GROUP BY g;
----
g | bit_and
1 | 2
2 | 2147483647
3 | -2147483648
4 | NULL

SELECT g, bit_and(i8) FROM numbers GROUP BY g;
----
g | bit_and
1 | 36
2 | 9223372036854775806
3 | -9223372036854775808
4 | NULL

SELECT g, bit_or(i2) FROM numbers GROUP BY g;
----
g | bit_or
1 | 7
2 | 32767
3 | -32768
4 | NULL

SELECT g, bit_or(i4) FROM numbers GROUP BY g;
----
g | bit_or
1 | -18
2 | 2147483647
3 | -2147483648
4 | NULL

SELECT g, bit_or(i8) FROM numbers GROUP BY g;
----
g | bit_or
1 | 764
2 | 9223372036854775807
3 | -9223372036854775808
4 | NULL

SELECT g, bit_xor(i2) FROM numbers GROUP BY g;
----
g | bit_xor
1 | 1
2 | 0
3 | -32768
4 | NULL

SELECT g, bit_xor(i4) FROM numbers GROUP BY g;
----
g | bit_xor
1 | -26
2 | 0
3 | -2147483648
4 | NULL

SELECT g, bit_xor(i8) FROM numbers GROUP BY g;
----
g | bit_xor
1 | 100
2 | 1
3 | -9223372036854775808
4 | NULL

SELECT g, bool_and(ok) FROM numbers GROUP BY g;
----
g | bool_and
1 | f
2 | t
3 | f
4 | NULL

SELECT g, bool_or(ok) FROM numbers GROUP BY g;
----
g | bool_or
1 | t
2 | t
3 | f
4 | NULL

SELECT g, every(ok) FROM numbers GROUP BY g;
----
g | every
1 | f
2 | t
3 | f
4 | NULL

SELECT g, count(ok) FROM numbers GROUP BY g;
----
g | count
1 | 3
2 | 2
3 | 1
4 | 0

SELECT g, count(*) FROM numbers GROUP BY g;
----
g | count
1 | 4
2 | 2
3 | 1
4 | 1

SELECT g, count(DISTINCT i2) FROM numbers GROUP BY g;
----
g | count
1 | 2
2 | 1
3 | 1
4 | 0

SELECT g, count(*) FILTER (WHERE ok) FROM numbers GROUP BY g;
----
g | count
1 | 2
2 | 2
3 | 0
4 | 0

-- @postgres 18
SELECT g, any_value(i4) IS NULL FROM numbers GROUP BY g;
----
g | ?column?
1 | f
2 | f
3 | f
4 | t

SELECT g, sum(2) FROM numbers GROUP BY g;
----
g | sum
1 | 8
2 | 4
3 | 2
4 | 2

SELECT g, count(NULL) FROM numbers GROUP BY g;
----
g | count
1 | 0
2 | 0
3 | 0
4 | 0

SELECT g, corr(f8, i2) FROM numbers GROUP BY g;
----
g | corr
1 | 0.142857142857
2 | NULL
3 | NULL
4 | NULL

SELECT g, covar_pop(f8, i2) FROM numbers GROUP BY g;
----
g | covar_pop
1 | 0.833333333333
2 | NaN
3 | 0
4 | NULL

SELECT g, covar_samp(f8, i2) FROM numbers GROUP BY g;
----
g | covar_samp
1 | 1.25
2 | NaN
3 | NULL
4 | NULL

SELECT g, regr_avgx(f8, i2) FROM numbers GROUP BY g;
----
g | regr_avgx
1 | 4.33333333333
2 | 32767
3 | -32768
4 | NULL

SELECT g, regr_avgy(f8, i2) FROM numbers GROUP BY g;
----
g | regr_avgy
1 | 0.75
2 | NaN
3 | 3
4 | NULL

SELECT g, regr_count(f8, i2) FROM numbers GROUP BY g;
----
g | regr_count
1 | 3
2 | 2
3 | 1
4 | 0

SELECT g, regr_intercept(f8, i2) FROM numbers GROUP BY g;
----
g | regr_intercept
1 | 0.1
2 | NULL
3 | NULL
4 | NULL

SELECT g, regr_r2(f8, i2) FROM numbers GROUP BY g;
----
g | regr_r2
1 | 0.0204081632653
2 | NULL
3 | NULL
4 | NULL

SELECT g, regr_slope(f8, i2) FROM numbers GROUP BY g;
----
g | regr_slope
1 | 0.15
2 | NULL
3 | NULL
4 | NULL

SELECT g, regr_sxx(f8, i2) FROM numbers GROUP BY g;
----
g | regr_sxx
1 | 16.6666666667
2 | 0
3 | 0
4 | NULL

SELECT g, regr_sxy(f8, i2) FROM numbers GROUP BY g;
----
g | regr_sxy
1 | 2.5
2 | NaN
3 | 0
4 | NULL

SELECT g, regr_syy(f8, i2) FROM numbers GROUP BY g;
----
g | regr_syy
1 | 18.375
2 | NaN
3 | 0
4 | NULL

SELECT g, mode() WITHIN GROUP (ORDER BY i2) FROM numbers GROUP BY g;
----
g | mode
1 | 6
2 | 32767
3 | -32768
4 | NULL

SELECT g, mode() WITHIN GROUP (ORDER BY span DESC) FROM numbers GROUP BY g;
----
g | mode
1 | 1 mon
2 | 25:00:00
3 | 00:00:00
4 | NULL

SELECT g, percentile_disc(0.5) WITHIN GROUP (ORDER BY i2) FROM numbers GROUP BY g;
----
g | percentile_disc
1 | 6
2 | 32767
3 | -32768
4 | NULL

SELECT g, percentile_disc(0.5) WITHIN GROUP (ORDER BY span DESC) FROM numbers GROUP BY g;
----
g | percentile_disc
1 | 3 days
2 | 25:00:00
3 | 00:00:00
4 | NULL

SELECT g, percentile_disc(ARRAY[0, NULL, 1]) WITHIN GROUP (ORDER BY i2) FROM numbers GROUP BY g;
----
g | percentile_disc
1 | {1,NULL,6}
2 | {32767,NULL,32767}
3 | {-32768,NULL,-32768}
4 | NULL

SELECT g, percentile_disc(ARRAY[0, NULL, 1]) WITHIN GROUP (ORDER BY span DESC) FROM numbers GROUP BY g;
----
g | percentile_disc
1 | {"1 mon",NULL,01:00:00}
2 | {25:00:00,NULL,"-1 days"}
3 | {00:00:00,NULL,00:00:00}
4 | NULL

SELECT g, percentile_cont(0.25) WITHIN GROUP (ORDER BY i4) FROM numbers GROUP BY g;
----
g | percentile_cont
1 | -10
2 | 2147483647
3 | -2147483648
4 | NULL

SELECT g, percentile_cont(0.25) WITHIN GROUP (ORDER BY span) FROM numbers GROUP BY g;
----
g | percentile_cont
1 | 1 day 12:30:00
2 | -1 days +12:15:00
3 | 00:00:00
4 | NULL

SELECT g, percentile_cont(ARRAY[0.75, NULL, 0]) WITHIN GROUP (ORDER BY i4) FROM numbers GROUP BY g;
----
g | percentile_cont
1 | {12,NULL,-30}
2 | {2147483647,NULL,2147483647}
3 | {-2147483648,NULL,-2147483648}
4 | NULL

SELECT g, percentile_cont(ARRAY[0.75, NULL, 0]) WITHIN GROUP (ORDER BY span) FROM numbers GROUP BY g;
----
g | percentile_cont
1 | {"17 days -12:00:00",NULL,01:00:00}
2 | {"-1 days +36:45:00",NULL,"-1 days"}
3 | {00:00:00,NULL,00:00:00}
4 | NULL

SELECT percentile_cont(1.5) WITHIN GROUP (ORDER BY f8) FROM numbers;
---- error 22003

SELECT percentile_cont(NULL::float8) WITHIN GROUP (ORDER BY f8) FROM numbers;
----
percentile_cont
NULL

SELECT percentile_disc(1.5) WITHIN GROUP (ORDER BY f8) FROM numbers;
---- error 22003

SELECT percentile_disc(NULL::float8) WITHIN GROUP (ORDER BY f8) FROM numbers;
----
percentile_disc
NULL

-- Over no rows, the counts are 0 and all else is NULL.
SELECT count(*) FROM numbers WHERE id < 0;
----
count
0

SELECT count(i4) FROM numbers WHERE id < 0;
----
count
0

SELECT regr_count(f8, f8) FROM numbers WHERE id < 0;
----
regr_count
0

SELECT sum(i4) FROM numbers WHERE id < 0;
----
sum
NULL

SELECT avg(x) FROM numbers WHERE id < 0;
----
avg
NULL

SELECT min(span) FROM numbers WHERE id < 0;
----
min
NULL

SELECT stddev(f8) FROM numbers WHERE id < 0;
----
stddev
NULL

SELECT bit_and(i4) FROM numbers WHERE id < 0;
----
bit_and
NULL

SELECT bool_and(ok) FROM numbers WHERE id < 0;
----
bool_and
NULL

-- @postgres 18
SELECT any_value(i4) FROM numbers WHERE id < 0;
----
any_value
NULL

SELECT corr(f8, f8) FROM numbers WHERE id < 0;
----
corr
NULL

SELECT array_agg(i4) FROM numbers WHERE id < 0;
----
array_agg
NULL

SELECT json_agg(i4) FROM numbers WHERE id < 0;
----
json_agg
NULL

SELECT jsonb_object_agg(id, i4) FROM numbers WHERE id < 0;
----
jsonb_object_agg
NULL

SELECT string_agg('a', ',') FROM numbers WHERE id < 0;
----
string_agg
NULL

SELECT mode() WITHIN GROUP (ORDER BY i4) FROM numbers WHERE id < 0;
----
mode
NULL

SET TIME ZONE 'UTC';

CREATE TABLE others (id int, g int, s text, padded char(3), raw bytea, d date, t time, ts timestamp, tz timestamptz, list int[]);

INSERT INTO others VALUES
  (1, 1, 'é', 'b', '\x80', '2024-01-01', '24:00', 'infinity', '2024-01-01 00:00+02', '{1,NULL}'),
  (2, 1, 'Z', 'a b', '\x7f00', '-infinity', '00:00', '0001-01-01 BC', '2023-12-31 23:00+00', '{1,2}'),
  (3, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL), (4, 2, '', '', '', NULL, NULL, NULL, NULL, '{}'),
  (5, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 5

SELECT g, min(s) FROM others GROUP BY g;
----
g | min
1 | Z
2 | (empty)
3 | NULL

SELECT g, min(padded) FROM others GROUP BY g;
----
g | min
1 | a b
2 |    |
3 | NULL

-- @postgres 18
SELECT g, min(raw) FROM others GROUP BY g;
----
g | min
1 | \x7f00
2 | \x
3 | NULL

SELECT g, min(d) FROM others GROUP BY g;
----
g | min
1 | -infinity
2 | NULL
3 | NULL

SELECT g, min(t) FROM others GROUP BY g;
----
g | min
1 | 00:00:00
2 | NULL
3 | NULL

SELECT g, min(ts) FROM others GROUP BY g;
----
g | min
1 | 0001-01-01 00:00:00 BC
2 | NULL
3 | NULL

SELECT g, min(tz) FROM others GROUP BY g;
----
g | min
1 | 2023-12-31 22:00:00+00
2 | NULL
3 | NULL

SELECT g, min(list) FROM others GROUP BY g;
----
g | min
1 | {1,2}
2 | {}
3 | NULL

SELECT g, max(s) FROM others GROUP BY g;
----
g | max
1 | é
2 | (empty)
3 | NULL

SELECT g, max(padded) FROM others GROUP BY g;
----
g | max
1 | b  |
2 |    |
3 | NULL

-- @postgres 18
SELECT g, max(raw) FROM others GROUP BY g;
----
g | max
1 | \x80
2 | \x
3 | NULL

SELECT g, max(d) FROM others GROUP BY g;
----
g | max
1 | 2024-01-01
2 | NULL
3 | NULL

SELECT g, max(t) FROM others GROUP BY g;
----
g | max
1 | 24:00:00
2 | NULL
3 | NULL

SELECT g, max(ts) FROM others GROUP BY g;
----
g | max
1 | infinity
2 | NULL
3 | NULL

SELECT g, max(tz) FROM others GROUP BY g;
----
g | max
1 | 2023-12-31 23:00:00+00
2 | NULL
3 | NULL

SELECT g, max(list) FROM others GROUP BY g;
----
g | max
1 | {1,NULL}
2 | {}
3 | NULL

SELECT g, array_agg(s ORDER BY id) FROM others GROUP BY g;
----
g | array_agg
1 | {é,Z,NULL}
2 | {""}
3 | {NULL}

SELECT g, array_agg(d ORDER BY id) FROM others GROUP BY g;
----
g | array_agg
1 | {2024-01-01,-infinity,NULL}
2 | {NULL}
3 | {NULL}

SELECT g, json_agg(s ORDER BY id) FROM others GROUP BY g;
----
g | json_agg
1 | ["é", "Z", null]
2 | [""]
3 | [null]

SELECT g, json_agg(d ORDER BY id) FROM others GROUP BY g;
----
g | json_agg
1 | ["2024-01-01", "-infinity", null]
2 | [null]
3 | [null]

SELECT g, jsonb_agg(s ORDER BY id) FROM others GROUP BY g;
----
g | jsonb_agg
1 | ["é", "Z", null]
2 | [""]
3 | [null]

SELECT g, jsonb_agg(d ORDER BY id) FROM others GROUP BY g;
----
g | jsonb_agg
1 | ["2024-01-01", "-infinity", null]
2 | [null]
3 | [null]

SELECT g, string_agg(s, ', ' ORDER BY id) FROM others GROUP BY g;
----
g | string_agg
1 | é, Z
2 | (empty)
3 | NULL

SELECT g, string_agg(s, NULL ORDER BY id) FROM others GROUP BY g;
----
g | string_agg
1 | éZ
2 | (empty)
3 | NULL

SELECT g, string_agg(id::text, s ORDER BY id) FROM others GROUP BY g;
----
g | string_agg
1 | 1Z23
2 | 4
3 | 5

SELECT g, string_agg(raw, '\x00' ORDER BY id) FROM others GROUP BY g;
----
g | string_agg
1 | \x80007f00
2 | \x
3 | NULL

SELECT g, json_object_agg(id, s ORDER BY id) FROM others GROUP BY g;
----
g | json_object_agg
1 | { "1" : "é", "2" : "Z", "3" : null }
2 | { "4" : "" }
3 | { "5" : null }

SELECT g, json_object_agg(g, s ORDER BY id) FROM others GROUP BY g;
----
g | json_object_agg
1 | { "1" : "é", "1" : "Z", "1" : null }
2 | { "2" : "" }
3 | { "3" : null }

SELECT g, jsonb_object_agg(id, s ORDER BY id) FROM others GROUP BY g;
----
g | jsonb_object_agg
1 | {"1": "é", "2": "Z", "3": null}
2 | {"4": ""}
3 | {"5": null}

SELECT g, jsonb_object_agg(g, s ORDER BY id) FROM others GROUP BY g;
----
g | jsonb_object_agg
1 | {"1": null}
2 | {"2": ""}
3 | {"3": null}

-- @postgres 18
SELECT json_object_agg(s, id) FROM others;
---- error 22004

SELECT jsonb_object_agg(s, id) FROM others;
---- error 22023
