package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeKind;
import io.skein.core.type.zone.Zone;

/**
 * The values of {@code timetz}. PostgreSQL orders them by their time in UTC, and then from east to west. A value is
 * one long with the former in its upper bits and the seconds west in its lower ones, so that the longs have that order.
 */
public final class ZonedTimes {
    private static final int OFFSET_BITS = 22;

    /** What a value grows by when its time is one microsecond later. */
    private static final long MICROSECOND = 1L << OFFSET_BITS;

    private ZonedTimes() {}

    /** A time of day on a clock that is so many seconds ahead of UTC. */
    public static long of(long time, long offset) {
        if (Math.abs(offset) >= MICROSECOND / 2) {
            throw SqlState.INVALID_TIME_ZONE_DISPLACEMENT_VALUE.error("time zone displacement out of range");
        }
        return (time - offset * Calendar.MICROS_PER_SECOND) * MICROSECOND - offset;
    }

    /** A time of day with the offset that the zone has at that time of this date. */
    public static long onDate(long date, long time, Zone zone) {
        return of(time, zone.offsetAtLocal(date * 86_400 + Calendar.epochSecond(time)));
    }

    /** The microseconds since midnight on the value's own clock. */
    public static long time(long value) {
        return utc(value) + offset(value) * Calendar.MICROS_PER_SECOND;
    }

    /** The microseconds since midnight in UTC, which may be negative or more than a day. */
    public static long utc(long value) {
        return (value + offset(value)) >> OFFSET_BITS;
    }

    /** The seconds by which the value's clock is ahead of UTC. */
    public static int offset(long value) {
        return (int) -(value << (Long.SIZE - OFFSET_BITS) >> (Long.SIZE - OFFSET_BITS));
    }

    /** The difference between two values of one zone that are so far apart, or the nearest that a long can hold. */
    public static long distance(long micros) {
        long most = Long.MAX_VALUE / MICROSECOND;
        return Math.max(-most, Math.min(micros, most)) * MICROSECOND;
    }

    public static long parse(String text, TextContext context) {
        return new DateTimeParser(text, TypeKind.TIME, context.zone(), context.session()).zonedTime();
    }

    public static void print(long value, TextBuffer out) {
        DateTimeText.printTime(time(value), out);
        DateTimeText.printOffset(offset(value), false, out);
    }
}
