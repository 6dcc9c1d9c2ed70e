package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.OrderByItem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The place of an expression in its statement: what it can name, and the clause that it stands in.
 *
 * @param outer the place of the query, if that stands inside another
 * @param commonTables those that this query's WITH adds to the outer ones
 */
record Scope(
        Context context,
        Namespace namespace,
        @Nullable Scope outer,
        Level level,
        Map<String, WithQuery> commonTables,
        List<Source> sources,
        Clause clause) {

    static Scope root(Context context, Namespace namespace) {
        return new Scope(context, namespace, null, new Level(), Map.of(), List.of(), Clause.FROM);
    }

    /** The scope of a query that stands here. */
    Scope nested() {
        return nested(Map.of());
    }

    Scope nested(Map<String, WithQuery> tables) {
        return new Scope(context, namespace, this, new Level(), tables, List.of(), Clause.FROM);
    }

    Scope seeing(List<Source> visible) {
        return new Scope(context, namespace, outer, level, commonTables, visible, clause);
    }

    Scope in(Clause place) {
        return new Scope(context, namespace, outer, level, commonTables, sources, place);
    }

    Coercions coercions() {
        return namespace.coercions();
    }

    Variables variables() {
        return context.variables();
    }

    /** Binds an expression, whose type may still be unknown. */
    Expr bind(Expression expression) {
        return new ExpressionBinder(this).bind(expression);
    }

    List<Expr> bind(List<Expression> expressions) {
        return expressions.stream().map(this::bind).toList();
    }

    /** Binds the items of a row, among which a star stands for several values. */
    List<Expr> bindWithStars(List<Expression> items) {
        return items.stream()
                .flatMap(item -> item instanceof Expression.Star star
                        ? Field.values(new ColumnResolver(this).expand(star)).stream()
                        : Stream.of(bind(item)))
                .toList();
    }

    /** Binds an expression that must be boolean; one that is absent is true. */
    Expr condition(@Nullable Expression expression, String construct) {
        return expression == null ? Expr.Constant.TRUE : argument(expression, BuiltinTypes.BOOLEAN, construct);
    }

    Expr argument(Expression expression, SqlType type, String construct) {
        Expr value = bind(expression);
        try {
            return coercions().argument(value, type, construct);
        } catch (SqlError error) {
            throw error.at(expression.position());
        }
    }

    /** A value to sort or group by. */
    Expr key(Expr value, int position) {
        Expr known = coercions().known(value);
        try {
            Comparisons.requireOrdered(known.type());
        } catch (SqlError error) {
            throw error.at(position);
        }
        return known;
    }

    Expr key(Expression item) {
        return key(bind(item), item.position());
    }

    List<Ordering> order(List<OrderByItem> items) {
        return items.stream()
                .map(item -> Ordering.of(item, key(item.expression())))
                .toList();
    }

    @Nullable
    WithQuery commonTable(String name) {
        WithQuery table = commonTables.get(name);
        return table != null || outer == null ? table : outer.commonTable(name);
    }

    /** The innermost scope whose query yields a variable of the expressions, or this one if they have none. */
    Scope ownerOf(List<Expr> expressions) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            if (expressions.stream().anyMatch(scope.level::owns)) {
                return scope;
            }
        }
        return this;
    }
}
