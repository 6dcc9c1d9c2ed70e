package io.skein.it.exchange;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ExchangeTest {
    private static final int ROWS = 150_000;
    private static final String GATHER = "SELECT * FROM t";
    private static final String GATHER_MERGE = "SELECT * FROM t ORDER BY hash";
    private static final String REDISTRIBUTE = "SELECT i, rank() OVER (PARTITION BY i % 1000 ORDER BY hash) FROM t";

    @TempDir
    static Path temporary;

    private static Connection connection;
    private Statement statement;

    @BeforeAll
    static void load() throws SQLException {
        connection = DriverManager.getConnection("jdbc:skein:mem:?threads=4&temp_directory=" + temporary);
        try (Statement setup = connection.createStatement()) {
            setup.execute(
                    "CREATE TABLE t AS SELECT i, md5(i::text) AS hash FROM generate_series(1, " + ROWS + ") s(i)");
        }
    }

    @AfterAll
    static void disconnect() throws SQLException {
        connection.close();
    }

    @BeforeEach
    void forceParallelPlans() throws SQLException {
        statement = connection.createStatement();
        statement.execute("RESET ALL; SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0");
    }

    @AfterEach
    void noFileIsLeft() throws SQLException, IOException {
        statement.close();
        assertEquals(0, files());
    }

    @Test
    void explainShowsWhatTheRingsCarried() throws SQLException {
        assertShows(
                GATHER, "Workers Launched: 3", "Ring Bytes", "Cursor Publications", "Producer Waits", "Consumer Waits");
    }

    @Test
    void aLargeSortMergesInParallel() throws SQLException {
        assertShows(GATHER_MERGE, "Merge Method: parallel by key range", "Sort Method: radix sort  Memory");
        assertAscends();
    }

    @Test
    void spilledRunsAreMergedInParallel() throws SQLException {
        statement.execute("SET work_mem = '1MB'");
        assertShows(GATHER_MERGE, "Merge Method: parallel by key range", "Sort Method: external merge  Disk");
        assertAscends();
        List<String> all = rows(connection, GATHER_MERGE);
        for (int offset : List.of(1, 70_001, ROWS - 1)) {
            assertIterableEquals(all.subList(offset, ROWS), rows(connection, GATHER_MERGE + " OFFSET " + offset));
        }
    }

    @Test
    void withoutMemoryForAllRunsASpilledSortIsMergedByTheLeader() throws SQLException {
        statement.execute("SET work_mem = '256kB'");
        assertShows(GATHER_MERGE, "Merge Method: loser tree", "Sort Method: external merge  Disk");
        assertAscends();
    }

    @Test
    void eightParticipantsSortWideRowsOfTenTimesTheMemoryLimit() throws SQLException {
        try (Connection small = DriverManager.getConnection("jdbc:skein:mem:?threads=8&memory_limit=8MB")) {
            execute(small, "SET parallel_setup_cost = 0", "SET min_parallel_table_scan_size = 0");
            execute(small, "CREATE TABLE t AS SELECT i FROM generate_series(1, 40000) s(i)");
            assertEquals(
                    List.of("1 " + "1".repeat(2000)),
                    rows(small, "SELECT i, repeat((i % 10)::text, 2000) FROM t ORDER BY i DESC OFFSET 39999"));
        }
    }

    @Test
    void keysWithALongCommonStartAreMergedByWhatFollows() throws SQLException {
        String query = "SELECT i FROM t ORDER BY 'https://example.com/a/long/path/' || 300 / (i % 300 + 1), i DESC";
        assertShows(query, "parallel by key range");
        List<String> expected = IntStream.rangeClosed(1, ROWS)
                .boxed()
                .sorted(Comparator.comparing((Integer i) -> String.valueOf(300 / (i % 300 + 1)))
                        .thenComparing(Comparator.reverseOrder()))
                .map(String::valueOf)
                .toList();
        assertIterableEquals(expected, rows(connection, query));
    }

    @Test
    void aLimitMakesATopN() throws SQLException {
        assertShows(GATHER_MERGE + " LIMIT 5", "Sort Method: top-N radix sort");
    }

    @ParameterizedTest
    @ValueSource(ints = {ROWS / 10, ROWS / 3, ROWS / 2})
    void aTopNWithALargeOffsetSortsBelowGatherMerge(int offset) throws SQLException {
        statement.execute("RESET ALL; SET max_parallel_workers_per_gather = 1");
        assertShows(GATHER_MERGE + " LIMIT 5 OFFSET " + offset, "Gather Merge");
    }

    @Test
    void redistributeOverflowsRatherThanWait() throws SQLException {
        statement.execute("SET parallel_queue_size = '1kB'; SET work_mem = '256kB'");
        assertShows(REDISTRIBUTE, "Redistribute", "Overflow Disk Bytes");
        assertEquals(List.of("11325000"), rows(connection, "SELECT sum(rank) FROM (" + REDISTRIBUTE + ") ranked"));
    }

    @Test
    void groupsOfAnAscendingKeyBypassTheRedistribute() throws SQLException {
        statement.execute("CREATE TABLE lines AS SELECT i / 8 AS k FROM generate_series(1, " + ROWS + ") s(i)");
        String groups = "SELECT k, count(*) AS n FROM lines GROUP BY k";
        assertShows(groups, "Finalize HashAggregate", "Redistribute", "Groups Finished");
        assertEquals(List.of("18751 " + ROWS), rows(connection, "SELECT count(*), sum(n) FROM (" + groups + ") g"));
    }

    @Test
    void valuesLargerThanTheRingArrive() throws SQLException {
        statement.execute("SET parallel_queue_size = '1kB'");
        long characters = 0;
        try (ResultSet result = statement.executeQuery("SELECT repeat(hash, 1000) FROM t WHERE i % 1000 = 0")) {
            while (result.next()) {
                characters += result.getString(1).length();
            }
        }
        assertEquals(150 * 32_000L, characters);
    }

    @ParameterizedTest
    @ValueSource(strings = {GATHER, GATHER_MERGE, REDISTRIBUTE})
    void closingAResultEarlyRemovesItsFiles(String query) throws SQLException, IOException {
        statement.execute("SET parallel_queue_size = '1kB'; SET work_mem = '256kB'");
        try (ResultSet result = statement.executeQuery(query)) {
            assertTrue(result.next());
        }
        assertEquals(0, files());
    }

    @ParameterizedTest
    @ValueSource(strings = {GATHER, GATHER_MERGE, REDISTRIBUTE})
    void aWorkersErrorIsNeverTakenForTheEnd(String query) throws SQLException {
        statement.execute("SET work_mem = '256kB'");
        String failing = query.replace("FROM t", "FROM t WHERE 1 / (i - 140000) < 9");
        assertFails("22012", () -> rows(connection, failing));
    }

    private void assertAscends() throws SQLException {
        List<String> hashes = rows(connection, "SELECT hash, i FROM t ORDER BY hash");
        assertEquals(ROWS, hashes.size());
        assertFalse(IntStream.range(1, ROWS).anyMatch(row -> hashes.get(row - 1).compareTo(hashes.get(row)) >= 0));
    }

    private void assertShows(String query, String... fragments) throws SQLException {
        String plan = String.join("\n", rows(connection, "EXPLAIN ANALYZE " + query));
        for (String fragment : fragments) {
            assertTrue(plan.contains(fragment), () -> "no " + fragment + " in\n" + plan);
        }
    }

    private static long files() throws IOException {
        try (Stream<Path> paths = Files.walk(temporary)) {
            return paths.filter(Files::isRegularFile).count();
        }
    }
}
