package io.skein.planner.physical.parallel;

import io.skein.core.plan.Plan;
import io.skein.planner.physical.Exchanges;
import io.skein.planner.physical.Joins;
import io.skein.planner.physical.PhysicalRel;
import org.apache.calcite.plan.RelOptRuleCall;

/** A {@code Hash Join} that streams a Gather moves below it, and the participants build one table together. */
final class HashJoinBelowGatherRule extends PhysicalRule {
    HashJoinBelowGatherRule() {
        super(Plan.HashJoin.class, ANY_GATHER);
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        PhysicalRel join = call.rel(0);
        Plan.HashJoin plan = join.plan(Plan.HashJoin.class);
        PhysicalRel streamed = Exchanges.sharesOf(join.inputs().get(0));
        PhysicalRel held = Exchanges.sharesOf(join.inputs().get(1));
        call.transformTo(Exchanges.gather(Joins.hash(streamed, held, plan.kind(), plan.condition(), join.rows())));
    }
}
