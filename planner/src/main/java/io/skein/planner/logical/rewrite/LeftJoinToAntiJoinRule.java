package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * A left join becomes an anti join below a filter that keeps only its padded rows: the filter asks for NULL in a right
 * column that is never NULL in a match.
 */
final class LeftJoinToAntiJoinRule extends Rule {
    LeftJoinToAntiJoinRule() {
        super(node(Filter.class, KindedJoin.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        KindedJoin join = call.rel(1);
        return join.kind() == JoinKind.LEFT && !join.isDependent();
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(1);
        ImmutableBitSet neverNull = Effects.rejectsNullIn(join.condition());
        Conjuncts conjuncts = new Conjuncts(call.<Filter>rel(0).getCondition());
        conjuncts.take(conjunct -> {
            int column = conjunct.isA(SqlKind.IS_NULL)
                    ? Terms.columnOf(Terms.operands(conjunct).get(0))
                    : -1;
            return column >= join.leftWidth() && neverNull.get(column);
        });
        if (conjuncts.anyTaken()) {
            RelNode unmatched = join.with(join.getLeft(), join.getRight(), JoinKind.ANTI, join.conjuncts());
            List<RexNode> padding = Nodes.types(join.getRight()).stream()
                    .map(type -> Terms.of(new Expr.Constant(null, Types.sqlType(type))))
                    .toList();
            RelNode padded = Nodes.project(unmatched, Lists.concat(Nodes.columns(unmatched), padding));
            call.transformTo(Nodes.filter(padded, conjuncts.remaining()));
        }
    }
}
