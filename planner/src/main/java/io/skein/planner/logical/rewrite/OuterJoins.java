package io.skein.planner.logical.rewrite;

import io.skein.core.plan.JoinKind;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Turns outer joins into inner ones where the rows that they pad with NULLs are removed later anyway. */
final class OuterJoins {
    private OuterJoins() {}

    /**
     * The node itself if nothing changes.
     *
     * @param conjuncts that the node's rows must pass, in which its columns start at {@code offset}
     */
    static RelNode reduce(RelNode node, List<RexNode> conjuncts, int offset) {
        if (!hasOuterJoin(node)) {
            return node;
        }
        ImmutableBitSet own = ImmutableBitSet.range(offset, offset + Nodes.width(node));
        ImmutableBitSet rejected = Effects.rejectsNullIn(Terms.and(conjuncts)).intersect(own);
        ImmutableBitSet risky = Terms.columns(
                conjuncts.stream().filter(term -> !Effects.isHarmless(term)).toList());
        return reduce(node, rejected.shift(-offset), risky.intersect(own).shift(-offset));
    }

    /** @param risky the columns of conjuncts that may fail, which an inner join would let down to rows without a match */
    private static RelNode reduce(RelNode node, ImmutableBitSet rejected, ImmutableBitSet risky) {
        if (rejected.isEmpty() || !(node instanceof KindedJoin join)) {
            return node;
        }
        int width = join.leftWidth();
        ImmutableBitSet ofLeft = ImmutableBitSet.range(width);
        JoinKind kind = join.kind();
        if (kind == JoinKind.FULL && rejected.intersects(ofLeft)) {
            kind = JoinKind.LEFT;
        }
        if (kind == JoinKind.LEFT && rejected.length() > width && risky.length() <= width) {
            kind = JoinKind.INNER;
        }
        RelNode left = kind == JoinKind.FULL
                ? join.getLeft()
                : reduce(join.getLeft(), rejected.intersect(ofLeft), risky.intersect(ofLeft));
        RelNode right = kind == JoinKind.INNER
                ? reduce(
                        join.getRight(),
                        rejected.except(ofLeft).shift(-width),
                        risky.except(ofLeft).shift(-width))
                : join.getRight();
        boolean same = kind == join.kind() && left.equals(join.getLeft()) && right.equals(join.getRight());
        return same ? join : join.with(left, right, kind, join.conjuncts());
    }

    private static boolean hasOuterJoin(RelNode node) {
        return node instanceof KindedJoin join
                && (join.kind() == JoinKind.LEFT
                        || join.kind() == JoinKind.FULL
                        || hasOuterJoin(join.getLeft())
                        || hasOuterJoin(join.getRight()));
    }
}
