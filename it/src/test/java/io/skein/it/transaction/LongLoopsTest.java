package io.skein.it.transaction;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops that leave stale index entries behind. If each turn passed them all, a loop would outlast the time-out many times over. */
@Timeout(120)
class LongLoopsTest {
    private static final int TURNS = 100_000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 100000 | SAVEPOINT s; INSERT INTO t VALUES (0); ROLLBACK TO s; RELEASE s
            false | 100000 | DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (1)
            true  | 100000 | DELETE FROM t WHERE id = 1; INSERT INTO t VALUES (1)
            false | 0      | DELETE FROM t WHERE id = (SELECT min(id) FROM t)
            true  | 0      | DELETE FROM t WHERE id = (SELECT max(id) FROM t)
            """)
    void end(boolean autoCommit, int rowsLeft, String loop) throws SQLException {
        try (Connection writer = connect();
                Connection old = connect()) {
            Client.outcomeOf(
                    writer,
                    "CREATE TABLE t (id int PRIMARY KEY); INSERT INTO t SELECT generate_series(1, " + TURNS + ")");
            Client.outcomeOf(old, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM t");
            writer.setAutoCommit(autoCommit);
            List<PreparedStatement> steps = new ArrayList<>();
            for (String sql : loop.split(";", -1)) {
                steps.add(writer.prepareStatement(sql));
            }

            for (int turn = 0; turn < TURNS; turn++) {
                for (PreparedStatement step : steps) {
                    step.execute();
                }
            }

            assertEquals(String.valueOf(rowsLeft), Client.outcomeOf(writer, "SELECT count(*) FROM t"));
            assertEquals("1," + TURNS, Client.outcomeOf(old, "SELECT min(id), max(id) FROM t"));
        }
    }

    /** Two sessions write, undo and commit. What they find through an index must be what they find without one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void jumpOverNoVisibleRow(int seed) throws SQLException {
        Random random = new Random(seed);
        try (Connection first = connect();
                Connection second = connect();
                Connection old = connect()) {
            Client.outcomeOf(
                    first,
                    "CREATE TABLE t (side int, k int); CREATE INDEX ON t (k); INSERT INTO t SELECT g % 2, g FROM generate_series(1, 3000) g");
            Client.outcomeOf(old, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM t");
            List<Connection> sessions = List.of(first, second, old);
            sessions.subList(0, 2).forEach(session -> Client.outcomeOf(session, "BEGIN; SAVEPOINT s"));

            for (int turn = 0; turn < 1000; turn++) {
                int side = random.nextInt(2);
                String step = randomStep(random, side);
                assertEquals("count", Client.outcomeOf(sessions.get(side), step).substring(0, 5), step);
                int bound = random.nextInt(400);
                for (Connection session : sessions) {
                    String query =
                            "SELECT (SELECT min(@) FROM t), (SELECT min(@) FROM t WHERE @ > %d), (SELECT max(@) FROM t WHERE @ < %<d)"
                                    .formatted(bound);
                    assertEquals(
                            Client.outcomeOf(session, query.replace("@", "k + 0")),
                            Client.outcomeOf(session, query.replace("@", "k")),
                            "turn " + turn);
                }
            }
        }
    }

    /** The entries of a bulk load keep the row ids that they had before their commit, and a jump may end among equal keys. */
    @ParameterizedTest
    @ValueSource(strings = {"ASC", "DESC"})
    void jumpAmongTheEqualKeysOfALoad(String direction) throws SQLException {
        try (Connection connection = connect()) {
            Client.outcomeOf(connection, "CREATE TABLE t (k int, n int); CREATE INDEX ON t (k); SET enable_sort = off");
            Client.outcomeOf(connection, "INSERT INTO t SELECT g / 5000, g FROM generate_series(0, 19999) g");
            Client.outcomeOf(connection, "BEGIN; DELETE FROM t WHERE n % 5000 NOT BETWEEN 2000 AND 2002");
            String query = "SELECT n FROM t ORDER BY k " + direction + " LIMIT 6";
            String expected = direction.equals("ASC")
                    ? "2000; 2001; 2002; 7000; 7001; 7002"
                    : "17002; 17001; 17000; 12002; 12001; 12000";

            for (int turn = 0; turn < 3; turn++) {
                assertEquals(expected, Client.outcomeOf(connection, query));
            }
        }
    }

    @Test
    void scansSeeRowsWhoseDeletionIsUndoneOrNewer() throws SQLException {
        try (Connection writer = connect();
                Connection old = connect()) {
            Client.outcomeOf(writer, "CREATE TABLE t (n int); INSERT INTO t VALUES (1), (2)");
            Client.outcomeOf(old, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM t");
            for (int turn = 0; turn < 200; turn++) {
                Client.outcomeOf(
                        writer, turn < 100 ? "UPDATE t SET n = n + 1" : "DELETE FROM t; INSERT INTO t VALUES (7)");
                assertEquals("1; 2", Client.outcomeOf(old, "TABLE t"));
            }
            Client.outcomeOf(writer, "BEGIN; INSERT INTO t VALUES (8); SAVEPOINT s; DELETE FROM t; ROLLBACK TO s");
            assertEquals("7; 8", Client.outcomeOf(writer, "TABLE t"));
        }
    }

    private static String randomStep(Random random, int side) {
        int low = random.nextInt(300) - 50;
        String rows = " WHERE side = %d AND k + 0 BETWEEN %d AND %d".formatted(side, low, low + 150);
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> "DELETE FROM t" + rows;
            case 3 -> "UPDATE t SET k = 400 - k" + rows;
            case 4 -> "INSERT INTO t SELECT %d, generate_series(%d, %d)".formatted(side, low, low + 40);
            case 5 -> "INSERT INTO t VALUES (%d, %d)".formatted(side, low);
            case 6 -> "SAVEPOINT s";
            case 7 -> "ROLLBACK TO s";
            case 8 -> "COMMIT; BEGIN; SAVEPOINT s";
            default -> "COMMIT; BEGIN; SAVEPOINT s; DELETE FROM t" + rows;
        };
    }

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:skein:mem:loops?keep_open=false");
    }
}
