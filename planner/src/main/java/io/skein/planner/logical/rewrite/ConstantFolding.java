package io.skein.planner.logical.rewrite;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.core.plan.Plan;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Write;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Simplifies every expression of a tree. As in PostgreSQL, a constant that fails does so now, even if no row needs it. */
public final class ConstantFolding {
    private final Simplifier simplifier;

    private @Nullable SqlError failure;

    private ConstantFolding(Environment environment) {
        this.simplifier = new Simplifier(environment);
    }

    /** What nothing reads must not fail, and folding may leave more that nothing reads. So it alternates with pruning. */
    public static RelNode apply(RelNode tree, Environment environment) {
        ConstantFolding folding = new ConstantFolding(environment);
        RelNode folded = folding.fold(ColumnPruning.prune(tree));
        if (folding.failure == null) {
            return folded;
        }
        ConstantFolding again = new ConstantFolding(environment);
        folded = again.fold(ColumnPruning.prune(folded));
        if (again.failure != null) {
            throw again.failure;
        }
        return folded;
    }

    private RelNode fold(RelNode original) {
        RelNode node = Nodes.mapInputs(original, this::fold);
        if (node instanceof Project project) {
            List<RexNode> terms =
                    project.getProjects().stream().map(this::value).toList();
            return terms.equals(project.getProjects()) ? node : Nodes.project(project.getInput(), terms);
        }
        if (node instanceof Filter filter) {
            RexNode condition = condition(filter.getCondition());
            return condition.equals(filter.getCondition()) ? node : Nodes.filter(filter.getInput(), List.of(condition));
        }
        if (node instanceof KindedJoin join) {
            return new KindedJoin(
                    join.getLeft(),
                    join.getRight(),
                    join.kind(),
                    condition(join.condition()),
                    value(join.test()),
                    join.bindings());
        }
        if (node instanceof Limit limit) {
            return limit.mapBounds(this::value);
        }
        if (node instanceof Write write) {
            return new Write(
                    write.getInput(), write.getRowType(), (output, input) -> checked(write.lower(output, input)));
        }
        return node instanceof ProjectSet functions ? functions.copy(functions.getInput(), this::value) : node;
    }

    /** A write's assignments are not in the tree, so their constants fail when it is lowered. */
    private Plan checked(Plan write) {
        if (write instanceof Plan.Update update) {
            update.assignments().forEach(assignment -> simplifier.simplify(assignment.value()));
        } else if (write instanceof Plan.Insert insert && insert.onConflict() != null) {
            insert.onConflict().assignments().forEach(assignment -> simplifier.simplify(assignment.value()));
        }
        return write;
    }

    private RexNode value(RexNode term) {
        return change(term, simplifier::simplify);
    }

    private RexNode condition(RexNode term) {
        return change(term, expression -> Disjunctions.factor(simplifier.simplify(expression)));
    }

    private RexNode change(RexNode term, UnaryOperator<Expr> simplification) {
        if (Terms.operands(term).isEmpty()) {
            return term;
        }
        Expr before = Scalars.toExpr(term);
        try {
            Expr after = simplification.apply(before);
            return after.equals(before) ? term : Terms.of(after);
        } catch (SqlError error) {
            failure = failure == null ? error : failure;
            return term;
        }
    }
}
