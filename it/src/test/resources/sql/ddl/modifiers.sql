-- An interval column drops what is smaller than its last field, and reads a bare number in it.
CREATE TABLE span (m interval month DEFAULT '2', y interval year, s interval day to second(2), h interval hour to minute, ms interval minute to second, l interval day[]);

INSERT INTO span VALUES ('3', '14 months', '1 2:03:04.567', '1 day 2:03:04', '1:02', '{1 day 2 hours}') RETURNING *;
----
m | y | s | h | ms | l
3 mons | 1 year | 1 day 02:03:04.57 | 1 day 02:03:00 | 00:01:02 | {"1 day"}

INSERT INTO span (m) VALUES ('4') RETURNING m;
----
m
4 mons

INSERT INTO span (m) VALUES ('5') RETURNING m;
----
m
5 mons

INSERT INTO span (m) VALUES ('6') RETURNING m;
----
m
6 mons

INSERT INTO span (y) SELECT i * interval '7 months 1 day' FROM generate_series(1, 2) i RETURNING m, y;
----
m | y
2 mons | 00:00:00
2 mons | 1 year

UPDATE span SET h = h + interval '90 seconds' WHERE m = '3 months' RETURNING h;
----
h
1 day 02:04:00

ALTER TABLE span ALTER h TYPE interval hour;

SELECT h, h + interval '1 second' AS later, h::interval day AS days FROM span WHERE h IS NOT NULL;
----
h | later | days
1 day 02:00:00 | 1 day 02:00:01 | 1 day

SELECT column_name, interval_type, datetime_precision FROM information_schema.columns WHERE table_name = 'span' ORDER BY 1;
----
column_name | interval_type | datetime_precision
h | HOUR | 6
l | NULL | NULL
m | MONTH | 6
ms | MINUTE TO SECOND | 6
s | DAY TO SECOND(2) | 2
y | YEAR | 6

-- CREATE TABLE AS keeps the modifiers that every value of an expression has.
CREATE TABLE s (n numeric(5,2), o numeric(6,1), a numeric(5,2)[], v varchar(3), c char(3), t timestamp(0), i interval month, w varchar(3)[]);

CREATE TABLE kept AS SELECT
  a[1] AS element, a[1:1] AS slice, w[1] AS word, (SELECT n FROM s) AS subquery, coalesce(n, n) AS alike, coalesce(n, o) AS unlike,
  CASE WHEN n > 0 THEN n END AS without_else, CASE WHEN n > 0 THEN n ELSE n END AS with_else, nullif(n, 0) AS null_if,
  greatest(n, n) AS greatest, least(n, o) AS least, ARRAY[n, n] AS built, ARRAY(SELECT n FROM s) AS gathered, -n AS negated, +n AS plus,
  abs(n) AS absolute, a || a AS joined, array_append(a, n) AS appended, unnest(a) AS unnested, n::numeric AS plain, v::varchar AS any_length,
  v COLLATE "C" AS collated, lag(n) OVER () AS lagged, max(n) OVER () AS most, i AS span, interval '1' day AS one_day, nullif(v, 'x') AS null_text,
  localtimestamp(0) AS clock
FROM s;

INSERT INTO kept VALUES (
  1.239, '{1.239}', 'ab    ', 1.239, 1.239, 1.239, 1.239, 1.239, 1.239, 1.239, 1.239, '{1.239}', '{1.239}', 1.239, 1.239,
  1.239, '{1.239}', '{1.239}', 1.239, 1.239, 'abcd', 'ab    ', 1.239, 1.239, '1 month 1 day', '1 day 1 hour', 'abcd', '2024-01-01 00:00:00.6') RETURNING *;
----
element | slice | word | subquery | alike | unlike | without_else | with_else | null_if | greatest | least | built | gathered | negated | plus | absolute | joined | appended | unnested | plain | any_length | collated | lagged | most | span | one_day | null_text | clock
1.24 | {1.24} | ab  | 1.24 | 1.24 | 1.239 | 1.239 | 1.24 | 1.24 | 1.24 | 1.239 | {1.24} | {1.24} | 1.239 | 1.239 | 1.239 | {1.239} | {1.239} | 1.239 | 1.239 | abcd | ab  | 1.239 | 1.239 | 1 mon | 1 day | abcd | 2024-01-01 00:00:01

CREATE VIEW shapes AS SELECT a[1] AS element, n, coalesce(v, v) AS v, c, coalesce(v, 'x') AS filled, x FROM s, unnest(a) x;

CREATE VIEW united AS SELECT n, n AS unlike, v, v AS filled FROM s UNION ALL SELECT n, o, v, NULL FROM s;

CREATE VIEW grouped AS SELECT n, min(n) AS least, sum(n) AS total FROM s GROUP BY ROLLUP (n);

CREATE VIEW merged AS SELECT n, o FROM s FULL JOIN (SELECT n, n AS o FROM s) z USING (n, o);

CREATE VIEW listed (alike, unlike) AS VALUES (1::numeric(5,2), 1::numeric(5,2)), (2::numeric(5,2), 1.5);

SELECT table_name, column_name, numeric_precision, numeric_scale, character_maximum_length FROM information_schema.columns
WHERE table_name IN ('shapes', 'united', 'grouped', 'merged', 'listed') ORDER BY 1, 2;
----
table_name | column_name | numeric_precision | numeric_scale | character_maximum_length
grouped | least | NULL | NULL | NULL
grouped | n | 5 | 2 | NULL
grouped | total | NULL | NULL | NULL
listed | alike | 5 | 2 | NULL
listed | unlike | NULL | NULL | NULL
merged | n | 5 | 2 | NULL
merged | o | NULL | NULL | NULL
shapes | c | NULL | NULL | 3
shapes | element | 5 | 2 | NULL
shapes | filled | NULL | NULL | NULL
shapes | n | 5 | 2 | NULL
shapes | v | NULL | NULL | 3
shapes | x | NULL | NULL | NULL
united | filled | NULL | NULL | NULL
united | n | 5 | 2 | NULL
united | unlike | NULL | NULL | NULL
united | v | NULL | NULL | 3
