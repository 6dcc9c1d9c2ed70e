-- Arrays of equal elements differ if their dimensions or bounds do: in comparisons, sorts, groups, joins and keys.

CREATE TABLE t (a int[] PRIMARY KEY);

INSERT INTO t VALUES ('{1,2}'), ('[0:1]={1,2}'), ('[-300:-299]={1,2}'), ('[2:3]={1,2}'), ('{{1,2}}'), ('{{1},{2}}'), ('[0:0][1:2]={{1,2}}'),
    ('[1:1][0:1]={{1,2}}'), ('[0:1][1:1]={{1},{2}}'), ('{{{1,2}}}'), ('{1,2,-9000000}'), ('{1,2,NULL}'), ('{1}'), ('{{1}}'), ('{}'), ('[0:1]={1,3}');
---- count 16

INSERT INTO t VALUES ('[1:1][1:2]={{1,2}}');
---- error 23505

-- The rank by comparisons agrees with the order of the sort.
SELECT a, (SELECT count(*) FROM t s WHERE s.a < t.a) AS below FROM t ORDER BY a;
----
a | below
{} | 0
{1} | 1
{{1}} | 2
[-300:-299]={1,2} | 3
[0:1]={1,2} | 4
{1,2} | 5
[2:3]={1,2} | 6
[0:0][1:2]={{1,2}} | 7
[1:1][0:1]={{1,2}} | 8
{{1,2}} | 9
[0:1][1:1]={{1},{2}} | 10
{{1},{2}} | 11
{{{1,2}}} | 12
{1,2,-9000000} | 13
{1,2,NULL} | 14
[0:1]={1,3} | 15

SELECT a, n FROM t, generate_series(1, 2) n WHERE a[1] IS NOT NULL ORDER BY a DESC, n;
----
a | n
[0:1]={1,3} | 1
[0:1]={1,3} | 2
{1,2,NULL} | 1
{1,2,NULL} | 2
{1,2,-9000000} | 1
{1,2,-9000000} | 2
{1,2} | 1
{1,2} | 2
[0:1]={1,2} | 1
[0:1]={1,2} | 2
{1} | 1
{1} | 2

SELECT a FROM (VALUES ('{{a}}'::text[]), ('{a,""}'), ('{a}'), ('[0:0]={a}'), (NULL)) v(a) ORDER BY a NULLS FIRST;
----
a
NULL
[0:0]={a}
{a}
{{a}}
{a,""}

SET enable_seqscan = off;

SET enable_bitmapscan = off;

-- @plan Index Scan
SELECT a FROM t WHERE a = '{{1},{2}}';
----
a
{{1},{2}}

-- @plan Index Scan
SELECT a FROM t WHERE a > '[0:1]={1,2}' AND a <= '{{1,2}}' ORDER BY a;
----
a
{1,2}
[2:3]={1,2}
[0:0][1:2]={{1,2}}
[1:1][0:1]={{1,2}}
{{1,2}}

SELECT a FROM t WHERE a IN ('[2:3]={1,2}', '{{1}}', '{{1,3}}') ORDER BY a;
----
a
{{1}}
[2:3]={1,2}

RESET enable_seqscan;

SELECT min(a), max(a) FROM t WHERE cardinality(a) = 2 AND 2 = ANY (a);
----
min | max
[-300:-299]={1,2} | {{{1,2}}}

SELECT count(*) AS groups, min(n), max(n) FROM (SELECT count(*) AS n FROM t, generate_series(1, 200) GROUP BY a) s;
----
groups | min | max
16 | 200 | 200

SELECT count(*) FROM t l JOIN t r USING (a);
----
count
16

CREATE TABLE child (a int[] REFERENCES t);

INSERT INTO child VALUES ('{{1,2}}');
---- count 1

INSERT INTO child VALUES ('[5:6]={1,2}');
---- error 23503

CREATE TABLE ranged (a int[]) PARTITION BY RANGE (a);

CREATE TABLE ranged_low PARTITION OF ranged FOR VALUES FROM (MINVALUE) TO ('[2:3]={1,2}');

CREATE TABLE ranged_high PARTITION OF ranged FOR VALUES FROM ('[2:3]={1,2}') TO (MAXVALUE);

INSERT INTO ranged SELECT a FROM t;
---- count 16

SELECT a FROM ranged_low ORDER BY a;
----
a
{}
{1}
{{1}}
[-300:-299]={1,2}
[0:1]={1,2}
{1,2}

CREATE TABLE hashed (a int[]) PARTITION BY HASH (a);

CREATE TABLE hashed_0 PARTITION OF hashed FOR VALUES WITH (MODULUS 2, REMAINDER 0);

CREATE TABLE hashed_1 PARTITION OF hashed FOR VALUES WITH (MODULUS 2, REMAINDER 1);

INSERT INTO hashed SELECT a FROM t;
---- count 16

SELECT a FROM hashed WHERE a = '[0:1][1:1]={{1},{2}}';
----
a
[0:1][1:1]={{1},{2}}
