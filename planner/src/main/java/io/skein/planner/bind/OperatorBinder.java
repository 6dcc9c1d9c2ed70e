package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Comparisons;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.bind.typing.Overloads;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.Collections;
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
        Expr records = wholeRows(Comparisons.named(operator.symbol()), left, right);
        if (records != null) {
            return records;
        }
        if (!(left instanceof Expression.Row)) {
            Expr applied = apply(operator.symbol(), scope.bind(left), scope.bind(right));
            return new CollationBinder(scope).operator(applied, List.of(left, right), applied.operands());
        }
        List<Expr> values = fields(left);
        if (right instanceof Expression.Literal literal && literal.kind() == Expression.Literal.Kind.NULL) {
            return rows(operator.symbol(), values, Collections.nCopies(values.size(), Literals.of(literal)));
        }
        if (right instanceof Expression.Subquery subquery) {
            List<Expr> columns = new SubqueryBinder(scope).row(subquery.query());
            List<Expr> runs =
                    columns.stream().map(Subquery::in).flatMap(List::stream).toList();
            return SharedOperand.once(
                    runs.stream().filter(Variables::isVolatile).toList(), rows(operator.symbol(), values, columns));
        }
        return rows(operator.symbol(), values, fields(right));
    }

    /** Whether the rows of two FROM items are equal, which NULLs in them are. Null if that is not what is asked. */
    @Nullable
    Expr wholeRows(@Nullable Comparison comparison, Expression left, Expression right) {
        ColumnResolver names = new ColumnResolver(scope);
        RowArguments.Row first = comparison == null ? null : names.wholeRow(left);
        RowArguments.Row second = first == null ? null : names.wholeRow(right);
        if (comparison == null || first == null || second == null) {
            return null;
        }
        Expr equal = rows(Comparison.NOT_DISTINCT, Field.values(first.fields()), Field.values(second.fields()));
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

    /** The fields of a row; anything else is a row of one. */
    List<Expr> fields(Expression expression) {
        if (!(expression instanceof Expression.Row row)) {
            return List.of(scope.bind(expression));
        }
        List<Expr> fields = new ArrayList<>();
        for (Expression field : row.fields()) {
            if (field instanceof Expression.Star star) {
                fields.addAll(Field.values(new ColumnResolver(scope).expand(star)));
            } else {
                fields.add(scope.bind(field));
            }
        }
        return fields;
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
