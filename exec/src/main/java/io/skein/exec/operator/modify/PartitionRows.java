package io.skein.exec.operator.modify;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.partition.PartitionConstraint;
import io.skein.core.storage.table.KeyText;
import io.skein.core.storage.table.Morsels;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.scan.TableScan;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds the rows that a leaf already has to its bounds. */
public final class PartitionRows {
    private PartitionRows() {}

    /** The first row that lies outside, as a message gives it; or null. */
    public static @Nullable String findMisfit(StatementContext context, TableDefinition leaf) {
        PartitionConstraint constraint =
                new PartitionConstraint(context.snapshot().catalog(), leaf);
        Morsels morsels = new Morsels(context.transaction().latestView(leaf));
        TableScan scan = TableScan.withRowIds(
                leaf, IntStream.range(0, leaf.columns().size()).boxed().toList(), context.environment());
        for (Batch rows = scan.next(morsels, Batch.MAX_ROWS);
                !rows.isEnd();
                rows = scan.next(morsels, Batch.MAX_ROWS)) {
            context.job().caller().checkCancelled();
            int misfit = constraint.firstMisfit(rows);
            if (misfit < rows.size()) {
                return KeyText.values(leaf.columns(), rows.row(misfit));
            }
        }
        return null;
    }
}
