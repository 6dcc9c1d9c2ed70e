-- COPY routes its rows, and stores none if one has no partition.
CREATE TABLE t (k int PRIMARY KEY, v text) PARTITION BY RANGE (k);

CREATE TABLE t_0 PARTITION OF t FOR VALUES FROM (0) TO (10);

-- @skein
COPY t FROM '${dir}/rows.csv' (FORMAT csv);
---- error 23514

CREATE TABLE t_1 (v text CHECK (v <> ''), k int NOT NULL);

ALTER TABLE t ATTACH PARTITION t_1 FOR VALUES FROM (10) TO (20);

-- @skein
COPY t_0 FROM '${dir}/rows.csv' (FORMAT csv);
---- error 23514

-- @skein
COPY t FROM '${dir}/rows.csv' (FORMAT csv);
---- count 4

-- @skein
COPY t FROM '${dir}/rows.csv' (FORMAT csv);
---- error 23505

-- @skein
SELECT * FROM t_1;
----
v | k
eleven | 11
twelve | 12
