package io.skein.core.function.time;

import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.DATE;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.BuiltinTypes.TIME;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMP;
import static io.skein.core.type.builtin.BuiltinTypes.TIMESTAMPTZ;
import static io.skein.core.type.value.Calendar.MICROS_PER_DAY;
import static io.skein.core.type.value.Interval.DAYS_PER_MONTH;
import static io.skein.core.type.zone.Zone.UTC;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.value.Timestamps;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;
import java.util.List;

/** The operators of dates, times and intervals, and the functions akin to them. */
public final class TimeArithmetic {
    private TimeArithmetic() {}

    public static void define(Family family) {
        defineForDates(family);
        defineForTimes(family);
        defineForIntervals(family);
        for (SqlType type : List.of(TIMESTAMP, TIMESTAMPTZ)) {
            family.function("+", type, type, INTERVAL).stableIfZoned(type).longs(row -> plus(row, 0, row.interval(1)));
            family.function("+", type, INTERVAL, type).stableIfZoned(type).longs(row -> plus(row, 1, row.interval(0)));
            family.function("-", type, type, INTERVAL)
                    .stableIfZoned(type)
                    .longs(row -> plus(row, 0, row.interval(1).negate()));
            family.function("-", INTERVAL, type, type)
                    .intervals(row -> Timestamps.minus(row.getLong(0), row.getLong(1)));
            family.function("age", INTERVAL, type, type)
                    .stableIfZoned(type)
                    .intervals(row -> Timestamps.age(local(row, 0), local(row, 1)));
            family.function("age", INTERVAL, type)
                    .stable()
                    .intervals(row -> Timestamps.age(Calendar.midnight(Clocks.today(row)), local(row, 0)));
            family.function("isfinite", BOOLEAN, type).total().tests(row -> Calendar.isFinite(row.getLong(0)));
        }
        family.function("date_add", TIMESTAMPTZ, TIMESTAMPTZ, INTERVAL, TEXT)
                .optional(1)
                .stable()
                .longs(row -> Timestamps.plus(row.getLong(0), row.interval(1), namedZone(row, 2)));
        family.function("date_subtract", TIMESTAMPTZ, TIMESTAMPTZ, INTERVAL, TEXT)
                .optional(1)
                .stable()
                .longs(row -> Timestamps.plus(row.getLong(0), row.interval(1).negate(), namedZone(row, 2)));
    }

    /** The zone in which an argument's calendar is read. */
    static Zone zoneOf(Row row, int argument) {
        return row.type(argument).kind() == TypeKind.TIMESTAMPTZ ? row.zone() : UTC;
    }

    /** The zone that an optional argument names, or else the session's. */
    static Zone namedZone(Row row, int argument) {
        return row.has(argument)
                ? row.prepared(argument, first -> ZoneNames.resolveCalendar(first.text(argument), first.zone()))
                : row.zone();
    }

    private static void defineForDates(Family family) {
        family.function("+", DATE, DATE, INTEGER).ofLongs(TimeArithmetic::plusDays);
        family.function("+", DATE, INTEGER, DATE).ofLongs((days, date) -> plusDays(date, days));
        family.function("-", DATE, DATE, INTEGER).ofLongs((date, days) -> plusDays(date, -days));
        family.function("-", INTEGER, DATE, DATE).ofLongs((to, from) -> daysBetween(from, to));
        family.function("+", TIMESTAMP, DATE, INTERVAL).longs(row -> fromMidnight(row, 0, row.interval(1)));
        family.function("+", TIMESTAMP, INTERVAL, DATE).longs(row -> fromMidnight(row, 1, row.interval(0)));
        family.function("-", TIMESTAMP, DATE, INTERVAL)
                .longs(row -> fromMidnight(row, 0, row.interval(1).negate()));
        family.function("+", TIMESTAMP, DATE, TIME)
                .longs(row -> fromMidnight(row, 0, new Interval(0, 0, row.getLong(1))));
        family.function("+", TIMESTAMP, TIME, DATE)
                .longs(row -> fromMidnight(row, 1, new Interval(0, 0, row.getLong(0))));
        family.function("isfinite", BOOLEAN, DATE).total().tests(row -> Calendar.isFiniteDate(row.getLong(0)));
    }

    private static void defineForTimes(Family family) {
        family.function("+", TIME, TIME, INTERVAL).longs(row -> aroundClock(row.getLong(0), row.interval(1)));
        family.function("+", TIME, INTERVAL, TIME).longs(row -> aroundClock(row.getLong(1), row.interval(0)));
        family.function("-", TIME, TIME, INTERVAL)
                .longs(row -> aroundClock(row.getLong(0), row.interval(1).negate()));
        family.function("-", INTERVAL, TIME, TIME)
                .total()
                .intervals(row -> new Interval(0, 0, row.getLong(0) - row.getLong(1)));
    }

    private static void defineForIntervals(Family family) {
        family.function("+", INTERVAL, INTERVAL, INTERVAL)
                .intervals(row -> row.interval(0).plus(row.interval(1)));
        family.function("-", INTERVAL, INTERVAL, INTERVAL)
                .intervals(row -> row.interval(0).minus(row.interval(1)));
        family.function("-", INTERVAL, INTERVAL)
                .intervals(row -> row.interval(0).negate());
        family.function("*", INTERVAL, INTERVAL, DOUBLE)
                .intervals(row -> row.interval(0).times(row.getDouble(1)));
        family.function("*", INTERVAL, DOUBLE, INTERVAL)
                .intervals(row -> row.interval(1).times(row.getDouble(0)));
        family.function("/", INTERVAL, INTERVAL, DOUBLE)
                .intervals(row -> row.interval(0).dividedBy(row.getDouble(1)));
        family.function("justify_hours", INTERVAL, INTERVAL).intervals(row -> justify(row.interval(0), false, true));
        family.function("justify_days", INTERVAL, INTERVAL).intervals(row -> justify(row.interval(0), true, false));
        family.function("justify_interval", INTERVAL, INTERVAL).intervals(row -> justify(row.interval(0), true, true));
        family.function("isfinite", BOOLEAN, INTERVAL)
                .total()
                .tests(row -> row.interval(0).isFinite());
    }

    private static long local(Row row, int argument) {
        return Calendar.toLocal(row.getLong(argument), zoneOf(row, argument));
    }

    private static long plus(Row row, int argument, Interval interval) {
        return Timestamps.plus(row.getLong(argument), interval, zoneOf(row, argument));
    }

    private static long fromMidnight(Row row, int argument, Interval interval) {
        return Timestamps.plus(Calendar.midnight(row.getLong(argument)), interval, UTC);
    }

    private static long plusDays(long date, long days) {
        return Calendar.isFiniteDate(date) ? Calendar.checkDate(date + days) : date;
    }

    private static long daysBetween(long from, long to) {
        if (!Calendar.isFiniteDate(from) || !Calendar.isFiniteDate(to)) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("cannot subtract infinite dates");
        }
        return to - from;
    }

    static long aroundClock(long time, Interval interval) {
        if (!interval.isFinite()) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("cannot add infinite interval to time");
        }
        return Calendar.timeOf(time + Calendar.timeOf(interval.micros()));
    }

    /** Carries 24 hours into a day and 30 days into a month, as asked, and gives the fields involved one sign. */
    private static Interval justify(Interval value, boolean carriesDays, boolean carriesHours) {
        if (!value.isFinite()) {
            return value;
        }
        long days = value.days() + (carriesDays ? (long) value.months() * DAYS_PER_MONTH : 0);
        long micros = value.micros();
        if (carriesHours) {
            days += Calendar.dateOf(micros);
            micros = Calendar.timeOf(micros);
            if (days < 0 && micros > 0) {
                days++;
                micros -= MICROS_PER_DAY;
            }
        }
        return carriesDays
                ? Interval.of(days / DAYS_PER_MONTH, days % DAYS_PER_MONTH, micros)
                : Interval.of(value.months(), days, micros);
    }
}
