CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL, budget numeric(8,2), code char(3));

CREATE TABLE emp (id int PRIMARY KEY, dept int, name varchar(10), pay bigint, rate real, hired date, boss smallint);

INSERT INTO dept VALUES (1, 'ops', 100.50, 'o'), (2, 'lab', 2000, 'lb'), (3, 'empty', NULL, NULL);
---- count 3

INSERT INTO emp VALUES (1, 1, 'ann', 100, 1.5, '2020-01-31', NULL), (2, 1, 'bob', 200, 2.25, '2021-06-01', 1),
    (3, 2, 'cy', 200, NULL, '2021-06-02', 1), (4, 2, 'di', NULL, 0.5, NULL, 3),
    (5, NULL, 'ed', 50, 1.5, '2024-02-29', 3);
---- count 5

CREATE TABLE t (id serial PRIMARY KEY, k int GENERATED ALWAYS AS IDENTITY, s varchar(3) DEFAULT 'd' UNIQUE,
    n numeric(4,1) DEFAULT 1 + 1 CHECK (n > 0), d date);

-- INSERT
INSERT INTO t DEFAULT VALUES RETURNING *;
----
id | k | s | n | d
1 | 1 | d | 2.0 | NULL

INSERT INTO t (s, n) VALUES ('a', 1.26), ('b  ', DEFAULT), (12, '3') RETURNING id, k, s, n, 'x', t.id + 1;
----
id | k | s | n | ?column? | ?column?
2 | 2 | a | 1.3 | x | 3
3 | 3 | b   | 2.0 | x | 4
4 | 4 | 12 | 3.0 | x | 5

INSERT INTO t VALUES (10) RETURNING s;
---- error 23505

INSERT INTO t VALUES (11, DEFAULT, 'e') RETURNING t.*;
----
id | k | s | n | d
11 | 6 | e | 2.0 | NULL

INSERT INTO t (s) VALUES ('long');
---- error 22001

INSERT INTO t (n) VALUES ('x');
---- error 22P02

INSERT INTO t (n) VALUES ('1'::text);
---- error 42804

INSERT INTO t (d) VALUES (1);
---- error 42804

INSERT INTO t (s, n) VALUES ('f');
---- error 42601

INSERT INTO t (s) VALUES ('f', 1);
---- error 42601

INSERT INTO t (s, s) VALUES ('f', 'g');
---- error 42701

INSERT INTO t (nope) VALUES (1);
---- error 42703

INSERT INTO t (s) VALUES (s);
---- error 42703

INSERT INTO t (s) VALUES ('f'), ('g', 1);
---- error 42601

INSERT INTO t (k) VALUES (1);
---- error 428C9

INSERT INTO t (k) SELECT 1;
---- error 428C9

INSERT INTO t (id, k, s) OVERRIDING SYSTEM VALUE VALUES (20, 77, 'f') RETURNING k;
----
k
77

INSERT INTO t (id, k, s) OVERRIDING USER VALUE VALUES (21, 77, 'g') RETURNING k <> 77;
----
?column?
t

INSERT INTO t (id, s, d, n) SELECT 30 + id, name, '2020-01-01', NULL FROM emp WHERE id < 3 RETURNING id, s, d, n;
----
id | s | d | n
31 | ann | 2020-01-01 | NULL
32 | bob | 2020-01-01 | NULL

INSERT INTO t (id, s) VALUES ((SELECT max(id) + 1 FROM t), 'h'), (50, (SELECT 'i'))
    RETURNING id, (SELECT count(*) FROM emp WHERE id < t.id - 30);
----
id | count
33 | 2
50 | 5

INSERT INTO t (id, s) VALUES (generate_series(60, 61), NULL) RETURNING id;
----
id
60
61

INSERT INTO t (id, s) (VALUES (63, 'y'), (62, 'x') ORDER BY 1 LIMIT 1) RETURNING id;
----
id
62

INSERT INTO t (id, s) SELECT 64, 'z' UNION SELECT 65, 'zz' RETURNING id;
----
id
64
65

INSERT INTO t (id) VALUES (count(*));
---- error 42803

INSERT INTO t (id, s) VALUES (70, 'r') RETURNING count(*);
---- error 42803

-- ON CONFLICT
INSERT INTO t AS x (id, s, n) VALUES (1, 'q', 5), (80, 'w', 1)
    ON CONFLICT (id) DO UPDATE SET n = x.n + excluded.n, s = excluded.s WHERE x.n < 100 RETURNING id, s, n;
----
id | s | n
1 | q | 7.0
80 | w | 1.0

INSERT INTO t (id, s) VALUES (81, 'q') ON CONFLICT ON CONSTRAINT t_s_key DO UPDATE SET (n, d) = (DEFAULT,
    '2021-01-01') RETURNING id, n, d;
----
id | n | d
1 | 2.0 | 2021-01-01

INSERT INTO t (id, s) VALUES (1, 'u'), (82, 'q') ON CONFLICT DO NOTHING;
---- count 0

INSERT INTO t (id, s) VALUES (1, 'u') ON CONFLICT (id) DO UPDATE SET n = n + 1;
---- error 42702

INSERT INTO t (id, s) VALUES (1, 'u') ON CONFLICT (n) DO NOTHING;
---- error 42P10

INSERT INTO t (id, s) VALUES (1, 'u') ON CONFLICT (nope) DO NOTHING;
---- error 42703

INSERT INTO t (id, s) VALUES (1, 'u') ON CONFLICT DO UPDATE SET n = 1;
---- error 42601

INSERT INTO t (id, s) VALUES (1, 'u') ON CONFLICT ON CONSTRAINT nope DO NOTHING;
---- error 42704

INSERT INTO t (id, s) VALUES (1, 'u') ON CONFLICT (id) DO UPDATE SET n = 1 RETURNING excluded.n;
---- error 42P01

-- UPDATE and DELETE
-- @postgres 18
UPDATE emp SET pay = pay * 1.255, name = DEFAULT WHERE id = 1 RETURNING old.pay, new.pay, name;
----
pay | pay | name
100 | 126 | NULL

UPDATE emp e SET (pay, name) = (SELECT budget, name FROM dept WHERE id = e.dept) WHERE id > 3 RETURNING *;
----
id | dept | name | pay | rate | hired | boss
4 | 2 | lab | 2000 | 0.5 | NULL | 3
5 | NULL | NULL | NULL | 1.5 | 2024-02-29 | 3

UPDATE emp SET (pay, name) = (SELECT 1);
---- error 42601

UPDATE emp SET pay = d.budget FROM dept d JOIN dept x USING (id) WHERE d.id = emp.dept AND emp.id = 2 RETURNING *;
----
id | dept | name | pay | rate | hired | boss | id | name | budget | code | name | budget | code
2 | 1 | bob | 101 | 2.25 | 2021-06-01 | 1 | 1 | ops | 100.50 | o   | ops | 100.50 | o  |

UPDATE emp SET pay = n FROM (VALUES (1, 7), (2, 8)) v (i, n) WHERE id = i
    RETURNING id, pay, (SELECT name FROM dept WHERE id = i);
----
id | pay | name
1 | 7 | ops
2 | 8 | lab

UPDATE emp SET pay = 1, pay = 2;
---- error 42601

UPDATE emp SET nope = 1;
---- error 42703

UPDATE emp SET pay = name;
---- error 42804

UPDATE emp SET pay = max(pay);
---- error 42803

UPDATE emp SET pay = 1 FROM emp;
---- error 42712

UPDATE emp e SET pay = emp.pay;
---- error 42P01

UPDATE emp SET pay = 1 FROM LATERAL (SELECT emp.id) s;
---- error 42P10

UPDATE emp SET pay = 1 FROM dept WHERE id = 1;
---- error 42702

UPDATE t SET k = 1;
---- error 428C9

UPDATE t SET n = -1;
---- error 23514

UPDATE emp SET boss = NULL WHERE id IN (SELECT id FROM emp ORDER BY id DESC LIMIT 1) AND pay IS NULL
    AND boss = (SELECT max(boss) FROM emp) RETURNING id;
----
id
5

-- @postgres 18
DELETE FROM emp e USING dept d WHERE d.id = e.dept AND d.name = 'lab' AND e.id = 4
    RETURNING e.id, d.code, old.name, new.name;
----
id | code | name | name
4 | lb  | lab | NULL

DELETE FROM emp WHERE NOT EXISTS (SELECT FROM dept WHERE id = emp.dept) RETURNING id;
----
id
5

DELETE FROM emp WHERE false;
---- count 0

-- Writes in WITH
CREATE TABLE gone (id int, name text);

WITH moved AS (DELETE FROM emp WHERE id = 3 RETURNING id, name) INSERT INTO gone SELECT * FROM moved;
---- count 1

WITH i AS (INSERT INTO gone VALUES (9, 'new')) SELECT count(*) FROM gone;
----
count
1

WITH u AS (UPDATE gone SET id = id + 1 RETURNING id) SELECT u.id, g.id FROM u, gone g;
----
id | id
10 | 3
10 | 9
4 | 3
4 | 9

WITH u AS (UPDATE gone SET id = id + 1 RETURNING id) SELECT 1 LIMIT 0;
----
?column?

WITH c AS (SELECT 5 AS n) UPDATE gone SET name = (SELECT n FROM c) WHERE id = (SELECT n FROM c)
    RETURNING id, (SELECT n FROM c);
----
id | n
5 | 5

WITH c AS (SELECT 5 AS n) DELETE FROM gone USING c a, c b WHERE id = a.n + b.n + 1;
---- count 1

WITH i AS (INSERT INTO gone VALUES (1)) SELECT * FROM i;
---- error 0A000

SELECT * FROM (WITH i AS (INSERT INTO gone VALUES (1) RETURNING id) SELECT * FROM i) s;
---- error 0A000

SELECT * FROM gone;
----
id | name
5 | 5

-- @postgres 18
SELECT * FROM emp;
----
id | dept | name | pay | rate | hired | boss
1 | 1 | NULL | 7 | 1.5 | 2020-01-31 | NULL
2 | 1 | bob | 8 | 2.25 | 2021-06-01 | 1

CREATE TABLE copied AS SELECT id, name || 'x' AS tag, NULL AS nothing, budget FROM dept;

SELECT * FROM copied;
----
id | tag | nothing | budget
1 | opsx | NULL | 100.50
2 | labx | NULL | 2000.00
3 | emptyx | NULL | NULL

CREATE TABLE bad (a int DEFAULT a);
---- error 0A000

CREATE TABLE bad (a int DEFAULT (SELECT 1));
---- error 0A000

CREATE TABLE bad (a int DEFAULT 'x');
---- error 22P02

CREATE TABLE bad (a int DEFAULT true);
---- error 42804

CREATE TABLE bad (a int CHECK (a));
---- error 42804

CREATE TABLE bad (a int CHECK (max(a) > 0));
---- error 42803

CREATE TABLE bad (a int CHECK (b > 0));
---- error 42703

-- @postgres 18
UPDATE dept SET budget = CASE WHEN id < 3 THEN id
    WHEN (SELECT e.id FROM emp e WHERE e.id < 5 - dept.id) = 1 THEN (SELECT count(*) FROM emp WHERE emp.id > dept.id)
    ELSE (SELECT id FROM emp) END, name = coalesce(name, (SELECT name FROM emp)) RETURNING *;
----
id | name | budget | code
1 | ops | 1.00 | o  |
2 | lab | 2.00 | lb |
3 | empty | 0.00 | NULL
