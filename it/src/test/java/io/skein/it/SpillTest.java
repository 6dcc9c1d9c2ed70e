package io.skein.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Operators over ten times {@code memory_limit} give right answers, serially and in parallel, and leave no files. */
class SpillTest {
    private static final long ROWS = 200_000;
    private static final long SUM = ROWS * (ROWS - 1) / 2;

    /** Each number below {@link #ROWS} once, shuffled, with 216 bytes of text that orders as the number does. */
    private static final String WIDE = "(SELECT k, (1000000 + k)::text || repeat('x', 209) AS pad FROM numbers)";

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void sorts(int threads) throws Exception {
        try (Connection connection = open(threads);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT k, pad FROM " + WIDE + " w ORDER BY pad DESC")) {
            for (long expected = ROWS - 1; expected >= 0; expected--) {
                assertTrue(rows.next());
                assertEquals(expected, rows.getLong(1));
            }
        }
        assertNoFiles();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void groups(int threads) throws Exception {
        check(threads, "SELECT count(*), sum(s) FROM (SELECT sum(k) AS s FROM %s w GROUP BY pad) g", ROWS, SUM);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void groupsSkewedKeys(int threads) throws Exception {
        String query = "SELECT count(*), max(c) FROM (SELECT count(*) AS c, max(pad) AS m FROM %s w"
                + " GROUP BY CASE WHEN k %% 2 = 0 THEN k END) g WHERE m > ''";
        check(threads, query, ROWS / 2 + 1, ROWS / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void findsDistinctValuesAndMediansOfOneGroup(int threads) throws Exception {
        String query =
                "SELECT count(DISTINCT pad), left(percentile_disc(0.5) WITHIN GROUP (ORDER BY pad), 7)::bigint FROM %s w";
        check(threads, query, ROWS, 1_000_000 + ROWS / 2 - 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void joins(int threads) throws Exception {
        check(threads, "SELECT count(*), sum(b.k) FROM %1$s a JOIN %1$s b ON a.pad = b.pad AND a.k >= b.k", ROWS, SUM);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void slidesAWindowOverOnePartition(int threads) throws Exception {
        String query =
                "SELECT count(*), sum(rest) FROM (SELECT pad, min(pad) OVER f AS low, count(*) OVER f AS rest FROM %s w"
                        + " WINDOW f AS (ORDER BY k ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)) s WHERE low = pad";
        check(threads, query, ROWS, SUM + ROWS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void subtractsSets(int threads) throws Exception {
        check(
                threads,
                "SELECT count(*), max(k) FROM (SELECT * FROM %1$s a EXCEPT SELECT * FROM %1$s b WHERE k >= 10) s",
                10,
                9);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void removesFilesWhenAQueryFailsOrIsAbandoned(int threads) throws Exception {
        String groups = "SELECT min(k) AS k, pad FROM " + WIDE + " w GROUP BY pad";
        try (Connection connection = open(threads);
                Statement statement = connection.createStatement()) {
            try (ResultSet rows = statement.executeQuery(groups)) {
                assertTrue(rows.next());
            }
            assertNoFiles();
            SQLException error = assertThrows(
                    SQLException.class,
                    () -> statement
                            .executeQuery("SELECT sum(1 / k) FROM (" + groups + ") g")
                            .next());
            assertEquals("22012", error.getSQLState());
            assertNoFiles();
        }
    }

    @Test
    void usesNoMoreWorkersThanTheMemoryLimitCanServe() throws Exception {
        String query = "SELECT count(*), max(k) FROM (SELECT k FROM numbers GROUP BY CUBE (k, md5(k::text))) g";
        check(64, query, 3 * ROWS + 1, ROWS - 1);
    }

    /** A batch of 2,048 such values would take 1.2 GB. */
    @ParameterizedTest
    @ValueSource(strings = {"generate_series(1, 2048) i", "generate_series(1, 2048 + k) i", "%s w(i) WHERE i < 2048"})
    void computesFromALargeValueThatIsRepeated(String partners) throws Exception {
        String large = "(SELECT k, repeat('x', 600000 + k::int) AS v FROM numbers WHERE k = 0 OFFSET 0) large";
        check(1, "SELECT count(*), max(octet_length(v || i)) FROM " + large + ", " + partners, 2048, 600_004);
    }

    private void check(int threads, String query, long first, long second) throws SQLException, IOException {
        try (Connection connection = open(threads);
                Statement statement = connection.createStatement()) {
            try (ResultSet rows = statement.executeQuery(query.formatted(WIDE))) {
                assertTrue(rows.next());
                assertEquals(List.of(first, second), List.of(rows.getLong(1), rows.getLong(2)));
            }
            assertNoFiles();
        }
    }

    private Connection open(int threads) throws SQLException {
        Properties options = new Properties();
        options.setProperty("temp_directory", directory.toString());
        Connection connection =
                DriverManager.getConnection("jdbc:skein:mem:?memory_limit=4MB&threads=" + threads, options);
        try (Statement statement = connection.createStatement()) {
            statement.execute(
                    "CREATE TABLE numbers AS SELECT n::bigint * 7919 %% %1$d AS k FROM generate_series(1, %1$d) n"
                            .formatted(ROWS));
        }
        return connection;
    }

    private void assertNoFiles() throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            assertEquals(List.of(), files.filter(Files::isRegularFile).toList());
        }
        // A spill file has no name, so one that is left shows only among the process's descriptors.
        for (File open : Objects.requireNonNullElse(new File("/proc/self/fd").listFiles(), new File[0])) {
            try {
                assertNotEquals(directory, Files.readSymbolicLink(open.toPath()).getParent());
            } catch (NoSuchFileException closedMeanwhile) {
                // Then it is not left.
            }
        }
    }
}
