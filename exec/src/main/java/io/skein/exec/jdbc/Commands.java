package io.skein.exec.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.value.JavaStrings;
import io.skein.exec.jdbc.base.SqlExceptions;
import io.skein.exec.session.Prepared;
import io.skein.exec.session.Session;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The statements of one SQL text: usually one, but any number with semicolons between.
 *
 * @param returnKeys whether the rows that a write returns are generated keys, and not a result
 */
record Commands(String sql, List<Prepared> statements, boolean returnKeys) {
    /** Parses a text that runs at once, and has no parameters. */
    static Commands toRun(Session session, String sql, String @Nullable [] keyColumns) throws SQLException {
        return parse(sql, keyColumns, () -> session.prepare(sql, false));
    }

    /** Parses a text in which {@code ?} marks a parameter. A mistake in it does not fail the transaction. */
    static Commands toPrepare(Session session, String sql, String @Nullable [] keyColumns) throws SQLException {
        return parse(sql, keyColumns, () -> session.prepareAhead(sql, true));
    }

    /** @param keyColumns the generated keys to return; null, or a lone {@code *}, means all columns */
    private static Commands parse(String sql, String @Nullable [] keyColumns, Supplier<List<Prepared>> parser)
            throws SQLException {
        if (sql == null) {
            throw SqlExceptions.of(SqlState.NULL_VALUE_NOT_ALLOWED, "the SQL text is null");
        }
        try {
            JavaStrings.requireStorable(sql);
            List<Prepared> statements = parser.get();
            if (keyColumns != null && keyColumns.length == 0) {
                return new Commands(sql, statements, false);
            }
            List<String> names =
                    keyColumns == null || List.of(keyColumns).equals(List.of("*")) ? List.of() : List.of(keyColumns);
            return new Commands(
                    sql,
                    statements.stream().map(write -> write.withReturning(names)).toList(),
                    true);
        } catch (SqlError e) {
            throw SqlExceptions.from(e, sql);
        }
    }

    int parameterCount() {
        int count = 0;
        for (Prepared statement : statements) {
            count += statement.parameterCount();
        }
        return count;
    }
}
