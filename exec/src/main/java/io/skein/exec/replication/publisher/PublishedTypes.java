package io.skein.exec.replication.publisher;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.NumericType;
import java.util.HashMap;
import java.util.Map;

/** Finds the type that stands here for one of the publisher's: the same, a domain's base, or else text. Types
 * without a kind of their own, such as {@code money} and the ranges, are held as text, as existing replicas have them.
 */
final class PublishedTypes {
    private static final String TYPE = """
            SELECT typbasetype, typtypmod,
                (SELECT e.oid FROM pg_type e WHERE e.oid = t.typelem AND e.typarray = t.oid AND e.typdelim = ',')
            FROM pg_type t WHERE oid = ?::oid""";

    /** The modifiers of strings and numerics count the four bytes of a value's header. */
    private static final int HEADER = 4;

    private static final int SCALE_BITS = 11;

    private final Link link;
    private final Map<Long, Type> known = new HashMap<>();

    /** A row of {@code pg_type}. A base or an element that it does not have is 0. */
    private record Type(long base, int baseModifier, long element) {}

    PublishedTypes(Link link) {
        this.link = link;
    }

    SqlType of(long oid, int modifier) {
        Type type = known.computeIfAbsent(oid, this::read);
        if (type.base != 0) {
            return of(type.base, type.baseModifier);
        }
        if (type.element != 0) {
            SqlType element = of(type.element, modifier);
            return element.kind() == TypeKind.ARRAY ? BuiltinTypes.TEXT : ArrayType.of(element);
        }
        return BuiltinTypes.WITH_KINDS.stream()
                .filter(ours -> ours.oid() == oid && ours.kind() != TypeKind.UNKNOWN)
                .findFirst()
                .map(ours -> modified(ours, modifier))
                .orElse(BuiltinTypes.TEXT);
    }

    private Type read(long oid) {
        return link
                .query("read a type", TYPE, row -> new Type(row.getLong(1), row.getInt(2), row.getLong(3)), oid)
                .stream()
                .findFirst()
                .orElse(new Type(0, SqlType.ANY, 0));
    }

    private static SqlType modified(SqlType type, int modifier) {
        if (modifier < 0) {
            return type;
        }
        int signShift = Integer.SIZE - SCALE_BITS;
        return switch (type.kind()) {
            case NUMERIC ->
                NumericType.of((modifier - HEADER) >> Short.SIZE, (modifier - HEADER) << signShift >> signShift);
            case VARCHAR, CHAR -> type.withPrecision(modifier - HEADER);
            // The upper half lists an interval's fields, and the lower is all ones if it has no precision.
            case INTERVAL -> type.withPrecision((short) modifier);
            default -> type.withPrecision(modifier);
        };
    }
}
