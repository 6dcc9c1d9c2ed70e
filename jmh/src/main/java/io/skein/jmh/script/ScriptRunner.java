package io.skein.jmh.script;

import io.skein.core.error.SqlError;
import io.skein.exec.jdbc.base.SqlExceptions;
import io.skein.planner.parse.ParsedStatement;
import io.skein.planner.parse.Parser;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Runs the statements of a file, prints their results, and stops at the first error. A syntax error runs nothing. */
public final class ScriptRunner {
    private final Path file;
    private final PrintStream out;
    private final PrintStream errors;

    ScriptRunner(Path file, PrintStream out, PrintStream errors) {
        this.file = file;
        this.out = out;
        this.errors = errors;
    }

    /** Takes a JDBC URL and a file. */
    public static void main(String[] arguments) {
        PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
        boolean succeeded = new ScriptRunner(Path.of(arguments[1]), out, System.err).run(arguments[0]);
        out.flush();
        System.exit(succeeded ? 0 : 1);
    }

    /** Returns whether every statement succeeded. */
    boolean run(String url) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            return runAll(Files.readString(file), statement);
        } catch (CharacterCodingException e) {
            errors.println(file + ": the file is not UTF-8");
        } catch (IOException e) {
            errors.println(file + ": cannot be read: " + e);
        } catch (SQLException e) {
            errors.println(file + ": " + e.getMessage());
        }
        return false;
    }

    private boolean runAll(String script, Statement statement) throws SQLException {
        for (ParsedStatement parsed : parse(script)) {
            try {
                if (statement.execute(parsed.text())) {
                    new TextTable(statement.getResultSet()).print(out);
                }
            } catch (SQLException e) {
                errors.println(file + ": " + e.getMessage() + "\nin the statement: " + parsed.text());
                return false;
            }
        }
        return true;
    }

    private static List<ParsedStatement> parse(String script) throws SQLException {
        try {
            return Parser.parse(script, false);
        } catch (RuntimeException | StackOverflowError e) {
            throw SqlExceptions.from(SqlError.from(e), script);
        }
    }
}
