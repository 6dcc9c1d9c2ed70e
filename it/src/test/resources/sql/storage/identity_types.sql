-- The sequence of an identity column follows the column's type.
CREATE TABLE t (id smallint GENERATED ALWAYS AS IDENTITY (START 32767), v int);
INSERT INTO t (v) VALUES (1);
---- count 1

INSERT INTO t (v) VALUES (2);
---- error 2200H

ALTER TABLE t ALTER id TYPE bigint;
INSERT INTO t (v) VALUES (3) RETURNING id;
----
id
32768

ALTER TABLE t ALTER id TYPE text;
---- error 22023
