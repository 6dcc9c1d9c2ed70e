-- SET SCHEMA moves a table with its indexes and sequences, and definitions follow.
CREATE SCHEMA other;

CREATE TABLE t AS SELECT 'lasting' AS a;

CREATE SEQUENCE q;

CREATE TABLE m (id serial PRIMARY KEY, n bigint DEFAULT nextval('q'));

CREATE VIEW v AS SELECT id, public.m.n, currval('m_id_seq') FROM m;

ALTER TABLE m SET SCHEMA other;

ALTER SEQUENCE q SET SCHEMA other;

ALTER VIEW v SET SCHEMA other;

CREATE SEQUENCE q START 50;

INSERT INTO other.m DEFAULT VALUES;
---- count 1

SELECT * FROM other.v;
----
id | n | currval
1 | 1 | 1

SELECT column_default FROM information_schema.columns WHERE table_name = 'm' ORDER BY 1;
----
column_default
nextval('other.m_id_seq'::regclass)
nextval('other.q'::regclass)

ALTER INDEX other.m_pkey RENAME TO moved;

ALTER SEQUENCE q SET SCHEMA other;
---- error 42P07

ALTER SEQUENCE other.m_id_seq SET SCHEMA public;
---- error 0A000

ALTER TABLE t SET SCHEMA nowhere;
---- error 3F000

-- pg_temp is searched where the path names it.
CREATE TEMP TABLE t AS SELECT 'brief' AS a;

SET search_path = public, pg_temp;

SELECT a FROM t ORDER BY a;
----
a
lasting

SET search_path = pg_temp, public;

SELECT a FROM t;
----
a
brief

CREATE TABLE made (a int);

SELECT table_type FROM information_schema.tables WHERE table_name = 'made';
----
table_type
LOCAL TEMPORARY

SELECT current_schema() LIKE 'pg_temp%' AS temporary;
----
temporary
t

SET search_path = nowhere, public, pg_temp;

SELECT current_schema()::text, (current_schemas(true))[1:2]::text, cardinality(current_schemas(false));
----
current_schema | current_schemas | cardinality
public | {pg_catalog,public} | 2
