package io.skein.exec.client.jdbc.base;

import io.skein.core.error.Particulars;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.exec.command.Prepared;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Turns the engine's errors into the subclass of {@link SQLException} that their SQLSTATE calls for. */
public final class SqlExceptions {
    private static final int EXCERPT_LENGTH = 20;

    private SqlExceptions() {}

    public static SQLException from(SqlError error) {
        return create(error, error.message());
    }

    /** An error of this statement. If it has a position, the message gives the line, the column and the text there. */
    public static SQLException from(SqlError error, String sql) {
        if (error.position() == SqlError.NO_POSITION || error.position() > sql.length()) {
            return from(error);
        }
        return create(error, error.message() + " (" + place(sql, error.position()) + ")");
    }

    public static SQLException of(SqlState state, String format, Object... arguments) {
        return from(state.error(format, arguments));
    }

    public static SQLFeatureNotSupportedException unsupported(String feature) {
        return (SQLFeatureNotSupportedException) from(SqlError.unsupported(feature));
    }

    public static SQLException closed(String what) {
        return of(SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE, "the %s is closed", what);
    }

    public static SQLException outOfRange(String what, int index, int count) {
        return of(SqlState.INVALID_PARAMETER_VALUE, "%s index %d is out of range: there are %d", what, index, count);
    }

    public static void requireNotNegative(String what, long value) throws SQLException {
        if (value < 0) {
            throw of(SqlState.INVALID_PARAMETER_VALUE, "%s must not be negative: %d", what, value);
        }
    }

    private static String place(String sql, int offset) {
        String before = sql.substring(0, offset);
        long line = 1 + before.chars().filter(character -> character == '\n').count();
        int column = 1 + before.codePointCount(before.lastIndexOf('\n') + 1, offset);
        String place = "position " + (1 + before.codePointCount(0, offset)) + ": line " + line + ", column " + column;
        String quotable = Prepared.quotable(sql);
        int[] excerpt = (quotable.startsWith(before) ? quotable.substring(offset) : "")
                .codePoints()
                .limit(EXCERPT_LENGTH)
                .takeWhile(character -> character != '\n' && character != '\r')
                .toArray();
        return excerpt.length == 0 ? place : place + ", at \"" + new String(excerpt, 0, excerpt.length) + '"';
    }

    private static SQLException create(SqlError error, String text) {
        String code = error.state().code();
        String message = code + ": " + text;
        Throwable cause = error.getCause() == null && !error.particulars().equals(Particulars.NONE)
                ? withFields(error)
                : error.getCause();
        if (error.state() == SqlState.QUERY_CANCELED && text.contains("timeout")) {
            return new SQLTimeoutException(message, code, cause);
        }
        return switch (code.substring(0, 2)) {
            case "08" -> new SQLNonTransientConnectionException(message, code, cause);
            case "0A" -> new SQLFeatureNotSupportedException(message, code, cause);
            case "22" -> new SQLDataException(message, code, cause);
            case "23" -> new SQLIntegrityConstraintViolationException(message, code, cause);
            case "40" -> new SQLTransactionRollbackException(message, code, cause);
            case "42" -> new SQLSyntaxErrorException(message, code, cause);
            default -> new SQLException(message, code, cause);
        };
    }

    /** Programs read an error's constraint, table and column from pgjdbc's exception, which takes them as the protocol sends them. */
    private static Throwable withFields(SqlError error) {
        Particulars about = error.particulars();
        List<@Nullable String> values = Arrays.asList(
                "ERROR",
                error.state().code(),
                error.primaryMessage(),
                about.detail(),
                about.schema(),
                about.table(),
                about.column(),
                about.constraint());
        return new PSQLException(new ServerErrorMessage(IntStream.range(0, values.size())
                .filter(field -> values.get(field) != null)
                .mapToObj(field -> "SCMDstcn".charAt(field) + values.get(field) + '\0')
                .collect(Collectors.joining())));
    }
}
