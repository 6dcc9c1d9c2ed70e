package io.skein.core.type.key;

/** A column to order by, and how. */
public record SortKey(int column, boolean descending, boolean nullsFirst) {
    public static SortKey ascending(int column) {
        return new SortKey(column, false, false);
    }
}
