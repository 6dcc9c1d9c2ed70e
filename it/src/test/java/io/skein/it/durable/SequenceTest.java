package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SequenceTest {
    @TempDir
    Path home;

    @Test
    void valuesFromALongResultDoNotComeAgainAfterACrash() throws SQLException, IOException {
        try (Connection connection = connect(home.resolve("live"), "")) {
            execute(connection, "CREATE SEQUENCE s", "CREATE TABLE t (id bigint)");
            List<String> ids = rows(connection, "SELECT nextval('s') FROM generate_series(1, 10000)");
            execute(connection, "INSERT INTO t VALUES (" + ids.get(9999) + ")");
            Directories.copy(home.resolve("live"), home.resolve("crashed"));
        }
        assertNextValue(home.resolve("crashed"), "10001");
    }

    @Test
    void closingKeepsWhatARolledBackTransactionTook() throws SQLException {
        try (Connection connection = connect(home, "")) {
            execute(connection, "CREATE SEQUENCE s", "CHECKPOINT", "BEGIN", "SELECT setval('s', 41)", "ROLLBACK");
        }
        assertNextValue(home, "42");
    }

    private static void assertNextValue(Path directory, String expected) throws SQLException {
        try (Connection connection = connect(directory, "")) {
            assertEquals(List.of(expected), rows(connection, "SELECT nextval('s')"));
        }
    }
}
