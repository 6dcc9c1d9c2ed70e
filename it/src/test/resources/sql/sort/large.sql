-- Enough rows to spill, to trim a top-N and to merge by key range.
CREATE TABLE t AS
SELECT i, i * 7919 % 20011 AS shuffled, nullif(i % 5, 0) AS few, md5(i::text) AS hash, i % 97 / 4.0 AS amount
FROM generate_series(1, 20000) AS series(i);

SELECT md5(string_agg(hash, '')) FROM (SELECT hash FROM t ORDER BY shuffled OFFSET 1) AS sorted;
----
md5
d6957b6b1c578745abf636ff6b7f05b8

SELECT i, shuffled, hash FROM t ORDER BY shuffled OFFSET 19997;
----
i | shuffled | hash
16918 | 20008 | c10059c0ac08e46e083e38750387f953
17949 | 20009 | 80789d636d68ec8ac889de80365bbd57
18980 | 20010 | 0a46864eecae49a324586ad2e2a1d2a0

SELECT i, few, hash FROM t ORDER BY few DESC NULLS LAST, hash DESC OFFSET 19997;
----
i | few | hash
6095 | NULL | 000c076c390a4c357313fca29e390ece
9700 | NULL | 0007cda84fafdcf42f96c4f4adb7f8ce
1970 | NULL | 0004d0b59e19461ff126e3a08a814c33

SELECT few FROM t ORDER BY few OFFSET 15998 LIMIT 4;
----
few
4
4
NULL
NULL

SELECT i FROM t ORDER BY i OFFSET 20000;
----
i

SELECT i, hash FROM t ORDER BY hash LIMIT 3;
----
i | hash
5329 | 00003e3b9e5336685200ae85d21b4f5e
1970 | 0004d0b59e19461ff126e3a08a814c33
18829 | 0006aabe0ba47a35c0b0bf6596f85159

SELECT i FROM t ORDER BY i DESC LIMIT 3;
----
i
20000
19999
19998

SELECT i, few FROM t ORDER BY few NULLS FIRST, shuffled DESC LIMIT 3;
----
i | few
18980 | NULL
13825 | NULL
8670 | NULL

SELECT i FROM t ORDER BY amount DESC, hash LIMIT 3 OFFSET 500;
----
i
2325
967
14256

SELECT i FROM t ORDER BY 'a prefix that is longer than any splitter, which is eight words long' || hash OFFSET 19998;
----
i
1126
12673

SELECT count(*) FROM (SELECT few FROM t ORDER BY few FETCH FIRST 2 ROWS WITH TIES) AS tied;
----
count
4000

SELECT i FROM t ORDER BY hash LIMIT 0;
----
i

SELECT i FROM t ORDER BY hash LIMIT -1;
---- error 2201W
