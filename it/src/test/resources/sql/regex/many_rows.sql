-- A pattern gets its automaton only after it has seen some text, so these statements read many rows.
CREATE TABLE lines AS
SELECT i, 'GET /' || (ARRAY['shop', 'Shop', 'café', 'a b', ''])[i % 5 + 1] || '/' || i * 7919 % 1000 || (ARRAY['?ref=paid ', E'\n', '€', ' '])[i % 4 + 1] || 200 + i % 3 * 102 AS line
FROM generate_series(1, 600) AS s (i);

INSERT INTO lines VALUES (601, NULL), (602, '');
---- count 2

SELECT count(*) FROM lines WHERE line ~ '/shop/\d{3,}\?ref=(paid|new) [45]\d\d';
----
count
9

SELECT count(*) FROM lines WHERE line ~* 'SHOP/\d+€';
----
count
60

SELECT count(*) FROM lines WHERE line !~ '^GET /\w+/';
----
count
241

SELECT count(*) FROM lines WHERE line ~ '(?n)^[34]0.$';
----
count
100

SELECT count(*) FROM lines WHERE line ~ 'é\M';
----
count
120

SELECT md5(string_agg(regexp_replace(line, '[0-9]+', 'N', 'g'), ',' ORDER BY i)) FROM lines;
----
md5
8cd5922b8c7ae3a7ab3c58ad01e5fa59

SELECT md5(string_agg(regexp_replace(line, '\d*', '<\&>', 'g'), ',' ORDER BY i)) FROM lines;
----
md5
c172a7978182ea219fd9fe6da5203d0e

SELECT md5(string_agg(regexp_replace(line, '\y', '|', 'g'), ',' ORDER BY i)) FROM lines;
----
md5
d55c1ac798b3bc132b93e9aef5a6765a

SELECT md5(string_agg(regexp_replace(line, '/.*?/', '-'), ',' ORDER BY i)) FROM lines;
----
md5
8c72156dfd294036348272160c2ddbc0

SELECT md5(string_agg(regexp_replace(line, '^.*/([^/]+)/(\d*).*$', '\2\1'), ',' ORDER BY i)) FROM lines;
----
md5
813cf1451d748a14c7970577e12b99d9

SELECT md5(string_agg(regexp_match(line, '/(\w+)/(\d+)(€)?')::text, ',' ORDER BY i)) FROM lines;
----
md5
103f3b87a080ae9dd435e0c1d8269475

SELECT md5(string_agg(regexp_match(line, '(\w*)(\w)\W+(\d*)(\d\d)')::text, ',' ORDER BY i)) FROM lines;
----
md5
7fe38be028cbeaa10b31578741c53294

SELECT md5(string_agg(substring(line FROM '\d\d|0\d\d.'), ',' ORDER BY i)) FROM lines;
----
md5
10528e0bdc55577d1d1c9b6abb813ff3

SELECT sum(regexp_count(line, '[aeé]|\d', 7)) FROM lines;
----
sum
4074

SELECT md5(string_agg(regexp_split_to_array(line, '\W+')::text, ',' ORDER BY i)) FROM lines;
----
md5
7fd0661cad7decff567e02629244f6ac
