package io.skein.core.function.time;

import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIME;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;
import static io.skein.core.type.value.Calendar.MICROS_PER_DAY;
import static io.skein.core.type.value.Calendar.MICROS_PER_MINUTE;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.DateTimeParser;
import io.skein.core.type.value.Interval;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;

/** Functions that make dates, times and intervals of numbers. */
public final class Construction {
    private static final int FIRST_YEAR = -4714;

    private Construction() {}

    public static void define(Family family) {
        family.function("make_date", DATE, INTEGER, INTEGER, INTEGER)
                .parameterNames("year", "month", "day")
                .longs(Construction::date);
        family.function("make_time", TIME, INTEGER, INTEGER, DOUBLE)
                .parameterNames("hour", "min", "sec")
                .longs(row -> time(row, 0));
        family.function("make_timestamp", TIMESTAMP, INTEGER, INTEGER, INTEGER, INTEGER, INTEGER, DOUBLE)
                .parameterNames("year", "month", "mday", "hour", "min", "sec")
                .longs(Construction::timestamp);
        family.function("make_timestamptz", TIMESTAMPTZ, INTEGER, INTEGER, INTEGER, INTEGER, INTEGER, DOUBLE, TEXT)
                .optional(1)
                .stable()
                .longs(row -> Calendar.fromLocal(
                        timestamp(row), row.has(6) ? row.prepared(6, Construction::zone) : row.zone()));
        family.function("make_interval", INTERVAL, INTEGER, INTEGER, INTEGER, INTEGER, INTEGER, INTEGER, DOUBLE)
                .optional(7)
                .parameterNames("years", "months", "weeks", "days", "hours", "mins", "secs")
                .intervals(Construction::interval);
        family.function("to_timestamp", TIMESTAMPTZ, DOUBLE).longs(row -> fromEpoch(row.getDouble(0)));
    }

    private static long date(Row row) {
        long year = row.getLong(0) < 0 ? row.getLong(0) + 1 : row.getLong(0);
        if (row.getLong(0) == 0 || year < FIRST_YEAR || !Calendar.isValid(year, row.getLong(1), row.getLong(2))) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error(
                    "date field value out of range: %d-%02d-%02d", row.getLong(0), row.getLong(1), row.getLong(2));
        }
        return Calendar.checkDate(Calendar.date(year, row.integer(1), row.getLong(2)));
    }

    private static long time(Row row, int first) {
        long hour = row.getLong(first);
        long minute = row.getLong(first + 1);
        double second = row.getDouble(first + 2);
        long time = (60 * hour + minute) * MICROS_PER_MINUTE + (long) Math.rint(second * MICROS_PER_SECOND);
        boolean valid = hour >= 0 && hour <= 24 && minute >= 0 && minute < 60 && second >= 0 && second <= 60;
        if (!valid || time > MICROS_PER_DAY) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error(
                    "time field value out of range: %d:%02d:%s", hour, minute, second);
        }
        return time;
    }

    private static long timestamp(Row row) {
        return Calendar.timestamp(date(row), time(row, 3));
    }

    /** Here a signed number counts eastwards, as it does after a literal's time. */
    private static Zone zone(Row row) {
        String name = row.text(6);
        if (name.matches("\\d.*")) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("the numeric time zone \"%s\" needs a sign", name);
        }
        if (!name.matches("[-+][\\d:]*")) {
            return ZoneNames.resolve(name, row.zone());
        }
        try {
            return Zone.ofOffset(DateTimeParser.offset(name));
        } catch (SqlError invalid) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("numeric time zone \"%s\" out of range", name);
        }
    }

    private static Interval interval(Row row) {
        double fraction = row.has(6) ? Math.rint(row.getDouble(6) * MICROS_PER_SECOND) : 0;
        if (Double.isNaN(fraction) || Math.abs(fraction) >= 0x1p63) {
            throw Interval.outOfRange();
        }
        long minutes = Math.multiplyExact(60L * row.integer(4, 0) + row.integer(5, 0), MICROS_PER_MINUTE);
        return Interval.of(
                12L * row.integer(0, 0) + row.integer(1, 0),
                7L * row.integer(2, 0) + row.integer(3, 0),
                Math.addExact(minutes, (long) fraction));
    }

    private static long fromEpoch(double seconds) {
        double micros = Math.rint((seconds - (double) Calendar.EPOCH_SECOND) * MICROS_PER_SECOND);
        if (Double.isNaN(seconds)) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("timestamp cannot be NaN");
        }
        // An infinite double narrows to an extreme long, which is the timestamp's infinity.
        return Double.isInfinite(seconds) ? (long) micros : Calendar.timestamp(0, (long) micros);
    }
}
