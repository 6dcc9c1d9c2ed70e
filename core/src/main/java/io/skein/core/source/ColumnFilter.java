package io.skein.core.source;

import java.util.List;

/**
 * A test of one column against values that are known when a scan begins. NULL passes none.
 *
 * @param column a position in the table
 * @param values at least one datum, and exactly one for a bound; an integer or a float may be wider than the column
 */
public record ColumnFilter(int column, Kind test, List<Object> values) {

    /** How the column stands to the values. */
    public enum Kind {
        ONE_OF,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL
    }
}
