package io.skein.planner.calcite.algebra;

import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;

/** Runs the right input once, for the {@link CteScan}s in the left one, and yields the rows of the left one. */
public final class With extends BiRel {
    private final int cte;
    private final String name;

    public With(RelNode input, RelNode query, int cte, String name) {
        super(input.getCluster(), input.getCluster().traitSet(), input, query);
        this.cte = cte;
        this.name = name;
    }

    public int cte() {
        return cte;
    }

    public String name() {
        return name;
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new With(inputs.get(0), inputs.get(1), cte, name);
    }

    @Override
    protected RelDataType deriveRowType() {
        return left.getRowType();
    }
}
