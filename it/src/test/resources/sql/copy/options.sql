-- The options of COPY beyond those of the format, and what each direction refuses.
CREATE TABLE t (id int, a text DEFAULT 'usual', b text DEFAULT 'other');

COPY t FROM '${dir}/forced.csv' (FORMAT csv, FORCE_NOT_NULL (a), FORCE_NULL (b));

COPY t FROM '${dir}/forced.csv' CSV FORCE NULL a, b FORCE NOT NULL b WHERE id < 3;

SELECT id, a IS NULL, a, b IS NULL, b FROM t ORDER BY 1, 2, 3, 4;

TRUNCATE t;

COPY t (id, a) FROM '${dir}/returns.csv' (FORMAT csv);

COPY t (id, a) FROM '${dir}/latin.csv' (FORMAT csv, ENCODING 'LATIN1');

SELECT id, replace(a, E'\n', '/') FROM t ORDER BY 1, 2;

COPY t (id, a) FROM '${dir}/forced.csv' (FORMAT csv, FORCE_NULL (b));

COPY t FROM '${dir}/forced.csv' (FORMAT csv, FORCE_NULL (absent));

COPY t FROM '${dir}/forced.csv' (FORCE_NULL (a));

COPY t FROM '${dir}/forced.csv' (FORMAT csv, FORCE_QUOTE *);

COPY t FROM '${dir}/forced.csv' (ENCODING 'nonsense');

COPY t FROM '${dir}/forced.csv' (FORMAT csv) WHERE id IN (SELECT 1);

COPY t TO '${dir}/out.csv' (HEADER match);

COPY t TO '${dir}/out.csv' (FORMAT csv, FORCE_NULL (a));

COPY (DELETE FROM t) TO '${dir}/out.csv';

CREATE VIEW v AS SELECT 1;

COPY v TO '${dir}/out.csv';

CREATE TABLE u (id int, a text DEFAULT 'usual', b text DEFAULT 'other');

COPY u FROM '${dir}/forced.csv' (FORMAT csv, DEFAULT 'D');

COPY u FROM '${dir}/forced.csv' (FORMAT csv, DEFAULT '3');

COPY u (id, a) FROM '${dir}/rejects.csv' (FORMAT csv, ON_ERROR ignore);

COPY u (id, a) FROM '${dir}/rejects.csv' (FORMAT csv, ON_ERROR ignore, REJECT_LIMIT 1);

COPY u (id, a) FROM '${dir}/rejects.csv' (FORMAT csv, REJECT_LIMIT 1);

SELECT * FROM u ORDER BY 1, 2;
