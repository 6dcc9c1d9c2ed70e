package io.skein.exec.session;

import static io.skein.exec.session.DiskFaultTest.open;
import static io.skein.exec.session.DiskFaultTest.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.storage.durable.FileHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Removing data frees a disk that has no room left, not even for the commit that says so. */
@Timeout(120)
class FullDiskTest {
    private static final Logger WARNINGS = Logger.getLogger("io.skein.core");
    private static final String GROW = "INSERT INTO recent SELECT md5(g::text) FROM generate_series(1, 1000) g";
    private static final String OLD_ROWS = "SELECT count(*) || '/' || count(h) FROM old WHERE id <> h::int";

    @TempDir
    Path scratch;

    private Path home;
    private FaultyDisk disk;

    @BeforeEach
    void fillDatabase() {
        WARNINGS.setLevel(Level.OFF);
        home = scratch.resolve("database");
        disk = new FaultyDisk(home);
        try (SqlSession session = open(home, disk)) {
            run(
                    session,
                    "CREATE TABLE old AS SELECT g id, lpad((g + 1)::text, 30, '0') h FROM generate_series(1, 40000) g");
            run(session, "CREATE INDEX old_h ON old (h)");
            run(session, "CREATE TABLE recent (s text)");
        }
    }

    @AfterEach
    void restoreWarnings() {
        WARNINGS.setLevel(null);
    }

    @ParameterizedTest
    @CsvSource({
        "DROP TABLE old, false",
        "DROP TABLE old, true",
        "TRUNCATE old, false",
        "DROP INDEX old_h, false",
        "DELETE FROM old, false",
        "DELETE FROM old, true"
    })
    void removingDataMakesRoomForMore(String removal, boolean reopenFirst) {
        SqlSession session = open(home, disk);
        int inserted = fillDisk(session);
        if (reopenFirst) {
            session.close();
            session = open(home, disk);
            disk.limitTo(disk.usedBytes());
        }
        run(session, removal);
        for (int i = 0; i < 5; i++) {
            run(session, GROW);
        }
        session.close();
        try (SqlSession reopened = open(home, disk)) {
            assertEquals(String.valueOf(1000 * (inserted + 5)), run(reopened, "SELECT count(*) FROM recent"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"TRUNCATE old", "DELETE FROM old"})
    void powerMayFailWhileSpaceIsGivenBack(String removal) throws IOException {
        List<Path> crashes = new ArrayList<>();
        Random random = new Random(1);
        try (SqlSession session = open(home, disk)) {
            fillDisk(session);
            disk.inject((operation, name) -> {
                if (!operation.equals("write") && crashes.size() < 40) {
                    crashes.add(disk.losePower(scratch.resolve("crash-" + crashes.size()), random));
                }
            });
            run(session, removal);
            disk.inject((operation, name) -> {});
        }
        List<String> states =
                crashes.stream().map(FullDiskTest::oldRowsIn).distinct().toList();
        assertEquals(List.of("0/0", "40000/40000"), states.stream().sorted().toList());
    }

    @Test
    void chunksThatCompactionReplacedStayUntilACheckpointSucceeds() throws IOException {
        try (SqlSession session = open(home, disk)) {
            refuseCheckpoints();
            run(session, "UPDATE old SET id = -id WHERE id % 2 = 0");
            assertThrows(SqlError.class, () -> run(session, "CHECKPOINT"));
            run(session, GROW);
            assertEquals("40000/40000", oldRowsIn(disk.losePower(scratch.resolve("crash"), new Random(1))));
        }
    }

    @Test
    void anEmptiedFileIsDamageIfTheLogLacksTheCommitThatEmptiedIt() throws IOException {
        Path crash;
        try (SqlSession session = open(home, disk)) {
            refuseCheckpoints();
            run(session, "DELETE FROM old");
            assertThrows(SqlError.class, () -> run(session, "CHECKPOINT"));
            run(session, GROW);
            crash = disk.losePower(scratch.resolve("crash"), new Random(1));
        }
        try (Stream<Path> files = Files.list(crash)) {
            for (Path log :
                    files.filter(file -> file.toString().contains("/log-")).toList()) {
                Files.write(log, Arrays.copyOf(Files.readAllBytes(log), FileHeader.BYTES));
            }
        }
        assertEquals(
                SqlState.DATA_CORRUPTED,
                assertThrows(SqlError.class, () -> oldRowsIn(crash)).state());
    }

    @Test
    void aLoadThatFindsNoRoomLeavesTheDiskAsItWas() {
        try (SqlSession session = open(home, disk)) {
            long before = disk.usedBytes();
            disk.limitTo(before + (6 << 20));
            String load = "INSERT INTO recent SELECT lpad(g::text, 100, '0') FROM generate_series(1, 120000) g";
            assertEquals(
                    SqlState.DISK_FULL,
                    assertThrows(SqlError.class, () -> run(session, load)).state());
            assertTrue(disk.usedBytes() <= before + 1000);
        }
    }

    private void refuseCheckpoints() {
        disk.inject((operation, name) -> {
            if (name.startsWith("checkpoint")) {
                throw new IOException("No space left on device");
            }
        });
    }

    /** Returns how many statements succeeded. What little room they leave, another program takes. */
    private int fillDisk(SqlSession session) {
        disk.limitTo(disk.usedBytes() + (400 << 10));
        for (int done = 0; ; done++) {
            try {
                run(session, GROW);
            } catch (SqlError full) {
                assertEquals(SqlState.DISK_FULL, full.state());
                disk.limitTo(disk.usedBytes());
                return done;
            }
        }
    }

    private static String oldRowsIn(Path directory) {
        try (SqlSession session = open(directory, new FaultyDisk(directory))) {
            return run(session, OLD_ROWS);
        }
    }
}
