package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.plan.partition.PartitionWalk;
import io.skein.core.plan.partition.PruneStep;
import io.skein.core.plan.partition.Pruner;
import io.skein.core.plan.partition.Router;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.Batch;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The table that declares a foreign key. If it is partitioned, an action reaches just the leaves that can hold the keys. */
final class ReferringTable {
    /** Of the leaves that actions have reached, so many keep their state. */
    private static final int MOST_KEPT = 64;

    private final WriteTargets targets;
    private final TableDefinition table;
    private final Catalog.Reference reference;
    private final ReferentialAction.Parent parent;
    private final IdentityHashMap<TableDefinition, ReferentialAction> actions = new IdentityHashMap<>(2);

    /** Rows that have left their leaf. They wait until all leaves are done, lest they be found again under their new key. */
    private final RowQueue moved;

    ReferringTable(WriteTargets targets, Catalog.Reference reference, ReferentialAction.Parent parent) {
        this.targets = targets;
        this.table = reference.table();
        this.reference = reference;
        this.parent = parent;
        this.moved = new RowQueue(table.types(), targets.context());
    }

    /** Acts on the rows that refer to some keys, each of which is followed by its new value. */
    void act(Batch keys, ForeignKey.Action action, boolean isDeletion) {
        parent.search().stage(keys);
        if (!table.isPartitioned()) {
            actionOn(table).run(keys, action, isDeletion);
            return;
        }
        // A partition cannot come or go once its parent is locked.
        targets.context().transaction().lockForWriting(table.id());
        PartitionTree tree = targets.context().transaction().catalog().treeOf(table);
        PartitionWalk leaves = new Pruner(tree, targets.bindings()).walk(pruning(tree, keys), false);
        for (PartitionTree leaf = leaves.next(); leaf != null; leaf = leaves.next()) {
            actionOn(leaf.table()).run(keys, action, isDeletion);
        }
        moved.drain(rows -> insert(tree, rows));
    }

    void clear() {
        moved.clear();
    }

    private ReferentialAction actionOn(TableDefinition leaf) {
        if (actions.size() > MOST_KEPT) {
            actions.clear();
        }
        return actions.computeIfAbsent(leaf, own -> new ReferentialAction(targets, parent, reference, own, moved));
    }

    private PruneStep pruning(PartitionTree tree, Batch keys) {
        KeyColumns columns = new KeyColumns(table, reference.key().columns());
        Environment environment = targets.context().environment();
        if (!environment.settings().get(Setting.ENABLE_PARTITION_PRUNING)
                || !new KeyConversion(columns, parent.columns(), environment).changesNothing()) {
            return PruneStep.KEEP_ALL;
        }
        List<PruneStep> steps = new ArrayList<>();
        for (int i = 0; i < columns.positions().size(); i++) {
            int position = columns.positions().get(i);
            SqlType type = parent.columns().types().get(i);
            if (tree.keyPositions().get(position) && type.kind() != TypeKind.ARRAY) {
                List<@Nullable Object> values = IntStream.range(0, keys.size())
                        .<@Nullable Object>mapToObj(keys.column(i)::get)
                        .toList();
                steps.add(PruneStep.Compare.each(
                        new Expr.Column(position, table.types().get(position)), Comparison.EQUAL, type, values, false));
            }
        }
        return PruneStep.and(steps);
    }

    private void insert(PartitionTree tree, Batch rows) {
        Router router = new Router(tree);
        router.stage(rows);
        router.deal(
                rows,
                Batch.of(table.types()),
                (leaf, own) -> targets.of(leaf.table().arrangedLike(table)).insertAll(own));
    }
}
