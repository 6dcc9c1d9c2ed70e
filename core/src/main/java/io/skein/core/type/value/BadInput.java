package io.skein.core.type.value;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;

/** The errors for text that is no value of its type. */
public final class BadInput {
    private BadInput() {}

    public static SqlError syntax(TypeKind kind, String text) {
        SqlState state = switch (kind) {
            case DATE, TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL -> SqlState.INVALID_DATETIME_FORMAT;
            default -> SqlState.INVALID_TEXT_REPRESENTATION;
        };
        return state.error("invalid input syntax for type %s: \"%s\"", kind.sqlName(), text);
    }

    public static SqlError syntax(SqlType type, String text) {
        return SqlState.INVALID_TEXT_REPRESENTATION.error(
                "invalid input syntax for type %s: \"%s\"", type.sqlName(), text);
    }

    public static SqlError fieldOverflow(String text) {
        return SqlState.DATETIME_FIELD_OVERFLOW.error("date/time field value out of range: \"%s\"", text);
    }
}
