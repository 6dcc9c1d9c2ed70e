package io.skein.core.plan.partition;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.vector.Batch;
import java.util.ArrayList;
import java.util.List;

/** Tells whether rows lie within the bounds of a partition and of those above it. It serves one thread at a time. */
public final class PartitionConstraint {
    private final List<Level> levels = new ArrayList<>();

    private record Level(PartitionTree parent, long partitionId, KeyLookup lookup) {}

    /** For rows with the columns of a table. Any row fits one that is no partition. */
    public PartitionConstraint(Catalog catalog, TableDefinition table) {
        long partitionId = table.id();
        for (TableDefinition ancestor : catalog.ancestorsOf(table)) {
            PartitionTree parent = catalog.treeOf(ancestor);
            levels.add(new Level(parent, partitionId, new KeyLookup(table, parent.key())));
            partitionId = ancestor.id();
        }
    }

    /** The first row that does not fit, or the number of rows. */
    public int firstMisfit(Batch rows) {
        int end = rows.size();
        for (int i = 0; i < levels.size(); i++) {
            Level level = levels.get(i);
            level.lookup.stage(rows);
            for (int row = 0; row < end; row++) {
                PartitionTree found = level.lookup.find(level.parent, row);
                if (found == null || found.table().id() != level.partitionId) {
                    end = row;
                }
            }
        }
        return end;
    }
}
