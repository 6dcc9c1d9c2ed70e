package io.skein.core.function.format;

import static io.skein.core.type.value.Calendar.MICROS_PER_HOUR;
import static io.skein.core.type.value.Calendar.MICROS_PER_MINUTE;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.Interval;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.DecimalVector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints one timestamp or interval after another by a template. */
final class TimePrinter {
    private static final int LONGEST_NAME = "September".length();
    private static final int LONGEST_ROMAN_MONTH = "VIII".length();

    private final TimeToken[] template;

    /** So many of the template's first tokens follow from the date alone. */
    private final int dateTokens;

    private final boolean hasLaterDateTokens;
    private @Nullable DayTexts dayTexts;
    private boolean interval;
    private int year;
    private int month;
    private int day;
    private long date;
    private long time;
    private long instant;
    private int offset;
    private @Nullable Zone zone;

    TimePrinter(List<TimeToken> template) {
        this.template = template.toArray(new TimeToken[0]);
        this.dateTokens = (int) template.stream()
                .takeWhile(token -> token.keyword().followsFromDate())
                .count();
        this.hasLaterDateTokens = template.stream()
                .skip(dateTokens)
                .anyMatch(token -> token.keyword().isPartOfDate());
    }

    /** From now on, the start of the text is printed just once for each day. That pays only for many timestamps. */
    void rememberDays() {
        if (dayTexts == null && dateTokens > 0) {
            dayTexts = new DayTexts();
        }
    }

    void load(long timestamp, @Nullable Zone in) {
        interval = false;
        instant = timestamp;
        zone = in;
        offset = in == null ? 0 : Calendar.offsetSeconds(timestamp, in);
        long local = timestamp + offset * MICROS_PER_SECOND;
        date = Calendar.dateOf(local);
        time = Calendar.timeOf(local);
    }

    private void splitDate() {
        long civil = Calendar.civil(date);
        year = Calendar.year(civil);
        month = Calendar.month(civil);
        day = Calendar.day(civil);
    }

    void load(Interval value) {
        interval = true;
        year = value.months() / 12;
        month = value.months() % 12;
        day = value.days();
        time = value.micros();
        // The ISO fields and the Julian day treat an interval as the date with these numbers.
        date = Calendar.plusMonths(Calendar.date(0, 1, 1), value.months() - 1L) + day - 1;
    }

    /** Prints what was loaded to an empty buffer. */
    void print(TextBuffer out) {
        if (dayTexts == null || interval) {
            print(0, dateTokens, out);
        } else if (!dayTexts.print((int) date, out)) {
            print(0, dateTokens, out);
            dayTexts.remember((int) date, out);
        }
        print(dateTokens, template.length, out);
    }

    private void print(int from, int to, TextBuffer out) {
        if (!interval && (from == 0 || hasLaterDateTokens)) {
            splitDate();
        }
        for (int i = from; i < to; i++) {
            print(template[i], out);
        }
    }

    private void print(TimeToken token, TextBuffer out) {
        switch (token.keyword()) {
            case LITERAL, SEPARATOR -> out.append(token.spelling());
            case FIXED_FORMAT -> {}
            case QUARTER -> {
                if (month != 0) {
                    printNumber(token, (month - 1) / 3 + 1, out);
                }
            }
            case ERA -> printAbbreviation(token, date() < Calendar.date(1, 1, 1) ? "BC" : "AD", out);
            case MERIDIEM -> printAbbreviation(token, time / MICROS_PER_HOUR % 24 >= 12 ? "PM" : "AM", out);
            case MONTH_NAME -> printWord(token, monthName(), LONGEST_NAME, out);
            case SHORT_MONTH_NAME -> printWord(token, monthName().substring(0, 3), 0, out);
            case DAY_NAME -> printWord(token, dayName(), LONGEST_NAME, out);
            case SHORT_DAY_NAME -> printWord(token, dayName().substring(0, 3), 0, out);
            case ROMAN_MONTH -> printRomanMonth(token, out);
            case ZONE_NAME -> out.append(token.spelling().equals("tz") ? Ascii.toLowerCase(zoneName()) : zoneName());
            case OFFSET -> printOffset(token, out);
            case ZONE_HOUR -> out.append(offset() < 0 ? '-' : '+').appendMagnitude(offset / 3600, 2);
            default -> printNumber(token, number(token), out);
        }
    }

    private long number(TimeToken token) {
        return switch (token.keyword()) {
            case CENTURY -> interval ? year / 100 : Calendar.ordinal(year, 100);
            case GROUPED_YEAR, YEAR -> lastDigits(year, token);
            case ISO_YEAR -> lastDigits(Calendar.isoYear(date), token);

            case MONTH -> month;
            case WEEK_OF_YEAR -> (dayOfYear() - 1) / 7 + 1;
            case WEEK_OF_MONTH -> (day - 1) / 7 + 1;
            case ISO_WEEK -> Calendar.isoWeek(date);
            case DAY_OF_YEAR -> dayOfYear();
            case ISO_DAY_OF_YEAR -> date - Calendar.isoYearStart(Calendar.isoYear(date)) + 1;
            case DAY -> day;
            case DAY_OF_WEEK -> Calendar.dayOfWeek(date()) + 1;
            case ISO_DAY_OF_WEEK -> Calendar.isoDayOfWeek(date());
            case JULIAN_DAY -> date + Calendar.EPOCH_JULIAN_DAY;
            case HOUR -> time / MICROS_PER_HOUR;
            case HOUR_OF_HALF_DAY -> time / MICROS_PER_HOUR % 12 == 0 ? 12 : time / MICROS_PER_HOUR % 12;
            case MINUTE -> time / MICROS_PER_MINUTE % 60;
            case SECOND -> time / MICROS_PER_SECOND % 60;
            case SECOND_OF_DAY -> time / MICROS_PER_SECOND;
            case FRACTION -> time % MICROS_PER_SECOND / DecimalVector.powerOfTen(6 - token.digits());
            default -> Math.abs(offset()) / 60 % 60;
        };
    }

    private void printNumber(TimeToken token, long value, TextBuffer out) {
        TimeKeyword keyword = token.keyword();
        if (keyword == TimeKeyword.GROUPED_YEAR) {
            long rest = value % 1000;
            out.appendNumber(value / 1000).append(rest < 0 ? ",-" : ",").appendMagnitude(rest, rest < 0 ? 2 : 3);
        } else {
            out.append(value < 0 ? "-" : "");
            boolean padded = token.padded() || keyword == TimeKeyword.FRACTION || keyword == TimeKeyword.ZONE_MINUTE;
            // An interval of less than a year may have the ISO year -1, for whose sign PostgreSQL leaves no room.
            boolean isoYearBeforeZero = keyword == TimeKeyword.ISO_YEAR && year >= 0;
            boolean signTakesPlace =
                    value < 0 && (keyword == TimeKeyword.DAY || keyword == TimeKeyword.FRACTION || isoYearBeforeZero);
            out.appendMagnitude(value, padded ? token.digits() - (signTakesPlace ? 1 : 0) : 1);
        }
        if (token.ordinal() != null && keyword != TimeKeyword.ZONE_MINUTE) {
            out.append(Numerals.ordinalSuffix(value, token.ordinal()));
        }
    }

    private void printOffset(TimeToken token, TextBuffer out) {
        out.append(offset() < 0 ? '-' : '+').appendMagnitude(offset / 3600, token.padded() ? 2 : 1);
        if (offset % 3600 != 0) {
            out.append(':').appendMagnitude(offset / 60 % 60, 2);
        }
    }

    private void printRomanMonth(TimeToken token, TextBuffer out) {
        if (month != 0 || year != 0) {
            int number = month == 0 ? (year < 0 ? 1 : 12) : month < 0 ? 13 + month : month;
            printWord(token, Numerals.roman(number), LONGEST_ROMAN_MONTH, out);
        }
    }

    private static void printAbbreviation(TimeToken token, String letters, TextBuffer out) {
        printWord(
                token,
                token.spelling().contains(".") ? letters.charAt(0) + "." + letters.charAt(1) + "." : letters,
                0,
                out);
    }

    private static void printWord(TimeToken token, String word, int width, TextBuffer out) {
        out.append(Numerals.inCaseOf(token.spelling(), word)).repeat(' ', token.padded() ? width - word.length() : 0);
    }

    private long lastDigits(int astronomical, TimeToken token) {
        int shown = interval || astronomical > 0 ? astronomical : 1 - astronomical;
        return token.digits() == 4 ? shown : shown % DecimalVector.powerOfTen(token.digits());
    }

    private long dayOfYear() {
        return interval ? (12L * year + month) * Interval.DAYS_PER_MONTH + day : Calendar.dayOfYear(date);
    }

    private String monthName() {
        requireCalendar();
        return Calendar.MONTH_NAMES.get(month - 1);
    }

    private String dayName() {
        return Calendar.DAY_NAMES.get(Calendar.dayOfWeek(date()));
    }

    private String zoneName() {
        requireCalendar();
        return zone == null ? "" : zone.abbreviationAt(Calendar.epochSecond(instant));
    }

    private long date() {
        requireCalendar();
        return date;
    }

    private int offset() {
        requireCalendar();
        return offset;
    }

    private void requireCalendar() {
        if (interval) {
            throw SqlState.INVALID_DATETIME_FORMAT.error("invalid format specification for an interval value");
        }
    }
}
