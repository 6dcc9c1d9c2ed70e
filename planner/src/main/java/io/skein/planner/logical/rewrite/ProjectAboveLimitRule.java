package io.skein.planner.logical.rewrite;

import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.calcite.match.Rule;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;

/**
 * A projection below a LIMIT moves above it, where PostgreSQL too computes it only for the rows that stay: when there is
 * no sort between them, or when it holds subqueries.
 */
final class ProjectAboveLimitRule extends Rule {
    ProjectAboveLimitRule() {
        super(node(Limit.class, Project.class));
    }

    @Override
    public boolean matches(RelOptRuleCall call) {
        Limit limit = call.rel(0);
        Project project = call.rel(1);
        List<Integer> keys = limit.collation().getKeys();
        return !limit.count().equals(Terms.NO_BIGINT)
                && ((limit.offset().equals(Terms.NO_BIGINT) && !limit.withTies())
                        || Effects.isDeterministic(project.getProjects()))
                && (keys.isEmpty() || SubqueryAboveLimitRule.addsValue(project.getInput()))
                && keys.stream()
                                .map(project.getProjects()::get)
                                .filter(RexInputRef.class::isInstance)
                                .distinct()
                                .count()
                        == keys.size();
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
        Limit limit = call.rel(0);
        Project project = call.rel(1);
        List<SortKey> keys = SortKey.renumber(
                SortKeyCollations.toKeys(limit.collation()),
                column -> Terms.columnOf(project.getProjects().get(column)));
        RelNode limited = limit.over(project.getInput(), SortKeyCollations.toCollation(keys));
        call.transformTo(Nodes.project(limited, project.getProjects()));
    }
}
