package io.skein.core.type;

import java.util.Locale;

/** The qualifier of a type such as {@code interval day to second}. Its values have nothing smaller than the last field. */
public enum IntervalFields {
    YEAR,
    MONTH,
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    YEAR_TO_MONTH,
    DAY_TO_HOUR,
    DAY_TO_MINUTE,
    DAY_TO_SECOND,
    HOUR_TO_MINUTE,
    HOUR_TO_SECOND,
    MINUTE_TO_SECOND;

    private final String sql = name().toLowerCase(Locale.ROOT).replace('_', ' ');
    private final String last = sql.substring(sql.lastIndexOf(' ') + 1);

    /** The name of the smallest field, which is also the unit of a number that has none. */
    public String last() {
        return last;
    }

    @Override
    public String toString() {
        return sql;
    }
}
