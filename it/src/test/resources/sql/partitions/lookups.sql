-- Statements that set every key column equal to a value, and share a plan from the second on.
CREATE TABLE t (a bigint, s varchar(3), n smallint) PARTITION BY RANGE (a);

CREATE TABLE t0 PARTITION OF t FOR VALUES FROM (MINVALUE) TO (10) PARTITION BY HASH (s);

CREATE TABLE t0a PARTITION OF t0 FOR VALUES WITH (MODULUS 2, REMAINDER 0);

CREATE TABLE t0b PARTITION OF t0 FOR VALUES WITH (MODULUS 2, REMAINDER 1);

CREATE TABLE t1 PARTITION OF t FOR VALUES FROM (10) TO (20) PARTITION BY LIST (s);

CREATE TABLE t1x PARTITION OF t1 FOR VALUES IN ('x', NULL);

CREATE TABLE rest PARTITION OF t DEFAULT;

INSERT INTO t VALUES (-9223372036854775808, 'x', 1), (1, 'x', 2), (1, 'y', 3), (11, 'x', 4), (11, NULL, 5), (NULL, 'x', 6), (9223372036854775807, 'x', NULL);
---- count 7

SELECT n FROM t WHERE a = 1 AND s = 'x';
----
n
2

SELECT n FROM t WHERE a = 1 AND s = 'y';
----
n
3

SELECT n FROM t WHERE a = 11 AND s = 'x';
----
n
4

SELECT n FROM t WHERE a = 11 AND s = 'y';
----
n

-- @bind 9223372036854775807, 'x'
SELECT n FROM t WHERE a = ? AND s = ?;
----
n
NULL

-- @bind NULL, 'x'
SELECT n FROM t WHERE a = ? AND s = ?;
----
n

SELECT k, (SELECT n FROM t WHERE a = k AND s = v) FROM (VALUES (1, 'y'), (11, 'x'), (11, NULL), (12, 'z')) w(k, v) ORDER BY 1, 2;
----
k | n
1 | 3
11 | 4
11 | NULL
12 | NULL

SELECT n FROM t WHERE a > 9223372036854775807 OR a < -9223372036854775808;
----
n

SELECT n FROM rest WHERE a > 9223372036854775807;
----
n

SELECT a FROM t0 WHERE a <= -9223372036854775808;
----
a
-9223372036854775808

ALTER TABLE t ADD COLUMN late int DEFAULT 5;

SELECT count(*) FROM t WHERE late > 4 AND late <= 5 AND n < 3;
----
count
2

SELECT count(*) FROM t WHERE late < 5;
----
count
0

UPDATE t SET n = 1, s = 'a' WHERE a = 99;
---- count 0

UPDATE t SET n = 2, s = 'b' WHERE a = 99;
---- count 0

UPDATE t SET n = 70000, s = 'c' WHERE a = 99;
---- error 22003

UPDATE t SET n = 3, s = 'long' WHERE a = 99;
---- error 22001
