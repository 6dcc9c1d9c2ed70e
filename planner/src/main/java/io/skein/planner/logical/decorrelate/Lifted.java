package io.skein.planner.logical.decorrelate;

import io.skein.core.catalog.Lists;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * A subquery, as the rows of an input that pass some conditions, and the values computed from them. Only the conditions
 * and the values read the outer row.
 */
record Lifted(RelNode input, List<RexNode> conditions, List<RexNode> values) {
    /** Steps that each read a column twice would double its expression at every step. */
    private static final int MOST_GROWTH = 1000;

    static Lifted whole(RelNode node) {
        return new Lifted(node, List.of(), Nodes.columns(node));
    }

    /** With a projection or a filter on top, or null if its expressions would grow too much. */
    @Nullable
    Lifted under(RelNode node) {
        if (Terms.growthBySubstituting(Nodes.terms(node), values) > MOST_GROWTH) {
            return null;
        }
        List<RexNode> terms = Terms.substitute(Nodes.terms(node), values);
        return node instanceof Project
                ? new Lifted(input, conditions, terms)
                : new Lifted(input, Lists.concat(conditions, Terms.conjuncts(terms.get(0))), values);
    }

    /** The projections and filters at the top of a tree, over the first node that is neither or cannot be written out. */
    static Lifted top(RelNode node) {
        Lifted lifted = node instanceof Project || node instanceof Filter
                ? top(node.getInput(0)).under(node)
                : null;
        return lifted == null ? whole(node) : lifted;
    }

    /** With the conditions that pass a test applied to the input. */
    Lifted applying(Predicate<RexNode> test) {
        return new Lifted(
                Nodes.filter(input, conditions.stream().filter(test).toList()),
                conditions.stream().filter(test.negate()).toList(),
                values);
    }
}
