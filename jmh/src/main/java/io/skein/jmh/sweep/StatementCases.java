package io.skein.jmh.sweep;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cases for what is part of the language and not in the function registry: frames, joins, keys, casts and writes. */
final class StatementCases {
    private static final List<String> KEY_TYPES = List.of("int8", "float8", "numeric", "text", "uuid", "timestamp");

    private static final List<String> FRAMES = List.of(
            "ROWS UNBOUNDED PRECEDING",
            "ROWS 10 PRECEDING",
            "ROWS BETWEEN 10 PRECEDING AND 10 FOLLOWING EXCLUDE CURRENT ROW",
            "ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING",
            "ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING",
            "RANGE UNBOUNDED PRECEDING",
            "RANGE BETWEEN 2000 PRECEDING AND 2000 FOLLOWING",
            "GROUPS BETWEEN 5 PRECEDING AND 5 FOLLOWING",
            "GROUPS BETWEEN 5 PRECEDING AND 5 FOLLOWING EXCLUDE TIES");

    private static final List<String> FRAMED_CALLS =
            List.of("sum(int8_a)", "sum(numeric_a)", "avg(float8_a)", "max(int8_a)", "min(text_a)");

    /** In these, {@code l} is the whole sample, {@code r} is a third of it, and {@code k} is the key. */
    private static final Map<String, String> JOINS = Map.of(
            "inner", "l JOIN r ON l.k = r.k",
            "left", "l LEFT JOIN r ON l.k = r.k",
            "right", "l RIGHT JOIN r ON l.k = r.k",
            "full", "l FULL JOIN r ON l.k = r.k",
            "semi", "l WHERE EXISTS (SELECT 1 FROM r WHERE l.k = r.k)",
            "anti", "l WHERE NOT EXISTS (SELECT 1 FROM r WHERE l.k = r.k)",
            "not in", "l WHERE k NOT IN (SELECT k FROM r WHERE k IS NOT NULL)",
            "or", "l JOIN (SELECT * FROM r WHERE id < 600) AS few ON l.k = few.k OR l.id = few.id",
            "range", "l JOIN (SELECT * FROM r WHERE id < 600) AS few ON l.k BETWEEN few.k AND few.high",
            "lateral",
                    "(SELECT k FROM r WHERE id < 60) AS few, LATERAL (SELECT id FROM l WHERE l.k = few.k ORDER BY id LIMIT 2) AS top");

    private static final Map<String, String> KEYED_QUERIES = Map.of(
            "compare", "SELECT count(*) FROM sample WHERE $_a < $_b",
            "group by", "SELECT max(c) FROM (SELECT count(*) AS c FROM sample GROUP BY $_a) AS s",
            "count distinct", "SELECT count(DISTINCT $_a) FROM sample",
            "top n", "SELECT id FROM sample ORDER BY $_a, id LIMIT 10",
            "sort", "SELECT id FROM sample ORDER BY $_a",
            "except", "SELECT count(*) FROM (SELECT $_a FROM sample EXCEPT SELECT $_b FROM sample) AS s",
            "case", "SELECT count(CASE WHEN bool_a THEN $_a ELSE coalesce($_b, $_a) END) FROM sample",
            "cast to text", "SELECT count($_a::text) FROM sample",
            "cast to text and back", "SELECT count(($_a::text || '')::$) FROM sample");

    private static final String NEW_ROWS = "SELECT id, $_b AS v FROM sample";
    private static final String DROP = "DROP TABLE IF EXISTS target CASCADE";
    private static final String COPY = "CREATE TABLE target AS SELECT id, $_a AS v FROM sample";
    private static final List<String> FILLED = List.of(DROP, COPY);
    private static final List<String> HALF_WITH_KEY = List.of(
            DROP,
            "CREATE TABLE target (id int PRIMARY KEY, v $)",
            "INSERT INTO target " + NEW_ROWS + " WHERE id % 2 = 0");

    private StatementCases() {}

    static Stream<SweepCase> all() {
        return Stream.of(
                        frames(),
                        KEY_TYPES.stream().flatMap(StatementCases::joins),
                        Stream.of(SweepCase.query(
                                "join: cross", "SELECT sum(l.int8_a + r.id) FROM sample l, sample r WHERE r.id <= 10")),
                        KEY_TYPES.stream().flatMap(StatementCases::keyedQueries),
                        Stream.of(
                                SweepCase.query(
                                        "query: sample", "SELECT count(*) FROM sample TABLESAMPLE bernoulli (10)"),
                                SweepCase.query(
                                        "query: jsonpath",
                                        "SELECT count(jsonb_path_query_first(jsonb_a, '$.* ? (@ > 0)')) FROM sample")),
                        Stream.of("int8", "numeric", "text").flatMap(StatementCases::writes))
                .flatMap(Function.identity());
    }

    static String overWindow(String call, String window) {
        return "SELECT max(v) FROM (SELECT %s OVER (PARTITION BY grp %s) AS v FROM sample) AS s"
                .formatted(call, window);
    }

    private static Stream<SweepCase> frames() {
        return FRAMES.stream()
                .flatMap(frame -> FRAMED_CALLS.stream()
                        .map(call -> SweepCase.query(
                                "window: " + call.replace("_a", "") + " " + frame,
                                overWindow(call, "ORDER BY int4_a " + frame))));
    }

    private static Stream<SweepCase> joins(String type) {
        String sides = """
                WITH l AS (SELECT id, $_a AS k FROM sample), r AS (SELECT id, $_a AS k, $_b AS high FROM sample WHERE id % 3 = 0)
                SELECT count(*) FROM
                """.replace("$", type);
        return JOINS.entrySet().stream()
                .map(join -> SweepCase.query("join: " + join.getKey() + " on " + type, sides + join.getValue()));
    }

    private static Stream<SweepCase> keyedQueries(String type) {
        return KEYED_QUERIES.entrySet().stream()
                .map(query -> SweepCase.query(
                        "query: " + query.getKey() + " on " + type,
                        query.getValue().replace("$", type)));
    }

    private static Stream<SweepCase> writes(String type) {
        return Stream.of(
                write("create table as", type, List.of(DROP), COPY),
                write("insert", type, FILLED, "INSERT INTO target " + NEW_ROWS),
                write("insert with a key", type, HALF_WITH_KEY, "INSERT INTO target " + NEW_ROWS + " WHERE id % 2 = 1"),
                write(
                        "upsert",
                        type,
                        HALF_WITH_KEY,
                        "INSERT INTO target " + NEW_ROWS + " ON CONFLICT (id) DO UPDATE SET v = excluded.v"),
                write("update", type, FILLED, "UPDATE target SET v = (SELECT $_b FROM sample WHERE id = 1)"),
                write("update from", type, FILLED, "UPDATE target SET v = $_b FROM sample WHERE sample.id = target.id"),
                write("delete", type, FILLED, "DELETE FROM target WHERE id % 2 = 0"),
                write(
                        "merge",
                        type,
                        HALF_WITH_KEY,
                        "MERGE INTO target USING sample s ON s.id = target.id WHEN MATCHED THEN UPDATE SET v = $_a WHEN NOT MATCHED THEN INSERT VALUES (s.id, $_a)"),
                write(
                        "insert with a generated column",
                        type,
                        List.of(
                                DROP,
                                "CREATE TABLE target (id int, v $, shown text GENERATED ALWAYS AS (id::text) STORED)"),
                        "INSERT INTO target " + NEW_ROWS),
                write(
                        "refresh",
                        type,
                        List.of(DROP, COPY, "CREATE MATERIALIZED VIEW kept AS TABLE target"),
                        "REFRESH MATERIALIZED VIEW kept"),
                write(
                        "create partial index",
                        type,
                        FILLED,
                        "CREATE INDEX target_v ON target (v) INCLUDE (id) WHERE id % 2 = 0"),
                write("create expression index", type, FILLED, "CREATE INDEX target_v ON target ((id % 100), v)"),
                write("create index", type, FILLED, "CREATE INDEX target_v ON target (v)"));
    }

    private static SweepCase write(String name, String type, List<String> preparation, String sql) {
        return SweepCase.write(
                "write: " + name + " on " + type,
                preparation.stream().map(step -> step.replace("$", type)).toList(),
                sql.replace("$", type));
    }
}
