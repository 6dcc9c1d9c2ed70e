-- Joins on strings of which the right side has few, so that the left values are looked up as numbers.
CREATE TABLE facts AS
SELECT i, CASE WHEN i % 11 <> 0 THEN 'key number ' || i % 40 END AS repeated, 'key number ' || i AS varied,
  md5((i % 50)::text)::uuid AS uid, (i % 7)::text::char(3) AS padded
FROM generate_series(1, 6000) AS s (i);

CREATE TABLE once AS
SELECT i, CASE WHEN i <> 25 THEN 'key number ' || i END AS name, md5(i::text)::uuid AS uid, i::text::char(5) AS padded
FROM generate_series(5, 30) AS s (i);

CREATE TABLE often AS
SELECT i, CASE WHEN i % 9 <> 0 THEN 'key number ' || i % 60 END::varchar AS name FROM generate_series(30, 130) AS s (i);

ANALYZE;

SELECT count(*), sum(f.i * o.i), min(o.name), max(o.name) FROM facts f JOIN once o ON o.name = f.repeated;
----
count | sum | min | max
3409 | 175931100 | key number 10 | key number 9

SELECT count(*), sum(f.i * o.i), min(o.name), max(o.name) FROM facts f JOIN once o ON o.name = f.varied;
----
count | sum | min | max
25 | 8800 | key number 10 | key number 9

SELECT count(*), sum(f.i * o.i), min(o.name), max(o.name) FROM facts f JOIN often o ON o.name = f.repeated;
----
count | sum | min | max
7362 | 1771231555 | key number 0 | key number 9

SELECT count(*), count(o.name), count(f.repeated), sum(o.i) FROM facts f LEFT JOIN once o ON o.name = f.repeated;
----
count | count | count | sum
6000 | 3409 | 5455 | 58630

SELECT count(*), count(o.name), count(f.i), sum(o.i) FROM facts f FULL JOIN once o ON o.name = f.repeated;
----
count | count | count | sum
6001 | 3409 | 6000 | 58655

SELECT count(*), count(o.name), count(f.i), sum(o.i) FROM facts f FULL JOIN often o ON o.name = f.repeated;
----
count | count | count | sum
8227 | 7398 | 8180 | 594548

SELECT count(*), sum(i) FROM facts WHERE repeated IN (SELECT name FROM often);
----
count | sum
5182 | 15548056

SELECT count(*), sum(i) FROM facts f WHERE NOT EXISTS (SELECT FROM often WHERE name = f.repeated);
----
count | sum
818 | 2454944

SELECT count(*) FROM facts WHERE repeated NOT IN (SELECT name FROM once);
----
count
0

SELECT count(*) FROM facts WHERE repeated NOT IN (SELECT name FROM once WHERE name IS NOT NULL);
----
count
2046

SELECT count(*), sum(f.i * o.i) FROM facts f JOIN once o ON o.name IS NOT DISTINCT FROM f.repeated;
----
count | sum
3954 | 216846975

SELECT count(*), sum(f.i * o.i) FROM facts f JOIN once o ON o.name = f.repeated AND o.uid = f.uid;
----
count | sum
682 | 34262955

SELECT count(*), sum(f.i * o.i) FROM facts f JOIN once o ON o.name = f.repeated AND o.name = f.varied;
----
count | sum
23 | 8195

SELECT count(*), sum(f.i * o.i) FROM facts f JOIN often o ON o.name = f.repeated AND o.name || f.i < 'key number 3';
----
count | sum
3410 | 863757959

SELECT count(*), count(DISTINCT o.uid) FROM facts f JOIN once o USING (uid);
----
count | count
3120 | 26

-- Equal values of char(n) may have different bytes.
SELECT DISTINCT f.padded, o.padded FROM facts f JOIN once o ON o.padded = f.padded ORDER BY 1;
----
padded | padded
5   | 5    |
6   | 6    |
