-- @once
SET TIME ZONE 'America/New_York';

CREATE TABLE amounts (id int, i int, b bigint, x numeric, r real, f float8);

INSERT INTO amounts VALUES (1, 1234, 1234, 1234.565, 1234.5, 1234.565), (2, -7, -7, -0.004, -0.25, -0.004), (3, 0, 0, 0, 0, 0),
  (4, -2147483648, 9223372036854775807, 'NaN', 'Infinity', 1e300), (5, NULL, NULL, NULL, NULL, NULL);
---- count 5

SELECT i, to_char(i, '9,999.99') FROM amounts;
----
i | to_char
-2147483648 | -#,###.##
-7 |     -7.00
0 |       .00
1234 |  1,234.00
NULL | NULL

SELECT to_char(1234, '9,999.99');
----
to_char
 1,234.00

SELECT i, to_char(i, 'FM0999.90') FROM amounts;
----
i | to_char
-2147483648 | -####.##
-7 | -0007.00
0 | 0000.00
1234 | 1234.00
NULL | NULL

SELECT i, to_char(i, '9999PR') FROM amounts;
----
i | to_char
-2147483648 | <####>
-7 |    <7>
0 |     0 |
1234 |  1234 |
NULL | NULL

SELECT i, to_char(i, '9.99EEEE') FROM amounts;
----
i | to_char
-2147483648 | -2.15e+09
-7 | -7.00e+00
0 |  0.00e+00
1234 |  1.23e+03
NULL | NULL

SELECT i, to_char(i, 'FMRN') FROM amounts;
----
i | to_char
-2147483648 | ###############
-7 | ###############
0 | ###############
1234 | MCCXXXIV
NULL | NULL

SELECT b, to_char(b, '9,999.99') FROM amounts;
----
b | to_char
-7 |     -7.00
0 |       .00
1234 |  1,234.00
9223372036854775807 |  #,###.##
NULL | NULL

SELECT b, to_char(b, 'FM0999.90') FROM amounts;
----
b | to_char
-7 | -0007.00
0 | 0000.00
1234 | 1234.00
9223372036854775807 | ####.##
NULL | NULL

SELECT b, to_char(b, '9999PR') FROM amounts;
----
b | to_char
-7 |    <7>
0 |     0 |
1234 |  1234 |
9223372036854775807 |  #### |
NULL | NULL

SELECT b, to_char(b, '9.99EEEE') FROM amounts;
----
b | to_char
-7 | -7.00e+00
0 |  0.00e+00
1234 |  1.23e+03
9223372036854775807 |  9.22e+18
NULL | NULL

-- @postgres 18
SELECT b, to_char(b, 'FMRN') FROM amounts;
----
b | to_char
-7 | ###############
0 | ###############
1234 | MCCXXXIV
9223372036854775807 | ###############
NULL | NULL

SELECT x, to_char(x, '9,999.99') FROM amounts;
----
x | to_char
-0.004 |       .00
0 |       .00
1234.565 |  1,234.57
NULL | NULL
NaN |    NaN

SELECT x, to_char(x, 'FM0999.90') FROM amounts;
----
x | to_char
-0.004 | 0000.00
0 | 0000.00
1234.565 | 1234.57
NULL | NULL
NaN | 0NaN

SELECT x, to_char(x, '9999PR') FROM amounts;
----
x | to_char
-0.004 |     0 |
0 |     0 |
1234.565 |  1235 |
NULL | NULL
NaN |   NaN |

SELECT x, to_char(x, '9.99EEEE') FROM amounts;
----
x | to_char
-0.004 | -4.00e-03
0 |  0.00e+00
1234.565 |  1.23e+03
NULL | NULL
NaN |  #.######

-- @postgres 18
SELECT x, to_char(x, 'FMRN') FROM amounts;
----
x | to_char
-0.004 | ###############
0 | ###############
1234.565 | MCCXXXV
NULL | NULL
NaN | ###############

SELECT r, to_char(r, '9,999.99') FROM amounts;
----
r | to_char
-0.25 |      -.25
0 |       .00
1234.5 |  1,234.50
Infinity |  #,###.
NULL | NULL

SELECT r, to_char(r, 'FM0999.90') FROM amounts;
----
r | to_char
-0.25 | -0000.25
0 | 0000.00
1234.5 | 1234.50
Infinity | ####.
NULL | NULL

SELECT r, to_char(r, '9999PR') FROM amounts;
----
r | to_char
-0.25 |    <0>
0 |     0 |
1234.5 |  1234 |
Infinity |  #### |
NULL | NULL

SELECT r, to_char(r, '9.99EEEE') FROM amounts;
----
r | to_char
-0.25 | -2.50e-01
0 |  0.00e+00
1234.5 |  1.23e+03
Infinity |  #.######
NULL | NULL

SELECT r, to_char(r, 'FMRN') FROM amounts;
----
r | to_char
-0.25 | ###############
0 | ###############
1234.5 | MCCXXXIV
Infinity | ###############
NULL | NULL

SELECT f, to_char(f, '9,999.99') FROM amounts;
----
f | to_char
-0.004 |      -.00
0 |       .00
1234.565 |  1,234.57
1e+300 |  #,###.
NULL | NULL

SELECT f, to_char(f, 'FM0999.90') FROM amounts;
----
f | to_char
-0.004 | -0000.00
0 | 0000.00
1234.565 | 1234.57
1e+300 | ####.
NULL | NULL

SELECT f, to_char(f, '9999PR') FROM amounts;
----
f | to_char
-0.004 |    <0>
0 |     0 |
1234.565 |  1235 |
1e+300 |  #### |
NULL | NULL

SELECT f, to_char(f, '9.99EEEE') FROM amounts;
----
f | to_char
-0.004 | -4.00e-03
0 |  0.00e+00
1234.565 |  1.23e+03
1e+300 |  1.00e+300
NULL | NULL

SELECT f, to_char(f, 'FMRN') FROM amounts;
----
f | to_char
-0.004 | ###############
0 | ###############
1234.565 | MCCXXXV
1e+300 | ###############
NULL | NULL

SELECT i, to_char(i, 'S9999') FROM amounts;
----
i | to_char
-2147483648 | -####
-7 |    -7
0 |    +0
1234 | +1234
NULL | NULL

SELECT i, to_char(i, '9999MI') FROM amounts;
----
i | to_char
-2147483648 | ####-
-7 |    7-
0 |    0 |
1234 | 1234 |
NULL | NULL

SELECT i, to_char(i, 'SG9999') FROM amounts;
----
i | to_char
-2147483648 | -####
-7 | -   7
0 | +   0
1234 | +1234
NULL | NULL

SELECT i, to_char(i, '9999th') FROM amounts;
----
i | to_char
-2147483648 | -####
-7 |    -7
0 |     0th
1234 |  1234th
NULL | NULL

SELECT i, to_char(i, '"n="9999') FROM amounts;
----
i | to_char
-2147483648 | n=-####
-7 | n=   -7
0 | n=    0
1234 | n= 1234
NULL | NULL

SELECT x, to_char(x, 'S9999') FROM amounts;
----
x | to_char
-0.004 |    +0
0 |    +0
1234.565 | +1235
NULL | NULL
NaN |  +NaN

SELECT x, to_char(x, '9999MI') FROM amounts;
----
x | to_char
-0.004 |    0 |
0 |    0 |
1234.565 | 1235 |
NULL | NULL
NaN |  NaN |

SELECT x, to_char(x, 'SG9999') FROM amounts;
----
x | to_char
-0.004 | +   0
0 | +   0
1234.565 | +1235
NULL | NULL
NaN | + NaN

SELECT x, to_char(x, '9999th') FROM amounts WHERE id <> 4;
----
x | to_char
-0.004 |     0th
0 |     0th
1234.565 |  1235th
NULL | NULL

SELECT to_char(x, '9999th') FROM amounts WHERE id = 4;
---- error 22P02

SELECT x, to_char(x, '"n="9999') FROM amounts;
----
x | to_char
-0.004 | n=    0
0 | n=    0
1234.565 | n= 1235
NULL | NULL
NaN | n=  NaN

SELECT to_char(12, '9999V99');
----
to_char
   1200

SELECT to_char(12.345, '9999V99');
----
to_char
   1235

SELECT to_char(1, '9.9.9');
---- error 42601

SELECT to_char(1, 'S9S');
---- error 42601

SELECT to_char(1, '');
----
to_char
(empty)

SELECT to_char(1, NULL);
----
to_char
NULL

CREATE TABLE moments (id int, ts timestamp, tz timestamptz, span interval);

INSERT INTO moments VALUES (1, '2024-02-29 13:05:09.123456', '2024-07-04 00:30+00', '1 year 2 mons 3 days 28:05:06.5'),
  (2, '0044-03-15 00:00 BC', '2021-01-03 17:00+00', '-90 minutes'), (3, NULL, NULL, NULL);
---- count 3

SELECT ts, to_char(ts, 'YYYY-MM-DD HH24:MI:SS.US') FROM moments;
----
ts | to_char
0044-03-15 00:00:00 BC | 0044-03-15 00:00:00.000000
2024-02-29 13:05:09.123456 | 2024-02-29 13:05:09.123456
NULL | NULL

SELECT ts, to_char(ts, 'HH12 AM SSSS FF2') FROM moments;
----
ts | to_char
0044-03-15 00:00:00 BC | 12 AM 0 00
2024-02-29 13:05:09.123456 | 01 PM 47109 12
NULL | NULL

SELECT ts, to_char(ts, 'FMDay, FMMonth FMDDth') FROM moments;
----
ts | to_char
0044-03-15 00:00:00 BC | Friday, March 15th
2024-02-29 13:05:09.123456 | Thursday, February 29th
NULL | NULL

SELECT ts, to_char(ts, 'IYYY-IW-ID Q CC') FROM moments;
----
ts | to_char
0044-03-15 00:00:00 BC | 0044-11-5 1 -01
2024-02-29 13:05:09.123456 | 2024-09-4 1 21
NULL | NULL

SELECT ts, to_char(ts, 'TZ OF') FROM moments;
----
ts | to_char
0044-03-15 00:00:00 BC |  +00
2024-02-29 13:05:09.123456 |  +00
NULL | NULL

SELECT tz, to_char(tz, 'YYYY-MM-DD HH24:MI:SS.US') FROM moments;
----
tz | to_char
2021-01-03 12:00:00-05 | 2021-01-03 12:00:00.000000
2024-07-03 20:30:00-04 | 2024-07-03 20:30:00.000000
NULL | NULL

SELECT tz, to_char(tz, 'HH12 AM SSSS FF2') FROM moments;
----
tz | to_char
2021-01-03 12:00:00-05 | 12 PM 43200 00
2024-07-03 20:30:00-04 | 08 PM 73800 00
NULL | NULL

SELECT tz, to_char(tz, 'FMDay, FMMonth FMDDth') FROM moments;
----
tz | to_char
2021-01-03 12:00:00-05 | Sunday, January 3rd
2024-07-03 20:30:00-04 | Wednesday, July 3rd
NULL | NULL

SELECT tz, to_char(tz, 'IYYY-IW-ID Q CC') FROM moments;
----
tz | to_char
2021-01-03 12:00:00-05 | 2020-53-7 1 21
2024-07-03 20:30:00-04 | 2024-27-3 3 21
NULL | NULL

SELECT tz, to_char(tz, 'TZ OF') FROM moments;
----
tz | to_char
2021-01-03 12:00:00-05 | EST -05
2024-07-03 20:30:00-04 | EDT -04
NULL | NULL

SELECT span, to_char(span, 'YYYY-MM-DD HH24:MI:SS.US') FROM moments;
----
span | to_char
-01:30:00 | 0000-00-00 -01:-30:00.000000
1 year 2 mons 3 days 28:05:06.5 | 0001-02-03 28:05:06.500000
NULL | NULL

SELECT span, to_char(span, 'HH12 AM SSSS FF2') FROM moments;
----
span | to_char
-01:30:00 | -01 AM -5400 00
1 year 2 mons 3 days 28:05:06.5 | 04 AM 101106 50
NULL | NULL

SELECT span, to_char(span, 'FMDay, FMMonth FMDDth') FROM moments WHERE id IN (3);
----
span | to_char
NULL | NULL

SELECT to_char(span, 'FMDay, FMMonth FMDDth') FROM moments WHERE id = 1;
---- error 22007

SELECT span, to_char(span, 'IYYY-IW-ID Q CC') FROM moments WHERE id IN (3);
----
span | to_char
NULL | NULL

SELECT to_char(span, 'IYYY-IW-ID Q CC') FROM moments WHERE id = 1;
---- error 22007

SELECT span, to_char(span, 'TZ OF') FROM moments WHERE id IN (3);
----
span | to_char
NULL | NULL

SELECT to_char(span, 'TZ OF') FROM moments WHERE id = 1;
---- error 22007

CREATE TABLE inputs (id int, s text, template text);

INSERT INTO inputs VALUES (1, '2024-02-29 13:05', 'YYYY-MM-DD HH24:MI'), (2, '5 dec 99', 'DD Mon YY'), (3, '2021 53 7', 'IYYY IW ID'),
  (4, '2024 366', 'YYYY DDD'), (5, '44 BC', 'YYYY BC'), (6, '2023-02-29', 'YYYY-MM-DD'), (7, 'x', 'YYYY'), (8, '', ''), (9, NULL, 'YYYY'),
  (10, '2024-01-01 12 AM +05', 'YYYY-MM-DD HH AM TZH'), (11, '2460000', 'J');
---- count 11

SELECT s, template, to_date(s, template) FROM inputs WHERE id NOT IN (6, 7);
----
s | template | to_date
(empty) | (empty) | 0001-01-01 BC
2021 53 7 | IYYY IW ID | 2022-01-09
2024 366 | YYYY DDD | 2024-12-31
2024-01-01 12 AM +05 | YYYY-MM-DD HH AM TZH | 2024-01-01
2024-02-29 13:05 | YYYY-MM-DD HH24:MI | 2024-02-29
2460000 | J | 2023-02-24
44 BC | YYYY BC | 0044-01-01 BC
5 dec 99 | DD Mon YY | 1999-12-05
NULL | YYYY | NULL

SELECT to_date('2024-02-29 13:05'::text, 'YYYY-MM-DD HH24:MI'::text);
----
to_date
2024-02-29

SELECT to_date(s, template) FROM inputs WHERE id = 6;
---- error 22008

SELECT to_date(s, template) FROM inputs WHERE id = 7;
---- error 22007

SELECT s, template, to_timestamp(s, template) FROM inputs WHERE id NOT IN (6, 7);
----
s | template | to_timestamp
(empty) | (empty) | 0001-01-01 00:00:00-04:56:02 BC
2021 53 7 | IYYY IW ID | 2022-01-09 00:00:00-05
2024 366 | YYYY DDD | 2024-12-31 00:00:00-05
2024-01-01 12 AM +05 | YYYY-MM-DD HH AM TZH | 2023-12-31 14:00:00-05
2024-02-29 13:05 | YYYY-MM-DD HH24:MI | 2024-02-29 13:05:00-05
2460000 | J | 2023-02-24 00:00:00-05
44 BC | YYYY BC | 0044-01-01 00:00:00-04:56:02 BC
5 dec 99 | DD Mon YY | 1999-12-05 00:00:00-05
NULL | YYYY | NULL

SELECT to_timestamp('2024-02-29 13:05'::text, 'YYYY-MM-DD HH24:MI'::text);
----
to_timestamp
2024-02-29 13:05:00-05

SELECT to_timestamp(s, template) FROM inputs WHERE id = 6;
---- error 22008

SELECT to_timestamp(s, template) FROM inputs WHERE id = 7;
---- error 22007

CREATE TABLE numerals (id int, s text, template text);

INSERT INTO numerals VALUES (1, '1,234.50', '9,999.99'), (2, '12-', '99S'), (3, '<5>', '9PR'), (4, '1234', '99V99'), (5, 'x', '9'),
  (6, '1', ''), (7, NULL, '9'), (8, '12345', '999');
---- count 8

-- @postgres 18
SELECT s, template, to_number(s, template) FROM numerals WHERE id <> 5;
----
s | template | to_number
1 | (empty) | NULL
1,234.50 | 9,999.99 | 1234.50
12- | 99S | -12
1234 | 99V99 | 12.340000000000000000
12345 | 999 | 123
<5> | 9PR | -5
NULL | 9 | NULL

SELECT to_number('1,234.50'::text, '9,999.99'::text);
----
to_number
1234.50

SELECT to_number(s, template) FROM numerals WHERE id = 5;
---- error 22P02

-- @postgres 18
SELECT to_number('XIV', 'RN');
----
to_number
14

-- @postgres 18
SELECT to_number('IIII', 'RN');
---- error 22P02
