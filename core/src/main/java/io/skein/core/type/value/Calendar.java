package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.DecimalVector;
import java.time.Instant;
import java.util.List;

/**
 * The proleptic Gregorian calendar, on days and microseconds since 2000-01-01. Years are astronomical: year 0 is 1 BC.
 *
 * <p>A <em>civil date</em> is a year, a month and a day packed into one long, so that taking a date apart allocates
 * nothing.
 */
public final class Calendar {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_MINUTE = 60 * MICROS_PER_SECOND;
    public static final long MICROS_PER_HOUR = 60 * MICROS_PER_MINUTE;
    public static final long MICROS_PER_DAY = 24 * MICROS_PER_HOUR;

    /** The days from 1970-01-01, Java's epoch, to ours. */
    public static final long EPOCH_DAY = 10_957;

    /** The seconds from Java's epoch to ours. */
    public static final long EPOCH_SECOND = EPOCH_DAY * 86_400;

    /** The Julian day number of our epoch. Julian day 0 is the first date that there is. */
    public static final long EPOCH_JULIAN_DAY = 2_451_545;

    /** The first date that has no timestamps. */
    public static final long END_TIMESTAMP_DATE = date(294_277, 1, 1);

    public static final long DATE_INFINITY = Integer.MAX_VALUE;
    public static final long DATE_NEGATIVE_INFINITY = Integer.MIN_VALUE;
    public static final long TIMESTAMP_INFINITY = Long.MAX_VALUE;
    public static final long TIMESTAMP_NEGATIVE_INFINITY = Long.MIN_VALUE;

    public static final List<String> MONTH_NAMES = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");
    public static final List<String> DAY_NAMES =
            List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");

    private static final int DAYS_PER_ERA = 146_097;
    private static final int YEARS_PER_ERA = 400;
    private static final int JANUARY_AND_FEBRUARY_2000 = 60;

    /** Shifts every date to the positive side, where division needs no correction. */
    private static final long ERAS_BEFORE_EPOCH = 20_000;

    private static final long END_DATE = date(5_874_898, 1, 1);

    private static final long ORDINARY_MICROS = 1L << 56;

    private Calendar() {}

    /** The date of a valid year, month and day. */
    public static long date(long year, int month, long day) {
        // Years that start in March have their leap day last.
        long years = year - 2000 + ERAS_BEFORE_EPOCH * YEARS_PER_ERA - (month <= 2 ? 1 : 0);
        long dayOfYear = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + day - 1;
        long days = years * 365 + years / 4 - years / 100 + years / YEARS_PER_ERA + dayOfYear;
        return days - ERAS_BEFORE_EPOCH * DAYS_PER_ERA + JANUARY_AND_FEBRUARY_2000;
    }

    /** Takes a date apart, for {@link #year}, {@link #month} and {@link #day}. */
    public static long civil(long date) {
        long quarterDays = 4 * (date - JANUARY_AND_FEBRUARY_2000 + ERAS_BEFORE_EPOCH * DAYS_PER_ERA) + 3;
        long century = quarterDays / DAYS_PER_ERA;
        int ofCentury = (int) (quarterDays - century * DAYS_PER_ERA) | 3;
        int dayOfYear = ofCentury % 1461 / 4;
        int sinceMarch = (5 * dayOfYear + 2) / 153;
        int nextYear = (sinceMarch + 6) >> 4;
        long year = 100 * century + ofCentury / 1461 + nextYear + 2000 - ERAS_BEFORE_EPOCH * YEARS_PER_ERA;
        int month = sinceMarch + 3 - 12 * nextYear;
        return (year << 9) | (month << 5) | (dayOfYear - (153 * sinceMarch + 2) / 5 + 1);
    }

    public static int year(long civil) {
        return (int) (civil >> 9);
    }

    public static int month(long civil) {
        return (int) (civil >> 5) & 15;
    }

    public static int day(long civil) {
        return (int) civil & 31;
    }

    public static int daysInMonth(long year, int month) {
        if (month == 2) {
            return year % 4 == 0 && (year % 100 != 0 || year % YEARS_PER_ERA == 0) ? 29 : 28;
        }
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    public static boolean isValid(long year, long month, long day) {
        return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, (int) month);
    }

    /** The number of the year, century or millennium, where none is numbered zero and those before Christ are negative. */
    public static int ordinal(int year, int span) {
        return year > 0 ? (year + span - 1) / span : year / span - 1;
    }

    /** From 0 for Sunday to 6. */
    public static int dayOfWeek(long date) {
        return Math.floorMod(date + 6, 7);
    }

    /** From 1 for Monday to 7. */
    public static int isoDayOfWeek(long date) {
        return Math.floorMod(date + 5, 7) + 1;
    }

    public static int dayOfYear(long date) {
        return (int) (date - date(year(civil(date)), 1, 1)) + 1;
    }

    /** A week belongs to the year of its Thursday. */
    public static int isoYear(long date) {
        return year(civil(date + 4 - isoDayOfWeek(date)));
    }

    public static int isoWeek(long date) {
        return (dayOfYear(date + 4 - isoDayOfWeek(date)) + 6) / 7;
    }

    /** The Monday of the ISO year's first week. */
    public static long isoYearStart(long year) {
        long fourth = date(year, 1, 4);
        return fourth + 1 - isoDayOfWeek(fourth);
    }

    /** Moves by months, to the month's last day if it is shorter. */
    public static long plusMonths(long date, long months) {
        long civil = civil(date);
        long total = year(civil) * 12L + month(civil) - 1 + months;
        long year = Math.floorDiv(total, 12);
        int month = Math.floorMod(total, 12) + 1;
        return date(year, month, Math.min(day(civil), daysInMonth(year, month)));
    }

    public static long dateOf(long timestamp) {
        return Math.floorDiv(timestamp, MICROS_PER_DAY);
    }

    public static long timeOf(long timestamp) {
        return Math.floorMod(timestamp, MICROS_PER_DAY);
    }

    public static boolean isFiniteDate(long date) {
        return date != DATE_INFINITY && date != DATE_NEGATIVE_INFINITY;
    }

    public static boolean isFinite(long timestamp) {
        return timestamp != TIMESTAMP_INFINITY && timestamp != TIMESTAMP_NEGATIVE_INFINITY;
    }

    public static long checkDate(long date) {
        if (date < -EPOCH_JULIAN_DAY || date >= END_DATE) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("date out of range");
        }
        return date;
    }

    /** The timestamp so many microseconds, of either sign and any size, after a date's midnight; checks its range. */
    public static long timestamp(long date, long micros) {
        long day = date + dateOf(micros);
        if (day < -EPOCH_JULIAN_DAY || day >= END_TIMESTAMP_DATE) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("timestamp out of range");
        }
        return day * MICROS_PER_DAY + timeOf(micros);
    }

    /** The date's midnight. Infinities stay. */
    public static long midnight(long date) {
        if (isFiniteDate(date)) {
            return timestamp(date, 0);
        }
        return date > 0 ? TIMESTAMP_INFINITY : TIMESTAMP_NEGATIVE_INFINITY;
    }

    /** Whether it is less than some 2,000 years, or so near the epoch. The sum of two such values is a valid timestamp. */
    private static boolean isOrdinary(long micros) {
        return micros > -ORDINARY_MICROS && micros < ORDINARY_MICROS;
    }

    /** Moves a finite timestamp, and checks its range. */
    public static long plusMicros(long timestamp, long micros) {
        if (isOrdinary(timestamp) && isOrdinary(micros)) {
            return timestamp + micros;
        }
        return timestamp(dateOf(timestamp) + dateOf(micros), timeOf(timestamp) + timeOf(micros));
    }

    /** Rounds microseconds to so many digits of a second, halves away from zero. Infinities stay. */
    public static long round(long micros, int digits) {
        if (digits < 0 || digits >= 6 || !isFinite(micros)) {
            return micros;
        }
        long unit = DecimalVector.powerOfTen(6 - digits);
        return Long.signum(micros) * ((Math.abs(micros) + unit / 2) / unit * unit);
    }

    /** An instant as a {@code timestamptz}. */
    public static long of(Instant instant) {
        return (instant.getEpochSecond() - EPOCH_SECOND) * MICROS_PER_SECOND + instant.getNano() / 1000;
    }

    /** The seconds by which the zone's clocks are ahead of UTC at this instant. */
    public static int offsetSeconds(long timestamp, Zone zone) {
        return zone.offsetAt(epochSecond(timestamp));
    }

    /** What the zone's clocks show at this instant. Infinities stay. */
    public static long toLocal(long timestamp, Zone zone) {
        return isFinite(timestamp) ? timestamp + offsetSeconds(timestamp, zone) * MICROS_PER_SECOND : timestamp;
    }

    /** When the zone's clocks show this. A time that they skip or repeat is taken for the later instant. */
    public static long fromLocal(long local, Zone zone) {
        return isFinite(local) ? fromLocal(dateOf(local), timeOf(local), zone) : local;
    }

    /** As {@link #fromLocal(long, Zone)}, where only the instant has to be in the range of timestamps. */
    public static long fromLocal(long date, long time, Zone zone) {
        int offset = zone.offsetAtLocal(date * 86_400 + epochSecond(time));
        return timestamp(date, time - offset * MICROS_PER_SECOND);
    }

    /** A finite timestamp in the seconds since 1970 that a {@link Zone} takes. */
    public static long epochSecond(long timestamp) {
        return Math.floorDiv(timestamp, MICROS_PER_SECOND) + EPOCH_SECOND;
    }
}
