package io.skein.planner.logical.rewrite;

import io.skein.planner.logical.Effects;
import io.skein.planner.logical.Terms;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** Decides whether a projection's expressions may be written out where its columns are read. */
final class Inlining {
    /** Nested subqueries that each use a column twice would double its expression at every level. */
    private static final int MOST_GROWTH = 200;

    /** A chain of subqueries that each add an operator would have every rule walk all that lies below. */
    private static final int TALLEST = 16;

    private Inlining() {}

    static boolean isAllowed(List<RexNode> readers, List<RexNode> projection) {

        for (int column : Terms.columns(readers)) {
            RexNode term = projection.get(column);
            boolean towering =
                    isTallerThan(TALLEST, term) && readers.stream().anyMatch(reader -> computesFrom(reader, column));
            if (towering || !Effects.isDeterministic(term)) {
                return false;
            }
        }
        return Terms.growthBySubstituting(readers, projection) <= MOST_GROWTH;
    }

    /** A conjunct that has grown tall on its way down passes only columns, for the same reason. */
    static boolean isAllowedInFilter(RexNode conjunct, List<RexNode> projection) {
        boolean grows = Terms.columns(conjunct).asList().stream()
                .anyMatch(column -> !Terms.operands(projection.get(column)).isEmpty());
        return !(grows && isTallerThan(TALLEST, conjunct)) && isAllowed(List.of(conjunct), projection);
    }

    private static boolean isTallerThan(int levels, RexNode term) {
        return levels == 0 || Terms.operands(term).stream().anyMatch(operand -> isTallerThan(levels - 1, operand));
    }

    private static boolean computesFrom(RexNode reader, int column) {
        return Terms.columnOf(reader) < 0 && Terms.columns(reader).get(column);
    }
}
