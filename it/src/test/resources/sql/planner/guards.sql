-- No rewrite evaluates an expression for a row that PostgreSQL spares it.
CREATE TABLE asked (k int, d int);
CREATE TABLE facts (k int, d int, s text);
CREATE TABLE keyed (k int PRIMARY KEY, d int);
INSERT INTO asked VALUES (1, 5), (2, 0), (4, NULL), (NULL, 1);
---- count 4

INSERT INTO facts VALUES (1, 2, '7'), (1, 5, '8'), (2, 1, '9'), (3, 0, 'x'), (3, 0, 'y'), (NULL, 0, 'z');
---- count 6

INSERT INTO keyed VALUES (1, 2), (2, 10), (3, 0);
---- count 3

SELECT q FROM (SELECT 10 / d AS q, d FROM facts) f WHERE d <> 0;
----
q
10
2
5

SELECT * FROM (SELECT * FROM facts WHERE d <> 0) f WHERE 10 / d > 2;
----
k | d | s
1 | 2 | 7
2 | 1 | 9

SELECT q FROM (SELECT k, 10 / d AS q FROM facts) f JOIN asked USING (k);
----
q
10
2
5

SELECT count(*) FROM (SELECT 1 / 0 AS unused, k FROM facts) f;
----
count
6

SELECT 10 / d AS q FROM facts LIMIT 1;
----
q
5

SELECT 1 / 0 FROM facts WHERE k > 100;
---- error 22012

SELECT CASE WHEN false THEN 1 / 0 ELSE k END AS k, coalesce(1, 1 / 0) AS one FROM keyed;
----
k | one
1 | 1
2 | 1
3 | 1

SELECT CASE WHEN false THEN sum(1 / 0) END AS a, coalesce(1, (SELECT 1 / 0)) AS b FROM facts;
----
a | b
NULL | 1

SELECT k FROM asked WHERE EXISTS (SELECT 1 / 0 FROM facts WHERE facts.k = asked.k);
----
k
1
2

-- Rows of the subquery that nobody asks about.
SELECT k, (SELECT sum(10 / d) FROM facts WHERE facts.k = asked.k) AS total FROM asked;
----
k | total
1 | 7
2 | 10
4 | NULL
NULL | NULL

SELECT k, (SELECT max(s::int) FROM facts WHERE facts.k = asked.k) AS most FROM asked;
----
k | most
1 | 8
2 | 9
4 | NULL
NULL | NULL

SELECT k, (SELECT count(*) FROM facts WHERE facts.k = asked.k AND 10 / d + 0 > 2) AS n FROM asked;
----
k | n
1 | 1
2 | 1
4 | 0
NULL | 0

SELECT k FROM asked WHERE (SELECT 10 / sum(d) FROM facts WHERE facts.k = asked.k) > 1;
----
k
2

SELECT k FROM asked WHERE 10 / (SELECT d FROM keyed WHERE keyed.k = asked.k) > 1;
----
k
1

SELECT k FROM asked WHERE (SELECT 10 / d FROM keyed WHERE keyed.k = asked.k) > 1;
----
k
1

SELECT k FROM asked WHERE 2 = (SELECT d FROM keyed WHERE keyed.k = asked.k AND 10 / keyed.d + 0 > 0);
----
k
1

-- Rows of the query for which the subquery is not run.
SELECT k, CASE WHEN k = 2 THEN (SELECT s FROM facts WHERE facts.k = asked.k) END AS s FROM asked;
----
k | s
1 | NULL
2 | 9
4 | NULL
NULL | NULL

SELECT k, CASE WHEN k <> 2 OR k IS NULL THEN 'no' ELSE (SELECT s FROM facts WHERE facts.k = asked.k) END AS s FROM asked;
----
k | s
1 | no
2 | 9
4 | no
NULL | no

SELECT k, coalesce(nullif(k, 2)::text, (SELECT s FROM facts WHERE facts.k = asked.k)) AS s FROM asked;
----
k | s
1 | 1
2 | 9
4 | 4
NULL | NULL

SELECT k, CASE WHEN d <> 0 THEN (SELECT count(*) FROM facts WHERE facts.k = 5 / asked.d) END AS n FROM asked;
----
k | n
1 | 2
2 | NULL
4 | NULL
NULL | 0

SELECT k, CASE WHEN k < 3 THEN (SELECT sum(10 / d) FROM facts WHERE facts.k = keyed.k) END AS n FROM keyed;
----
k | n
1 | 7
2 | 10
3 | NULL

SELECT k FROM asked WHERE k = 1 OR (SELECT s FROM facts WHERE facts.k = asked.k) = '9';
----
k
1
2

SELECT k FROM asked WHERE (SELECT s FROM facts WHERE facts.k = asked.k) = '9' AND k > 1;
----
k
2

SELECT k, CASE WHEN k > 100 THEN (SELECT d FROM facts) END AS never FROM asked;
----
k | never
1 | NULL
2 | NULL
4 | NULL
NULL | NULL

SELECT a.k, (SELECT s FROM facts WHERE facts.k = a.k) AS s FROM asked a ORDER BY a.d LIMIT 1;
----
k | s
2 | 9

SELECT k FROM (SELECT k, (SELECT s FROM facts WHERE facts.k = asked.k) AS unused FROM asked) a;
----
k
1
2
4
NULL

SELECT k, (SELECT s FROM facts WHERE facts.k = asked.k) FROM asked;
---- error 21000

-- A volatile column has one value in a row, however often it is read.
CREATE SEQUENCE counter;

SELECT n, n + n AS twice FROM (SELECT nextval('counter') AS n FROM keyed) s WHERE n > 1;
----
n | twice
2 | 4
3 | 6

SELECT nextval('counter') > 0 AS taken FROM facts LIMIT 2;
----
taken
t
t

SELECT currval('counter');
----
currval
5
