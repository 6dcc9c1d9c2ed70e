package io.skein.core.function.time;

import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIME;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;
import static io.skein.core.type.builtin.TimetzType.TIMETZ;

import io.skein.core.error.SqlState;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.Timestamps;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions of a stretch of time: whether two overlap, and the steps through one. */
public final class Periods {
    private Periods() {}

    /** A period from its earlier end. If only one end is known, that is its start. */
    private record Period(@Nullable Long start, @Nullable Long end) {
        static Period of(Row row, int first) {
            Long start = (Long) row.vector(first).get(row.index());
            Long end = row.isNull(first + 1) || !row.type(first + 1).equals(INTERVAL)
                    ? (Long) row.vector(first + 1).get(row.index())
                    : after(start, row, first);
            return start == null || (end != null && end < start) ? new Period(end, start) : new Period(start, end);
        }

        private static @Nullable Long after(@Nullable Long start, Row row, int first) {
            if (start == null) {
                return null;
            }
            Interval length = row.interval(first + 1);
            return row.type(first).kind() == TypeKind.TIME
                    ? TimeArithmetic.aroundClock(start, length)
                    : Timestamps.plus(start, length, TimeArithmetic.zoneOf(row, first));
        }
    }

    public static void define(Family family) {
        for (SqlType type : List.of(TIME, TIMESTAMP, TIMESTAMPTZ)) {
            for (SqlType first : List.of(type, INTERVAL)) {
                for (SqlType second : List.of(type, INTERVAL)) {
                    family.function("overlaps", BOOLEAN, type, first, type, second)
                            .with(FunctionProperty.PERIODS_MEET)
                            .stableIfZoned(type)
                            .takingNulls()
                            .rows(Periods::overlaps);
                }
            }
        }
        family.function("overlaps", BOOLEAN, TIMETZ, TIMETZ, TIMETZ, TIMETZ)
                .takingNulls()
                .rows(Periods::overlaps);
        family.function("generate_series", TIMESTAMP, TIMESTAMP, TIMESTAMP, INTERVAL)
                .generates(Series::new);
        family.function("generate_series", TIMESTAMPTZ, TIMESTAMPTZ, TIMESTAMPTZ, INTERVAL, TEXT)
                .optional(1)
                .stable()
                .generates(Series::new);
    }

    private static void overlaps(Row row) {
        overlaps(row, Period.of(row, 0), Period.of(row, 2));
    }

    private static void overlaps(Row row, Period one, Period other) {
        if (one.start == null || other.start == null) {
            row.setNull();
        } else if (other.start < one.start) {
            overlaps(row, other, one);
        } else if (one.end != null && one.start < other.start && other.start < one.end) {
            row.setLong(1);
        } else if (one.end == null || other.end == null) {
            row.setNull();
        } else {
            row.setLong(one.start.equals(other.start) ? 1 : 0);
        }
    }

    private static final class Series implements GeneratedRows {
        private final long last;
        private final Interval step;
        private final Zone zone;
        private long next;

        Series(Row row) {
            next = row.getLong(0);
            last = row.getLong(1);
            step = row.interval(2);
            zone = row.has(3) ? TimeArithmetic.namedZone(row, 3) : TimeArithmetic.zoneOf(row, 0);
            if (step.signum() == 0 || !step.isFinite()) {
                throw SqlState.INVALID_PARAMETER_VALUE.error("step size cannot be zero or infinite");
            }
        }

        @Override
        public boolean next(Vector[] results, int at) {
            if (step.signum() * Long.compare(next, last) > 0) {
                return false;
            }
            ((LongVector) results[0]).values()[at] = next;
            next = Timestamps.plus(next, step, zone);
            return true;
        }
    }
}
