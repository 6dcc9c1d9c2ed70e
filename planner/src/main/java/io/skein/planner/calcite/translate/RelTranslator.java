package io.skein.planner.calcite.translate;

import com.google.common.collect.ImmutableList;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.host.HeapShare;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.bind.bound.CommonTable;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.calcite.algebra.CalciteAggregate;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.ConstantRows;
import io.skein.planner.calcite.algebra.CteScan;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.ForeignScan;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.RecursiveUnion;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.calcite.algebra.Write;
import io.skein.planner.logical.Nodes;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalCorrelate;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalIntersect;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalMinus;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Translates relational operations. Nodes are built by their constructors, which ask Calcite for no metadata. */
public final class RelTranslator {
    private final RelOptCluster cluster;
    private final RelTraitSet traits;
    private final Variables variables;
    private final @Nullable RowScope outer;

    /** The columns of all nodes so far. Each join repeats those below it, and each use of an inlined CTE its nodes. */
    private final AtomicLong columnCount;

    private RelTranslator(
            RelOptCluster cluster, Variables variables, @Nullable RowScope outer, AtomicLong columnCount) {
        this.columnCount = columnCount;
        this.cluster = cluster;
        this.traits = cluster.traitSet();
        this.variables = variables;
        this.outer = outer;
    }

    public static RelNode translate(BoundStatement statement, RelOptCluster cluster) {
        return new RelTranslator(cluster, statement.variables(), null, new AtomicLong()).translate(statement.root());
    }

    private RelNode translate(Relational node) {
        RelNode translated = byKind(node);
        Nodes.checkCancelled(translated);
        if (columnCount.addAndGet(Nodes.width(translated) + 1) > HeapShare.PLAN_COLUMNS) {
            throw SqlState.STATEMENT_TOO_COMPLEX.error(
                    "the steps of the statement have more than %d columns in all", HeapShare.PLAN_COLUMNS);
        }
        return translated;
    }

    private RelNode byKind(Relational node) {
        if (node instanceof Relational.Unary unary) {
            RelNode input = translate(unary.input());
            return unary(unary, input, row(input, unary.input()));
        }
        if (node instanceof Relational.Scan scan) {
            return new ColumnScan(
                    cluster,
                    scan.table(),
                    scan.alias(),
                    ImmutableBitSet.range(scan.columns().size()));
        }
        if (node instanceof Relational.External scan) {
            return new ForeignScan(
                    cluster, scan.source(), ImmutableBitSet.range(scan.columns().size()));
        }
        if (node instanceof Relational.Join join) {
            return join(join);
        }
        if (node instanceof Relational.Values values) {
            return values(values);
        }
        if (node instanceof Relational.SetOperation operation) {
            return setOperation(operation);
        }
        if (node instanceof Relational.CommonScan scan) {
            CommonTable table = scan.table();
            return table.isMaterialized()
                    ? new CteScan(cluster, rowType(scan.columns()), table.number(), table.name())
                    : translate(table.query());
        }
        if (node instanceof Relational.WorkingTable table) {
            return new CteScan(cluster, rowType(table.columns()), table.cte(), table.name());
        }
        if (node instanceof Relational.Recursion recursion) {
            return new RecursiveUnion(
                    translate(recursion.seed()), translate(recursion.step()), recursion.cte(), recursion.distinct());
        }
        return Nodes.oneRow(cluster);
    }

    private RelNode unary(Relational.Unary node, RelNode input, RowScope row) {
        if (node instanceof Relational.Project project) {
            return project(project, input, row);
        }
        if (node instanceof Relational.Filter filter) {
            RexNode condition = scalar(filter.condition(), row);
            return new LogicalFilter(cluster, traits, input, condition, row.correlations());
        }
        if (node instanceof Relational.Aggregate aggregate) {
            return aggregate(aggregate, input);
        }
        if (node instanceof Relational.Window window) {
            return Windows.translate(window, input, row);
        }
        if (node instanceof Relational.ProjectSet set) {
            List<ProjectSet.Call> calls = set.calls().stream()
                    .map(call -> new ProjectSet.Call(call.function(), scalars(call.arguments(), row), call.types()))
                    .toList();
            return new ProjectSet(input, calls, set.ordinality(), rowType(set.results()));
        }
        if (node instanceof Relational.Sort sort) {
            return sort(sort, input, row);
        }
        if (node instanceof Relational.DistinctOn distinct) {
            return new DistinctOn(input, collation(distinct.keys(), row), distinct.keyCount());
        }
        if (node instanceof Relational.With with) {
            CommonTable table = with.table();
            return table.isMaterialized()
                    ? new With(input, translate(table.query()), table.number(), table.name(), table.isFenced())
                    : input;
        }
        return new Write(input, rowType(node.columns()), ((Relational.Write) node).lowering());
    }

    private RelNode project(Relational.Project node, RelNode input, RowScope row) {
        List<RexNode> expressions = scalars(node.expressions(), row);
        RelDataTypeFactory.Builder type = Types.FACTORY.builder();
        List<String> names = variables.namesOf(node.columns());
        for (int column = 0; column < expressions.size(); column++) {
            type.add(names.get(column), expressions.get(column).getType());
        }
        return new LogicalProject(
                cluster, traits, List.of(), input, expressions, type.uniquify().build(), row.correlations());
    }

    private RelNode aggregate(Relational.Aggregate aggregate, RelNode input) {
        var calls = IntStream.range(0, aggregate.calls().size())
                .mapToObj(call -> CalciteAggregate.toCalcite(
                        aggregate.calls().get(call),
                        variables.nameOf(aggregate.results().get(call))))
                .toList();
        return new LogicalAggregate(
                cluster, traits, List.of(), input, ImmutableBitSet.range(aggregate.keyCount()), null, calls);
    }

    private RelNode sort(Relational.Sort sort, RelNode input, RowScope row) {
        RelCollation collation = collation(sort.keys(), row);
        if (sort.offset().isNullConstant() && sort.count().isNullConstant()) {
            return Nodes.sort(input, collation);
        }
        return new Limit(input, collation, scalar(sort.offset(), row), scalar(sort.count(), row), sort.withTies());
    }

    private static RelCollation collation(List<SortKey> keys, RowScope row) {
        return SortKeyCollations.toCollation(SortKey.renumber(keys, row::positionOf));
    }

    private RelNode join(Relational.Join join) {
        RelNode left = translate(join.left());
        JoinRelType type = JoinRelType.valueOf(join.kind().name());
        if (join.isLateral()) {
            RowScope row = row(left, join.left());
            RelNode right = new RelTranslator(cluster, variables, row, columnCount)
                    .translate(
                            join.condition().equals(Expr.Constant.TRUE)
                                    ? join.right()
                                    : new Relational.Filter(join.right(), join.condition()));
            return new LogicalCorrelate(
                    cluster, traits, List.of(), left, right, row.correlation(), row.columnsReadFromInside(), type);
        }
        RelNode right = translate(join.right());
        RelDataType pair = Types.FACTORY
                .builder()
                .addAll(left.getRowType().getFieldList())
                .addAll(right.getRowType().getFieldList())
                .build();
        RexNode condition = scalar(join.condition(), new RowScope(cluster, outer, pair, join.columns()));
        return LogicalJoin.create(left, right, List.of(), condition, Set.of(), type);
    }

    private RelNode values(Relational.Values values) {
        if (values.freeVariables().isEmpty() && values.expressions().stream().noneMatch(Subquery::occursIn)) {
            return new ConstantRows(cluster, rowType(values.columns()), values.rows());
        }
        return union(values.rows(), values.columns());
    }

    /** Halving keeps the tree shallow however many rows there are. */
    private RelNode union(List<List<Expr>> rows, List<Expr.Column> columns) {
        if (rows.size() == 1) {
            return translate(new Relational.Project(new Relational.SingleRow(), rows.get(0), columns));
        }
        int half = rows.size() / 2;
        return LogicalUnion.create(
                List.of(union(rows.subList(0, half), columns), union(rows.subList(half, rows.size()), columns)), true);
    }

    private RelNode setOperation(Relational.SetOperation operation) {
        List<RelNode> inputs = List.of(translate(operation.left()), translate(operation.right()));
        return switch (operation.operator()) {
            case UNION -> LogicalUnion.create(inputs, operation.all());
            case INTERSECT -> LogicalIntersect.create(inputs, operation.all());
            case EXCEPT -> LogicalMinus.create(inputs, operation.all());
        };
    }

    private List<RexNode> scalars(List<? extends Expr> expressions, RowScope row) {
        return expressions.stream().map(expression -> scalar(expression, row)).toList();
    }

    private RexNode scalar(Expr expression, RowScope row) {
        return Scalars.convert(expression, part -> {
            Subquery subquery = Subquery.of(part);
            if (subquery != null) {
                return subquery(subquery, part.operands().subList(0, subquery.valueCount()), row);
            }
            return part instanceof Expr.Column variable ? row.read(variable) : null;
        });
    }

    private RexNode subquery(Subquery subquery, List<Expr> values, RowScope row) {
        RelNode query = new RelTranslator(cluster, variables, row, columnCount).translate(subquery.query());
        return switch (subquery.kind()) {
            case SCALAR -> RexSubQuery.scalar(query);
            case EXISTS -> RexSubQuery.exists(query);
            case ANY ->
                RexSubQuery.some(
                        query,
                        ImmutableList.copyOf(scalars(values, row)),
                        SqlStdOperatorTable.some(
                                Scalars.operator(subquery.comparison()).getKind()));
        };
    }

    private RowScope row(RelNode translated, Relational node) {
        return new RowScope(cluster, outer, translated.getRowType(), node.columns());
    }

    private RelDataType rowType(List<Expr.Column> columns) {
        return Types.row(variables.namesOf(columns), Variables.typesOf(columns));
    }
}
