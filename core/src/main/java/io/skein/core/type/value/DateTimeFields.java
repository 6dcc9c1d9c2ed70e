package io.skein.core.type.value;

import static io.skein.core.type.value.Calendar.MICROS_PER_DAY;
import static io.skein.core.type.value.Calendar.MICROS_PER_HOUR;
import static io.skein.core.type.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.error.SqlState;
import io.skein.core.type.FieldOrder;
import io.skein.core.type.TypeKind;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields that one text has given so far. What a bare number means depends on those that are still missing. */
final class DateTimeFields {
    private static final Set<Field> DATE = EnumSet.of(Field.YEAR, Field.MONTH, Field.DAY);

    private static final Pattern CLOCK = Pattern.compile("(\\d+):(\\d*)(?::(\\d*))?(\\.\\d*)?");
    private static final Pattern OFFSET = Pattern.compile("[-+](-?\\d*)(?::(-?\\d*)(?::(-?\\d*))?)?(.*)");
    private static final int MAX_OFFSET_HOURS = 15;
    private static final int MAX_YEAR = 6_000_000;

    /** Each may be given once. */
    enum Field {
        YEAR,
        MONTH,
        DAY,
        TIME,
        ZONE,
        SUMMER_TIME,
        WEEKDAY,
        MERIDIEM,
        ERA
    }

    private final String text;
    private final TypeKind kind;
    private final FieldOrder order;
    private final Set<Field> given = EnumSet.noneOf(Field.class);
    private int year;
    private int month;
    private int day;
    private int dayOfYear;
    private long seconds;
    private long fraction;
    private boolean shortYear;
    private boolean astronomicalYear;
    private boolean packedTimeOverflows;

    DateTimeFields(String text, TypeKind kind, FieldOrder order) {
        this.order = order;
        this.text = text;
        this.kind = kind;
    }

    void claim(Field... fields) {
        for (Field field : fields) {
            require(given.add(field));
        }
    }

    boolean has(Field field) {
        return given.contains(field);
    }

    boolean hasDate() {
        return given.containsAll(DATE);
    }

    boolean hasPartOfDate() {
        return has(Field.YEAR) || has(Field.MONTH) || has(Field.DAY);
    }

    /** Whether the text has given a whole date, and nothing else but perhaps a zone. */
    boolean hasOnlyDate() {
        return hasDate() && given.size() == DATE.size() + (has(Field.ZONE) ? 1 : 0);
    }

    void setDate(long date) {
        claim(Field.YEAR, Field.MONTH, Field.DAY);
        long civil = Calendar.civil(date);
        year = Calendar.year(civil);
        month = Calendar.month(civil);
        day = Calendar.day(civil);
        astronomicalYear = true;
    }

    void setTime(long micros) {
        claim(Field.TIME);
        seconds = micros / MICROS_PER_SECOND;
        fraction = micros % MICROS_PER_SECOND;
    }

    /** Takes a named month. A number that was taken for the month may turn out to have been the day. */
    void setMonth(int number, boolean mayDisplace) {
        boolean displaces = mayDisplace && has(Field.MONTH) && !has(Field.DAY) && month >= 1 && month <= 31;
        claim(displaces ? Field.DAY : Field.MONTH);
        day = displaces ? month : day;
        month = number;
    }

    /** Reads {@code hh:mm[:ss[.f]]} or {@code mm:ss.f}. */
    void readClock(String clock) {
        Matcher parts = CLOCK.matcher(clock);
        require(parts.matches());
        int skipped = parts.group(3) == null && parts.group(4) != null ? 1 : 0;
        long hour = skipped == 1 ? 0 : Math.min(integer(parts.group(1)), 25);
        long minute = integer(parts.group(2 - skipped));
        long second = parts.group(3 - skipped) == null ? 0 : integer(parts.group(3 - skipped));
        requireInRange(minute <= 59 && second <= 60);
        long micros = (hour * 3600 + minute * 60 + second) * MICROS_PER_SECOND
                + (parts.group(4) == null ? 0 : micros(parts.group(4)));
        requireInRange(kind == TypeKind.TIME || micros <= MICROS_PER_DAY);
        setTime(micros);
    }

    /** Reads {@code yymmdd} with a year of any length, or else {@code hhmm[ss][.f]}. */
    void readPacked(String number, boolean mayBeDate) {
        String digits = withoutFraction(number);
        int length = digits.length();
        if (mayBeDate && !hasDate() && length >= 6 && length == number.length()) {
            claim(Field.YEAR, Field.MONTH, Field.DAY);
            setYear(digits.substring(0, length - 4));
            month = integer(digits.substring(length - 4, length - 2));
            day = integer(digits.substring(length - 2));
            return;
        }
        require(length == 4 || length == 6);
        claim(Field.TIME);
        int packed = integer(digits) * (length == 4 ? 100 : 1);
        seconds = packed / 10_000 * 3600L + packed / 100 % 100 * 60L + packed % 100;
        packedTimeOverflows = packed / 100 % 100 > 59 || packed % 100 > 60;
    }

    /** Takes a number for the field that is still missing, as far as its length and the fields before it tell. */
    void readNumber(String number, boolean afterMonthName) {
        String digits = withoutFraction(number);
        require(!digits.isEmpty());
        int value = integer(digits);
        boolean wide = number.length() >= 3;
        if (hasDate()) {
            readPacked(number, false);
        } else if (!has(Field.YEAR) && isYear(wide, afterMonthName)) {
            claim(Field.YEAR);
            setYear(digits);
            shortYear = !wide;
        } else if (has(Field.MONTH) && afterMonthName && wide && shortYear) {
            // The number that was taken for the year was the day.
            claim(Field.DAY);
            day = year;
            setYear(digits);
        } else if (!hasPartOfDate() && order == FieldOrder.DMY) {
            claim(Field.DAY);
            day = value;
        } else if (has(Field.MONTH)) {
            claim(Field.DAY);
            day = value;
        } else if (number.length() == 3 && value >= 1 && value <= 366) {
            claim(Field.MONTH, Field.DAY);
            dayOfYear = value;
        } else {
            claim(Field.MONTH);
            month = value;
        }
    }

    /** Whether the next number is the year, which has not been given. */
    private boolean isYear(boolean wide, boolean afterMonthName) {
        if (has(Field.DAY)) {
            return has(Field.MONTH);
        }
        return (wide || order == FieldOrder.YMD) && (afterMonthName || !has(Field.MONTH));
    }

    /** The seconds east of an offset such as {@code +2}, {@code -0330} or {@code +05:45}. */
    int readOffset(String offset) {
        Matcher parts = OFFSET.matcher(offset);
        require(parts.matches());
        double hours = lenientNumber(parts.group(1));
        double minutes = parts.group(2) == null ? 0 : lenientNumber(parts.group(2));
        double rest = parts.group(3) == null ? 0 : lenientNumber(parts.group(3));
        if (parts.end(1) == offset.length() && offset.length() > 3) {
            minutes = hours % 100;
            hours = Math.floor(hours / 100);
        }
        if (hours < 0 || hours > MAX_OFFSET_HOURS || minutes < 0 || minutes > 59 || rest < 0 || rest > 59) {
            throw SqlState.INVALID_TIME_ZONE_DISPLACEMENT_VALUE.error(
                    "time zone displacement out of range: \"%s\"", text);
        }
        require(parts.group(4).isEmpty());
        return (offset.startsWith("-") ? -1 : 1) * (int) (hours * 3600 + minutes * 60 + rest);
    }

    /** Checks the fields of the date that were given, and returns the date if that is all of them. */
    long date(boolean beforeChrist) {
        int fullYear = year;
        if (has(Field.YEAR) && !astronomicalYear) {
            requireInRange((year > 0 || (shortYear && !beforeChrist)) && year <= MAX_YEAR);
            fullYear = beforeChrist ? 1 - year : shortYear ? year + (year < 70 ? 2000 : 1900) : year;
        }
        if (dayOfYear != 0) {
            return Calendar.date(fullYear, 1, dayOfYear);
        }
        requireInRange(!has(Field.MONTH) || (month >= 1 && month <= 12));
        requireInRange(!has(Field.DAY) || (day >= 1 && day <= 31));
        requireInRange(!hasDate() || Calendar.isValid(fullYear, month, day));
        return hasDate() ? Calendar.date(fullYear, month, day) : 0;
    }

    /** The microseconds since midnight. Only a timestamp carries what is beyond a day into the next. */
    long time(boolean afternoon) {
        long micros = seconds * MICROS_PER_SECOND;
        if (has(Field.MERIDIEM)) {
            requireInRange(micros < 13 * MICROS_PER_HOUR);
            micros = micros % (MICROS_PER_DAY / 2) + (afternoon ? MICROS_PER_DAY / 2 : 0);
        }
        requireInRange(kind != TypeKind.TIME || (!packedTimeOverflows && micros + fraction <= MICROS_PER_DAY));
        return micros + fraction;
    }

    int integer(String digits) {
        double value = lenientNumber(digits);
        requireInRange(value <= Integer.MAX_VALUE);
        return (int) value;
    }

    void require(boolean wellFormed) {
        if (!wellFormed) {
            throw BadInput.syntax(kind, text);
        }
    }

    private void requireInRange(boolean inRange) {
        if (!inRange) {
            throw BadInput.fieldOverflow(text);
        }
    }

    private void setYear(String digits) {
        year = integer(digits);
        shortYear = digits.length() <= 2;
    }

    /** Takes what follows a point for the fraction of a second. */
    private String withoutFraction(String number) {
        int point = number.indexOf('.');
        if (point < 0) {
            return number;
        }
        fraction = micros(number.substring(point));
        return number.substring(0, point);
    }

    private long micros(String decimals) {
        return (long) Math.rint(lenientNumber(decimals) * MICROS_PER_SECOND);
    }

    /** A part that is left out, as in {@code 12:}, is zero. */
    private double lenientNumber(String digits) {
        for (int i = 0; i < digits.length(); i++) {
            require(!Ascii.isLetter(digits.charAt(i)));
        }
        try {
            return digits.isEmpty() || digits.equals(".") ? 0 : Double.parseDouble(digits);
        } catch (NumberFormatException malformed) {
            throw BadInput.syntax(kind, text);
        }
    }
}
