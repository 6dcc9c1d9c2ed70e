CREATE TABLE n (id int, i int, b bigint, d numeric(12,2), u numeric, f float8);

INSERT INTO n VALUES (1, 7, -9000000000, 12.50, 0.001, 2.5), (2, -7, 5, -0.05, 1e20, -0.1), (3, NULL, NULL, NULL, NULL, NULL),
  (4, 2147483647, 9223372036854775807, 9999999999.99, 'NaN', 1e308), (5, 0, 0, 0, -3.14159, 'Infinity');
---- count 5

SELECT i / 3, i % 3, i / -2, b / 1000, b % 8, -i, abs(b), i & 6, i << 1, b >> 2, ~i FROM n ORDER BY id;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | abs | ?column? | ?column? | ?column? | ?column?
2 | 1 | -3 | -9000000 | 0 | -7 | 9000000000 | 6 | 14 | -2250000000 | -8
-2 | -1 | 3 | 0 | 5 | 7 | 5 | 0 | -14 | 1 | 6
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
715827882 | 1 | -1073741823 | 9223372036854775 | 7 | -2147483647 | 9223372036854775807 | 6 | -2 | 2305843009213693951 | -2147483648
0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | -1

SELECT d + 1, 1 - d, d * (1 - d) * (1 + d), d + u, d * u, d / 3, d % 0.3, -d, d + i FROM n ORDER BY id;
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
13.50 | -11.50 | -1940.625000 | 12.501 | 0.01250 | 4.1666666666666667 | 0.20 | -12.50 | 19.50
0.95 | 1.05 | -0.049875 | 99999999999999999999.95 | -5000000000000000000.00 | -0.01666666666666666667 | -0.05 | 0.05 | -7.05
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
10000000000.99 | -9999999998.99 | -999999999996999999990003000000.009999 | NaN | NaN | 3333333333.33000000 | 0.09 | -9999999999.99 | 12147483646.99
1.00 | 1.00 | 0.000000 | -3.14159 | 0.0000000 | 0.00000000000000000000 | 0.00 | 0.00 | 0.00

SELECT round(d), round(d, 1), round(u, -1), trunc(u, 2), ceil(d), floor(d), sign(u), scale(u), round(f) FROM n ORDER BY id;
----
round | round | round | trunc | ceil | floor | sign | scale | round
13 | 12.5 | 0 | 0.00 | 13 | 12 | 1 | 3 | 2
0 | -0.1 | 100000000000000000000 | 100000000000000000000.00 | 0 | -1 | 1 | 0 | -0
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
10000000000 | 10000000000.0 | NaN | NaN | 10000000000 | 9999999999 | NaN | NULL | 1e+308
0 | 0.0 | 0 | -3.14 | 0 | 0 | -1 | 5 | Infinity

-- @postgres 18
SELECT 1 / 3.0, 10 / 4.0, 1e10 / 3, 2 ^ 10, 2.0 ^ 0.5, 1.1 ^ 100, exp(-50.5), ln(1.0000001), log(2, 1024), sqrt(2.0);
----
?column? | ?column? | ?column? | ?column? | ?column? | ?column? | exp | ln | log | sqrt
0.33333333333333333333 | 2.5000000000000000 | 3333333333.33333333 | 1024 | 1.4142135623730950 | 13780.612339822270 | 0.0000000000000000000001169845917706196 | 0.00000009999999500000033 | 10.0000000000000000 | 1.414213562373095

SELECT sqrt(2), cbrt(27), exp(1), ln(10), log(1000), degrees(pi()), sind(30), tand(45), acosd(-0.5), atanh(0.5);
----
sqrt | cbrt | exp | ln | log | degrees | sind | tand | acosd | atanh
1.41421356237 | 3 | 2.71828182846 | 2.30258509299 | 3 | 180 | 0.5 | 1 | 120 | 0.549306144334

SELECT gcd(12, -18), lcm(4::bigint, 6), gcd(1.5, 2.25), div(-7.5, 2), factorial(21), width_bucket(5.35, 0.024, 10.06, 5);
----
gcd | lcm | gcd | div | factorial | width_bucket
6 | 12 | 0.75 | -3 | 51090942171709440000 | 3

SELECT pg_typeof(1::int2 + 1::int2), pg_typeof(1::int2 + 1), pg_typeof(1::real * 1::real), pg_typeof(1::real * 1.0);
----
pg_typeof | pg_typeof | pg_typeof | pg_typeof
smallint | integer | real | double precision

SELECT 'inf'::numeric - 'inf', 1 / 'inf'::numeric, '-inf'::numeric * -2, 5 % 'inf'::numeric, 'nan'::numeric / 0;
----
?column? | ?column? | ?column? | ?column? | ?column?
NaN | 0 | Infinity | 5 | NaN

SELECT * FROM generate_series(9223372036854775805, 9223372036854775807, 2), generate_series(1.0, 0, -0.75) AS s;
----
generate_series | s
9223372036854775805 | 0.25
9223372036854775805 | 1.0
9223372036854775807 | 0.25
9223372036854775807 | 1.0

SELECT hashint8(5), hashint8(-1), hashint8(4294967296), hashint4(5), hashtext('a text of more than a dozen bytes');
----
hashint8 | hashint8 | hashint8 | hashint4 | hashtext
-1330264708 | 385747274 | -1905060026 | -1330264708 | -819458890

-- @postgres 18
SELECT bool_and(random() < 1 AND random(1, 3) BETWEEN 1 AND 3), count(DISTINCT gen_random_uuid()) FROM generate_series(1, 50);
----
bool_and | count
t | 50

SELECT greatest(i, d, NULL), least(f, 0), num_nulls(i, b), num_nonnulls(i, 'a') FROM n ORDER BY id;
----
greatest | least | num_nulls | num_nonnulls
12.50 | 0 | 0 | 2
-0.05 | -0.1 | 0 | 2
NULL | 0 | 2 | 1
9999999999.99 | 0 | 0 | 2
0 | 0 | 0 | 2

SELECT i + 1 FROM n;
---- error 22003

SELECT b * 2 FROM n;
---- error 22003

SELECT f * 10 FROM n;
---- error 22003

SELECT 1 / d FROM n;
---- error 22012

SELECT (-2147483648) / -1;
---- error 22003

SELECT sqrt(-1.0);
---- error 2201F

SELECT ln(0);
---- error 2201E

SELECT generate_series(1, 2, 0);
---- error 22023
