package io.skein.planner.logical;

import com.google.common.collect.ImmutableSet;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.planner.calcite.algebra.ConstantRows;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.logical.LogicalSort;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.util.ImmutableBitSet;

/** Builds logical nodes exactly as asked, where Calcite's RelBuilder would simplify by rules that are not PostgreSQL's. */
public final class Nodes {
    private Nodes() {}

    /** Throws if the statement that the node is planned for is to stop. Every pass calls it for each node. */
    public static void checkCancelled(RelNode node) {
        node.getCluster()
                .getPlanner()
                .getContext()
                .maybeUnwrap(Environment.class)
                .ifPresent(Environment::checkCancelled);
    }

    public static int width(RelNode node) {
        return node.getRowType().getFieldCount();
    }

    public static List<RelDataType> types(RelNode node) {
        return RelOptUtil.getFieldTypeList(node.getRowType());
    }

    /** A reference to each column. */
    public static List<RexNode> columns(RelNode node) {
        return IntStream.range(0, width(node))
                .mapToObj(index -> Terms.column(node, index))
                .toList();
    }

    /** The input itself, if the terms are just its columns. */
    public static RelNode project(RelNode input, List<RexNode> terms) {
        checkCancelled(input);
        boolean identity = terms.size() == width(input)
                && IntStream.range(0, terms.size()).allMatch(index -> Terms.columnOf(terms.get(index)) == index);
        if (identity) {
            return input;
        }
        List<RexNode> typed = terms.stream().map(term -> typedFor(input, term)).toList();
        RelOptCluster cluster = input.getCluster();
        return new LogicalProject(
                cluster, cluster.traitSet(), List.of(), input, typed, row(RexUtil.types(typed)), Set.of());
    }

    public static RelNode select(RelNode input, List<Integer> columns) {
        return project(
                input,
                columns.stream().map(column -> Terms.column(input, column)).toList());
    }

    /** The input itself, if there is nothing to test. */
    public static RelNode filter(RelNode input, List<RexNode> conjuncts) {
        RexNode condition = typedFor(input, Terms.and(conjuncts));
        RelOptCluster cluster = input.getCluster();
        return condition.equals(Terms.TRUE)
                ? input
                : new LogicalFilter(cluster, cluster.traitSet(), List.of(), input, condition, ImmutableSet.of());
    }

    /** Groups by the first columns of the input. */
    public static RelNode aggregate(RelNode input, int keyCount, List<AggregateCall> calls) {
        return LogicalAggregate.create(input, List.of(), ImmutableBitSet.range(keyCount), null, calls);
    }

    public static RelNode sort(RelNode input, RelCollation collation) {
        return collation.getKeys().isEmpty() ? input : LogicalSort.create(input, collation, null, null);
    }

    public static RelNode first(RelNode input, RelCollation order) {
        return new Limit(input, order, Terms.NO_BIGINT, Terms.bigint(1), false);
    }

    /** A limit of all rows, as {@code OFFSET 0} is: no rule moves anything through it. */
    public static RelNode fence(RelNode input) {

        return new Limit(input, RelCollations.EMPTY, Terms.NO_BIGINT, Terms.NO_BIGINT, false);
    }

    /** A single row of no columns. */
    public static RelNode oneRow(RelOptCluster cluster) {
        return new ConstantRows(cluster, row(List.of()), List.of(List.of()));
    }

    /** The node over changed inputs of the same columns, or the node itself if none changes. */
    public static RelNode mapInputs(RelNode node, UnaryOperator<RelNode> change) {
        checkCancelled(node);
        List<RelNode> inputs = new ArrayList<>();
        for (RelNode input : node.getInputs()) {
            inputs.add(change.apply(input));
        }
        if (inputs.equals(node.getInputs())) {
            return node;
        }
        if (node instanceof Project project) {
            return project(inputs.get(0), project.getProjects());
        }
        return node instanceof Filter filter
                ? filter(inputs.get(0), List.of(filter.getCondition()))
                : node.copy(node.getTraitSet(), inputs);
    }

    /** The expressions that the node itself evaluates. */
    public static List<RexNode> terms(RelNode node) {
        if (node instanceof Project project) {
            return project.getProjects();
        }
        if (node instanceof Filter filter) {
            return List.of(filter.getCondition());
        }
        if (node instanceof KindedJoin join) {
            return List.of(join.condition(), join.test());
        }
        if (node instanceof Limit limit) {
            return List.of(limit.offset(), limit.count());
        }
        if (node instanceof ConstantRows values) {
            return values.rows().stream()
                    .flatMap(List::stream)
                    .filter(value -> !(value instanceof Expr.Constant))
                    .map(Terms::of)
                    .toList();
        }
        return node instanceof ProjectSet functions
                ? functions.calls().stream()
                        .flatMap(call -> call.arguments().stream())
                        .toList()
                : List.of();
    }

    /** The nodes of the tree, each before its inputs. */
    public static Stream<RelNode> all(RelNode tree) {
        return Stream.concat(Stream.of(tree), tree.getInputs().stream().flatMap(Nodes::all));
    }

    /** Whether any node of the tree passes the test. */
    public static boolean any(RelNode tree, Predicate<RelNode> test) {
        if (test.test(tree)) {
            return true;
        }
        for (RelNode input : tree.getInputs()) {
            if (any(input, test)) {
                return true;
            }
        }
        return false;
    }

    public static boolean readsAny(RelNode tree, ImmutableBitSet slots) {
        return any(tree, node -> terms(node).stream().anyMatch(term -> Terms.readsAny(term, slots)));
    }

    static RelDataType row(List<RelDataType> types) {
        return Types.FACTORY.createStructType(
                types,
                IntStream.range(0, types.size())
                        .mapToObj(RexInputRef::createName)
                        .toList());
    }

    /** Calcite insists that a reference has its column's type, down to whether it can be NULL. */
    private static RexNode typedFor(RelNode input, RexNode term) {
        List<RelDataTypeField> fields = input.getRowType().getFieldList();
        return Terms.replaceColumns(
                term,
                column -> column.getType().equals(fields.get(column.getIndex()).getType())
                        ? column
                        : Terms.column(input, column.getIndex()));
    }
}
