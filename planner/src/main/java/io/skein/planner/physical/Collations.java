package io.skein.planner.physical;

import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;

/** What planning asks of the collation trait. */
public final class Collations {
    private Collations() {}

    /** A column that is named again decides nothing, and is left out. */
    public static RelCollation of(List<SortKey> keys) {
        Set<Integer> seen = new HashSet<>();
        return keys.isEmpty()
                ? RelCollations.EMPTY
                : SortKeyCollations.toCollation(
                        keys.stream().filter(key -> seen.add(key.column())).toList());
    }

    public static RelCollation ascending(List<Integer> columns) {
        return of(columns.stream().map(SortKey::ascending).toList());
    }

    /** The order under new column numbers, up to the first column that has none (-1). */
    public static RelCollation renumber(RelCollation collation, IntUnaryOperator numbers) {
        return of(SortKey.renumber(SortKeyCollations.toKeys(collation), numbers).stream()
                .takeWhile(key -> key.column() >= 0)
                .toList());
    }

    /** Whether the order brings together the rows that agree in these columns. */
    public static boolean groups(RelCollation collation, List<Integer> columns) {
        Set<Integer> wanted = Set.copyOf(columns);
        List<Integer> ordered = collation.getKeys();
        return ordered.size() >= wanted.size() && wanted.containsAll(ordered.subList(0, wanted.size()));
    }
}
