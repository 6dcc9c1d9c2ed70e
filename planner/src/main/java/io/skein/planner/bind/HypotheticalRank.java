package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Expression.Aggregation;
import io.skein.planner.sql.syntax.Expression.Call;
import io.skein.planner.sql.syntax.Expression.Literal;
import io.skein.planner.sql.syntax.OrderByItem;
import io.skein.planner.sql.syntax.TypeName;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Binds {@code rank(values) WITHIN GROUP (ORDER BY keys)} and its kin: the place that one more row would take. They need no
 * sort, since it is enough to count the rows that would come before it.
 */
final class HypotheticalRank {
    private static final Set<String> NAMES = Set.of("rank", "dense_rank", "percent_rank", "cume_dist");

    private final Call call;
    private final List<OrderByItem> keys;
    private final int position;

    HypotheticalRank(Call call) {
        this.call = call;
        this.keys = call.aggregation().orderBy();
        this.position = call.position();
    }

    static boolean isCalledBy(Call call) {
        return call.aggregation().withinGroup() && NAMES.contains(call.name().name());
    }

    Expr bind(Scope scope) {
        requireForm(scope);
        Expression one = new Literal(Literal.Kind.INTEGER, "1", position);
        return scope.bind(
                switch (call.name().name()) {
                    case "rank" -> operator("+", countRows(comesFirst(false)), one);
                    case "dense_rank" -> operator("+", countKeys(comesFirst(false)), one);
                    case "percent_rank" ->
                        fraction(
                                countRows(comesFirst(false)),
                                Call.of("greatest", List.of(countRows(truth(true)), one), position));
                    default ->
                        fraction(
                                operator("+", countRows(comesFirst(true)), one),
                                operator("+", countRows(truth(true)), one));
                });
    }

    private void requireForm(Scope scope) {
        if (call.over() != null) {
            throw SqlError.unsupported("OVER for the ordered-set aggregate " + call.name());
        }
        if (call.arguments().size() != keys.size()) {
            throw SqlState.UNDEFINED_FUNCTION.error("%s needs one argument for each key of its order", call.name());
        }
        for (Expr value : scope.bind(call.arguments())) {
            if (!value.isFixed()) {
                throw SqlError.unsupported("a hypothetical-set aggregate whose arguments vary");
            }
        }
    }

    /** Whether a row sorts before the hypothetical one, or else is its peer if those count. */
    private Expression comesFirst(boolean orPeer) {
        Expression result = truth(orPeer);
        for (int i = keys.size() - 1; i >= 0; i--) {
            Expression value = call.arguments().get(i);
            Expression tied = new Expression.IsDistinct(keys.get(i).expression(), value, true, position);
            result = or(precedes(keys.get(i), value), and(tied, result));
        }
        return result;
    }

    private Expression precedes(OrderByItem key, Expression value) {
        Expression own = key.expression();
        return or(
                operator(key.descending() ? ">" : "<", own, value),
                and(isNull(own, key.nullsFirst()), isNull(value, !key.nullsFirst())));
    }

    /** Not IS NULL, which would look at the fields of a row. */
    private Expression isNull(Expression value, boolean wanted) {
        return new Expression.IsDistinct(value, new Literal(Literal.Kind.NULL, "null", position), wanted, position);
    }

    private Expression countRows(Expression condition) {
        return count(List.of(), condition);
    }

    /** As a row, a key is counted even if it is NULL. */
    private Expression countKeys(Expression condition) {
        List<Expression> fields = keys.stream().map(OrderByItem::expression).toList();
        return count(List.of(new Expression.Row(fields, position)), condition);
    }

    private Expression count(List<Expression> distinct, Expression condition) {
        Expression filter = and(Objects.requireNonNullElse(call.aggregation().filter(), truth(true)), condition);
        Aggregation aggregation = new Aggregation(distinct.isEmpty(), !distinct.isEmpty(), List.of(), false, filter);
        return new Call(new WrittenName(null, "count", position), distinct, aggregation, null, position);
    }

    private Expression fraction(Expression part, Expression whole) {
        return operator("/", new Expression.Cast(part, TypeName.of("float8", position), position), whole);
    }

    private Expression operator(String symbol, Expression left, Expression right) {
        return new Expression.Operator(symbol, left, right, position);
    }

    private Expression and(Expression first, Expression second) {
        return new Expression.And(List.of(first, second), position);
    }

    private Expression or(Expression first, Expression second) {
        return new Expression.Or(List.of(first, second), position);
    }

    private Expression truth(boolean value) {
        return new Literal(Literal.Kind.BOOLEAN, String.valueOf(value), position);
    }
}
