package io.skein.it.script;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Runs the steps of a script on one connection, to Skein or to PostgreSQL.
 *
 * @param folder what {@code ${dir}} stands for
 */
record StepRunner(Connection connection, Path folder) {
    /** Turns a hang into a failure that names its statement. */
    private static final int TIMEOUT_SECONDS = 60;

    private static final Pattern LITERAL = Pattern.compile("'(?:[^']|'')*'|[^,\\s]+");

    Outcome run(Step step) {
        return run(step, step.sql(), step.isOrdered());
    }

    Outcome explain(Step step) {
        return run(step, "EXPLAIN " + step.sql(), true);
    }

    private Outcome run(Step step, String template, boolean ordered) {
        String sql = template.replace("${dir}", folder.toString().replace("'", "''"));
        try (Statement statement = step.has("bind") ? connection.prepareStatement(sql) : connection.createStatement()) {
            statement.setQueryTimeout(TIMEOUT_SECONDS);
            if (!execute(statement, sql, step)) {
                return step.reportsCount() ? Outcome.count(statement.getUpdateCount()) : Outcome.SUCCESS;
            }
            try (ResultSet rows = statement.getResultSet()) {
                return Outcome.of(rows, ordered);
            }
        } catch (SQLException e) {
            return Outcome.of(e);
        }
    }

    private static boolean execute(Statement statement, String sql, Step step) throws SQLException {
        if (!step.has("bind")) {
            return statement.execute(sql);
        }
        PreparedStatement prepared = (PreparedStatement) statement;
        List<String> literals = LITERAL.matcher(step.directive("bind").orElseThrow())
                .results()
                .map(MatchResult::group)
                .toList();
        for (int i = 0; i < literals.size(); i++) {
            bind(prepared, i + 1, literals.get(i));
        }
        return prepared.execute();
    }

    /** Each value has the type that it would have as a literal; for a string, the statement decides. */
    private static void bind(PreparedStatement statement, int index, String literal) throws SQLException {
        if (literal.startsWith("'")) {
            statement.setObject(
                    index, literal.substring(1, literal.length() - 1).replace("''", "'"), Types.OTHER);
        } else if (literal.equalsIgnoreCase("null")) {
            statement.setNull(index, Types.OTHER);
        } else if (literal.matches("(?i)true|false")) {
            statement.setBoolean(index, Boolean.parseBoolean(literal));
        } else if (literal.matches("-?\\d{1,9}")) {
            statement.setInt(index, Integer.parseInt(literal));
        } else if (literal.matches("-?\\d{1,18}")) {
            statement.setLong(index, Long.parseLong(literal));
        } else {
            statement.setBigDecimal(index, new BigDecimal(literal));
        }
    }
}
