package io.skein.planner.physical.lower;

import io.skein.core.plan.TableRead;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.List;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * A scan with the filter and the choice of columns above it, which one physical node does together.
 *
 * @param node the top of them
 * @param conjuncts over the scan's columns
 * @param columns of the scan, that are yielded
 */
record TableAccess(RelNode node, ColumnScan scan, List<RexNode> conjuncts, List<Integer> columns) {
    /** Null if the node is something else. */
    static @Nullable TableAccess of(RelNode node) {
        if (node instanceof ColumnScan scan) {
            return ofAllColumns(node, scan, List.of());
        }
        if (node instanceof Filter filter && filter.getInput() instanceof ColumnScan scan) {
            List<RexNode> conjuncts = Terms.conjuncts(filter.getCondition());
            boolean perRow = conjuncts.stream().noneMatch(Terms::isInvariant);
            // A scan's filter sees stored columns only, so a condition on ctid stays above it.
            boolean readsRowId = scan.positions().contains(TableRead.ROW_ID)
                    && RelOptUtil.InputFinder.bits(filter.getCondition()).asList().stream()
                            .anyMatch(column -> scan.positions().get(column) == TableRead.ROW_ID);
            return perRow && !readsRowId ? ofAllColumns(node, scan, conjuncts) : null;
        }
        if (node instanceof Project project) {
            List<Integer> chosen =
                    project.getProjects().stream().map(Terms::columnOf).toList();
            TableAccess input =
                    chosen.contains(-1) || Set.copyOf(chosen).size() < chosen.size() ? null : of(project.getInput());
            return input == null
                    ? null
                    : new TableAccess(
                            node,
                            input.scan,
                            input.conjuncts,
                            chosen.stream().map(input.columns::get).toList());
        }
        return null;
    }

    private static TableAccess ofAllColumns(RelNode node, ColumnScan scan, List<RexNode> conjuncts) {
        return new TableAccess(node, scan, conjuncts, Util.range(Nodes.width(scan)));
    }

    /** In the table, of each column that is yielded. */
    List<Integer> positions() {
        return columns.stream().map(scan.positions()::get).toList();
    }
}
