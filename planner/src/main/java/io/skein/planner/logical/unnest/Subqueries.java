package io.skein.planner.logical.unnest;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.JoinKind;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.DistinctOn;
import io.skein.planner.calcite.algebra.Limit;
import io.skein.planner.calcite.algebra.ProjectSet;
import io.skein.planner.calcite.algebra.Scalars;
import io.skein.planner.calcite.algebra.SortKeyCollations;
import io.skein.planner.calcite.algebra.Types;
import io.skein.planner.calcite.algebra.Write;
import io.skein.planner.logical.Builtins;
import io.skein.planner.logical.Effects;
import io.skein.planner.logical.KindedJoin;
import io.skein.planner.logical.Nodes;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.jspecify.annotations.Nullable;

/** Takes the subqueries out of one projection or filter. Each becomes a parameter, or a join that adds a column. */
final class Subqueries {
    private static final Set<SqlKind> CONDITIONAL = Set.of(SqlKind.AND, SqlKind.OR, SqlKind.COALESCE, SqlKind.CASE);

    private final Unnesting unnesting;
    private final Scopes scopes;
    private final Set<CorrelationId> variables;
    private final List<RexNode> inputColumns;

    /** What must be true of a row for SQL to evaluate the operand at hand. */
    private final List<RexNode> guards = new ArrayList<>();

    private RelNode current;

    /** Whether the terms are columns, which rules would drop with their subqueries if nothing reads them. */
    private boolean projects;

    /** @param variables by which subqueries read the input's row */
    Subqueries(Unnesting unnesting, RelNode input, Set<CorrelationId> variables) {
        this.unnesting = unnesting;
        this.scopes = unnesting.scopes();
        this.variables = variables;
        this.inputColumns = Nodes.columns(input);
        this.current = input;
    }

    /** A projection keeps the order of its input and a join need not, so ordered rows are numbered and sorted again. */
    RelNode project(List<RexNode> terms) {
        projects = true;
        RelNode input = current;
        boolean ordered = terms.stream().anyMatch(term -> Terms.any(term, Subqueries::mayShuffle)) && isOrdered(input);
        RelNode start = ordered ? Builtins.numbered(input) : input;
        current = start;
        List<RexNode> replaced = new ArrayList<>();
        int last = lastWithSubquery(terms);
        for (RexNode term : terms) {
            replaced.add(replaced.size() < last ? evaluatedNow(replace(term)) : replace(term));
        }
        if (current.equals(start)) {
            return Nodes.project(input, replaced);
        }
        return Nodes.project(
                ordered
                        ? Nodes.sort(
                                current, SortKeyCollations.toCollation(List.of(SortKey.ascending(inputColumns.size()))))
                        : current,
                replaced);
    }

    /** As in PostgreSQL, a subquery runs only for the rows that pass the plain conjuncts and the earlier subqueries. */
    RelNode filter(RexNode condition) {
        Map<Boolean, List<RexNode>> conjuncts =
                Terms.conjuncts(condition).stream().collect(Collectors.partitioningBy(Subqueries::hasSubquery));
        current = Nodes.filter(
                current,
                conjuncts.getOrDefault(false, List.of()).stream()
                        .map(this::replace)
                        .toList());
        conjuncts.getOrDefault(true, List.of()).forEach(this::require);
        return Nodes.project(current, inputColumns);
    }

    private void require(RexNode conjunct) {
        boolean negated = conjunct.isA(SqlKind.NOT);
        RexNode operand = negated ? Terms.operands(conjunct).get(0) : conjunct;
        RexNode remaining;
        if (operand instanceof RexSubQuery subquery && !subquery.isA(SqlKind.SCALAR_QUERY)) {
            RexNode value = expand(subquery, negated ? JoinKind.ANTI : JoinKind.SEMI);
            if (value == null) {
                return;
            }
            remaining = negated ? Terms.call(SqlStdOperatorTable.NOT, value) : value;
        } else {
            remaining = replace(conjunct);
        }
        current = Nodes.filter(current, List.of(remaining));
    }

    private RexNode replace(RexNode term) {
        return replace(term, true);
    }

    /** @param mayHoldSubquery false spares each level of a tall term the search for one */
    private RexNode replace(RexNode term, boolean mayHoldSubquery) {
        if (term instanceof RexSubQuery subquery) {
            return Objects.requireNonNull(expand(subquery, JoinKind.MARK));
        }
        if (!(term instanceof RexCall call)) {
            return term instanceof RexFieldAccess access ? scopes.outerReference(access) : term;
        }
        int last = mayHoldSubquery ? lastWithSubquery(call.getOperands()) : -1;
        boolean guarding = call.isA(CONDITIONAL) && last >= 0;
        int depth = guards.size();
        List<RexNode> operands = new ArrayList<>();
        for (RexNode operand : call.getOperands()) {
            if (guarding && !operands.isEmpty()) {
                guardNext(call, operands);
            }
            operands.add(
                    operands.size() < last
                            ? evaluatedNow(replace(operand))
                            : replace(operand, operands.size() == last));
        }
        guards.subList(depth, guards.size()).clear();
        return Terms.withOperands(call, operands);
    }

    /** The joins of subqueries run before the rest of the row's terms, so a volatile term that precedes one gets a column. */
    private RexNode evaluatedNow(RexNode term) {
        if (Effects.isDeterministic(term)) {
            return term;
        }
        RexNode value = term;
        for (int guard = guards.size() - 1; guard >= 0; guard--) {
            value = Terms.onlyIf(guards.get(guard), value);
        }
        current = Nodes.project(current, Lists.plus(Nodes.columns(current), value));
        return Terms.column(current, Nodes.width(current) - 1);
    }

    /** Notes what the operands so far must have been for the call to evaluate its next one. */
    private void guardNext(RexCall call, List<RexNode> operands) {
        RexNode previous = operands.get(operands.size() - 1);
        switch (call.getKind()) {
            case AND -> guards.add(Terms.call(SqlStdOperatorTable.IS_DISTINCT_FROM, previous, Terms.FALSE));
            case OR -> guards.add(Terms.isNotTrue(previous));
            case COALESCE -> guards.add(Terms.call(SqlStdOperatorTable.IS_NULL, previous));
            case CASE ->
                guards.add(operands.size() % 2 == 1 ? previous : Terms.isNotTrue(guards.remove(guards.size() - 1)));
            default -> {}
        }
    }

    /**
     * The value of a subquery, or null if a join has filtered the rows by it.
     *
     * @param wanted MARK for the value of EXISTS, IN or ANY; else the join that may do in its place
     */
    private @Nullable RexNode expand(RexSubQuery subquery, JoinKind wanted) {
        List<RexNode> operands =
                subquery.getOperands().stream().map(this::replace).toList();
        Scopes.OuterRow row = scopes.open(variables);
        RelNode rows = unnesting.visit(subquery.rel);
        RelNode query = scopes.close(subquery.isA(SqlKind.EXISTS) ? withoutOrder(rows) : rows, row);
        boolean correlated = !row.bindings().isEmpty();
        if (!correlated && operands.isEmpty()) {
            RexNode value = subquery.isA(SqlKind.EXISTS) ? exists(query) : scopes.valueOf(query);
            return projects && Effects.calls(query, Volatility.SESSION) ? Builtins.neverDropped(value) : value;
        }
        if (correlated) {
            query = guarded(query, row);
        } else if (wanted == JoinKind.MARK && operands.size() == 1 && isSearchedOnDemand(query)) {
            return searchInArray(operands.get(0), comparisonOf(subquery), query);
        }
        if (subquery.isA(SqlKind.SCALAR_QUERY)) {
            return join(query, JoinKind.SINGLE, Terms.TRUE, Terms.TRUE, row);
        }
        RexNode test = test(subquery, operands, query);
        // Only a comparison that is never NULL says no more than whether a row matches.
        if (wanted == JoinKind.SEMI || !test.getType().isNullable()) {
            return join(query, wanted, test, Terms.TRUE, row);
        }
        return join(query, JoinKind.MARK, Terms.TRUE, test, row);
    }

    private @Nullable RexNode join(RelNode query, JoinKind kind, RexNode condition, RexNode test, Scopes.OuterRow row) {
        int width = Nodes.width(current);
        current = new KindedJoin(current, query, kind, condition, test, row.bindings());
        return Nodes.width(current) > width ? Terms.column(current, width) : null;
    }

    private static SqlOperator comparisonOf(RexSubQuery subquery) {
        return subquery.getOperator() instanceof SqlQuantifyOperator some
                ? RelOptUtil.op(some.comparisonKind, SqlStdOperatorTable.EQUALS)
                : SqlStdOperatorTable.EQUALS;
    }

    /** A join would make the subquery's calls even if no row asks for them. */
    private static boolean isSearchedOnDemand(RelNode query) {
        return Effects.calls(query, Volatility.SESSION)
                && Types.sqlType(Nodes.types(query).get(0)).kind() != TypeKind.ARRAY;
    }

    private RexNode searchInArray(RexNode value, SqlOperator comparison, RelNode query) {
        Expr sought = Scalars.toExpr(value);
        SqlType element = Types.sqlType(Nodes.types(query).get(0));
        SqlType type = ArrayType.of(element.withoutModifiers());
        RelNode gathered = Nodes.aggregate(query, 0, List.of(Builtins.arrayOf(0, element, type)));
        Expr array = new Expr.Coalesce(
                List.of(
                        Scalars.toExpr(scopes.valueOf(gathered)),
                        new Expr.Constant(ArrayValue.of(element, List.of()), type)),
                type);
        RexNode test = Terms.call(
                comparison, Terms.of(new Expr.Column(0, sought.type())), Terms.of(new Expr.Column(1, element)));
        return Terms.of(new Expr.Quantified(sought, array, Scalars.toExpr(test), false));
    }

    private RexNode test(RexSubQuery subquery, List<RexNode> operands, RelNode query) {
        SqlOperator comparison = comparisonOf(subquery);
        int width = Nodes.width(current);
        return Terms.and(IntStream.range(0, operands.size())
                .mapToObj(i -> Terms.call(comparison, operands.get(i), Terms.shift(Terms.column(query, i), width)))
                .toList());
    }

    private RexNode exists(RelNode query) {
        RelNode first = Nodes.first(query, RelCollations.EMPTY);
        return Terms.call(SqlStdOperatorTable.IS_NOT_NULL, scopes.valueOf(Nodes.project(first, List.of(Terms.TRUE))));
    }

    /** A filter that reads no column is tested before its input runs, so the subquery cannot fail where it is not asked. */
    private RelNode guarded(RelNode query, Scopes.OuterRow row) {
        return Nodes.filter(
                query,
                guards.stream()
                        .map(guard -> Terms.replaceColumns(
                                guard, column -> row.parameter(column.getIndex(), column.getType())))
                        .toList());
    }

    /** Neither an order nor a LIMIT of one decides whether there is a row. */
    private static RelNode withoutOrder(RelNode query) {
        boolean limitOfOne = query instanceof Limit limit
                && limit.count().equals(Terms.bigint(1))
                && limit.offset().equals(Terms.NO_BIGINT);
        boolean onlyComputes = query instanceof Project project && Effects.isDeterministic(project.getProjects());
        return onlyComputes || query instanceof Sort || limitOfOne ? withoutOrder(query.getInput(0)) : query;
    }

    private static boolean isOrdered(RelNode node) {
        if (node instanceof Limit limit && !limit.collation().getKeys().isEmpty()) {
            return true;
        }
        boolean keepsOrder = node instanceof Project
                || node instanceof Filter
                || node instanceof Limit
                || node instanceof ProjectSet;
        return keepsOrder
                ? isOrdered(node.getInput(0))
                : node instanceof Sort || node instanceof DistinctOn || node instanceof Write;
    }

    /** A scalar subquery with effects is run for one row after another, which keeps their order. */
    private static boolean mayShuffle(RexNode part) {
        return part instanceof RexSubQuery subquery
                && !(subquery.isA(SqlKind.SCALAR_QUERY) && Effects.calls(subquery.rel, Volatility.SESSION));
    }

    /** The place of the last term that holds a subquery, or -1. */
    private static int lastWithSubquery(List<RexNode> terms) {
        int last = terms.size() - 1;
        while (last >= 0 && !hasSubquery(terms.get(last))) {
            last--;
        }
        return last;
    }

    private static boolean hasSubquery(RexNode term) {
        return Terms.any(term, RexSubQuery.class::isInstance);
    }
}
