-- The history of the database in format-1-definitions/, whose views, defaults and checks are stored as they were written.
CREATE SEQUENCE q;
CREATE TABLE t (
  id int PRIMARY KEY, n bigint DEFAULT nextval('q'), code int DEFAULT '007', made timestamptz DEFAULT 'now',
  at timestamptz DEFAULT '2024-01-01 02:00' CHECK (at >= '2024-01-01'));
CREATE VIEW recent AS SELECT id FROM t WHERE at BETWEEN '2024-01-01' AND '2024-01-01 03:00';
CREATE VIEW counted AS SELECT nextval('q') AS n;
CREATE VIEW grouped AS SELECT id, n FROM t GROUP BY id;
CREATE VIEW unbound AS SELECT nextval('gone');
INSERT INTO t (id) VALUES (1);
