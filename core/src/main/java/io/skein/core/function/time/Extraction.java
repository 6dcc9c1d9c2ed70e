package io.skein.core.function.time;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIME;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;
import static io.skein.core.type.value.Calendar.MICROS_PER_DAY;
import static io.skein.core.type.value.Calendar.MICROS_PER_HOUR;
import static io.skein.core.type.value.Calendar.MICROS_PER_MINUTE;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.type.value.TimeField;
import io.skein.core.type.value.ZonedTimes;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code extract}, which returns a numeric, and {@code date_part}, which returns the same as a double. */
public final class Extraction {
    private static final long SECONDS_PER_DAY = 86_400;
    private static final long SECONDS_PER_JULIAN_YEAR = 31_557_600;
    private static final int MICROS_SCALE = 6;

    /** The fields that grow with the value, and so are infinite with it. The others are then NULL. */
    private static final Set<TimeField> MONOTONIC = Set.of(
            TimeField.YEAR,
            TimeField.DECADE,
            TimeField.CENTURY,
            TimeField.MILLENNIUM,
            TimeField.ISO_YEAR,
            TimeField.JULIAN,
            TimeField.EPOCH);

    private static final DayKernel.Formulas WHOLE_NUMBERS = new DayKernel.Formulas() {
        @Override
        public @Nullable LongUnaryOperator ofDate(TimeField field, Zone zone) {
            boolean ofDate = field.micros() == 0 && field.compareTo(TimeField.JULIAN) < 0;
            return ofDate ? date -> calendarField(field, date) : null;
        }

        @Override
        public boolean ofClock(TimeField field, long[] timestamps, int count, long[] locals) {
            boolean hours = field == TimeField.HOUR;
            for (int row = 0; (hours || field == TimeField.MINUTE) && row < count; row++) {
                long time = Calendar.timeOf(locals[row]);
                locals[row] = hours ? time / MICROS_PER_HOUR : time / MICROS_PER_MINUTE % 60;
            }
            return hours || field == TimeField.MINUTE;
        }
    };

    private Extraction() {}

    public static void define(Family family) {
        family.function("extract", NUMERIC, TEXT, DATE)
                .with(COARSENS)
                .kernels(site -> new DayKernel(site, Extraction::ofDate, WHOLE_NUMBERS));
        family.function("date_part", DOUBLE, TEXT, DATE)
                .with(COARSENS)
                .kernels(site ->
                        new DayKernel(site, row -> ofTimestamp(row, Calendar.midnight(row.getLong(1))), WHOLE_NUMBERS));
        define(family, "extract", NUMERIC);
        define(family, "date_part", DOUBLE);
    }

    static TimeField field(Row row) {
        return row.prepared(0, first -> TimeField.named(first.text(0)));
    }

    private static void define(Family family, String name, SqlType result) {
        for (SqlType type : List.of(TIMESTAMP, TIMESTAMPTZ)) {
            family.function(name, result, TEXT, type)
                    .with(COARSENS)
                    .stableIfZoned(type)
                    .kernels(site -> new DayKernel(site, row -> ofTimestamp(row, row.getLong(1)), WHOLE_NUMBERS));
        }
        family.function(name, result, TEXT, TIME).with(COARSENS).rows(Extraction::ofTime);
        family.function(name, result, TEXT, INTERVAL).with(COARSENS).rows(Extraction::ofInterval);
    }

    private static void ofDate(Row row) {
        TimeField field = field(row);
        long date = row.getLong(1);
        if (field.micros() != 0 || isZone(field)) {
            throw field.unsupportedFor(TypeKind.DATE);
        }
        if (!Calendar.isFiniteDate(date)) {
            setInfinite(row, MONOTONIC.contains(field), Long.signum(date));
        } else if (field == TimeField.EPOCH) {
            set(row, (date + Calendar.EPOCH_DAY) * SECONDS_PER_DAY, 0);
        } else {
            set(row, calendarField(field, date), 0);
        }
    }

    private static void ofTimestamp(Row row, long timestamp) {
        TimeField field = field(row);
        if (!Calendar.isFinite(timestamp)) {
            setInfinite(row, MONOTONIC.contains(field), Long.signum(timestamp));
            return;
        }
        int offset = Calendar.offsetSeconds(timestamp, TimeArithmetic.zoneOf(row, 1));
        long local = timestamp + offset * MICROS_PER_SECOND;
        if (isZone(field) && row.type(1).kind() != TypeKind.TIMESTAMPTZ) {
            throw field.unsupportedFor(TypeKind.TIMESTAMP);
        }
        switch (field) {
            case MICROSECOND, MILLISECOND, SECOND, MINUTE, HOUR -> setClockField(row, field, Calendar.timeOf(local));
            case EPOCH -> setSeconds(row, Calendar.EPOCH_SECOND, timestamp);
            case TIMEZONE, TIMEZONE_HOUR, TIMEZONE_MINUTE -> setZoneField(row, field, offset);
            case JULIAN -> {
                Numeric fraction =
                        Numerics.divide(Numeric.of(Calendar.timeOf(local), 0), Numeric.of(MICROS_PER_DAY, 0));
                set(row, Numerics.add(Numeric.of(calendarField(field, Calendar.dateOf(local)), 0), fraction));
            }
            default -> set(row, calendarField(field, Calendar.dateOf(local)), 0);
        }
    }

    /** Of a {@code time} or a {@code timetz}. */
    static void ofTime(Row row) {
        TimeField field = field(row);
        long value = row.getLong(1);
        boolean zoned = row.type(1).kind() != TypeKind.TIME;
        if (field == TimeField.EPOCH) {
            setSeconds(row, 0, zoned ? ZonedTimes.utc(value) : value);
        } else if (field.micros() != 0) {
            setClockField(row, field, zoned ? ZonedTimes.time(value) : value);
        } else if (zoned && isZone(field)) {
            setZoneField(row, field, ZonedTimes.offset(value));
        } else {
            throw field.unsupportedFor(row.type(1).withoutModifiers().sqlName());
        }
    }

    private static void ofInterval(Row row) {
        TimeField field = field(row);
        Interval value = row.interval(1);
        if (field != TimeField.EPOCH && field.compareTo(TimeField.MILLENNIUM) > 0) {
            throw field.unsupportedFor(TypeKind.INTERVAL);
        }
        if (!value.isFinite()) {
            setInfinite(
                    row,
                    MONOTONIC.contains(field) || field == TimeField.HOUR || field == TimeField.DAY,
                    value.signum());
            return;
        }
        int months = value.months();
        switch (field) {
            case DAY -> set(row, value.days(), 0);
            case WEEK -> set(row, value.days() / 7, 0);
            case MONTH -> set(row, months % 12, 0);
            case QUARTER -> set(row, months % 12 / 3 + (months < 0 ? -1 : 1), 0);
            case YEAR, DECADE, CENTURY, MILLENNIUM -> set(row, months / field.months(), 0);
            case EPOCH -> {
                long days = (long) (months % 12) * Interval.DAYS_PER_MONTH + value.days();
                setSeconds(row, (months / 12) * SECONDS_PER_JULIAN_YEAR + days * SECONDS_PER_DAY, value.micros());
            }
            default -> setClockField(row, field, value.micros());
        }
    }

    private static long calendarField(TimeField field, long date) {
        long civil = Calendar.civil(date);
        int year = Calendar.year(civil);
        return switch (field) {
            case DAY -> Calendar.day(civil);
            case WEEK -> Calendar.isoWeek(date);
            case MONTH -> Calendar.month(civil);
            case QUARTER -> (Calendar.month(civil) + 2) / 3;
            case DECADE -> Math.floorDiv(year, 10);
            case YEAR, CENTURY, MILLENNIUM -> Calendar.ordinal(year, field.months() / 12);
            case DAY_OF_WEEK -> Calendar.dayOfWeek(date);
            case ISO_DAY_OF_WEEK -> Calendar.isoDayOfWeek(date);
            case DAY_OF_YEAR -> Calendar.dayOfYear(date);
            case ISO_YEAR -> Calendar.ordinal(Calendar.isoYear(date), 1);
            default -> date + Calendar.EPOCH_JULIAN_DAY;
        };
    }

    private static boolean isZone(TimeField field) {
        return field == TimeField.TIMEZONE || field == TimeField.TIMEZONE_HOUR || field == TimeField.TIMEZONE_MINUTE;
    }

    private static void setZoneField(Row row, TimeField field, int offset) {
        switch (field) {
            case TIMEZONE_HOUR -> set(row, offset / 3600, 0);
            case TIMEZONE_MINUTE -> set(row, offset / 60 % 60, 0);
            default -> set(row, offset, 0);
        }
    }

    private static void setClockField(Row row, TimeField field, long micros) {
        switch (field) {
            case HOUR -> set(row, micros / MICROS_PER_HOUR, 0);
            case MINUTE -> set(row, micros / MICROS_PER_MINUTE % 60, 0);
            case SECOND -> set(row, micros % MICROS_PER_MINUTE, MICROS_SCALE);
            case MILLISECOND -> set(row, micros % MICROS_PER_MINUTE, 3);
            default -> set(row, micros % MICROS_PER_MINUTE, 0);
        }
    }

    private static void setSeconds(Row row, long seconds, long micros) {
        long total = ScaledLongs.add(ScaledLongs.multiply(seconds, MICROS_PER_SECOND), micros);
        if (total != ScaledLongs.OVERFLOW) {
            set(row, total, MICROS_SCALE);
        } else {
            set(row, Numerics.add(Numeric.of(seconds, 0), Numeric.of(micros, MICROS_SCALE)));
        }
    }

    private static void setInfinite(Row row, boolean monotonic, int sign) {
        if (monotonic) {
            set(row, sign < 0 ? Numeric.NEGATIVE_INFINITY : Numeric.POSITIVE_INFINITY);
        } else {
            row.setNull();
        }
    }

    private static void set(Row row, long unscaled, int scale) {
        if (row.result() instanceof DecimalVector decimals) {
            decimals.setScaled(row.index(), unscaled, scale);
        } else {
            row.setDouble((double) unscaled / DecimalVector.powerOfTen(scale));
        }
    }

    private static void set(Row row, Numeric value) {
        if (row.result() instanceof DecimalVector decimals) {
            decimals.setNumeric(row.index(), value);
        } else {
            row.setDouble(Numerics.toDouble(value));
        }
    }
}
