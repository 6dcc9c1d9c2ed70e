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
    private final boolean fenced;

    public With(RelNode input, RelNode query, int cte, String name, boolean fenced) {
        super(input.getCluster(), input.getCluster().traitSet(), input, query);
        this.cte = cte;
        this.name = name;
        this.fenced = fenced;
    }

    public int cte() {
        return cte;
    }

    public String name() {
        return name;
    }

    /** Whether the query must yield all its rows and columns, whatever its readers need. */
    public boolean isFenced() {
        return fenced;
    }

    public boolean isReadBy(RelNode node) {
        return node instanceof CteScan scan && scan.cte() == cte;
    }

    public With over(RelNode input, RelNode query) {
        return new With(input, query, cte, name, fenced);
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return over(inputs.get(0), inputs.get(1));
    }

    @Override
    protected RelDataType deriveRowType() {
        return left.getRowType();
    }
}
