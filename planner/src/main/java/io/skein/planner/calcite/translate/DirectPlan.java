package io.skein.planner.calcite.translate;

import io.skein.core.expr.Expr;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans {@code INSERT … VALUES}, which has nothing to optimize, without loading Calcite. */
public final class DirectPlan {
    private DirectPlan() {}

    /** The plan, or null if the statement needs the optimizer. */
    public static @Nullable StatementPlan of(BoundStatement statement) {
        if (!(statement.root() instanceof Relational.Write write) || !isPlain(write.input())) {
            return null;
        }
        Plan input = lower(write.input(), statement.variables());
        Plan root = write.lowering()
                .apply(output(write, statement.variables(), input.output().rows()), input);
        return statement.withPlan(root, statement.parameterTypes().size());
    }

    private static boolean isPlain(Relational node) {
        boolean rows = node instanceof Relational.Values
                || (node instanceof Relational.Project project && isPlain(project.input()));
        return rows && node.expressions().stream().noneMatch(Subquery::occursIn);
    }

    private static Plan lower(Relational node, Variables variables) {
        if (node instanceof Relational.Values values) {
            return new Plan.Values(output(node, variables, values.rows().size()), values.rows());
        }
        Relational source = node.inputs().get(0);
        Plan input = lower(source, variables);
        List<Expr> expressions = node.expressions().stream()
                .map(expression -> Variables.byPosition(expression, source.columns()))
                .toList();
        return new Plan.Project(output(node, variables, input.output().rows()), input, expressions);
    }

    private static Output output(Relational node, Variables variables, double rows) {
        return new Output(variables.namesOf(node.columns()), Variables.typesOf(node.columns()), false, rows, 0);
    }
}
