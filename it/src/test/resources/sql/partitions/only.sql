-- ONLY a partitioned table, and what a partition keeps from its parent when it is written directly.
CREATE TABLE p (a int, b int GENERATED ALWAYS AS IDENTITY, c int) PARTITION BY RANGE (a);

CREATE TABLE p1 PARTITION OF p FOR VALUES FROM (0) TO (10);

CREATE TABLE r (k int PRIMARY KEY);

INSERT INTO p (a, c) VALUES (1, 1), (2, 2);
---- count 2

UPDATE ONLY p SET c = 0;
---- count 0

DELETE FROM ONLY p USING r WHERE a = k RETURNING a;
----
a

DELETE FROM ONLY p;
---- count 0

UPDATE ONLY p1 SET c = 3 WHERE a = 1;
---- count 1

ALTER TABLE ONLY p ADD COLUMN d int;
---- error 42P16

ALTER TABLE ONLY p DROP COLUMN c;
---- error 42P16

ALTER TABLE ONLY p RENAME COLUMN c TO d;
---- error 42P16

ALTER TABLE ONLY p ALTER c TYPE bigint;
---- error 42P16

ALTER TABLE ONLY p ALTER c SET NOT NULL;
---- error 42P16

ALTER TABLE ONLY p ADD CHECK (c > 0);
---- error 42P16

ALTER TABLE ONLY p ADD FOREIGN KEY (c) REFERENCES r;
---- error 42809

ALTER TABLE ONLY p ALTER c SET DEFAULT 7;

INSERT INTO p (a) VALUES (3) RETURNING c;
----
c
7

-- @postgres 18
INSERT INTO p1 (a) VALUES (4) RETURNING b, c;
----
b | c
4 | NULL

-- @postgres 18
INSERT INTO p1 VALUES (5, 50, 5);
---- error 428C9

-- @postgres 18
UPDATE p1 SET b = 0;
---- error 428C9

INSERT INTO p1 OVERRIDING SYSTEM VALUE VALUES (6, 60, 6) RETURNING b;
----
b
60

-- @postgres 18
INSERT INTO p1 OVERRIDING USER VALUE VALUES (7, 70, 7) RETURNING b;
----
b
5

ALTER TABLE p ALTER b TYPE bigint;

ALTER TABLE p ADD COLUMN e int DEFAULT (random() * 0);

-- @postgres 18
SELECT a, b, e FROM p ORDER BY a;
----
a | b | e
1 | 1 | 0
2 | 2 | 0
3 | 3 | 0
4 | 4 | 0
6 | 60 | 0
7 | 5 | 0
