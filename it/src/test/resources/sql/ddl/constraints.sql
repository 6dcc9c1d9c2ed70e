-- Declaring, naming, adding and dropping constraints.
CREATE TABLE bad (a int PRIMARY KEY, b int PRIMARY KEY);
---- error 42P16

CREATE TABLE bad (a int, PRIMARY KEY (b));
---- error 42703

CREATE TABLE bad (a int, UNIQUE (a, a));
---- error 42701

CREATE TABLE bad (a int CHECK (a));
---- error 42804

CREATE TABLE bad (a int CHECK (b > 0));
---- error 42703

CREATE TABLE bad (a int CHECK (a > (SELECT 1)));
---- error 0A000

CREATE TABLE bad (a int CHECK (sum(a) > 0));
---- error 42803

CREATE TABLE bad (a int CONSTRAINT c CHECK (a > 0), b int CONSTRAINT c CHECK (b > 0));
---- error 42710

CREATE TABLE bad (a json PRIMARY KEY);
---- error 42704

CREATE TABLE t (a int PRIMARY KEY, b int UNIQUE CHECK (b > 0) CHECK (b < 100), c int, UNIQUE (b, c), CHECK (a <> c));
INSERT INTO t VALUES (1, 1, 2), (2, 2, 3), (3, NULL, NULL);
---- count 3

-- The names that PostgreSQL would choose.
ALTER TABLE t DROP CONSTRAINT t_b_check, DROP CONSTRAINT t_b_check1, DROP CONSTRAINT t_check;
ALTER TABLE t DROP CONSTRAINT t_b_key, DROP CONSTRAINT t_b_c_key;
ALTER TABLE t DROP CONSTRAINT t_b_key;
---- error 42704

ALTER TABLE t DROP CONSTRAINT IF EXISTS t_b_key;
INSERT INTO t VALUES (4, 2, 4), (5, -1, 5);
---- count 2

ALTER TABLE t ADD UNIQUE (b);
---- error 23505

ALTER TABLE t ADD CHECK (b > 0);
---- error 23514

ALTER TABLE t ADD CONSTRAINT small CHECK (b < 10);
ALTER TABLE t ADD CONSTRAINT small CHECK (b < 20);
---- error 42710

INSERT INTO t VALUES (6, 10, 0);
---- error 23514

ALTER TABLE t RENAME CONSTRAINT small TO tiny;
ALTER TABLE t RENAME CONSTRAINT small TO tiny;
---- error 42704

ALTER TABLE t DROP CONSTRAINT tiny;
ALTER TABLE t ADD PRIMARY KEY (c);
---- error 42P16

ALTER TABLE t ALTER a DROP NOT NULL;
---- error 42P16

DROP INDEX t_pkey;
---- error 2BP01

ALTER TABLE t DROP CONSTRAINT t_pkey;
INSERT INTO t VALUES (NULL, 0, 0);
---- error 23502

ALTER TABLE t ADD PRIMARY KEY (c);
---- error 23502

DELETE FROM t WHERE c IS NULL;
---- count 1

ALTER TABLE t ADD CONSTRAINT by_c PRIMARY KEY (c);
INSERT INTO t VALUES (7, 7, 2);
---- error 23505

INSERT INTO t VALUES (7, 7, NULL);
---- error 23502

INSERT INTO t VALUES (7, 7, 2) ON CONFLICT ON CONSTRAINT by_c DO NOTHING;
---- count 0

CREATE TABLE by_c (x int);
---- error 42P07

-- Foreign keys.
CREATE TABLE parent (id int PRIMARY KEY, code text UNIQUE, note text);
CREATE TABLE keyless (id int);
CREATE TABLE bad (p int REFERENCES absent);
---- error 42P01

CREATE TABLE bad (p int REFERENCES keyless);
---- error 42704

CREATE TABLE bad (p text REFERENCES parent (note));
---- error 42830

CREATE TABLE bad (p text REFERENCES parent);
---- error 42804

CREATE TABLE bad (p int REFERENCES parent (absent));
---- error 42703

CREATE TABLE bad (p int, q int, FOREIGN KEY (p, q) REFERENCES parent);
---- error 42830

CREATE TABLE child (p bigint REFERENCES parent ON DELETE CASCADE, code varchar(5));
INSERT INTO parent VALUES (1, 'a', ''), (2, 'b', '');
---- count 2

INSERT INTO child VALUES (1, 'a'), (2, 'z'), (NULL, NULL);
---- count 3

ALTER TABLE child ADD FOREIGN KEY (code) REFERENCES parent (code);
---- error 23503

DELETE FROM parent WHERE id = 2;
---- count 1

ALTER TABLE child ADD FOREIGN KEY (code) REFERENCES parent (code) ON UPDATE CASCADE;
UPDATE parent SET code = 'c';
---- count 1

SELECT * FROM child;
----
p | code
1 | c
NULL | NULL

DROP TABLE parent;
---- error 2BP01

TRUNCATE parent;
---- error 0A000

ALTER TABLE parent DROP CONSTRAINT parent_pkey;
---- error 2BP01

ALTER TABLE parent DROP COLUMN code;
---- error 2BP01

ALTER TABLE parent DROP COLUMN code CASCADE;
INSERT INTO child VALUES (1, 'free');
---- count 1

TRUNCATE parent CASCADE;
SELECT count(*) FROM child;
----
count
0

TRUNCATE parent, child;
DROP TABLE parent CASCADE;
INSERT INTO child VALUES (9, 'free');
---- count 1

CREATE TABLE tree (parent int REFERENCES tree, id int, PRIMARY KEY (id));
INSERT INTO tree VALUES (2, 1), (NULL, 2);
---- count 2

INSERT INTO tree VALUES (4, 3);
---- error 23503

TRUNCATE tree;
CREATE TABLE leaf (tree int REFERENCES tree);
DROP TABLE tree, leaf;
