-- The scale of a power or a logarithm follows PostgreSQL's estimate of its size.
-- @postgres 18
SELECT power(9999.9999999, 0.5), power(1e10, 0.9), ln(22026.4657948067), power(31.6227766016838, 2);
----
power | power | ln | power
99.99999999950000 | 1000000000.00000000 | 9.9999999999999993 | 1000.00000000000042

SELECT round(7.5, -200000), trunc(7.5, -2147483648), 0e140000 AS zero;
----
round | trunc | zero
0 | 0 | 0

SELECT '[]'::jsonb #- '{x}' AS deleted, jsonb_set('[]', '{x}', '1', false), jsonb_delete_path('{}', '{NULL}');
----
deleted | jsonb_set | jsonb_delete_path
[] | [] | {}

SELECT jsonb_set('[]', '{x}', '1');
---- error 22P02

SELECT N'x  ', N'x  ' = 'x' AS padded, N'x ' || 'y' AS joined, national character 'xyz';
----
bpchar | padded | joined | bpchar
x   | t | xy | xyz

SELECT length(normalize('é', NFD)), normalize('ﬁ²', NFKC), 'é' IS NFD NORMALIZED AS decomposed, 'é' IS NOT NORMALIZED AS other;
----
length | normalize | decomposed | other
2 | fi2 | f | f

-- An escape at the end of a pattern is an error only where the match gets that far.
SELECT 'xy' LIKE 'z\' AS differs, 'x' LIKE 'x\' AS ends;
----
differs | ends
f | f

SELECT 'xy' LIKE 'x\';
---- error 22025

SELECT '0x1.8p1'::float8, '-0xF'::float4, cotd('-0'), pg_size_pretty('NaN'::numeric);
----
float8 | float4 | cotd | pg_size_pretty
3 | -15 | -Infinity | NaN PB

SELECT length(power(0.12, -2829.8369)::text);
----
length
2611

-- The current schema is the first of the path that exists.
SET search_path = absent, public;

SELECT current_schema;
----
current_schema
public

-- An average of floats overflows with the squares of their distances.
SELECT avg(x) FROM (VALUES (1e200::float8), (1)) v(x);
---- error 22003

SELECT avg(x) FROM (VALUES (1e200::float8), (1e200)) v(x);
----
avg
1e+200

SELECT avg(x) FROM (VALUES (1e150::float8), (-1e150)) v(x);
----
avg
0

SELECT avg(x) FROM (VALUES ('inf'::float8), (1), (1e200)) v(x);
----
avg
Infinity

SELECT sum(x) FROM (VALUES (1e200::float8), (1)) v(x);
----
sum
1e+200
