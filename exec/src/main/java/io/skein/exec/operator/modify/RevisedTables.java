package io.skein.exec.operator.modify;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.Router;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tables that one run of a statement revises, each opened when its first row comes. Only the calling thread may use it. */
final class RevisedTables implements RevisingOperator.Tables {
    private final Plan.Change plan;
    private final Supplier<WriteTargets> targets;
    private final Supplier<PartitionTree> tree;
    private final ChangeInput input;
    private final Batch keys;
    private final Map<Target, Optional<RevisedTable>> known = new HashMap<>();
    private @Nullable Router router;

    RevisedTables(Plan.Change plan, Supplier<WriteTargets> targets, Supplier<PartitionTree> tree) {
        this.plan = plan;
        this.targets = targets;
        this.tree = tree;
        this.input = new ChangeInput(plan);
        this.keys = new Batch(new Vector[plan.write().table().columns().size()]);
    }

    @Override
    public void stage(Batch rows) {
        if (router == null && plan.write().table().isPartitioned()) {
            router = new Router(tree.get());
        }
        if (router != null) {
            router.stage(WriteOperator.tableColumns(input.widen(rows), keys));
        }
    }

    @Override
    public @Nullable RevisedTable of(int row) {
        WriteTargets all = targets.get();
        Target target = router == null ? all.main() : all.of(router.leafOf(row));
        return known.computeIfAbsent(target, key -> Optional.ofNullable(RevisedTable.of(plan, all, key)))
                .orElse(null);
    }

    @Override
    public int endOfTable(int row, int end) {
        if (router == null) {
            return end;
        }
        PartitionTree leaf = router.leafOf(row);
        int next = row + 1;
        while (next < end && router.leafOf(next) == leaf) {
            next++;
        }
        return next;
    }

    /** Ends a run. */
    void clear() {
        known.clear();
    }
}
