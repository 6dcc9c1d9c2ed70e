CREATE TABLE t (k int PRIMARY KEY, g int, v numeric(6, 1));

CREATE TABLE rates (g int, rate int);

INSERT INTO t VALUES (1, 10, 1), (2, 20, 2), (3, NULL, 3);
---- count 3

INSERT INTO rates VALUES (1, 100), (10, 5), (20, 7), (20, 8);
---- count 4

INSERT INTO t VALUES (1, 0, 0), (4, 0, 0) ON CONFLICT (k) DO UPDATE SET v = (SELECT max(rate) FROM rates) RETURNING *;
----
k | g | v
1 | 10 | 100.0
4 | 0 | 0.0

INSERT INTO t VALUES (1, 20, 0), (2, 10, 0) ON CONFLICT (k) DO UPDATE SET v = t.v + (SELECT sum(rate) FROM rates WHERE g = excluded.g) RETURNING *;
----
k | g | v
1 | 10 | 115.0
2 | 20 | 7.0

INSERT INTO t AS x SELECT n, 0, 0 FROM generate_series(1, 5) n ON CONFLICT (k) DO UPDATE SET v = (SELECT sum(rate) FROM rates WHERE g = x.g) RETURNING *;
----
k | g | v
1 | 10 | 5.0
2 | 20 | 15.0
3 | NULL | NULL
4 | 0 | NULL
5 | 0 | 0.0

INSERT INTO t VALUES (1, 0, 0), (2, 0, 0) ON CONFLICT (k) DO UPDATE SET v = 9 WHERE EXISTS (SELECT FROM rates WHERE g = t.k) RETURNING *;
----
k | g | v
1 | 10 | 9.0

-- @bind 2, 1
INSERT INTO t (k) VALUES (?) ON CONFLICT (k) DO UPDATE SET (g, v) = (SELECT g, rate FROM rates WHERE g = ?) RETURNING *;
----
k | g | v
2 | 1 | 100.0

INSERT INTO t VALUES (1, 20, 0) ON CONFLICT (k) DO UPDATE SET v = (SELECT rate FROM rates WHERE g = excluded.g);
---- error 21000

CREATE TABLE p (k int PRIMARY KEY, v int) PARTITION BY HASH (k);

CREATE TABLE p0 PARTITION OF p FOR VALUES WITH (MODULUS 2, REMAINDER 0);

CREATE TABLE p1 PARTITION OF p FOR VALUES WITH (MODULUS 2, REMAINDER 1);

INSERT INTO p VALUES (1, 10), (3, 20);
---- count 2

INSERT INTO p SELECT n, n FROM generate_series(1, 4) n ON CONFLICT (k) DO UPDATE SET v = (SELECT count(*) FROM rates WHERE g = p.v) RETURNING *;
----
k | v
1 | 1
2 | 2
3 | 2
4 | 4
