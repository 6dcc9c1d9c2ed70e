package io.skein.exec.database;

import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.plan.WindowCall;

/**
 * Tells whether anything that a caller could notice may happen after a plan has yielded its first rows: an error, an
 * effect, or work out of all proportion to its tables, as in a join.
 *
 * <p>To run a query to its end, its rows must be copied and held, which would double the cost of a large scan and keep a
 * sort from merging while the application reads. Where nothing can happen late, nobody can tell that the rows stream.
 */
final class LateEvents {
    private LateEvents() {}

    static boolean mayOccurIn(StatementPlan plan) {
        return plan.footprint().deep() || !isUneventful(plan.root(), true);
    }

    /** @param begun whether the node has yielded rows, or ended, by the time that the plan yields its first */
    private static boolean isUneventful(Plan plan, boolean begun) {
        if (plan instanceof Plan.SeqScan scan) {
            return isHarmless(scan.read().filter());
        } else if (plan instanceof Plan.IndexScan scan) {
            return isHarmless(scan.read().filter());
        } else if (begun && hasDoneItsWorkOnceBegun(plan)) {
            return true;
        }
        return plan instanceof Plan.Unary step
                && isHarmless(step)
                && isUneventful(step.input(), begun && !yieldsBeforeAllHaveBegun(step));
    }

    private static boolean hasDoneItsWorkOnceBegun(Plan plan) {
        return plan instanceof Plan.Sort
                || (plan instanceof Plan.Aggregate aggregate && aggregate.keys().isEmpty());
    }

    /** These run their input several times, and pass on the rows of one run while another has yet to start. */
    private static boolean yieldsBeforeAllHaveBegun(Plan.Unary step) {
        return step instanceof Plan.Gather || step instanceof Plan.Redistribute || step instanceof Plan.PartitionAppend;
    }

    private static boolean isHarmless(Plan.Unary step) {
        if (step instanceof Plan.Filter filter) {
            return isHarmless(filter.condition());
        } else if (step instanceof Plan.Project project) {
            return project.expressions().stream().allMatch(LateEvents::isHarmless);
        } else if (step instanceof Plan.Aggregate aggregate) {
            return aggregate.calls().isEmpty();
        } else if (step instanceof Plan.Window window) {
            return window.calls().stream().allMatch(LateEvents::onlyCounts);
        }
        return step instanceof Plan.Sort
                || step instanceof Plan.Limit
                || step instanceof Plan.GroupTopN
                || step instanceof Plan.Unique
                || step instanceof Plan.GatherMerge
                || step instanceof Plan.PartitionScan
                || yieldsBeforeAllHaveBegun(step);
    }

    private static boolean onlyCounts(WindowCall call) {
        return call.arguments().isEmpty()
                && call.frame().start().offset() == null
                && call.frame().end().offset() == null;
    }

    private static boolean isHarmless(Expr expression) {
        if (expression instanceof Expr.Call call
                && (!call.function().total() || call.function().volatility().compareTo(Volatility.STABLE) > 0)) {
            return false;
        }
        if (expression instanceof Expr.Quantified quantified && !isHarmless(quantified.test())) {
            return false;
        }
        return expression.operands().stream().allMatch(LateEvents::isHarmless);
    }
}
