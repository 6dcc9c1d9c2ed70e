package io.skein.core.function.time;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.IntervalText;
import io.skein.core.type.value.TimeField;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Functions that round a time down to the start of its period. */
public final class TimeTruncation {
    private static final DayKernel.Formulas STARTS = new DayKernel.Formulas() {
        @Override
        public @Nullable LongUnaryOperator ofDate(TimeField unit, Zone zone) {
            return checkUnit(unit).micros() == 0 ? date -> Calendar.fromLocal(firstDay(date, unit), 0, zone) : null;
        }

        @Override
        public boolean ofClock(TimeField unit, long[] timestamps, int count, long[] locals) {
            long micros = unit.micros();
            for (int row = 0; row < count; row++) {
                locals[row] = timestamps[row] - Math.floorMod(locals[row], micros);
            }
            return true;
        }
    };

    private TimeTruncation() {}

    private record ZonedUnit(TimeField unit, Zone zone) {}

    public static void define(Family family) {
        for (SqlType type : List.of(TIMESTAMP, TIMESTAMPTZ)) {
            family.function("date_trunc", type, TEXT, type)
                    .with(COARSENS)
                    .stableIfZoned(type)
                    .kernels(site -> new DayKernel(site, TimeTruncation::truncateRow, STARTS));
            family.function("date_bin", type, INTERVAL, type, type).longs(TimeTruncation::bin);
        }
        family.function("date_trunc", TIMESTAMPTZ, TEXT, TIMESTAMPTZ, TEXT)
                .with(COARSENS)
                .longs(TimeTruncation::truncateInZone);
        family.function("date_trunc", INTERVAL, TEXT, INTERVAL)
                .with(COARSENS)
                .intervals(row -> IntervalText.truncate(row.interval(1), checkUnit(Extraction.field(row))));
    }

    private static void truncateRow(Row row) {
        row.setLong(truncate(row.getLong(1), Extraction.field(row), TimeArithmetic.zoneOf(row, 1)));
    }

    private static long truncateInZone(Row row) {
        ZonedUnit zoned = row.prepared(
                0,
                2,
                first -> new ZonedUnit(
                        TimeField.named(first.text(0)), ZoneNames.resolveCalendar(first.text(2), first.zone())));
        return truncate(row.getLong(1), zoned.unit, zoned.zone);
    }

    private static long truncate(long timestamp, TimeField unit, Zone zone) {
        checkUnit(unit);
        if (!Calendar.isFinite(timestamp)) {
            return timestamp;
        }
        long local = Calendar.toLocal(timestamp, zone);
        if (unit.micros() != 0) {
            // Keeping the offset tells the two passes of a repeated hour apart.
            return timestamp - Math.floorMod(local, unit.micros());
        }
        return Calendar.fromLocal(firstDay(Calendar.dateOf(local), unit), 0, zone);
    }

    private static long firstDay(long date, TimeField unit) {
        if (unit.months() == 0) {
            return unit == TimeField.WEEK ? date + 1 - Calendar.isoDayOfWeek(date) : date;
        }
        long civil = Calendar.civil(date);
        int year = Calendar.year(civil);
        return switch (unit) {
            case DECADE -> Calendar.date(year - Math.floorMod(year, 10), 1, 1);
            case CENTURY, MILLENNIUM -> Calendar.date(year - Math.floorMod(year - 1, unit.months() / 12), 1, 1);
            default -> Calendar.date(year, Calendar.month(civil) - (Calendar.month(civil) - 1) % unit.months(), 1);
        };
    }

    private static TimeField checkUnit(TimeField field) {
        if (field.compareTo(TimeField.TIMEZONE) >= 0) {
            throw field.unsupportedFor(TypeKind.TIMESTAMP);
        }
        if (field.compareTo(TimeField.MILLENNIUM) > 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("date_trunc needs a unit of time, not a part of a date");
        }
        return field;
    }

    private static long bin(Row row) {
        Interval stride = row.interval(0);
        long timestamp = row.getLong(1);
        if (!Calendar.isFinite(timestamp)) {
            return timestamp;
        }
        if (!Calendar.isFinite(row.getLong(2)) || !stride.isFinite()) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("the stride and origin of date_bin must be finite");
        }
        if (stride.months() != 0) {
            throw SqlError.unsupported("binning timestamps into intervals of months or years");
        }
        long micros = Math.addExact(Math.multiplyExact(stride.days(), Calendar.MICROS_PER_DAY), stride.micros());
        if (micros <= 0) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("stride must be greater than zero");
        }
        return Calendar.plusMicros(timestamp, -Math.floorMod(Math.subtractExact(timestamp, row.getLong(2)), micros));
    }
}
