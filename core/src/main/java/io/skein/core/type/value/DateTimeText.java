package io.skein.core.type.value;

import static io.skein.core.type.value.Calendar.MICROS_PER_HOUR;
import static io.skein.core.type.value.Calendar.MICROS_PER_MINUTE;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeKind;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.DecimalVector;
import org.jspecify.annotations.Nullable;

/** The text of dates, times and timestamps. The ISO spelling is read here; {@link DateTimeParser} has the others. */
public final class DateTimeText {
    private static final long NOT_ISO = Long.MIN_VALUE;
    private static final int DATE_LENGTH = "2000-01-01".length();
    private static final int TIME_LENGTH = "00:00:00".length();
    private static final int FRACTION_DIGITS = 6;
    private static final int MAX_OFFSET_HOURS = 15;

    private DateTimeText() {}

    public static long parseDate(byte[] data, int start, int length, TypeKind kind, TextContext context) {
        boolean plain = length == DATE_LENGTH
                || (lengthBeforeOffset(data, start, length) == DATE_LENGTH + 1 && data[start + DATE_LENGTH] == ' ');
        long date = plain ? isoDate(data, start) : NOT_ISO;
        return date != NOT_ISO
                ? date
                : parser(data, start, length, kind, context).date();
    }

    public static long parseTime(byte[] data, int start, int length, TypeKind kind, TextContext context) {
        long time = isoTime(data, start, lengthBeforeOffset(data, start, length));
        return time != NOT_ISO
                ? time
                : parser(data, start, length, kind, context).time();
    }

    public static long parseTimestamp(byte[] data, int start, int length, TypeKind kind, TextContext context) {
        int offsetLength = length > DATE_LENGTH + TIME_LENGTH ? offsetLength(data, start + length) : 0;
        long east = offsetLength > 1 ? isoOffset(data, start + length - offsetLength, offsetLength) : 0;
        long local = east == NOT_ISO ? NOT_ISO : isoTimestamp(data, start, length - offsetLength);
        if (local == NOT_ISO) {
            return parser(data, start, length, kind, context).timestamp();
        }
        if (kind == TypeKind.TIMESTAMP) {
            return local;
        }
        return offsetLength > 0 ? local - east : Calendar.fromLocal(local, context.zone());
    }

    public static void printDate(long date, TextBuffer out) {
        if (Calendar.isFiniteDate(date)) {
            long civil = Calendar.civil(date);
            printCivil(civil, out);
            printEra(civil, out);
        } else {
            printInfinity(date, out);
        }
    }

    /** Appends hours, minutes and seconds, without the sign. The hours have no limit. */
    public static void printTime(long micros, TextBuffer out) {
        out.appendMagnitude(micros / MICROS_PER_HOUR, 2).append(':');
        out.appendMagnitude(micros / MICROS_PER_MINUTE % 60, 2).append(':');
        out.appendMagnitude(micros / MICROS_PER_SECOND % 60, 2);
        long fraction = micros % MICROS_PER_SECOND;
        if (fraction != 0) {
            int digits = FRACTION_DIGITS;
            for (; fraction % 10 == 0; fraction /= 10) {
                digits--;
            }
            out.append('.').appendMagnitude(fraction, digits);
        }
    }

    /** Appends a timestamp, with an offset if it has a zone. After a {@code T}, as in JSON, the offset has minutes. */
    public static void printTimestamp(long timestamp, @Nullable Zone zone, char separator, TextBuffer out) {
        if (!Calendar.isFinite(timestamp)) {
            printInfinity(timestamp, out);
            return;
        }
        int offset = zone == null ? 0 : Calendar.offsetSeconds(timestamp, zone);
        long local = timestamp + offset * MICROS_PER_SECOND;
        long civil = Calendar.civil(Calendar.dateOf(local));
        printCivil(civil, out);
        printTime(Calendar.timeOf(local), out.append(separator));
        if (zone != null) {
            printOffset(offset, separator == 'T', out);
        }
        printEra(civil, out);
    }

    /** Appends an offset from UTC, such as {@code +02} or {@code -03:30}. */
    public static void printOffset(int seconds, boolean alwaysMinutes, TextBuffer out) {
        out.append(seconds < 0 ? '-' : '+').appendMagnitude(seconds / 3600, 2);
        if (alwaysMinutes || seconds % 3600 != 0) {
            out.append(':').appendMagnitude(seconds / 60 % 60, 2);
        }
        if (seconds % 60 != 0) {
            out.append(':').appendMagnitude(seconds % 60, 2);
        }
    }

    private static DateTimeParser parser(byte[] data, int start, int length, TypeKind kind, TextContext context) {
        return new DateTimeParser(Utf8.decode(data, start, length), kind, context.zone(), context.session());
    }

    private static void printCivil(long civil, TextBuffer out) {
        int year = Calendar.year(civil);
        out.appendMagnitude(year > 0 ? year : 1 - year, 4).append('-');
        out.appendMagnitude(Calendar.month(civil), 2).append('-').appendMagnitude(Calendar.day(civil), 2);
    }

    private static void printEra(long civil, TextBuffer out) {
        if (Calendar.year(civil) <= 0) {
            out.append(" BC");
        }
    }

    private static void printInfinity(long sign, TextBuffer out) {
        out.append(sign < 0 ? "-infinity" : "infinity");
    }

    private static long isoTimestamp(byte[] data, int start, int length) {
        long date = length >= DATE_LENGTH ? isoDate(data, start) : NOT_ISO;
        long time = 0;
        if (length > DATE_LENGTH) {
            int separator = start + DATE_LENGTH;
            time = data[separator] == ' ' || data[separator] == 'T'
                    ? isoTime(data, separator + 1, length - DATE_LENGTH - 1)
                    : NOT_ISO;
        }
        return date == NOT_ISO || time == NOT_ISO ? NOT_ISO : date * Calendar.MICROS_PER_DAY + time;
    }

    private static long isoDate(byte[] data, int at) {
        int year = digits(data, at, 4);
        int month = digits(data, at + 5, 2);
        int day = digits(data, at + 8, 2);
        boolean valid = data[at + 4] == '-' && data[at + 7] == '-' && year > 0 && Calendar.isValid(year, month, day);
        return valid ? Calendar.date(year, month, day) : NOT_ISO;
    }

    private static long isoTime(byte[] data, int at, int length) {
        int decimals = Math.max(length - TIME_LENGTH - 1, 0);
        if (length < TIME_LENGTH || decimals > FRACTION_DIGITS || data[at + 2] != ':' || data[at + 5] != ':') {
            return NOT_ISO;
        }
        int hour = digits(data, at, 2);
        int minute = digits(data, at + 3, 2);
        int second = digits(data, at + 6, 2);
        int fraction = length == TIME_LENGTH || data[at + TIME_LENGTH] == '.' ? digits(data, at + 9, decimals) : -1;
        if ((hour | minute | second | fraction) < 0 || hour > 23 || minute > 59 || second > 59) {
            return NOT_ISO;
        }
        return (hour * 3600L + minute * 60L + second) * MICROS_PER_SECOND
                + fraction * DecimalVector.powerOfTen(FRACTION_DIGITS - decimals);
    }

    /** The length without a final offset, which JDBC adds and a date or a time ignores. */
    private static int lengthBeforeOffset(byte[] data, int start, int length) {
        int offsetLength = length > TIME_LENGTH ? offsetLength(data, start + length) : 0;
        boolean valid = offsetLength > 1 && isoOffset(data, start + length - offsetLength, offsetLength) != NOT_ISO;
        return valid ? length - offsetLength : length;
    }

    /** The length of the {@code Z}, {@code +02} or {@code +02:00} that may end the text. */
    private static int offsetLength(byte[] data, int end) {
        if (data[end - 1] == 'Z') {
            return 1;
        }
        int length = data[end - 3] == ':' ? "+02:00".length() : "+02".length();
        return data[end - length] == '+' || data[end - length] == '-' ? length : 0;
    }

    /** The microseconds east of a signed offset. */
    private static long isoOffset(byte[] data, int at, int length) {
        int hours = digits(data, at + 1, 2);
        int minutes = length > "+02".length() ? digits(data, at + 4, 2) : 0;
        if (hours < 0 || hours > MAX_OFFSET_HOURS || minutes < 0 || minutes > 59) {
            return NOT_ISO;
        }
        return (data[at] == '-' ? -1 : 1) * (hours * MICROS_PER_HOUR + minutes * MICROS_PER_MINUTE);
    }

    /** The number that these bytes spell, or -1. */
    private static int digits(byte[] data, int at, int count) {
        int value = 0;
        int strays = 0;
        for (int i = 0; i < count; i++) {
            int digit = data[at + i] - '0';
            strays |= digit | (9 - digit);
            value = value * 10 + digit;
        }
        return strays < 0 ? -1 : value;
    }
}
