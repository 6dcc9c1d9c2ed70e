-- @once
CREATE TABLE pairs (id int, a4 real, b4 real, a8 float8, b8 float8);

INSERT INTO pairs VALUES
  (1, 2.5, -4, 6.25, -2),
  (2, 3e38, 3e38, 1e308, 1e308),
  (3, 1e-30, 1e30, 1e-300, 1e300),
  (4, -1.5, 0, -1.5, 0),
  (5, 'Infinity', '-Infinity', 'Infinity', '-Infinity'),
  (6, 'NaN', 0, 'NaN', 0),
  (7, NULL, 1, 1, NULL);
---- count 7

-- Finite operands may neither overflow nor underflow. Infinities and NaN pass through.
SELECT a4, b4, a4 + b4 FROM pairs WHERE id <> 2;
----
a4 | b4 | ?column?
-1.5 | 0 | -1.5
1e-30 | 1e+30 | 1e+30
2.5 | -4 | -1.5
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '2.5'::real + '-4'::real;
----
?column?
-1.5

SELECT a4 + b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b8, a4 + b8 FROM pairs;
----
a4 | b8 | ?column?
-1.5 | 0 | -1.5
1e-30 | 1e+300 | 1e+300
2.5 | -2 | 0.5
3e+38 | 1e+308 | 1e+308
Infinity | -Infinity | NaN
NULL | NULL | NULL
NaN | 0 | NaN

SELECT a4, b4, a4 - b4 FROM pairs;
----
a4 | b4 | ?column?
-1.5 | 0 | -1.5
1e-30 | 1e+30 | -1e+30
2.5 | -4 | 6.5
3e+38 | 3e+38 | 0
Infinity | -Infinity | Infinity
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '2.5'::real - '-4'::real;
----
?column?
6.5

SELECT a4, b8, a4 - b8 FROM pairs;
----
a4 | b8 | ?column?
-1.5 | 0 | -1.5
1e-30 | 1e+300 | -1e+300
2.5 | -2 | 4.5
3e+38 | 1e+308 | -1e+308
Infinity | -Infinity | Infinity
NULL | NULL | NULL
NaN | 0 | NaN

SELECT a4, b4, a4 * b4 FROM pairs WHERE id <> 2;
----
a4 | b4 | ?column?
-1.5 | 0 | -0
1e-30 | 1e+30 | 1
2.5 | -4 | -10
Infinity | -Infinity | -Infinity
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '2.5'::real * '-4'::real;
----
?column?
-10

SELECT a4 * b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b8, a4 * b8 FROM pairs WHERE id <> 2;
----
a4 | b8 | ?column?
-1.5 | 0 | -0
1e-30 | 1e+300 | 1.00000000317E+270
2.5 | -2 | -5
Infinity | -Infinity | -Infinity
NULL | NULL | NULL
NaN | 0 | NaN

SELECT a4 * b8 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b4, a4 / b4 FROM pairs WHERE id NOT IN (3, 4);
----
a4 | b4 | ?column?
2.5 | -4 | -0.625
3e+38 | 3e+38 | 1
Infinity | -Infinity | NaN
NULL | 1 | NULL
NaN | 0 | NaN

SELECT '2.5'::real / '-4'::real;
----
?column?
-0.625

SELECT a4 / b4 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4 / b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT a4, b8, a4 / b8 FROM pairs WHERE id NOT IN (3, 4);
----
a4 | b8 | ?column?
2.5 | -2 | -1.25
3e+38 | 1e+308 | 3.0000000055E-270
Infinity | -Infinity | NaN
NULL | NULL | NULL
NaN | 0 | NaN

SELECT a4 / b8 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4 / b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b4, a8 + b4 FROM pairs;
----
a8 | b4 | ?column?
-1.5 | 0 | -1.5
1 | 1 | 2
1e+308 | 3e+38 | 1e+308
1e-300 | 1e+30 | 1.00000001505E+30
6.25 | -4 | 2.25
Infinity | -Infinity | NaN
NaN | 0 | NaN

SELECT a8, b8, a8 + b8 FROM pairs WHERE id <> 2;
----
a8 | b8 | ?column?
-1.5 | 0 | -1.5
1 | NULL | NULL
1e-300 | 1e+300 | 1e+300
6.25 | -2 | 4.25
Infinity | -Infinity | NaN
NaN | 0 | NaN

SELECT a8 + b8 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b4, a8 - b4 FROM pairs;
----
a8 | b4 | ?column?
-1.5 | 0 | -1.5
1 | 1 | 0
1e+308 | 3e+38 | 1e+308
1e-300 | 1e+30 | -1.00000001505E+30
6.25 | -4 | 10.25
Infinity | -Infinity | Infinity
NaN | 0 | NaN

SELECT a8, b8, a8 - b8 FROM pairs;
----
a8 | b8 | ?column?
-1.5 | 0 | -1.5
1 | NULL | NULL
1e+308 | 1e+308 | 0
1e-300 | 1e+300 | -1e+300
6.25 | -2 | 8.25
Infinity | -Infinity | Infinity
NaN | 0 | NaN

SELECT a8, b4, a8 * b4 FROM pairs WHERE id <> 2;
----
a8 | b4 | ?column?
-1.5 | 0 | -0
1 | 1 | 1
1e-300 | 1e+30 | 1.00000001505E-270
6.25 | -4 | -25
Infinity | -Infinity | -Infinity
NaN | 0 | NaN

SELECT a8 * b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, a8 * b8 FROM pairs WHERE id <> 2;
----
a8 | b8 | ?column?
-1.5 | 0 | -0
1 | NULL | NULL
1e-300 | 1e+300 | 1
6.25 | -2 | -12.5
Infinity | -Infinity | -Infinity
NaN | 0 | NaN

SELECT a8 * b8 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b4, a8 / b4 FROM pairs WHERE id NOT IN (3, 4);
----
a8 | b4 | ?column?
1 | 1 | 1
1e+308 | 3e+38 | 3.33333332722E+269
6.25 | -4 | -1.5625
Infinity | -Infinity | NaN
NaN | 0 | NaN

SELECT a8 / b4 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8 / b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b8, a8 / b8 FROM pairs WHERE id NOT IN (3, 4);
----
a8 | b8 | ?column?
1 | NULL | NULL
1e+308 | 1e+308 | 1
6.25 | -2 | -3.125
Infinity | -Infinity | NaN
NaN | 0 | NaN

SELECT a8 / b8 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8 / b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT b4, + b4 FROM pairs;
----
b4 | ?column?
-4 | -4
-Infinity | -Infinity
0 | 0
0 | 0
1 | 1
1e+30 | 1e+30
3e+38 | 3e+38

SELECT + '-4'::real;
----
?column?
-4

SELECT b8, + b8 FROM pairs;
----
b8 | ?column?
-2 | -2
-Infinity | -Infinity
0 | 0
0 | 0
1e+300 | 1e+300
1e+308 | 1e+308
NULL | NULL

SELECT b4, - b4 FROM pairs;
----
b4 | ?column?
-4 | 4
-Infinity | Infinity
0 | -0
0 | -0
1 | -1
1e+30 | -1e+30
3e+38 | -3e+38

SELECT - '-4'::real;
----
?column?
4

SELECT b8, - b8 FROM pairs;
----
b8 | ?column?
-2 | 2
-Infinity | Infinity
0 | -0
0 | -0
1e+300 | -1e+300
1e+308 | -1e+308
NULL | NULL

SELECT b4, @ b4 FROM pairs;
----
b4 | ?column?
-4 | 4
-Infinity | Infinity
0 | 0
0 | 0
1 | 1
1e+30 | 1e+30
3e+38 | 3e+38

SELECT @ '-4'::real;
----
?column?
4

SELECT b8, @ b8 FROM pairs;
----
b8 | ?column?
-2 | 2
-Infinity | Infinity
0 | 0
0 | 0
1e+300 | 1e+300
1e+308 | 1e+308
NULL | NULL

SELECT b4, abs(b4) FROM pairs;
----
b4 | abs
-4 | 4
-Infinity | Infinity
0 | 0
0 | 0
1 | 1
1e+30 | 1e+30
3e+38 | 3e+38

SELECT abs('-4'::real);
----
abs
4

SELECT b8, abs(b8) FROM pairs;
----
b8 | abs
-2 | 2
-Infinity | Infinity
0 | 0
0 | 0
1e+300 | 1e+300
1e+308 | 1e+308
NULL | NULL

SELECT a8, b8, a8 ^ b8 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b8 | ?column?
-1.5 | 0 | 1
1 | NULL | NULL
6.25 | -2 | 0.0256
Infinity | -Infinity | 0
NaN | 0 | 1

SELECT '6.25'::float8 ^ '-2'::float8;
----
?column?
0.0256

SELECT a8 ^ b8 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, pow(a8, b8) FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b8 | pow
-1.5 | 0 | 1
1 | NULL | NULL
6.25 | -2 | 0.0256
Infinity | -Infinity | 0
NaN | 0 | 1

SELECT pow('6.25'::float8, '-2'::float8);
----
pow
0.0256

SELECT pow(a8, b8) FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, power(a8, b8) FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b8 | power
-1.5 | 0 | 1
1 | NULL | NULL
6.25 | -2 | 0.0256
Infinity | -Infinity | 0
NaN | 0 | 1

SELECT power('6.25'::float8, '-2'::float8);
----
power
0.0256

SELECT power(a8, b8) FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, atan2(a8, b8) FROM pairs;
----
a8 | b8 | atan2
-1.5 | 0 | -1.57079632679
1 | NULL | NULL
1e+308 | 1e+308 | 0.785398163397
1e-300 | 1e+300 | 0
6.25 | -2 | 1.88049927134
Infinity | -Infinity | 2.35619449019
NaN | 0 | NaN

SELECT atan2('6.25'::float8, '-2'::float8);
----
atan2
1.88049927134

SELECT a8, b8, atan2d(a8, b8) FROM pairs;
----
a8 | b8 | atan2d
-1.5 | 0 | -90
1 | NULL | NULL
1e+308 | 1e+308 | 45
1e-300 | 1e+300 | 0
6.25 | -2 | 107.744671625
Infinity | -Infinity | 135
NaN | 0 | NaN

SELECT atan2d('6.25'::float8, '-2'::float8);
----
atan2d
107.744671625

SELECT power(0::float8, -1);
---- error 2201F

SELECT power(-8::float8, 0.5);
---- error 2201F

SELECT power(1::float8, 'NaN');
----
power
1

SELECT power(-1::float8, 'Infinity');
----
power
1

SELECT power('-Infinity'::float8, 3);
----
power
-Infinity

SELECT power('-Infinity'::float8, -3);
----
power
-0

SELECT power('-Infinity'::float8, 0.5);
---- error 2201F

SELECT 1e-300::float8 * 1e-300::float8;
---- error 22003

CREATE TABLE reals (id int, x float8);

INSERT INTO reals VALUES (1, 0.5), (2, '-0'), (3, 1), (4, -1), (5, 2.5), (6, -27), (7, 1000), (8, 'Infinity'),
  (9, '-Infinity'), (10, 'NaN'), (11, NULL);
---- count 11

SELECT x, ceil(x) FROM reals;
----
x | ceil
-0 | -0
-1 | -1
-27 | -27
-Infinity | -Infinity
0.5 | 1
1 | 1
1000 | 1000
2.5 | 3
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ceil('0.5'::float8);
----
ceil
1

SELECT x, ceiling(x) FROM reals;
----
x | ceiling
-0 | -0
-1 | -1
-27 | -27
-Infinity | -Infinity
0.5 | 1
1 | 1
1000 | 1000
2.5 | 3
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ceiling('0.5'::float8);
----
ceiling
1

SELECT x, floor(x) FROM reals;
----
x | floor
-0 | -0
-1 | -1
-27 | -27
-Infinity | -Infinity
0.5 | 0
1 | 1
1000 | 1000
2.5 | 2
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT floor('0.5'::float8);
----
floor
0

SELECT x, round(x) FROM reals;
----
x | round
-0 | -0
-1 | -1
-27 | -27
-Infinity | -Infinity
0.5 | 0
1 | 1
1000 | 1000
2.5 | 2
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT round('0.5'::float8);
----
round
0

SELECT x, trunc(x) FROM reals;
----
x | trunc
-0 | -0
-1 | -1
-27 | -27
-Infinity | -Infinity
0.5 | 0
1 | 1
1000 | 1000
2.5 | 2
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT trunc('0.5'::float8);
----
trunc
0

SELECT x, sign(x) FROM reals;
----
x | sign
-0 | 0
-1 | -1
-27 | -1
-Infinity | -1
0.5 | 1
1 | 1
1000 | 1
2.5 | 1
Infinity | 1
NULL | NULL
NaN | 0

SELECT sign('0.5'::float8);
----
sign
1

SELECT x, sqrt(x) FROM reals WHERE id NOT IN (4, 6, 9);
----
x | sqrt
-0 | -0
0.5 | 0.707106781187
1 | 1
1000 | 31.6227766017
2.5 | 1.58113883008
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT sqrt('0.5'::float8);
----
sqrt
0.707106781187

SELECT sqrt(x) FROM reals WHERE id = 4;
---- error 2201F

SELECT x, cbrt(x) FROM reals;
----
x | cbrt
-0 | -0
-1 | -1
-27 | -3
-Infinity | -Infinity
0.5 | 0.793700525984
1 | 1
1000 | 10
2.5 | 1.3572088083
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT cbrt('0.5'::float8);
----
cbrt
0.793700525984

SELECT x, exp(x) FROM reals WHERE id <> 7;
----
x | exp
-0 | 1
-1 | 0.367879441171
-27 | 1.87952881654E-12
-Infinity | 0
0.5 | 1.6487212707
1 | 2.71828182846
2.5 | 12.1824939607
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT exp('0.5'::float8);
----
exp
1.6487212707

SELECT exp(x) FROM reals WHERE id = 7;
---- error 22003

SELECT x, ln(x) FROM reals WHERE id NOT IN (2, 4, 6, 9);
----
x | ln
0.5 | -0.69314718056
1 | 0
1000 | 6.90775527898
2.5 | 0.916290731874
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ln('0.5'::float8);
----
ln
-0.69314718056

SELECT ln(x) FROM reals WHERE id = 2;
---- error 2201E

SELECT x, log(x) FROM reals WHERE id NOT IN (2, 4, 6, 9);
----
x | log
0.5 | -0.301029995664
1 | 0
1000 | 3
2.5 | 0.397940008672
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT log('0.5'::float8);
----
log
-0.301029995664

SELECT log(x) FROM reals WHERE id = 2;
---- error 2201E

SELECT x, log10(x) FROM reals WHERE id NOT IN (2, 4, 6, 9);
----
x | log10
0.5 | -0.301029995664
1 | 0
1000 | 3
2.5 | 0.397940008672
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT log10(x) FROM reals WHERE id = 2;
---- error 2201E

SELECT x, |/ x FROM reals WHERE id NOT IN (4, 6, 9);
----
x | ?column?
-0 | -0
0.5 | 0.707106781187
1 | 1
1000 | 31.6227766017
2.5 | 1.58113883008
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT |/ '0.5'::float8;
----
?column?
0.707106781187

SELECT |/ x FROM reals WHERE id = 4;
---- error 2201F

SELECT x, ||/ x FROM reals;
----
x | ?column?
-0 | -0
-1 | -1
-27 | -3
-Infinity | -Infinity
0.5 | 0.793700525984
1 | 1
1000 | 10
2.5 | 1.3572088083
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT ||/ '0.5'::float8;
----
?column?
0.793700525984

SELECT x, sin(x) FROM reals WHERE id NOT IN (8, 9);
----
x | sin
-0 | -0
-1 | -0.841470984808
-27 | -0.956375928405
0.5 | 0.479425538604
1 | 0.841470984808
1000 | 0.826879540532
2.5 | 0.598472144104
NULL | NULL
NaN | NaN

SELECT sin('0.5'::float8);
----
sin
0.479425538604

SELECT sin(x) FROM reals WHERE id = 8;
---- error 22003

SELECT x, cos(x) FROM reals WHERE id NOT IN (8, 9);
----
x | cos
-0 | 1
-1 | 0.540302305868
-27 | -0.292138808734
0.5 | 0.87758256189
1 | 0.540302305868
1000 | 0.562379076291
2.5 | -0.801143615547
NULL | NULL
NaN | NaN

SELECT cos('0.5'::float8);
----
cos
0.87758256189

SELECT cos(x) FROM reals WHERE id = 8;
---- error 22003

SELECT x, tan(x) FROM reals WHERE id NOT IN (8, 9);
----
x | tan
-0 | -0
-1 | -1.55740772465
-27 | 3.27370380043
0.5 | 0.546302489844
1 | 1.55740772465
1000 | 1.4703241557
2.5 | -0.747022297239
NULL | NULL
NaN | NaN

SELECT tan('0.5'::float8);
----
tan
0.546302489844

SELECT tan(x) FROM reals WHERE id = 8;
---- error 22003

SELECT x, cot(x) FROM reals WHERE id NOT IN (8, 9);
----
x | cot
-0 | -Infinity
-1 | -0.642092615934
-27 | 0.305464410027
0.5 | 1.83048772171
1 | 0.642092615934
1000 | 0.680122132335
2.5 | -1.3386481283
NULL | NULL
NaN | NaN

SELECT cot('0.5'::float8);
----
cot
1.83048772171

SELECT cot(x) FROM reals WHERE id = 8;
---- error 22003

SELECT x, asin(x) FROM reals WHERE id NOT IN (5, 6, 7, 8, 9);
----
x | asin
-0 | -0
-1 | -1.57079632679
0.5 | 0.523598775598
1 | 1.57079632679
NULL | NULL
NaN | NaN

SELECT asin('0.5'::float8);
----
asin
0.523598775598

SELECT asin(x) FROM reals WHERE id = 5;
---- error 22003

SELECT x, acos(x) FROM reals WHERE id NOT IN (5, 6, 7, 8, 9);
----
x | acos
-0 | 1.57079632679
-1 | 3.14159265359
0.5 | 1.0471975512
1 | 0
NULL | NULL
NaN | NaN

SELECT acos('0.5'::float8);
----
acos
1.0471975512

SELECT acos(x) FROM reals WHERE id = 5;
---- error 22003

SELECT x, atan(x) FROM reals;
----
x | atan
-0 | -0
-1 | -0.785398163397
-27 | -1.53377621092
-Infinity | -1.57079632679
0.5 | 0.463647609001
1 | 0.785398163397
1000 | 1.56979632713
2.5 | 1.19028994968
Infinity | 1.57079632679
NULL | NULL
NaN | NaN

SELECT atan('0.5'::float8);
----
atan
0.463647609001

SELECT x, sinh(x) FROM reals;
----
x | sinh
-0 | -0
-1 | -1.17520119364
-27 | -266024120301
-Infinity | -Infinity
0.5 | 0.521095305494
1 | 1.17520119364
1000 | Infinity
2.5 | 6.05020448104
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT sinh('0.5'::float8);
----
sinh
0.521095305494

SELECT x, cosh(x) FROM reals;
----
x | cosh
-0 | 1
-1 | 1.54308063482
-27 | 266024120301
-Infinity | Infinity
0.5 | 1.12762596521
1 | 1.54308063482
1000 | Infinity
2.5 | 6.13228947966
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT cosh('0.5'::float8);
----
cosh
1.12762596521

SELECT x, tanh(x) FROM reals;
----
x | tanh
-0 | -0
-1 | -0.761594155956
-27 | -1
-Infinity | -1
0.5 | 0.46211715726
1 | 0.761594155956
1000 | 1
2.5 | 0.986614298151
Infinity | 1
NULL | NULL
NaN | NaN

SELECT tanh('0.5'::float8);
----
tanh
0.46211715726

SELECT x, asinh(x) FROM reals;
----
x | asinh
-0 | -0
-1 | -0.88137358702
-27 | -3.98932680582
-Infinity | -Infinity
0.5 | 0.48121182506
1 | 0.88137358702
1000 | 7.60090270954
2.5 | 1.64723114637
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT asinh('0.5'::float8);
----
asinh
0.48121182506

SELECT x, acosh(x) FROM reals WHERE id NOT IN (1, 2, 4, 6, 9);
----
x | acosh
1 | 0
1000 | 7.60090220954
2.5 | 1.56679923697
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT acosh('1'::float8);
----
acosh
0

SELECT acosh(x) FROM reals WHERE id = 1;
---- error 22003

SELECT x, atanh(x) FROM reals WHERE id NOT IN (5, 6, 7, 8, 9);
----
x | atanh
-0 | -0
-1 | -Infinity
0.5 | 0.549306144334
1 | Infinity
NULL | NULL
NaN | NaN

SELECT atanh('0.5'::float8);
----
atanh
0.549306144334

SELECT atanh(x) FROM reals WHERE id = 5;
---- error 22003

SELECT x, asind(x) FROM reals WHERE id NOT IN (5, 6, 7, 8, 9);
----
x | asind
-0 | -0
-1 | -90
0.5 | 30
1 | 90
NULL | NULL
NaN | NaN

SELECT asind('0.5'::float8);
----
asind
30

SELECT asind(x) FROM reals WHERE id = 5;
---- error 22003

SELECT x, acosd(x) FROM reals WHERE id NOT IN (5, 6, 7, 8, 9);
----
x | acosd
-0 | 90
-1 | 180
0.5 | 60
1 | 0
NULL | NULL
NaN | NaN

SELECT acosd('0.5'::float8);
----
acosd
60

SELECT acosd(x) FROM reals WHERE id = 5;
---- error 22003

SELECT x, atand(x) FROM reals;
----
x | atand
-0 | -0
-1 | -45
-27 | -87.8789036033
-Infinity | -90
0.5 | 26.5650511771
1 | 45
1000 | 89.9427042396
2.5 | 68.1985905136
Infinity | 90
NULL | NULL
NaN | NaN

SELECT atand('0.5'::float8);
----
atand
26.5650511771

SELECT x, degrees(x) FROM reals;
----
x | degrees
-0 | -0
-1 | -57.2957795131
-27 | -1546.98604685
-Infinity | -Infinity
0.5 | 28.6478897565
1 | 57.2957795131
1000 | 57295.7795131
2.5 | 143.239448783
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT degrees('0.5'::float8);
----
degrees
28.6478897565

SELECT x, radians(x) FROM reals;
----
x | radians
-0 | -0
-1 | -0.0174532925199
-27 | -0.471238898038
-Infinity | -Infinity
0.5 | 0.00872664625997
1 | 0.0174532925199
1000 | 17.4532925199
2.5 | 0.0436332312999
Infinity | Infinity
NULL | NULL
NaN | NaN

SELECT radians('0.5'::float8);
----
radians
0.00872664625997

SELECT x, width_bucket(x, 0, 3, 6) FROM reals WHERE id <> 10;
----
x | width_bucket
-0 | 1
-1 | 0
-27 | 0
-Infinity | 0
0.5 | 2
1 | 3
1000 | 7
2.5 | 6
Infinity | 7
NULL | NULL

SELECT width_bucket('0.5'::float8, 0, 3, 6);
----
width_bucket
2

SELECT width_bucket(x, 0, 3, 6) FROM reals WHERE id = 10;
---- error 2201G

SELECT x, width_bucket(x, 3, 0, 6) FROM reals WHERE id <> 10;
----
x | width_bucket
-0 | 7
-1 | 7
-27 | 7
-Infinity | 7
0.5 | 6
1 | 5
1000 | 0
2.5 | 2
Infinity | 0
NULL | NULL

SELECT width_bucket(x, 3, 0, 6) FROM reals WHERE id = 10;
---- error 2201G

SELECT width_bucket(1::float8, 0, 0, 1);
---- error 2201G

SELECT width_bucket(1::float8, 0, 2, 0);
---- error 2201G

SELECT width_bucket(1::float8, 0, 'Infinity', 2);
---- error 2201G

SELECT width_bucket(1::float8, 'NaN', 1, 2);
---- error 2201G

SELECT width_bucket(1::float8, 0, 0.5, 2147483647);
---- error 22003

-- @postgres 18
SELECT width_bucket(1::float8, -1e308, 1e308, 10);
----
width_bucket
6

SELECT pi();
----
pi
3.14159265359

SELECT exp(-1000::float8);
---- error 22003

SELECT degrees(1e308);
---- error 22003

SELECT radians(5e-324);
---- error 22003

-- The functions in degrees are exact at the well-known angles.
CREATE TABLE angles (id int, x float8);

INSERT INTO angles VALUES (1, 30), (2, 0), (3, 45), (4, 60), (5, 90), (6, 180), (7, -270), (8, 765), (9, 'Infinity'),
  (10, 'NaN'), (11, NULL);
---- count 11

SELECT x, sind(x) FROM angles WHERE id <> 9;
----
x | sind
-270 | 1
0 | 0
180 | 0
30 | 0.5
45 | 0.707106781187
60 | 0.866025403784
765 | 0.707106781187
90 | 1
NULL | NULL
NaN | NaN

SELECT sind('30'::float8);
----
sind
0.5

SELECT sind(x) FROM angles WHERE id = 9;
---- error 22003

SELECT x, cosd(x) FROM angles WHERE id <> 9;
----
x | cosd
-270 | 0
0 | 1
180 | -1
30 | 0.866025403784
45 | 0.707106781187
60 | 0.5
765 | 0.707106781187
90 | 0
NULL | NULL
NaN | NaN

SELECT cosd('30'::float8);
----
cosd
0.866025403784

SELECT cosd(x) FROM angles WHERE id = 9;
---- error 22003

SELECT x, tand(x) FROM angles WHERE id <> 9;
----
x | tand
-270 | Infinity
0 | 0
180 | 0
30 | 0.57735026919
45 | 1
60 | 1.73205080757
765 | 1
90 | Infinity
NULL | NULL
NaN | NaN

SELECT tand('30'::float8);
----
tand
0.57735026919

SELECT tand(x) FROM angles WHERE id = 9;
---- error 22003

SELECT x, cotd(x) FROM angles WHERE id <> 9;
----
x | cotd
-270 | 0
0 | Infinity
180 | -Infinity
30 | 1.73205080757
45 | 1
60 | 0.57735026919
765 | 1
90 | 0
NULL | NULL
NaN | NaN

SELECT cotd('30'::float8);
----
cotd
1.73205080757

SELECT cotd(x) FROM angles WHERE id = 9;
---- error 22003

-- Random numbers keep within their bounds.
SELECT bool_and(random() BETWEEN 0 AND 1) FROM generate_series(1, 100);
----
bool_and
t

-- @postgres 18
SELECT bool_and(random(-1, 1) IN (-1, 0, 1)) FROM generate_series(1, 100);
----
bool_and
t

-- @postgres 18
SELECT bool_and(random(5000000000, 5000000001) / 2 = 2500000000) FROM generate_series(1, 100);
----
bool_and
t

-- @postgres 18
SELECT bool_and(random(0.1, 0.3) IN (0.1, 0.2, 0.3)) FROM generate_series(1, 100);
----
bool_and
t

-- @postgres 18
SELECT bool_and(abs(random_normal()) < 50) FROM generate_series(1, 100);
----
bool_and
t

-- @postgres 18
SELECT bool_and(abs(random_normal(1000) - 1000) < 50) FROM generate_series(1, 100);
----
bool_and
t

-- @postgres 18
SELECT random(2, 1);
---- error 22023

-- @postgres 18
SELECT random(1, NULL);
----
random
NULL

-- @postgres 18
SELECT random(1.50, 1.5);
----
random
1.50

-- @postgres 18
SELECT random('NaN'::numeric, 1);
---- error 22023

-- @postgres 18
SELECT random_normal(7, 0);
----
random_normal
7

-- @postgres 18
SELECT random_normal(NULL);
----
random_normal
NULL

-- The sine keeps the sign of a zero.
SELECT x, sind(x) FROM (VALUES ('-0'::float8), (-180), (-360), (360)) AS v (x);
----
x | sind
-0 | -0
-180 | -0
-360 | -0
360 | 0
