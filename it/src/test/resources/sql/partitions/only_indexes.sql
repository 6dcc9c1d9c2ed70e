-- An index on ONLY a partitioned table leaves its partitions alone, and serves once each has attached one.
CREATE TABLE p (k int NOT NULL, v int) PARTITION BY LIST (k);

CREATE TABLE p1 PARTITION OF p FOR VALUES IN (1);

CREATE TABLE p2 PARTITION OF p FOR VALUES IN (2, 4) PARTITION BY LIST (k);

CREATE TABLE p22 PARTITION OF p2 FOR VALUES IN (2);

ALTER TABLE ONLY p ADD CONSTRAINT p_pkey PRIMARY KEY (k);

CREATE INDEX p_v ON ONLY p (v);

INSERT INTO p VALUES (1, 1), (1, 2), (2, 3);
---- count 3

SELECT DISTINCT k FROM p ORDER BY k;
----
k
1
2

SELECT max(v) FROM p WHERE v > 1;
----
max
3

SELECT v FROM p WHERE k = 1 ORDER BY v;
----
v
1
2

INSERT INTO p VALUES (1, 1) ON CONFLICT (k) DO NOTHING;
---- error 42P10

CREATE TABLE c (k int REFERENCES p);
---- error 42704

-- A new partition gets it.
CREATE TABLE p3 PARTITION OF p FOR VALUES IN (3);

INSERT INTO p VALUES (3, 1), (3, 2);
---- error 23505

ALTER TABLE p ADD COLUMN w int;

DELETE FROM p WHERE v = 2;
---- count 1

ALTER TABLE ONLY p1 ADD CONSTRAINT p1_pkey PRIMARY KEY (k);

ALTER INDEX p_v ATTACH PARTITION p1_pkey;
---- error 42P17

ALTER INDEX p_pkey ATTACH PARTITION p1_pkey;

ALTER TABLE ONLY p2 ADD CONSTRAINT p2_pkey PRIMARY KEY (k);

ALTER INDEX p_pkey ATTACH PARTITION p2_pkey;

INSERT INTO p VALUES (1, 1) ON CONFLICT (k) DO NOTHING;
---- error 42P10

ALTER TABLE p22 ADD PRIMARY KEY (k);

ALTER INDEX p_pkey ATTACH PARTITION p22_pkey;
---- error 55000

ALTER INDEX p2_pkey ATTACH PARTITION p22_pkey;

INSERT INTO p VALUES (1, 1), (2, 2), (3, 3) ON CONFLICT (k) DO NOTHING;
---- count 1

CREATE TABLE c (k int REFERENCES p);

-- An index that was never attached outlives the parent's.
CREATE INDEX p1_v ON p1 (v);

DROP INDEX p_v;

DROP INDEX p1_v;

DROP INDEX p3_v_idx;
---- error 42704
