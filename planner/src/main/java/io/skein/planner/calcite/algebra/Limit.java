package io.skein.planner.calcite.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rex.RexNode;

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
        return over(sole(inputs), collation);
    }

    /** The same bounds on another input, in which the order has these columns. */
    public Limit over(RelNode newInput, RelCollation order) {
        return new Limit(newInput, order, offset, count, withTies);
    }

    public Limit mapBounds(UnaryOperator<RexNode> change) {
        return new Limit(input, collation, change.apply(offset), change.apply(count), withTies);
    }
}
