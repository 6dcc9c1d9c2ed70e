-- Foreign keys from and to partitioned tables.
CREATE TABLE owner (id int PRIMARY KEY, name text) PARTITION BY RANGE (id);

CREATE TABLE owner_0 PARTITION OF owner FOR VALUES FROM (0) TO (10);

CREATE TABLE owner_1 (name text, id int NOT NULL);

ALTER TABLE owner ATTACH PARTITION owner_1 FOR VALUES FROM (10) TO (20);

CREATE TABLE pet (id int, owner int REFERENCES owner ON DELETE CASCADE ON UPDATE CASCADE) PARTITION BY HASH (id);

CREATE TABLE pet_0 PARTITION OF pet FOR VALUES WITH (MODULUS 2, REMAINDER 0);

CREATE TABLE pet_1 PARTITION OF pet FOR VALUES WITH (MODULUS 2, REMAINDER 1);

CREATE TABLE debt (owner int REFERENCES owner);

INSERT INTO owner VALUES (1, 'a'), (2, 'b'), (11, 'c'), (12, 'd');
---- count 4

INSERT INTO pet VALUES (1, 1), (2, 2), (3, 11), (4, 12), (5, NULL);
---- count 5

INSERT INTO debt VALUES (12);
---- count 1

INSERT INTO pet VALUES (6, 3);
---- error 23503

INSERT INTO debt VALUES (99);
---- error 23503

UPDATE owner SET id = 15 WHERE id = 1;
---- count 1

DELETE FROM owner_1 WHERE id = 11;
---- count 1

DELETE FROM owner WHERE id = 12;
---- error 23503

UPDATE owner SET id = 3 WHERE id = 12;
---- error 23503

SELECT * FROM pet;
----
id | owner
1 | 15
2 | 2
4 | 12
5 | NULL

ALTER TABLE owner DETACH PARTITION owner_1;
---- error 23503

DROP TABLE owner_1;
---- error 2BP01

TRUNCATE owner_1;
---- error 0A000

DELETE FROM pet WHERE owner = 2;
---- count 1

ALTER TABLE owner DETACH PARTITION owner_0;

INSERT INTO debt VALUES (2);
---- error 23503

TRUNCATE owner CASCADE;

SELECT count(*) FROM pet;
----
count
0

DROP TABLE owner CASCADE;

INSERT INTO pet VALUES (7, 7);
---- count 1
