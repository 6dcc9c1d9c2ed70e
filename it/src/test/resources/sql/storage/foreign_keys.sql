-- The actions of foreign keys, with and without an index on the referring columns.
CREATE TABLE parent (a bigint, b text, PRIMARY KEY (a, b));

CREATE TABLE follows (b text, a smallint CHECK (a <> 13), FOREIGN KEY (b, a) REFERENCES parent (b, a) ON DELETE CASCADE ON UPDATE CASCADE);

CREATE INDEX ON follows (a DESC, b);

CREATE TABLE forgets (n int, a int DEFAULT 0, b text DEFAULT 'none', FOREIGN KEY (a, b) REFERENCES parent ON DELETE SET NULL ON UPDATE SET DEFAULT);

INSERT INTO parent VALUES (0, 'none'), (1, 'x'), (2, 'y'), (3, 'z');
---- count 4

INSERT INTO follows VALUES ('x', 1), ('x', 1), ('y', 2), ('missing', NULL);
---- count 4

INSERT INTO forgets VALUES (1, 1, 'x'), (2, 2, 'y'), (3, 3, 'z');
---- count 3

INSERT INTO follows VALUES ('x', 2);
---- error 23503

UPDATE follows SET a = 3 WHERE b = 'y';
---- error 23503

UPDATE parent SET a = 11 WHERE a = 1;
---- count 1

DELETE FROM parent WHERE a = 2;
---- count 1

SELECT * FROM follows;
----
b | a
missing | NULL
x | 11
x | 11

SELECT * FROM forgets;
----
n | a | b
1 | 0 | none
2 | NULL | NULL
3 | 3 | z

UPDATE parent SET a = 13 WHERE a = 11;
---- error 23514

UPDATE parent SET a = 100000 WHERE a = 11;
---- error 22003

UPDATE parent SET b = 'gone' WHERE a = 0;
---- error 23503

-- A table that refers to itself is checked when the statement ends.
CREATE TABLE tree (id int PRIMARY KEY, up int REFERENCES tree ON DELETE CASCADE ON UPDATE CASCADE);

INSERT INTO tree SELECT i, nullif(i / 2, 0) FROM generate_series(9000, 1, -1) AS g(i);
---- count 9000

INSERT INTO tree SELECT i, i + 1 FROM generate_series(10000, 19000) AS g(i);
---- error 23503

DELETE FROM tree WHERE id = 2;
---- count 1

UPDATE tree SET id = -id WHERE id < 20;
---- count 8

SELECT count(*), sum(id), sum(up) FROM tree;
----
count | sum | sum
4096 | 19571229 | 9784379

-- NO ACTION lets another row take the key over, and RESTRICT does not.
CREATE TABLE keys (id int PRIMARY KEY);

CREATE TABLE lenient (id int REFERENCES keys);

INSERT INTO keys VALUES (1), (2);
---- count 2

INSERT INTO lenient VALUES (1);
---- count 1

UPDATE keys SET id = id - 1;
---- count 2

CREATE TABLE firm (id int REFERENCES keys ON UPDATE RESTRICT);

INSERT INTO firm VALUES (0);
---- count 1

DELETE FROM lenient;
---- count 1

-- @postgres 18
UPDATE keys SET id = id - 1;
---- error 23001

ALTER TABLE forgets ADD FOREIGN KEY (n) REFERENCES keys;
---- error 23503

-- The parts of one statement may write in any order.
WITH gone AS (DELETE FROM keys RETURNING id) DELETE FROM firm WHERE id IN (SELECT id FROM gone);
---- count 1

WITH early AS (INSERT INTO lenient VALUES (7) RETURNING id) INSERT INTO keys SELECT id FROM early;
---- count 1

WITH orphan AS (INSERT INTO lenient VALUES (8) RETURNING id) SELECT * FROM orphan;
---- error 23503

-- A key is compared in the type of the columns that it refers to.
CREATE TABLE amounts (k numeric PRIMARY KEY);
CREATE TABLE whole_amounts (k int REFERENCES amounts ON DELETE CASCADE ON UPDATE CASCADE);
CREATE INDEX ON whole_amounts (k);
INSERT INTO amounts VALUES (1), (2.0), (2.2), (3);
---- count 4

INSERT INTO whole_amounts VALUES (1), (2), (3);
---- count 3

INSERT INTO whole_amounts VALUES (4);
---- error 23503

DELETE FROM amounts WHERE k IN (1, 2.2);
---- count 2

UPDATE amounts SET k = 7 WHERE k = 3;
---- count 1

UPDATE amounts SET k = 8.5 WHERE k = 7;
---- error 23503

SELECT k FROM whole_amounts ORDER BY k;
----
k
2
7

CREATE TABLE moments (at timestamp, weight float8, tag text, code char(4), PRIMARY KEY (at, weight, tag, code));
CREATE TABLE days (day date, weight int, tag char(3), code varchar(6));
INSERT INTO moments VALUES ('2020-01-02', 1, 'a', 'b'), ('2020-01-02 12:00', 1, 'a', 'b');
---- count 2

INSERT INTO days VALUES ('2020-01-02', 1, 'a', 'b');
---- count 1

ALTER TABLE days ADD FOREIGN KEY (day, weight, tag, code) REFERENCES moments;
INSERT INTO days VALUES ('2020-01-03', 1, 'a', 'b');
---- error 23503

DELETE FROM moments WHERE at > '2020-01-02';
---- count 1

DELETE FROM moments;
---- error 23503
