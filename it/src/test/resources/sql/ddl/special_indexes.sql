-- Partial, expression, covering and recorded indexes, and the keys that are deferred or take NULLs as equal.
CREATE TABLE u (id int PRIMARY KEY, mail text, gone boolean DEFAULT false, doc jsonb);
INSERT INTO u SELECT i, 'M' || i, i % 2 = 0 FROM generate_series(1, 20000) i;
---- count 20000

CREATE UNIQUE INDEX u_mail ON u (lower(mail)) INCLUDE (id) WHERE NOT gone;
CREATE INDEX u_doc ON u USING gin (doc);
ANALYZE u;
-- @plan Index Scan
SELECT id FROM u WHERE lower(mail) = 'm7' AND NOT gone;
----
id
7

SELECT id FROM u WHERE lower(mail) = 'm8';
----
id
8

INSERT INTO u VALUES (-1, 'm7');
---- error 23505

INSERT INTO u VALUES (-1, 'm8'), (-2, 'm8');
---- error 23505

INSERT INTO u VALUES (-1, 'm8', false), (-2, 'm7', true);
---- count 2

UPDATE u SET gone = false WHERE id = 8;
---- error 23505

INSERT INTO u VALUES (-3, 'm9') ON CONFLICT (lower(mail)) DO NOTHING;
---- error 42P10

INSERT INTO u VALUES (-3, 'm9') ON CONFLICT (lower(mail)) WHERE NOT gone DO UPDATE SET mail = 'new' RETURNING *;
----
id | mail | gone | doc
9 | new | f | NULL

SELECT * FROM u WHERE lower(mail) = 'new' AND NOT gone;
----
id | mail | gone | doc
9 | new | f | NULL

CREATE UNIQUE INDEX ON u ((id % 10));
---- error 23505

CREATE INDEX ON u ((id + random()));
---- error 42P17

ALTER TABLE u RENAME mail TO address;
ALTER TABLE u ALTER address TYPE varchar(20);
INSERT INTO u VALUES (-4, 'NEW');
---- error 23505

ALTER TABLE u DROP gone;
INSERT INTO u VALUES (-4, 'NEW') RETURNING *;
----
id | address | doc
-4 | NEW | NULL

CREATE TABLE n (a int, b int, UNIQUE NULLS NOT DISTINCT (a, b));
INSERT INTO n VALUES (1, NULL), (NULL, NULL);
---- count 2

INSERT INTO n VALUES (1, NULL);
---- error 23505

CREATE TABLE parent (id int PRIMARY KEY, place int UNIQUE DEFERRABLE);
CREATE TABLE child (parent int CONSTRAINT late REFERENCES parent DEFERRABLE INITIALLY DEFERRED);
BEGIN;
INSERT INTO child VALUES (1);
---- count 1

INSERT INTO parent VALUES (1, 1), (2, 2);
---- count 2

COMMIT;
UPDATE parent SET place = 3 - place;
---- count 2

UPDATE parent SET place = 1;
---- error 23505

BEGIN;
INSERT INTO child VALUES (9);
---- count 1

COMMIT;
---- error 23503

BEGIN;
DELETE FROM parent WHERE id = 1;
---- count 1

SET CONSTRAINTS late IMMEDIATE;
---- error 23503

ROLLBACK;
SELECT * FROM child;
----
parent
1

ALTER TABLE parent ADD CONSTRAINT large CHECK (id > 1) NOT VALID;
INSERT INTO parent VALUES (0);
---- error 23514

ALTER TABLE parent VALIDATE CONSTRAINT large;
---- error 23514

CREATE TABLE parted (name text) PARTITION BY LIST (lower(left(name, 1)));
CREATE TABLE parted_a PARTITION OF parted FOR VALUES IN ('a');
CREATE TABLE parted_rest PARTITION OF parted DEFAULT;
INSERT INTO parted VALUES ('Ant'), ('Bee');
---- count 2

UPDATE parted SET name = 'Ape' WHERE name = 'Bee';
---- count 1

SELECT tableoid::regclass, * FROM parted WHERE lower(left(name, 1)) = 'a';
----
tableoid | name
parted_a | Ant
parted_a | Ape

CREATE TABLE late_key (a int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, b int);
SELECT a, b FROM late_key GROUP BY a;
---- error 42803

BEGIN;
INSERT INTO late_key VALUES (1), (1);
---- count 2

-- @skein
ALTER INDEX late_key_pkey RENAME TO other;
---- error 55006

ROLLBACK;
