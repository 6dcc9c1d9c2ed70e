-- Filters on sealed rows, whose encodings are tested undecoded, and on the rows that have changed since.
CREATE TABLE t (id bigint, small smallint, wide bigint, price numeric(9,2), loose numeric, ratio double precision,
    day date, tag text, code char(4), note text, same int, absent int);

INSERT INTO t SELECT i, nullif(i % 200 - 100, 7), CASE i % 3 WHEN 0 THEN 9223372036854775807 WHEN 1 THEN -9223372036854775807 ELSE i END,
    i * 0.25, CASE WHEN i % 1000 = 0 THEN 'NaN' WHEN i % 2 = 0 THEN i * 0.5 ELSE i END, CASE i WHEN 5 THEN 'NaN' WHEN 6 THEN '-0' ELSE i / 8.0::float8 END,
    date '2020-01-01' + i % 400, CASE i % 5 WHEN 0 THEN NULL WHEN 1 THEN 'word' ELSE (i % 5)::text END, 'c' || i % 3, 'note number ' || i, 42, NULL
FROM generate_series(1, 9000) AS g(i);
---- count 9000

SELECT count(*), sum(id) FROM t WHERE small > -3 AND small <= 8 AND day >= date '2020-06-01';
----
count | sum
220 | 990572

SELECT count(*) FROM t WHERE small >= -100;
----
count
8955

SELECT count(*) FROM t WHERE 100000 > small AND id > 9223372036854775807;
----
count
0

SELECT count(*) FROM t WHERE wide > 0 AND wide < 9223372036854775807;
----
count
3000

SELECT id FROM t WHERE price > 10.249 AND price < 10.751;
----
id
41
42
43

SELECT id FROM t WHERE price = 10.251 OR price = 10.250;
----
id
41

SELECT count(*) FROM t WHERE price < 1e30 AND price > -1e30 AND price < 'NaN';
----
count
9000

SELECT count(*) FROM t WHERE loose > 8990;
----
count
14

SELECT id FROM t WHERE ratio > 1e10;
----
id
5

SELECT id FROM t WHERE ratio <= 0 AND ratio >= 0;
----
id
6

SELECT count(*) FROM t WHERE same = 42 AND absent IS NULL;
----
count
9000

SELECT count(*) FROM t WHERE absent >= 0;
----
count
0

SELECT id FROM t WHERE note > 'note number 998' AND note < 'note numbes';
----
id
999

SELECT count(*) FROM t WHERE code = 'c1' AND tag <> 'word';
----
count
1800

SELECT count(*) FROM t WHERE coalesce(tag, 'x') = 'x';
----
count
1800

-- @bind 8998
SELECT id FROM t WHERE id > ?;
----
id
8999
9000

-- @bind NULL
SELECT id FROM t WHERE id > ?::int;
----
id

-- The entry 'word' is no number, but no row that has it is left.
SELECT count(*) FROM t WHERE id % 5 = 2 AND tag::int + 0 + 0 = 2;
----
count
1800

SELECT count(*) FROM t WHERE tag::int = 2;
---- error 22P02

DELETE FROM t WHERE tag = 'word' AND id > 3000;
---- count 1200

UPDATE t SET tag = '9', small = 5000, price = -1 WHERE tag = 'word' AND id < 20;
---- count 4

SELECT id, tag FROM t WHERE small > 1000 AND price < 0;
----
id | tag
1 | 9
11 | 9
16 | 9
6 | 9

SELECT count(*), count(tag), sum(small) FROM t WHERE id < 3100;
----
count | count | sum
3079 | 2460 | 14841

SELECT count(*) FROM t WHERE id > 3000 AND tag::int = 2;
----
count
1200

SELECT count(*), sum(t.id) FROM t JOIN (VALUES (7), (8), (5000)) AS v(k) ON t.small = v.k;
----
count | sum
49 | 202894

ALTER TABLE t ADD COLUMN added int DEFAULT 3;

ALTER TABLE t DROP COLUMN note;

ALTER TABLE t ADD COLUMN note text;

UPDATE t SET added = 4, note = 'new' WHERE id = 2;
---- count 1

SELECT added, note, count(*) FROM t WHERE added >= 3 GROUP BY added, note;
----
added | note | count
3 | NULL | 7799
4 | new | 1
