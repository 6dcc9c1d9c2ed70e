-- The history of the database in format-2/, which continues format-1.sql. What follows the CHECKPOINT is only in its log.
CREATE SEQUENCE tickets_small AS smallint MAXVALUE 100;
CREATE TABLE pairs (a int, b int, PRIMARY KEY (a, b));
INSERT INTO pairs SELECT 1, i FROM generate_series(1, 5) g(i);
CREATE TABLE uses (
  id int PRIMARY KEY DEFAULT nextval('tickets_small'), a int, b int, span interval month DEFAULT '3',
  at timestamptz DEFAULT '2024-01-01 00:00+02', FOREIGN KEY (a, b) REFERENCES pairs ON DELETE SET NULL (b));
INSERT INTO uses (a, b) SELECT a, b FROM pairs ORDER BY b;
CREATE VIEW by_key AS SELECT id, span FROM uses GROUP BY id;
CREATE UNIQUE INDEX events_waiting ON ONLY events (id);
DELETE FROM bulk WHERE id BETWEEN 100 AND 900;
CREATE TABLE words (plain text COLLATE "C", other text);
CREATE TYPE mood AS ENUM ('sad', 'glad');
CREATE DOMAIN score AS int DEFAULT 5 CHECK (VALUE > 0);
CREATE TYPE spot AS (x int, felt mood);
CREATE TABLE typed (
  m mood, s score, p spot, grid int[], host inet, net cidr, price money, word citext, o oid, n name, c "char", at timetz, span numrange,
  PRIMARY KEY (m, s, p, grid, host, net, price, word, o, n, c, at, span));
INSERT INTO typed VALUES ('glad', 1, '(1,sad)', '[0:1][1:1]={{1},{2}}', '10.0.0.1/8', '::/0', 1.5, 'Ab', 7, 'n', 'c', '12:00+02', '[1.50,)');
CHECKPOINT;
ALTER SEQUENCE tickets_small RENAME TO stubs;
CREATE TABLE whole (a int, b int, FOREIGN KEY (a, b) REFERENCES pairs MATCH FULL);
DELETE FROM bulk WHERE id BETWEEN 1500 AND 2000;
UPDATE bulk SET rest = -1 WHERE id = 1001;
INSERT INTO events VALUES (41, '2');
ALTER TYPE mood ADD VALUE 'calm' BEFORE 'glad';
INSERT INTO typed SELECT 'calm', 2, p, grid, host, net, price, word, o, n, c, at, span FROM typed;
CREATE FUNCTION twice(n int) RETURNS int LANGUAGE sql IMMUTABLE RETURN n * 2;
CREATE TABLE derived (n int UNIQUE NULLS NOT DISTINCT DEFERRABLE, doubled int GENERATED ALWAYS AS (twice(n)) STORED, name text, doc jsonb);
CREATE UNIQUE INDEX derived_name ON derived (lower(name)) INCLUDE (n) WHERE n > 0;
CREATE INDEX derived_doc ON derived USING gin (doc);
INSERT INTO derived (n, name) VALUES (1, 'One'), (NULL, 'One');
CREATE MATERIALIZED VIEW frozen AS SELECT sum(doubled) FROM derived;
COMMENT ON COLUMN derived.name IS 'as given';
CREATE CAST (varchar AS mood) WITH INOUT AS IMPLICIT;
SELECT lo_from_bytea(77, 'large');
