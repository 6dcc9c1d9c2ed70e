package io.skein.core.function.time;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.function.family.Conversion.Context.IMPLICIT;
import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIME;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;
import static io.skein.core.type.builtin.TimetzType.TIMETZ;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.function.aggregate.Extreme;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.ZonedTimes;
import io.skein.core.type.zone.Zone;

/** The operators, functions and casts of {@code timetz}. */
public final class TimetzFunctions {
    private TimetzFunctions() {}

    public static void define(Family family) {
        family.function("current_time", TIMETZ).stable().total().longs(row -> shown(now(row), row.zone()));
        family.function("+", TIMETZ, TIMETZ, INTERVAL).longs(row -> plus(row.getLong(0), row.interval(1)));
        family.function("+", TIMETZ, INTERVAL, TIMETZ).longs(row -> plus(row.getLong(1), row.interval(0)));
        family.function("-", TIMETZ, TIMETZ, INTERVAL)
                .longs(row -> plus(row.getLong(0), row.interval(1).negate()));
        family.function("+", TIMESTAMPTZ, DATE, TIMETZ).longs(row -> instant(row.getLong(0), row.getLong(1)));
        family.function("+", TIMESTAMPTZ, TIMETZ, DATE).longs(row -> instant(row.getLong(1), row.getLong(0)));
        family.addAll(Extreme.functionsOf(TIMETZ));
        family.function("extract", NUMERIC, TEXT, TIMETZ).rows(Extraction::ofTime);
        family.function("date_part", DOUBLE, TEXT, TIMETZ).rows(Extraction::ofTime);

        // A time has no date, so a zone stands for the offset that it has now.
        family.function("timezone", TIMETZ, TEXT, TIMETZ)
                .stable()
                .longs(row -> atOffset(row.getLong(1), Calendar.offsetSeconds(now(row), Clocks.zone(row))));
        family.function("timezone", TIMETZ, TIMETZ)
                .stable()
                .longs(row -> atOffset(row.getLong(0), Calendar.offsetSeconds(now(row), row.zone())));
        family.function("timezone", TIMETZ, INTERVAL, TIMETZ)
                .longs(row -> atOffset(row.getLong(1), Clocks.offsetSeconds(row.interval(0))));

        family.cast(TIMETZ, TIME, Conversion.ofRows(ASSIGNMENT, row -> row.setLong(ZonedTimes.time(row.getLong(0)))));
        family.cast(
                TIME,
                TIMETZ,
                Conversion.ofRows(IMPLICIT, TimetzFunctions::fromTime).stableIf(true));
        family.cast(
                TIMESTAMPTZ,
                TIMETZ,
                Conversion.ofRows(ASSIGNMENT, TimetzFunctions::fromInstant).stableIf(true));
    }

    private static long now(Row row) {
        return row.environment().transactionStart();
    }

    private static long shown(long instant, Zone zone) {
        return ZonedTimes.of(Calendar.timeOf(Calendar.toLocal(instant, zone)), Calendar.offsetSeconds(instant, zone));
    }

    private static long plus(long value, Interval interval) {
        return ZonedTimes.of(TimeArithmetic.aroundClock(ZonedTimes.time(value), interval), ZonedTimes.offset(value));
    }

    private static long instant(long date, long value) {
        return Calendar.isFiniteDate(date) ? Calendar.timestamp(date, ZonedTimes.utc(value)) : Calendar.midnight(date);
    }

    private static long atOffset(long value, long offset) {
        return ZonedTimes.of(Calendar.timeOf(ZonedTimes.utc(value) + offset * MICROS_PER_SECOND), offset);
    }

    private static void fromTime(Row row) {
        row.setLong(ZonedTimes.onDate(Clocks.today(row), row.getLong(0), row.zone()));
    }

    private static void fromInstant(Row row) {
        if (Calendar.isFinite(row.getLong(0))) {
            row.setLong(shown(row.getLong(0), row.zone()));
        } else {
            row.setNull();
        }
    }
}
