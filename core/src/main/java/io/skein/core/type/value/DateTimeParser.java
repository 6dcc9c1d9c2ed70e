package io.skein.core.type.value;

import static io.skein.core.type.builtin.BuiltinTypes.TIME;

import io.skein.core.type.FieldOrder;
import io.skein.core.type.TextSession;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.DateTimeFields.Field;
import io.skein.core.type.value.DateTimeToken.Shape;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one date, time or timestamp in any of PostgreSQL's spellings. Where the order is in doubt, months come first.
 * The whole text is checked, also the parts that the type has no use for.
 */
public final class DateTimeParser {
    private static final Set<String> CLOCK_WORDS = Set.of("now", "today", "tomorrow", "yesterday");
    private static final Set<String> JULIAN_WORDS = Set.of("j", "jd", "julian");
    private static final Set<String> OTHER_WORDS = Set.of(
            "t",
            "at",
            "on",
            "ad",
            "bc",
            "am",
            "pm",
            "dst",
            "epoch",
            "infinity",
            "allballs",
            "y",
            "m",
            "d",
            "h",
            "mm",
            "s");
    private static final Map<String, Integer> MONTHS = numbered(Calendar.MONTH_NAMES, Map.of("sept", 9));
    private static final Map<String, Integer> WEEKDAYS =
            numbered(Calendar.DAY_NAMES, Map.of("tues", 3, "weds", 4, "thur", 5, "thurs", 5));
    private static final Pattern DATE_PART = Pattern.compile("[^a-z\\d]*+(\\d++|[a-z]++).?");
    private static final Pattern JULIAN_DAY = Pattern.compile("(\\d*)(?:(\\.\\d*)|(-.*))?");
    private static final long EPOCH = -Calendar.EPOCH_DAY;

    private final TypeKind kind;
    private final Zone sessionZone;
    private final TextSession session;
    private final List<DateTimeToken> tokens;
    private final DateTimeFields fields;
    private final long date;
    private final long time;
    private Label label = Label.NONE;
    private boolean namedMonth;
    private boolean afternoon;
    private boolean beforeChrist;
    private int infinity;
    private @Nullable Zone zone;
    private boolean zoneIsName;

    /** What a word has announced of the next number. */
    private enum Label {
        NONE,
        TIME,
        JULIAN_DAY
    }

    DateTimeParser(String text, TypeKind kind, Zone sessionZone, TextSession session) {
        this.kind = kind;
        this.sessionZone = sessionZone;
        this.session = session;
        this.fields = new DateTimeFields(text, kind, session.fieldOrder());
        this.tokens = DateTimeToken.split(text, kind, DateTimeParser::isKeyword);
        for (int i = 0; i < tokens.size(); i++) {
            read(tokens.get(i), i == 0);
        }
        fields.require(label == Label.NONE);
        this.date = fields.date(beforeChrist);
        this.time = fields.time(afternoon);
        fields.require(kind == TypeKind.TIME ? fields.has(Field.TIME) : fields.hasDate());
        fields.require(!fields.has(Field.SUMMER_TIME) || (zone != null && zone.isFixed() && !zoneIsName));
    }

    /** Whether the text names the present, as {@code today} does, so that its value must not outlive a statement. */
    public static boolean readsClock(String text) {
        String lower = Ascii.toLowerCase(text);
        return CLOCK_WORDS.stream().anyMatch(lower::contains);
    }

    /** Whether a word ends before a digit, as in {@code j2451187}. */
    static boolean isKeyword(String word) {
        return OTHER_WORDS.contains(word)
                || MONTHS.containsKey(word)
                || WEEKDAYS.containsKey(word)
                || JULIAN_WORDS.contains(word)
                || CLOCK_WORDS.contains(word);
    }

    /** The seconds east of an offset that has a sign. */
    public static int offset(String text) {
        return new DateTimeFields(text, TypeKind.TIMESTAMPTZ, FieldOrder.MDY).readOffset(text);
    }

    long date() {
        if (infinity != 0) {
            return infinity > 0 ? Calendar.DATE_INFINITY : Calendar.DATE_NEGATIVE_INFINITY;
        }
        return Calendar.checkDate(date);
    }

    long time() {
        // The zone plays no part in the value, but one whose offset varies is refused without a date.
        fields.require(fields.hasDate() || zone == null || zone.isFixed() || !zoneIsName);
        return time;
    }

    /** A {@code timetz}, with the offset that its zone has on the date of the text, or else today. */
    long zonedTime() {
        long value = ZonedTimes.onDate(fields.hasDate() ? date : today(), time(), zone == null ? sessionZone : zone);
        return fields.has(Field.SUMMER_TIME) ? ZonedTimes.of(time, ZonedTimes.offset(value) + 3600L) : value;
    }

    long timestamp() {
        if (infinity != 0) {
            return Calendar.midnight(date());
        }
        if (kind == TypeKind.TIMESTAMP) {
            return Calendar.timestamp(date, time);
        }
        long summerTime = fields.has(Field.SUMMER_TIME) ? Calendar.MICROS_PER_HOUR : 0;
        return Calendar.fromLocal(date, time - summerTime, zone == null ? sessionZone : zone);
    }

    private void read(DateTimeToken token, boolean first) {
        String text = token.text();
        switch (token.shape()) {
            case TIME -> {
                fields.require(takeLabel() != Label.JULIAN_DAY);
                fields.readClock(text);
            }
            case SIGNED -> setOffset(text);
            case WORD -> readWord(text);
            case NUMBER -> readNumber(text, first);
            case COMPOUND -> readCompound(text, first);
        }
    }

    private void readNumber(String number, boolean first) {
        Label announced = takeLabel();
        int point = number.indexOf('.');
        if (announced == Label.JULIAN_DAY) {
            readJulianDay(number);
        } else if (point >= 0
                && announced == Label.NONE
                && (kind == TypeKind.TIME ? first && endsInCompound() : !fields.hasPartOfDate())) {
            readDate(number);
        } else if (announced == Label.TIME || kind == TypeKind.TIME || point > 2) {
            fields.readPacked(number, false);
        } else if (number.length() >= 6 && (!fields.hasPartOfDate() || !fields.has(Field.TIME))) {
            fields.readPacked(number, true);
        } else {
            fields.readNumber(number, namedMonth);
        }
    }

    private void readCompound(String text, boolean first) {
        Label announced = takeLabel();
        boolean isDate = kind == TypeKind.TIME
                ? first
                        && (endsInCompound()
                                || (tokens.size() > 1 && tokens.get(1).shape() == Shape.TIME))
                : announced == Label.NONE && !(fields.has(Field.MONTH) && fields.has(Field.DAY));
        if (announced == Label.JULIAN_DAY && kind != TypeKind.TIME) {
            readJulianDay(text);
        } else if (isDate) {
            readDate(text);
        } else if (Ascii.isDigit(text.charAt(0)) || announced == Label.TIME) {
            int sign = text.indexOf('-');
            fields.require(sign >= 0 && !fields.has(Field.TIME));
            setOffset(text.substring(sign));
            fields.readPacked(text.substring(0, sign), kind != TypeKind.TIME);
        } else {
            Zone named = ZoneNames.named(text);
            if (named == null) {
                throw ZoneNames.unrecognized(text);
            }
            setZone(named, true);
        }
    }

    private boolean endsInCompound() {
        return tokens.size() > 1 && tokens.get(tokens.size() - 1).shape() == Shape.COMPOUND;
    }

    /** A month's name is taken first, wherever it stands, since it decides what the numbers mean. */
    private void readDate(String text) {
        List<String> numbers = new ArrayList<>();
        boolean hasName = false;
        Matcher part = DATE_PART.matcher(text);
        for (int at = 0; at < text.length(); at = part.end()) {
            fields.require(part.region(at, text.length()).lookingAt());
            Integer month = MONTHS.get(part.group(1));
            if (month != null) {
                fields.setMonth(month, false);
                hasName = true;
            } else {
                fields.require(Ascii.isDigit(part.group(1).charAt(0)));
                numbers.add(part.group(1));
            }
        }
        for (String number : numbers) {
            fields.readNumber(number, hasName);
        }
        fields.require(fields.hasOnlyDate());
    }

    private void readJulianDay(String text) {
        Matcher parts = JULIAN_DAY.matcher(text);
        fields.require(parts.matches());
        fields.setDate(fields.integer(parts.group(1)) - Calendar.EPOCH_JULIAN_DAY);
        if (parts.group(2) != null) {
            fields.setTime((long) (Double.parseDouble("0" + parts.group(2)) * Calendar.MICROS_PER_DAY));
        } else if (parts.group(3) != null) {
            fields.setTime(0);
            setOffset(parts.group(3));
        }
    }

    private void readWord(String word) {
        Zone abbreviated = isKeyword(word) ? null : ZoneNames.abbreviated(word, sessionZone);
        if (abbreviated != null) {
            setZone(abbreviated, false);
            return;
        }
        switch (word) {
            case "at", "on" -> {}
            case "t", "j", "jd", "julian" -> {
                fields.require(label == Label.NONE && (!word.equals("t") || kind == TypeKind.TIME || fields.hasDate()));
                label = word.equals("t") ? Label.TIME : Label.JULIAN_DAY;
            }
            case "am", "pm" -> {
                fields.claim(Field.MERIDIEM);
                afternoon = word.equals("pm");
            }
            case "ad", "bc" -> {
                fields.claim(Field.ERA);
                beforeChrist = word.equals("bc");
            }
            case "dst" -> fields.claim(Field.SUMMER_TIME);
            case "now" -> setInstant(session.transactionStart());
            case "allballs" -> {
                fields.setTime(0);
                setZone(Zone.UTC, false);
            }
            default -> {
                if (kind == TypeKind.TIME || !readDateWord(word)) {
                    setZone(ZoneNames.named(word), true);
                }
            }
        }
    }

    private boolean readDateWord(String word) {
        switch (word) {
            case "epoch", "infinity", "+infinity", "-infinity" -> {
                fields.setDate(EPOCH);
                fields.setTime(0);
                setZone(Zone.UTC, false);
                infinity = word.equals("epoch") ? 0 : word.startsWith("-") ? -1 : 1;
            }
            case "today" -> fields.setDate(today());
            case "tomorrow" -> fields.setDate(today() + 1);
            case "yesterday" -> fields.setDate(today() - 1);
            default -> {
                Integer month = MONTHS.get(word);
                if (month != null) {
                    fields.setMonth(month, !namedMonth);
                    namedMonth = true;
                } else if (WEEKDAYS.containsKey(word)) {
                    fields.claim(Field.WEEKDAY);
                } else {
                    return false;
                }
            }
        }
        return true;
    }

    private Label takeLabel() {
        Label taken = label;
        label = Label.NONE;
        return taken;
    }

    private long today() {
        return Calendar.dateOf(Calendar.toLocal(session.transactionStart(), sessionZone));
    }

    private void setInstant(long timestamp) {
        long local = Calendar.toLocal(timestamp, sessionZone);
        fields.setTime(Calendar.timeOf(local));
        if (kind != TypeKind.TIME) {
            fields.setDate(Calendar.dateOf(local));
            setZone(Zone.ofOffset(Calendar.offsetSeconds(timestamp, sessionZone)), false);
        }
    }

    private void setOffset(String text) {
        setZone(Zone.ofOffset(fields.readOffset(text)), false);
    }

    private void setZone(@Nullable Zone found, boolean isName) {
        fields.require(found != null);
        fields.claim(Field.ZONE);
        zone = found;
        zoneIsName = isName;
    }

    /** Numbers the names from 1, in lower case, both in full and by their first three letters. */
    private static Map<String, Integer> numbered(List<String> names, Map<String, Integer> otherSpellings) {
        Map<String, Integer> numbers = new HashMap<>(otherSpellings);
        for (int i = 0; i < names.size(); i++) {
            String name = Ascii.toLowerCase(names.get(i));
            numbers.put(name, i + 1);
            numbers.put(name.substring(0, 3), i + 1);
        }
        return numbers;
    }
}
