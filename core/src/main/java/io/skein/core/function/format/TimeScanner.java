package io.skein.core.function.format;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;
import io.skein.core.vector.DecimalVector;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads text by a template into a number for each keyword. As PostgreSQL is, it is lenient about separators. */
final class TimeScanner {
    private static final Pattern WORD = Pattern.compile("[a-zA-Z]{1,10}");
    private static final Set<TimeKeyword> ISO = EnumSet.of(
            TimeKeyword.ISO_YEAR, TimeKeyword.ISO_WEEK, TimeKeyword.ISO_DAY_OF_YEAR, TimeKeyword.ISO_DAY_OF_WEEK);
    private static final Set<TimeKeyword> GREGORIAN = EnumSet.of(
            TimeKeyword.YEAR,
            TimeKeyword.GROUPED_YEAR,
            TimeKeyword.MONTH,
            TimeKeyword.MONTH_NAME,
            TimeKeyword.SHORT_MONTH_NAME,
            TimeKeyword.ROMAN_MONTH,
            TimeKeyword.WEEK_OF_YEAR,
            TimeKeyword.WEEK_OF_MONTH,
            TimeKeyword.DAY_OF_YEAR,
            TimeKeyword.DAY,
            TimeKeyword.DAY_OF_WEEK);
    private static final List<String> SHORT_MONTHS = shortened(Calendar.MONTH_NAMES);
    private static final List<String> SHORT_DAYS = shortened(Calendar.DAY_NAMES);
    private static final List<String> ROMAN_MONTHS =
            IntStream.rangeClosed(1, 12).mapToObj(Numerals::roman).toList();

    private final String text;
    private final Map<TimeKeyword, Integer> fields = new EnumMap<>(TimeKeyword.class);
    private Zone zone;
    private int at;
    private int millis;
    private int precision = -1;
    private boolean shortYear;
    private boolean fixed;
    private boolean westwards;
    private boolean isoWeeks;
    private boolean gregorian;
    private boolean halfDays;

    /** Spaces and separators passed beyond those that the template has so far asked for. */
    private int surplus;

    TimeScanner(String text, Zone sessionZone) {
        this.text = text;
        this.zone = sessionZone;
    }

    /** Names are stored as the numbers that they stand for, and ISO fields under their Gregorian counterparts. */
    Map<TimeKeyword, Integer> scan(List<TimeToken> template) {
        for (int i = 0; i < template.size() && at < text.length(); i++) {
            TimeToken token = template.get(i);
            if (i == 0 && token.keyword() != TimeKeyword.FIXED_FORMAT) {
                skipSpaces();
            }
            switch (token.keyword()) {
                case FIXED_FORMAT -> fixed = true;
                case SEPARATOR -> skipSeparator();
                case LITERAL -> skipLiteral();
                default -> {
                    skipSpaces();
                    TimeToken next = i + 1 < template.size() ? template.get(i + 1) : null;
                    boolean abutsDigits = next != null
                            && ((next.digits() > 0 && next.keyword() != TimeKeyword.ZONE_HOUR)
                                    || Ascii.isDigit(next.spelling().charAt(0)));
                    note(token.keyword());
                    read(token, token.padded() && token.ordinal() == null && abutsDigits);
                    at = Math.min(at + (token.ordinal() == null ? 0 : 2), text.length());
                    surplus = 0;
                    skipSpaces();
                }
            }
        }
        if (fields.containsKey(TimeKeyword.ZONE_HOUR) || fields.containsKey(TimeKeyword.ZONE_MINUTE)) {
            setOffset(fields.getOrDefault(TimeKeyword.ZONE_HOUR, 0), fields.getOrDefault(TimeKeyword.ZONE_MINUTE, 0));
        }
        return fields;
    }

    /** The zone that the text gives, or else the session's. */
    Zone zone() {
        return zone;
    }

    /** The digits of a second that {@code FF} keeps, or -1. */
    int precision() {
        return precision;
    }

    long micros() {
        return 1000L * millis + fields.getOrDefault(TimeKeyword.FRACTION, 0);
    }

    boolean hasShortYear() {
        return shortYear;
    }

    boolean countsIsoWeeks() {
        return isoWeeks;
    }

    boolean countsHalfDays() {
        return halfDays;
    }

    private void note(TimeKeyword keyword) {
        isoWeeks |= ISO.contains(keyword);
        gregorian |= GREGORIAN.contains(keyword);
        halfDays |= keyword == TimeKeyword.HOUR_OF_HALF_DAY || keyword == TimeKeyword.MERIDIEM;
        if (isoWeeks && gregorian) {
            throw SqlState.INVALID_DATETIME_FORMAT.error("a template must not mix Gregorian and ISO week dates");
        }
    }

    private void read(TimeToken token, boolean fixedWidth) {
        TimeKeyword keyword = token.keyword();
        boolean dotted = token.spelling().contains(".");
        switch (keyword) {
            case ERA -> set(keyword, word(token, dotted ? List.of("A.D.", "B.C.") : List.of("AD", "BC")));
            case MERIDIEM -> set(keyword, word(token, dotted ? List.of("A.M.", "P.M.") : List.of("AM", "PM")));
            case MONTH_NAME -> set(TimeKeyword.MONTH, 1 + word(token, Calendar.MONTH_NAMES));
            case SHORT_MONTH_NAME -> set(TimeKeyword.MONTH, 1 + word(token, SHORT_MONTHS));
            case ROMAN_MONTH -> set(TimeKeyword.MONTH, 1 + word(token, ROMAN_MONTHS));
            case DAY_NAME -> set(TimeKeyword.DAY_OF_WEEK, 1 + word(token, Calendar.DAY_NAMES));
            case SHORT_DAY_NAME -> set(TimeKeyword.DAY_OF_WEEK, 1 + word(token, SHORT_DAYS));
            case ZONE_NAME -> readZone(token, fixedWidth);
            case OFFSET -> readOffset(token, fixedWidth);
            case ZONE_HOUR -> readZoneHour(token, fixedWidth);
            case GROUPED_YEAR -> {
                int thousands = number(token, 1, false);
                skipSeparator();
                set(TimeKeyword.YEAR, Math.addExact(Math.multiplyExact(thousands, 1000), groupOfYear(token)));
                shortYear = false;
            }
            default -> readNumber(token, fixedWidth);
        }
    }

    /** Up to three digits. */
    private int groupOfYear(TimeToken token) {
        int digits = 0;
        while (digits < 3 && at + digits < text.length() && Ascii.isDigit(text.charAt(at + digits))) {
            digits++;
        }
        return number(token, digits, true);
    }

    private void readNumber(TimeToken token, boolean fixedWidth) {
        int start = at;
        int width =
                token.keyword() == TimeKeyword.SECOND_OF_DAY ? token.spelling().length() : token.digits();
        int value = number(token, width, fixedWidth);
        int length = at - start;
        switch (token.keyword()) {
            case YEAR, ISO_YEAR -> {
                set(TimeKeyword.YEAR, value);
                fields.put(TimeKeyword.YEAR, token.digits() < 4 && length < 4 ? nearestTo2020(value) : value);
                shortYear = token.digits() <= 2;
            }
            case ISO_WEEK -> set(TimeKeyword.WEEK_OF_YEAR, value);
            case ISO_DAY_OF_YEAR -> set(TimeKeyword.DAY_OF_YEAR, value);
            case ISO_DAY_OF_WEEK -> set(TimeKeyword.DAY_OF_WEEK, value >= 7 ? 1 : value + 1);
            case HOUR_OF_HALF_DAY -> set(TimeKeyword.HOUR, value);
            case FRACTION -> {
                if (token.spelling().equalsIgnoreCase("MS")) {
                    millis = padded(value, 3 - length);
                } else {
                    set(TimeKeyword.FRACTION, padded(value, 6 - length));
                    precision = token.digits();
                }
            }
            case QUARTER -> {}
            default -> set(token.keyword(), value);
        }
    }

    private static int padded(int decimals, int zeros) {
        return Math.multiplyExact(decimals, (int) DecimalVector.powerOfTen(Math.max(zeros, 0)));
    }

    private static int nearestTo2020(int year) {
        return year + (year < 70 ? 2000 : year < 100 ? 1900 : year < 520 ? 2000 : year < 1000 ? 1000 : 0);
    }

    /** Takes the longest abbreviation that the letters start with, or else an offset. */
    private void readZone(TimeToken token, boolean fixedWidth) {
        Matcher letters = WORD.matcher(text).region(at, text.length());
        if (!letters.lookingAt()) {
            readOffset(token, fixedWidth);
            return;
        }
        for (int end = letters.end(); end > at; end--) {
            Zone abbreviated = ZoneNames.abbreviated(text.substring(at, end), zone);
            if (abbreviated != null) {
                zone = abbreviated;
                at = end;
                return;
            }
        }
        throw invalid(token);
    }

    private void readOffset(TimeToken token, boolean fixedWidth) {
        readZoneHour(token, fixedWidth);
        if (text.startsWith(":", at)) {
            at++;
            set(TimeKeyword.ZONE_MINUTE, number(token, 2, fixedWidth));
        }
    }

    /** A minus sign may already have been passed as a separator. */
    private void readZoneHour(TimeToken token, boolean fixedWidth) {
        boolean signed = at < text.length() && "+- ".indexOf(text.charAt(at)) >= 0;
        westwards = signed ? text.charAt(at++) == '-' : surplus > 0 && text.startsWith("-", at - 1);
        set(TimeKeyword.ZONE_HOUR, number(token, 2, fixedWidth));
    }

    private void setOffset(int hours, int minutes) {
        if (hours < 0 || hours > 15 || minutes < 0 || minutes > 59) {
            throw SqlState.INVALID_TIME_ZONE_DISPLACEMENT_VALUE.error(
                    "time zone displacement out of range: \"%s\"", text);
        }
        zone = Zone.ofOffset((westwards ? -60 : 60) * (60 * hours + minutes));
    }

    private int number(TimeToken token, int digits, boolean fixedWidth) {
        int limit = fixedWidth ? at + digits : text.length();
        int end = Math.min(limit, text.length());
        int sign = at;
        while (sign < end && Ascii.isSpace(text.charAt(sign))) {
            sign++;
        }
        int first = sign < end && (text.charAt(sign) == '-' || text.charAt(sign) == '+') ? sign + 1 : sign;
        int last = first;
        while (last < end && Ascii.isDigit(text.charAt(last))) {
            last++;
        }
        if (last == first || (fixedWidth && last < limit)) {
            throw invalid(token);
        }
        at = last;
        try {
            return Integer.parseInt(text, sign, last, 10);
        } catch (NumberFormatException tooLarge) {
            throw SqlState.DATETIME_FIELD_OVERFLOW.error("a value in \"%s\" is out of range", text);
        }
    }

    /** The index of the longest of the words that comes next. */
    private int word(TimeToken token, List<String> words) {
        int found = -1;
        int longest = 0;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (word.length() > longest && text.regionMatches(true, at, word, 0, word.length())) {
                found = i;
                longest = word.length();
            }
        }
        if (found < 0) {
            throw invalid(token);
        }
        at += longest;
        return found;
    }

    private static List<String> shortened(List<String> names) {
        return names.stream().map(name -> name.substring(0, 3)).toList();
    }

    private void set(TimeKeyword keyword, int value) {
        Integer earlier = fields.put(keyword, value);
        if (earlier != null && earlier != 0 && earlier != value) {
            throw SqlState.INVALID_DATETIME_FORMAT.error("conflicting values for one field in \"%s\"", text);
        }
    }

    private void skipSpaces() {
        for (; !fixed && at < text.length() && Ascii.isSpace(text.charAt(at)); at++) {
            surplus++;
        }
    }

    private void skipSeparator() {
        if (at < text.length() && (fixed || TimeToken.isSeparator(text.charAt(at)))) {
            at++;
        } else {
            surplus--;
        }
    }

    private void skipLiteral() {
        if (surplus > 0) {
            surplus--;
        } else if (at < text.length()) {
            at = text.offsetByCodePoints(at, 1);
        }
    }

    private SqlError invalid(TimeToken token) {
        return SqlState.INVALID_DATETIME_FORMAT.error(
                "invalid value \"%s\" for \"%s\"", text.substring(at), token.spelling());
    }
}
