package io.skein.it.session;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import io.skein.SkeinDataSource;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ObservabilityTest {
    private static final String SORT = "SELECT * FROM t ORDER BY md5(a::text)";
    private static final String OTHERS = " FROM skein_queries WHERE pid <> pg_backend_pid()";

    private final SkeinDataSource source = new SkeinDataSource();
    private Connection worker;
    private Connection watcher;

    @BeforeEach
    void connect() throws SQLException {
        worker = source.getConnection();
        watcher = source.getConnection();
        execute(worker, "CREATE TABLE t AS SELECT a FROM generate_series(1, 30000) a");
    }

    @AfterEach
    void disconnect() throws SQLException {
        worker.close();
        watcher.close();
        source.close();
    }

    @Test
    void showsAHalfReadResultUntilItIsClosed() throws SQLException {
        worker.setClientInfo("ApplicationName", "reports");
        execute(worker, "SET work_mem = '64kB'");
        try (Statement statement = worker.createStatement()) {
            statement.executeQuery(SORT).next();
            assertEquals(
                    List.of("reports waiting for reader 1 t t " + SORT),
                    rows(
                            watcher,
                            "SELECT application_name, state, progress, rows_returned > 0, spilled_bytes > 0, query"
                                    + OTHERS));
        }
        assertEquals(List.of(), rows(watcher, "SELECT query" + OTHERS));
        assertEquals(List.of("queries f", "tables t"), rows(watcher, "SELECT pool, used_bytes > 0 FROM skein_memory"));
    }

    @Test
    void aStatementThatIsSeenCanBeCancelled() throws Exception {
        FutureTask<SQLException> sleeper =
                new FutureTask<>(() -> assertFails("57014", () -> rows(worker, "SELECT pg_sleep(100)")));
        new Thread(sleeper).start();
        while (rows(watcher, "SELECT pg_cancel_backend(pid)" + OTHERS + " AND state = 'active'")
                .isEmpty()) {
            Thread.sleep(5);
        }
        assertNotNull(sleeper.get());
        assertEquals(List.of("1"), rows(worker, "SELECT 1"));
    }

    @Test
    void showsTheSizesOfTablesAndIndexes() throws SQLException {
        String sizes = "SELECT table_name, row_count, table_bytes > 30000, index_bytes > 30000 FROM skein_tables";
        assertEquals(List.of("t 30000 t f"), rows(watcher, sizes));
        execute(worker, "CREATE INDEX ON t (a)");
        assertEquals(List.of("t 30000 t t"), rows(watcher, sizes));
    }

    @Test
    void recordsQueriesAndSpillsButNoPassword(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("events.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("io.skein.Query").withoutThreshold();
            recording.start();
            execute(worker, "SET work_mem = '64kB'", "DELETE FROM t WHERE a <= 5");
            rows(worker, SORT);
            assertFails(
                    "42704",
                    () -> execute(worker, "ALTER SUBSCRIPTION absent CONNECTION 'host=127.0.0.1 password=hunter2'"));
            recording.dump(file);
        }
        List<RecordedEvent> events = RecordingFile.readAllEvents(file);
        assertEquals(
                List.of(
                        "SET 0 0 false null",
                        "DELETE 0 5 false null",
                        "SELECT 29995 0 true null",
                        "ALTER 0 0 false 42704"),
                named("io.skein.Query", events)
                        .map(event -> "%s %d %d %b %s"
                                .formatted(
                                        event.getString("query").split(" ")[0],
                                        event.getLong("rowsReturned"),
                                        event.getLong("rowsWritten"),
                                        event.getLong("spilledBytes") > 0,
                                        event.getString("sqlState")))
                        .toList());
        assertEquals(
                List.of(SORT),
                named("io.skein.Spill", events)
                        .map(event -> event.getString("query"))
                        .distinct()
                        .toList());
        assertFalse(events.toString().contains("hunter2"));
    }

    @Test
    void runsWithoutTheFlightRecorderModule() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules",
                        "java.se,jdk.unsupported",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Spilling.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
    }

    private static Stream<RecordedEvent> named(String name, List<RecordedEvent> events) {
        return events.stream().filter(event -> event.getEventType().getName().equals(name));
    }

    /** Passes every place that could record an event. */
    static final class Spilling {
        public static void main(String[] arguments) throws SQLException {
            try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:?work_mem=64kB&threads=1")) {
                rows(connection, "SELECT a FROM generate_series(1, 30000) a ORDER BY -a");
            }
        }
    }
}
