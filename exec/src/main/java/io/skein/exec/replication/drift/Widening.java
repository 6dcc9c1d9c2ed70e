package io.skein.exec.replication.drift;

import io.skein.core.catalog.PublishedRelation.Column;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.stream.Stream;

/** The changes of a column's type under which every value keeps its text. */
final class Widening {
    /** A numeric's modifier has the precision in its upper half, and the scale in its lower. */
    private static final int SCALE_MASK = 0xFFFF;

    private Widening() {}

    static boolean keepsValues(Column old, Column now) {
        boolean roomier = now.modifier() < 0 || (old.modifier() >= 0 && now.modifier() >= old.modifier());
        if (is(old, BuiltinTypes.VARCHAR, BuiltinTypes.TEXT)) {
            return roomier && is(now, BuiltinTypes.VARCHAR, BuiltinTypes.TEXT);
        }
        if (!roomier || old.type() != now.type()) {
            return false;
        }
        return is(old, BuiltinTypes.NUMERIC)
                ? now.modifier() < 0 || (old.modifier() & SCALE_MASK) == (now.modifier() & SCALE_MASK)
                : is(old, BuiltinTypes.TIME, BuiltinTypes.TIMESTAMP, BuiltinTypes.TIMESTAMPTZ);
    }

    private static boolean is(Column column, SqlType... types) {
        return Stream.of(types).anyMatch(type -> type.oid() == column.type());
    }
}
