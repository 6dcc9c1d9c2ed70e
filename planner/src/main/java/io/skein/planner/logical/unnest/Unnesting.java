package io.skein.planner.logical.unnest;

import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan.Correlate.Binding;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.RecursiveUnion;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.calcite.algebra.Write;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rex.RexNode;

/** Rebuilds one statement's tree, node by node. */
public final class Unnesting {
    private final Scopes scopes;

    /** @param slots hands out those of subqueries and outer rows */
    public Unnesting(IntSupplier slots) {
        this.scopes = new Scopes(slots);
    }

    public RelNode unnest(RelNode root) {
        if (root instanceof Write) {
            return Nodes.mapInputs(root, this::unnest);
        }
        return scopes.closeAll(visit(root));
    }

    Scopes scopes() {
        return scopes;
    }

    RelNode visit(RelNode node) {
        if (node instanceof Project project) {
            return new Subqueries(this, visit(project.getInput()), project.getVariablesSet())
                    .project(project.getProjects());
        }
        if (node instanceof Filter filter) {
            return new Subqueries(this, visit(filter.getInput()), filter.getVariablesSet())
                    .filter(filter.getCondition());
        }
        if (node instanceof Join join) {
            return join(join);
        }
        if (node instanceof Correlate correlate) {
            return correlate(correlate);
        }

        if (node instanceof SetOp operation) {
            return SetOperations.expand(
                    operation, operation.getInputs().stream().map(this::visit).toList());
        }
        if (node instanceof With with) {
            RelNode query = visit(with.getRight());
            return with.over(scopes.withinCte(with.cte(), () -> visit(with.getLeft())), query);
        }
        if (node instanceof RecursiveUnion union) {
            RelNode seed = visit(union.getLeft());
            return new RecursiveUnion(
                    seed, scopes.withinCte(union.cte(), () -> visit(union.getRight())), union.cte(), union.distinct());
        }
        RelNode copy = Nodes.mapInputs(node, this::visit);
        if (copy instanceof ProjectSet functions) {
            return functions.copy(functions.getInput(), scopes::withOuterReferences);
        }
        return copy instanceof Limit limit ? limit.mapBounds(scopes::withOuterReferences) : copy;
    }

    private RelNode join(Join join) {
        RelNode left = visit(join.getLeft());
        RelNode right = visit(join.getRight());
        RexNode condition = scopes.withOuterReferences(join.getCondition());
        if (join.getJoinType() != JoinRelType.RIGHT) {
            return KindedJoin.of(left, right, kind(join.getJoinType()), List.of(condition));
        }
        int width = Nodes.width(left) + Nodes.width(right);
        IntUnaryOperator swapped = column -> (column + Nodes.width(right)) % width;
        RelNode mirror = KindedJoin.of(right, left, JoinKind.LEFT, List.of(Terms.renumber(condition, swapped)));
        return Nodes.select(
                mirror, IntStream.range(0, width).map(swapped).boxed().toList());
    }

    private RelNode correlate(Correlate correlate) {
        RelNode left = visit(correlate.getLeft());
        Scopes.OuterRow row = scopes.open(Set.of(correlate.getCorrelationId()));
        RelNode right = scopes.close(visit(correlate.getRight()), row);
        List<Binding> bindings = row.bindings();
        return new KindedJoin(left, right, kind(correlate.getJoinType()), Terms.TRUE, Terms.TRUE, bindings);
    }

    private static JoinKind kind(JoinRelType type) {
        return JoinKind.valueOf(type.name());
    }
}
