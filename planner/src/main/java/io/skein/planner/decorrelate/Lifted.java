package io.skein.planner.decorrelate;

import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.function.Predicate;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;

/**
 * A subquery, as the rows of an input that pass some conditions, and the values computed from them. Only the conditions
 * and the values read the outer row.
 */
record Lifted(RelNode input, List<RexNode> conditions, List<RexNode> values) {
    static Lifted whole(RelNode node) {
        return new Lifted(node, List.of(), Nodes.columns(node));
    }

    /** With a projection or a filter on top. */
    Lifted under(RelNode node) {
        List<RexNode> terms = Terms.substitute(Nodes.terms(node), values);
        return node instanceof Project
                ? new Lifted(input, conditions, terms)
                : new Lifted(input, Terms.concat(conditions, Terms.conjuncts(terms.get(0))), values);
    }

    /** The projections and filters at the top of a tree, over the first node that is neither. */
    static Lifted top(RelNode node) {
        return node instanceof Project || node instanceof Filter
                ? top(node.getInput(0)).under(node)
                : whole(node);
    }

    /** With the conditions that pass a test applied to the input. */
    Lifted applying(Predicate<RexNode> test) {
        return new Lifted(
                Nodes.filter(input, conditions.stream().filter(test).toList()),
                conditions.stream().filter(test.negate()).toList(),
                values);
    }
}
