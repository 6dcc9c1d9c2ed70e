package io.skein.core.function.format;

import java.util.List;

/** What a template may show of a time. The parts of the date come before those of the clock and the zone. */
enum TimeKeyword {
    ERA("A.D. B.C. AD BC", 0),
    MERIDIEM("A.M. P.M. AM PM", 0),
    MONTH_NAME("MONTH Month", 0),
    SHORT_MONTH_NAME("MON Mon", 0),
    ROMAN_MONTH("RM", 0),
    DAY_NAME("DAY Day", 0),
    SHORT_DAY_NAME("DY Dy", 0),
    CENTURY("CC", 2),
    GROUPED_YEAR("Y,YYY", 4),
    YEAR("YYYY YYY YY Y", 4),
    ISO_YEAR("IYYY IYY IY I", 4),
    QUARTER("Q", 1),
    MONTH("MM", 2),
    WEEK_OF_YEAR("WW", 2),
    WEEK_OF_MONTH("W", 1),
    ISO_WEEK("IW", 2),
    DAY_OF_YEAR("DDD", 3),
    ISO_DAY_OF_YEAR("IDDD", 3),
    DAY("DD", 2),
    DAY_OF_WEEK("D", 1),
    ISO_DAY_OF_WEEK("ID", 1),
    JULIAN_DAY("J", 1),
    HOUR("HH24", 2),
    HOUR_OF_HALF_DAY("HH12 HH", 2),
    MINUTE("MI", 2),
    SECOND_OF_DAY("SSSSS SSSS", 1),
    SECOND("SS", 2),
    FRACTION("MS US FF1 FF2 FF3 FF4 FF5 FF6", 6),
    ZONE_HOUR("TZH", 2),
    ZONE_MINUTE("TZM", 2),
    ZONE_NAME("TZ", 0),
    OFFSET("OF", 0),
    FIXED_FORMAT("FX", 0),
    /** Any other character; a space or a symbol outside quotes is a {@link #SEPARATOR}. */
    LITERAL("", 0),
    SEPARATOR("", 0);

    private final String spellings;
    private final int digits;

    TimeKeyword(String spellings, int digits) {
        this.spellings = spellings;
        this.digits = digits;
    }

    /** Each is also allowed in lower case. */
    List<String> spellings() {
        return spellings.isEmpty() ? List.of() : List.of(spellings.split(" ", -1));
    }

    /** Whether it prints the same all day long. */
    boolean followsFromDate() {
        return isPartOfDate() || compareTo(FIXED_FORMAT) >= 0;
    }

    boolean isPartOfDate() {
        return this != MERIDIEM && compareTo(JULIAN_DAY) <= 0;
    }

    /** The digits that a number is padded to in this spelling; 0 for what is no number. */
    int digits(String spelling) {
        return switch (this) {
            case YEAR, ISO_YEAR -> spelling.length();
            case FRACTION ->
                spelling.length() == 3 ? spelling.charAt(2) - '0' : spelling.equalsIgnoreCase("MS") ? 3 : digits;
            default -> digits;
        };
    }
}
