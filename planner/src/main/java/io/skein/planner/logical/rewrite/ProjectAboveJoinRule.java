package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/**
 * A projection below a join moves above it. Then joins are neighbours and can be reordered, and, as in PostgreSQL, a
 * subquery's expressions are evaluated only for the rows that find a match.
 */
final class ProjectAboveJoinRule extends Rule {
    ProjectAboveJoinRule() {
        super(node(KindedJoin.class));
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        KindedJoin join = call.rel(0);
        boolean fromLeft = join.getLeft() instanceof Project left
                && canRise(left, join.kind() == JoinKind.FULL)
                && keepsBindings(left, join);
        boolean padsRight = join.yieldsRight() && join.kind() != JoinKind.INNER;
        boolean fromRight =
                !join.isDependent() && join.getRight() instanceof Project right && canRise(right, padsRight);
        if (!fromLeft && !fromRight) {
            return;
        }
        RelNode left = fromLeft ? join.getLeft().getInput(0) : join.getLeft();
        RelNode right = fromRight ? join.getRight().getInput(0) : join.getRight();
        List<RexNode> ofLeft = fromLeft ? Nodes.terms(join.getLeft()) : Nodes.columns(left);
        List<RexNode> ofRight = fromRight ? Nodes.terms(join.getRight()) : Nodes.columns(right);
        List<RexNode> ofBoth = Lists.concat(ofLeft, Terms.shift(ofRight, Nodes.width(left)));
        if (!Inlining.isAllowed(Nodes.terms(join), ofBoth)) {
            return;
        }
        List<Binding> bindings = join.bindings().stream()
                .map(binding -> new Binding(Terms.columnOf(ofLeft.get(binding.column())), binding.slot()))
                .toList();
        KindedJoin lowered = new KindedJoin(
                left,
                right,
                join.kind(),
                Terms.substitute(join.condition(), ofBoth),
                Terms.substitute(join.test(), ofBoth),
                bindings);
        List<RexNode> mark =
                join.kind() == JoinKind.MARK ? List.of(Terms.column(lowered, Nodes.width(left))) : List.of();
        call.transformTo(Nodes.project(lowered, join.yieldsRight() ? ofBoth : Lists.concat(ofLeft, mark)));
    }

    /** On a side that is padded with NULLs, each expression must give NULL for those. */
    private static boolean canRise(Project project, boolean padded) {
        return Effects.isDeterministic(project.getProjects())
                && (!padded
                        || project.getProjects().stream()
                                .noneMatch(term -> Effects.strictIn(term).isEmpty()));
    }

    private static boolean keepsBindings(Project left, KindedJoin join) {
        return join.bindings().stream()
                .allMatch(binding -> left.getProjects().get(binding.column()) instanceof RexInputRef);
    }
}
