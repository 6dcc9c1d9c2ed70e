package io.skein.planner.calcite.algebra;

import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rel.type.RelDataType;

/**
 * A write or a row lock. It needs every column of its input, in place, and nothing may be moved into or out of
 * it. The binder has decided all else, so that lowering it takes only the plan of its input.
 */
public final class Write extends SingleRel {
    private final BiFunction<Output, Plan, Plan> lowering;

    public Write(RelNode input, RelDataType returned, BiFunction<Output, Plan, Plan> lowering) {
        super(input.getCluster(), input.getCluster().traitSet(), input);
        this.rowType = returned;
        this.lowering = lowering;
    }

    public Plan lower(Output output, Plan inputPlan) {
        return lowering.apply(output, inputPlan);
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new Write(sole(inputs), getRowType(), lowering);
    }
}
