package io.skein.planner.logical.rewrite;

import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.RecursiveUnion;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.estimate.Estimator;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import java.util.DoubleSummaryStatistics;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Union;

/**
 * Gives each reader of a CTE its own copy of the query, if that only scans and joins and yields about as many rows as it
 * reads. Keeping so many rows costs more than making them again, and each copy gets the filters of its reader.
 */
public final class CheapCteInlining {
    /** Fewer rows cost less to keep than their query costs to plan twice. */
    private static final double FEWEST_ROWS = 5000;

    private static final double MOST_ROWS_READ_PER_ROW = 2;
    private static final int MOST_READERS = 4;

    /** In a chain of CTEs that each read the last twice, the copies would double at every step. */
    private static final int MOST_SCANS = 4;

    private CheapCteInlining() {}

    public static RelNode apply(RelNode tree, Estimator estimator) {
        return tree instanceof With with && pays(with, estimator)
                ? apply(inline(with.getLeft(), with), estimator)
                : Nodes.mapInputs(tree, input -> apply(input, estimator));
    }

    private static boolean pays(With with, Estimator estimator) {
        RelNode query = with.getRight();
        if (with.isFenced()
                || !Nodes.all(query).allMatch(CheapCteInlining::isCheap)
                || Nodes.all(with.getLeft()).filter(with::isReadBy).count() > MOST_READERS
                || Nodes.any(with.getLeft(), node -> repeats(node) && Nodes.any(node.getInput(1), with::isReadBy))) {
            return false;
        }
        DoubleSummaryStatistics scans = Nodes.all(query)
                .filter(ColumnScan.class::isInstance)
                .mapToDouble(estimator::rows)
                .summaryStatistics();
        return scans.getCount() <= MOST_SCANS
                && estimator.rows(query) >= Math.max(FEWEST_ROWS, scans.getSum() / MOST_ROWS_READ_PER_ROW);
    }

    /** The functions that take long, such as those on text and JSON, are among those that may fail. */
    private static boolean isCheap(RelNode node) {
        boolean streams = node instanceof ColumnScan
                || node instanceof Filter
                || node instanceof Project
                || node instanceof Union
                || (node instanceof KindedJoin join
                        && !join.isDependent()
                        && !join.equalities().isEmpty());
        return streams && Effects.isHarmless(Nodes.terms(node));
    }

    /** Whether the node runs its second input many times. */
    private static boolean repeats(RelNode node) {
        return node instanceof RecursiveUnion || (node instanceof KindedJoin join && join.isDependent());
    }

    private static RelNode inline(RelNode node, With with) {
        return with.isReadBy(node) ? with.getRight() : Nodes.mapInputs(node, input -> inline(input, with));
    }
}
