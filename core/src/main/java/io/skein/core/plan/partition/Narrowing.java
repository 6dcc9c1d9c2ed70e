package io.skein.core.plan.partition;

import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Where a value of a wider type lies among the integers, dates or timestamps that a column can hold.
 *
 * @param least no lesser value of the column is, when cast, as great as the value
 * @param greatest no greater one is as small
 * @param exact whether they are one, and equal to the value when cast
 */
public record Narrowing(long least, long greatest, boolean exact) {
    /** Below this, a double holds every integer. */
    private static final double EXACT_DOUBLES = 0x1p53;

    /** Leaves room for the arithmetic on timestamps, and keeps out the infinities. */
    private static final long FARTHEST = 1L << 62;

    /** Whether a cast between these keeps the order of values, and can be undone here. */
    public static boolean undoes(TypeKind column, TypeKind wider) {
        return switch (wider) {
            case NUMERIC, DOUBLE -> column.isInteger();
            case TIMESTAMP -> column == TypeKind.DATE;
            case TIMESTAMPTZ -> column == TypeKind.DATE || column == TypeKind.TIMESTAMP;
            default -> false;
        };
    }

    /** Null if the value is too far out to say. */
    static @Nullable Narrowing of(Object value, TypeKind wider, TypeKind column, Zone zone) {
        if (value instanceof Numeric number) {
            return number.isFinite() ? ofNumber(number.value()) : null;
        }
        if (value instanceof Double real) {
            return Math.abs(real) < EXACT_DOUBLES ? ofNumber(new BigDecimal(real)) : null;
        }
        long micros = (Long) value;
        if (micros < -FARTHEST || micros > FARTHEST) {
            return null;
        }
        long unit = column == TypeKind.DATE ? Calendar.MICROS_PER_DAY : 1;
        if (wider == TypeKind.TIMESTAMP) {
            return ofMicros(micros, micros, unit);
        }
        // Near a change of the clocks, either offset may be the one that a local time is read with.
        long before = offset(micros - 2 * Calendar.MICROS_PER_DAY, zone);
        long after = offset(micros + 2 * Calendar.MICROS_PER_DAY, zone);
        return ofMicros(micros + Math.min(before, after), micros + Math.max(before, after), unit);
    }

    private static long offset(long timestamp, Zone zone) {
        return Calendar.offsetSeconds(timestamp, zone) * Calendar.MICROS_PER_SECOND;
    }

    private static Narrowing ofMicros(long earliest, long latest, long unit) {
        return new Narrowing(
                -Math.floorDiv(-earliest, unit),
                Math.floorDiv(latest, unit),
                earliest == latest && earliest % unit == 0);
    }

    private static @Nullable Narrowing ofNumber(BigDecimal number) {
        if (number.abs().compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            return null;
        }
        long ceiling = number.setScale(0, RoundingMode.CEILING).longValueExact();
        long floor = number.setScale(0, RoundingMode.FLOOR).longValueExact();
        return new Narrowing(ceiling, floor, ceiling == floor);
    }
}
