-- A key that changes to an equal value in another form has changed.
CREATE TABLE p (n numeric UNIQUE, f float8 UNIQUE, i interval UNIQUE, j jsonb UNIQUE);

CREATE TABLE c (
  n numeric REFERENCES p (n) ON UPDATE CASCADE, f float8 REFERENCES p (f) ON UPDATE CASCADE,
  i interval REFERENCES p (i) ON UPDATE SET NULL, j jsonb REFERENCES p (j) ON UPDATE CASCADE, plain numeric REFERENCES p (n));

INSERT INTO p VALUES (1.0, 0, '1 day', '[1]');
---- count 1

INSERT INTO c VALUES (1.0, 0, '1 day', '[1]', 1);
---- count 1

UPDATE p SET n = n, f = f, i = i, j = j;
---- count 1

SELECT * FROM c;
----
n | f | i | j | plain
1.0 | 0 | 1 day | [1] | 1

UPDATE p SET n = 1.00, f = '-0', i = '24 hours', j = '[1.0]';
---- count 1

SELECT n, f::text, i, j, plain FROM c;
----
n | f | i | j | plain
1.00 | -0 | NULL | [1.0] | 1

CREATE TABLE strict (n numeric REFERENCES p (n) ON UPDATE RESTRICT);

INSERT INTO strict VALUES (1);
---- count 1

-- @postgres 18
UPDATE p SET n = 1.000;
---- error 23001

-- MATCH FULL.
CREATE TABLE pair (a int, b int, PRIMARY KEY (a, b));

INSERT INTO pair VALUES (1, 1), (1, 2), (1, 3), (1, 0);
---- count 4

CREATE TABLE whole (a int, b int, FOREIGN KEY (a, b) REFERENCES pair MATCH FULL ON DELETE SET NULL (b));

INSERT INTO whole VALUES (1, 1), (NULL, NULL);
---- count 2

INSERT INTO whole VALUES (1, NULL);
---- error 23503

INSERT INTO whole SELECT nullif(1, i - 4000), 1 FROM generate_series(1, 5000) i;
---- error 23503

UPDATE whole SET b = 1;
---- error 23503

UPDATE whole SET a = NULL;
---- error 23503

DELETE FROM pair WHERE b = 1;
---- error 23503

SELECT match_option FROM information_schema.referential_constraints WHERE constraint_name = 'whole_a_b_fkey';
----
match_option
FULL

CREATE TABLE mixed (a int, b int) PARTITION BY LIST (a);

CREATE TABLE mixed_1 PARTITION OF mixed DEFAULT;

INSERT INTO mixed VALUES (1, NULL);
---- count 1

ALTER TABLE mixed ADD FOREIGN KEY (a, b) REFERENCES pair MATCH FULL;
---- error 23503

DROP TABLE whole;

-- ON DELETE may set some of the columns. ON UPDATE sets all.
CREATE TABLE tenant (b int DEFAULT 0, a int, FOREIGN KEY (a, b) REFERENCES pair ON DELETE SET DEFAULT (b) ON UPDATE SET NULL);

ALTER TABLE mixed ADD FOREIGN KEY (a, b) REFERENCES pair ON DELETE SET NULL (b);

ALTER TABLE mixed ALTER b TYPE bigint;

INSERT INTO tenant VALUES (2, 1), (3, 1);
---- count 2

INSERT INTO mixed VALUES (1, 2);
---- count 1

DELETE FROM pair WHERE b = 2;
---- count 1

UPDATE pair SET b = 4 WHERE b = 3;
---- count 1

SELECT * FROM tenant ORDER BY a;
----
b | a
0 | 1
NULL | NULL

SELECT * FROM mixed;
----
a | b
1 | NULL
1 | NULL

CREATE TABLE bad (a int, b int, c int, FOREIGN KEY (a, b) REFERENCES pair ON DELETE SET NULL (c));
---- error 42P10

CREATE TABLE bad (a int, b int, FOREIGN KEY (a, b) REFERENCES pair ON UPDATE SET NULL (b));
---- error 0A000
