-- A column's collation decides which characters are letters, wherever its values go.
CREATE TABLE words (id int PRIMARY KEY, c text COLLATE "C", u text, list varchar(5)[] COLLATE "POSIX");

INSERT INTO words VALUES (1, 'éa', 'éa', '{éa}');
---- count 1

SELECT upper(c), upper(u), initcap(c), upper(list[1]), upper(c || u), upper(coalesce(u, c)) FROM words;
----
upper | upper | initcap | upper | upper | upper
éA | ÉA | éA | éA | éAéA | éA

SELECT c ILIKE 'ÉA', u ILIKE 'ÉA', 'ÉA' ILIKE c, c ~ '^\w+$', u ~ '^\w+$', regexp_replace(c, '\w', '-', 'g') FROM words;
----
?column? | ?column? | ?column? | ?column? | ?column? | regexp_replace
f | t | f | f | t | é-

SELECT c ILIKE ANY (ARRAY['ÉA']), u ILIKE ANY (ARRAY['ÉA']), 'ÉA' ILIKE ANY (list), c ILIKE ANY (SELECT 'ÉA') FROM words;
----
?column? | ?column? | ?column? | ?column?
f | t | f | f

SELECT upper(c COLLATE "default"), upper(length(c) || u), upper(CASE WHEN c <> '' THEN u END) FROM words;
----
upper | upper | upper
ÉA | 2ÉA | ÉA

SELECT upper(x), upper(y) FROM (SELECT c || 'é', u FROM words LIMIT 1) s(x, y);
----
upper | upper
éAé | ÉA

SELECT upper(x), upper(u), upper(y) FROM (SELECT u COLLATE "C" AS x, *, c COLLATE "default" AS y FROM words ORDER BY id) s;
----
upper | upper | upper
éA | ÉA | ÉA

SELECT upper(x), upper(y) FROM (VALUES ('é' COLLATE "C", 'é')) v(x, y);
----
upper | upper
é | É

SELECT upper(x) FROM (SELECT u FROM words UNION SELECT c FROM words) s(x);
----
upper
éA

WITH w AS MATERIALIZED (SELECT c, u FROM words) SELECT upper(c), upper(u) FROM w;
----
upper | upper
éA | ÉA

WITH RECURSIVE r(x, n) AS (SELECT c, 1 FROM words UNION ALL SELECT upper(x), n + 1 FROM r WHERE n < 2) SELECT x, n FROM r ORDER BY n;
----
x | n
éa | 1
éA | 2

SELECT upper(max(c)), upper(max(u)), upper(string_agg(c, ',')) FROM words;
----
upper | upper | upper
éA | ÉA | éA

SELECT upper(k) FROM (SELECT c || 'é' AS k FROM words GROUP BY ROLLUP (1)) s ORDER BY 1;
----
upper
éAé
NULL

SELECT upper(first_value(c) OVER ()), upper((SELECT c FROM words)), upper((ARRAY(SELECT c FROM words))[1]) FROM words;
----
upper | upper | upper
éA | éA | éA

SELECT upper(e), upper(unnest(list)) FROM words, unnest(list) e;
----
upper | upper
éA | éA

SELECT upper(c) FROM words a FULL JOIN words b USING (c);
----
upper
éA

UPDATE words SET u = upper(c) RETURNING u, upper(c);
----
u | upper
éA | éA

CREATE VIEW seen AS SELECT c, u, u COLLATE "C" AS marked FROM words;

SELECT upper(c), upper(u), upper(marked) FROM seen;
----
upper | upper | upper
éA | ÉA | éA

CREATE TABLE copied AS TABLE seen;

SELECT upper(c), upper(u), upper(marked) FROM copied;
----
upper | upper | upper
éA | ÉA | éA

CREATE TABLE alike (LIKE seen, CHECK (c !~ '\w'));

INSERT INTO alike VALUES ('é', 'é', 'é') RETURNING upper(c), upper(u), upper(marked);
----
upper | upper | upper
é | É | é

ALTER TABLE alike RENAME marked TO named;

ALTER TABLE alike ALTER named SET NOT NULL, ALTER u TYPE text COLLATE "C", ADD later text COLLATE "C" DEFAULT 'é';

SELECT upper(named), upper(u), upper(later) FROM alike;
----
upper | upper | upper
é | é | é

-- A new type without a clause has the default collation, under which the check fails.
ALTER TABLE alike ALTER c TYPE varchar;
---- error 23514

CREATE TABLE parent (id int, c text COLLATE "C") PARTITION BY LIST (id);

CREATE TABLE child PARTITION OF parent FOR VALUES IN (1);

INSERT INTO child VALUES (1, 'éa') RETURNING upper(c);
----
upper
éA

CREATE TABLE stranger (id int, c text);

ALTER TABLE parent ATTACH PARTITION stranger FOR VALUES IN (2);
---- error 42P21

CREATE TABLE numbers (n int COLLATE "C");
---- error 42804

INSERT INTO words VALUES (1, 'éb', 'éb') ON CONFLICT (id) DO UPDATE SET c = upper(excluded.c), u = upper(excluded.u) RETURNING c, u;
----
c | u
éB | ÉB

WITH changed AS (UPDATE words SET u = 'é' RETURNING *, u COLLATE "C" AS x) SELECT upper(u), upper(x) FROM changed;
----
upper | upper
É | é

SELECT upper(nullif(u, c)), nullif(c, c) FROM words;
----
upper | nullif
é | NULL

CREATE INDEX ON words (u COLLATE "POSIX");

SELECT column_name, collation_name FROM information_schema.columns WHERE table_name = 'parent' ORDER BY 1;
----
column_name | collation_name
c | C
id | NULL

CREATE OR REPLACE VIEW seen AS SELECT c, u, u AS marked FROM words;
---- error 42P16
