package io.skein.exec.session;

import java.util.List;
import java.util.stream.Stream;

/** Statements that between them reach every operator which takes memory or spills. Each leaves the tables as they were. */
final class Corpus {
    static final String TABLES = """
            CREATE TABLE t (i int PRIMARY KEY, g int, s text);
            INSERT INTO t SELECT i, i % 50, repeat(md5(i::text), 3) FROM generate_series(1, 3000) i;
            CREATE TABLE child (i int REFERENCES t, s text);
            CREATE TABLE parts (i int, s text) PARTITION BY HASH (i);
            CREATE TABLE part0 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 0);
            CREATE TABLE part1 PARTITION OF parts FOR VALUES WITH (MODULUS 2, REMAINDER 1)""";

    static final String STATE =
            "SELECT count(*), sum(i + g), (SELECT count(*) FROM child), (SELECT count(*) FROM parts) FROM t";

    static final List<String> QUERIES = List.of(
            "SELECT i FROM t ORDER BY s",
            "SELECT i FROM t ORDER BY s LIMIT 1500",
            "SELECT count(*), sum(n) FROM (SELECT s, sum(i) AS n, max(s) AS m FROM t GROUP BY s) q WHERE m = s",
            "SELECT count(DISTINCT s), md5(string_agg(s, '' ORDER BY i)), percentile_disc(0.5) WITHIN GROUP (ORDER BY s) FROM t",
            "SELECT count(*), sum(b.i) FROM t a FULL JOIN t b ON a.s = b.s AND a.g > 9",
            "SELECT count(*), max(b.s) FROM t a JOIN t b ON a.g > b.g + 48 AND a.i < 200",
            "SELECT sum(r), max(m) FROM (SELECT rank() OVER (PARTITION BY g % 2 ORDER BY s) AS r, min(s) OVER () AS m FROM t) q",
            "SELECT count(*) FROM (SELECT s FROM t EXCEPT SELECT s FROM t WHERE g = 1) q",
            "SELECT count(*) FROM (SELECT s FROM t GROUP BY ROLLUP (g, s)) q",
            "WITH c AS MATERIALIZED (SELECT s FROM t) SELECT count(*) FROM c WHERE s IN (SELECT s FROM c)",
            "WITH RECURSIVE r(s) AS (SELECT s FROM t UNION SELECT substr(s, 33) FROM r) SELECT count(*) FROM r");

    /** To be rolled back. */
    static final List<String> WRITES = List.of(
            "UPDATE t SET g = g + 1, s = upper(s) RETURNING length(s)",
            "DELETE FROM t WHERE s IN (SELECT s FROM t WHERE g > 4)",
            "INSERT INTO child SELECT i, s FROM t",
            "INSERT INTO parts SELECT i, s FROM t",
            "INSERT INTO t SELECT i + 2900, g, s FROM t ON CONFLICT (i) DO UPDATE SET g = 0",
            "CREATE INDEX ON t (s)",
            "CREATE TABLE copied AS SELECT * FROM t ORDER BY s",
            "ALTER TABLE t ALTER g TYPE bigint");

    private Corpus() {}

    static List<String> all() {
        return Stream.concat(QUERIES.stream(), WRITES.stream()).toList();
    }
}
