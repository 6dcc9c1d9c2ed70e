-- @once
-- The first row is ordinary. The others hold each type's limits, a zero divisor and NULL.
CREATE TABLE pairs (id int, a2 smallint, b2 smallint, a4 int, b4 int, a8 bigint, b8 bigint);

INSERT INTO pairs VALUES
  (1, -18, 4, -180, 7, -1800, 13),
  (2, 32767, 2, 2147483647, 2, 9223372036854775807, 2),
  (3, -32768, -1, -2147483648, -1, -9223372036854775808, -1),
  (4, 5, 0, 5, 0, 5, 0),
  (5, 1, NULL, NULL, 1, 1, NULL);
---- count 5

-- Arithmetic has the wider of its operands' types, and fails if the result does not fit in it.
SELECT a2, b2, a2 + b2 FROM pairs WHERE id NOT IN (2, 3);
----
a2 | b2 | ?column?
-18 | 4 | -14
1 | NULL | NULL
5 | 0 | 5

SELECT '-18'::smallint + '4'::smallint;
----
?column?
-14

SELECT a2 + b2 FROM pairs WHERE id = 2;
---- error 22003

SELECT a2, b4, a2 + b4 FROM pairs;
----
a2 | b4 | ?column?
-18 | 7 | -11
-32768 | -1 | -32769
1 | 1 | 2
32767 | 2 | 32769
5 | 0 | 5

SELECT a2, b8, a2 + b8 FROM pairs;
----
a2 | b8 | ?column?
-18 | 13 | -5
-32768 | -1 | -32769
1 | NULL | NULL
32767 | 2 | 32769
5 | 0 | 5

SELECT a2, b2, a2 - b2 FROM pairs;
----
a2 | b2 | ?column?
-18 | 4 | -22
-32768 | -1 | -32767
1 | NULL | NULL
32767 | 2 | 32765
5 | 0 | 5

SELECT '-18'::smallint - '4'::smallint;
----
?column?
-22

SELECT a2, b4, a2 - b4 FROM pairs;
----
a2 | b4 | ?column?
-18 | 7 | -25
-32768 | -1 | -32767
1 | 1 | 0
32767 | 2 | 32765
5 | 0 | 5

SELECT a2, b8, a2 - b8 FROM pairs;
----
a2 | b8 | ?column?
-18 | 13 | -31
-32768 | -1 | -32767
1 | NULL | NULL
32767 | 2 | 32765
5 | 0 | 5

SELECT a2, b2, a2 * b2 FROM pairs WHERE id NOT IN (2, 3);
----
a2 | b2 | ?column?
-18 | 4 | -72
1 | NULL | NULL
5 | 0 | 0

SELECT '-18'::smallint * '4'::smallint;
----
?column?
-72

SELECT a2 * b2 FROM pairs WHERE id = 2;
---- error 22003

SELECT a2, b4, a2 * b4 FROM pairs;
----
a2 | b4 | ?column?
-18 | 7 | -126
-32768 | -1 | 32768
1 | 1 | 1
32767 | 2 | 65534
5 | 0 | 0

SELECT a2, b8, a2 * b8 FROM pairs;
----
a2 | b8 | ?column?
-18 | 13 | -234
-32768 | -1 | 32768
1 | NULL | NULL
32767 | 2 | 65534
5 | 0 | 0

SELECT a2, b2, a2 / b2 FROM pairs WHERE id NOT IN (3, 4);
----
a2 | b2 | ?column?
-18 | 4 | -4
1 | NULL | NULL
32767 | 2 | 16383

SELECT '-18'::smallint / '4'::smallint;
----
?column?
-4

SELECT a2 / b2 FROM pairs WHERE id = 3;
---- error 22003

SELECT a2 / b2 FROM pairs WHERE id = 4;
---- error 22012

SELECT a2, b4, a2 / b4 FROM pairs WHERE id <> 4;
----
a2 | b4 | ?column?
-18 | 7 | -2
-32768 | -1 | 32768
1 | 1 | 1
32767 | 2 | 16383

SELECT a2 / b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT a2, b8, a2 / b8 FROM pairs WHERE id <> 4;
----
a2 | b8 | ?column?
-18 | 13 | -1
-32768 | -1 | 32768
1 | NULL | NULL
32767 | 2 | 16383

SELECT a2 / b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT a4, b2, a4 + b2 FROM pairs WHERE id NOT IN (2, 3);
----
a4 | b2 | ?column?
-180 | 4 | -176
5 | 0 | 5
NULL | NULL | NULL

SELECT a4 + b2 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b4, a4 + b4 FROM pairs WHERE id NOT IN (2, 3);
----
a4 | b4 | ?column?
-180 | 7 | -173
5 | 0 | 5
NULL | 1 | NULL

SELECT a4 + b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b8, a4 + b8 FROM pairs;
----
a4 | b8 | ?column?
-180 | 13 | -167
-2147483648 | -1 | -2147483649
2147483647 | 2 | 2147483649
5 | 0 | 5
NULL | NULL | NULL

SELECT a4, b2, a4 - b2 FROM pairs;
----
a4 | b2 | ?column?
-180 | 4 | -184
-2147483648 | -1 | -2147483647
2147483647 | 2 | 2147483645
5 | 0 | 5
NULL | NULL | NULL

SELECT a4, b4, a4 - b4 FROM pairs;
----
a4 | b4 | ?column?
-180 | 7 | -187
-2147483648 | -1 | -2147483647
2147483647 | 2 | 2147483645
5 | 0 | 5
NULL | 1 | NULL

SELECT a4, b8, a4 - b8 FROM pairs;
----
a4 | b8 | ?column?
-180 | 13 | -193
-2147483648 | -1 | -2147483647
2147483647 | 2 | 2147483645
5 | 0 | 5
NULL | NULL | NULL

SELECT a4, b2, a4 * b2 FROM pairs WHERE id NOT IN (2, 3);
----
a4 | b2 | ?column?
-180 | 4 | -720
5 | 0 | 0
NULL | NULL | NULL

SELECT a4 * b2 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b4, a4 * b4 FROM pairs WHERE id NOT IN (2, 3);
----
a4 | b4 | ?column?
-180 | 7 | -1260
5 | 0 | 0
NULL | 1 | NULL

SELECT a4 * b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, b8, a4 * b8 FROM pairs;
----
a4 | b8 | ?column?
-180 | 13 | -2340
-2147483648 | -1 | 2147483648
2147483647 | 2 | 4294967294
5 | 0 | 0
NULL | NULL | NULL

SELECT a4, b2, a4 / b2 FROM pairs WHERE id NOT IN (3, 4);
----
a4 | b2 | ?column?
-180 | 4 | -45
2147483647 | 2 | 1073741823
NULL | NULL | NULL

SELECT a4 / b2 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4 / b2 FROM pairs WHERE id = 4;
---- error 22012

SELECT a4, b4, a4 / b4 FROM pairs WHERE id NOT IN (3, 4);
----
a4 | b4 | ?column?
-180 | 7 | -25
2147483647 | 2 | 1073741823
NULL | 1 | NULL

SELECT a4 / b4 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4 / b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT a4, b8, a4 / b8 FROM pairs WHERE id <> 4;
----
a4 | b8 | ?column?
-180 | 13 | -13
-2147483648 | -1 | 2147483648
2147483647 | 2 | 1073741823
NULL | NULL | NULL

SELECT a4 / b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b2, a8 + b2 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b2 | ?column?
-1800 | 4 | -1796
1 | NULL | NULL
5 | 0 | 5

SELECT a8 + b2 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b4, a8 + b4 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b4 | ?column?
-1800 | 7 | -1793
1 | 1 | 2
5 | 0 | 5

SELECT a8 + b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, a8 + b8 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b8 | ?column?
-1800 | 13 | -1787
1 | NULL | NULL
5 | 0 | 5

SELECT a8 + b8 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b2, a8 - b2 FROM pairs;
----
a8 | b2 | ?column?
-1800 | 4 | -1804
-9223372036854775808 | -1 | -9223372036854775807
1 | NULL | NULL
5 | 0 | 5
9223372036854775807 | 2 | 9223372036854775805

SELECT a8, b4, a8 - b4 FROM pairs;
----
a8 | b4 | ?column?
-1800 | 7 | -1807
-9223372036854775808 | -1 | -9223372036854775807
1 | 1 | 0
5 | 0 | 5
9223372036854775807 | 2 | 9223372036854775805

SELECT a8, b8, a8 - b8 FROM pairs;
----
a8 | b8 | ?column?
-1800 | 13 | -1813
-9223372036854775808 | -1 | -9223372036854775807
1 | NULL | NULL
5 | 0 | 5
9223372036854775807 | 2 | 9223372036854775805

SELECT a8, b2, a8 * b2 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b2 | ?column?
-1800 | 4 | -7200
1 | NULL | NULL
5 | 0 | 0

SELECT a8 * b2 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b4, a8 * b4 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b4 | ?column?
-1800 | 7 | -12600
1 | 1 | 1
5 | 0 | 0

SELECT a8 * b4 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, a8 * b8 FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b8 | ?column?
-1800 | 13 | -23400
1 | NULL | NULL
5 | 0 | 0

SELECT a8 * b8 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b2, a8 / b2 FROM pairs WHERE id NOT IN (3, 4);
----
a8 | b2 | ?column?
-1800 | 4 | -450
1 | NULL | NULL
9223372036854775807 | 2 | 4611686018427387903

SELECT a8 / b2 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8 / b2 FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b4, a8 / b4 FROM pairs WHERE id NOT IN (3, 4);
----
a8 | b4 | ?column?
-1800 | 7 | -257
1 | 1 | 1
9223372036854775807 | 2 | 4611686018427387903

SELECT a8 / b4 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8 / b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b8, a8 / b8 FROM pairs WHERE id NOT IN (3, 4);
----
a8 | b8 | ?column?
-1800 | 13 | -138
1 | NULL | NULL
9223372036854775807 | 2 | 4611686018427387903

SELECT a8 / b8 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8 / b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT a2, b2, a2 % b2 FROM pairs WHERE id <> 4;
----
a2 | b2 | ?column?
-18 | 4 | -2
-32768 | -1 | 0
1 | NULL | NULL
32767 | 2 | 1

SELECT '-18'::smallint % '4'::smallint;
----
?column?
-2

SELECT a2 % b2 FROM pairs WHERE id = 4;
---- error 22012

SELECT a4, b4, a4 % b4 FROM pairs WHERE id <> 4;
----
a4 | b4 | ?column?
-180 | 7 | -5
-2147483648 | -1 | 0
2147483647 | 2 | 1
NULL | 1 | NULL

SELECT a4 % b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b8, a8 % b8 FROM pairs WHERE id <> 4;
----
a8 | b8 | ?column?
-1800 | 13 | -6
-9223372036854775808 | -1 | 0
1 | NULL | NULL
9223372036854775807 | 2 | 1

SELECT a8 % b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT a2, b2, mod(a2, b2) FROM pairs WHERE id <> 4;
----
a2 | b2 | mod
-18 | 4 | -2
-32768 | -1 | 0
1 | NULL | NULL
32767 | 2 | 1

SELECT mod('-18'::smallint, '4'::smallint);
----
mod
-2

SELECT mod(a2, b2) FROM pairs WHERE id = 4;
---- error 22012

SELECT a4, b4, mod(a4, b4) FROM pairs WHERE id <> 4;
----
a4 | b4 | mod
-180 | 7 | -5
-2147483648 | -1 | 0
2147483647 | 2 | 1
NULL | 1 | NULL

SELECT mod(a4, b4) FROM pairs WHERE id = 4;
---- error 22012

SELECT a8, b8, mod(a8, b8) FROM pairs WHERE id <> 4;
----
a8 | b8 | mod
-1800 | 13 | -6
-9223372036854775808 | -1 | 0
1 | NULL | NULL
9223372036854775807 | 2 | 1

SELECT mod(a8, b8) FROM pairs WHERE id = 4;
---- error 22012

SELECT a2, + a2 FROM pairs;
----
a2 | ?column?
-18 | -18
-32768 | -32768
1 | 1
32767 | 32767
5 | 5

SELECT + '-18'::smallint;
----
?column?
-18

SELECT a4, + a4 FROM pairs;
----
a4 | ?column?
-180 | -180
-2147483648 | -2147483648
2147483647 | 2147483647
5 | 5
NULL | NULL

SELECT a8, + a8 FROM pairs;
----
a8 | ?column?
-1800 | -1800
-9223372036854775808 | -9223372036854775808
1 | 1
5 | 5
9223372036854775807 | 9223372036854775807

SELECT a2, - a2 FROM pairs WHERE id <> 3;
----
a2 | ?column?
-18 | 18
1 | -1
32767 | -32767
5 | -5

SELECT - '-18'::smallint;
----
?column?
18

SELECT - a2 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, - a4 FROM pairs WHERE id <> 3;
----
a4 | ?column?
-180 | 180
2147483647 | -2147483647
5 | -5
NULL | NULL

SELECT - a4 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8, - a8 FROM pairs WHERE id <> 3;
----
a8 | ?column?
-1800 | 1800
1 | -1
5 | -5
9223372036854775807 | -9223372036854775807

SELECT - a8 FROM pairs WHERE id = 3;
---- error 22003

SELECT a2, @ a2 FROM pairs WHERE id <> 3;
----
a2 | ?column?
-18 | 18
1 | 1
32767 | 32767
5 | 5

SELECT @ '-18'::smallint;
----
?column?
18

SELECT @ a2 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, @ a4 FROM pairs WHERE id <> 3;
----
a4 | ?column?
-180 | 180
2147483647 | 2147483647
5 | 5
NULL | NULL

SELECT @ a4 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8, @ a8 FROM pairs WHERE id <> 3;
----
a8 | ?column?
-1800 | 1800
1 | 1
5 | 5
9223372036854775807 | 9223372036854775807

SELECT @ a8 FROM pairs WHERE id = 3;
---- error 22003

SELECT a2, abs(a2) FROM pairs WHERE id <> 3;
----
a2 | abs
-18 | 18
1 | 1
32767 | 32767
5 | 5

SELECT abs('-18'::smallint);
----
abs
18

SELECT abs(a2) FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, abs(a4) FROM pairs WHERE id <> 3;
----
a4 | abs
-180 | 180
2147483647 | 2147483647
5 | 5
NULL | NULL

SELECT abs(a4) FROM pairs WHERE id = 3;
---- error 22003

SELECT a8, abs(a8) FROM pairs WHERE id <> 3;
----
a8 | abs
-1800 | 1800
1 | 1
5 | 5
9223372036854775807 | 9223372036854775807

SELECT abs(a8) FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, b4, gcd(a4, b4) FROM pairs;
----
a4 | b4 | gcd
-180 | 7 | 1
-2147483648 | -1 | 1
2147483647 | 2 | 1
5 | 0 | 5
NULL | 1 | NULL

SELECT gcd('-180'::int, 7);
----
gcd
1

SELECT a8, b8, gcd(a8, b8) FROM pairs;
----
a8 | b8 | gcd
-1800 | 13 | 1
-9223372036854775808 | -1 | 1
1 | NULL | NULL
5 | 0 | 5
9223372036854775807 | 2 | 1

SELECT a4, b4, lcm(a4, b4) FROM pairs WHERE id NOT IN (2, 3);
----
a4 | b4 | lcm
-180 | 7 | 1260
5 | 0 | 0
NULL | 1 | NULL

SELECT lcm('-180'::int, 7);
----
lcm
1260

SELECT lcm(a4, b4) FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, b8, lcm(a8, b8) FROM pairs WHERE id NOT IN (2, 3);
----
a8 | b8 | lcm
-1800 | 13 | 23400
1 | NULL | NULL
5 | 0 | 0

SELECT lcm(a8, b8) FROM pairs WHERE id = 2;
---- error 22003

-- A constant operand has loops of its own.
SELECT a4, a4 + 1 FROM pairs WHERE id <> 2;
----
a4 | ?column?
-180 | -179
-2147483648 | -2147483647
5 | 6
NULL | NULL

SELECT '-180'::int + 1;
----
?column?
-179

SELECT a4 + 1 FROM pairs WHERE id = 2;
---- error 22003

SELECT a4, a4 - 1 FROM pairs WHERE id <> 3;
----
a4 | ?column?
-180 | -181
2147483647 | 2147483646
5 | 4
NULL | NULL

SELECT '-180'::int - 1;
----
?column?
-181

SELECT a4 - 1 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, a4 * -1 FROM pairs WHERE id <> 3;
----
a4 | ?column?
-180 | 180
2147483647 | -2147483647
5 | -5
NULL | NULL

SELECT '-180'::int * -1;
----
?column?
180

SELECT a4 * -1 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, a4 / -1 FROM pairs WHERE id <> 3;
----
a4 | ?column?
-180 | 180
2147483647 | -2147483647
5 | -5
NULL | NULL

SELECT '-180'::int / -1;
----
?column?
180

SELECT a4 / -1 FROM pairs WHERE id = 3;
---- error 22003

SELECT a4, a4 / 8 FROM pairs;
----
a4 | ?column?
-180 | -22
-2147483648 | -268435456
2147483647 | 268435455
5 | 0
NULL | NULL

SELECT '-180'::int / 8;
----
?column?
-22

SELECT a4, a4 % -1 FROM pairs;
----
a4 | ?column?
-180 | 0
-2147483648 | 0
2147483647 | 0
5 | 0
NULL | NULL

SELECT '-180'::int % -1;
----
?column?
0

SELECT a4, a4 % 8 FROM pairs;
----
a4 | ?column?
-180 | -4
-2147483648 | 0
2147483647 | 7
5 | 5
NULL | NULL

SELECT '-180'::int % 8;
----
?column?
-4

SELECT a8, a8 + 1 FROM pairs WHERE id <> 2;
----
a8 | ?column?
-1800 | -1799
-9223372036854775808 | -9223372036854775807
1 | 2
5 | 6

SELECT a8 + 1 FROM pairs WHERE id = 2;
---- error 22003

SELECT a8, a8 - 1 FROM pairs WHERE id <> 3;
----
a8 | ?column?
-1800 | -1801
1 | 0
5 | 4
9223372036854775807 | 9223372036854775806

SELECT a8 - 1 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8, a8 * -1 FROM pairs WHERE id <> 3;
----
a8 | ?column?
-1800 | 1800
1 | -1
5 | -5
9223372036854775807 | -9223372036854775807

SELECT a8 * -1 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8, a8 / -1 FROM pairs WHERE id <> 3;
----
a8 | ?column?
-1800 | 1800
1 | -1
5 | -5
9223372036854775807 | -9223372036854775807

SELECT a8 / -1 FROM pairs WHERE id = 3;
---- error 22003

SELECT a8, a8 / 8 FROM pairs;
----
a8 | ?column?
-1800 | -225
-9223372036854775808 | -1152921504606846976
1 | 0
5 | 0
9223372036854775807 | 1152921504606846975

SELECT a8, a8 % -1 FROM pairs;
----
a8 | ?column?
-1800 | 0
-9223372036854775808 | 0
1 | 0
5 | 0
9223372036854775807 | 0

SELECT a8, a8 % 8 FROM pairs;
----
a8 | ?column?
-1800 | 0
-9223372036854775808 | 0
1 | 1
5 | 5
9223372036854775807 | 7

SELECT b4, 1 - b4 FROM pairs;
----
b4 | ?column?
-1 | 2
0 | 1
1 | 0
2 | -1
7 | -6

SELECT 1 - 7;
----
?column?
-6

SELECT b8, 1 - b8 FROM pairs;
----
b8 | ?column?
-1 | 2
0 | 1
13 | -12
2 | -1
NULL | NULL

SELECT b4, 100 / b4 FROM pairs WHERE id <> 4;
----
b4 | ?column?
-1 | -100
1 | 100
2 | 50
7 | 14

SELECT 100 / 7;
----
?column?
14

SELECT 100 / b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT b8, 100 / b8 FROM pairs WHERE id <> 4;
----
b8 | ?column?
-1 | -100
13 | 7
2 | 50
NULL | NULL

SELECT 100 / b8 FROM pairs WHERE id = 4;
---- error 22012

SELECT b4, 100 % b4 FROM pairs WHERE id <> 4;
----
b4 | ?column?
-1 | 0
1 | 0
2 | 0
7 | 2

SELECT 100 % 7;
----
?column?
2

SELECT 100 % b4 FROM pairs WHERE id = 4;
---- error 22012

SELECT b8, 100 % b8 FROM pairs WHERE id <> 4;
----
b8 | ?column?
-1 | 0
13 | 9
2 | 0
NULL | NULL

SELECT 100 % b8 FROM pairs WHERE id = 4;
---- error 22012

-- Bits. A shift takes its distance modulo the width of the type.
SELECT a2, b2, a2 & b2 FROM pairs;
----
a2 | b2 | ?column?
-18 | 4 | 4
-32768 | -1 | -32768
1 | NULL | NULL
32767 | 2 | 2
5 | 0 | 0

SELECT '-18'::smallint & '4'::smallint;
----
?column?
4

SELECT a2, b2, a2 | b2 FROM pairs;
----
a2 | b2 | ?column?
-18 | 4 | -18
-32768 | -1 | -1
1 | NULL | NULL
32767 | 2 | 32767
5 | 0 | 5

SELECT '-18'::smallint | '4'::smallint;
----
?column?
-18

SELECT a2, b2, a2 # b2 FROM pairs;
----
a2 | b2 | ?column?
-18 | 4 | -22
-32768 | -1 | 32767
1 | NULL | NULL
32767 | 2 | 32765
5 | 0 | 5

SELECT '-18'::smallint # '4'::smallint;
----
?column?
-22

SELECT a4, b4, a4 & b4 FROM pairs;
----
a4 | b4 | ?column?
-180 | 7 | 4
-2147483648 | -1 | -2147483648
2147483647 | 2 | 2
5 | 0 | 0
NULL | 1 | NULL

SELECT a4, b4, a4 | b4 FROM pairs;
----
a4 | b4 | ?column?
-180 | 7 | -177
-2147483648 | -1 | -1
2147483647 | 2 | 2147483647
5 | 0 | 5
NULL | 1 | NULL

SELECT a4, b4, a4 # b4 FROM pairs;
----
a4 | b4 | ?column?
-180 | 7 | -181
-2147483648 | -1 | 2147483647
2147483647 | 2 | 2147483645
5 | 0 | 5
NULL | 1 | NULL

SELECT a8, b8, a8 & b8 FROM pairs;
----
a8 | b8 | ?column?
-1800 | 13 | 8
-9223372036854775808 | -1 | -9223372036854775808
1 | NULL | NULL
5 | 0 | 0
9223372036854775807 | 2 | 2

SELECT a8, b8, a8 | b8 FROM pairs;
----
a8 | b8 | ?column?
-1800 | 13 | -1795
-9223372036854775808 | -1 | -1
1 | NULL | NULL
5 | 0 | 5
9223372036854775807 | 2 | 9223372036854775807

SELECT a8, b8, a8 # b8 FROM pairs;
----
a8 | b8 | ?column?
-1800 | 13 | -1803
-9223372036854775808 | -1 | 9223372036854775807
1 | NULL | NULL
5 | 0 | 5
9223372036854775807 | 2 | 9223372036854775805

SELECT a2, ~ a2 FROM pairs;
----
a2 | ?column?
-18 | 17
-32768 | 32767
1 | -2
32767 | -32768
5 | -6

SELECT ~ '-18'::smallint;
----
?column?
17

SELECT a4, ~ a4 FROM pairs;
----
a4 | ?column?
-180 | 179
-2147483648 | 2147483647
2147483647 | -2147483648
5 | -6
NULL | NULL

SELECT a8, ~ a8 FROM pairs;
----
a8 | ?column?
-1800 | 1799
-9223372036854775808 | 9223372036854775807
1 | -2
5 | -6
9223372036854775807 | -9223372036854775808

SELECT a2, b4, a2 << b4 FROM pairs;
----
a2 | b4 | ?column?
-18 | 7 | -2304
-32768 | -1 | 0
1 | 1 | 2
32767 | 2 | -4
5 | 0 | 5

SELECT '-18'::smallint << 7;
----
?column?
-2304

SELECT a2, b4, a2 >> b4 FROM pairs;
----
a2 | b4 | ?column?
-18 | 7 | -1
-32768 | -1 | -1
1 | 1 | 0
32767 | 2 | 8191
5 | 0 | 5

SELECT '-18'::smallint >> 7;
----
?column?
-1

SELECT a4, b4, a4 << b4 FROM pairs;
----
a4 | b4 | ?column?
-180 | 7 | -23040
-2147483648 | -1 | 0
2147483647 | 2 | -4
5 | 0 | 5
NULL | 1 | NULL

SELECT a4, b4, a4 >> b4 FROM pairs;
----
a4 | b4 | ?column?
-180 | 7 | -2
-2147483648 | -1 | -1
2147483647 | 2 | 536870911
5 | 0 | 5
NULL | 1 | NULL

SELECT a8, b4, a8 << b4 FROM pairs;
----
a8 | b4 | ?column?
-1800 | 7 | -230400
-9223372036854775808 | -1 | 0
1 | 1 | 2
5 | 0 | 5
9223372036854775807 | 2 | -4

SELECT a8, b4, a8 >> b4 FROM pairs;
----
a8 | b4 | ?column?
-1800 | 7 | -15
-9223372036854775808 | -1 | -1
1 | 1 | 0
5 | 0 | 5
9223372036854775807 | 2 | 2305843009213693951

-- @postgres 18
SELECT a4, to_bin(a4) FROM pairs;
----
a4 | to_bin
-180 | 11111111111111111111111101001100
-2147483648 | 10000000000000000000000000000000
2147483647 | 1111111111111111111111111111111
5 | 101
NULL | NULL

-- @postgres 18
SELECT to_bin('-180'::int);
----
to_bin
11111111111111111111111101001100

-- @postgres 18
SELECT a8, to_bin(a8) FROM pairs;
----
a8 | to_bin
-1800 | 1111111111111111111111111111111111111111111111111111100011111000
-9223372036854775808 | 1000000000000000000000000000000000000000000000000000000000000000
1 | 1
5 | 101
9223372036854775807 | 111111111111111111111111111111111111111111111111111111111111111

-- @postgres 18
SELECT a4, to_oct(a4) FROM pairs;
----
a4 | to_oct
-180 | 37777777514
-2147483648 | 20000000000
2147483647 | 17777777777
5 | 5
NULL | NULL

-- @postgres 18
SELECT to_oct('-180'::int);
----
to_oct
37777777514

-- @postgres 18
SELECT a8, to_oct(a8) FROM pairs;
----
a8 | to_oct
-1800 | 1777777777777777774370
-9223372036854775808 | 1000000000000000000000
1 | 1
5 | 5
9223372036854775807 | 777777777777777777777

SELECT a4, to_hex(a4) FROM pairs;
----
a4 | to_hex
-180 | ffffff4c
-2147483648 | 80000000
2147483647 | 7fffffff
5 | 5
NULL | NULL

SELECT to_hex('-180'::int);
----
to_hex
ffffff4c

SELECT a8, to_hex(a8) FROM pairs;
----
a8 | to_hex
-1800 | fffffffffffff8f8
-9223372036854775808 | 8000000000000000
1 | 1
5 | 5
9223372036854775807 | 7fffffffffffffff

SELECT a2, hashint2(a2) FROM pairs;
----
a2 | hashint2
-18 | -594915431
-32768 | 193646934
1 | -1905060026
32767 | 1289782602
5 | -1330264708

SELECT hashint2('-18'::smallint);
----
hashint2
-594915431

SELECT a4, hashint4(a4) FROM pairs;
----
a4 | hashint4
-180 | -1746300931
-2147483648 | -1524351049
2147483647 | -96758253
5 | -1330264708
NULL | NULL

SELECT a8, hashint8(a8) FROM pairs;
----
a8 | hashint8
-1800 | -2116758936
-9223372036854775808 | -96758253
1 | -1905060026
5 | -1330264708
9223372036854775807 | -1524351049

SELECT a8, pg_size_pretty(a8) FROM pairs;
----
a8 | pg_size_pretty
-1800 | -1800 bytes
-9223372036854775808 | -8192 PB
1 | 1 bytes
5 | 5 bytes
9223372036854775807 | 8192 PB

SELECT pg_size_pretty('-1800'::bigint);
----
pg_size_pretty
-1800 bytes

SELECT pg_size_pretty(10239::bigint);
----
pg_size_pretty
10239 bytes

SELECT pg_size_pretty(10240::bigint);
----
pg_size_pretty
10 kB

SELECT pg_size_pretty(10485247::bigint);
----
pg_size_pretty
10239 kB

SELECT pg_size_pretty(10485248::bigint);
----
pg_size_pretty
10 MB

SELECT pg_size_pretty(-10240::bigint);
----
pg_size_pretty
-10 kB

SELECT factorial(0);
----
factorial
1

SELECT factorial(20);
----
factorial
2432902008176640000

SELECT factorial(25);
----
factorial
15511210043330985984000000

SELECT factorial(-1);
---- error 22003

SELECT factorial(NULL);
----
factorial
NULL

SELECT factorial(100000);
---- error 22003

-- A series stops at the limit of its type instead of overflowing.
SELECT generate_series(1, 3);
----
generate_series
1
2
3

SELECT generate_series(3, 1);
----
generate_series

SELECT generate_series(1, NULL);
----
generate_series

SELECT generate_series(5, 1, -2);
----
generate_series
1
3
5

SELECT generate_series(1, 2, 0);
---- error 22023

SELECT generate_series(2147483646, 2147483647);
----
generate_series
2147483646
2147483647

SELECT generate_series(2147483640, 2147483647, 5);
----
generate_series
2147483640
2147483645

SELECT generate_series(9223372036854775806, 9223372036854775807);
----
generate_series
9223372036854775806
9223372036854775807

SELECT generate_series(-9223372036854775805, -9223372036854775808, -2);
----
generate_series
-9223372036854775805
-9223372036854775807

SELECT generate_series(1::bigint, 2, 0);
---- error 22023

SELECT b4, generate_series(b4, 2) FROM pairs;
----
b4 | generate_series
-1 | -1
-1 | 0
-1 | 1
-1 | 2
0 | 0
0 | 1
0 | 2
1 | 1
1 | 2
2 | 2

SELECT generate_series(7, 2);
----
generate_series

SELECT b8, generate_series(b8, 2) FROM pairs;
----
b8 | generate_series
-1 | -1
-1 | 0
-1 | 1
-1 | 2
0 | 0
0 | 1
0 | 2
2 | 2

SELECT b4, generate_series(b4, 7, 4) FROM pairs;
----
b4 | generate_series
-1 | -1
-1 | 3
-1 | 7
0 | 0
0 | 4
1 | 1
1 | 5
2 | 2
2 | 6
7 | 7

SELECT generate_series(7, 7, 4);
----
generate_series
7

SELECT b8, generate_series(b8, 7, 4) FROM pairs;
----
b8 | generate_series
-1 | -1
-1 | 3
-1 | 7
0 | 0
0 | 4
2 | 2
2 | 6
