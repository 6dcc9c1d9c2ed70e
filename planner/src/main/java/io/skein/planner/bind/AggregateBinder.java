package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.sql.syntax.Expression;
import java.util.List;

/** Checks the calls of aggregates and of GROUPING, and notes each in the query whose rows it reads. */
final class AggregateBinder {
    private static final int MAX_GROUPING_ARGUMENTS = 31;

    private final Scope scope;

    AggregateBinder(Scope scope) {
        this.scope = scope;
    }

    Expr bind(Expression.Call call, AggregateFunction function, CallBinder.Resolved resolved) {
        Expression.Aggregation syntax = call.aggregation();
        requireForm(call, function);
        List<Expr> arguments = resolved.operands();
        List<Ordering> order = order(call, arguments);
        if (function.has(FunctionProperty.MINIMUM) || function.has(FunctionProperty.MAXIMUM)) {
            OpaqueType.refuse("ordering", Lists.map(arguments, Expr::type));
        }
        if (syntax.distinct()) {
            arguments.forEach(argument -> Comparisons.requireOrdered(argument.type()));
            if (!arguments.containsAll(Ordering.values(order))) {
                throw SqlState.INVALID_COLUMN_REFERENCE.error(
                        "in an aggregate with DISTINCT, ORDER BY expressions must appear in argument list");
            }
        }
        Expr filter = scope.in(Clause.FILTER).condition(syntax.filter(), "FILTER");
        List<Expr> parts = Lists.plus(Lists.concat(arguments, Ordering.values(order)), filter);
        Level.Aggregation aggregation = new Level.Aggregation(function, arguments, syntax.distinct(), filter, order);
        Expr.Column result = owner(parts)
                .aggregates()
                .resultOf(
                        aggregation,
                        parts,
                        () -> scope.variables().derive(call.name().name(), resolved.type(), resolved.operands()));
        return scope.context().reference(result, call.position());
    }

    static void requireForm(Expression.Call call, AggregateFunction function) {
        Expression.Aggregation syntax = call.aggregation();
        if (function.has(FunctionProperty.ORDERED_SET) != syntax.withinGroup()) {
            throw function.has(FunctionProperty.ORDERED_SET)
                    ? SqlState.WRONG_OBJECT_TYPE.error(
                            "WITHIN GROUP is required for ordered-set aggregate %s", call.name())
                    : SqlState.WRONG_OBJECT_TYPE.error(
                            "%s is not an ordered-set aggregate, so it cannot have WITHIN GROUP", call.name());
        }
        if (call.arguments().isEmpty() && !syntax.star() && !syntax.withinGroup()) {
            throw SqlState.WRONG_OBJECT_TYPE.error(
                    "%s(*) must be used to call a parameterless aggregate function", call.name());
        }
    }

    private List<Ordering> order(Expression.Call call, List<Expr> arguments) {
        Expression.Aggregation syntax = call.aggregation();
        if (!syntax.withinGroup()) {
            return Ordering.distinct(scope.order(syntax.orderBy()).stream()
                    .map(key -> key.map(value -> asArgument(value, call, arguments)))
                    .toList());
        }
        if (syntax.orderBy().size() > 1) {
            throw SqlState.UNDEFINED_FUNCTION.error("no ordered-set aggregate orders by more than one value");
        }
        var key = syntax.orderBy().get(0);
        return List.of(new Ordering(arguments.get(arguments.size() - 1), key.descending(), key.nullsFirst()));
    }

    /**
     * A key that is also an argument is ordered in the type that the aggregate takes it as, so {@code string_agg(c, ','
     * ORDER BY c)} orders a {@code citext} as text. As in PostgreSQL, a cast that the query spells out does not count.
     */
    private static Expr asArgument(Expr key, Expression.Call call, List<Expr> arguments) {
        for (int at = 0; at < call.arguments().size(); at++) {
            if (!(call.arguments().get(at) instanceof Expression.Cast)
                    && arguments.get(at) instanceof Expr.Coalesce relabelled
                    && relabelled.operands().equals(List.of(key))) {
                return relabelled;
            }
        }
        return key;
    }

    Expr grouping(List<Expr> arguments) {
        if (arguments.size() > MAX_GROUPING_ARGUMENTS) {
            throw SqlState.TOO_MANY_ARGUMENTS.error("GROUPING must have fewer than 32 arguments");
        }
        return owner(arguments)
                .groupings()
                .resultOf(arguments, arguments, () -> scope.variables().create("grouping", BuiltinTypes.INTEGER));
    }

    /** An aggregate belongs to the innermost query whose columns it reads, which need not be the one that it is in. */
    private Level owner(List<Expr> parts) {
        Scope owner = scope.ownerOf(parts);
        owner.clause().requireAggregates();
        Level level = owner.level();
        for (Expr part : parts) {
            if (level.hasAggregateIn(part)) {
                throw SqlState.GROUPING_ERROR.error("aggregate function calls cannot be nested");
            }
            if (level.windows().occurIn(part)) {
                throw SqlState.GROUPING_ERROR.error("aggregate function calls cannot contain window function calls");
            }
            if (level.sets().occurIn(part)) {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "aggregate function calls cannot contain set-returning function calls");
            }
        }
        return level;
    }
}
