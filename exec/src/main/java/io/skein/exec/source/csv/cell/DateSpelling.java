package io.skein.exec.source.csv.cell;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Calendar;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A date, a time of day or both as people write them: {@code 2024/01/31}, {@code 31.01.2024 08:15}, {@code 1/31/24 8:15
 * PM}, {@code 31 Jan 2024}, {@code January 31, 2024}.
 */
final class DateSpelling {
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
    private @Nullable DateOrder evident;

    int traits;

    boolean scanDate(byte[] bytes, int start, int stop) {
        begin(bytes, start, stop);
        if (!scanParts() || !(evident == null ? findOrders() : isDay(evident))) {
            return false;
        }
        traits |= Trait.DATE.bit | Trait.SHORT_YEAR.when(widths[0] < 4 && widths[2] < 4) | Trait.CLOCK.when(at < end);
        if (at == end) {
            return true;
        }
        traits |= Trait.RESPELLED.when(accept(','));
        boolean separated = accept('T') || skipSpaces();
        timeStart = at;
        return separated && scanClock() && scanZone();
    }

    boolean scanTime(byte[] bytes, int start, int stop) {
        begin(bytes, start, stop);
        traits = Trait.SHORT_CLOCK.when(stop - start == "3:45".length());
        return scanClock() && at == end;
    }

    /** Writes it in ISO order, if it is a date in the file's. */
    boolean write(DateOrder ofFile, int firstYear, TextBuffer out) {
        DateOrder order = evident == null ? ofFile : evident;
        if (order.ruledOut.isIn(traits)) {
            return false;
        }
        out.appendMagnitude(year(order, firstYear), 4).append('-');
        out.appendMagnitude(parts[order.monthPart], 2).append('-').appendMagnitude(parts[order.dayPart], 2);
        if (Trait.CLOCK.isIn(traits)) {
            out.append(' ').append(data, timeStart, end - timeStart);
        }
        return true;
    }

    private void begin(byte[] bytes, int start, int stop) {
        data = bytes;
        at = start;
        end = stop;
        evident = null;
        traits = Trait.RESPELLED.bit;
    }

    /** Returns whether it is a day in any order. */
    private boolean findOrders() {
        int orders = 0;
        for (DateOrder order : ORDERS) {
            boolean fits = isDay(order);
            orders += fits ? 1 : 0;
            traits |= order.ruledOut.when(!fits);
        }
        boolean sameDay = parts[0] == parts[1] && Trait.NOT_YMD.isIn(traits);
        traits |= Trait.ORDER_MATTERS.when(orders > 1 && !sameDay);
        return orders > 0;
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
        boolean dotted = separator == '.';
        if ((separator != '-' && separator != '/' && !dotted) || !part(1) || !accept(separator) || !part(2)) {
            return false;
        }
        boolean padded = widths[1] == 2 && widths[evident == null ? 0 : 2] == 2;
        traits = Trait.RESPELLED.when(separator != '-' || evident == null || !padded)
                | Trait.DOTTED.when(dotted && widths[2] == 4);
        // 1.2.10 and 2024.1.5 are versions.
        return !dotted || padded || widths[2] == 4;
    }

    private boolean isDay(DateOrder order) {
        int year = year(order, 2000);
        return (widths[order.yearPart] == 2 || widths[order.yearPart] == 4)
                && widths[order.monthPart] <= 2
                && widths[order.dayPart] <= 2
                && year > 0
                && Calendar.isValid(year, parts[order.monthPart], parts[order.dayPart]);
    }

    private int year(DateOrder order, int firstYear) {
        int written = parts[order.yearPart];
        return widths[order.yearPart] == 4 ? written : firstYear + Math.floorMod(written - firstYear, 100);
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
        traits |= Trait.ZONE.when(at < end);
        if (accept('+') || accept('-')) {
            if (digits(2) > MOST_ZONE_HOURS || width != 2) {
                return false;
            }
            return (!accept(':') && at == end) || (sixtieths() && at == end);
        }
        return at == end || ((acceptWord("z") || acceptWord("utc") || acceptWord("gmt")) && at == end);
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
