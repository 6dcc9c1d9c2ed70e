package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowShapes;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.sql.syntax.Expression;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Binds operators, between single values and between rows. */
final class OperatorBinder {
    private final Scope scope;

    OperatorBinder(Scope scope) {
        this.scope = scope;
    }

    Expr operator(Expression.Operator operator) {
        Expression left = operator.left();
        Expression right = operator.right();
        if (left == null) {
            return call(operator.symbol(), List.of(scope.bind(right)));
        }
        Expr equality = wholeRows(Comparisons.named(operator.symbol()), left, right);
        if (equality != null) {
            return equality;
        }
        if (!(left instanceof Expression.Row
                && (right instanceof Expression.Row || right instanceof Expression.Subquery))) {
            Expr applied = apply(operator.symbol(), scope.bind(left), scope.bind(right));
            return new CollationBinder(scope).operator(applied, List.of(left, right), applied.operands());
        }
        List<Expr> values = fields(left);
        if (right instanceof Expression.Subquery subquery) {
            List<Expr> columns = new SubqueryBinder(scope).row(subquery.query());
            List<Expr> runs =
                    columns.stream().map(Subquery::in).flatMap(List::stream).toList();
            return SharedOperand.once(
                    runs.stream().filter(Variables::isVolatile).toList(), rows(operator.symbol(), values, columns));
        }
        return rows(operator.symbol(), values, fields(right));
    }

    /** Tests the rows of two FROM items for equality column by column, which saves packing them. Null for other tests. */
    @Nullable
    Expr wholeRows(@Nullable Comparison comparison, Expression left, Expression right) {
        ColumnResolver names = new ColumnResolver(scope);
        WholeRow first = comparison == null ? null : names.wholeRow(left);
        WholeRow second = first == null ? null : names.wholeRow(right);
        if (comparison == null || first == null || second == null) {
            return null;
        }
        RowType type = RowShapes.comparable(first.type(), second.type());
        Expr equal =
                type.size() == 0 ? Expr.Constant.TRUE : rows(Comparison.NOT_DISTINCT, first.fields(), second.fields());
        Expr both = new Expr.And(List.of(first.present(), second.present()));
        Expr absent = new Expr.Constant(null, BuiltinTypes.BOOLEAN);
        Expr same = new Expr.And(List.of(new Expr.Compare(Comparison.EQUAL, first.present(), second.present()), equal));
        return switch (comparison) {
            case EQUAL -> new Expr.Case(List.of(both, equal, absent), BuiltinTypes.BOOLEAN);
            case NOT_EQUAL -> new Expr.Case(List.of(both, new Expr.Not(equal), absent), BuiltinTypes.BOOLEAN);
            case NOT_DISTINCT -> same;
            case DISTINCT -> new Expr.Not(same);
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> null;
        };
    }

    /** The fields of a constructor; anything else is a row of one. */
    List<Expr> fields(Expression expression) {
        return Comparand.bind(expression, scope).fields();
    }

    Expr compare(Comparison comparison, Comparand left, Comparand right) {
        return left.constructor() && right.constructor()
                ? rows(comparison, left.fields(), right.fields())
                : compare(comparison, left.value(), right.value());
    }

    Expr apply(String symbol, Expr left, Expr right) {
        Comparison comparison = Comparisons.named(symbol);
        return comparison == null ? call(symbol, List.of(left, right)) : compare(comparison, left, right);
    }

    Expr.Compare compare(Comparison comparison, Expr left, Expr right) {
        return Comparisons.of(comparison, left, right, scope.coercions());
    }

    private Expr call(String symbol, List<Expr> operands) {
        return new CallBinder(scope).scalar(Overloads.operator(symbol, Variables.typesOf(operands)), operands);
    }

    Expr rows(String symbol, List<Expr> left, List<Expr> right) {
        if (left.size() == 1 && right.size() == 1) {
            return apply(symbol, left.get(0), right.get(0));
        }
        Comparison comparison = Comparisons.named(symbol);
        if (comparison == null) {
            throw SqlError.unsupported("the operator " + symbol + " between rows");
        }
        return rows(comparison, left, right);
    }

    Expr rows(Comparison comparison, List<Expr> left, List<Expr> right) {
        if (left.size() != right.size()) {
            throw SqlState.SYNTAX_ERROR.error("unequal number of entries in row expressions");
        }
        if (left.isEmpty()) {
            throw SqlError.unsupported("comparing rows of zero length");
        }
        List<Expr> pairs = IntStream.range(0, left.size())
                .<Expr>mapToObj(field -> compare(comparison, left.get(field), right.get(field)))
                .toList();
        return switch (comparison) {
            case EQUAL, NOT_DISTINCT -> Expr.all(pairs);
            case NOT_EQUAL, DISTINCT -> any(pairs);
            case LESS, LESS_OR_EQUAL -> lexicographic(pairs, Comparison.LESS);
            case GREATER, GREATER_OR_EQUAL -> lexicographic(pairs, Comparison.GREATER);
        };
    }

    /** The first pair that is not equal decides, and makes the result NULL if it holds a NULL. */
    private static Expr lexicographic(List<Expr> pairs, Comparison strictly) {
        Expr rest = pairs.get(pairs.size() - 1);
        for (int field = pairs.size() - 2; field >= 0; field--) {
            Expr left = pairs.get(field).operands().get(0);
            Expr right = pairs.get(field).operands().get(1);
            Expr decided = new Expr.Compare(strictly, left, right);
            Expr equal = new Expr.Compare(Comparison.EQUAL, left, right);

            rest = new Expr.Or(List.of(decided, new Expr.And(List.of(equal, rest))));
        }
        // The last pair occurs once.
        return SharedOperand.once(
                pairs.subList(0, pairs.size() - 1).stream()
                        .flatMap(pair -> pair.operands().stream())
                        .toList(),
                rest);
    }

    /** The disjunction of one or more terms. */
    static Expr any(List<Expr> terms) {
        return terms.size() == 1 ? terms.get(0) : new Expr.Or(terms);
    }
}
