package io.skein.exec.client.jdbc.result;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Reads and sets the wall clock of {@code java.sql}'s dates and times. They count milliseconds, and show them in a
 * time zone and in a calendar that is Julian before 1582, so they are converted field by field.
 */
public final class LegacyClock {
    /** What pgjdbc gives for the infinities. */
    private static final long INFINITY = 9_223_372_036_825_200_000L;

    private static final long NEGATIVE_INFINITY = -9_223_372_036_832_400_000L;

    /** A calendar is slow, so it is left out from this year on, when it is Gregorian throughout. */
    private static final int FIRST_GREGORIAN_YEAR = 1583;

    private static final int LAST_ORDINARY_YEAR = 9999;
    private static final long DAY_MILLIS = 86_400_000;

    private final TimeZone zone;

    /** A clock in the zone of this calendar, or else in the JVM's. */
    public LegacyClock(@Nullable Calendar calendar) {
        this(calendar == null ? TimeZone.getDefault() : calendar.getTimeZone());
    }

    private LegacyClock(TimeZone zone) {
        this.zone = zone;
    }

    static LegacyClock at(ZoneOffset offset) {
        return new LegacyClock(new SimpleTimeZone(1000 * offset.getTotalSeconds(), offset.getId()));
    }

    /** When the clock shows this, in whole seconds. */
    long millisAt(LocalDateTime local) {
        if (local.equals(LocalDateTime.MIN) || local.toLocalDate().equals(LocalDate.MAX)) {
            return local.getYear() < 0 ? NEGATIVE_INFINITY : INFINITY;
        }
        int year = local.getYear();
        if (isOrdinary(year)) {
            // Near a change of offset a reading may occur twice or never, and the calendar must settle it.
            long reading = 1000 * local.toEpochSecond(ZoneOffset.UTC);
            int offset = zone.getOffset(reading - DAY_MILLIS);
            if (offset == zone.getOffset(reading + DAY_MILLIS) && offset == zone.getOffset(reading - offset)) {
                return reading - offset;
            }
        }
        Calendar fields = new GregorianCalendar(zone);
        fields.clear();
        fields.set(Calendar.ERA, year > 0 ? GregorianCalendar.AD : GregorianCalendar.BC);
        fields.set(year > 0 ? year : 1 - year, local.getMonthValue() - 1, local.getDayOfMonth());
        fields.set(Calendar.HOUR_OF_DAY, local.getHour());
        fields.set(Calendar.MINUTE, local.getMinute());
        fields.set(Calendar.SECOND, local.getSecond());
        return fields.getTimeInMillis();
    }

    /** What the clock shows at this moment, to the millisecond, and its offset then. */
    public OffsetDateTime show(long millis) {
        if (millis == INFINITY || millis == NEGATIVE_INFINITY) {
            return millis < 0 ? OffsetDateTime.MIN : OffsetDateTime.MAX;
        }
        OffsetDateTime shown =
                Instant.ofEpochMilli(millis).atOffset(ZoneOffset.ofTotalSeconds(zone.getOffset(millis) / 1000));
        if (isOrdinary(shown.getYear())) {
            return shown;
        }
        Calendar fields = new GregorianCalendar(zone);
        fields.setTimeInMillis(millis);
        int year = fields.get(Calendar.ERA) == GregorianCalendar.AD
                ? fields.get(Calendar.YEAR)
                : 1 - fields.get(Calendar.YEAR);
        // Days are added, since some Julian leap days have no Gregorian namesake.
        return LocalDate.of(year, fields.get(Calendar.MONTH) + 1, 1)
                .plusDays(fields.get(Calendar.DAY_OF_MONTH) - 1L)
                .atTime(fields.get(Calendar.HOUR_OF_DAY), fields.get(Calendar.MINUTE), fields.get(Calendar.SECOND))
                .plus(Duration.ofMillis(fields.get(Calendar.MILLISECOND)))
                .atOffset(shown.getOffset());
    }

    private static boolean isOrdinary(int year) {
        return year >= FIRST_GREGORIAN_YEAR && year <= LAST_ORDINARY_YEAR;
    }
}
