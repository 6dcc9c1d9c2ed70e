-- Prepared statements, cursors, table and advisory locks, large objects, and the order of a date's fields.
CREATE TABLE t AS SELECT generate_series(1, 5) AS n;
PREPARE above (int) AS SELECT count(*) FROM t WHERE n > $1;
EXECUTE above(3);
----
count
2

EXECUTE above(1, 2);
---- error 42601

PREPARE above AS SELECT 1;
---- error 42P05

DEALLOCATE above;
EXECUTE above(3);
---- error 26000

DECLARE c CURSOR FOR SELECT n FROM t;
---- error 25P01

LOCK t;
---- error 25P01

BEGIN ISOLATION LEVEL SERIALIZABLE;
LOCK t IN SHARE ROW EXCLUSIVE MODE NOWAIT;
DECLARE c SCROLL CURSOR FOR SELECT n FROM t ORDER BY n;
DECLARE kept CURSOR WITH HOLD FOR SELECT n FROM t ORDER BY n;
DELETE FROM t;
---- count 5

FETCH 2 FROM c;
----
n
1
2

FETCH LAST FROM c;
----
n
5

FETCH BACKWARD 2 FROM c;
----
n
3
4

SELECT pg_advisory_xact_lock(1) IS NULL AS a, pg_advisory_xact_lock_shared(1, 2) IS NULL AS b, pg_try_advisory_xact_lock(2), pg_try_advisory_xact_lock_shared(3);
----
a | b | pg_try_advisory_xact_lock | pg_try_advisory_xact_lock_shared
f | f | t | t

COMMIT;
FETCH c;
---- error 34000

FETCH ALL FROM kept;
----
n
1
2
3
4
5

CLOSE kept;
SELECT pg_advisory_lock(7) IS NULL AS a, pg_advisory_lock_shared(8) IS NULL AS b, pg_try_advisory_lock(7), pg_try_advisory_lock_shared(9);
----
a | b | pg_try_advisory_lock | pg_try_advisory_lock_shared
f | f | t | t

SELECT pg_advisory_unlock(7) AS a, pg_advisory_unlock(7) AS b, pg_advisory_unlock(7) AS c, pg_advisory_unlock_shared(8) AS d, pg_advisory_unlock(1) AS e;
----
a | b | c | d | e
t | t | f | t | f

SELECT pg_advisory_unlock_all() IS NULL AS a, pg_advisory_unlock_shared(9) AS b;
----
a | b
f | f

SELECT lo_from_bytea(5000, 'abc');
----
lo_from_bytea
5000

SELECT lo_put(5000, 2, 'XY') IS NULL AS put;
----
put
f

SELECT lo_get(5000) AS whole, lo_get(5000, 1, 2) AS part;
----
whole | part
\x61625859 | \x6258

SELECT lo_unlink(5000);
----
lo_unlink
1

SELECT lo_get(5000);
---- error 42704

SET DateStyle = 'ISO, DMY';
SELECT '01/02/2024'::date, current_setting('DateStyle');
----
date | current_setting
2024-02-01 | ISO, DMY

RESET DateStyle;
SELECT '01/02/2024'::date;
----
date
2024-01-02
