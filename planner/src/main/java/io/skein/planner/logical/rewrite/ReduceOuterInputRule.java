package io.skein.planner.logical.rewrite;

import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.KindedJoin;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;

/** An outer join becomes an inner one below an inner or semi join whose condition rejects its NULLs. */
final class ReduceOuterInputRule extends Rule {
    ReduceOuterInputRule() {
        super(node(KindedJoin.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        JoinKind kind = call.<KindedJoin>rel(0).kind();
        return kind == JoinKind.INNER || kind == JoinKind.SEMI;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        RelNode left = OuterJoins.reduce(join.getLeft(), join.conjuncts(), 0);
        RelNode right = OuterJoins.reduce(join.getRight(), join.conjuncts(), join.leftWidth());
        if (!List.of(left, right).equals(join.getInputs())) {
            call.transformTo(join.with(left, right, join.kind(), join.conjuncts()));
        }
    }
}
