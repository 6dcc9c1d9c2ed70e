-- Workers encode their own rows of a large INSERT ... SELECT or CREATE TABLE AS, and keep the codes of their strings.
-- @once

CREATE TABLE source AS
SELECT i AS id, nullif(i % 100, 7) AS small, nullif('kind ' || i % 9, 'kind 3') AS kind,
    CASE WHEN i % 11 = 0 THEN NULL WHEN i < 20000 THEN 'same' ELSE 'name number ' || i END AS name
FROM generate_series(1, 140000) i;

CREATE TABLE copied AS SELECT * FROM source;

SELECT count(*), sum(id), sum(small), count(kind), count(DISTINCT kind), count(name), count(DISTINCT name) FROM copied;
----
count | sum | sum | count | count | count | count
140000 | 9800070000 | 6920200 | 124444 | 8 | 127273 | 109093

SELECT count(*) FROM (SELECT * FROM source EXCEPT ALL SELECT * FROM copied) missing;
----
count
0

CREATE TABLE keyed (id int PRIMARY KEY CHECK (id < 280000), small int, kind text, name text);

-- @plan Parallel Insert > Gather > Parallel Seq Scan
INSERT INTO keyed SELECT * FROM source;
---- count 140000

SELECT * FROM keyed WHERE id IN (3, 7, 11, 139999) ORDER BY id;
----
id | small | kind | name
3 | 3 | NULL | same
7 | NULL | kind 7 | same
11 | 11 | kind 2 | NULL
139999 | 99 | kind 4 | name number 139999

INSERT INTO keyed SELECT id + 139999, small, kind, name FROM source;
---- error 23505

INSERT INTO keyed SELECT id + 140000, small, kind, name FROM source;
---- error 23514

SELECT count(*) FROM keyed;
----
count
140000

BEGIN;

-- A statement does not see the rows that it adds.
INSERT INTO copied SELECT * FROM copied;
---- count 140000

ROLLBACK;

SELECT count(*) FROM copied;
----
count
140000

-- The estimate is far too high.
INSERT INTO copied SELECT * FROM source WHERE id + 0 <> id + small / 99 * (id / 139900);
---- count 1

-- Rows that are returned still pass through the calling thread.
WITH added AS (INSERT INTO copied SELECT * FROM source RETURNING id) SELECT sum(id) FROM added;
----
sum
9800070000
