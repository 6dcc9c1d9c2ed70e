package io.skein.planner.logical.rewrite;

import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** The conjuncts of a condition, while a rule takes away those that it can move. */
final class Conjuncts {
    private final List<RexNode> remaining;
    private boolean changed;

    Conjuncts(RexNode condition) {
        this.remaining = new ArrayList<>(Terms.conjuncts(condition));
    }

    /**
     * Takes those that pass a test. A volatile one never moves. Nor does one that reads no column, since it decides
     * whether all that is below it runs.
     */
    List<RexNode> take(Predicate<RexNode> test) {
        List<RexNode> taken = new ArrayList<>();
        changed |= remaining.removeIf(conjunct -> test.test(conjunct)
                && !Terms.isInvariant(conjunct)
                && Effects.isDeterministic(conjunct)
                && taken.add(conjunct));
        return taken;
    }

    List<RexNode> takeWithin(ImmutableBitSet columns) {
        return take(conjunct -> columns.contains(Terms.columns(conjunct)));
    }

    boolean anyTaken() {
        return changed;
    }

    List<RexNode> remaining() {
        return remaining;
    }
}
