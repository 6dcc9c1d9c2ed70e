package io.skein.core.function.format;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.value.Ascii;
import io.skein.core.value.Calendar;
import io.skein.core.value.NamedZone;
import io.skein.core.value.zone.Zone;
import io.skein.core.vector.DecimalVector;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads text by a template into a number for each keyword. As PostgreSQL is, it is lenient about separators. */
final class TimeScanner {
    private static final Pattern NUMBER = Pattern.compile("\\s*[-+]?\\d+");
    private static final Pattern OFFSET = Pattern.compile("([-+])(\\d+)(?::(\\d+))?");
    private static final Pattern WORD = Pattern.compile("[a-zA-Z]+");
    private static final List<String> ROMAN_MONTHS =
            IntStream.rangeClosed(1, 12).mapToObj(Numerals::roman).toList();

    private final String text;
    private final Map<TimeKeyword, Integer> fields = new EnumMap<>(TimeKeyword.class);
    private int at;
    private boolean fixed;
    private boolean westwards;

    /** Spaces and separators passed beyond those that the template has so far asked for. */
    private int surplus;

    TimeScanner(String text) {
        this.text = text;
    }

    /** Names are stored as the numbers that they stand for, and the zone as an {@code OFFSET} in seconds. */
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
                            && (next.digits() > 0
                                    || Ascii.isDigit(next.spelling().charAt(0)));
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

    private void read(TimeToken token, boolean fixedWidth) {
        TimeKeyword keyword = token.keyword();
        boolean dotted = token.spelling().contains(".");
        switch (keyword) {
            case ERA -> set(keyword, word(token, dotted ? List.of("A.D.", "B.C.") : List.of("AD", "BC")));
            case MERIDIEM -> set(keyword, word(token, dotted ? List.of("A.M.", "P.M.") : List.of("AM", "PM")));
            case MONTH_NAME -> set(TimeKeyword.MONTH, 1 + word(token, Calendar.MONTH_NAMES));
            case SHORT_MONTH_NAME -> set(TimeKeyword.MONTH, 1 + word(token, shortened(Calendar.MONTH_NAMES)));
            case ROMAN_MONTH -> set(TimeKeyword.MONTH, 1 + word(token, ROMAN_MONTHS));
            case DAY_NAME -> set(TimeKeyword.DAY_OF_WEEK, 1 + word(token, Calendar.DAY_NAMES));
            case SHORT_DAY_NAME -> set(TimeKeyword.DAY_OF_WEEK, 1 + word(token, shortened(Calendar.DAY_NAMES)));
            case ZONE_NAME, OFFSET -> readZone(token);
            case ZONE_HOUR -> {
                westwards = text.startsWith("-", at) || (surplus > 0 && text.startsWith("-", at - 1));
                set(
                        keyword,
                        Math.abs(number(
                                token, 2, fixedWidth && !text.startsWith("+", at) && !text.startsWith("-", at))));
            }
            case GROUPED_YEAR -> {
                int thousands = number(token, 1, false);
                skipSeparator();
                set(TimeKeyword.YEAR, Math.addExact(Math.multiplyExact(thousands, 1000), number(token, 3, true)));
            }
            default -> readNumber(token, fixedWidth);
        }
    }

    private void readNumber(TimeToken token, boolean fixedWidth) {
        int start = at;
        int value = number(token, token.digits(), fixedWidth);
        int length = at - start;
        switch (token.keyword()) {
            case YEAR, ISO_YEAR -> value = token.digits() < 4 && length < 4 ? nearestTo2020(value) : value;
            case FRACTION -> {
                int digits = token.spelling().equalsIgnoreCase("MS") ? Math.min(length, 3) : Math.min(length, 6);
                value = Math.multiplyExact(value, (int) DecimalVector.powerOfTen(6 - digits));
            }
            default -> {}
        }
        set(token.keyword(), value);
    }

    private static int nearestTo2020(int year) {
        return year + (year < 70 ? 2000 : year < 100 ? 1900 : year < 520 ? 2000 : 1000);
    }

    private void readZone(TimeToken token) {
        int sign = surplus > 0 && "+-".indexOf(text.charAt(at - 1)) >= 0 ? at - 1 : at;
        Matcher found = OFFSET.matcher(text).region(sign, text.length());
        if (found.lookingAt()) {
            westwards = found.group(1).equals("-");
            setOffset(parse(found.group(2)), found.group(3) == null ? 0 : parse(found.group(3)));
        } else {
            Zone zone = found.usePattern(WORD).lookingAt() ? NamedZone.find(found.group()) : null;
            if (zone == null) {
                throw invalid(token);
            }
            set(TimeKeyword.OFFSET, Calendar.offsetSeconds(0, zone));
        }
        at = found.end();
    }

    private void setOffset(int hours, int minutes) {
        if (hours > 15 || minutes < 0 || minutes > 59) {
            throw SqlState.INVALID_TIME_ZONE_DISPLACEMENT_VALUE.error(
                    "time zone displacement out of range: \"%s\"", text);
        }
        set(TimeKeyword.OFFSET, (westwards ? -60 : 60) * (60 * hours + minutes));
    }

    private int number(TimeToken token, int digits, boolean fixedWidth) {
        int limit = fixedWidth ? at + digits : text.length();
        Matcher found = NUMBER.matcher(text).region(at, Math.min(limit, text.length()));
        if (!found.lookingAt() || (fixedWidth && found.end() < limit)) {
            throw invalid(token);
        }
        at = found.end();
        return parse(found.group().strip());
    }

    private static int parse(String digits) {
        return new BigInteger(digits).intValueExact();
    }

    /** The index of the longest of the words that comes next. */
    private int word(TimeToken token, List<String> words) {
        String longest = words.stream()
                .filter(word -> text.regionMatches(true, at, word, 0, word.length()))
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(() -> invalid(token));
        at += longest.length();
        return words.indexOf(longest);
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
