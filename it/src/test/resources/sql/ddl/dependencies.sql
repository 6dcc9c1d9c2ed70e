-- Views, defaults and checks keep the sequences and keys that they were defined with.
CREATE SCHEMA other;

CREATE SEQUENCE q;

CREATE SEQUENCE other.q START 100;

CREATE VIEW counted AS SELECT nextval('q') AS n, currval(CAST('Q' AS regclass)) AS c;

CREATE VIEW rewound AS SELECT setval('public.q'::regclass, 10) AS n;

CREATE VIEW late AS SELECT nextval('q'::text) AS n;

CREATE TABLE t (id int, early bigint DEFAULT nextval('q'), late bigint DEFAULT nextval(('q'::text)::regclass), CHECK (id <= currval('q')));

CREATE TABLE copied (LIKE t INCLUDING DEFAULTS);

CREATE VIEW absent AS SELECT nextval('nowhere');
---- error 42P01

SET search_path = other, public;

SELECT * FROM counted;
----
n | c
1 | 1

SELECT * FROM late;
----
n
100

INSERT INTO t (id) VALUES (1) RETURNING *;
----
id | early | late
1 | 2 | 101

INSERT INTO t (id) VALUES (50);
---- error 23514

SELECT column_default FROM information_schema.columns WHERE table_name = 't' AND column_name = 'early';
----
column_default
nextval('public.q'::regclass)

RESET search_path;

ALTER SEQUENCE q RENAME TO "Old q";

CREATE SEQUENCE q START 500;

SELECT * FROM rewound;
----
n
10

INSERT INTO copied (id) VALUES (1) RETURNING *;
----
id | early | late
1 | 11 | 500

SELECT column_default FROM information_schema.columns WHERE table_name = 't' AND column_name = 'early';
----
column_default
nextval('"Old q"'::regclass)

SELECT count(*) FROM information_schema.views WHERE view_definition LIKE '%nextval(''"Old q"''::regclass)%';
----
count
1

DROP SEQUENCE q;

DROP SEQUENCE "Old q";
---- error 2BP01

DROP VIEW counted;

DROP SEQUENCE "Old q" CASCADE;

SELECT * FROM rewound;
---- error 42P01

INSERT INTO t (id, late) VALUES (1000, 0) RETURNING *;
----
id | early | late
1000 | NULL | 0

INSERT INTO copied (id, late) VALUES (2, 0) RETURNING *;
----
id | early | late
2 | NULL | 0

-- A check alone holds a sequence.
CREATE TABLE checked (a int CHECK (a < nextval('other.q')));

DROP SEQUENCE other.q;
---- error 2BP01

DROP SCHEMA other CASCADE;

INSERT INTO checked VALUES (1000);
---- count 1

-- So do the users of a serial column's sequence.
CREATE TABLE owner (a serial, b bigint DEFAULT 0);

ALTER TABLE owner ALTER b SET DEFAULT nextval('owner_a_seq');

ALTER TABLE owner DROP COLUMN a;
---- error 2BP01

CREATE VIEW borrowed AS SELECT nextval('owner_a_seq');

DROP TABLE owner;
---- error 2BP01

DROP TABLE owner CASCADE;

SELECT * FROM borrowed;
---- error 42P01

-- A temporary sequence takes no name from a definition, and may serve a lasting table.
CREATE SEQUENCE s;

CREATE VIEW lasting AS SELECT nextval('s');

CREATE TEMP TABLE brief (a bigint DEFAULT nextval('s'));

CREATE TEMP SEQUENCE s START 70;

CREATE TABLE served (a bigint DEFAULT nextval('s'));

SELECT * FROM lasting;
----
nextval
1

INSERT INTO brief DEFAULT VALUES RETURNING a;
----
a
2

INSERT INTO served DEFAULT VALUES RETURNING a;
----
a
70

-- A primary key stays while a GROUP BY needs it.
CREATE TABLE keyed (id int PRIMARY KEY, s text);

CREATE VIEW summed AS SELECT id, max(s) FROM keyed GROUP BY id;

CREATE VIEW nested AS SELECT * FROM (SELECT id FROM keyed GROUP BY id HAVING s > '') g;

CREATE VIEW above AS SELECT * FROM nested;

ALTER TABLE keyed DROP CONSTRAINT keyed_pkey;
---- error 2BP01

ALTER TABLE keyed DROP CONSTRAINT keyed_pkey CASCADE;

SELECT * FROM above;
---- error 42P01

SELECT * FROM summed;
----
id | max

-- A whole row has today's columns, and a star those that there were.
CREATE TABLE r (a int, b int);

INSERT INTO r VALUES (1, 2);
---- count 1

CREATE VIEW base AS SELECT a FROM r;

CREATE VIEW whole AS SELECT to_jsonb(r) AS bare, row_to_json(r.*)::text AS starred, r IS NOT NULL AS complete FROM r;

CREATE VIEW aliased AS SELECT json_agg(x)::text AS rows FROM r x (p);

CREATE VIEW of_view AS SELECT to_jsonb(base) FROM base;

CREATE VIEW expanded AS SELECT to_jsonb(s) FROM (SELECT a FROM r) s;

ALTER TABLE r ADD COLUMN c text;

ALTER TABLE r RENAME a TO z;

ALTER TABLE r ALTER b TYPE text;

SELECT * FROM whole;
----
bare | starred | complete
{"b": "2", "c": null, "z": 1} | {"z":1,"b":"2","c":null} | f

ALTER TABLE r DROP COLUMN b;

CREATE OR REPLACE VIEW base AS SELECT z AS a, c FROM r;

SELECT * FROM whole, aliased, of_view, expanded;
----
bare | starred | complete | rows | to_jsonb | to_jsonb
{"c": null, "z": 1} | {"z":1,"c":null} | f | [{"z":1,"c":null}] | {"a": 1, "c": null} | {"a": 1}

-- A natural join keeps its columns.
CREATE TABLE l (k int, x int);

CREATE TABLE m (k int, y int);

INSERT INTO l VALUES (1, 2);
---- count 1

INSERT INTO m VALUES (1, 3);
---- count 1

CREATE VIEW joined AS SELECT * FROM l NATURAL JOIN m;

ALTER TABLE m RENAME k TO j;

ALTER TABLE m RENAME y TO x;

SELECT * FROM joined;
----
k | x | y
1 | 2 | 3

-- A check of the whole row follows its table's name.
CREATE TABLE named (a int, CHECK (to_jsonb(named) <> '{"a": 1}'));

ALTER TABLE named RENAME TO renamed;

INSERT INTO renamed VALUES (1);
---- error 23514

ALTER TABLE renamed ADD COLUMN named int, ADD COLUMN renamed int, ADD CHECK (public.renamed.* IS NOT NULL);

ALTER TABLE renamed RENAME TO again;

INSERT INTO again VALUES (1, 2, 3);
---- count 1

INSERT INTO again VALUES (NULL, 2, 3);
---- error 23514

-- A view's columns may be renamed under those that read it, and copied.
CREATE VIEW lower_view AS SELECT 1.5::numeric(2,1) AS a, 2 AS b;

CREATE VIEW upper_view AS SELECT a, to_jsonb(lower_view) FROM lower_view;

ALTER VIEW lower_view RENAME a TO b;
---- error 42701

ALTER VIEW lower_view RENAME COLUMN a TO c;

SELECT * FROM upper_view;
----
a | to_jsonb
1.5 | {"b": 2, "c": 1.5}

CREATE TABLE alike (LIKE lower_view INCLUDING ALL);

INSERT INTO alike VALUES (1.26, 2) RETURNING *;
----
c | b
1.3 | 2
