package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.registry.AsciiVariants;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.SelectItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the collation that governs a call or a result column. A {@code COLLATE} clause decides if there is one, and
 * otherwise the columns and types that the value is made from. A clause leaves no trace in a bound expression, so that indexes and
 * keys still match it, and is therefore looked for in the syntax.
 */
final class CollationBinder {
    private final Scope scope;

    CollationBinder(Scope scope) {
        this.scope = scope;
    }

    /** The function as it is under the collation of these arguments, which are given as written and as bound. */
    SqlFunction function(SqlFunction function, List<Expression> written, List<Expr> arguments) {
        return function.has(FunctionProperty.READS_LETTERS) && of(written, arguments) == Collation.ASCII
                ? AsciiVariants.of(function)
                : function;
    }

    /** As {@link #function}, for an operator that has been applied. */
    Expr operator(Expr applied, List<Expression> written, List<Expr> operands) {
        return applied instanceof Expr.Call call
                ? new Expr.Call(
                        (ScalarFunction) function(call.function(), written, operands), call.operands(), call.type())
                : applied;
    }

    Collation of(List<Expression> written, List<Expr> values) {
        return of(BuiltinTypes.TEXT, written, values);
    }

    /** The collation of a result of this type that is made from these values. */
    Collation of(SqlType type, List<Expression> written, List<Expr> values) {
        Collation explicit = explicit(written.stream());
        return explicit == null ? scope.variables().collationOf(type, values) : explicit;
    }

    /** The query of a select list, in which each column that has a clause is a variable of that collation. */
    BoundQuery results(BoundQuery query, List<SelectItem> items) {
        if (query.fields().isEmpty() || explicit(items.stream().map(SelectItem::expression)) == null) {
            return query;
        }
        ProjectionBuilder rows = ProjectionBuilder.extending(scope.variables(), query.input());
        List<Field> fields = new ArrayList<>(query.fields());
        int column = 0;
        for (SelectItem item : items) {
            Collation collation = explicit(Stream.of(item.expression()));
            if (collation != null) {
                Field field = fields.get(column);
                Expr value = scope.coercions().known(field.value());
                Expr.Column variable = scope.variables().create(field.name(), value.type(), collation);
                fields.set(column, new Field(field.name(), rows.define(variable, value)));
            }
            column += item.expression() instanceof Expression.Star star
                    ? new ColumnResolver(scope).expand(star).size()
                    : 1;
        }
        return new BoundQuery(rows.build(), fields, query.order());
    }

    private static @Nullable Collation explicit(Stream<Expression> expressions) {
        return expressions
                .map(expression -> expression instanceof Expression.Collate collate
                        ? Collation.named(collate.collation())
                        : explicit(sources(expression)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The operands whose collation passes to the expression's value. */
    private static Stream<Expression> sources(Expression expression) {
        if (expression instanceof Expression.Call call) {
            return call.arguments().stream();
        }
        if (expression instanceof Expression.Operator operator) {
            return Stream.of(operator.left(), operator.right()).filter(Objects::nonNull);
        }
        if (expression instanceof Expression.Case choice) {
            return Stream.concat(
                    choice.branches().stream().map(Expression.When::result), Stream.ofNullable(choice.otherwise()));
        }
        if (expression instanceof Expression.Array array) {
            return array.elements().stream();
        }
        if (expression instanceof Expression.Subscript subscript) {
            return Stream.of(subscript.operand());
        }
        return expression instanceof Expression.Cast cast ? Stream.of(cast.operand()) : Stream.empty();
    }
}
