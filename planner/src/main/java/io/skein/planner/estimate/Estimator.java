package io.skein.planner.estimate;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.plan.RankLimit;
import io.skein.core.plan.TableRead;
import io.skein.core.source.ExternalTable;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Bytes;
import io.skein.planner.calcite.algebra.ColumnScan;
import io.skein.planner.calcite.algebra.ConstantRows;
import io.skein.planner.calcite.algebra.CteScan;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.ForeignScan;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.RecursiveUnion;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.algebra.With;
import io.skein.planner.calcite.algebra.Write;
import io.skein.planner.logical.JoinEquality;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.RankLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;

/** Estimates the nodes of one statement, each once. */
public final class Estimator {
    private static final double UNKNOWN_LIMIT = 100;
    private static final double UNKNOWN_RANKS = 3;
    private static final double FUNCTION_ROWS = 100;
    private static final double UNKNOWN_DISTINCT = 200;
    private static final double RECURSION_ROUNDS = 10;

    private final Function<TableDefinition, TableStatistics> statistics;
    private final List<Expr.Constant> sample;
    private final Map<RelNode, Estimate> known = new HashMap<>();
    private final Map<Integer, Estimate> commonTables = new HashMap<>();

    /** @param sample values to assume for the first parameters */
    public Estimator(Function<TableDefinition, TableStatistics> statistics, List<Expr.Constant> sample) {
        this.statistics = statistics;
        this.sample = sample;
    }

    public Selectivity selectivity(Estimate input) {
        return new Selectivity(input, sample);
    }

    /** The ranges that the filters of a tree test, and how much of each the sample selects. */
    public ExpectedRanges expectedRanges(RelNode tree) {
        return new ExpectedRanges(
                ranges(tree).map(range -> ExpectedRanges.Span.of(range, sample)).toList());
    }

    private Stream<ColumnRange> ranges(RelNode tree) {
        Stream<ColumnRange> below = tree.getInputs().stream().flatMap(this::ranges);
        return tree instanceof Filter filter
                ? Stream.concat(
                        below, selectivity(of(filter.getInput())).rangesWithin(Scalars.toExpr(filter.getCondition())))
                : below;
    }

    public double rows(RelNode node) {
        return of(node).rows();
    }

    public Estimate of(RelNode node) {
        Estimate estimate = known.get(node);
        if (estimate == null) {
            estimate = compute(node);
            known.put(node, estimate);
        }
        return estimate;
    }

    /** Makes the size of a common table known to its scans, which may be estimated before the node that defines it. */
    public void define(RelNode tree) {
        if (tree instanceof With with) {
            define(with.getRight());
            commonTables.put(with.cte(), of(with.getRight()));
            define(with.getLeft());
        } else if (tree instanceof CteScan) {
            // Copies of a subquery define the same number, each with the columns that its own scans read.
            known.put(tree, compute(tree));
        } else {
            tree.getInputs().forEach(this::define);
        }
    }

    /** How many rows a limit skips or yields, if its input has enough. */
    public static double rowsRead(Limit limit) {
        return number(limit.offset(), 0, 0) + number(limit.count(), Double.MAX_VALUE, UNKNOWN_LIMIT);
    }

    /** How many of a node's rows are among the first of their partition. */
    public double rowsWithin(RankLimit limit, RelNode node) {
        double count = Selectivity.datumOf(limit.count(), sample) instanceof Long value ? value : UNKNOWN_RANKS;
        return Math.min(rows(node), of(node).groups(limit.partition()) * Math.max(count, 1));
    }

    private Estimate compute(RelNode node) {
        if (node instanceof ColumnScan scan) {
            return scan(scan);
        }
        if (node instanceof ForeignScan scan) {
            return external(scan);
        }
        if (node instanceof ConstantRows values) {
            return opaque(node, values.rows().size());
        }
        if (node instanceof CteScan scan) {
            // A recursive table's scan of itself may have other columns than those that its readers get.
            Estimate table = commonTables.getOrDefault(scan.cte(), opaque(node, RECURSION_ROUNDS));
            return table.columns().size() == node.getRowType().getFieldCount() ? table : opaque(node, table.rows());
        }
        if (node instanceof KindedJoin join) {
            return join(join);
        }
        if (node instanceof Union) {
            return union(node);
        }
        return unary(node, of(node.getInput(0)));
    }

    private Estimate unary(RelNode node, Estimate input) {
        if (node instanceof Filter filter) {
            Estimate passed =
                    filter(input, Scalars.toExpr(filter.getCondition()).conjuncts());
            return RankLimits.of(filter)
                    .map(limit -> Estimate.of(rowsWithin(limit, filter.getInput()), passed.columns()))
                    .orElse(passed);
        }
        if (node instanceof Project project) {
            return new Estimate(
                    input.rows(),
                    project.getProjects().stream().map(input::valuesOf).toList());
        }
        if (node instanceof Aggregate aggregate) {
            double groups = input.groups(aggregate.getGroupSet().asList());
            // Totals and counts repeat far more often than keys do.
            List<ColumnEstimate> results =
                    Collections.nCopies(aggregate.getAggCallList().size(), ColumnEstimate.of(Math.sqrt(groups)));
            return Estimate.of(groups, Lists.concat(input.columns().subList(0, aggregate.getGroupCount()), results));
        }
        if (node instanceof Limit limit) {
            return Estimate.of(Math.min(input.rows(), rowsRead(limit)) - number(limit.offset(), 0, 0), input.columns());
        }
        if (node instanceof DistinctOn distinct) {
            return Estimate.of(input.groups(distinct.keys()), input.columns());
        }
        if (node instanceof ProjectSet functions) {
            return expanded(functions, input);
        }
        if (node instanceof RecursiveUnion union) {
            return opaque(node, input.rows() + RECURSION_ROUNDS * rows(union.getRight()));
        }
        return node instanceof Write ? opaque(node, input.rows()) : widened(node, input.rows(), input.columns());
    }

    private Estimate scan(ColumnScan scan) {
        TableStatistics table = statistics.apply(scan.table());
        double rows = (double) table.rows();
        ColumnEstimate.Source source = new ColumnEstimate.Source(scan, rows);
        List<ColumnEstimate> columns = new ArrayList<>();
        for (int position : scan.positions()) {
            if (position == TableRead.ROW_ID) {
                columns.add(ColumnEstimate.of(rows));
            } else {
                TableStatistics.Column column = table.columns().get(position);
                columns.add(new ColumnEstimate(
                        Math.max(1, column.distinctValues()),
                        Double.MAX_VALUE,
                        column.nullFraction(),
                        Selectivity.position(column.least()),
                        Selectivity.position(column.greatest()),
                        column.commonValues(),
                        source));
            }
        }
        return Estimate.of(rows, columns);
    }

    private static Estimate external(ForeignScan scan) {
        ExternalTable table = scan.source().table();
        double rows = (double) Math.max(1, table.rows());
        return Estimate.of(
                rows,
                scan.positions().stream()
                        .map(table::distinctValues)
                        .map(distinct -> distinct.isNaN() ? UNKNOWN_DISTINCT : distinct)
                        .map(ColumnEstimate::of)
                        .toList());
    }

    private Estimate filter(Estimate input, List<Expr> conjuncts) {
        Selectivity selectivity = selectivity(input);
        // A test for one common value keeps many of the rows, but few of the values.
        Selectivity evenly =
                selectivity(new Estimate(input.rows(), Lists.map(input.columns(), column -> column.restricted(1))));
        List<ColumnEstimate> columns = new ArrayList<>(input.columns());
        conjuncts.stream().collect(Collectors.groupingBy(Expr::columns)).forEach((read, tests) -> {
            if (read.cardinality() == 1) {
                int column = read.nextSetBit(0);
                columns.set(column, columns.get(column).restricted(evenly.ofAll(tests)));
            }
        });
        return Estimate.of(input.rows() * selectivity.ofAll(conjuncts), columns);
    }

    private Estimate join(KindedJoin join) {
        Estimate left = of(join.getLeft());
        Estimate right = of(join.getRight());
        List<ColumnEstimate> columns = Lists.concat(left.columns(), right.columns());
        List<JoinSize.Key> keys = new ArrayList<>();
        List<Expr> others = new ArrayList<>();
        for (RexNode conjunct : join.conjuncts()) {
            JoinEquality.of(conjunct, join.leftWidth())
                    .ifPresentOrElse(
                            key -> keys.add(new JoinSize.Key(left.valuesOf(key.left()), right.valuesOf(key.right()))),
                            () -> others.add(Scalars.toExpr(conjunct)));
        }
        double residual =
                selectivity(new Estimate(left.rows() * right.rows(), columns)).ofAll(others);
        double rows = JoinSize.rows(join.kind(), left.rows(), right.rows(), keys, residual);
        return widened(join, rows, join.yieldsRight() ? columns : left.columns());
    }

    private Estimate union(RelNode union) {
        List<Estimate> inputs = union.getInputs().stream().map(this::of).toList();
        List<ColumnEstimate> columns = IntStream.range(0, Nodes.width(union))
                .mapToObj(column -> ColumnEstimate.of(inputs.stream()
                        .mapToDouble(input -> input.columns().get(column).distinct())
                        .sum()))
                .toList();
        return Estimate.of(inputs.stream().mapToDouble(Estimate::rows).sum(), columns);
    }

    /** The elements of many rows' arrays, documents or texts are mostly the same few, as tags and words are. */
    private Estimate expanded(ProjectSet functions, Estimate input) {
        ProjectSet.Call call = functions.calls().get(0);
        double each = rowsOf(call);
        double rows = input.rows() * each;
        double values = call.function().has(FunctionProperty.SERIES) ? rows : Math.max(each, UNKNOWN_DISTINCT);
        int added = Nodes.width(functions) - input.columns().size();
        return Estimate.of(rows, Lists.concat(input.columns(), Collections.nCopies(added, ColumnEstimate.of(values))));
    }

    private double rowsOf(ProjectSet.Call call) {
        List<RexNode> arguments = call.arguments();
        if (!arguments.isEmpty() && Types.sqlType(arguments.get(0).getType()).kind() == TypeKind.ARRAY) {
            return Selectivity.datumOf(Scalars.toExpr(arguments.get(0)), sample) instanceof Bytes array
                    ? ArrayValue.size(array.array(), 0)
                    : Selectivity.ARRAY_ELEMENTS;
        }
        if (!call.function().has(FunctionProperty.SERIES)) {
            return FUNCTION_ROWS;
        }
        double step = arguments.size() > 2 ? number(arguments.get(2), 1, Double.NaN) : 1;
        double rows = (number(arguments.get(1), 0, Double.NaN) - number(arguments.get(0), 0, Double.NaN)) / step + 1;
        return Double.isFinite(rows) ? rows : FUNCTION_ROWS;
    }

    private static double number(RexNode term, double ifNull, double ifUnknown) {
        if (!(Scalars.toExpr(term) instanceof Expr.Constant constant)) {
            return ifUnknown;
        }
        return constant.value() == null ? ifNull : constant.value() instanceof Long value ? value : ifUnknown;
    }

    private static Estimate opaque(RelNode node, double rows) {
        return widened(node, rows, List.of());
    }

    /** The node's further columns are taken to differ in every row. */
    private static Estimate widened(RelNode node, double rows, List<ColumnEstimate> first) {
        List<ColumnEstimate> further = Collections.nCopies(Nodes.width(node) - first.size(), ColumnEstimate.of(rows));
        return Estimate.of(rows, Lists.concat(first, further));
    }
}
