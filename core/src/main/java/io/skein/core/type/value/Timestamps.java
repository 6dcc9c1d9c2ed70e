package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.zone.Zone;

/** Arithmetic on timestamps and intervals. A {@code timestamp} is treated as a {@code timestamptz} in UTC. */
public final class Timestamps {
    private Timestamps() {}

    /** Months and days move the zone's calendar; the time moves the instant. */
    public static long plus(long timestamp, Interval interval, Zone zone) {
        if (!interval.isFinite()) {
            long infinity = interval.signum() > 0 ? Calendar.TIMESTAMP_INFINITY : Calendar.TIMESTAMP_NEGATIVE_INFINITY;
            if (!Calendar.isFinite(timestamp) && timestamp != infinity) {
                throw SqlState.DATETIME_FIELD_OVERFLOW.error("timestamp out of range");
            }
            return infinity;
        }
        if (!Calendar.isFinite(timestamp)) {
            return timestamp;
        }
        long moved = plusCalendar(plusCalendar(timestamp, interval.months(), 0, zone), 0, interval.days(), zone);
        return Calendar.plusMicros(moved, interval.micros());
    }

    /** The time from the second to the first, in days of 24 hours. */
    public static Interval minus(long left, long right) {
        if (!Calendar.isFinite(left) || !Calendar.isFinite(right)) {
            return infiniteDifference(left, right);
        }
        long micros = left - right;
        if (((left ^ right) & (left ^ micros)) < 0) {
            throw Interval.outOfRange();
        }
        return Interval.of(0, micros / Calendar.MICROS_PER_DAY, micros % Calendar.MICROS_PER_DAY);
    }

    /** The time from the second to the first, field by field: in months, then days of the earlier one's month. */
    public static Interval age(long left, long right) {
        if (!Calendar.isFinite(left) || !Calendar.isFinite(right)) {
            return infiniteDifference(left, right);
        }
        if (left < right) {
            return age(right, left).negate();
        }
        long later = Calendar.civil(Calendar.dateOf(left));
        long earlier = Calendar.civil(Calendar.dateOf(right));
        long micros = Calendar.timeOf(left) - Calendar.timeOf(right);
        int days = Calendar.day(later) - Calendar.day(earlier) - (micros < 0 ? 1 : 0);
        int months =
                12 * (Calendar.year(later) - Calendar.year(earlier)) + Calendar.month(later) - Calendar.month(earlier);
        if (days < 0) {
            days += Calendar.daysInMonth(Calendar.year(earlier), Calendar.month(earlier));
            months--;
        }
        return new Interval(months, days, Calendar.timeOf(micros));
    }

    private static long plusCalendar(long timestamp, int months, int days, Zone zone) {
        if (months == 0 && days == 0) {
            return timestamp;
        }
        if (months == 0 && days == (short) days && zone.equals(Zone.UTC)) {
            return Calendar.plusMicros(timestamp, days * Calendar.MICROS_PER_DAY);
        }
        long local = Calendar.toLocal(timestamp, zone);
        long date = Calendar.dateOf(local);
        if (months != 0) {
            // Anything beyond this is out of range too, and would be beyond the calendar's arithmetic.
            date = Calendar.plusMonths(date, Math.max(months, -12_000_000));
        }
        return Calendar.fromLocal(Calendar.timestamp(date + days, Calendar.timeOf(local)), zone);
    }

    private static Interval infiniteDifference(long left, long right) {
        if (left == right) {
            throw Interval.outOfRange();
        }
        return Interval.infinity(Long.compare(left, right));
    }
}
