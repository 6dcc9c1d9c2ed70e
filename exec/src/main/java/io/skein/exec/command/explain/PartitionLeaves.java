package io.skein.exec.command.explain;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.Pruner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The leaves that EXPLAIN lists below a {@link Plan.PartitionAppend}: those that survive until the statement starts. */
final class PartitionLeaves {
    private PartitionLeaves() {}

    /** The bindings fail for the slots that are set only while the statement runs. Without any, only constants prune. */
    static List<PartitionTree> atStart(Plan.PartitionAppend plan, @Nullable Bindings bindings) {
        return new Pruner(plan.partitions().tree(), bindings)
                .walk(plan.partitions().pruning(), plan.order() == PartitionSet.Order.BACKWARD)
                .take(Integer.MAX_VALUE);
    }

    /** How many the constants leave. */
    static int planned(Plan.PartitionAppend plan) {
        return atStart(plan, null).size();
    }

    /** What each of the node's slots holds while it runs on a leaf. */
    static Map<Integer, TableDefinition> bySlot(Plan.PartitionAppend plan, PartitionTree leaf) {
        Map<Integer, TableDefinition> tables = new HashMap<>();
        for (PartitionSet.Source source : plan.partitions().sources()) {
            PartitionTree own =
                    tables.isEmpty() ? leaf : source.tree().partitions().withBound(leaf.bound());
            tables.put(source.slot(), own.table());
        }
        return tables;
    }
}
