package io.skein.core.function.registry;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds types by the names that PostgreSQL's catalog has for them, such as {@code int4}. */
public final class TypeNames {
    private static final int MAX_LENGTH = 10_485_760;
    private static final int MAX_PRECISION = 1000;
    private static final int MAX_FRACTION_DIGITS = 6;
    private static final Set<String> UNSUPPORTED = Set.of("""
            bit varbit timetz money xml inet cidr macaddr macaddr8 point line lseg box path polygon circle tsvector \
            tsquery oid regclass regtype regproc jsonpath int4range int8range numrange tsrange tstzrange daterange \
            pg_lsn record char""".split(" ", -1));

    private TypeNames() {}

    /** The type of this name, without modifiers; null if Skein has none. */
    public static @Nullable SqlType find(String name) {
        for (TypeKind kind : TypeKind.values()) {
            if (kind != TypeKind.ARRAY && kind.shortName().equals(name)) {
                return SqlType.of(kind);
            }
        }
        return name.equals("name") ? SqlType.TEXT : null;
    }

    /** The type of this name with these modifiers, which are checked. */
    public static SqlType resolve(String name, List<Integer> modifiers) {
        SqlType type = find(name);
        if (type == null) {
            throw UNSUPPORTED.contains(name)
                    ? SqlError.unsupported("type " + name)
                    : SqlState.UNDEFINED_OBJECT.error("type \"%s\" does not exist", name);
        }
        if (modifiers.isEmpty()) {
            return type;
        }
        TypeKind kind = type.kind();
        int first = modifiers.get(0);
        SqlType modified = switch (kind) {
            case NUMERIC ->
                SqlType.numeric(
                        within(first, 1, MAX_PRECISION, "precision"),
                        modifiers.size() < 2 ? 0 : within(modifiers.get(1), -MAX_PRECISION, MAX_PRECISION, "scale"));
            case VARCHAR, CHAR -> SqlType.of(kind, within(first, 1, MAX_LENGTH, "length"));
            case TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL ->
                SqlType.of(kind, within(Math.min(first, MAX_FRACTION_DIGITS), 0, MAX_FRACTION_DIGITS, "precision"));
            default -> throw SqlState.SYNTAX_ERROR.error("type modifier is not allowed for type \"%s\"", name);
        };
        if (modifiers.size() > (kind == TypeKind.NUMERIC ? 2 : 1)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("too many modifiers for type %s", type);
        }
        return modified;
    }

    private static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("%s %d must be between %d and %d", what, value, least, most);
        }
        return value;
    }
}
