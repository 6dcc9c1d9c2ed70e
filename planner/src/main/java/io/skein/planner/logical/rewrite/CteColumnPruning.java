package io.skein.planner.logical.rewrite;

import io.skein.core.catalog.Lists;
import io.skein.planner.calcite.algebra.CteScan;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Drops the columns of a shared CTE that none of its readers uses. It follows {@link ColumnPruning}. */
public final class CteColumnPruning {
    private CteColumnPruning() {}

    /** Inner CTEs come first, since their queries may read the outer ones. */
    public static RelNode prune(RelNode tree) {
        RelNode node = Nodes.mapInputs(tree, CteColumnPruning::prune);
        if (!(node instanceof With with) || with.isFenced()) {
            return node;
        }
        ImmutableBitSet read = columnsRead(with.getLeft(), with);
        if (read.isEmpty() || read.cardinality() == Nodes.width(with.getRight())) {
            return with;
        }
        return with.over(
                narrowReaders(with.getLeft(), with, read),
                ColumnPruning.prune(Nodes.select(with.getRight(), read.asList())));
    }

    private static ImmutableBitSet columnsRead(RelNode node, With with) {
        if (with.isReadBy(node)) {
            return ImmutableBitSet.range(Nodes.width(node));
        }
        if (node instanceof Project project && with.isReadBy(unfiltered(project.getInput()))) {
            return Terms.columns(Lists.concat(project.getProjects(), Nodes.terms(project.getInput())));
        }
        return node.getInputs().stream()
                .map(input -> columnsRead(input, with))
                .reduce(ImmutableBitSet.of(), ImmutableBitSet::union);
    }

    private static RelNode narrowReaders(RelNode node, With with, ImmutableBitSet read) {
        if (!(node instanceof Project project && with.isReadBy(unfiltered(project.getInput())))) {
            return Nodes.mapInputs(node, input -> narrowReaders(input, with, read));
        }
        RelNode scan = ((CteScan) unfiltered(project.getInput())).narrowed(read);
        UnaryOperator<RexNode> renumbering = term -> Terms.renumber(term, read::indexOf);
        return Nodes.project(
                Nodes.filter(scan, Lists.map(Nodes.terms(project.getInput()), renumbering)),
                Lists.map(project.getProjects(), renumbering));
    }

    private static RelNode unfiltered(RelNode node) {
        return node instanceof Filter filter ? filter.getInput() : node;
    }
}
