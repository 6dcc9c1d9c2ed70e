package io.skein.it.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Database;
import io.skein.Options;
import io.skein.Session;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's examples and follows its links. CONTRIBUTING.md says how to write an example. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^(?:<!-- ([^\n]*) -->\n)?```(\\w*)\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#\\s]*)(?:#([^)]*))?\\)");
    private static final String PROGRAM = """
            import io.skein.*;
            import java.io.*;
            import java.math.*;
            import java.nio.file.*;
            import java.sql.*;
            import java.time.*;
            import java.util.*;
            import org.jooq.DSLContext;
            import org.jooq.SQLDialect;
            import org.jooq.impl.DSL;
            import org.springframework.jdbc.core.JdbcTemplate;

            public class Example {
                static Database database;
                static Session session;
                static Connection connection;
                static Path directory;

                public static void run(Database d, Session s, Connection c, Path p) throws Exception {
                    database = d; session = s; connection = c; directory = p;
                    %s
                }
            }
            """;

    @TempDir
    private Path directory;

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Application.ROOT.resolve("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    static Stream<Path> pagesWithLinks() throws IOException {
        return Stream.concat(
                pages().stream(),
                Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md").map(Application.ROOT::resolve));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesRunAndGiveWhatThePageShows(Path page) throws Exception {
        try (Database database =
                        Database.inMemory(Options.defaults().withThreads(2).withFileAccess(directory));
                Session session = database.session();
                Connection connection = database.connect()) {
            List<String> lastRows = List.of();
            for (MatchResult block :
                    BLOCK.matcher(Files.readString(page)).results().toList()) {
                String remark = block.group(1) == null ? "" : block.group(1);
                String code = block.group(3);
                if (remark.startsWith("file: ")) {
                    Files.writeString(directory.resolve(remark.substring("file: ".length())), code);
                } else if (remark.equals("result")) {
                    assertEquals(code.lines().toList(), lastRows, page.toString());
                } else if (remark.isEmpty() && block.group(2).equals("sql")) {
                    lastRows = runSql(code, connection);
                } else if (remark.isEmpty() && block.group(2).equals("java")) {
                    runJava(code, database, session, connection);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithLinks")
    void linksLeadToAFileAndAHeading(Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", "");
        for (MatchResult link : LINK.matcher(prose).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertTrue(
                    Files.exists(target)
                            && (link.group(2) == null || anchors(target).contains(link.group(2))),
                    page + ": " + link.group());
        }
    }

    /** Returns the rows of the last statement that has any. */
    private static List<String> runSql(String code, Connection connection) throws SQLException {
        List<String> lastRows = List.of();
        for (String sql : code.split("(?m);( *--.*)?$")) {
            try (Statement statement = connection.createStatement()) {
                if (!sql.isBlank() && statement.execute(sql)) {
                    lastRows = lines(statement.getResultSet());
                }
            }
        }
        return lastRows;
    }

    private static List<String> lines(ResultSet result) throws SQLException {
        List<String> lines = new ArrayList<>();
        while (result.next()) {
            StringJoiner line = new StringJoiner(" | ");
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                line.add(Objects.requireNonNullElse(result.getString(column), "NULL"));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private void runJava(String code, Database database, Session session, Connection connection) throws Exception {
        Path classes = Files.createTempDirectory(directory, "example");
        Path source = Files.writeString(classes.resolve("Example.java"), PROGRAM.formatted(code));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", source.toString());
        assertEquals(0, status, errors.toString());
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Example")
                    .getMethod("run", Database.class, Session.class, Connection.class, Path.class)
                    .invoke(null, database, session, connection, directory);
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
