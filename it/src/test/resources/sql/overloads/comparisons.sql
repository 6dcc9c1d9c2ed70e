-- @once
SET TIME ZONE 'UTC';

CREATE TABLE mixed (id int, i int, x numeric, f float8, s text, padded char(3), raw bytea, ok boolean, d date, t time, tz timestamptz,
  span interval, u uuid, b jsonb, list int[]);

INSERT INTO mixed VALUES
  (1, 1, 1.0, '-0', 'a', 'a', '\x7f', true, '2024-01-01', '12:00', '2024-01-01', '1 mon', '7fffffff-0000-0000-0000-000000000000', '1.0', '{1}'),
  (2, 2147483647, 'NaN', 'NaN', 'é', 'a b', '\x80', true, 'infinity', '24:00', 'infinity', '31 days', '80000000-0000-0000-0000-000000000000', '{}', '{1,NULL}'),
  (3, -2147483648, '-Infinity', '-Infinity', 'B', '', '', false, '0001-01-01 BC', '00:00', '1969-12-31', '719 hours', '00000000-0000-0000-0000-000000000000', '"z"', '{}'),
  (4, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
---- count 4

SELECT i, i = 1 FROM mixed;
----
i | ?column?
-2147483648 | f
1 | t
2147483647 | f
NULL | NULL

SELECT 1 = 1;
----
?column?
t

SELECT i, i <> 1 FROM mixed;
----
i | ?column?
-2147483648 | t
1 | f
2147483647 | t
NULL | NULL

SELECT 1 <> 1;
----
?column?
f

SELECT i, i < 1 FROM mixed;
----
i | ?column?
-2147483648 | t
1 | f
2147483647 | f
NULL | NULL

SELECT 1 < 1;
----
?column?
f

SELECT i, i <= 1 FROM mixed;
----
i | ?column?
-2147483648 | t
1 | t
2147483647 | f
NULL | NULL

SELECT 1 <= 1;
----
?column?
t

SELECT i, i > 1 FROM mixed;
----
i | ?column?
-2147483648 | f
1 | f
2147483647 | t
NULL | NULL

SELECT 1 > 1;
----
?column?
f

SELECT i, i >= 1 FROM mixed;
----
i | ?column?
-2147483648 | f
1 | t
2147483647 | t
NULL | NULL

SELECT 1 >= 1;
----
?column?
t

SELECT x, x = 1 FROM mixed;
----
x | ?column?
-Infinity | f
1.0 | t
NULL | NULL
NaN | f

SELECT x, x > 1 FROM mixed;
----
x | ?column?
-Infinity | f
1.0 | f
NULL | NULL
NaN | t

SELECT f, f = 0 FROM mixed;
----
f | ?column?
-0 | t
-Infinity | f
NULL | NULL
NaN | f

SELECT f, f > 'Infinity' FROM mixed;
----
f | ?column?
-0 | f
-Infinity | f
NULL | NULL
NaN | t

SELECT s, s = 'a ' FROM mixed;
----
s | ?column?
B | f
NULL | NULL
a | f
é | f

SELECT s, s < 'a' FROM mixed;
----
s | ?column?
B | t
NULL | NULL
a | f
é | f

SELECT padded, padded = 'a ' FROM mixed;
----
padded | ?column?
    | f
NULL | NULL
a   | t
a b | f

SELECT padded, padded > 'a' FROM mixed;
----
padded | ?column?
    | f
NULL | NULL
a   | f
a b | t

SELECT raw, raw > '\x7f' FROM mixed;
----
raw | ?column?
NULL | NULL
\x | f
\x7f | f
\x80 | t

SELECT ok, ok > false FROM mixed;
----
ok | ?column?
NULL | NULL
f | f
t | t
t | t

SELECT true > false;
----
?column?
t

SELECT d, d >= '2024-01-01' FROM mixed;
----
d | ?column?
0001-01-01 BC | f
2024-01-01 | t
NULL | NULL
infinity | t

SELECT t, t < '24:00' FROM mixed;
----
t | ?column?
00:00:00 | t
12:00:00 | t
24:00:00 | f
NULL | NULL

SELECT span, span = '30 days' FROM mixed;
----
span | ?column?
1 mon | t
31 days | f
719:00:00 | f
NULL | NULL

SELECT span, span < '30 days' FROM mixed;
----
span | ?column?
1 mon | f
31 days | f
719:00:00 | t
NULL | NULL

SELECT u, u > '7fffffff-0000-0000-0000-000000000000' FROM mixed;
----
u | ?column?
00000000-0000-0000-0000-000000000000 | f
7fffffff-0000-0000-0000-000000000000 | f
80000000-0000-0000-0000-000000000000 | t
NULL | NULL

SELECT b, b = '1' FROM mixed;
----
b | ?column?
"z" | f
1.0 | t
NULL | NULL
{} | f

SELECT b, b > '1' FROM mixed;
----
b | ?column?
"z" | f
1.0 | f
NULL | NULL
{} | t

SELECT list, list = '{1,NULL}' FROM mixed;
----
list | ?column?
NULL | NULL
{1,NULL} | t
{1} | f
{} | f

SELECT list, list > '{1}' FROM mixed;
----
list | ?column?
NULL | NULL
{1,NULL} | t
{1} | f
{} | f

-- Operands of different types.
SELECT i, x, i = x FROM mixed;
----
i | x | ?column?
-2147483648 | -Infinity | f
1 | 1.0 | t
2147483647 | NaN | f
NULL | NULL | NULL

SELECT 1 = '1.0'::numeric;
----
?column?
t

SELECT i, f, i > f FROM mixed;
----
i | f | ?column?
-2147483648 | -Infinity | t
1 | -0 | t
2147483647 | NaN | f
NULL | NULL | NULL

SELECT 1 > '-0'::float8;
----
?column?
t

SELECT x, f, x <= f FROM mixed;
----
x | f | ?column?
-Infinity | -Infinity | t
1.0 | -0 | f
NULL | NULL | NULL
NaN | NaN | t

SELECT '1.0'::numeric <= '-0'::float8;
----
?column?
f

SELECT s, padded, s = padded FROM mixed;
----
s | padded | ?column?
B |     | f
NULL | NULL | NULL
a | a   | t
é | a b | f

SELECT d, tz, d = tz FROM mixed;
----
d | tz | ?column?
0001-01-01 BC | 1969-12-31 00:00:00+00 | f
2024-01-01 | 2024-01-01 00:00:00+00 | t
NULL | NULL | NULL
infinity | infinity | t

SELECT d, d < TIMESTAMP '2024-01-01 00:01' FROM mixed;
----
d | ?column?
0001-01-01 BC | t
2024-01-01 | t
NULL | NULL
infinity | f

SELECT '2024-01-01'::date < TIMESTAMP '2024-01-01 00:01';
----
?column?
t

SELECT i, i < 2147483648 FROM mixed;
----
i | ?column?
-2147483648 | t
1 | t
2147483647 | t
NULL | NULL

SELECT i, i = 1.5 FROM mixed;
----
i | ?column?
-2147483648 | f
1 | f
2147483647 | f
NULL | NULL

SELECT 1 = 1.5;
----
?column?
f

SELECT i, i IS DISTINCT FROM 1 FROM mixed;
----
i | ?column?
-2147483648 | t
1 | f
2147483647 | t
NULL | t

SELECT 1 IS DISTINCT FROM 1;
----
?column?
f

SELECT x, f, x IS NOT DISTINCT FROM f FROM mixed;
----
x | f | ?column?
-Infinity | -Infinity | t
1.0 | -0 | f
NULL | NULL | t
NaN | NaN | t

SELECT '1.0'::numeric IS NOT DISTINCT FROM '-0'::float8;
----
?column?
f

SELECT i, i BETWEEN SYMMETRIC 5 AND 0 FROM mixed;
----
i | ?column?
-2147483648 | f
1 | t
2147483647 | f
NULL | NULL

SELECT 1 BETWEEN SYMMETRIC 5 AND 0;
----
?column?
t

SELECT i, i IN (1, NULL) FROM mixed;
----
i | ?column?
-2147483648 | NULL
1 | t
2147483647 | NULL
NULL | NULL

SELECT 1 IN (1, NULL);
----
?column?
t

SELECT i, i NOT IN (1, 2) FROM mixed;
----
i | ?column?
-2147483648 | t
1 | f
2147483647 | t
NULL | NULL

SELECT 1 NOT IN (1, 2);
----
?column?
f

SELECT i, list, i = ANY (list) FROM mixed;
----
i | list | ?column?
-2147483648 | {} | f
1 | {1} | t
2147483647 | {1,NULL} | NULL
NULL | NULL | NULL

SELECT 1 = ANY (('{1}'::integer[]));
----
?column?
t

SELECT i, list, i >= ALL (list) FROM mixed;
----
i | list | ?column?
-2147483648 | {} | t
1 | {1} | t
2147483647 | {1,NULL} | NULL
NULL | NULL | NULL

SELECT 1 >= ALL (('{1}'::integer[]));
----
?column?
t

SELECT ok, ok IS NOT TRUE FROM mixed;
----
ok | ?column?
NULL | t
f | t
t | f
t | f

SELECT true IS NOT TRUE;
----
?column?
f

SELECT ok, ok IS UNKNOWN FROM mixed;
----
ok | ?column?
NULL | t
f | f
t | f
t | f

SELECT true IS UNKNOWN;
----
?column?
f

SELECT ok, ok AND NULL FROM mixed;
----
ok | ?column?
NULL | NULL
f | f
t | NULL
t | NULL

SELECT true AND NULL;
----
?column?
NULL

SELECT ok, ok OR NULL FROM mixed;
----
ok | ?column?
NULL | NULL
f | NULL
t | t
t | t

SELECT true OR NULL;
----
?column?
t

SELECT ok, NOT ok FROM mixed;
----
ok | ?column?
NULL | NULL
f | t
t | f
t | f

SELECT NOT true;
----
?column?
f
