package io.skein.it.durable;

import static io.skein.it.durable.Directories.connect;
import static io.skein.it.jdbc.Queries.assertFails;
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

class StoredArraysTest {
    @Test
    void dimensionsAndBoundsSurviveInTheLogAndInACheckpoint(@TempDir Path home, @TempDir Path crashed)
            throws SQLException, IOException {
        try (Connection connection = connect(home, "")) {
            execute(
                    connection,
                    "CREATE TABLE t (a int[] PRIMARY KEY, b text[] DEFAULT '[0:0][0:0]={{x}}')",
                    "INSERT INTO t (a) VALUES ('{{1,2}}'), ('{1,2}'), ('[0:1]={1,2}')");
            Directories.copy(home, crashed);
            execute(connection, "CHECKPOINT");
        }
        for (Path directory : List.of(home, crashed)) {
            try (Connection connection = connect(directory, "")) {
                assertFails("23505", () -> execute(connection, "INSERT INTO t (a) VALUES ('{{1,2}}')"));
                execute(connection, "INSERT INTO t (a) VALUES ('{{1},{2}}')");
                assertEquals(
                        List.of("[0:1]={1,2} x", "{1,2} x", "{{1,2}} x", "{{1},{2}} x"),
                        rows(connection, "SELECT a, b[0][0] FROM t ORDER BY a"));
            }
        }
    }
}
