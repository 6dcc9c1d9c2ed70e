-- Transaction blocks and savepoints on one connection.
CREATE TABLE t (a int PRIMARY KEY);
COMMIT;
ROLLBACK;
SAVEPOINT s;
---- error 25P01

RELEASE s;
---- error 25P01

ROLLBACK TO s;
---- error 25P01

BEGIN;
INSERT INTO t VALUES (1);
---- count 1

BEGIN;
SAVEPOINT s;
INSERT INTO t VALUES (2);
---- count 1

SAVEPOINT s;
INSERT INTO t VALUES (3);
---- count 1

ROLLBACK TO s;
INSERT INTO t VALUES (4);
---- count 1

ROLLBACK TO s;
SELECT * FROM t ORDER BY a;
----
a
1
2

RELEASE s;
ROLLBACK TO s;
END;
SELECT * FROM t;
----
a
1

-- Any error spoils the block, even one of syntax, and COMMIT then rolls back.
BEGIN;
INSERT INTO t VALUES (5);
---- count 1

SELEC 1;
---- error 42601

SELECT 1;
---- error 25P02

SHOW work_mem;
---- error 25P02

SAVEPOINT s;
---- error 25P02

ROLLBACK TO absent;
---- error 3B001

COMMIT;
SELECT * FROM t;
----
a
1

-- A savepoint takes back definitions too.
START TRANSACTION;
CREATE TABLE kept (a int);
SAVEPOINT outer_one;
DROP TABLE t;
SAVEPOINT inner_one;
CREATE TABLE t (b text);
RELEASE absent;
---- error 3B001

ROLLBACK TO outer_one;
SELECT * FROM t;
----
a
1

ROLLBACK TO inner_one;
---- error 3B001

ROLLBACK TO outer_one;
TRUNCATE t;
COMMIT AND CHAIN;
INSERT INTO kept VALUES (1);
---- count 1

ABORT;
SELECT (SELECT count(*) FROM t) AS t, (SELECT count(*) FROM kept) AS kept;
----
t | kept
0 | 0

COMMIT AND CHAIN;
---- error 25P01

BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY;
SHOW transaction_isolation;
----
transaction_isolation
repeatable read

SHOW transaction_read_only;
----
transaction_read_only
on

SAVEPOINT s;
INSERT INTO t VALUES (1);
---- error 25006

ROLLBACK TO s;
DROP TABLE t;
---- error 25006

ROLLBACK TO s;
SELECT * FROM t;
----
a

SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
---- error 25001

ROLLBACK;
SHOW TRANSACTION ISOLATION LEVEL;
----
transaction_isolation
read committed

SET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY;
DELETE FROM t;
---- error 25006

BEGIN READ WRITE;
DELETE FROM t;
---- count 0

COMMIT;
SET default_transaction_read_only = off;
BEGIN;
VACUUM;
---- error 25001

ROLLBACK;
VACUUM ANALYZE t;
ANALYZE absent;
---- error 42P01

CHECKPOINT;
-- The clock stands still within a transaction.
BEGIN;
CREATE TABLE moments AS SELECT now() AS moment;
INSERT INTO moments VALUES (current_timestamp);
---- count 1

SELECT count(DISTINCT moment) FROM moments;
----
count
1

COMMIT;
