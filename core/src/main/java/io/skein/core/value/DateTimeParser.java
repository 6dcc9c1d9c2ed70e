package io.skein.core.value;

import static io.skein.core.value.Calendar.MICROS_PER_DAY;
import static io.skein.core.value.Calendar.MICROS_PER_SECOND;

import io.skein.core.error.SqlState;
import io.skein.core.type.TypeKind;
import io.skein.core.value.zone.Zone;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one date, time or timestamp in any of PostgreSQL's spellings. Where the order is in doubt, months come first. */
public final class DateTimeParser {
    private static final int UNSET = -1;
    private static final Set<String> CLOCK_WORDS = Set.of("now", "today", "tomorrow", "yesterday");
    private static final Set<String> IGNORED_WORDS = Set.of("t", "at", "on", "ad", "tues", "weds", "thur", "thurs");
    private static final Pattern FIELD = Pattern.compile("""
            [\\s,]*+(?:
              (?<hour>\\d+):(?<minute>\\d+)(?::(?<second>\\d*))?(?<fraction>\\.\\d*)?
            | (?<date>(?:\\d+|[a-z]+)(?<delimiter>[-/.])(?:\\d+|[a-z]+)\\k<delimiter>\\d+|\\d{4}[-.]\\d{3}(?!\\d))
            | (?<sign>[-+])\\s*(?<offset>\\d+)(?::(?<offsetMinute>\\d+)(?::(?<offsetSecond>\\d+))?)?
            | (?<number>\\d+)(?<decimals>\\.\\d*)?
            | j(?<julian>\\d+)
            | (?<word>[a-z]+/[-+\\w/]+|[a-z]{3}\\d[a-z]{3}|[a-z]{3,}[-+]\\d+(?::\\d+)?|[-+]?[a-z]+)
            )""", Pattern.COMMENTS);

    private final String text;
    private final TypeKind kind;
    private final Zone sessionZone;
    private int year = UNSET;
    private int month = UNSET;
    private int day = UNSET;
    private int dayOfYear = UNSET;
    private long time = UNSET;
    private int meridiem = UNSET;
    private boolean shortYear;
    private boolean namedMonth;
    private boolean beforeChrist;
    private int infinity;
    private @Nullable Zone zone;

    DateTimeParser(String text, TypeKind kind, Zone sessionZone) {
        this.text = text;
        this.kind = kind;
        this.sessionZone = sessionZone;
        String lower = Ascii.toLowerCase(Ascii.strip(text));
        Matcher field = FIELD.matcher(lower);
        for (int at = 0; at < lower.length(); at = field.end()) {
            require(field.region(at, lower.length()).lookingAt());
            read(field);
        }
    }

    /** Whether the text names the present, as {@code today} does, so that its value must not outlive a statement. */
    public static boolean readsClock(String text) {
        String lower = Ascii.toLowerCase(text);
        return CLOCK_WORDS.stream().anyMatch(lower::contains);
    }

    /** The month of this lower-case name or its abbreviation, from 1; or 0. */
    private static int monthNamed(String word) {
        return word.equals("sept") ? 9 : indexOfName(Calendar.MONTH_NAMES, word) + 1;
    }

    long date() {
        if (infinity != 0) {
            return infinity > 0 ? Calendar.DATE_INFINITY : Calendar.DATE_NEGATIVE_INFINITY;
        }
        return Calendar.checkDate(finiteDate());
    }

    long time() {
        require(time != UNSET && infinity == 0);
        return timeOfDay();
    }

    long timestamp() {
        if (infinity != 0) {
            return Calendar.midnight(date());
        }
        long local = Calendar.timestamp(finiteDate(), time == UNSET ? 0 : timeOfDay());
        return kind == TypeKind.TIMESTAMP ? local : Calendar.fromLocal(local, zone == null ? sessionZone : zone);
    }

    private long finiteDate() {
        require(year != UNSET && (dayOfYear != UNSET || (month != UNSET && day != UNSET)));
        int fullYear = beforeChrist ? 1 - year : shortYear ? year + (year < 70 ? 2000 : 1900) : year;
        requireInRange(beforeChrist ? year > 0 : fullYear > 0);
        if (dayOfYear != UNSET) {
            return Calendar.date(fullYear, 1, dayOfYear);
        }
        requireInRange(Calendar.isValid(fullYear, month, day));
        return Calendar.date(fullYear, month, day);
    }

    private long timeOfDay() {
        if (meridiem == UNSET) {
            return time;
        }
        requireInRange(time < 13 * Calendar.MICROS_PER_HOUR);
        return time % (MICROS_PER_DAY / 2) + meridiem * (MICROS_PER_DAY / 2);
    }

    private void read(Matcher field) {
        if (field.group("hour") != null) {
            readTime(field);
        } else if (field.group("date") != null) {
            readDate(field.group("date").split("[-/.]", -1));
        } else if (field.group("sign") != null) {
            readOffset(field);
        } else if (field.group("number") != null) {
            readNumber(field.group("number"), field.group("decimals"));
        } else if (field.group("julian") != null) {
            setDate(integer(field.group("julian")) - Calendar.EPOCH_JULIAN_DAY);
        } else {
            readWord(field.group("word"));
        }
    }

    private void readTime(Matcher field) {
        int first = integer(field.group("hour"));
        int second = integer(field.group("minute"));
        String fraction = field.group("fraction");
        if (field.group("second") == null && fraction != null) {
            setTime(0, first, second, fraction);
        } else {
            setTime(first, second, integer(field.group("second")), fraction);
        }
    }

    private void readDate(String[] parts) {
        for (String part : parts) {
            if (!Ascii.isDigit(part.charAt(0))) {
                require(month == UNSET && monthNamed(part) > 0);
                setNamedMonth(monthNamed(part));
            }
        }
        for (String part : parts) {
            if (Ascii.isDigit(part.charAt(0))) {
                readDatePart(part);
            }
        }
    }

    private void readOffset(Matcher field) {
        require(hasDate() || time != UNSET);
        int hours = integer(field.group("offset"));
        int minutes = integer(field.group("offsetMinute"));
        int seconds = integer(field.group("offsetSecond"));
        if (field.group("offsetMinute") == null && field.group("offset").length() > 2) {
            minutes = hours % 100;
            hours /= 100;
        }
        if (hours > 15 || minutes > 59 || seconds > 59) {
            throw SqlState.INVALID_TIME_ZONE_DISPLACEMENT_VALUE.error(
                    "time zone displacement out of range: \"%s\"", text);
        }
        int east = hours * 3600 + minutes * 60 + seconds;
        setZone(Zone.ofOffset(field.group("sign").equals("-") ? -east : east));
    }

    private void readNumber(String digits, @Nullable String decimals) {
        int length = digits.length();
        if (hasDate() || kind == TypeKind.TIME) {
            require(length == 4 || length == 6);
            int packed = integer(digits) * (length == 4 ? 100 : 1);
            setTime(packed / 10_000, packed / 100 % 100, packed % 100, decimals);
            return;
        }
        require(decimals == null);
        if (length >= 6 && year == UNSET && month == UNSET && day == UNSET) {
            setYear(digits.substring(0, length - 4));
            month = integer(digits.substring(length - 4, length - 2));
            day = integer(digits.substring(length - 2));
        } else {
            readDatePart(digits);
        }
    }

    /** Takes a number for the field that is still missing, as far as its length and the fields before it tell. */
    private void readDatePart(String digits) {
        require(!hasDate());
        int value = integer(digits);
        if (year != UNSET && month == UNSET && digits.length() == 3 && value >= 1 && value <= 366) {
            dayOfYear = value;
        } else if (year == UNSET && (day != UNSET || (digits.length() >= 3 && (month == UNSET || namedMonth)))) {
            setYear(digits);
        } else if (month == UNSET) {
            month = value;
        } else {
            day = value;
        }
    }

    private void readWord(String word) {
        switch (word) {
            case "am", "pm" -> meridiem = word.equals("pm") ? 1 : 0;
            case "bc" -> beforeChrist = true;
            case "infinity", "+infinity", "-infinity" -> {
                require(word.equalsIgnoreCase(Ascii.strip(text)));
                infinity = word.startsWith("-") ? -1 : 1;
            }
            case "epoch" -> setInstant(Calendar.of(Instant.EPOCH), Zone.UTC);
            case "now" -> setInstant(Calendar.of(Instant.now()), sessionZone);
            case "today" -> setDate(today());
            case "tomorrow" -> setDate(today() + 1);
            case "yesterday" -> setDate(today() - 1);
            case "allballs" -> setTime(0, 0, 0, null);
            default -> readName(word);
        }
    }

    private void readName(String word) {
        if (monthNamed(word) > 0) {
            if (month != UNSET) {
                // The number that looked like a month was the day.
                require(!namedMonth && day == UNSET && month >= 1 && month <= 31);
                day = month;
            }
            setNamedMonth(monthNamed(word));
        } else if (!IGNORED_WORDS.contains(word) && indexOfName(Calendar.DAY_NAMES, word) < 0) {
            setZone(word.contains("/") ? NamedZone.resolve(word) : NamedZone.find(word));
        }
    }

    private boolean hasDate() {
        return dayOfYear != UNSET || (year != UNSET && month != UNSET && day != UNSET);
    }

    private long today() {
        return Calendar.dateOf(Calendar.toLocal(Calendar.of(Instant.now()), sessionZone));
    }

    private void setInstant(long timestamp, Zone in) {
        long local = Calendar.toLocal(timestamp, in);
        setDate(Calendar.dateOf(local));
        require(time == UNSET);
        time = Calendar.timeOf(local);
        setZone(Zone.ofOffset(Calendar.offsetSeconds(timestamp, in)));
    }

    private void setDate(long date) {
        require(year == UNSET && month == UNSET && day == UNSET);
        long civil = Calendar.civil(date);
        beforeChrist = Calendar.year(civil) <= 0;
        year = beforeChrist ? 1 - Calendar.year(civil) : Calendar.year(civil);
        month = Calendar.month(civil);
        day = Calendar.day(civil);
    }

    private void setYear(String digits) {
        year = integer(digits);
        shortYear = digits.length() <= 2;
    }

    private void setNamedMonth(int number) {
        month = number;
        namedMonth = true;
    }

    private void setTime(long hour, long minute, long second, @Nullable String fraction) {
        require(time == UNSET);
        long micros = fraction == null ? 0 : (long) Math.rint(Double.parseDouble("0" + fraction) * MICROS_PER_SECOND);
        requireInRange(hour <= 24 && minute <= 59 && second <= 60);
        time = (hour * 3600 + minute * 60 + second) * MICROS_PER_SECOND + micros;
        requireInRange(time <= MICROS_PER_DAY);
    }

    private void setZone(@Nullable Zone named) {
        require(zone == null && named != null);
        zone = named;
    }

    private int integer(@Nullable String digits) {
        try {
            return digits == null || digits.isEmpty() ? 0 : Integer.parseInt(digits);
        } catch (NumberFormatException tooLarge) {
            throw BadInput.fieldOverflow(text);
        }
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw BadInput.syntax(kind, text);
        }
    }

    private void requireInRange(boolean inRange) {
        if (!inRange) {
            throw BadInput.fieldOverflow(text);
        }
    }

    private static int indexOfName(List<String> names, String word) {
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (name.equalsIgnoreCase(word) || name.substring(0, 3).equalsIgnoreCase(word)) {
                return i;
            }
        }
        return -1;
    }
}
