package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    private static final String CREATE = "CREATE TABLE t (id int PRIMARY KEY, v text)";

    @TempDir
    Path home;

    @Test
    void writesOnlyWhatChanged() throws SQLException, IOException {
        try (Connection connection = connect(home, "")) {
            execute(connection, CREATE, fill(1, 300_000), "CHECKPOINT");
            List<Path> before = Directories.files(home);
            execute(connection, "UPDATE t SET v = 'changed' WHERE id % 3000 = 0", "CHECKPOINT");
            long written = Directories.files(home).stream()
                    .filter(file -> !before.contains(file) || file.endsWith("checkpoint"))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            assertTrue(written < Directories.size(home) / 200, written + " bytes");
        }
        try (Connection connection = connect(home, "")) {
            assertEquals(List.of("100"), rows(connection, "SELECT count(*) FROM t WHERE v = 'changed'"));
        }
    }

    @Test
    void dataMayExceedTheStorageLimit() throws SQLException, IOException {
        try (Connection connection = connect(home, "?storage_limit=16MB")) {
            execute(connection, "CREATE TABLE t (id int, v text)", fill(1, 700_000));
            for (int first = 700_001; first < 1_000_000; first += 1500) {
                execute(connection, fill(first, first + 1499));
            }
            assertEquals(List.of("1000000 64000000"), rows(connection, "SELECT count(*), sum(length(v)) FROM t"));
        }
        assertTrue(Directories.size(home) > 64_000_000);
    }

    @Test
    void anIndexMayExceedTheStorageLimit() throws SQLException {
        String lookUp = "SELECT id FROM t WHERE v = repeat(md5('77'), 2)";
        try (Connection connection = connect(home, "?storage_limit=16MB")) {
            execute(connection, "CREATE TABLE t (id int, v text)", fill(1, 300_000), "CREATE UNIQUE INDEX ON t (v)");
            execute(connection, fill(300_001, 550_000));
            assertEquals(List.of("77"), rows(connection, lookUp));
        }
        try (Connection connection = connect(home, "")) {
            assertEquals(List.of("77"), rows(connection, lookUp));
        }
    }

    @Test
    void scatteredUpdatesDoNotFillTheStorageLimit() throws SQLException {
        try (Connection connection = connect(home, "?storage_limit=8MB")) {
            execute(connection, "CREATE TABLE t AS SELECT i AS id, '' AS v FROM generate_series(1, 800000) g(i)");
            for (int round = 0; round < 20; round++) {
                execute(connection, "UPDATE t SET v = repeat('x', 200) WHERE id % 200 = " + round);
            }
        }
        try (Connection connection = connect(home, "")) {
            assertEquals(List.of("800000 16000000"), rows(connection, "SELECT count(*), sum(length(v)) FROM t"));
        }
    }

    @Test
    void filesOfDataThatIsGoneAreDeleted() throws SQLException, IOException {
        try (Connection connection = connect(home, "")) {
            execute(connection, CREATE, fill(1, 70_000), "CHECKPOINT");
            long size = Directories.size(home);
            for (int round = 0; round < 5; round++) {
                execute(connection, "UPDATE t SET v = reverse(v)", "CHECKPOINT");
            }
            assertTrue(Directories.size(home) < 3 * size);
            execute(connection, "DROP TABLE t", "CHECKPOINT");
            assertTrue(Directories.size(home) < 1000);
        }
    }

    @Test
    void aHalfReadResultSurvivesItsRowsMovingToAFile() throws SQLException {
        try (Connection reader = connect(home, "");
                Connection writer = connect(home, "")) {
            execute(writer, CREATE, fill(1, 10_000));
            ResultSet result = reader.createStatement().executeQuery("SELECT id, v = repeat(md5(id::text), 2) FROM t");
            assertTrue(result.next());
            execute(writer, "CHECKPOINT", "DROP TABLE t", "CHECKPOINT", "CHECKPOINT");
            assertEquals(
                    9999,
                    rows(result).stream().filter(row -> row.endsWith(" t")).count());
        }
    }

    @Test
    void smallDataFilesAreMerged() throws SQLException, IOException {
        try (Connection connection = connect(home, "?synchronous_commit=off")) {
            execute(connection, "CREATE TABLE t (id int)");
            for (int load = 1; load <= 60; load++) {
                execute(connection, "INSERT INTO t SELECT generate_series(1, 8200)", "CHECKPOINT");
            }
            assertTrue(Directories.files(home).size() < 25, Directories.files(home)::toString);
        }
        try (Connection connection = connect(home, "")) {
            assertEquals(List.of("492000 2017446000"), rows(connection, "SELECT count(*), sum(id) FROM t"));
        }
    }

    @Test
    void smallLoadsMakeNoFileEachWhileMemoryIsShort() throws SQLException, IOException {
        try (Connection connection = connect(home, "?storage_limit=4MB")) {
            connection.setAutoCommit(false);
            execute(connection, CREATE, fill(1, 8000), fill(8001, 16_000), "CREATE TABLE reading (sensor int)");
            for (int load = 1; load <= 100; load++) {
                execute(connection, "INSERT INTO reading SELECT 1 FROM generate_series(1, 8200)");
            }
            assertTrue(Directories.files(home).size() < 10, Directories.files(home)::toString);
        }
    }

    @Test
    void commitsOfAThreadThatIsInterruptedAllLast() throws Exception {
        try (Connection connection = connect(home, "")) {
            execute(connection, CREATE);
            Set<Integer> committed = ConcurrentHashMap.newKeySet();
            Thread writer = new Thread(() -> {
                for (int id = 0; committed.size() < 50 && id < 100_000; id++) {
                    try {
                        execute(connection, "INSERT INTO t VALUES (" + id + ", '')");
                        committed.add(id);
                    } catch (SQLException cancelled) {
                        Thread.interrupted();
                    }
                }
            });
            writer.start();
            while (writer.isAlive()) {
                LockSupport.parkNanos(200_000);
                writer.interrupt();
            }
            assertEquals(50, committed.size());
            execute(connection, "CHECKPOINT");
        }
        try (Connection connection = connect(home, "")) {
            assertEquals(List.of("50"), rows(connection, "SELECT count(*) FROM t"));
        }
    }

    @Test
    void aCommitForcesItsChannelWhichAloneReachesTheDriveOnMacOs(@TempDir Path scratch) throws Exception {
        Path events = scratch.resolve("events.jfr");
        try (Connection connection = connect(home, "");
                Recording recording = new Recording()) {
            recording.enable("jdk.FileForce").withoutThreshold();
            recording.start();
            execute(connection, CREATE);
            recording.dump(events);
        }
        assertTrue(RecordingFile.readAllEvents(events).stream()
                .anyMatch(event -> String.valueOf(event.getString("path")).contains("log-0")));
    }

    private static String fill(int first, int last) {
        return "INSERT INTO t SELECT i, repeat(md5(i::text), 2) FROM generate_series(" + first + ", " + last + ") g(i)";
    }
}
