-- Elements and slices of arrays.
CREATE TABLE t (id int PRIMARY KEY, a int[], c varchar(2)[], j jsonb);
INSERT INTO t (id, a) VALUES (1, '{1,2,3}'), (2, NULL), (3, '{}');
---- count 3

UPDATE t SET a[1] = id * 10 RETURNING a;
----
a
{10,2,3}
{20}
{30}

UPDATE t SET a[id + 3] = '7' RETURNING a;
----
a
{10,2,3,7}
{20,NULL,NULL,NULL,7}
{30,NULL,NULL,NULL,NULL,7}

UPDATE t SET a[1] = a[4], a[4] = a[1], a[2] = NULL RETURNING a;
----
a
{7,NULL,3,10}
{NULL,NULL,NULL,20,7}
{NULL,NULL,NULL,30,NULL,7}

UPDATE t SET a[2:3] = '{8,9,10}', a[3] = 2.6 RETURNING a;
----
a
{7,8,3,10}
{NULL,8,3,20,7}
{NULL,8,3,30,NULL,7}

UPDATE t SET a[:2] = '{0,0}', a[4:] = '{4,5,6}' RETURNING a;
----
a
{0,0,3,4,5,6}
{0,0,3,4,5}
{0,0,3,4}

UPDATE t SET a[8:9] = ARRAY[1, 2] WHERE id = 1 RETURNING a;
----
a
{0,0,3,4,NULL,NULL,NULL,1,2}

UPDATE t SET a[1:2] = NULL, c[1:2] = NULL WHERE id = 2 RETURNING a, c;
----
a | c
{0,0,3,4,5} | {}

UPDATE t SET c[2] = 'b', c[1] = 'a  ' RETURNING c;
----
c
{"a ",b}
{"a ",b}
{"a ",b}

UPDATE t SET (a[1], c[1]) = (SELECT 5, 'z') WHERE id = 2 RETURNING a, c;
----
a | c
{5,0,3,4,5} | {z,b}

UPDATE t SET (a[1], a[(SELECT 2)]) = (6, 7) WHERE id = 2 RETURNING a;
----
a
{6,7,3,4,5}

UPDATE t SET c[1] = 'long';
---- error 22001

UPDATE t SET a[NULL] = 1;
---- error 22004

UPDATE t SET a[1:3] = '{1}';
---- error 2202E

UPDATE t SET a[3:2] = '{1}';
---- error 2202E

UPDATE t SET a[2147483647] = 1;
---- error 54000

UPDATE t SET a[1] = DEFAULT;
---- error 0A000

UPDATE t SET a[1] = true;
---- error 42804

UPDATE t SET a[true] = 1;
---- error 42804

UPDATE t SET id[1] = 1;
---- error 42804

UPDATE t SET a = '{}', a[1] = 1;
---- error 42601

INSERT INTO t (id, a[2], a[1], c[1:2]) VALUES (4, 2, 1, '{x,y}'), (5, NULL, '3', '{p,q,r}') RETURNING *;
----
id | a | c | j
4 | {1,2} | {x,y} | NULL
5 | {3,NULL} | {p,q} | NULL

INSERT INTO t (a[1], id, a[3]) SELECT 1, 6, '3' RETURNING *;
----
id | a | c | j
6 | {1,NULL,3} | NULL | NULL

INSERT INTO t (id, a[1]) VALUES (4, 0) ON CONFLICT (id) DO UPDATE SET a[3] = excluded.a[1] RETURNING a;
----
a
{1,2,0}

INSERT INTO t (id, a, a[1]) VALUES (7, '{}', 1);
---- error 42701

INSERT INTO t (id, a[1]) VALUES (7, DEFAULT);
---- error 0A000

INSERT INTO t (id, a[:1]) VALUES (7, '{1}');
---- error 2202E

-- @bind 7, 2
INSERT INTO t (id, a[1]) VALUES (?, ?) RETURNING a;
----
a
{2}

-- @bind 2, 5
UPDATE t SET a[?] = ? WHERE id = 7 RETURNING a;
----
a
{2,5}

-- Parts of jsonb.
DELETE FROM t WHERE id > 1;
---- count 6

UPDATE t SET j['k'] = '1' RETURNING j;
----
j
{"k": 1}

UPDATE t SET j['list'][2]['in'] = '"x"', j['none'] = NULL RETURNING j;
----
j
{"k": 1, "list": [null, null, {"in": "x"}], "none": null}

UPDATE t SET j['list'][-3] = to_jsonb(id), j['list']['4'] = '[]', j[0] = 'true' RETURNING j;
----
j
{"0": true, "k": 1, "list": [1, null, {"in": "x"}, null, []], "none": null}

UPDATE t SET j['list'][-9] = '1';
---- error 22023

UPDATE t SET j['list']['x'] = '1';
---- error 22P02

UPDATE t SET j['k']['deeper'] = '1';
---- error 22023

UPDATE t SET j[NULL] = '1';
---- error 22004

UPDATE t SET j[1.5] = '1';
---- error 42804

UPDATE t SET j[1:2] = '1';
---- error 42804

UPDATE t SET j['k'] = 1;
---- error 42804

INSERT INTO t (id, j[1], j[0]['a']) VALUES (2, '1', '2');
---- error 22023

INSERT INTO t (id, j[1], j[2]['a']) VALUES (2, '1', '2') RETURNING j;
----
j
[null, 1, {"a": 2}]

-- A row with stars.
CREATE TABLE pair (k int PRIMARY KEY, v text);
INSERT INTO pair VALUES (1, 'old');
---- count 1

INSERT INTO pair AS p VALUES (1, 'new') ON CONFLICT (k) DO UPDATE SET (k, v) = ROW(excluded.*) WHERE ROW(p.*) IS DISTINCT FROM ROW(excluded.*) RETURNING *;
----
k | v
1 | new

UPDATE pair SET (v, k) = (x.*, 2) FROM (VALUES ('joined')) x (word) RETURNING pair.*;
----
k | v
2 | joined

UPDATE pair SET (k, v) = ROW(x.*) FROM (VALUES (1, 'a', 3)) x;
---- error 42601

UPDATE pair SET (k, v) = (x.*) FROM (VALUES (1, 'a')) x;
---- error 0A000

SELECT y.* FROM pair, LATERAL (VALUES (pair.*)) y;
----
column1 | column2
2 | joined

-- A subscript after a slice is that of a second dimension.
SELECT (a[2:3])[1] FROM t WHERE id = 1;
----
a
0
