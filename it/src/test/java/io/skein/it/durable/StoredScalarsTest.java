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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredScalarsTest {
    /** Each line has a type, a lesser and a greater value as they print, and another spelling of the lesser one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            money     | -$1,000.50     | $2.00          | (1000.5)
            oid       | 7              | 4294967295     | 0x7
            name      | B              | a              | B
            "char"    | a              | \\377          | abc
            citext    | a              | B              | A
            timetz(1) | 13:00:00.5+02  | 12:00:00-00:30 | 1:00:00.50 pm +02
            inet      | 10.0.0.1       | ::1            | 10.0.0.1/32
            cidr      | 10.0.0.0/8     | 10.0.0.0/9     | 10/8
            int4range | [1,3)          | [2,)           | (0,2]
            numrange  | (,1.50]        | [1,NaN]        | [,1.5]
            daterange | empty          | [2020-01-01,)  | [2020-01-01,2020-01-01)
            tsrange   | (,infinity]    | ["2020-01-01 12:00:00",) | [,infinity]
            """)
    void keysAndPartitionsSurviveTheLogACheckpointAndAFile(
            String type, String lesser, String greater, String sameAsLesser, @TempDir Path root)
            throws SQLException, IOException {
        Path home = root.resolve("home");
        Path crashed = root.resolve("crashed");
        Path file = root.resolve("rows.csv");
        try (Connection connection = connect(home, "?file_access=" + root)) {
            execute(
                    connection,
                    "CREATE TABLE t (v %s PRIMARY KEY, list %s[]) PARTITION BY RANGE (v)".formatted(type, type),
                    "CREATE TABLE low PARTITION OF t FOR VALUES FROM (MINVALUE) TO ('%s')".formatted(greater),
                    "CREATE TABLE high PARTITION OF t DEFAULT",
                    "INSERT INTO t (v) VALUES ('%s'), ('%s')".formatted(greater, lesser),
                    "UPDATE t SET list = ARRAY[v]",
                    "COPY (TABLE t) TO '%s' CSV".formatted(file),
                    "TRUNCATE t",
                    "COPY t FROM '%s' CSV".formatted(file));
            Directories.copy(home, crashed);
            execute(connection, "CHECKPOINT");
        }
        for (Path directory : List.of(home, crashed)) {
            try (Connection connection = connect(directory, "")) {
                assertFails("23505", () -> execute(connection, "INSERT INTO t VALUES ('%s')".formatted(sameAsLesser)));
                assertEquals(List.of(lesser, greater), rows(connection, "SELECT list[1] FROM t ORDER BY v"));
                assertEquals(List.of(greater), rows(connection, "SELECT v FROM high"));
                assertEquals(
                        List.of(lesser), rows(connection, "SELECT v FROM t WHERE v = '%s'".formatted(sameAsLesser)));
            }
        }
    }
}
