-- The built-in range types.
SET TimeZone = 'UTC';

-- Ranges of integers and dates include their lower bound and exclude their upper one.
SELECT v, v::int4range, v::int8range, v::numrange FROM (VALUES ('[1,5]'), ('(1,5)'), ('(1,2)'), ('[1,1]'), ('[1,1)'), ('[,5]'), ('(1,]'),
    ('(,)'), (' EMPTY '), (' [ 1 , "5" ) '), ('[\1,"1"0)')) t (v);
----
v | v | v | v
 EMPTY  | empty | empty | empty
 [ 1 , "5" )  | [1,5) | [1,5) | [1,5)
(,) | (,) | (,) | (,)
(1,2) | empty | empty | (1,2)
(1,5) | [2,5) | [2,5) | (1,5)
(1,] | [2,) | [2,) | (1,)
[,5] | (,6) | (,6) | (,5]
[1,1) | empty | empty | empty
[1,1] | [1,2) | [1,2) | [1,1]
[1,5] | [1,6) | [1,6) | [1,5]
[\1,"1"0) | [1,10) | [1,10) | [1,10)

SELECT '(2020-01-01,2020-01-31]'::daterange AS a, '(-infinity,infinity]'::daterange AS b, '[2020-01-01,2020-01-02 12:00]'::tsrange AS c,
    '["2020-01-01 00:00+02",)'::tstzrange AS d, '[1.50,NaN]'::numrange AS e, '[0001-01-01 BC,)'::daterange AS f,
    '[1e-30,1e30)'::numrange AS g;
----
a | b | c | d | e | f | g
[2020-01-02,2020-02-01) | (-infinity,infinity] | ["2020-01-01 00:00:00","2020-01-02 12:00:00"] | ["2019-12-31 22:00:00+00",) | [1.50,NaN] | ["0001-01-01 BC",) | [0.000000000000000000000000000001,1000000000000000000000000000000)

SELECT ''::int4range;
---- error 22P02

SELECT '1,2'::int4range;
---- error 22P02

SELECT '[1,2'::int4range;
---- error 22P02

SELECT '[1]'::int4range;
---- error 22P02

SELECT '[1,2,3]'::int4range;
---- error 22P02

SELECT '[1,2] x'::int4range;
---- error 22P02

SELECT 'emptyish'::int4range;
---- error 22P02

SELECT '["1,2]'::int4range;
---- error 22P02

SELECT '["",2]'::int4range;
---- error 22P02

SELECT '[a,2]'::int4range;
---- error 22P02

SELECT '[2,1]'::int4range;
---- error 22000

SELECT '[1,2147483647]'::int4range;
---- error 22003

SELECT '[1,9223372036854775807]'::int8range;
---- error 22003

SELECT '[2020-01-01,5874897-12-31]'::daterange;
---- error 22008

SELECT '[2020-02-30,)'::daterange;
---- error 22008

SELECT int4range(1, 5), int8range(1, 5, '(]'), numrange(1.0, 5, '[]'), daterange('2020-01-01', NULL), tsrange(NULL, '2020-01-01', '[]'),
    tstzrange('2020-01-01', '2020-01-01');
----
int4range | int8range | numrange | daterange | tsrange | tstzrange
[1,5) | [2,6) | [1.0,5] | [2020-01-01,) | (,"2020-01-01 00:00:00"] | empty

SELECT int4range(2, 1);
---- error 22000

SELECT int4range(1, 2, '[[');
---- error 42601

SELECT int4range(1, 2, NULL);
---- error 22000

SELECT int4range(1, 2::bigint);
---- error 42883

SELECT int4range(1, 2)::int8range;
---- error 42846

SELECT int4range('[1,2]');
----
int4range
[1,3)

SELECT r, lower(r), upper(r), isempty(r), lower_inc(r), upper_inc(r), lower_inf(r), upper_inf(r)
FROM (VALUES ('[1.0,2.50]'::numrange), ('(1,2)'), ('(,2]'), ('[1,)'), ('empty'), (NULL)) t (r);
----
r | lower | upper | isempty | lower_inc | upper_inc | lower_inf | upper_inf
(,2] | NULL | 2 | f | f | t | t | f
(1,2) | 1 | 2 | f | f | f | f | f
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
[1,) | 1 | NULL | f | t | f | f | t
[1.0,2.50] | 1.0 | 2.50 | f | t | t | f | f
empty | NULL | NULL | t | f | f | f | f

SELECT pg_typeof(lower(int4range(1, 2))) AS a, pg_typeof(upper(tstzrange(NULL, NULL))) AS b, lower('ABC');
----
a | b | lower
integer | timestamp with time zone | abc

SELECT isempty('empty');
---- error 42725

CREATE TABLE spans (r numrange PRIMARY KEY);
INSERT INTO spans VALUES ('empty'), ('(,)'), ('(,2)'), ('[1,2)'), ('[1,2]'), ('(1,3)'), ('[2,2]'), ('[2,3)'), ('(2,)');
---- count 9

INSERT INTO spans VALUES ('[1.0,2.00)');
---- error 23505

SELECT r FROM spans ORDER BY r;
----
r
empty
(,2)
(,)
[1,2)
[1,2]
(1,3)
[2,2]
[2,3)
(2,)

SELECT r FROM spans WHERE r > '[1,2]' ORDER BY r DESC;
----
r
(2,)
[2,3)
[2,2]
(1,3)

-- Each row lists the right operands for which the operator holds.
SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r @> b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | empty
(,2) | empty (,2) [1,2)
(,) | empty (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
[1,2) | empty [1,2)
[1,2] | empty [1,2) [1,2] [2,2]
(1,3) | empty (1,3) [2,2] [2,3)
[2,2] | empty [2,2]
[2,3) | empty [2,2] [2,3)
(2,) | empty (2,)

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r <@ b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | empty (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
(,2) | (,2) (,)
(,) | (,)
[1,2) | (,2) (,) [1,2) [1,2]
[1,2] | (,) [1,2]
(1,3) | (,) (1,3)
[2,2] | (,) [1,2] (1,3) [2,2] [2,3)
[2,3) | (,) (1,3) [2,3)
(2,) | (,) (2,)

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r && b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
(,2) | (,2) (,) [1,2) [1,2] (1,3)
(,) | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
[1,2) | (,2) (,) [1,2) [1,2] (1,3)
[1,2] | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3)
(1,3) | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
[2,2] | (,) [1,2] (1,3) [2,2] [2,3)
[2,3) | (,) [1,2] (1,3) [2,2] [2,3) (2,)
(2,) | (,) (1,3) [2,3) (2,)

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r << b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
(,2) | [2,2] [2,3) (2,)
[1,2) | [2,2] [2,3) (2,)
[1,2] | (2,)
[2,2] | (2,)

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r >> b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
[2,2] | (,2) [1,2)
[2,3) | (,2) [1,2)
(2,) | (,2) [1,2) [1,2] [2,2]

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r &< b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
(,2) | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
(,) | (,) (2,)
[1,2) | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
[1,2] | (,) [1,2] (1,3) [2,2] [2,3) (2,)
(1,3) | (,) (1,3) [2,3) (2,)
[2,2] | (,) [1,2] (1,3) [2,2] [2,3) (2,)
[2,3) | (,) (1,3) [2,3) (2,)
(2,) | (,) (2,)

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r &> b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
(,2) | (,2) (,)
(,) | (,2) (,)
[1,2) | (,2) (,) [1,2) [1,2]
[1,2] | (,2) (,) [1,2) [1,2]
(1,3) | (,2) (,) [1,2) [1,2] (1,3)
[2,2] | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3)
[2,3) | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3)
(2,) | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r -|- b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
(,2) | [2,2] [2,3)
[1,2) | [2,2] [2,3)
[1,2] | (2,)
[2,2] | (,2) [1,2) (2,)
[2,3) | (,2) [1,2)
(2,) | [1,2] [2,2]

SELECT a.r, string_agg(b.r::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b ON a.r < b.r GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
(,2) | (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
(,) | [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
[1,2) | [1,2] (1,3) [2,2] [2,3) (2,)
[1,2] | (1,3) [2,2] [2,3) (2,)
(1,3) | [2,2] [2,3) (2,)
[2,2] | [2,3) (2,)
[2,3) | (2,)

-- Each row lists the results for the right operands in their order.
SELECT a.r, string_agg((a.r * b.r)::text, ' ' ORDER BY b.r) FROM spans a, spans b GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | empty empty empty empty empty empty empty empty empty
(,2) | empty (,2) (,2) [1,2) [1,2) (1,2) empty empty empty
(,) | empty (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
[1,2) | empty [1,2) [1,2) [1,2) [1,2) (1,2) empty empty empty
[1,2] | empty [1,2) [1,2] [1,2) [1,2] (1,2] [2,2] [2,2] empty
(1,3) | empty (1,2) (1,3) (1,2) (1,2] (1,3) [2,2] [2,3) (2,3)
[2,2] | empty empty [2,2] empty [2,2] [2,2] [2,2] [2,2] empty
[2,3) | empty empty [2,3) empty [2,2] [2,3) [2,2] [2,3) (2,3)
(2,) | empty empty (2,) empty empty (2,3) empty (2,3) (2,)

SELECT a.r, string_agg(range_merge(a.r, b.r)::text, ' ' ORDER BY b.r) FROM spans a, spans b GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | empty (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
(,2) | (,2) (,2) (,) (,2) (,2] (,3) (,2] (,3) (,)
(,) | (,) (,) (,) (,) (,) (,) (,) (,) (,)
[1,2) | [1,2) (,2) (,) [1,2) [1,2] [1,3) [1,2] [1,3) [1,)
[1,2] | [1,2] (,2] (,) [1,2] [1,2] [1,3) [1,2] [1,3) [1,)
(1,3) | (1,3) (,3) (,) [1,3) [1,3) (1,3) (1,3) (1,3) (1,)
[2,2] | [2,2] (,2] (,) [1,2] [1,2] (1,3) [2,2] [2,3) [2,)
[2,3) | [2,3) (,3) (,) [1,3) [1,3) (1,3) [2,3) [2,3) [2,)
(2,) | (2,) (,) (,) [1,) [1,) (1,) [2,) [2,) (2,)

SELECT a.r, string_agg((a.r + b.r)::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b
    ON a.r && b.r OR a.r -|- b.r OR isempty(a.r) OR isempty(b.r) GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | empty (,2) (,) [1,2) [1,2] (1,3) [2,2] [2,3) (2,)
(,2) | (,2) (,2) (,) (,2) (,2] (,3) (,2] (,3)
(,) | (,) (,) (,) (,) (,) (,) (,) (,) (,)
[1,2) | [1,2) (,2) (,) [1,2) [1,2] [1,3) [1,2] [1,3)
[1,2] | [1,2] (,2] (,) [1,2] [1,2] [1,3) [1,2] [1,3) [1,)
(1,3) | (1,3) (,3) (,) [1,3) [1,3) (1,3) (1,3) (1,3) (1,)
[2,2] | [2,2] (,2] (,) [1,2] [1,2] (1,3) [2,2] [2,3) [2,)
[2,3) | [2,3) (,3) (,) [1,3) [1,3) (1,3) [2,3) [2,3) [2,)
(2,) | (2,) (,) [1,) (1,) [2,) [2,) (2,)

SELECT a.r, string_agg((a.r - b.r)::text, ' ' ORDER BY b.r) FROM spans a JOIN spans b
    ON a.r &< b.r OR a.r &> b.r OR isempty(a.r) OR isempty(b.r) GROUP BY 1 ORDER BY 1;
----
r | string_agg
empty | empty empty empty empty empty empty empty empty empty
(,2) | (,2) empty empty (,1) (,1) (,1] (,2) (,2) (,2)
(,) | (,) [2,) empty (,2]
[1,2) | [1,2) empty empty empty empty [1,1] [1,2) [1,2) [1,2)
[1,2] | [1,2] [2,2] empty [2,2] empty [1,1] [1,2) [1,2) [1,2]
(1,3) | (1,3) [2,3) empty [2,3) (2,3) empty (1,2) (1,2]
[2,2] | [2,2] [2,2] empty [2,2] empty empty empty empty [2,2]
[2,3) | [2,3) [2,3) empty [2,3) (2,3) empty (2,3) empty [2,2]
(2,) | (2,) (2,) empty (2,) (2,) [3,) (2,) [3,) empty

SELECT numrange(1, 2) + numrange(2, 3, '()');
---- error 22000

SELECT numrange(1, 4) - numrange(2, 3);
---- error 22000

SELECT numrange(1.0, 2.0) * numrange(1.00, 2.00) AS a, numrange(1.0, 2.0) + numrange(1.00, 2.00) AS b;
----
a | b
[1.0,2.0) | [1.00,2.00)

SELECT int4range(1, 2, '[]') -|- int4range(3, 4) AS a, int4range(1, 5) - int4range(3, 9) AS b,
    daterange('2020-01-01', 'infinity') -|- daterange('infinity', NULL) AS c;
----
a | b | c
t | [1,3) | t

SELECT r, r @> 1.0 AS a, r @> 2.0 AS b, 2.5 <@ r AS c, r @> NULL::numeric AS d, r @> '[2,2]' AS e FROM spans ORDER BY r;
----
r | a | b | c | d | e
empty | f | f | f | NULL | f
(,2) | t | f | f | NULL | f
(,) | t | t | t | NULL | t
[1,2) | t | f | f | NULL | f
[1,2] | t | t | f | NULL | t
(1,3) | f | t | t | NULL | t
[2,2] | f | t | f | NULL | t
[2,3) | f | t | t | NULL | t
(2,) | f | f | t | NULL | f

SELECT int4range(1, 5) @> 3::bigint;
---- error 42883

SELECT int4range(1, 5) && int8range(1, 5);
---- error 42883

SELECT max(r) FROM spans;
---- error 42883

SELECT count(DISTINCT r) FROM (VALUES ('[1,2)'::numrange), ('[1.0,2.00)'), ('[1,2]'), ('[3,3)'), ('empty')) t (r);
----
count
3

SELECT ARRAY[int4range(1, 2), 'empty', NULL] AS a, ('{"[1,2]"}'::int4range[])[1] AS b, to_json(tsrange('2020-01-01', NULL)) AS c;
----
a | b | c
{"[1,2)",empty,NULL} | [1,3) | "[\"2020-01-01 00:00:00\",)"

CREATE TABLE stays (during tstzrange PRIMARY KEY) PARTITION BY HASH (during);
CREATE TABLE even PARTITION OF stays FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE odd PARTITION OF stays FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO stays SELECT tstzrange(d, d + interval '1 day') FROM generate_series(timestamptz '2020-01-01', '2020-01-09', '1 day') d;
---- count 9

CREATE TABLE bills (during tstzrange REFERENCES stays);
INSERT INTO bills VALUES ('[2020-01-02,2020-01-03)');
---- count 1

INSERT INTO bills VALUES ('[2020-01-02,2020-01-03]');
---- error 23503

SELECT during, during::text FROM stays WHERE during @> timestamptz '2020-01-02 12:00';
----
during | during
["2020-01-02 00:00:00+00","2020-01-03 00:00:00+00") | ["2020-01-02 00:00:00+00","2020-01-03 00:00:00+00")

SELECT * FROM stays WHERE during = '[2020-01-02,2020-01-03)';
----
during
["2020-01-02 00:00:00+00","2020-01-03 00:00:00+00")

SET TimeZone = 'Asia/Tokyo';
SELECT during, during::text FROM stays WHERE during @> timestamptz '2020-01-02 12:00';
----
during | during
["2020-01-02 09:00:00+09","2020-01-03 09:00:00+09") | ["2020-01-02 09:00:00+09","2020-01-03 09:00:00+09")

SELECT * FROM stays WHERE during = '[2020-01-02,2020-01-03)';
----
during

SELECT lower('[now,)'::tstzrange) = now() AS fresh;
----
fresh
t

SELECT data_type, udt_name FROM information_schema.columns WHERE table_name = 'stays';
----
data_type | udt_name
tstzrange | tstzrange

-- @skein
SELECT '{[1,2)}'::int4multirange;
---- error 0A000

-- @skein
SELECT range_agg(r) FROM spans;
---- error 0A000

-- @skein
CREATE TYPE floatrange AS RANGE (subtype = float8);
---- error 0A000
