package io.skein.exec.command.ddl;

import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.IntervalFields;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.CitextType;
import io.skein.core.type.builtin.IntervalType;
import io.skein.core.type.builtin.NumericType;
import io.skein.core.type.builtin.OpaqueType;
import java.util.Map;

/** Finds what stands here for a publisher's type that needs no definition: the same built-in type, or else an opaque one. */
final class BaseTypes {
    /** The modifiers of strings and numerics count the four bytes of a value's header. */
    private static final int HEADER = 4;

    private static final int SCALE_BITS = 11;

    /** The upper half of an interval's modifier has one of these bits for each of its fields. */
    private static final int MONTH = 1 << 1;

    private static final int YEAR = 1 << 2;
    private static final int DAY = 1 << 3;
    private static final int HOUR = 1 << 10;
    private static final int MINUTE = 1 << 11;
    private static final int SECOND = 1 << 12;

    private static final Map<Integer, IntervalFields> FIELDS = Map.ofEntries(
            Map.entry(YEAR, IntervalFields.YEAR),
            Map.entry(MONTH, IntervalFields.MONTH),
            Map.entry(DAY, IntervalFields.DAY),
            Map.entry(HOUR, IntervalFields.HOUR),
            Map.entry(MINUTE, IntervalFields.MINUTE),
            Map.entry(SECOND, IntervalFields.SECOND),
            Map.entry(YEAR | MONTH, IntervalFields.YEAR_TO_MONTH),
            Map.entry(DAY | HOUR, IntervalFields.DAY_TO_HOUR),
            Map.entry(DAY | HOUR | MINUTE, IntervalFields.DAY_TO_MINUTE),
            Map.entry(DAY | HOUR | MINUTE | SECOND, IntervalFields.DAY_TO_SECOND),
            Map.entry(HOUR | MINUTE, IntervalFields.HOUR_TO_MINUTE),
            Map.entry(HOUR | MINUTE | SECOND, IntervalFields.HOUR_TO_SECOND),
            Map.entry(MINUTE | SECOND, IntervalFields.MINUTE_TO_SECOND));

    private BaseTypes() {}

    static SqlType of(PublishedType published, int modifier) {
        QualifiedName name = published.name();
        boolean builtIn = name.schema().equals("pg_catalog");
        SqlType ours = TypeNames.find(name.name());
        // The extension citext may be installed in any schema.
        if (ours != null
                && (builtIn || (ours == CitextType.CITEXT && published.shape() instanceof PublishedType.Base))) {
            return modifier < 0 ? ours : modified(ours, modifier);
        }
        char delimiter = published.shape() instanceof PublishedType.Base base ? base.delimiter() : ',';
        return new OpaqueType(name.schema(), name.name(), builtIn ? name.name() : name.toString(), delimiter);
    }

    private static SqlType modified(SqlType type, int modifier) {
        int signShift = Integer.SIZE - SCALE_BITS;
        return switch (type.kind()) {
            case NUMERIC ->
                NumericType.of((modifier - HEADER) >> Short.SIZE, (modifier - HEADER) << signShift >> signShift);
            case VARCHAR, CHAR -> type.withPrecision(modifier - HEADER);
            // The lower half is all ones if the interval has no precision.
            case INTERVAL -> IntervalType.of(FIELDS.get(modifier >> Short.SIZE), (short) modifier);
            default -> type.withPrecision(modifier);
        };
    }
}
