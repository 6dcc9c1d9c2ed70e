package io.skein.planner.calcite.algebra;

import io.skein.core.type.key.SortKey;
import java.util.List;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;

/** Converts between our sort keys and Calcite's collations. */
public final class SortKeyCollations {
    private SortKeyCollations() {}

    public static RelCollation toCollation(List<SortKey> keys) {
        return RelCollations.of(keys.stream()
                .map(key -> new RelFieldCollation(
                        key.column(),
                        key.descending()
                                ? RelFieldCollation.Direction.DESCENDING
                                : RelFieldCollation.Direction.ASCENDING,
                        key.nullsFirst()
                                ? RelFieldCollation.NullDirection.FIRST
                                : RelFieldCollation.NullDirection.LAST))
                .toList());
    }

    public static List<SortKey> toKeys(RelCollation collation) {
        return collation.getFieldCollations().stream()
                .map(key -> new SortKey(
                        key.getFieldIndex(),
                        key.direction.isDescending(),
                        key.nullDirection == RelFieldCollation.NullDirection.FIRST))
                .toList();
    }
}
