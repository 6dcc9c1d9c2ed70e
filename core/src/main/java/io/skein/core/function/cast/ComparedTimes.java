package io.skein.core.function.cast;

import io.skein.core.function.FunctionProperty;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.LongVector;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Widens a date or a timestamp in order to compare it. A cast fails for a date after the last timestamp, or for a time
 * that a zone moves out of range, but such values must still compare. Here they become numbers beyond the range of
 * timestamps and short of the infinities.
 */
public final class ComparedTimes {
    private static final long AFTER_LAST_TIMESTAMP = Calendar.END_TIMESTAMP_DATE * Calendar.MICROS_PER_DAY + 1;

    private static final ScalarFunction DATE_TO_TIMESTAMP = widening(BuiltinTypes.DATE, BuiltinTypes.TIMESTAMP);
    private static final ScalarFunction DATE_TO_TIMESTAMPTZ = widening(BuiltinTypes.DATE, BuiltinTypes.TIMESTAMPTZ);
    private static final ScalarFunction TIMESTAMP_TO_TIMESTAMPTZ =
            widening(BuiltinTypes.TIMESTAMP, BuiltinTypes.TIMESTAMPTZ);

    private ComparedTimes() {}

    /** The function that stands in for the cast between these types, if one does. */
    public static @Nullable ScalarFunction find(TypeKind from, TypeKind to) {
        if (from == TypeKind.DATE) {
            return to == TypeKind.TIMESTAMP
                    ? DATE_TO_TIMESTAMP
                    : to == TypeKind.TIMESTAMPTZ ? DATE_TO_TIMESTAMPTZ : null;
        }
        return from == TypeKind.TIMESTAMP && to == TypeKind.TIMESTAMPTZ ? TIMESTAMP_TO_TIMESTAMPTZ : null;
    }

    private static ScalarFunction widening(SqlType from, SqlType to) {
        boolean ofDates = from.kind() == TypeKind.DATE;
        boolean zoned = to.kind() == TypeKind.TIMESTAMPTZ;
        return new ScalarFunction(
                Signature.of(to.catalogName(), to, from),
                zoned ? Volatility.STABLE : Volatility.IMMUTABLE,
                true,
                true,
                site -> (arguments, count, result) -> {
                    long[] values = ((LongVector) arguments[0]).values();
                    long[] out = ((LongVector) result).values();
                    Zone zone = zoned ? site.environment().timeZone() : null;
                    for (int row = 0; row < count; row++) {
                        long local = ofDates ? midnight(values[row]) : values[row];
                        out[row] = zone == null ? local : instant(local, zone);
                    }
                },
                Set.of(FunctionProperty.CAST));
    }

    private static long midnight(long date) {
        return date >= Calendar.END_TIMESTAMP_DATE && date != Calendar.DATE_INFINITY
                ? AFTER_LAST_TIMESTAMP
                : Calendar.midnight(date);
    }

    private static long instant(long local, Zone zone) {
        if (!Calendar.isFinite(local) || local == AFTER_LAST_TIMESTAMP) {
            return local;
        }
        return local - zone.offsetAtLocal(Calendar.epochSecond(local)) * Calendar.MICROS_PER_SECOND;
    }
}
