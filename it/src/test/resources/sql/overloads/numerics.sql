-- @once
-- A numeric with a small precision is held as a long, so both kinds of column are tested.
CREATE TABLE pairs (id int, a numeric, b numeric, fixed_a numeric(18,2), fixed_b numeric(6,3));

INSERT INTO pairs VALUES
  (1, 12.50, -0.3, 12.50, -0.3),
  (2, 123456789012345678901234567890, 7, 9999999999999999.99, 999.999),
  (3, -0.000001, 3, -0.01, 3),
  (4, 5, 0, 5, 0),
  (5, 'Infinity', '-Infinity', -9999999999999999.99, 0.001),
  (6, 2, 'Infinity', 0, 1),
  (7, 'NaN', 0, 'NaN', 0),
  (8, NULL, 1, 1, NULL);
---- count 8

SELECT a, b, a + b FROM pairs;
----
a | b | ?column?
-0.000001 | 3 | 2.999999
12.50 | -0.3 | 12.20
123456789012345678901234567890 | 7 | 123456789012345678901234567897
2 | Infinity | Infinity
5 | 0 | 5
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '12.50'::numeric + '-0.3'::numeric;
----
?column?
12.20

SELECT a, b, a - b FROM pairs;
----
a | b | ?column?
-0.000001 | 3 | -3.000001
12.50 | -0.3 | 12.80
123456789012345678901234567890 | 7 | 123456789012345678901234567883
2 | Infinity | -Infinity
5 | 0 | 5
Infinity | -Infinity | Infinity
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '12.50'::numeric - '-0.3'::numeric;
----
?column?
12.80

SELECT a, b, a * b FROM pairs;
----
a | b | ?column?
-0.000001 | 3 | -0.000003
12.50 | -0.3 | -3.750
123456789012345678901234567890 | 7 | 864197523086419752308641975230
2 | Infinity | Infinity
5 | 0 | 0
Infinity | -Infinity | -Infinity
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '12.50'::numeric * '-0.3'::numeric;
----
?column?
-3.750

SELECT a, b, a / b FROM pairs WHERE id <> 4;
----
a | b | ?column?
-0.000001 | 3 | -0.000000333333333333333333
12.50 | -0.3 | -41.6666666666666667
123456789012345678901234567890 | 7 | 17636684144620811271604938270
2 | Infinity | 0
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '12.50'::numeric / '-0.3'::numeric;
----
?column?
-41.6666666666666667

SELECT a / b FROM pairs WHERE id = 4;
---- error 22012

SELECT a, b, a % b FROM pairs WHERE id <> 4;
----
a | b | ?column?
-0.000001 | 3 | -0.000001
12.50 | -0.3 | 0.20
123456789012345678901234567890 | 7 | 0
2 | Infinity | 2
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '12.50'::numeric % '-0.3'::numeric;
----
?column?
0.20

SELECT a % b FROM pairs WHERE id = 4;
---- error 22012

SELECT fixed_a, fixed_b, fixed_a + fixed_b FROM pairs;
----
fixed_a | fixed_b | ?column?
-0.01 | 3.000 | 2.990
-9999999999999999.99 | 0.001 | -9999999999999999.989
0.00 | 1.000 | 1.000
1.00 | NULL | NULL
12.50 | -0.300 | 12.200
5.00 | 0.000 | 5.000
9999999999999999.99 | 999.999 | 10000000000000999.989
NaN | 0.000 | NaN

SELECT fixed_a, fixed_b, fixed_a - fixed_b FROM pairs;
----
fixed_a | fixed_b | ?column?
-0.01 | 3.000 | -3.010
-9999999999999999.99 | 0.001 | -9999999999999999.991
0.00 | 1.000 | -1.000
1.00 | NULL | NULL
12.50 | -0.300 | 12.800
5.00 | 0.000 | 5.000
9999999999999999.99 | 999.999 | 9999999999998999.991
NaN | 0.000 | NaN

SELECT fixed_a, fixed_b, fixed_a * fixed_b FROM pairs;
----
fixed_a | fixed_b | ?column?
-0.01 | 3.000 | -0.03000
-9999999999999999.99 | 0.001 | -9999999999999.99999
0.00 | 1.000 | 0.00000
1.00 | NULL | NULL
12.50 | -0.300 | -3.75000
5.00 | 0.000 | 0.00000
9999999999999999.99 | 999.999 | 9999989999999999990.00001
NaN | 0.000 | NaN

SELECT fixed_a, fixed_b, fixed_a / fixed_b FROM pairs WHERE id <> 4;
----
fixed_a | fixed_b | ?column?
-0.01 | 3.000 | -0.00333333333333333333
-9999999999999999.99 | 0.001 | -9999999999999999990.000
0.00 | 1.000 | 0.00000000000000000000
1.00 | NULL | NULL
12.50 | -0.300 | -41.6666666666666667
9999999999999999.99 | 999.999 | 10000010000010.0000
NaN | 0.000 | NaN

SELECT fixed_a / fixed_b FROM pairs WHERE id = 4;
---- error 22012

SELECT fixed_a, fixed_b, fixed_a % fixed_b FROM pairs WHERE id <> 4;
----
fixed_a | fixed_b | ?column?
-0.01 | 3.000 | -0.010
-9999999999999999.99 | 0.001 | 0.000
0.00 | 1.000 | 0.000
1.00 | NULL | NULL
12.50 | -0.300 | 0.200
9999999999999999.99 | 999.999 | 0.000
NaN | 0.000 | NaN

SELECT fixed_a % fixed_b FROM pairs WHERE id = 4;
---- error 22012

SELECT a, + a FROM pairs;
----
a | ?column?
-0.000001 | -0.000001
12.50 | 12.50
123456789012345678901234567890 | 123456789012345678901234567890
2 | 2
5 | 5
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT + '12.50'::numeric;
----
?column?
12.50

SELECT fixed_a, + fixed_a FROM pairs;
----
fixed_a | ?column?
-0.01 | -0.01
-9999999999999999.99 | -9999999999999999.99
0.00 | 0.00
1.00 | 1.00
12.50 | 12.50
5.00 | 5.00
9999999999999999.99 | 9999999999999999.99
NaN | NaN

SELECT a, - a FROM pairs;
----
a | ?column?
-0.000001 | 0.000001
12.50 | -12.50
123456789012345678901234567890 | -123456789012345678901234567890
2 | -2
5 | -5
Infinity | -Infinity
NULL | NULL
NaN | NaN

SELECT - '12.50'::numeric;
----
?column?
-12.50

SELECT fixed_a, - fixed_a FROM pairs;
----
fixed_a | ?column?
-0.01 | 0.01
-9999999999999999.99 | 9999999999999999.99
0.00 | 0.00
1.00 | -1.00
12.50 | -12.50
5.00 | -5.00
9999999999999999.99 | -9999999999999999.99
NaN | NaN

SELECT a, @ a FROM pairs;
----
a | ?column?
-0.000001 | 0.000001
12.50 | 12.50
123456789012345678901234567890 | 123456789012345678901234567890
2 | 2
5 | 5
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT @ '12.50'::numeric;
----
?column?
12.50

SELECT fixed_a, @ fixed_a FROM pairs;
----
fixed_a | ?column?
-0.01 | 0.01
-9999999999999999.99 | 9999999999999999.99
0.00 | 0.00
1.00 | 1.00
12.50 | 12.50
5.00 | 5.00
9999999999999999.99 | 9999999999999999.99
NaN | NaN

SELECT a, b, div(a, b) FROM pairs WHERE id <> 4;
----
a | b | div
-0.000001 | 3 | 0
12.50 | -0.3 | -41
123456789012345678901234567890 | 7 | 17636684144620811271604938270
2 | Infinity | 0
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT div('12.50'::numeric, '-0.3'::numeric);
----
div
-41

SELECT div(a, b) FROM pairs WHERE id = 4;
---- error 22012

SELECT a, b, mod(a, b) FROM pairs WHERE id <> 4;
----
a | b | mod
-0.000001 | 3 | -0.000001
12.50 | -0.3 | 0.20
123456789012345678901234567890 | 7 | 0
2 | Infinity | 2
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT mod('12.50'::numeric, '-0.3'::numeric);
----
mod
0.20

SELECT mod(a, b) FROM pairs WHERE id = 4;
---- error 22012

SELECT a, b, gcd(a, b) FROM pairs;
----
a | b | gcd
-0.000001 | 3 | 0.000001
12.50 | -0.3 | 0.10
123456789012345678901234567890 | 7 | 7
2 | Infinity | NaN
5 | 0 | 5
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT gcd('12.50'::numeric, '-0.3'::numeric);
----
gcd
0.10

SELECT a, b, lcm(a, b) FROM pairs;
----
a | b | lcm
-0.000001 | 3 | 3.000000
12.50 | -0.3 | 37.50
123456789012345678901234567890 | 7 | 123456789012345678901234567890
2 | Infinity | NaN
5 | 0 | 0
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT lcm('12.50'::numeric, '-0.3'::numeric);
----
lcm
37.50

-- @postgres 18
SELECT a, b, a ^ b FROM pairs;
----
a | b | ?column?
-0.000001 | 3 | -0.0000000000000000010000000000000000
12.50 | -0.3 | 0.4687345823184199
123456789012345678901234567890 | 7 | 437124189926872542867019522243772267524206553318257729275320421793579337214994697404906882961058717856336729881945931065003635207121557354661709028309832486113785547989739526058188105106868819264290000000
2 | Infinity | Infinity
5 | 0 | 1.0000000000000000
Infinity | -Infinity | 0
NULL | 1 | NULL
NaN | 0 | 1

SELECT '12.50'::numeric ^ '-0.3'::numeric;
----
?column?
0.4687345823184199

-- @postgres 18
SELECT b, pow(b, 2) FROM pairs;
----
b | pow
-0.3 | 0.09000000000000000
-Infinity | Infinity
0 | 0.0000000000000000
0 | 0.0000000000000000
1 | 1.0000000000000000
3 | 9.0000000000000000
7 | 49.000000000000000
Infinity | Infinity

-- @postgres 18
SELECT pow('-0.3'::numeric, 2);
----
pow
0.09000000000000000

SELECT b, pow(b, 0.5) FROM pairs WHERE id NOT IN (1, 5);
----
b | pow
0 | 0.0000000000000000
0 | 0.0000000000000000
1 | 1.0000000000000000
3 | 1.7320508075688773
7 | 2.6457513110645906
Infinity | Infinity

SELECT pow('7'::numeric, 0.5);
----
pow
2.6457513110645906

SELECT pow(b, 0.5) FROM pairs WHERE id = 1;
---- error 2201F

-- @postgres 18
SELECT b, power(b, 2) FROM pairs;
----
b | power
-0.3 | 0.09000000000000000
-Infinity | Infinity
0 | 0.0000000000000000
0 | 0.0000000000000000
1 | 1.0000000000000000
3 | 9.0000000000000000
7 | 49.000000000000000
Infinity | Infinity

-- @postgres 18
SELECT power('-0.3'::numeric, 2);
----
power
0.09000000000000000

SELECT b, power(b, 0.5) FROM pairs WHERE id NOT IN (1, 5);
----
b | power
0 | 0.0000000000000000
0 | 0.0000000000000000
1 | 1.0000000000000000
3 | 1.7320508075688773
7 | 2.6457513110645906
Infinity | Infinity

SELECT power('7'::numeric, 0.5);
----
power
2.6457513110645906

SELECT power(b, 0.5) FROM pairs WHERE id = 1;
---- error 2201F

SELECT power(0.0, 0);
----
power
1.0000000000000000

SELECT power(0.0, -1);
---- error 2201F

SELECT power(10.0, 200000);
---- error 22003

-- @postgres 18
SELECT power(10.0, -20);
----
power
0.000000000000000000010000000000000000

SELECT power(1.000001, 1000000);
----
power
2.7182804693193769

SELECT power(-2.0, 3);
----
power
-8.0000000000000000

SELECT power(1.0, 'NaN');
----
power
1

CREATE TABLE decimals (id int, x numeric, fixed numeric(10,3));

INSERT INTO decimals VALUES (1, 2.500, 2.5), (2, 0, 0), (3, -2.5, -2.5), (4, 0.0449, 0.045), (5, 99.995, 9999999.995),
  (6, 'Infinity', 1), (7, '-Infinity', -0.001), (8, 'NaN', 'NaN'), (9, NULL, NULL);
---- count 9

SELECT x, abs(x) FROM decimals;
----
x | abs
-2.5 | 2.5
-Infinity | Infinity
0 | 0
0.0449 | 0.0449
2.500 | 2.500
99.995 | 99.995
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT abs('2.500'::numeric);
----
abs
2.500

SELECT fixed, abs(fixed) FROM decimals;
----
fixed | abs
-0.001 | 0.001
-2.500 | 2.500
0.000 | 0.000
0.045 | 0.045
1.000 | 1.000
2.500 | 2.500
9999999.995 | 9999999.995
NULL | NULL
NaN | NaN

SELECT x, ceil(x) FROM decimals;
----
x | ceil
-2.5 | -2
-Infinity | -Infinity
0 | 0
0.0449 | 1
2.500 | 3
99.995 | 100
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ceil('2.500'::numeric);
----
ceil
3

SELECT fixed, ceil(fixed) FROM decimals;
----
fixed | ceil
-0.001 | 0
-2.500 | -2
0.000 | 0
0.045 | 1
1.000 | 1
2.500 | 3
9999999.995 | 10000000
NULL | NULL
NaN | NaN

SELECT x, ceiling(x) FROM decimals;
----
x | ceiling
-2.5 | -2
-Infinity | -Infinity
0 | 0
0.0449 | 1
2.500 | 3
99.995 | 100
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ceiling('2.500'::numeric);
----
ceiling
3

SELECT fixed, ceiling(fixed) FROM decimals;
----
fixed | ceiling
-0.001 | 0
-2.500 | -2
0.000 | 0
0.045 | 1
1.000 | 1
2.500 | 3
9999999.995 | 10000000
NULL | NULL
NaN | NaN

SELECT x, floor(x) FROM decimals;
----
x | floor
-2.5 | -3
-Infinity | -Infinity
0 | 0
0.0449 | 0
2.500 | 2
99.995 | 99
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT floor('2.500'::numeric);
----
floor
2

SELECT fixed, floor(fixed) FROM decimals;
----
fixed | floor
-0.001 | -1
-2.500 | -3
0.000 | 0
0.045 | 0
1.000 | 1
2.500 | 2
9999999.995 | 9999999
NULL | NULL
NaN | NaN

SELECT x, round(x) FROM decimals;
----
x | round
-2.5 | -3
-Infinity | -Infinity
0 | 0
0.0449 | 0
2.500 | 3
99.995 | 100
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT round('2.500'::numeric);
----
round
3

SELECT fixed, round(fixed) FROM decimals;
----
fixed | round
-0.001 | 0
-2.500 | -3
0.000 | 0
0.045 | 0
1.000 | 1
2.500 | 3
9999999.995 | 10000000
NULL | NULL
NaN | NaN

SELECT x, trunc(x) FROM decimals;
----
x | trunc
-2.5 | -2
-Infinity | -Infinity
0 | 0
0.0449 | 0
2.500 | 2
99.995 | 99
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT trunc('2.500'::numeric);
----
trunc
2

SELECT fixed, trunc(fixed) FROM decimals;
----
fixed | trunc
-0.001 | 0
-2.500 | -2
0.000 | 0
0.045 | 0
1.000 | 1
2.500 | 2
9999999.995 | 9999999
NULL | NULL
NaN | NaN

SELECT x, sign(x) FROM decimals;
----
x | sign
-2.5 | -1
-Infinity | -1
0 | 0
0.0449 | 1
2.500 | 1
99.995 | 1
Infinity | 1
NULL | NULL
NaN | NaN

SELECT sign('2.500'::numeric);
----
sign
1

SELECT fixed, sign(fixed) FROM decimals;
----
fixed | sign
-0.001 | -1
-2.500 | -1
0.000 | 0
0.045 | 1
1.000 | 1
2.500 | 1
9999999.995 | 1
NULL | NULL
NaN | NaN

SELECT x, scale(x) FROM decimals;
----
x | scale
-2.5 | 1
-Infinity | NULL
0 | 0
0.0449 | 4
2.500 | 3
99.995 | 3
Infinity | NULL
NULL | NULL
NaN | NULL

SELECT scale('2.500'::numeric);
----
scale
3

SELECT fixed, scale(fixed) FROM decimals;
----
fixed | scale
-0.001 | 3
-2.500 | 3
0.000 | 3
0.045 | 3
1.000 | 3
2.500 | 3
9999999.995 | 3
NULL | NULL
NaN | NULL

SELECT x, min_scale(x) FROM decimals;
----
x | min_scale
-2.5 | 1
-Infinity | NULL
0 | 0
0.0449 | 4
2.500 | 1
99.995 | 3
Infinity | NULL
NULL | NULL
NaN | NULL

SELECT min_scale('2.500'::numeric);
----
min_scale
1

SELECT fixed, min_scale(fixed) FROM decimals;
----
fixed | min_scale
-0.001 | 3
-2.500 | 1
0.000 | 0
0.045 | 3
1.000 | 0
2.500 | 1
9999999.995 | 3
NULL | NULL
NaN | NULL

SELECT x, trim_scale(x) FROM decimals;
----
x | trim_scale
-2.5 | -2.5
-Infinity | -Infinity
0 | 0
0.0449 | 0.0449
2.500 | 2.5
99.995 | 99.995
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT trim_scale('2.500'::numeric);
----
trim_scale
2.5

SELECT fixed, trim_scale(fixed) FROM decimals;
----
fixed | trim_scale
-0.001 | -0.001
-2.500 | -2.5
0.000 | 0
0.045 | 0.045
1.000 | 1
2.500 | 2.5
9999999.995 | 9999999.995
NULL | NULL
NaN | NaN

SELECT x, round(x, 2) FROM decimals;
----
x | round
-2.5 | -2.50
-Infinity | -Infinity
0 | 0.00
0.0449 | 0.04
2.500 | 2.50
99.995 | 100.00
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT round('2.500'::numeric, 2);
----
round
2.50

SELECT x, round(x, -1) FROM decimals;
----
x | round
-2.5 | 0
-Infinity | -Infinity
0 | 0
0.0449 | 0
2.500 | 0
99.995 | 100
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT round('2.500'::numeric, -1);
----
round
0

SELECT x, round(x, 5) FROM decimals;
----
x | round
-2.5 | -2.50000
-Infinity | -Infinity
0 | 0.00000
0.0449 | 0.04490
2.500 | 2.50000
99.995 | 99.99500
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT fixed, round(fixed, 2) FROM decimals;
----
fixed | round
-0.001 | 0.00
-2.500 | -2.50
0.000 | 0.00
0.045 | 0.05
1.000 | 1.00
2.500 | 2.50
9999999.995 | 10000000.00
NULL | NULL
NaN | NaN

SELECT fixed, round(fixed, -1) FROM decimals;
----
fixed | round
-0.001 | 0
-2.500 | 0
0.000 | 0
0.045 | 0
1.000 | 0
2.500 | 0
9999999.995 | 10000000
NULL | NULL
NaN | NaN

SELECT fixed, round(fixed, 5) FROM decimals;
----
fixed | round
-0.001 | -0.00100
-2.500 | -2.50000
0.000 | 0.00000
0.045 | 0.04500
1.000 | 1.00000
2.500 | 2.50000
9999999.995 | 9999999.99500
NULL | NULL
NaN | NaN

SELECT x, trunc(x, 2) FROM decimals;
----
x | trunc
-2.5 | -2.50
-Infinity | -Infinity
0 | 0.00
0.0449 | 0.04
2.500 | 2.50
99.995 | 99.99
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT trunc('2.500'::numeric, 2);
----
trunc
2.50

SELECT x, trunc(x, -1) FROM decimals;
----
x | trunc
-2.5 | 0
-Infinity | -Infinity
0 | 0
0.0449 | 0
2.500 | 0
99.995 | 90
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT trunc('2.500'::numeric, -1);
----
trunc
0

SELECT x, trunc(x, 5) FROM decimals;
----
x | trunc
-2.5 | -2.50000
-Infinity | -Infinity
0 | 0.00000
0.0449 | 0.04490
2.500 | 2.50000
99.995 | 99.99500
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT fixed, trunc(fixed, 2) FROM decimals;
----
fixed | trunc
-0.001 | 0.00
-2.500 | -2.50
0.000 | 0.00
0.045 | 0.04
1.000 | 1.00
2.500 | 2.50
9999999.995 | 9999999.99
NULL | NULL
NaN | NaN

SELECT fixed, trunc(fixed, -1) FROM decimals;
----
fixed | trunc
-0.001 | 0
-2.500 | 0
0.000 | 0
0.045 | 0
1.000 | 0
2.500 | 0
9999999.995 | 9999990
NULL | NULL
NaN | NaN

SELECT fixed, trunc(fixed, 5) FROM decimals;
----
fixed | trunc
-0.001 | -0.00100
-2.500 | -2.50000
0.000 | 0.00000
0.045 | 0.04500
1.000 | 1.00000
2.500 | 2.50000
9999999.995 | 9999999.99500
NULL | NULL
NaN | NaN

SELECT round(1.5, NULL);
----
round
NULL

SELECT round(1.5, -2147483648);
----
round
0

SELECT trunc(1.5, NULL);
----
trunc
NULL

SELECT trunc(1.5, -2147483648);
----
trunc
0

SELECT x, sqrt(x) FROM decimals WHERE id NOT IN (3, 7);
----
x | sqrt
0 | 0.000000000000000
0.0449 | 0.21189620100417091
2.500 | 1.581138830084190
99.995 | 9.999749996874922
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT sqrt('2.500'::numeric);
----
sqrt
1.581138830084190

SELECT sqrt(x) FROM decimals WHERE id = 3;
---- error 2201F

SELECT x, exp(x) FROM decimals;
----
x | exp
-2.5 | 0.08208499862389880
-Infinity | 0
0 | 1.0000000000000000
0.0449 | 1.0459232623526910
2.500 | 12.182493960703473
99.995 | 26747101016388201241726391577868879073785271.186
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT exp('2.500'::numeric);
----
exp
12.182493960703473

SELECT x, ln(x) FROM decimals WHERE id NOT IN (2, 3, 7);
----
x | ln
0.0449 | -3.1033174842339284
2.500 | 0.9162907318741551
99.995 | 4.6051201847380497
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ln('2.500'::numeric);
----
ln
0.9162907318741551

SELECT ln(x) FROM decimals WHERE id = 2;
---- error 2201E

SELECT x, log(x) FROM decimals WHERE id NOT IN (2, 3, 7);
----
x | log
0.0449 | -1.3477536589966768
2.500 | 0.3979400086720376
99.995 | 1.9999782847330186
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT log('2.500'::numeric);
----
log
0.3979400086720376

SELECT log(x) FROM decimals WHERE id = 2;
---- error 2201E

SELECT x, log10(x) FROM decimals WHERE id NOT IN (2, 3, 7);
----
x | log10
0.0449 | -1.3477536589966768
2.500 | 0.3979400086720376
99.995 | 1.9999782847330186
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT log10(x) FROM decimals WHERE id = 2;
---- error 2201E

SELECT x, log(2, x) FROM decimals WHERE id NOT IN (2, 3, 7);
----
x | log
0.0449 | -4.4771407448083024
2.500 | 1.3219280948873623
99.995 | 6.6437840532192513
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT log(2, '2.500'::numeric);
----
log
1.3219280948873623

SELECT log(2, x) FROM decimals WHERE id = 2;
---- error 2201E

SELECT x, log(x, 100) FROM decimals WHERE id NOT IN (2, 3, 7);
----
x | log
0.0449 | -1.4839507106134530
2.500 | 5.0258831894641201
99.995 | 1.0000108577513802
Infinity | 0
NULL | NULL
NaN | NaN

SELECT log('2.500'::numeric, 100);
----
log
5.0258831894641201

SELECT log(x, 100) FROM decimals WHERE id = 2;
---- error 2201E

SELECT log(1.0, 2);
---- error 22012

SELECT exp(10000.0);
---- error 22003

SELECT exp(-10000.0) = 0;
----
?column?
t

SELECT sqrt(1e40);
----
sqrt
100000000000000000000

SELECT ln(1.0000000001);
----
ln
0.00000000009999999999500000

SELECT x, width_bucket(x, 0, 10, 4) FROM decimals WHERE id <> 8;
----
x | width_bucket
-2.5 | 0
-Infinity | 0
0 | 1
0.0449 | 1
2.500 | 2
99.995 | 5
Infinity | 5
NULL | NULL

SELECT width_bucket('2.500'::numeric, 0, 10, 4);
----
width_bucket
2

SELECT width_bucket(x, 0, 10, 4) FROM decimals WHERE id = 8;
---- error 2201G

SELECT x, width_bucket(x, 10, 0, 4) FROM decimals WHERE id <> 8;
----
x | width_bucket
-2.5 | 5
-Infinity | 5
0 | 5
0.0449 | 4
2.500 | 4
99.995 | 0
Infinity | 0
NULL | NULL

SELECT width_bucket(x, 10, 0, 4) FROM decimals WHERE id = 8;
---- error 2201G

SELECT width_bucket(1.0, 1, 1, 1);
---- error 2201G

SELECT width_bucket(1.0, 0, 2, -1);
---- error 2201G

SELECT width_bucket(1.0, 0, 'Infinity', 2);
---- error 2201G

SELECT width_bucket(1.0, 0, 0.5, 2147483647);
---- error 22003

SELECT x, pg_size_pretty(x * 1e18) FROM decimals;
----
x | pg_size_pretty
-2.5 | -2220 PB
-Infinity | -Infinity PB
0 | 0 bytes
0.0449 | 40 PB
2.500 | 2220 PB
99.995 | 88813 PB
Infinity | Infinity PB
NULL | NULL
NaN | NaN PB

SELECT pg_size_pretty('2.500'::numeric * 1e18);
----
pg_size_pretty
2220 PB

SELECT x, generate_series(x, 3) FROM decimals WHERE id NOT IN (6, 7, 8);
----
x | generate_series
-2.5 | -0.5
-2.5 | -1.5
-2.5 | -2.5
-2.5 | 0.5
-2.5 | 1.5
-2.5 | 2.5
0 | 0
0 | 1
0 | 2
0 | 3
0.0449 | 0.0449
0.0449 | 1.0449
0.0449 | 2.0449
2.500 | 2.500

SELECT generate_series('2.500'::numeric, 3);
----
generate_series
2.500

SELECT generate_series(x, 3) FROM decimals WHERE id = 6;
---- error 22023

SELECT x, generate_series(x, 3, 2.5) FROM decimals WHERE id NOT IN (6, 7, 8);
----
x | generate_series
-2.5 | -2.5
-2.5 | 0.0
-2.5 | 2.5
0 | 0
0 | 2.5
0.0449 | 0.0449
0.0449 | 2.5449
2.500 | 2.500

SELECT generate_series('2.500'::numeric, 3, 2.5);
----
generate_series
2.500

SELECT generate_series(x, 3, 2.5) FROM decimals WHERE id = 6;
---- error 22023

SELECT generate_series(0.1, 0.35, 0.1);
----
generate_series
0.1
0.2
0.3

SELECT generate_series(1.0, 2, 0);
---- error 22023

SELECT generate_series(1.0, 2, 'NaN');
---- error 22023

SELECT generate_series(1.0, 2, NULL);
----
generate_series

-- With an infinite operand, digits that a double would lose still decide the result.
SELECT power('-Infinity'::numeric, 9223372036854775807::numeric);
----
power
-Infinity

SELECT power(1.00000000000000000001, 'Infinity');
----
power
Infinity

SELECT power('Infinity'::numeric, 1e-400);
----
power
Infinity
