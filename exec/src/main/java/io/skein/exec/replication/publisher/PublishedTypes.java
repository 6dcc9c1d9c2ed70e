package io.skein.exec.replication.publisher;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds the type that stands here for one of the publisher's: the same, a domain's base, or else text. */
final class PublishedTypes {
    private static final String TYPE = """
            SELECT typname, typnamespace = 'pg_catalog'::regnamespace, typbasetype, typtypmod,
                (SELECT e.oid FROM pg_type e WHERE e.oid = t.typelem AND e.typarray = t.oid AND e.typdelim = ',')
            FROM pg_type t WHERE oid = ?::oid""";

    /** The modifiers of strings and numerics count the four bytes of a value's header. */
    private static final int HEADER = 4;

    private static final int SCALE_BITS = 11;

    private final Link link;
    private final Map<Long, Type> known = new HashMap<>();

    /** A row of {@code pg_type}. A base or an element that it does not have is 0. */
    private record Type(String name, boolean builtIn, long base, int baseModifier, long element) {}

    PublishedTypes(Link link) {
        this.link = link;
    }

    /** An array that is declared with several dimensions is a type that is lacking here. */
    SqlType of(long oid, int modifier, int dimensions) {
        return dimensions > 1 ? SqlType.TEXT : of(oid, modifier);
    }

    private SqlType of(long oid, int modifier) {
        Type type = known.computeIfAbsent(oid, this::read);
        if (type.base != 0) {
            return of(type.base, type.baseModifier);
        }
        if (type.element != 0) {
            SqlType element = of(type.element, modifier);
            return element.kind() == TypeKind.ARRAY ? SqlType.TEXT : SqlType.arrayOf(element);
        }
        return Arrays.stream(TypeKind.values())
                .filter(kind -> type.builtIn
                        && kind != TypeKind.UNKNOWN
                        && kind.shortName().equals(type.name))
                .findFirst()
                .map(kind -> modified(kind, modifier))
                .orElse(SqlType.TEXT);
    }

    private Type read(long oid) {
        return link
                .query(
                        "read a type",
                        TYPE,
                        row -> new Type(
                                row.getString(1), row.getBoolean(2), row.getLong(3), row.getInt(4), row.getLong(5)),
                        oid)
                .stream()
                .findFirst()
                .orElse(new Type("dropped", false, 0, SqlType.ANY, 0));
    }

    private static SqlType modified(TypeKind kind, int modifier) {
        if (modifier < 0) {
            return SqlType.of(kind);
        }
        int signShift = Integer.SIZE - SCALE_BITS;
        return switch (kind) {
            case NUMERIC ->
                SqlType.numeric((modifier - HEADER) >> Short.SIZE, (modifier - HEADER) << signShift >> signShift);
            case VARCHAR, CHAR -> SqlType.of(kind, modifier - HEADER);
            // The upper half lists an interval's fields, and the lower is all ones if it has no precision.
            case INTERVAL -> SqlType.of(kind, (short) modifier);
            default -> SqlType.of(kind, modifier);
        };
    }
}
