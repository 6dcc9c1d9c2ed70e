package io.skein.core.type.value;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;

/** Dates and times between the engine's counts and {@code java.time}, whose MIN and MAX stand for the infinities. */
public final class JavaTimes {
    private static final long NANOS_PER_MICRO = 1000;

    private JavaTimes() {}

    public static LocalDate localDate(long date) {
        if (Calendar.isFiniteDate(date)) {
            return LocalDate.ofEpochDay(date + Calendar.EPOCH_DAY);
        }
        return date < 0 ? LocalDate.MIN : LocalDate.MAX;
    }

    /** {@link LocalTime#MAX} stands for 24:00. */
    public static LocalTime localTime(long time) {
        return time == Calendar.MICROS_PER_DAY ? LocalTime.MAX : LocalTime.ofNanoOfDay(time * NANOS_PER_MICRO);
    }

    public static LocalDateTime localDateTime(long timestamp) {
        if (Calendar.isFinite(timestamp)) {
            return localDate(Calendar.dateOf(timestamp)).atTime(localTime(Calendar.timeOf(timestamp)));
        }
        return timestamp < 0 ? LocalDateTime.MIN : LocalDateTime.MAX;
    }

    public static OffsetDateTime offsetDateTime(long timestamp) {
        if (Calendar.isFinite(timestamp)) {
            return localDateTime(timestamp).atOffset(ZoneOffset.UTC);
        }
        return timestamp < 0 ? OffsetDateTime.MIN : OffsetDateTime.MAX;
    }

    public static Instant instant(long timestamp) {
        if (Calendar.isFinite(timestamp)) {
            return offsetDateTime(timestamp).toInstant();
        }
        return timestamp < 0 ? Instant.MIN : Instant.MAX;
    }

    public static OffsetDateTime offsetDateTime(Instant moment) {
        if (moment.equals(Instant.MIN) || moment.equals(Instant.MAX)) {
            return moment.equals(Instant.MIN) ? OffsetDateTime.MIN : OffsetDateTime.MAX;
        }
        return moment.atOffset(ZoneOffset.UTC);
    }

    public static long date(LocalDate date) {
        if (date.equals(LocalDate.MIN) || date.equals(LocalDate.MAX)) {
            return date.getYear() < 0 ? Calendar.DATE_NEGATIVE_INFINITY : Calendar.DATE_INFINITY;
        }
        return Calendar.checkDate(date.toEpochDay() - Calendar.EPOCH_DAY);
    }

    /** Rounds to microseconds. */
    public static long time(LocalTime time) {
        return (time.toNanoOfDay() + NANOS_PER_MICRO / 2) / NANOS_PER_MICRO;
    }

    public static long timestamp(LocalDateTime local) {
        return timestamp(local, ZoneOffset.UTC);
    }

    public static long timestamp(OffsetDateTime moment) {
        return timestamp(moment.toLocalDateTime(), moment.getOffset());
    }

    private static long timestamp(LocalDateTime local, ZoneOffset offset) {
        if (local.equals(LocalDateTime.MIN) || local.equals(LocalDateTime.MAX)) {
            return local.getYear() < 0 ? Calendar.TIMESTAMP_NEGATIVE_INFINITY : Calendar.TIMESTAMP_INFINITY;
        }
        long micros = time(local.toLocalTime()) - offset.getTotalSeconds() * Calendar.MICROS_PER_SECOND;
        return Calendar.timestamp(local.toLocalDate().toEpochDay() - Calendar.EPOCH_DAY, micros);
    }
}
