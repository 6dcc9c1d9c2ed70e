package io.skein.planner.logical;

import java.util.List;
import java.util.Optional;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * A conjunct that can be a key of a hash join.
 *
 * @param left over the left input's columns
 * @param right over the right input's columns, counted from 0
 */
public record JoinEquality(RexNode conjunct, RexNode left, RexNode right, boolean nullsEqual) {
    public static Optional<JoinEquality> of(RexNode conjunct, int leftWidth) {
        boolean nullsEqual = conjunct.isA(SqlKind.IS_NOT_DISTINCT_FROM);
        if (!(nullsEqual || conjunct.isA(SqlKind.EQUALS)) || !Effects.isDeterministic(conjunct)) {
            return Optional.empty();
        }
        List<RexNode> sides = ((RexCall) conjunct).getOperands();
        for (int first = 0; first < 2; first++) {
            ImmutableBitSet left = Terms.columns(sides.get(first));
            ImmutableBitSet right = Terms.columns(sides.get(1 - first));
            if (!left.isEmpty() && left.length() <= leftWidth && right.nextSetBit(0) >= leftWidth) {
                return Optional.of(new JoinEquality(
                        conjunct, sides.get(first), Terms.shift(sides.get(1 - first), -leftWidth), nullsEqual));
            }
        }
        return Optional.empty();
    }
}
