package io.skein.planner.calcite.algebra;

import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;

/**
 * Sorts, if it has a collation, and then applies an {@code OFFSET} and a {@code LIMIT}. Calcite's Sort would add them as ints.
 * Both are bigints that read no column of the input and hold no subquery, and either may be NULL.
 */
public final class Limit extends SingleRel {
    private final RelCollation collation;
    private final RexNode offset;
    private final RexNode count;
    private final boolean withTies;

    public Limit(RelNode input, RelCollation collation, RexNode offset, RexNode count, boolean withTies) {
        super(input.getCluster(), input.getCluster().traitSet(), input);
        this.collation = collation;
        this.offset = offset;
        this.count = count;
        this.withTies = withTies;
    }

    public RelCollation collation() {
        return collation;
    }

    public RexNode offset() {
        return offset;
    }

    public RexNode count() {
        return count;
    }

    public boolean withTies() {
        return withTies;
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new Limit(sole(inputs), collation, offset, count, withTies);
    }

    @Override
    public RelNode accept(RexShuttle shuttle) {
        RexNode newOffset = offset.accept(shuttle);
        RexNode newCount = count.accept(shuttle);
        return newOffset.equals(offset) && newCount.equals(count)
                ? this
                : new Limit(input, collation, newOffset, newCount, withTies);
    }
}
