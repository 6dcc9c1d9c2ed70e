package io.skein.it.durable;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {
    private static final String ACCOUNTS = """
            CREATE TABLE account (id int PRIMARY KEY, balance int); CREATE INDEX ON account (balance);
            CREATE TABLE transfer (id serial PRIMARY KEY, amount int);
            INSERT INTO account SELECT i, 100 FROM generate_series(0, 19999) i""";

    @TempDir
    private Path home;

    /** Give {@code -Drounds} for more backups. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBackupDuringTransfersIsWhole(boolean durable) throws Exception {
        try (Database database = durable ? Database.open(home.resolve("live")) : Database.inMemory();
                Connection writer = database.connect()) {
            execute(writer, ACCOUNTS, "SET synchronous_commit = off");
            AtomicBoolean stop = new AtomicBoolean();
            FutureTask<Void> transfers = new FutureTask<>(() -> transferUntil(stop, writer), null);
            new Thread(transfers).start();
            try {
                for (int round = 0; round < Integer.getInteger("rounds", 8); round++) {
                    Path copy = home.resolve("copy" + round);
                    database.backup(copy);
                    audit(copy, round % 2 == 0);
                }
            } finally {
                stop.set(true);
                transfers.get();
            }
        }
    }

    private static void transferUntil(AtomicBoolean stop, Connection writer) {
        for (Random random = new Random(1); !stop.get(); ) {
            String transfer =
                    "UPDATE account SET balance = balance - 1 WHERE id = %d; UPDATE account SET balance = balance + 1 WHERE id = %d; INSERT INTO transfer (amount) VALUES (1)"
                            .formatted(random.nextInt(20000), random.nextInt(20000));
            assertDoesNotThrow(() -> execute(writer, transfer));
        }
    }

    /** The indexes must agree with the rows, and new rows must meet no entry that a later commit has left. */
    private static void audit(Path copy, boolean readOnly) throws SQLException {
        try (Connection restored = DriverManager.getConnection("jdbc:skein:" + copy + "?read_only=" + readOnly)) {
            if (!readOnly) {
                execute(
                        restored,
                        "INSERT INTO transfer SELECT n, 0 FROM generate_series(1, 50) i, LATERAL (SELECT coalesce(max(id), 0) + i FROM transfer) m(n)");
            }
            String totals =
                    "SELECT count(*), sum(balance), (SELECT count(*) FROM transfer WHERE id > 0) FROM account WHERE balance > -999999";
            List<String> scanned = rows(restored, totals);
            execute(restored, "SET enable_seqscan = off");
            assertEquals(scanned, rows(restored, totals));
            assertTrue(scanned.get(0).startsWith("20000 2000000 "), scanned.get(0));
        }
    }

    @Test
    void readingOnlyChangesNoFileEvenAfterACrash() throws Exception {
        Path crashed = Files.createDirectory(home.resolve("crashed"));
        try (Connection live = DriverManager.getConnection("jdbc:skein:" + home.resolve("live"))) {
            execute(live, ACCOUNTS, "CHECKPOINT", "DELETE FROM account WHERE id > 4");
            Directories.copy(home.resolve("live"), crashed);
        }
        Map<Path, Integer> before = contents(crashed);
        try (Connection reader = DriverManager.getConnection("jdbc:skein:" + crashed + "?read_only=true")) {
            assertEquals(List.of("500"), rows(reader, "SELECT sum(balance) FROM account"));
            for (String write : List.of(
                    "DELETE FROM account",
                    "SELECT nextval('transfer_id_seq')",
                    "CREATE TABLE t ()",
                    "TRUNCATE account",
                    "SELECT lo_create(0)",
                    "CREATE SUBSCRIPTION s CONNECTION 'host=127.0.0.1' PUBLICATION p WITH (connect = false)")) {
                assertFails("25006", () -> execute(reader, write));
            }
            execute(reader, "CHECKPOINT");
        }
        assertEquals(before, contents(crashed));
        assertFails(
                "58P01", () -> DriverManager.getConnection("jdbc:skein:" + home.resolve("absent") + "?read_only=true"));
        assertFalse(Files.exists(home.resolve("absent")));
    }

    @Test
    void theStatementObeysFileAccessAndOverwritesNothing() throws Exception {
        try (Connection closed = DriverManager.getConnection("jdbc:skein:mem:");
                Connection open = DriverManager.getConnection("jdbc:skein:mem:?file_access=" + home)) {
            assertFails("42501", () -> execute(closed, "BACKUP TO '" + home.resolve("copy") + "'"));
            execute(
                    open,
                    "CREATE TABLE t AS SELECT 1 AS a",
                    "BEGIN",
                    "INSERT INTO t VALUES (2)",
                    "BACKUP TO 'copy'",
                    "COMMIT");
            assertFails("58P02", () -> execute(open, "BACKUP TO 'copy'"));
        }
        try (Connection restored = DriverManager.getConnection("jdbc:skein:" + home.resolve("copy"))) {
            assertEquals(List.of("1"), rows(restored, "TABLE t"));
        }
    }

    private static Map<Path, Integer> contents(Path directory) throws IOException {
        Map<Path, Integer> hashes = new HashMap<>();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.toList()) {
                hashes.put(file, Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return hashes;
    }
}
