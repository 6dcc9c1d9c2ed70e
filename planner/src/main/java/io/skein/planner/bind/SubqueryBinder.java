package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.AggregateCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.List;

/** Binds the queries that stand inside expressions. */
final class SubqueryBinder {
    private final Scope scope;

    SubqueryBinder(Scope scope) {
        this.scope = scope;
    }

    private BoundQuery bind(Query query) {
        scope.clause().requireSubqueries();
        return new QueryBinder(scope).bind(query).withKnownTypes(scope.coercions());
    }

    private BoundQuery bindOneColumn(Query query) {
        BoundQuery bound = bind(query);
        if (bound.fields().size() != 1) {
            throw SqlState.SYNTAX_ERROR.error("subquery must return only one column");
        }
        return bound;
    }

    Expr scalar(Query query) {
        BoundQuery bound = bindOneColumn(query);
        scope.level().subqueryNames().put(query, bound.names().get(0));
        return Subquery.scalar(bound.project(scope.variables()));
    }

    /** The columns of a query's only row, each as a subquery of its own unless the query is volatile. */
    List<Expr> row(Query query) {
        BoundQuery bound = bind(query);
        if (bound.fields().size() > 1
                && bound.project(scope.variables()).volatility().isAtLeast(Volatility.VOLATILE)) {
            return sharingOneRun(bound);
        }
        return bound.fields().stream()
                .map(field -> Subquery.scalar(new BoundQuery(bound.input(), List.of(field)).project(scope.variables())))
                .toList();
    }

    /** A volatile query must run once for all its columns, so it yields them as one row, whose fields they then are. */
    private List<Expr> sharingOneRun(BoundQuery bound) {
        List<Expr> values = Field.values(bound.fields());
        Field row =
                new Field("row", RowValues.construct(values, scope.variables().collationsOf(values)));
        return Field.values(FieldBinder.all(
                Subquery.scalar(new BoundQuery(bound.input(), List.of(row)).project(scope.variables()))));
    }

    Expr exists(Query query) {
        scope.clause().requireSubqueries();
        BoundQuery rows = QueryBinder.ofRowsOnly(scope).bind(query).withKnownTypes(scope.coercions());
        return Subquery.exists(new Relational.Project(rows.input(), List.of(), List.of()));
    }

    Expr array(Query query) {
        BoundQuery bound = bindOneColumn(query);
        ProjectionBuilder rows = new ProjectionBuilder(scope.variables(), bound.input());
        Expr value = bound.fields().get(0).value();
        List<Integer> arguments = List.of(rows.positionOf(value));
        List<SortKey> order =
                bound.order().stream().map(key -> key.positionIn(rows)).toList();
        SqlType type = ArrayBinder.arrayOf(value.type());
        AggregateCall call = new AggregateCall(
                Overloads.aggregate("array_agg", ArrayBinder.gatheredAs(value.type(), type)),
                List.of(value.type()),
                arguments,
                false,
                AggregateCall.NO_FILTER,
                order,
                type);
        Relational gathered = new Relational.Aggregate(
                rows.build(), 0, List.of(call), List.of(scope.variables().derive("array", type, List.of(value))));
        return new Expr.Coalesce(List.of(Subquery.scalar(gathered), ArrayBinder.empty(type)), type);
    }

    Expr quantified(Expression.QuantifiedQuery quantified) {
        BoundQuery bound = bind(quantified.query());
        OperatorBinder operators = new OperatorBinder(scope);
        List<Expr> values = operators.fields(quantified.operand());
        List<Expr> columns = Field.values(bound.fields());
        if (values.size() != columns.size()) {
            throw SqlState.SYNTAX_ERROR.error(
                    "subquery has too %s columns", columns.size() > values.size() ? "many" : "few");
        }
        // ALL is true unless the opposite holds for any row.
        boolean all = quantified.quantifier() == Expression.Quantifier.ALL;
        Comparison comparison = Comparisons.named(quantified.symbol());
        if (comparison != null && all) {
            comparison = comparison.negated();
        }
        Expr any;
        if (comparison != null && (values.size() == 1 || comparison == Comparison.EQUAL)) {
            any = compared(values, comparison, bound);
        } else {
            Expr applied = operators.rows(quantified.symbol(), values, columns);
            Expr test = new CollationBinder(scope).operator(applied, List.of(quantified.operand()), applied.operands());
            if (!test.type().equals(BuiltinTypes.BOOLEAN)) {
                throw SqlState.DATATYPE_MISMATCH.error(
                        "row comparison operator must yield type boolean, not type %s", test.type());
            }
            List<Field> outcome = List.of(new Field("?column?", all ? new Expr.Not(test) : test));
            any = compared(List.of(Expr.Constant.TRUE), Comparison.EQUAL, new BoundQuery(bound.input(), outcome));
        }
        return all ? new Expr.Not(any) : any;
    }

    private Expr compared(List<Expr> values, Comparison comparison, BoundQuery query) {
        List<Expr> converted = new ArrayList<>();
        List<Field> columns = new ArrayList<>();
        for (int column = 0; column < values.size(); column++) {
            Field field = query.fields().get(column);
            Expr.Compare pair = Comparisons.of(comparison, values.get(column), field.value(), scope.coercions());
            converted.add(pair.left());
            columns.add(new Field(field.name(), pair.right()));
        }
        return Subquery.any(converted, comparison, new BoundQuery(query.input(), columns).project(scope.variables()));
    }
}
