-- The type money, in the C locale.

-- Text may have a dollar sign, commas and a sign in several places. A third decimal rounds.
SELECT v, v::money FROM (VALUES ('0'), ('1234567.8'), ('$1,000'), (' $ -5 '), ('-$5'), ('+5'), ('(5)'), ('5-'), ('5 $'),
    ('.994'), ('.995'), ('-0.005'), ('1.23456'), (''), ('92233720368547758.07'), ('-92233720368547758.08')) t (v);
----
v | v
 $ -5  | -$5.00
$1,000 | $1,000.00
(5) | -$5.00
(empty) | $0.00
+5 | $5.00
-$5 | -$5.00
-0.005 | -$0.01
-92233720368547758.08 | -$92,233,720,368,547,758.08
.994 | $0.99
.995 | $1.00
0 | $0.00
1.23456 | $1.23
1234567.8 | $1,234,567.80
5 $ | $5.00
5- | -$5.00
92233720368547758.07 | $92,233,720,368,547,758.07

SELECT 'five'::money;
---- error 22P02

SELECT '1.2.3'::money;
---- error 22P02

SELECT '1e3'::money;
---- error 22P02

SELECT '92233720368547758.08'::money;
---- error 22003

SELECT '92233720368547758.075'::money;
---- error 22003

SELECT '-92233720368547758.09'::money;
---- error 22003

SELECT '1'::money(2);
---- error 42601

SELECT 5::money, 5::bigint::money, 1.005::money, (-1.005)::money, '12.3'::money::numeric, '12.3'::money::text;
----
money | money | money | money | numeric | text
$5.00 | $5.00 | $1.01 | -$1.01 | 12.30 | $12.30

SELECT 92233720368547759::money;
---- error 22003

SELECT 1e17::money;
---- error 22003

SELECT 'NaN'::numeric::money;
---- error 0A000

SELECT 1.5::float8::money;
---- error 42846

SELECT '1'::money::int;
---- error 42846

SELECT m + '0.25' AS plus, m - m AS minus, m * 3 AS times, 3::smallint * m AS before, m * 0.125 AS part,
    0.5::real * m AS half, m / 3 AS whole, m / 3.0 AS rounded, m / '4'::money AS ratio
FROM (VALUES ('10.01'::money), ('-0.05'), (NULL)) t (m);
----
plus | minus | times | before | part | half | whole | rounded | ratio
$0.20 | $0.00 | -$0.15 | -$0.15 | -$0.01 | -$0.02 | -$0.01 | -$0.02 | -0.0125
$10.26 | $0.00 | $30.03 | $30.03 | $1.25 | $5.00 | $3.33 | $3.34 | 2.5025
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT '90000000000000099'::money / 10 AS exact;
----
exact
$9,000,000,000,000,009.90

SELECT '1'::money / 0;
---- error 22012

SELECT '1'::money / 0.0;
---- error 22012

SELECT '1'::money / '0'::money;
---- error 22012

SELECT '92233720368547758.07'::money + '0.01';
---- error 22003

SELECT '-92233720368547758.08'::money - '0.01';
---- error 22003

-- @postgres 18
SELECT '92233720368547758.07'::money * 2;
---- error 22003

SELECT '1'::money * 'NaN'::float8;
---- error 22003

SELECT '1'::money * 1e300::float8;
---- error 22003

SELECT '1'::money + 1;
---- error 42883

SELECT '1'::money = 1;
---- error 42883

SELECT -('1'::money);
---- error 42883

SELECT cashlarger('1', '2'), cashsmaller('1', '2'), greatest('1'::money, '3');
----
cashlarger | cashsmaller | greatest
$2.00 | $1.00 | $3.00

CREATE TABLE prices (price money PRIMARY KEY, item text) PARTITION BY RANGE (price);
CREATE TABLE cheap PARTITION OF prices FOR VALUES FROM (MINVALUE) TO ('$10');
CREATE TABLE dear PARTITION OF prices FOR VALUES FROM (10) TO (MAXVALUE);
INSERT INTO prices VALUES (1.5, 'tea'), (-2, 'refund'), ('$1,200', 'bike'), (10, 'book');
---- count 4

INSERT INTO prices VALUES ('1.50', 'again');
---- error 23505

SELECT * FROM dear ORDER BY price DESC;
----
price | item
$1,200.00 | bike
$10.00 | book

SELECT item FROM prices WHERE price BETWEEN '0' AND '10' ORDER BY price;
----
item
tea
book

SELECT sum(price), min(price), max(price), array_agg(price ORDER BY price), json_agg(price ORDER BY price) FROM prices;
----
sum | min | max | array_agg | json_agg
$1,209.50 | -$2.00 | $1,200.00 | {-$2.00,$1.50,$10.00,"$1,200.00"} | ["-$2.00", "$1.50", "$10.00", "$1,200.00"]

SELECT sum(price) FROM prices WHERE item = 'none';
----
sum
NULL

SELECT price, sum(price) OVER (ORDER BY price ROWS 1 PRECEDING) FROM prices ORDER BY price;
----
price | sum
-$2.00 | -$2.00
$1.50 | -$0.50
$10.00 | $11.50
$1,200.00 | $1,210.00

SELECT sum(m) FROM (VALUES ('92233720368547758.07'::money), ('0.01')) t (m);
---- error 22003

SELECT avg(price) FROM prices;
---- error 42883

SELECT sum(price) OVER (ORDER BY price RANGE '1'::money PRECEDING) FROM prices;
---- error 0A000

SELECT data_type, udt_name, numeric_precision FROM information_schema.columns WHERE table_name = 'cheap' AND column_name = 'price';
----
data_type | udt_name | numeric_precision
money | money | NULL
