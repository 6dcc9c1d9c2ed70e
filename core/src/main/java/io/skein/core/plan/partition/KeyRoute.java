package io.skein.core.plan.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pruning steps that set every key column, of every level, equal to a value. One leaf at most survives them, which is
 * found as a row's is. It serves one thread at a time.
 */
public final class KeyRoute {
    private final Router router;
    private final Batch row;
    private final Vector[] keys;
    private final Evaluator[] values;

    private KeyRoute(PartitionTree tree, List<PruneStep.Compare> equalities, Bindings bindings) {
        this.router = new Router(tree);
        this.row = Batch.of(tree.table().types()).withSize(1);
        this.keys = equalities.stream()
                .map(step -> row.column(step.column().index()))
                .toArray(Vector[]::new);
        this.values = equalities.stream()
                .map(step -> Evaluators.compile(step.value(), bindings))
                .toArray(Evaluator[]::new);
    }

    /** Null unless the steps are of this form. */
    public static @Nullable KeyRoute of(PartitionTree tree, PruneStep pruning, Bindings bindings) {
        List<PruneStep.Compare> equalities = new ArrayList<>();
        BitSet unset = tree.keyPositions();
        for (PruneStep step : pruning instanceof PruneStep.And and ? and.steps() : List.of(pruning)) {
            if (!(step instanceof PruneStep.Compare compare)
                    || !setsValue(compare)
                    || !unset.get(compare.column().index())) {
                return null;
            }
            unset.clear(compare.column().index());
            equalities.add(compare);
        }
        return unset.isEmpty() ? new KeyRoute(tree, equalities, bindings) : null;
    }

    /** The leaf for the values as they are now, if there is one. It throws the error of a value that fails. */
    public @Nullable PartitionTree leaf() {
        for (int key = 0; key < keys.length; key++) {
            Object value = values[key].value();
            if (value == null) {
                return null;
            }
            keys[key].reset(1);
            keys[key].set(0, value);
        }
        router.stage(row);
        return router.find(0);
    }

    private static boolean setsValue(PruneStep.Compare step) {
        return step.comparison() == Comparison.EQUAL
                && step.array() == null
                && !Narrowing.undoes(
                        step.column().type().kind(), step.value().type().kind());
    }
}
