package io.skein.it.partition;

import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.it.script.Variant;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Over random layouts and conditions, the rows with pruning are those without, and those of a plain table. */
class RandomPruningTest {
    private static final List<String> COLUMNS = List.of("id int", "i int", "n numeric", "s varchar(12)", "d date");
    private static final int ROWS = 400;
    private static final int CONDITIONS = 25;

    /** {@code -Dlayouts} asks for more. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("layouts", 21));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void pruningChangesNoAnswer(int seed) throws SQLException {
        Random random = new Random(seed * 7919L);
        try (Connection connection = Variant.values()[seed % Variant.values().length].connect()) {
            load(connection, random);
            for (int round = 0; round < CONDITIONS; round++) {
                Conditions conditions = new Conditions(random);
                String condition = conditions.next(2);
                String query = "SELECT * FROM %s WHERE " + condition + " ORDER BY "
                        + List.of("id", "i, id", "d DESC, id").get(round % 3);
                List<String> expected = run(connection, query.formatted("plain"), conditions);
                for (String pruning : List.of("off", "on")) {
                    execute(connection, "SET enable_partition_pruning = " + pruning);
                    assertEquals(expected, run(connection, query.formatted("t"), conditions), query);
                }
                if (round % 5 == 0) {
                    assertSameChange(connection, change(random) + " WHERE " + condition + " RETURNING *", conditions);
                }
            }
        }
    }

    private static void load(Connection connection, Random random) throws SQLException {
        // The clocks change there on the last of the days.
        execute(connection, "SET TimeZone = 'Europe/Berlin'", Layout.createTable("plain", COLUMNS));
        StringJoiner values = new StringJoiner(", ");
        for (int id = 0; id < ROWS; id++) {
            values.add(Stream.of(KeyColumn.values())
                    .map(column -> random.nextInt(12) == 0 ? "NULL" : column.literal(random.nextInt(KeyColumn.VALUES)))
                    .collect(Collectors.joining(", ", "(" + id + ", ", ")")));
        }
        execute(connection, "INSERT INTO plain VALUES " + values);
        List<Layout.Key> keys =
                Arrays.stream(KeyColumn.values()).map(KeyColumn::key).toList();
        execute(connection, Layout.create(random, "t", COLUMNS, keys, 3).toArray(String[]::new));
        if (random.nextBoolean()) {
            execute(connection, "CREATE INDEX ON t (i, id)", "SET enable_sort = off");
        }
        execute(connection, "INSERT INTO t SELECT * FROM plain");
    }

    private static String change(Random random) {
        KeyColumn column = KeyColumn.values()[random.nextInt(KeyColumn.values().length)];
        return random.nextBoolean()
                ? "DELETE FROM %s"
                : "UPDATE %s SET " + column + " = " + column.literal(random.nextInt(KeyColumn.VALUES));
    }

    /** The condition may read the plain table, so that changes last. */
    private static void assertSameChange(Connection connection, String change, Conditions conditions)
            throws SQLException {
        execute(connection, "BEGIN");
        List<String> changed = run(connection, change.formatted("t"), conditions);
        assertEquals(
                run(connection, change.formatted("plain"), conditions).stream()
                        .sorted()
                        .toList(),
                changed.stream().sorted().toList(),
                change);
        assertEquals(rows(connection, "TABLE plain ORDER BY id"), rows(connection, "TABLE t ORDER BY id"), change);
        execute(connection, "ROLLBACK");
    }

    private static List<String> run(Connection connection, String sql, Conditions conditions) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < conditions.parameters().size(); i++) {
                statement.setInt(i + 1, conditions.parameters().get(i));
            }
            return rows(statement.executeQuery());
        }
    }
}
