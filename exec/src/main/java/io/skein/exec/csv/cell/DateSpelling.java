package io.skein.exec.csv.cell;

import io.skein.core.value.Ascii;
import io.skein.core.value.Calendar;
import io.skein.core.value.TextBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A date, a time of day or both as people write them: {@code 2024/01/31}, {@code 31.01.2024 08:15}, {@code 1/31/24 8:15
 * PM}, {@code 31 Jan 2024}, {@code January 31, 2024}.
 */
final class DateSpelling {
    /** As in PostgreSQL, a year of two digits lies between 1970 and 2069. */
    private static final int CENTURY_PIVOT = 70;

    private static final int MOST_ZONE_HOURS = 15;
    private static final DateOrder[] ORDERS = DateOrder.values();
    private static final String[] MONTHS = Calendar.MONTH_NAMES.stream()
            .map(name -> name.toLowerCase(Locale.ROOT))
            .toArray(String[]::new);

    private final int[] parts = new int[3];
    private final int[] widths = new int[3];
    private byte[] data = {};
    private int at;
    private int end;
    private int timeStart;
    private int width;

    /** The only order that its form allows, whatever the file's is; or null. */
    @Nullable
    DateOrder evident;
    /** The {@link DateOrder}s in which it is a day of the calendar. */
    int orders;

    boolean dotted;
    boolean hasTime;
    boolean hasZone;
    /** Whether PostgreSQL reads it as it stands. */
    boolean plain;

    boolean scanDate(byte[] bytes, int start, int stop) {
        begin(bytes, start, stop);
        if (!scanParts()) {
            return false;
        }
        orders = 0;
        for (DateOrder order : ORDERS) {
            if ((evident == null || evident == order) && isDay(order)) {
                orders |= order.bit();
            }
        }
        hasTime = at < end;
        if (hasTime) {
            plain &= !accept(',');
            if (!accept('T') && !skipSpaces()) {
                return false;
            }
        }
        timeStart = at;
        return orders != 0 && (!hasTime || (scanClock() && scanZone()));
    }

    boolean scanTime(byte[] bytes, int start, int stop) {
        begin(bytes, start, stop);
        return scanClock() && at == end;
    }

    /** Whether its orders give different days. */
    boolean dependsOnOrder() {
        return Integer.bitCount(orders) > 1 && (parts[0] != parts[1] || (orders & DateOrder.YMD.bit()) != 0);
    }

    /** Writes it in ISO order, if it is a date in the file's. */
    boolean write(DateOrder ofFile, TextBuffer out) {
        DateOrder order = evident == null ? ofFile : evident;
        if ((orders & order.bit()) == 0) {
            return false;
        }
        out.appendMagnitude(year(order), 4).append('-');
        out.appendMagnitude(month(order), 2).append('-').appendMagnitude(day(order), 2);
        if (hasTime) {
            out.append(' ').append(data, timeStart, end - timeStart);
        }
        return true;
    }

    private void begin(byte[] bytes, int start, int stop) {
        data = bytes;
        at = start;
        end = stop;
        evident = null;
        dotted = false;
        hasZone = false;
        plain = false;
    }

    private boolean scanParts() {
        if (monthName(0)) {
            evident = DateOrder.MDY;
            return skipPunctuation() && part(1) && skipPunctuation() && part(2);
        }
        if (!part(0) || at == end) {
            return false;
        }
        byte separator = data[at];
        int beforePunctuation = at;
        evident = widths[0] == 4 ? DateOrder.YMD : null;
        if (skipPunctuation() && monthName(1)) {
            evident = evident == null ? DateOrder.DMY : evident;
            return skipPunctuation() && part(2);
        }
        at = beforePunctuation + 1;
        dotted = separator == '.';
        if ((separator != '-' && separator != '/' && !dotted) || !part(1) || !accept(separator) || !part(2)) {
            return false;
        }
        plain = separator == '-' && evident != null && widths[1] == 2 && widths[2] == 2;
        // 1.2.10 is a version.
        return !dotted || widths[0] == 4 || widths[2] == 4 || (widths[0] == 2 && widths[1] == 2);
    }

    private boolean isDay(DateOrder order) {
        int yearWidth = widths[order == DateOrder.YMD ? 0 : 2];
        return (yearWidth == 2 || yearWidth == 4)
                && widths[1] <= 2
                && widths[order == DateOrder.YMD ? 2 : 0] <= 2
                && year(order) > 0
                && Calendar.isValid(year(order), month(order), day(order));
    }

    private int year(DateOrder order) {
        int part = order == DateOrder.YMD ? 0 : 2;
        return widths[part] == 4 ? parts[part] : parts[part] + (parts[part] < CENTURY_PIVOT ? 2000 : 1900);
    }

    private int month(DateOrder order) {
        return parts[order == DateOrder.MDY ? 0 : 1];
    }

    private int day(DateOrder order) {
        return switch (order) {
            case DMY -> parts[0];
            case MDY -> parts[1];
            case YMD -> parts[2];
        };
    }

    private boolean scanClock() {
        int hour = digits(2);
        if (width == 0 || !accept(':') || !sixtieths()) {
            return false;
        }
        if (accept(':')) {
            if (!sixtieths()) {
                return false;
            }
            if (accept('.')) {
                digits(9);
                if (width == 0) {
                    return false;
                }
            }
        }
        skipSpaces();
        boolean twelveHours = acceptWord("am") || acceptWord("pm");
        return twelveHours ? (hour >= 1 && hour <= 12) : hour < 24;
    }

    private boolean scanZone() {
        skipSpaces();
        hasZone = at < end;
        if (accept('+') || accept('-')) {
            if (digits(2) > MOST_ZONE_HOURS || width != 2) {
                return false;
            }
            return (!accept(':') && at == end) || (sixtieths() && at == end);
        }
        return !hasZone || ((acceptWord("z") || acceptWord("utc") || acceptWord("gmt")) && at == end);
    }

    private boolean sixtieths() {
        return digits(2) < 60 && width == 2;
    }

    private boolean part(int index) {
        parts[index] = digits(4);
        widths[index] = width;
        return width > 0;
    }

    /** Takes an English month, whole or cut to three letters or more. */
    private boolean monthName(int index) {
        int letters = 0;
        while (at + letters < end && Ascii.isLetter(data[at + letters])) {
            letters++;
        }
        for (int month = 0; letters >= 3 && month < MONTHS.length; month++) {
            if (letters <= MONTHS[month].length() && accept(MONTHS[month], letters)) {
                parts[index] = month + 1;
                widths[index] = 1;
                return true;
            }
        }
        return false;
    }

    private int digits(int most) {
        int value = 0;
        for (width = 0; width < most && at < end && Ascii.isDigit(data[at]); width++) {
            value = 10 * value + data[at++] - '0';
        }
        return value;
    }

    private boolean skipPunctuation() {
        boolean marked = accept('-') || accept('/') || accept('.') || accept(',');
        return skipSpaces() || marked;
    }

    private boolean skipSpaces() {
        int from = at;
        while (at < end && data[at] == ' ') {
            at++;
        }
        return at > from;
    }

    private boolean acceptWord(String word) {
        return accept(word, word.length());
    }

    private boolean accept(String word, int letters) {
        for (int index = 0; index < letters; index++) {
            if (at + index >= end || (data[at + index] | 0x20) != word.charAt(index)) {
                return false;
            }
        }
        at += letters;
        return true;
    }

    private boolean accept(int character) {
        boolean found = at < end && data[at] == character;
        at += found ? 1 : 0;
        return found;
    }
}
