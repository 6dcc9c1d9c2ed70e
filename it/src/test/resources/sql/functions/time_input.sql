-- The whole text is checked, also what the type drops.
SELECT date '2023-05-06 14:00 PM';
---- error 22008

SELECT time '2023-02-30 10:00';
---- error 22008

SELECT time '10:00 Europe/Paris';
---- error 22007

SELECT timestamp '2023-05-06 10:00 AM PM';
---- error 22007

SELECT timestamp '2023-05-06 10:00 Nowhere/Land';
---- error 22023

SELECT t::timestamptz FROM unnest(ARRAY['20230506T101112-0230', 'J2460000.25', '2023.126 10:', '6-May-2023 (UTC) 1011', 'Sat, 6 May 23 10:11 +2:', '4714-11-23 20:00-05 BC']) t;
----
t
2023-02-24 06:00:00+00
2023-05-06 08:11:00+00
2023-05-06 10:00:00+00
2023-05-06 10:11:00+00
2023-05-06 12:41:12+00
4714-11-24 01:00:00+00 BC

SELECT t::interval FROM unnest(ARRAY['P00010203T040506', 'P0001-02T03:04', 'PT1e2S', '1-2 3 4:05', '2 1.5 hours', '3 microseconds ago']) t;
----
t
-00:00:00.000003
00:01:40
1 year 2 mons 03:04:00
1 year 2 mons 3 days 04:05:00
1 year 2 mons 3 days 04:05:06
2 days 01:30:00

SELECT interval '5 ago';
---- error 22007

SELECT interval '1.5 s 1 ms';
---- error 22007

SELECT interval '200000000 years';
---- error 22008

-- The words for the present mean the start of the transaction.
BEGIN;

SELECT pg_sleep(0.01);
----
pg_sleep
(empty)

SELECT ' Now '::timestamptz = now() AS literal, t::timestamptz = now() AS cast, ('{' || t || '}')::timestamptz[] = ARRAY[now()] AS element FROM (VALUES ('now ')) v(t);
----
literal | cast | element
t | t | t

COMMIT;

-- A date or a time that no timestamp can hold still compares with one.
CREATE TABLE far (d date PRIMARY KEY, t timestamp);

INSERT INTO far VALUES ('4714-11-24 BC', '4714-11-24 BC'), ('2020-02-02', '2020-02-02'), ('400000-01-01', '294276-12-31'), ('infinity', 'infinity');
---- count 4

SET TIME ZONE 'Asia/Tokyo';

SELECT d, d > t AS later, d < timestamp 'infinity' AS finite, d < now() AS past, t < now() AS also, nullif(d, t) FROM far ORDER BY d;
----
d | later | finite | past | also | nullif
4714-11-24 BC | f | t | t | t | NULL
2020-02-02 | f | t | t | t | NULL
400000-01-01 | t | t | f | f | 400000-01-01
infinity | f | f | f | f | NULL

SELECT d FROM far WHERE d >= timestamp '2020-02-02 00:01' ORDER BY d;
----
d
400000-01-01
infinity

SELECT d FROM far WHERE t < date '400000-01-01' AND d IN (SELECT t FROM far) ORDER BY d;
----
d
4714-11-24 BC
2020-02-02

SELECT a.d FROM far a JOIN far b ON a.d = b.t ORDER BY 1;
----
d
4714-11-24 BC
2020-02-02
infinity

SELECT d::timestamp FROM far;
---- error 22008

SELECT t::timestamptz FROM unnest('{2023-05-06T10:11:12Z,2023-05-06T10:11:12.5-03:30,2023-05-06 10:11:12+05}'::text[]) t;
----
t
2023-05-06 14:11:12+09
2023-05-06 19:11:12+09
2023-05-06 22:41:12.5+09

SELECT timestamptz '2023-05-06T10:11:12+03:60';
---- error 22009

-- An array's literal reads the clock on each execution too, and a default's when it is defined.
SELECT '{now}'::timestamptz[] = ARRAY[now()] AS literal, now() = ANY ('{epoch,now}') AS member;
----
literal | member
t | t

CREATE TABLE stamped (id int, moments timestamptz[] DEFAULT '{now}');

INSERT INTO stamped VALUES (1);
---- count 1

INSERT INTO stamped VALUES (2);
---- count 1

SELECT count(DISTINCT moments) FROM stamped;
----
count
1
