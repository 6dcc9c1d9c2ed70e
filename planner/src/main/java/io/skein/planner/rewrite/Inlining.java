package io.skein.planner.rewrite;

import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.rex.RexNode;

/** Decides whether a projection's expressions may be written out where its columns are read. */
final class Inlining {
    /** Nested subqueries that each use a column twice would double its expression at every level. */
    private static final int MOST_GROWTH = 200;

    private Inlining() {}

    static boolean isAllowed(List<RexNode> readers, List<RexNode> projection) {
        int growth = 0;
        for (int column : Terms.columns(readers)) {
            RexNode term = projection.get(column);
            if (!Terms.operands(term).isEmpty()) {
                growth += (count(readers, part -> Terms.columnOf(part) == column) - 1)
                        * count(List.of(term), part -> true);
            }
            if (growth > MOST_GROWTH || !Effects.isDeterministic(term)) {
                return false;
            }
        }
        return true;
    }

    private static int count(List<RexNode> terms, Predicate<RexNode> test) {
        int count = 0;
        for (RexNode term : terms) {
            count += (test.test(term) ? 1 : 0) + count(Terms.operands(term), test);
        }
        return count;
    }
}
