package io.skein.exec.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.exec.client.Databases;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * However a parallel query ends early, every worker stops, every buffer is freed and every temporary file is removed.
 * The queries run through JDBC; a second session of the same database looks at its budget.
 */
@Timeout(60)
@ParameterizedClass
@ValueSource(
        strings = {
            "SELECT %s AS x, s FROM t",
            "SELECT %s AS x, s FROM t ORDER BY s",
            "SELECT s, sum(%s) FROM t GROUP BY s",
            "SELECT %s, other.s FROM t JOIN (SELECT i AS j, s FROM t) other ON i = j",
            "SELECT sum(%s) OVER (PARTITION BY i / 10 ORDER BY s) FROM t"
        })
class StoppingTest {
    private static final int ROWS = 20_000;
    private static final String LOCATION = "mem:stopping";

    /** A term that keeps every worker busy for hours. */
    private static final String ENDLESS =
            "(SELECT count(*) FROM t a, t b WHERE (a.i + b.i + t.i) % 1000003 = a.i * b.i)";

    @Parameter
    String template;

    @TempDir
    Path temporary;

    private Connection connection;
    private Statement statement;
    private SqlSession observer;

    private interface Stopper {
        void stop(Thread caller) throws SQLException;
    }

    @BeforeEach
    void load() throws SQLException {
        observer = Databases.connect(LOCATION, Map.of("threads", "4", "temp_directory", temporary.toString()));
        connection = DriverManager.getConnection("jdbc:skein:" + LOCATION);
        statement = connection.createStatement();
        statement.execute("""
                CREATE TABLE t AS SELECT i, md5(i::text) AS s FROM generate_series(1, %d) i;
                SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0; SET min_parallel_table_scan_size = 0;
                SET parallel_queue_size = '4kB'; SET work_mem = '256kB'; SET debug_batch_size = 256""".formatted(ROWS));
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
        observer.close();
    }

    @Test
    void limit() throws Exception {
        ResultSet rows = statement.executeQuery(query("i") + " LIMIT 1");
        assertTrue(rows.next());
        assertFalse(rows.next());
        assertNothingIsLeft();
    }

    @Test
    void closingAHalfReadResult() throws Exception {
        startReading().close();
        assertNothingIsLeft();
    }

    @Test
    void closingTheConnectionOfAHalfReadResult() throws Exception {
        ResultSet rows = startReading();
        connection.close();
        assertThrows(SQLException.class, rows::next);
        assertNothingIsLeft();
    }

    @Test
    void aWorkersError() throws Exception {
        assertEquals("22012", failureOf(query("1 / (i - " + ROWS / 2 + ")")).getSQLState());
        assertNothingIsLeft();
    }

    @Test
    void timeOut() throws Exception {
        statement.execute("SET statement_timeout = 200");
        assertEquals("57014", failureOf(query(ENDLESS)).getSQLState());
        statement.execute("RESET statement_timeout");
        assertNothingIsLeft();
    }

    @Test
    void cancel() throws Exception {
        assertStops(caller -> statement.cancel());
    }

    @Test
    void interrupt() throws Exception {
        assertStops(Thread::interrupt);
    }

    @Test
    void closingTheStatementFromAnotherThread() throws Exception {
        assertStops(caller -> statement.close());
    }

    @Test
    void closingTheConnectionFromAnotherThread() throws Exception {
        assertStops(caller -> connection.close());
    }

    private String query(String term) {
        return template.formatted(term);
    }

    private ResultSet startReading() throws SQLException {
        ResultSet rows = statement.executeQuery(query("i"));
        assertTrue(rows.next());
        assertTrue(bytesInUse() > 0, "a parallel query holds buffers while it is read");
        return rows;
    }

    private SQLException failureOf(String query) {
        return assertThrows(SQLException.class, () -> {
            ResultSet rows = statement.executeQuery(query);
            while (rows.next()) {
                rows.getString(1);
            }
        });
    }

    private void assertStops(Stopper stopper) throws Exception {
        FutureTask<SQLException> failure = new FutureTask<>(() -> failureOf(query(ENDLESS)));
        Thread caller = new Thread(failure);
        caller.start();
        while (bytesInUse() == 0 && !failure.isDone()) {
            Thread.sleep(1);
        }
        stopper.stop(caller);
        assertEquals("57014", failure.get().getSQLState());
        assertNothingIsLeft();
    }

    private void assertNothingIsLeft() throws Exception {
        assertEquals(0, bytesInUse());
        assertEquals(List.of(), WatchedDatabase.filesIn(temporary));
        // A worker spins briefly before it parks. One that never does runs into the time-out of the test.
        while (Thread.getAllStackTraces().keySet().stream().anyMatch(StoppingTest::isBusyWorker)) {
            Thread.sleep(1);
        }
        if (!connection.isClosed()) {
            assertTrue(connection
                    .createStatement()
                    .executeQuery("SELECT count(*) FROM t")
                    .next());
        }
    }

    private long bytesInUse() {
        return observer.instance().budget().used();
    }

    private static boolean isBusyWorker(Thread thread) {
        return thread.getName().startsWith("skein-worker") && thread.getState() == Thread.State.RUNNABLE;
    }
}
