package io.skein.planner.logical;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.plan.JoinKind;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.ConstantRows;
import io.skein.planner.calcite.algebra.Limit;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Tells from constraints and grouping which columns identify a row. NULLs count as equal, as they do in GROUP BY. */
public final class IdentifyingColumns {
    private IdentifyingColumns() {}

    /** Whether no two rows agree in all these columns. */
    public static boolean areUnique(RelNode node, ImmutableBitSet columns) {
        return areUnique(node, columns, ImmutableBitSet.of());
    }

    /** Whether no left row has two matches. */
    public static boolean matchesAtMostOnce(KindedJoin join) {
        return matchesAtMostOnce(
                join.getRight(),
                join.equalities().stream().filter(key -> !key.nullsEqual()).map(JoinEquality::right));
    }

    private static boolean matchesAtMostOnce(RelNode side, Stream<RexNode> keys) {
        ImmutableBitSet columns = plainColumns(keys);
        return areUnique(side, columns, columns);
    }

    /** @param notNull columns in which rows with NULL do not count */
    private static boolean areUnique(RelNode node, ImmutableBitSet columns, ImmutableBitSet notNull) {
        if (node instanceof ColumnScan scan) {
            return scan.table().validIndexes().stream().anyMatch(index -> isKey(scan, index, columns, notNull));
        }
        if (node instanceof Filter filter) {
            ImmutableBitSet fixed = fixedColumns(filter.getCondition());
            return areUnique(filter.getInput(), columns.union(fixed), notNull.union(fixed));
        }
        if (node instanceof Project project) {
            return areUnique(project.getInput(), sources(project, columns), sources(project, notNull));
        }
        if (node instanceof Aggregate aggregate) {
            return columns.contains(ImmutableBitSet.range(aggregate.getGroupCount()));
        }
        if (node instanceof KindedJoin join) {
            return areUniqueInJoin(join, columns);
        }
        if (node instanceof ConstantRows values) {
            return values.rows().size() <= 1;
        }
        if (node instanceof Limit limit && !limit.withTies() && limit.count().equals(Terms.bigint(1))) {
            return true;
        }
        boolean keepsRows = node instanceof Limit || node instanceof Sort || node instanceof InitPlan;
        return keepsRows && areUnique(node.getInput(0), columns, notNull);
    }

    private static boolean areUniqueInJoin(KindedJoin join, ImmutableBitSet columns) {
        boolean keepsLeftRows = !join.yieldsRight()
                || join.kind() == JoinKind.SINGLE
                || (join.kind() != JoinKind.FULL && matchesAtMostOnce(join));
        return keepsLeftRows && areUnique(join.getLeft(), columns.intersect(ImmutableBitSet.range(join.leftWidth())));
    }

    private static boolean isKey(
            ColumnScan scan, IndexDefinition index, ImmutableBitSet columns, ImmutableBitSet notNull) {
        return index.isUnique()
                && index.keys().stream()
                        .map(key -> scan.columnOf(key.column()))
                        .allMatch(column -> column >= 0
                                && columns.get(column)
                                && (notNull.get(column)
                                        || !Nodes.types(scan).get(column).isNullable()));
    }

    /** The columns that the condition equates with something that is the same for all rows. */
    private static ImmutableBitSet fixedColumns(RexNode condition) {
        return plainColumns(Terms.conjuncts(condition).stream()
                .filter(conjunct -> conjunct.isA(SqlKind.EQUALS))
                .map(Terms::operands)
                .filter(sides -> sides.stream().anyMatch(Terms::isInvariant))
                .flatMap(List::stream));
    }

    private static ImmutableBitSet sources(Project project, ImmutableBitSet columns) {
        return plainColumns(columns.asList().stream().map(project.getProjects()::get));
    }

    private static ImmutableBitSet plainColumns(Stream<RexNode> terms) {
        return ImmutableBitSet.of(
                terms.map(Terms::columnOf).filter(column -> column >= 0).toList());
    }
}
