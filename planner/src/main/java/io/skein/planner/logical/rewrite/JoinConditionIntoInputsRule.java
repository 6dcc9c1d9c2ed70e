package io.skein.planner.logical.rewrite;

import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Conjuncts of a join's condition that read one side filter that side, unless its unmatched rows are wanted. */
final class JoinConditionIntoInputsRule extends Rule {
    JoinConditionIntoInputsRule() {
        super(node(KindedJoin.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<KindedJoin>rel(0).kind() != JoinKind.FULL;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        JoinKind kind = join.kind();
        int width = join.leftWidth();
        // A subquery that gives a value is asked only about the rows that match, and must not fail on the others.
        boolean mayFail = kind != JoinKind.SINGLE && kind != JoinKind.MARK;
        Conjuncts conjuncts = new Conjuncts(join.condition());
        boolean filtersLeft = kind == JoinKind.INNER || kind == JoinKind.SEMI;
        List<RexNode> ofLeft = filtersLeft ? conjuncts.takeWithin(ImmutableBitSet.range(width)) : List.of();
        List<RexNode> ofRight = conjuncts.take(conjunct ->
                Terms.columns(conjunct).nextSetBit(0) >= width && (mayFail || Effects.isHarmless(conjunct)));
        if (conjuncts.anyTaken()) {
            RelNode right = Nodes.filter(join.getRight(), Terms.shift(ofRight, -width));
            call.transformTo(join.with(Nodes.filter(join.getLeft(), ofLeft), right, kind, conjuncts.remaining()));
        }
    }
}
