CREATE TABLE t (id int PRIMARY KEY, s smallint, v varchar(2));

-- A constant that cannot be assigned fails though no row is changed.
UPDATE t SET s = 40000;
---- error 22003

UPDATE t SET v = 'abc' WHERE id = 1 RETURNING *;
---- error 22001

UPDATE t SET s = s + 1 / 0;
---- error 22012

INSERT INTO t SELECT id FROM t ON CONFLICT (id) DO UPDATE SET v = 'abc';
---- error 22001

UPDATE t SET s = CASE WHEN true THEN 1 ELSE 1 / 0 END;
---- count 0
