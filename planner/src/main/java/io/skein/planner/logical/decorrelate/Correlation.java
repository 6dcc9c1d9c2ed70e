package io.skein.planner.logical.decorrelate;

import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/**
 * The conditions of a subquery, by how they read the outer row.
 *
 * @param matches equalities of an inner and an outer operand, and conditions that read no inner column
 * @param local those that do not read the outer row
 * @param others the rest
 */
record Correlation(OuterRow outer, List<RexNode> matches, List<RexNode> local, List<RexNode> others) {
    static Correlation of(List<RexNode> conditions, OuterRow outer) {
        Correlation parts = new Correlation(outer, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (RexNode condition : conditions) {
            if (outer.innerOperand(condition) >= 0 || Terms.isInvariant(condition)) {
                parts.matches.add(condition);
            } else {
                (outer.isReadBy(condition) ? parts.others : parts.local).add(condition);
            }
        }
        return parts;
    }

    /** The inner operands of the equalities. */
    List<RexNode> keys() {
        return matches.stream()
                .filter(match -> outer.innerOperand(match) >= 0)
                .map(match -> Terms.operands(match).get(outer.innerOperand(match)))
                .toList();
    }

    /** The matches, over rows whose first columns are the keys. */
    List<RexNode> matchesOnKeys() {
        List<RexNode> terms = new ArrayList<>();
        int keys = 0;
        for (RexNode match : matches) {
            int inner = outer.innerOperand(match);
            List<RexNode> sides = Terms.operands(match);
            terms.add(
                    inner < 0
                            ? match
                            : Terms.call(
                                    ((RexCall) match).getOperator(),
                                    new RexInputRef(keys++, sides.get(inner).getType()),
                                    sides.get(1 - inner)));
        }
        return terms;
    }
}
