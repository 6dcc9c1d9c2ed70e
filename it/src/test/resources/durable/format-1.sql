-- The history of the database in format-1/. What follows the CHECKPOINT is only in its log.
CREATE SCHEMA shop;
CREATE TABLE shop.kinds (
  id serial PRIMARY KEY, b boolean, s smallint, l bigint, r real, d double precision, n numeric(9,2), w numeric,
  t text, c char(4), v varchar(9) DEFAULT 'none', y bytea, day date, clock time, stamp timestamp, moment timestamptz,
  span interval, u uuid, j json, jb jsonb, a int[], gone int, CHECK (s < 1000));
INSERT INTO shop.kinds (b, s, l, r, d, n, w, t, c, y, day, clock, stamp, moment, span, u, j, jb, a)
SELECT i % 2 = 0, nullif(i % 100, 7), i * 10000000000, i / 4.0, -i / 8.0, i / 100.0,
  CASE i WHEN 1 THEN 'NaN' WHEN 2 THEN 1e30 ELSE round(i, i % 3) END, 'é' || i, i % 5, '\x00ff', DATE '1999-12-01' + i,
  TIME '12:00', TIMESTAMP '2024-02-29' + i * INTERVAL '1 s', '2024-01-01 00:00+02', (i % 3) * INTERVAL '1 mon 2 days 3 s',
  md5((i % 3)::text)::uuid, '{"k":  1}', jsonb_build_array(i % 3), ARRAY[i % 3, NULL]
FROM generate_series(1, 2500) g(i);
CREATE INDEX kinds_text ON shop.kinds (t DESC);
CREATE INDEX kinds_mixed ON shop.kinds (w, d, day, c, span, jb, a);
CREATE TABLE notes (id bigint GENERATED ALWAYS AS IDENTITY, kind int REFERENCES shop.kinds ON DELETE CASCADE, note text UNIQUE);
INSERT INTO notes (kind, note) VALUES (1, 'one'), (2, NULL), (3, 'three');
ALTER TABLE shop.kinds DROP COLUMN gone;
ALTER TABLE shop.kinds ADD COLUMN late numeric DEFAULT 1.50;
UPDATE shop.kinds SET t = 'changed' WHERE id = 10;
DELETE FROM shop.kinds WHERE id = 3;
CREATE VIEW noted AS SELECT note, t FROM notes JOIN shop.kinds k ON k.id = kind;
CREATE TABLE events_rest (kind text, id int NOT NULL);
CREATE TABLE events (id int NOT NULL, kind text) PARTITION BY RANGE (id);
CREATE INDEX ON events (kind);
CREATE TABLE events_low PARTITION OF events FOR VALUES FROM (MINVALUE) TO (10) PARTITION BY LIST (kind);
CREATE TABLE events_listed PARTITION OF events_low FOR VALUES IN ('0', '1', NULL);
CREATE TABLE events_high PARTITION OF events FOR VALUES FROM (20) TO (MAXVALUE) PARTITION BY HASH (id, kind);
CREATE TABLE events_even PARTITION OF events_high FOR VALUES WITH (MODULUS 2, REMAINDER 0);
ALTER TABLE events ATTACH PARTITION events_rest DEFAULT;
INSERT INTO events SELECT i, nullif(i % 3, 2) FROM generate_series(1, 19) g(i);
CREATE TABLE brief (x int);
CREATE SCHEMA passing;
CHECKPOINT;
DROP SCHEMA passing;
DROP TABLE brief;
ALTER TABLE notes RENAME COLUMN note TO remark;
CREATE SEQUENCE tickets START 100 INCREMENT 5;
SELECT nextval('tickets');
CREATE TABLE bulk AS SELECT i AS id, i % 7 AS rest FROM generate_series(1, 2500) g(i);
CREATE UNIQUE INDEX bulk_id ON bulk (id);
INSERT INTO shop.kinds (t, w) VALUES ('logged', 0.001);
UPDATE shop.kinds SET id = -id WHERE id = 20;
DELETE FROM shop.kinds WHERE id = 2;
CREATE TABLE events_odd PARTITION OF events_high FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO events SELECT i, i % 3 FROM generate_series(20, 40) g(i);
UPDATE events SET id = 41 WHERE id = 1;
