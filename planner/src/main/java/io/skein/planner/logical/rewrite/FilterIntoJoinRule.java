package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.JoinEquality;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Conjuncts above an inner join become part of its condition. Above another, those on its left side move to that side.
 * If they fix the value of a left join's key, only right rows with that value can match, so that side is filtered too.
 */
final class FilterIntoJoinRule extends Rule {
    FilterIntoJoinRule() {
        super(node(Filter.class, KindedJoin.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        return call.<KindedJoin>rel(1).kind() != JoinKind.FULL;
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Filter filter = call.rel(0);
        KindedJoin join = call.rel(1);
        Conjuncts conjuncts = new Conjuncts(filter.getCondition());
        boolean inner = join.kind() == JoinKind.INNER;
        List<RexNode> moved = conjuncts.takeWithin(ImmutableBitSet.range(inner ? Nodes.width(join) : join.leftWidth()));
        if (conjuncts.anyTaken()) {
            RelNode left = inner ? join.getLeft() : Nodes.filter(join.getLeft(), moved);
            List<RexNode> condition = inner ? Lists.concat(join.conjuncts(), moved) : join.conjuncts();
            RelNode right = join.kind() == JoinKind.LEFT
                    ? Nodes.filter(join.getRight(), impliedOnRight(moved, join))
                    : join.getRight();
            call.transformTo(Nodes.filter(join.with(left, right, join.kind(), condition), conjuncts.remaining()));
        }
    }

    private static List<RexNode> impliedOnRight(List<RexNode> ofLeft, KindedJoin join) {
        List<RexNode> implied = new ArrayList<>();
        for (JoinEquality key : join.equalities()) {
            boolean alike = key.right() instanceof RexInputRef
                    && Types.sqlType(key.left().getType())
                            .equals(Types.sqlType(key.right().getType()));
            for (RexNode conjunct : ofLeft) {
                if (alike && fixes(conjunct, key.left())) {
                    implied.add(Terms.replaceColumns(conjunct, column -> key.right()));
                }
            }
        }
        return implied;
    }

    /** Whether the conjunct equates the key, which is a column, with a value that is the same for all rows. */
    private static boolean fixes(RexNode conjunct, RexNode key) {
        int column = Terms.columnOf(key);
        return column >= 0
                && conjunct.isA(SqlKind.EQUALS)
                && Effects.isHarmless(conjunct)
                && Terms.operands(conjunct).stream().anyMatch(Terms::isInvariant)
                && Terms.operands(conjunct).stream().anyMatch(operand -> Terms.columnOf(operand) == column);
    }
}
