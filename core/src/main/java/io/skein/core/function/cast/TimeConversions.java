package io.skein.core.function.cast;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.function.family.Conversion.Context.IMPLICIT;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Row;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Casts among dates, times, timestamps and intervals. They all pass through the timestamp on the session's clock. */
final class TimeConversions {
    private TimeConversions() {}

    static @Nullable Conversion find(TypeKind from, TypeKind to) {
        if (from == TypeKind.TIME && to == TypeKind.INTERVAL) {
            return Conversion.ofRows(
                    IMPLICIT, row -> new Interval(0, 0, row.getLong(0)).write((BytesVector) row.result(), row.index()));
        }
        if (from == TypeKind.INTERVAL && to == TypeKind.TIME) {
            return Conversion.ofRows(ASSIGNMENT, TimeConversions::timeOfInterval);
        }
        if (from == TypeKind.DATE && to == TypeKind.TIMESTAMP) {
            return Conversion.of(IMPLICIT, TimeConversions::midnights);
        }
        if (!hasDate(from) || (!hasDate(to) && (to != TypeKind.TIME || from == TypeKind.DATE))) {
            return null;
        }
        return Conversion.ofRows(to == TypeKind.TIMESTAMPTZ ? IMPLICIT : ASSIGNMENT, row -> convert(row, from, to))
                .stableIf(from == TypeKind.TIMESTAMPTZ || to == TypeKind.TIMESTAMPTZ);
    }

    private static boolean hasDate(TypeKind kind) {
        return kind == TypeKind.DATE || kind == TypeKind.TIMESTAMP || kind == TypeKind.TIMESTAMPTZ;
    }

    private static void midnights(Vector[] arguments, int count, Vector result) {
        long[] dates = ((LongVector) arguments[0]).values();
        long[] timestamps = ((LongVector) result).values();
        for (int row = 0; row < count; row++) {
            timestamps[row] = Calendar.midnight(dates[row]);
        }
    }

    private static void convert(Row row, TypeKind from, TypeKind to) {
        long local = switch (from) {
            case DATE -> Calendar.midnight(row.getLong(0));
            case TIMESTAMPTZ -> Calendar.toLocal(row.getLong(0), row.zone());
            default -> row.getLong(0);
        };
        if (to == TypeKind.TIMESTAMPTZ) {
            row.setLong(Calendar.fromLocal(local, row.zone()));
        } else if (Calendar.isFinite(local)) {
            row.setLong(
                    to == TypeKind.DATE
                            ? Calendar.dateOf(local)
                            : to == TypeKind.TIME ? Calendar.timeOf(local) : Calendar.plusMicros(local, 0));
        } else if (to == TypeKind.TIME) {
            row.setNull();
        } else {
            long infiniteDate = local > 0 ? Calendar.DATE_INFINITY : Calendar.DATE_NEGATIVE_INFINITY;
            row.setLong(to == TypeKind.DATE ? infiniteDate : local);
        }
    }

    private static void timeOfInterval(Row row) {
        Interval interval = row.interval(0);
        if (!interval.isFinite()) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("cannot convert infinite interval to time");
        }
        row.setLong(Calendar.timeOf(interval.micros()));
    }
}
