package io.skein.planner.calcite.algebra;

import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;

/** A recursive query, as {@link Plan.RecursiveUnion} runs it. The left input is the seed, and the right one the step. */
public final class RecursiveUnion extends BiRel {
    private final int cte;
    private final boolean distinct;

    public RecursiveUnion(RelNode seed, RelNode step, int cte, boolean distinct) {
        super(seed.getCluster(), seed.getCluster().traitSet(), seed, step);
        this.cte = cte;
        this.distinct = distinct;
    }

    public int cte() {
        return cte;
    }

    public boolean distinct() {
        return distinct;
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new RecursiveUnion(inputs.get(0), inputs.get(1), cte, distinct);
    }

    @Override
    protected RelDataType deriveRowType() {
        return Types.row(left.getRowType().getFieldNames(), Types.sqlTypes(left.getRowType()));
    }
}
