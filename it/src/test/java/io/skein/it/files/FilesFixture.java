package io.skein.it.files;

import io.skein.it.jdbc.Queries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Skein and DuckDB beside one folder, which {@code @} stands for in their statements. */
abstract class FilesFixture {
    @TempDir
    Path folder;

    Connection skein;
    private Connection duckDb;

    @BeforeEach
    void connect() throws SQLException {
        Properties options = new Properties();
        options.setProperty("file_access", folder.toString());
        options.setProperty("TimeZone", "UTC");
        options.setProperty("threads", "3");
        skein = DriverManager.getConnection("jdbc:skein:mem:", options);
    }

    @AfterEach
    void disconnect() throws SQLException {
        skein.close();
        if (duckDb != null) {
            duckDb.close();
        }
    }

    void run(String sql) throws SQLException {
        Queries.execute(skein, placed(sql));
    }

    List<String> rows(String query) throws SQLException {
        return Queries.rows(skein, placed(query));
    }

    /** Returns the error's message. */
    String assertFails(String state, String sql) {
        return Queries.assertFails(state, () -> run(sql)).getMessage();
    }

    void runOnDuckDb(String sql) throws SQLException {
        Queries.execute(duckDb(), placed(sql));
    }

    List<String> rowsOnDuckDb(String query) throws SQLException {
        return Queries.rows(duckDb(), placed(query));
    }

    /** The sum of a figure of EXPLAIN ANALYZE. */
    long figure(String label, String query) throws SQLException {
        return rows("EXPLAIN ANALYZE " + query).stream()
                .filter(line -> line.contains(label + ": "))
                .mapToLong(line -> Long.parseLong(line.replaceAll(".*: ", "")))
                .sum();
    }

    List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.skip(1)
                    .map(file -> folder.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    private String placed(String sql) {
        return sql.replace("'@", "'" + folder + "/");
    }

    private Connection duckDb() throws SQLException {
        if (duckDb == null) {
            Properties options = new Properties();
            options.setProperty("autoinstall_known_extensions", "false");
            options.setProperty("autoload_known_extensions", "false");
            duckDb = DriverManager.getConnection("jdbc:duckdb:", options);
        }
        return duckDb;
    }
}
