package io.skein.planner.physical.partition;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.TableRead;
import io.skein.core.plan.partition.PruneStep;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.planner.calcite.match.Firing;
import io.skein.planner.physical.PartitionAppends;
import io.skein.planner.physical.PhysicalRel;
import java.util.List;
import java.util.function.IntSupplier;

/** Makes a scan of a partitioned table one of its leaves. */
public final class PartitionedScans {
    private final Catalog catalog;
    private final Environment environment;
    private final IntSupplier slots;

    public PartitionedScans(Catalog catalog, Environment environment, IntSupplier slots) {
        this.catalog = catalog;
        this.environment = environment;
        this.slots = slots;
    }

    /**
     * @param scan planned as if the table held the rows itself; its order is kept
     * @param read with the whole condition, also the part that an index stands for
     */
    public PhysicalRel of(PhysicalRel scan, TableRead read) {
        PartitionTree table = catalog.treeOf(read.table());
        boolean ordered = table.isOrdered() && table.partitions().fallback() == null;
        PartitionSet all = new PartitionSet(
                List.of(new PartitionSet.Source(table, slots.getAsInt())),
                steps(read.filter(), table),
                read.columns(),
                table.leafCount(),
                ordered);
        PhysicalRel append = PartitionAppends.ofScan(scan, all);
        return Firing.apply(new PrunePartitionsRule(environment), append) instanceof PhysicalRel pruned
                ? pruned
                : append;
    }

    /** Whether a read's filter can rule out any partition. */
    public boolean prunes(TableRead read) {
        return read.table().isPartitioned()
                && !steps(read.filter(), catalog.treeOf(read.table())).equals(PruneStep.KEEP_ALL);
    }

    private PruneStep steps(Expr condition, PartitionTree table) {
        Settings settings = environment.settings();
        return settings.get(Setting.ENABLE_PARTITION_PRUNING) && !settings.get(Setting.DEBUG_RULES_OFF)
                ? PruneSteps.of(condition, table)
                : PruneStep.KEEP_ALL;
    }
}
