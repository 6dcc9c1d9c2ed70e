package io.skein.exec.client.jdbc.result;

import io.skein.core.error.SqlState;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date and a time as a clock shows them, on their way to the classes of {@code java.sql}. Without an offset, the clock
 * is taken to be in the zone of the caller's calendar, or else in the JVM's.
 *
 * @param hasDate false for a time of day, which is then on 1 January 1970
 */
public record ClockReading(LocalDateTime local, @Nullable ZoneOffset offset, boolean hasDate) {
    private static final Pattern ISO =
            Pattern.compile("(?=\\d)(?:(?<year>\\d{4,7})-(?<month>\\d\\d?)-(?<day>\\d\\d?))?[ T]?"
                    + "(?:(?<hour>\\d\\d?):(?<minute>\\d\\d?)(?::(?<second>\\d\\d?)(?:\\.(?<fraction>\\d{1,9}))?)?)?"
                    + " ?(?<offset>Z|[-+]\\d\\d?(?::\\d\\d){0,2})?(?<bc> BC)?");

    ClockReading(LocalDateTime local, @Nullable ZoneOffset offset) {
        this(local, offset, true);
    }

    /** Reads a date, a time or both, as PostgreSQL prints them. SQL's many other forms would leave a zone to guess. */
    public static ClockReading parse(String text) {
        if (text.equals("infinity") || text.equals("-infinity")) {
            return new ClockReading(text.startsWith("-") ? LocalDateTime.MIN : LocalDateTime.MAX, null);
        }
        Matcher fields = ISO.matcher(text.strip());
        if (!fields.matches()) {
            throw SqlState.INVALID_DATETIME_FORMAT.error(
                    "cannot read \"%s\" as a date or a time: expected yyyy-mm-dd hh:mm:ss", text);
        }
        try {
            String offset = fields.group("offset");
            return new ClockReading(
                    date(fields).atTime(time(fields)),
                    offset == null ? null : ZoneOffset.of(offset),
                    fields.group("year") != null);
        } catch (DateTimeException e) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("date/time field value out of range: \"%s\"", text);
        }
    }

    /** The start of the day on which this falls in the calendar's zone. */
    public Date toDate(@Nullable Calendar calendar) {
        if (!hasDate) {
            throw SqlState.INVALID_DATETIME_FORMAT.error("a time of day has no date");
        }
        LegacyClock clock = new LegacyClock(calendar);
        LocalDateTime shown = offset == null
                ? local
                : clock.show(LegacyClock.at(offset).millisAt(local)).toLocalDateTime();
        return new Date(clock.millisAt(shown.toLocalDate().atStartOfDay()));
    }

    /** This time of day on 1 January 1970. */
    public Time toTime(@Nullable Calendar calendar) {
        if (local.equals(LocalDateTime.MIN) || local.equals(LocalDateTime.MAX)) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("an infinite value has no time of day");
        }
        return new Time(clock(calendar).millisAt(local.with(LocalDate.EPOCH)) + local.get(ChronoField.MILLI_OF_SECOND));
    }

    public Timestamp toTimestamp(@Nullable Calendar calendar) {
        Timestamp timestamp = new Timestamp(clock(calendar).millisAt(local));
        if (!local.equals(LocalDateTime.MAX)) {
            timestamp.setNanos(local.get(ChronoField.NANO_OF_SECOND));
        }
        return timestamp;
    }

    private LegacyClock clock(@Nullable Calendar calendar) {
        return offset == null ? new LegacyClock(calendar) : LegacyClock.at(offset);
    }

    private static LocalDate date(Matcher fields) {
        if (fields.group("year") == null) {
            return LocalDate.EPOCH;
        }
        int year = number(fields, "year");
        return LocalDate.of(
                fields.group("bc") == null ? year : 1 - year, number(fields, "month"), number(fields, "day"));
    }

    private static LocalTime time(Matcher fields) {
        String fraction = fields.group("fraction");
        int nanos = fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length()));
        return LocalTime.of(number(fields, "hour"), number(fields, "minute"), number(fields, "second"), nanos);
    }

    private static int number(Matcher fields, String name) {
        String digits = fields.group(name);
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
