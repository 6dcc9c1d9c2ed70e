package io.skein.core.type.builtin;

import io.skein.core.type.IntervalFields;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeIdentity;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The modifiers of a type as the one number that PostgreSQL's catalogs and protocols make of them. */
public final class TypeModifiers {
    public static final int NONE = -1;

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
    private static final int ALL_FIELDS = 0x7FFF;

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

    private TypeModifiers() {}

    public static SqlType apply(SqlType type, int modifier) {
        if (modifier < 0) {
            return type;
        }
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

    /** That of an array is its element's. A domain has none of its own. */
    public static int of(SqlType column) {
        boolean ofElement = column.element() != null && column.oid() < TypeIdentity.FIRST_USER_OID;
        SqlType type = ofElement ? column.elementType() : column;
        if (!type.isBuiltIn() || !type.hasModifiers()) {
            return NONE;
        }
        return switch (type.kind()) {
            case NUMERIC -> (type.precision() << Short.SIZE | (type.scale() & ((1 << SCALE_BITS) - 1))) + HEADER;
            case VARCHAR, CHAR -> type.precision() + HEADER;
            case INTERVAL -> maskOf(type.fields()) << Short.SIZE | (type.precision() & 0xFFFF);
            default -> type.precision();
        };
    }

    private static int maskOf(@Nullable IntervalFields fields) {
        return FIELDS.entrySet().stream()
                .filter(entry -> entry.getValue() == fields)
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(ALL_FIELDS);
    }
}
