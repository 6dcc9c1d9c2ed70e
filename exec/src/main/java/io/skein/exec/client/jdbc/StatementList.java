package io.skein.exec.client.jdbc;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.JavaStrings;
import io.skein.exec.client.jdbc.base.SqlExceptions;
import io.skein.exec.command.Prepared;
import io.skein.exec.command.Preparer;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The statements of one SQL text: usually one, but any number with semicolons between.
 *
 * @param returnKeys whether the rows that a write returns are generated keys, and not a result
 */
record StatementList(String sql, List<Prepared> statements, boolean returnKeys) {
    /**
     * Parses the text. A mistake in it does not fail the transaction.
     *
     * @param placeholders whether {@code ?} marks a parameter
     * @param keyColumns the generated keys to return; null, or a lone {@code *}, means all columns
     */
    static StatementList parse(Preparer preparer, String sql, boolean placeholders, String @Nullable [] keyColumns)
            throws SQLException {
        if (sql == null) {
            throw SqlExceptions.of(SqlState.NULL_VALUE_NOT_ALLOWED, "the SQL text is null");
        }
        try {
            List<Prepared> statements = preparer.prepareAhead(JavaStrings.requireStorable(sql), placeholders);
            if (keyColumns != null && keyColumns.length == 0) {
                return new StatementList(sql, statements, false);
            }
            List<String> names =
                    keyColumns == null || List.of(keyColumns).equals(List.of("*")) ? List.of() : List.of(keyColumns);
            return new StatementList(
                    sql,
                    statements.stream().map(write -> write.withReturning(names)).toList(),
                    true);
        } catch (SqlError e) {
            // A brace is no SQL, so only texts that fail to parse need to be searched for escapes.
            String plain = sql.contains("{") && e.position() != SqlError.NO_POSITION ? withoutEscapes(sql) : sql;
            if (plain.equals(sql)) {
                throw SqlExceptions.from(e, sql);
            }
            return parse(preparer, plain, placeholders, keyColumns);
        }
    }

    static String withoutEscapes(String sql) throws SQLException {
        try {
            return Preparer.withoutEscapes(sql);
        } catch (SqlError e) {
            throw SqlExceptions.from(e, sql);
        }
    }

    /** The statements that come before a text's syntax error. */
    static StatementList beforeMistake(Preparer preparer, String sql) {
        return new StatementList(sql, preparer.prepareUpToMistake(sql), false);
    }

    int parameterCount() {
        int count = 0;
        for (Prepared statement : statements) {
            count += statement.parameterCount();
        }
        return count;
    }
}
