-- The options of COPY beyond those of the format, and what each direction refuses.
CREATE TABLE t (id int, a text DEFAULT 'usual', b text DEFAULT 'other');

COPY t FROM '${dir}/forced.csv' (FORMAT csv, FORCE_NOT_NULL (a), FORCE_NULL (b));
---- count 3

COPY t FROM '${dir}/forced.csv' CSV FORCE NULL a, b FORCE NOT NULL b WHERE id < 3;
---- count 2

SELECT id, a IS NULL, a, b IS NULL, b FROM t ORDER BY 1, 2, 3, 4;
----
id | ?column? | a | ?column? | b
1 | f | (empty) | t | NULL
1 | t | NULL | t | NULL
2 | f | (empty) | t | NULL
2 | t | NULL | f | (empty)
3 | f | D | f | D

TRUNCATE t;

COPY t (id, a) FROM '${dir}/returns.csv' (FORMAT csv);
---- count 2

COPY t (id, a) FROM '${dir}/latin.csv' (FORMAT csv, ENCODING 'LATIN1');
---- count 2

SELECT id, replace(a, E'\n', '/') FROM t ORDER BY 1, 2;
----
id | replace
1 | a
1 | a/b
2 | c
2 | ÿ

COPY t (id, a) FROM '${dir}/forced.csv' (FORMAT csv, FORCE_NULL (b));
---- error 42P10

COPY t FROM '${dir}/forced.csv' (FORMAT csv, FORCE_NULL (absent));
---- error 42703

COPY t FROM '${dir}/forced.csv' (FORCE_NULL (a));
---- error 0A000

COPY t FROM '${dir}/forced.csv' (FORMAT csv, FORCE_QUOTE *);
---- error 0A000

COPY t FROM '${dir}/forced.csv' (ENCODING 'nonsense');
---- error 22023

COPY t FROM '${dir}/forced.csv' (FORMAT csv) WHERE id IN (SELECT 1);
---- error 0A000

COPY t TO '${dir}/out.csv' (HEADER match);
---- error 0A000

-- @postgres 18
COPY t TO '${dir}/out.csv' (FORMAT csv, FORCE_NULL (a));
---- error 22023

COPY (DELETE FROM t) TO '${dir}/out.csv';
---- error 0A000

CREATE VIEW v AS SELECT 1;

COPY v TO '${dir}/out.csv';
---- error 42809

CREATE TABLE u (id int, a text DEFAULT 'usual', b text DEFAULT 'other');

-- @postgres 18
COPY u FROM '${dir}/forced.csv' (FORMAT csv, DEFAULT 'D');
---- count 3

-- @postgres 18
COPY u FROM '${dir}/forced.csv' (FORMAT csv, DEFAULT '3');
---- error 22P04

-- @postgres 18
COPY u (id, a) FROM '${dir}/rejects.csv' (FORMAT csv, ON_ERROR ignore);
---- count 3

-- @postgres 18
COPY u (id, a) FROM '${dir}/rejects.csv' (FORMAT csv, ON_ERROR ignore, REJECT_LIMIT 1);
---- error 22P02

-- @postgres 18
COPY u (id, a) FROM '${dir}/rejects.csv' (FORMAT csv, REJECT_LIMIT 1);
---- error 22023

-- @postgres 18
SELECT * FROM u ORDER BY 1, 2;
----
id | a | b
1 | a | other
1 | NULL | (empty)
2 | (empty) | NULL
3 | c | other
3 | usual | D
5 | e | other
