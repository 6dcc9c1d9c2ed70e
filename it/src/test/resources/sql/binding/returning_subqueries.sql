-- RETURNING yields a row for each one written, even if it reads none of their columns.
CREATE TABLE t (a int);

INSERT INTO t VALUES (1), (2) RETURNING (SELECT count(*) FROM t);
----
count
0
0

UPDATE t SET a = a + 1 RETURNING EXISTS (SELECT FROM t WHERE a = 1), 'changed' AS note;
----
exists | note
t | changed
t | changed

WITH gone AS (DELETE FROM t RETURNING (SELECT max(a) FROM t)) SELECT * FROM gone;
----
max
3
3
