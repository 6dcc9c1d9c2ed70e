-- The history of the database in format-1-spellings/, whose definitions have spellings that now mean something else.
CREATE TABLE t (j jsonb[], a int[], name text);
INSERT INTO t VALUES (ARRAY['[1, [2]]'::jsonb], '{4,5,6}', repeat('n', 70));
CREATE VIEW v AS SELECT j[1][1] AS second, t.j[1][1][0] AS third, (a)[2:3][1] AS sliced, length(name::name) AS cast_by_sign,
  length(CAST(name AS pg_catalog.name)) AS cast_by_word, (SELECT length(name) AS name), '1'::pg_catalog.integer AS one FROM t;
CREATE TABLE other (n int DEFAULT '1'::pg_catalog.integer, j jsonb[] CHECK (j[1][1] = '[2]'));
