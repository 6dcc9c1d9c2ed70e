package io.skein.it.csv;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Database;
import io.skein.Options;
import io.skein.Session;
import io.skein.it.postgres.PostgresServer;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

class CopyToTest {
    private static final String[] TABLE = {
        "SET TimeZone = 'UTC'",
        "CREATE TABLE t (id int, \"a,b\" text, n numeric, f float8, b boolean, at timestamptz, raw bytea, list text[], doc jsonb)",
        """
        INSERT INTO t VALUES
            (1, 'plain é', 1.50, 1e100, true, '2024-01-02 03:04:05.6+02', '\\x00ff', '{a,"b c",NULL}', '{"k": [1, "x"]}'),
            (2, '', 'NaN', '-Infinity', false, 'infinity', '', '{}', 'null'),
            (3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)""",
        """
        INSERT INTO t (id, "a,b") VALUES (4, E'tab\\t line\\n return\\r'), (5, E'\\b\\f\\013\\001'), (6, 'say "hi", it''s'),
            (7, 'back\\slash|bar;'), (8, '\\.'), (9, '\\N'), (10, 'NA'), (11, ' padded ')"""
    };

    @TempDir
    private Path directory;

    private Connection skein;

    @BeforeEach
    void connect() throws SQLException {
        Properties options = new Properties();
        options.setProperty("file_access", directory.toString());
        skein = DriverManager.getConnection("jdbc:skein:mem:?threads=3", options);
        execute(skein, TABLE);
    }

    @AfterEach
    void disconnect() throws SQLException {
        skein.close();
    }

    @Test
    void writesTheBytesThatPostgresDoes() throws Exception {
        List<String> statements = List.of(
                "COPY t TO %s",
                "COPY t TO %s (HEADER, DELIMITER ',', NULL 'NA')",
                "COPY t TO %s (FORMAT csv, HEADER)",
                "COPY t TO %s (FORMAT csv, DELIMITER ';', NULL 'NA', QUOTE '''', ESCAPE '\\')",
                "COPY t TO %s (FORMAT csv, HEADER, FORCE_QUOTE *)",
                "COPY t (n, id) TO %s CSV HEADER FORCE QUOTE n",
                "COPY t (\"a,b\") TO %s (FORMAT csv)",
                "COPY t TO %s (FORMAT csv, ENCODING 'WIN1252')",
                "COPY (SELECT id + 1, b AS \"x y\" FROM t ORDER BY id DESC) TO %s (FORMAT csv, HEADER)",
                "COPY (SELECT id FROM t WHERE false) TO %s (HEADER)",
                "COPY (DELETE FROM t WHERE id = 6 RETURNING *) TO %s",
                "COPY t (id) TO %s");
        try (Connection postgres = PostgresServer.shared().connect()) {
            execute(postgres, TABLE);
            for (String statement : statements) {
                ByteArrayOutputStream expected = new ByteArrayOutputStream();
                postgres.unwrap(PGConnection.class).getCopyAPI().copyOut(statement.formatted("STDOUT"), expected);
                execute(skein, statement.formatted("'out'"));
                assertArrayEquals(expected.toByteArray(), Files.readAllBytes(directory.resolve("out")), statement);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'t.txt'", "'t.csv.gz' (FORMAT csv, HEADER)", "'t.csv' (FORMAT csv, ENCODING 'UTF-16')"})
    void readsBackWhatItWrote(String target) throws Exception {
        execute(skein, "INSERT INTO t (id) SELECT generate_series(100, 9000)", "CREATE TABLE back (LIKE t)");
        execute(skein, "COPY t TO " + target, "COPY back FROM " + target);
        assertEquals(rows(skein, "SELECT * FROM t"), rows(skein, "SELECT * FROM back"));
    }

    @Test
    void aLargeTableIsWrittenInItsOrderAndPacked() throws Exception {
        execute(skein, "CREATE TABLE big AS SELECT generate_series(1, 300000) AS id", "COPY big TO 'big.gz'");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(directory.resolve("big.gz")))) {
            assertEquals(
                    IntStream.rangeClosed(1, 300_000).mapToObj(id -> id + "\n").collect(Collectors.joining()),
                    new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
        byte[] packed = Files.readAllBytes(directory.resolve("big.gz"));
        Files.write(directory.resolve("cut.gz"), Arrays.copyOf(packed, packed.length / 2));
        assertFails("58030", () -> execute(skein, "COPY big FROM 'cut.gz'"));
        assertEquals(List.of("300000"), rows(skein, "SELECT count(*) FROM big"));
    }

    @Test
    void workersKeepTheOrderOfRowsOfEveryWidth() throws Exception {
        // Some stretches are too wide to be copied for a worker, and some print far longer than they are stored.
        String copy = """
                COPY (SELECT i, repeat('x', CASE WHEN i / 3000 % 4 = 1 THEN 900 ELSE i % 7 END) AS text,
                        CASE WHEN i / 3000 % 4 = 3 THEN 1e900 END AS number
                    FROM generate_series(1, 30000) i) TO""";
        execute(skein, copy + " 'parallel' (HEADER)", "SET max_parallel_maintenance_workers = 0");
        execute(skein, copy + " 'serial' (HEADER)");
        assertEquals(30_001, Files.readAllLines(directory.resolve("serial")).size());
        assertEquals(-1, Files.mismatch(directory.resolve("serial"), directory.resolve("parallel")));
    }

    @Test
    void aFailureLeavesTheOldFileAndNothingElse() throws Exception {
        Path file = Files.writeString(directory.resolve("out"), "old");
        assertFails(
                "22012",
                () -> execute(skein, "COPY (SELECT 1 / (90000 - i) FROM generate_series(1, 90000) i) TO 'out'"));
        assertFails("22P05", () -> execute(skein, "COPY (SELECT '東') TO 'out' (ENCODING 'LATIN1')"));
        assertFails("58P01", () -> execute(skein, "COPY t TO 'absent/out'"));
        assertEquals("old", Files.readString(file));
        try (Stream<Path> files = Files.list(directory)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewFileIsPrivateAndNothingHasANameWhileRowsAreWritten() throws Exception {
        try (Database database = Database.inMemory(Options.defaults().withFileAccess(directory));
                Session session = database.session()) {
            database.registerFunction("files", Long.class, Long.class, row ->
                    (long) directory.toFile().list().length);
            session.execute("COPY (SELECT files(i) FROM generate_series(1, 2) i) TO 'out'");
        }
        Path file = directory.resolve("out");
        assertEquals("0\n0\n", Files.readString(file));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissionsAndItsLinks() throws Exception {
        Path file = Files.writeString(directory.resolve("out"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Files.createSymbolicLink(directory.resolve("link"), file);
        execute(skein, "COPY (SELECT 1) TO 'link'");
        assertEquals("1\n", Files.readString(file));
        assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }
}
