package io.skein.core.type.key;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** A column to order by, and how. */
public record SortKey(int column, boolean descending, boolean nullsFirst) {
    public static SortKey ascending(int column) {
        return new SortKey(column, false, false);
    }

    /** The same keys, for the columns under other numbers. */
    public static List<SortKey> renumber(List<SortKey> keys, IntUnaryOperator numbers) {
        return keys.stream()
                .map(key -> new SortKey(numbers.applyAsInt(key.column), key.descending, key.nullsFirst))
                .toList();
    }
}
