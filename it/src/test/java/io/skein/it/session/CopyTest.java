package io.skein.it.session;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CopyTest {
    private static final List<String> PIECES =
            List.of("a", "bcdefghij", ",", "\t", "\"", "\\", "\\.", "\n", "\r\n", "é", "😀", "\\N");

    @TempDir
    private Path directory;

    /** With so little memory a file of a few hundred kilobytes has several chunks. */
    private static Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:skein:mem:?threads=4&memory_limit=1MB&file_access=on");
    }

    @ParameterizedTest
    @ValueSource(strings = {"FORMAT csv", "FORMAT csv, ESCAPE '\\'", "FORMAT text"})
    void readsAwkwardTextAcrossChunksInTheOrderOfTheFile(String options) throws Exception {
        Random random = new Random(1);
        List<String> expected = new ArrayList<>();
        StringBuilder file = new StringBuilder();
        for (int id = 0; id < 20_000; id++) {
            String text = random.ints(id == 9000 ? 40_000 : random.nextInt(12), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            expected.add(id + " " + text);
            file.append(id).append(field(text, options)).append('\n');
        }
        try (Connection connection = connect()) {
            execute(
                    connection,
                    "CREATE TABLE t (id int, note text)",
                    copy(file, options),
                    "SET max_parallel_workers_per_gather = 0");

            assertEquals(expected, rows(connection, "SELECT * FROM t"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,x     | 22P02 | line 150001, column "b")
            1       | 22P04 | line 150001)
            1,2,3   | 22P04 | line 150001)
            ,2      | 23502 | line 150001)
            1,-2    | 23514 | line 150001)
            """)
    void namesTheFirstBadLineAndLoadsNothing(String bad, String state, String place) throws Exception {
        String file = "1,\"2\n\"\n".repeat(75_000) + bad + "\n" + "y,2\n".repeat(100_000);
        try (Connection connection = connect()) {
            execute(connection, "CREATE TABLE t (a int NOT NULL, b int CHECK (b > 0))");

            String message = assertFails(state, () -> execute(connection, copy(file, "FORMAT csv")))
                    .getMessage();

            assertTrue(message.contains("data.csv, " + place), message);
            assertEquals(List.of("0"), rows(connection, "SELECT count(*) FROM t"));
        }
    }

    @Test
    void numbersRowsInTheOrderOfTheFile() throws Exception {
        String file =
                IntStream.rangeClosed(1, 100_000).mapToObj(id -> id + "\n").collect(Collectors.joining());
        try (Connection connection = connect()) {
            execute(
                    connection,
                    "CREATE TABLE t (id int, n serial)",
                    copy(file, "FORMAT csv").replace(" t ", " t (id) "));

            assertEquals(List.of("100000"), rows(connection, "SELECT count(*) FROM t WHERE n = id"));
        }
    }

    @Test
    void readsNothingAfterTheEndMarker() throws Exception {
        String file = "1\n".repeat(100_000) + "\\.\n" + "2\n".repeat(200_000);
        try (Connection connection = connect()) {
            execute(connection, "CREATE TABLE t (a int)", copy(file, "FORMAT text"));

            assertEquals(List.of("100000"), rows(connection, "SELECT sum(a) FROM t"));
        }
    }

    private static String field(String text, String options) {
        if (options.contains("text")) {
            return "\t"
                    + text.replace("\\", "\\\\")
                            .replace("\t", "\\t")
                            .replace("\r", "\\r")
                            .replace("\n", "\\\n");
        }
        String quoted = options.contains("ESCAPE")
                ? text.replace("\\", "\\\\").replace("\"", "\\\"")
                : text.replace("\"", "\"\"");
        return ",\"" + quoted + '"';
    }

    private String copy(CharSequence contents, String options) throws IOException {
        Path file = Files.writeString(directory.resolve("data.csv"), contents);
        return "COPY t FROM '" + file.toString().replace("'", "''") + "' (" + options + ")";
    }
}
