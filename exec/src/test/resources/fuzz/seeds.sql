SELECT a + 1, b - 2, n * 1.5, f / 3, a % 2, -a, 2 ^ 3, a << 2 FROM t WHERE a BETWEEN 1 AND 3 ORDER BY 1 DESC LIMIT 2 OFFSET 1
SELECT round(1.55, 1), trunc(12.5, 0), power(2.0, 3), sqrt(4), ln(2.0), exp(1.0), log(2, 8), mod(7, 2), div(7, 2)
SELECT gcd(4, 6); SELECT lcm(4, 6); SELECT factorial(5); SELECT width_bucket(5.0, 0, 10, 4); SELECT abs(1), ceil(1.5), sign(2)
SELECT substr('abc', 2, 1); SELECT left('abc', 1), right('abc', 1); SELECT lpad('a', 3, 'x'); SELECT repeat('ab', 2); SELECT chr(65)
SELECT split_part('a,b', ',', 2); SELECT overlay('abc' PLACING 'x' FROM 2 FOR 1); SELECT translate('abc', 'a', 'z'), trim(BOTH 'a' FROM 'ab')
SELECT format('%2$-5s %1$L %I %*s', 'a', 'b', 'c', 3, 'd'); SELECT encode(decode('YQ==', 'base64'), 'hex'), E'\x41\u00e9', U&'\0041', $q$x$q$
SELECT regexp_replace('abab', '(a)(?=b)[[:alpha:]]{1,2}?\1', '\1\&', 'gi'), 'a' ~* '^(?:a|\d+)*$', regexp_match('ab', '(.)(x)?')
SELECT s LIKE 'a%\_' ESCAPE '\', s SIMILAR TO '(a|b)%', regexp_split_to_array(s, ','), substring(s FROM '.$'), position('b' IN s) FROM t
SELECT DATE '2024-01-31' + 1; SELECT TIMESTAMP '2024-01-31 10:00' + INTERVAL '1 mon 2 days 03:04:05.6' * 2; SELECT INTERVAL 'P1Y2DT3H' / 2
SELECT date_trunc('week', TIMESTAMPTZ '2024-03-31 01:30+02'); SELECT extract(epoch FROM TIMESTAMP '2024-01-01' AT TIME ZONE 'Europe/Paris')
SELECT age(TIMESTAMP '2024-01-01', TIMESTAMP '1999-12-31'); SELECT justify_interval(INTERVAL '40 days'); SELECT TIME '10:00' - INTERVAL '1 h'
SELECT make_date(2024, 2, 29); SELECT make_timestamp(2024, 1, 1, 2, 3, 4.5); SELECT make_interval(1, 2, 3); SELECT to_timestamp(1.5)
SELECT to_char(TIMESTAMP '2024-01-02', 'FMDay DDth Mon IYYY HH12:MI:SS.US "x" J'); SELECT to_char(12.5, 'S9,990.00'); SELECT to_date('2024-01-02', 'YYYY-MM-DD')
SELECT date_bin('15 min', TIMESTAMP '2024-01-01 10:20', TIMESTAMP '2001-01-01'); SELECT * FROM generate_series(DATE '2024-01-01', '2024-01-03', '1 day') LIMIT 9
SELECT 1.5::numeric(4, 1); SELECT 'ab'::varchar(3)::char(2); SELECT '1e3'::float4::int2; SELECT '10:00'::time(2); SELECT 0x1F, '\x00'::bytea, 't'::bool
SELECT j -> 'k' ->> 0, j #> '{k,1}', j @> '{}', j - 'k', j || '[1e2]', jsonb_set(j, '{k,0}', '2'), jsonb_pretty(j), to_jsonb(r) FROM t
SELECT * FROM jsonb_each('{"a":"\u00e9"}'), json_array_elements('[1, {}]') WITH ORDINALITY e; SELECT jsonb_build_object('a', 1), jsonb_agg(d) FROM t
SELECT r[1], r[1:2], r || 3, array_length(r, 1), array_position(r, 1), 1 = ANY (r), array_to_string(r, ','), unnest(ARRAY[1, 2]) FROM t
SELECT s, count(DISTINCT a) FILTER (WHERE a > 1), avg(n), sum(b), stddev(f), string_agg(s, ',' ORDER BY d) FROM t GROUP BY ROLLUP (s, a) HAVING count(*) > 0
SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY f), mode() WITHIN GROUP (ORDER BY s), corr(a, 2), bool_or(a = 1), array_agg(a) FROM t
SELECT lag(a, 1, 0) OVER w, ntile(2) OVER w, nth_value(s, 2) OVER w, sum(n) OVER (w ROWS BETWEEN 1 PRECEDING AND 2 FOLLOWING EXCLUDE TIES) FROM t WINDOW w AS (ORDER BY a)
SELECT max(a) OVER (ORDER BY b RANGE 1 PRECEDING), count(*) OVER (ORDER BY d RANGE BETWEEN '1 day' PRECEDING AND CURRENT ROW), min(a) OVER (ORDER BY f GROUPS 1 PRECEDING) FROM t
SELECT DISTINCT ON (x.a) * FROM t x FULL JOIN p USING (a) LEFT JOIN LATERAL (SELECT max(b) FROM t WHERE a < x.a + 1) y ON true
SELECT (SELECT min(a) FROM p WHERE p.a = t.a), CASE a WHEN 1 THEN 'x' ELSE coalesce(s, 'y') END FROM t WHERE (a, b) NOT IN (VALUES (1, 2)) OR EXISTS (TABLE p)
WITH RECURSIVE c(i) AS (SELECT 1 UNION SELECT i + 1 FROM c WHERE i < 3) SELECT i FROM c INTERSECT ALL SELECT a FROM t EXCEPT SELECT 2 FETCH FIRST 1 ROW ONLY
SELECT * FROM generate_series(1, 9, 2) i, generate_series(1.0, 2.0, 0.5) n WHERE i IN (1, 3) AND n IS DISTINCT FROM 2 LIMIT 5
INSERT INTO t (a, s) VALUES (1, 'x'), (4, DEFAULT) ON CONFLICT (a) DO UPDATE SET s = excluded.s WHERE t.b > 0 RETURNING *
INSERT INTO p SELECT a, 'x' FROM t; UPDATE p SET (a, s) = (p.a + 1, 'y') FROM t WHERE t.a = p.a; DELETE FROM p USING t WHERE p.a = 2 RETURNING p.*
CREATE TABLE u (i int GENERATED ALWAYS AS IDENTITY (START 5), a int DEFAULT 1 REFERENCES t ON DELETE CASCADE, c char(2) UNIQUE CHECK (c > 'a')); INSERT INTO u DEFAULT VALUES
CREATE TABLE q PARTITION OF p FOR VALUES FROM (10) TO (MAXVALUE) PARTITION BY HASH (s); CREATE TABLE h PARTITION OF q FOR VALUES WITH (MODULUS 2, REMAINDER 1); ALTER TABLE p DETACH PARTITION p1
ALTER TABLE t ADD z numeric(3, 1) DEFAULT 1 NOT NULL, ALTER n TYPE int USING n + 1, DROP f; CREATE UNIQUE INDEX i ON t (s DESC, d); SELECT a FROM t WHERE s > 'a'
CREATE VIEW v (x) AS SELECT a FROM t; CREATE TEMP TABLE c AS TABLE v; CREATE SEQUENCE e INCREMENT 2 MAXVALUE 9 CYCLE; SELECT setval('e', 8), nextval('e'); DROP TABLE t CASCADE
BEGIN ISOLATION LEVEL REPEATABLE READ; SAVEPOINT x; TRUNCATE t; ROLLBACK TO x; SELECT a FROM t FOR UPDATE; COMMIT; ANALYZE t
SET work_mem = '64kB'; SET TIME ZONE 2; SET parallel_setup_cost = 0; SHOW ALL; EXPLAIN (ANALYZE, VERBOSE) SELECT count(*) FROM t JOIN p ON t.a = p.a WHERE p.a < 5
COPY (SELECT 1) TO 'x' (FORMAT csv, DELIMITER ';'); SELECT * FROM read_csv('x', header => 1); SELECT * FROM information_schema.columns WHERE table_name = 't'
CREATE SUBSCRIPTION s CONNECTION 'x' PUBLICATION p WITH (enabled = false); ALTER SUBSCRIPTION s SKIP (lsn = '0/1'); DROP SUBSCRIPTION IF EXISTS s
