package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Appender;
import io.skein.Database;
import io.skein.Options;
import io.skein.Result;
import io.skein.Session;
import io.skein.TableSource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest extends OpenSession {

    @Test
    void aNamedDatabaseIsThatOfTheUrlAndClosesWithItsLastUser() throws SQLException {
        Database named = Database.inMemory("shared", Options.defaults().withMemoryLimit(64 << 20));
        try (Connection jdbc = DriverManager.getConnection("jdbc:skein:mem:shared?memory_limit=64MB");
                Statement statement = jdbc.createStatement()) {
            statement.execute("CREATE TABLE t AS SELECT 7 AS n");
            try (Session own = named.session()) {
                named.close();
                assertEquals(List.of(7), own.list(int.class, "TABLE t"));
            }
            assertTrue(statement.execute("TABLE t"));
        }
        try (Database again = Database.inMemory("shared");
                Session own = again.session()) {
            assertFails("42P01", "\"t\"", () -> own.execute("TABLE t"));
        }
    }

    @Test
    void aDirectoryKeepsItsRows(@TempDir Path directory) throws SQLException {
        try (Database durable = Database.open(directory);
                Session own = durable.session()) {
            own.execute("CREATE TABLE t (n int)");
            try (Appender rows = own.appender("t")) {
                rows.add(5).endRow();
                rows.finish();
            }
        }
        try (Connection jdbc = DriverManager.getConnection("jdbc:skein:" + directory);
                ResultSet rows = jdbc.createStatement().executeQuery("TABLE t")) {
            assertTrue(rows.next());
            assertEquals(5, rows.getInt(1));
        }
    }

    @Test
    void eachOptionHasItsEffect(@TempDir Path directory) throws SQLException {
        Options options = Options.defaults()
                .withThreads(3)
                .withStorageLimit(32 << 20)
                .withTempDirectory(directory)
                .withKeepOpen(true)
                .withoutFileAccess();
        Database.inMemory("tuned", options).close();
        try (Database kept = Database.inMemory("tuned", Options.defaults().withKeepOpen(false));
                Session own = kept.session()) {
            assertEquals(List.of("3"), own.list(String.class, "SHOW threads"));
            assertEquals(List.of("32MB"), own.list(String.class, "SHOW storage_limit"));
            assertEquals(List.of(directory.toString()), own.list(String.class, "SHOW temp_directory"));
            assertFails("42501", "file_access", () -> own.execute("COPY (SELECT 1) TO '" + directory + "/out.csv'"));
            assertFails("55P02", "other options", () -> Database.inMemory("tuned", options.withThreads(2)));
        }
        assertFails("22023", "threads", () -> Database.inMemory(options.withThreads(0)));
    }

    @Test
    void closedHandlesSaySo() throws SQLException {
        Result result = session.query("SELECT 1");
        result.close();
        assertFails("55000", "result is closed", result::nextBatch);
        session.close();
        assertFails("55000", "session is closed", () -> session.execute("SELECT 1"));
        database.close();
        assertFails("55000", "handle is closed", database::session);
        assertFails("55000", "handle is closed", () -> database.registerFunction("f", int.class, int.class, n -> n));
    }

    @Test
    void misusedStatementsDoNotRun() throws SQLException {
        session.execute("CREATE TABLE t (n int)");
        assertFails("02000", "execute", () -> session.query("INSERT INTO t VALUES (1)"));
        assertFails(
                "42P02", "expected 1 parameters, but got 2", () -> session.execute("INSERT INTO t VALUES (?)", 1, 2));
        assertFails("42601", "expected one statement", () -> session.query("INSERT INTO t VALUES (1); TABLE t"));
        assertThrows(IllegalArgumentException.class, () -> session.execute("INSERT INTO t VALUES (?)", new Object()));
        assertEquals(0, number("SELECT count(*) FROM t"));
        assertEquals(3, session.execute("INSERT INTO t VALUES (1), (2); DELETE FROM t WHERE n = 1"));
    }

    @Test
    void theStatementsOfOneTextFailTogetherUnlessTheyCommit() throws SQLException {
        session.execute("CREATE TABLE t (n int PRIMARY KEY)");
        assertFails("23505", "", () -> session.execute("INSERT INTO t VALUES (1); INSERT INTO t VALUES (1)"));
        assertEquals(0, number("SELECT count(*) FROM t"));
        assertFails("23505", "", () -> session.execute("INSERT INTO t VALUES (1); COMMIT; INSERT INTO t VALUES (1)"));
        assertEquals(1, number("SELECT count(*) FROM t"));
    }

    @Test
    void copyReadsAndWritesStreams() throws SQLException {
        byte[] csv = "1,\"a,b\"\n2,\n".getBytes(StandardCharsets.UTF_8);
        session.execute("CREATE TABLE t (n int, s text)");
        assertEquals(2, session.copyIn("COPY t FROM STDIN (FORMAT csv)", new ByteArrayInputStream(csv)));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertEquals(2, session.copyOut("COPY (TABLE t ORDER BY n) TO STDOUT (FORMAT csv)", out));
        assertArrayEquals(csv, out.toByteArray());
        assertFails("42809", "TO STDOUT", () -> session.copyOut("TABLE t", out));
    }

    @Test
    void progressRisesWhileATableIsRead() throws SQLException {
        session.execute("""
                SET max_parallel_workers_per_gather = 0;
                CREATE TABLE plain AS SELECT n FROM generate_series(1, 100000) n;
                CREATE TABLE parted (n int) PARTITION BY HASH (n);
                CREATE TABLE even PARTITION OF parted FOR VALUES WITH (MODULUS 2, REMAINDER 0);
                CREATE TABLE odd PARTITION OF parted FOR VALUES WITH (MODULUS 2, REMAINDER 1);
                INSERT INTO parted TABLE plain""");
        record Item(int n) {}
        database.registerTable("items", TableSource.ofRecords(Item.class, session.list(Item.class, "TABLE plain")));
        for (String table : List.of("plain", "parted", "items")) {
            List<Double> seen = new ArrayList<>();
            try (Result result = session.query("TABLE " + table)) {
                while (result.nextBatch()) {
                    seen.add(session.progress().orElseThrow());
                }
            }
            assertEquals(seen.stream().sorted().toList(), seen);
            assertTrue(seen.get(0) < 0.3 && seen.get(seen.size() - 1) > 0.8, table + seen);
            assertEquals(OptionalDouble.empty(), session.progress());
        }
    }

    @Test
    void anotherThreadCancelsTheRunningStatementOnly() throws Exception {
        CompletableFuture<Void> started = new CompletableFuture<>();
        database.registerFunction("begun", long.class, boolean.class, n -> started.complete(null));
        CompletableFuture<Void> cancelling = started.thenRunAsync(session::cancel);
        assertFails(
                "57014",
                "user request",
                () -> number("SELECT count(begun(n)) FROM generate_series(1, 1e15::bigint) n"));
        cancelling.get();
        session.cancel();
        assertEquals(1, number("SELECT 1"));
    }
}
