package io.skein.core.type.value;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.TypeKind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A unit of time or a part of a date, with the words that name it in intervals, {@code extract} and the like. */
public enum TimeField {
    MICROSECOND("microsecond microseconds us usec usecs usecond useconds"),
    MILLISECOND("millisecond milliseconds ms msec msecs msecond mseconds"),
    SECOND("second seconds s sec secs"),
    MINUTE("minute minutes m min mins"),
    HOUR("hour hours h hr hrs"),
    DAY("day days d"),
    WEEK("week weeks w"),
    MONTH("month months mon mons"),
    QUARTER("quarter qtr"),
    YEAR("year years y yr yrs"),
    DECADE("decade decades dec decs"),
    CENTURY("century centuries c cent"),
    MILLENNIUM("millennium millennia mil mils"),
    DAY_OF_WEEK("dow"),
    ISO_DAY_OF_WEEK("isodow"),
    DAY_OF_YEAR("doy"),
    ISO_YEAR("isoyear"),
    JULIAN("julian j jd"),
    EPOCH("epoch"),
    TIMEZONE("timezone"),
    TIMEZONE_HOUR("timezone_hour"),
    TIMEZONE_MINUTE("timezone_minute");

    private static final Map<String, TimeField> BY_WORD = new HashMap<>();

    static {
        for (TimeField field : values()) {
            for (String word : field.words.split(" ", -1)) {
                BY_WORD.put(significant(word), field);
            }
        }
    }

    private final String words;

    TimeField(String words) {
        this.words = words;
    }

    public static @Nullable TimeField find(String word) {
        return BY_WORD.get(significant(Ascii.toLowerCase(word)));
    }

    /** As {@link #find}, but fails if there is none. */
    public static TimeField named(String word) {
        TimeField field = find(word);
        if (field == null) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("unit \"%s\" not recognized", word);
        }
        return field;
    }

    /** The length of a unit up to the hour; otherwise 0. */
    public long micros() {
        return switch (this) {
            case MICROSECOND -> 1;
            case MILLISECOND -> 1000;
            case SECOND -> Calendar.MICROS_PER_SECOND;
            case MINUTE -> Calendar.MICROS_PER_MINUTE;
            case HOUR -> Calendar.MICROS_PER_HOUR;
            default -> 0;
        };
    }

    /** The length of a unit from the month on; otherwise 0. */
    public int months() {
        return switch (this) {
            case MONTH -> 1;
            case QUARTER -> 3;
            case YEAR -> 12;
            case DECADE -> 120;
            case CENTURY -> 1200;
            case MILLENNIUM -> 12_000;
            default -> 0;
        };
    }

    /** The error for a field that the type does not have. */
    public SqlError unsupportedFor(TypeKind kind) {
        return unsupportedFor(kind.sqlName());
    }

    public SqlError unsupportedFor(String type) {
        return SqlError.unsupported("unit \"" + words.split(" ", -1)[0] + "\" for type " + type);
    }

    /** PostgreSQL compares only the first ten letters of a unit's name. */
    private static String significant(String word) {
        return word.substring(0, Math.min(word.length(), 10));
    }
}
