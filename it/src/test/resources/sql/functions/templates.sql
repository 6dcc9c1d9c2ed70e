-- A numeric's exponent is taken before it is rounded, and a float's after.
SELECT to_char(99.96, '9.9EEEE'), to_char(99.96::float8, '9.9EEEE'), to_char(9996, '9.9EEEE');
----
to_char | to_char | to_char
 10.0e+01 |  1.0e+02 |  1.0e+04

SELECT to_char('NaN'::float4, '99.9999'), to_char('-Infinity'::float8, '99.99'), to_char(1e17::float8, '9.99PR');
----
to_char | to_char | to_char
 ##.### | -##.## |  #. |

SELECT to_char(12.345, '99V99'), to_char(12.345, '99V00'), to_char(-0.5, 'FM9.99'), to_char(0, 'FM9.9S');
----
to_char | to_char | to_char | to_char
 1235 |    12 | -.5 | 0.+

-- @postgres 18
SELECT to_number('1234', '99V99'), to_number('12', '9V0'), to_number('€5', 'L9');
----
to_number | to_number | to_number
12.340000000000000000 | 12.0000000000000000 | 5

SELECT to_number('123', '9.9');
---- error 22003

SELECT to_char(interval '3 years 2 months 10 days', 'IYYY IW IDDD J'), to_char(interval '-5 years', 'Y,YYY');
----
to_char | to_char
0003 07 043 1722196 | 0,-05

SELECT to_timestamp('10:11:12.3456', 'HH24:MI:SS.FF2')::time, to_timestamp('1.020.000300', 'SS.MS.US')::time;
----
to_timestamp | to_timestamp
10:11:12.35 | 00:00:01.0203

SELECT to_date('2024 19', 'YYYY CC'), to_date('05 3 BC', 'YY CC BC'), to_date('2024 10 Tue', 'IYYY IW Dy'), to_date('2024 2 40', 'YYYY MM DDD');
----
to_date | to_date | to_date | to_date
2024-01-01 | 0205-01-01 BC | 2024-03-05 | 2024-02-09

SELECT to_date('100', 'DDD');
---- error 22007
