package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.Expression;
import java.util.List;

/** Binds the arguments of calls, which may be rows. */
final class RowArguments {
    private final Scope scope;

    RowArguments(Scope scope) {
        this.scope = scope;
    }

    Expr bind(Expression.Call call, Expression argument) {
        boolean counts =
                call.name().name().equals("count") && !call.aggregation().distinct();
        WholeRow row = counts ? new ColumnResolver(scope).wholeRow(argument) : null;
        return row == null ? scope.bind(argument) : row.ifPresent(Expr.Constant.TRUE);
    }

    Expr result(Expression.Call call, Expr value) {
        return value;
    }

    Expr toJson(Expression argument) {
        return new CallBinder(scope).scalar("row_to_json", List.of(scope.bind(argument)));
    }
}
