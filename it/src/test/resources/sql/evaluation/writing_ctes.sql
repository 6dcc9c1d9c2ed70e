-- A writing CTE runs as it is read, and what is left of it after the main statement, the last one first.
CREATE TABLE t (id serial PRIMARY KEY, who text UNIQUE);
WITH a AS (INSERT INTO t (who) VALUES ('a')), b AS (INSERT INTO t (who) VALUES ('b'), ('bb')) INSERT INTO t (who) VALUES ('main');
---- count 1

WITH c AS (INSERT INTO t (who) VALUES ('c')) SELECT nextval('t_id_seq');
----
nextval
5

WITH d AS (INSERT INTO t (who) VALUES ('d'), ('dd') RETURNING id) SELECT id, nextval('t_id_seq') FROM d LIMIT 1;
----
id | nextval
7 | 8

WITH e AS (INSERT INTO t (who) VALUES ('e')) SELECT 1 AS one LIMIT 0;
----
one

SELECT * FROM t ORDER BY id;
----
id | who
1 | main
2 | b
3 | bb
4 | a
6 | c
7 | d
9 | dd
10 | e

WITH lost AS (UPDATE t SET who = 'cte' WHERE who = 'a') UPDATE t SET who = 'won' WHERE who = 'a';
---- count 1

WITH gone AS (DELETE FROM t WHERE who = 'b') INSERT INTO t (who) VALUES ('b');
---- error 23505

WITH late AS (INSERT INTO t (who) VALUES ('c')) DELETE FROM t WHERE who = 'c';
---- count 1

WITH twice AS (INSERT INTO t (who) VALUES ('d')) SELECT 1;
---- error 23505

SELECT who FROM t ORDER BY id;
----
who
main
b
bb
won
d
dd
e
c

-- Foreign keys wait for all of them.
CREATE TABLE child (parent int REFERENCES t);
WITH parent AS (INSERT INTO t VALUES (100, 'parent')) INSERT INTO child VALUES (100);
---- count 1

WITH orphan AS (INSERT INTO child VALUES (101)) SELECT 1;
---- error 23503
