-- @once
-- Cases and classes are those of Unicode 16, whichever version the JDK has. Each sum stands for a set of code points.

CREATE TABLE characters AS SELECT i, chr(i) AS c FROM generate_series(1, 205743) i WHERE i NOT BETWEEN 55296 AND 57343;

-- @postgres 18
SELECT count(*), sum(i::bigint * ascii(lower(c))) FROM characters WHERE lower(c) <> c;
----
count | sum
1460 | 2192826405272

-- @postgres 18
SELECT count(*), sum(i::bigint * ascii(upper(c))) FROM characters WHERE upper(c) <> c;
----
count | sum
1477 | 2193262278105

-- @postgres 18
SELECT count(*), sum(i::bigint * ascii(initcap(c))) FROM characters WHERE initcap(c) <> c;
----
count | sum
1477 | 2193262278105

-- @postgres 18
SELECT count(*), sum(i::bigint * ascii(casefold(c))) FROM characters WHERE casefold(c) <> c;
----
count | sum
1484 | 2197422938329

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:alpha:]]';
----
count | sum
142759 | 15314421907

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:lower:]]';
----
count | sum
2569 | 117919901

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:upper:]]';
----
count | sum
1978 | 97237165

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:punct:]]';
----
count | sum
9239 | 638584133

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:graph:]]';
----
count | sum
161042 | 16487851954

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:print:]]';
----
count | sum
161059 | 16487976887

-- @postgres 18
SELECT count(*), sum(i) FROM characters WHERE c ~ '[[:alnum:]]';
----
count | sum
142769 | 15314422432

SELECT U&'\2C2F' ~* U&'\2C5F' AS letter, U&'\2C2F' ILIKE U&'\2C5F' AS pattern, U&'\2C2F\2C5F' ~* '^(.)\1$' AS reference;
----
letter | pattern | reference
t | t | t
