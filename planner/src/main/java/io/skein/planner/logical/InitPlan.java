package io.skein.planner.logical;

import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;

/** Yields the rows of its left input, which reads the value of the right one, a scalar subquery, as a parameter. */
public final class InitPlan extends BiRel {
    private final int slot;

    public InitPlan(RelNode input, RelNode subquery, int slot) {
        super(input.getCluster(), input.getCluster().traitSet(), input, subquery);
        this.slot = slot;
    }

    public int slot() {
        return slot;
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new InitPlan(inputs.get(0), inputs.get(1), slot);
    }

    @Override
    protected RelDataType deriveRowType() {
        return left.getRowType();
    }
}
