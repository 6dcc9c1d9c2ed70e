SELECT f, to_char(timestamptz '2024-02-09 15:04:05.012345+00', f) FROM (VALUES ('YYYY-MM-DD"T"HH24:MI:SS.MS'), ('Month|FMMonth|MON|dy'),
  ('FMDDth "of" FMRM, HH12 a.m.'), ('IYYY-IW-ID DDD WW Q CC J'), ('US FF1 SSSS TZ OF BC'), ('')) v(f);
----
f | to_char
(empty) | NULL
FMDDth "of" FMRM, HH12 a.m. | 9th of II, 03 p.m.
IYYY-IW-ID DDD WW Q CC J | 2024-06-5 040 06 1 21 2460350
Month|FMMonth|MON|dy | February |February|FEB|fri
US FF1 SSSS TZ OF BC | 012345 0 54245 UTC +00 AD
YYYY-MM-DD"T"HH24:MI:SS.MS | 2024-02-09T15:04:05.012

SELECT to_char(interval '1 year 3 days 40:05:06', 'YYYY MM DD HH24:MI:SS'), to_char(date '0044-03-15 BC', 'YYYY BC'), to_char(time '13:01', 'HH12 PM');
----
to_char | to_char | to_char
0001 00 03 40:05:06 | 0044 BC | 01 PM

SELECT f, to_char(1234.5, f), to_char(-0.125, f), to_char(12, f), to_char(2.5::float8, f) FROM (VALUES ('9,999.99'), ('FM9,999.99'), ('FM$990.00'),
  ('0000'), ('S9999'), ('9999.9MI'), ('9999PR'), ('FM9999th'), ('FMRN'), ('9.99EEEE'), ('9999V99')) v(f);
----
f | to_char | to_char | to_char | to_char
0000 |  1235 |  0000 |  0012 |  0002
9,999.99 |  1,234.50 |      -.13 |     12.00 |      2.50
9.99EEEE |  1.23e+03 | -1.25e-01 |  1.20e+01 |  2.50e+00
9999.9MI | 1234.5  |     .1- |   12.0  |    2.5 |
9999PR |  1235  |     0  |    12  |     2 |
9999V99 |  123450 |     -13 |    1200 |     250
FM$990.00 | $###.## | $-0.13 | $12.00 | $2.50
FM9,999.99 | 1,234.5 | -.13 | 12. | 2.5
FM9999th | 1235th | 0th | 12th | 2nd
FMRN | MCCXXXV | ############### | XII | II
S9999 | +1235 |    +0 |   +12 |    +2

SELECT t, to_timestamp(t, f) FROM (VALUES ('20200304', 'YYYYMMDD'), ('4/3/20', 'DD-MM-YY'), ('march 4th, 2020 12:06 AM', 'Month DDth, YYYY HH:MI AM'),
  ('2020 060', 'YYYY DDD'), ('2020-10-3', 'IYYY-IW-ID'), ('2020-03-04 05:06:07.8 -03:30', 'YYYY-MM-DD HH24:MI:SS.MS TZH:TZM')) v(t, f);
----
t | to_timestamp
2020 060 | 2020-02-29 00:00:00+00
2020-03-04 05:06:07.8 -03:30 | 2020-03-04 08:36:07.8+00
2020-10-3 | 2020-03-04 00:00:00+00
20200304 | 2020-03-04 00:00:00+00
4/3/20 | 2020-03-04 00:00:00+00
march 4th, 2020 12:06 AM | 2020-03-04 00:06:00+00

SELECT to_number('12,454.8-', '99G999D9S'), to_number('$1,234.56', 'L9,999.99'), to_number('<12>', '999PR'), pg_size_pretty(123456789::bigint);
----
to_number | to_number | to_number | pg_size_pretty
-12454.8 | 1234.56 | -12 | 118 MB

SELECT to_date('2020-02-30', 'YYYY-MM-DD');
---- error 22008

SELECT to_date('x', 'YYYY');
---- error 22007

SELECT to_char(1, '9.9.9');
---- error 42601
