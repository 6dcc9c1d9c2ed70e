-- A cidr is compared as an inet, so an untyped string beside it may have bits to the right of its mask.

CREATE TABLE nets (c cidr PRIMARY KEY);

INSERT INTO nets VALUES ('10.0.0.0/8'), ('11.0.0.0/8');
---- count 2

SELECT c FROM nets WHERE c = '10.0.0.1/8';
----
c

SELECT c FROM nets WHERE c = '10.0.0.0/8';
----
c
10.0.0.0/8

SELECT c FROM nets WHERE '10.0.0.1/8' < c;
----
c
11.0.0.0/8

SELECT c FROM nets WHERE c BETWEEN '9.0.0.1/8' AND '10.0.0.1/8';
----
c
10.0.0.0/8

SELECT c FROM nets WHERE c IS DISTINCT FROM '10.0.0.1/8';
----
c
10.0.0.0/8
11.0.0.0/8

SELECT c FROM nets WHERE c = ANY ('{10.0.0.1/8, 11.0.0.0/8}');
----
c
11.0.0.0/8

SELECT c FROM nets WHERE '10.0.0.1/8' < ANY (ARRAY[c]);
----
c
11.0.0.0/8

SELECT '10.0.0.1/8' IN (SELECT c FROM nets) AS found;
----
found
f

SELECT CASE c WHEN '10.0.0.1/8' THEN 1 WHEN '11.0.0.0/8' THEN 2 END FROM nets;
----
case
2
NULL

SELECT nullif(c, '10.0.0.1/8'), pg_typeof(nullif(c, '10.0.0.1/8'))::text FROM nets;
----
nullif | pg_typeof
10.0.0.0/8 | inet
11.0.0.0/8 | inet

SELECT c FROM nets WHERE c = '10';
---- error 22P02

SELECT c FROM nets WHERE c IN ('10.0.0.1/8');
----
c

-- A list of several values is read in their common type, which is cidr.
SELECT c FROM nets WHERE c IN ('10', '12');
----
c
10.0.0.0/8

SELECT c FROM nets WHERE c IN ('10.0.0.1/8', '11.0.0.0/8');
---- error 22P02
