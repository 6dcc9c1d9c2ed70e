package io.skein.jmh.sweep;

import io.skein.Appender;
import io.skein.Result;
import io.skein.Session;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** The cases that move rows into and out of the engine: through JDBC, the Java API and COPY. */
final class ClientCases {
    private static final List<String> TYPES =
            List.of("bool", "int8", "float8", "numeric", "text", "uuid", "date", "timestamp");

    private static final List<String> EMPTY_TARGET = emptyTarget("int8_a, float8_a, text_a");

    /** DuckDB runs each row of a batch as a statement, so a batch of all rows would take it minutes. */
    private static final int ROWS_PER_BATCHED_ROW = 100;

    private ClientCases() {}

    static Stream<SweepCase> all() {
        return Stream.concat(
                TYPES.stream().flatMap(ClientCases::transfers),
                Stream.of(
                        new SweepCase("client: appender", EMPTY_TARGET, (contestant, sink) -> append(contestant)),
                        new SweepCase("client: JDBC batch", EMPTY_TARGET, (contestant, sink) -> batch(contestant))));
    }

    private static Stream<SweepCase> transfers(String type) {
        String query = "SELECT %1$s_a, %1$s_b FROM sample".formatted(type);
        return Stream.of(
                SweepCase.query("client: JDBC read of " + type, query),
                new SweepCase(
                        "client: Java API read of " + type,
                        List.of(),
                        (contestant, sink) -> readBatches(contestant, query, sink)),
                new SweepCase(
                        "client: COPY TO of " + type,
                        List.of(),
                        (contestant, sink) -> copy(contestant, "(" + query + ") TO", "out.csv")),
                new SweepCase(
                        "client: COPY FROM of " + type,
                        emptyTarget(type + "_a, " + type + "_b"),
                        (contestant, sink) -> copyIn(contestant, query, type + contestant.rows() + ".csv")));
    }

    private static List<String> emptyTarget(String columns) {
        return List.of(
                "DROP TABLE IF EXISTS target", "CREATE TABLE target AS SELECT " + columns + " FROM sample LIMIT 0");
    }

    /** The first execution, which is a warm-up, writes the file. */
    private static void copyIn(Contestant contestant, String query, String file) throws SQLException {
        if (!Files.exists(contestant.file(file))) {
            copy(contestant, "(" + query + ") TO", file);
        }
        copy(contestant, "target FROM", file);
    }

    private static void copy(Contestant contestant, String direction, String file) throws SQLException {
        String path = contestant.file(file).toString().replace("'", "''");
        contestant.client().execute("COPY %s '%s' (FORMAT csv, HEADER false)".formatted(direction, path));
    }

    /** The peers have no such API, so they read the same rows through JDBC. */
    private static void readBatches(Contestant contestant, String query, Consumer<Object> sink) throws SQLException {
        if (contestant.product() != Product.SKEIN) {
            contestant.read(query, sink);
            return;
        }
        try (Session session = contestant.openSession();
                Result result = session.query(query)) {
            while (result.nextBatch()) {
                for (int column = 0; column < result.columns().size(); column++) {
                    sink.accept(result.values(column, Object.class));
                }
            }
        }
    }

    private static void append(Contestant contestant) throws SQLException {
        if (contestant.product() == Product.SKEIN) {
            try (Session session = contestant.openSession();
                    Appender rows = session.appender("target")) {
                for (long id = 0; id < contestant.rows(); id++) {
                    rows.add(id).add(id * 0.25).add("note " + id).endRow();
                }
                rows.finish();
            }
            return;
        }
        try (DuckDBAppender rows =
                contestant.client().connection().unwrap(DuckDBConnection.class).createAppender("target")) {
            for (long id = 0; id < contestant.rows(); id++) {
                rows.beginRow()
                        .append(id)
                        .append(id * 0.25)
                        .append("note " + id)
                        .endRow();
            }
        }
    }

    private static void batch(Contestant contestant) throws SQLException {
        Connection connection = contestant.client().connection();
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO target VALUES (?, ?, ?)")) {
            for (long id = 0; id < contestant.rows() / ROWS_PER_BATCHED_ROW; id++) {
                insert.setLong(1, id);
                insert.setDouble(2, id * 0.25);
                insert.setString(3, "note " + id);
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }
}
