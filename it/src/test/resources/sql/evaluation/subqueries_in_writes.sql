-- A subquery of a write takes from a sequence in its turn, and only for the rows that are changed.
CREATE SEQUENCE s;
CREATE TABLE t (k int PRIMARY KEY, a bigint, b bigint);
INSERT INTO t VALUES (1, 0, 0), (2, 0, 0), (3, 0, 0);
---- count 3

UPDATE t SET a = nextval('s'), b = (SELECT currval('s') + 0 * k) RETURNING *;
----
k | a | b
1 | 1 | 1
2 | 2 | 2
3 | 3 | 3

UPDATE t SET a = CASE WHEN nextval('s') % 3 = 0 THEN (SELECT nextval('s') + 0 * k) END RETURNING *;
----
k | a | b
1 | NULL | 1
2 | NULL | 2
3 | 7 | 3

UPDATE t SET b = 0 WHERE k = (SELECT nextval('s') * 0 + 1);
---- count 1

DELETE FROM t WHERE k = (SELECT nextval('s') * 0 + 3);
---- count 1

SELECT nextval('s');
----
nextval
10

INSERT INTO t VALUES (4, 0, 0) ON CONFLICT (k) DO UPDATE SET a = (SELECT nextval('s'));
---- count 1

INSERT INTO t VALUES (4, 0, 0) ON CONFLICT (k) DO UPDATE SET a = (SELECT nextval('s')) WHERE t.b > 0;
---- count 0

INSERT INTO t VALUES (5, 0, 0) ON CONFLICT (k) DO UPDATE SET a = 1 WHERE (SELECT nextval('s')) > 0;
---- count 1

SELECT nextval('s');
----
nextval
11

INSERT INTO t VALUES (6, 0, 0), (4, 0, 7), (7, 0, 0) ON CONFLICT (k) DO UPDATE SET a = (SELECT nextval('s') + t.a + excluded.b), b = t.b + 1 RETURNING *;
----
k | a | b
4 | 19 | 1
6 | 0 | 0
7 | 0 | 0

INSERT INTO t VALUES (8, 0, 0), (4, 0, 0) ON CONFLICT (k) DO UPDATE SET b = t.b + 1 WHERE (SELECT nextval('s') + t.b) > 0 RETURNING *;
----
k | a | b
4 | 19 | 2
8 | 0 | 0

INSERT INTO t VALUES (9, nextval('s'), (SELECT currval('s'))) RETURNING *;
----
k | a | b
9 | 14 | 14

-- A subquery in a column that nothing reads still runs, once.
SELECT count(*) FROM (SELECT (SELECT nextval('s')) FROM t) x;
----
count
8

SELECT nextval('s');
----
nextval
16
