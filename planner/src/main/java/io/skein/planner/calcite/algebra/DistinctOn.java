package io.skein.planner.calcite.algebra;

import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;

/** Sorts, and keeps the first of the rows that agree in the leading keys of the collation. */
public final class DistinctOn extends SingleRel {
    private final RelCollation collation;
    private final int keyCount;

    public DistinctOn(RelNode input, RelCollation collation, int keyCount) {
        super(input.getCluster(), input.getCluster().traitSet(), input);
        this.collation = collation;
        this.keyCount = keyCount;
    }

    public RelCollation collation() {
        return collation;
    }

    public List<Integer> keys() {
        return collation.getKeys().subList(0, keyCount);
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new DistinctOn(sole(inputs), collation, keyCount);
    }
}
