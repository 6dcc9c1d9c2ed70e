package io.skein.planner.bind;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.bind.typing.CommonTypes;
import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds IS, BETWEEN and IN with a list. */
final class PredicateBinder {
    private final Scope scope;
    private final OperatorBinder operators;

    PredicateBinder(Scope scope) {
        this.scope = scope;
        this.operators = new OperatorBinder(scope);
    }

    Expr is(Expression.Is is) {
        if (is.test() == Expression.Is.Truth.NULL) {
            // A row is NULL if all its fields are, and NOT NULL if none is.
            List<Field> row = new ColumnResolver(scope).wholeRowFields(is.operand());
            List<Expr> fields = row == null ? operators.fields(is.operand()) : Field.values(row);
            return Expr.all(fields.stream()
                    .map(field -> negate(new Expr.IsNull(scope.coercions().known(field)), is.negated()))
                    .toList());
        }
        Expr value = scope.condition(is.operand(), (is.negated() ? "IS NOT " : "IS ") + is.test());
        if (is.test() == Expression.Is.Truth.UNKNOWN) {
            return negate(new Expr.IsNull(value), is.negated());
        }
        return new Expr.Compare(
                is.negated() ? Comparison.DISTINCT : Comparison.NOT_DISTINCT,
                value,
                is.test() == Expression.Is.Truth.TRUE ? Expr.Constant.TRUE : Expr.Constant.FALSE);
    }

    Expr isDistinct(Expression.IsDistinct test) {
        Comparison comparison = test.negated() ? Comparison.NOT_DISTINCT : Comparison.DISTINCT;
        Expr records = operators.wholeRows(comparison, test.left(), test.right());
        if (records != null) {
            return records;
        }
        List<Expr> left = operators.fields(test.left());
        if (left.size() == 1
                && test.right() instanceof Expression.Literal literal
                && literal.kind() == Expression.Literal.Kind.NULL) {
            return negate(new Expr.IsNull(scope.coercions().known(left.get(0))), !test.negated());
        }
        return operators.rows(comparison, left, operators.fields(test.right()));
    }

    Expr between(Expression.Between between) {
        List<Expr> value = operators.fields(between.operand());
        List<Expr> low = operators.fields(between.low());
        List<Expr> high = operators.fields(between.high());
        Expr test = range(value, low, high, between.negated());
        if (between.symmetric()) {
            List<Expr> both = List.of(test, range(value, high, low, between.negated()));
            test = between.negated() ? new Expr.And(both) : new Expr.Or(both);
        }
        return SharedOperand.onceIfLarge(
                Stream.of(value, low, high).flatMap(List::stream).toList(), test);
    }

    private Expr range(List<Expr> value, List<Expr> low, List<Expr> high, boolean negated) {
        return negated
                ? new Expr.Or(List.of(
                        operators.rows(Comparison.LESS, value, low), operators.rows(Comparison.GREATER, value, high)))
                : new Expr.And(List.of(
                        operators.rows(Comparison.GREATER_OR_EQUAL, value, low),
                        operators.rows(Comparison.LESS_OR_EQUAL, value, high)));
    }

    Expr in(Expression.InList in) {
        List<Expr> value = operators.fields(in.operand());
        if (value.size() == 1) {
            return negate(in(value.get(0), scope.bind(in.items())), in.negated());
        }
        List<Expr> tests = in.items().stream()
                .map(item -> operators.rows(Comparison.EQUAL, value, operators.fields(item)))
                .toList();
        return negate(SharedOperand.onceIfLarge(value, OperatorBinder.any(tests)), in.negated());
    }

    /** Items that read no column share one type, if there are several and they can. The others are compared singly. */
    private Expr in(Expr value, List<Expr> items) {
        List<Expr> fixed =
                items.stream().filter(item -> !scope.level().owns(item)).toList();
        List<SqlType> types = new ArrayList<>(List.of(value.type()));
        types.addAll(Variables.typesOf(fixed));
        SqlType common = fixed.size() > 1 ? CommonTypes.find(types) : null;
        if (common == null) {
            return SharedOperand.onceIfLarge(List.of(value), OperatorBinder.any(equalities(value, items)));
        }
        Expr known = Coercions.isUnknown(value) ? scope.coercions().operand(value, common) : value;
        List<Expr> converted = fixed.stream()
                .map(item -> scope.coercions().operand(item, common))
                .toList();
        Expr search = gathered(equalities(known, converted));
        List<Expr> terms =
                new ArrayList<>(List.of(Variables.isVolatile(known) ? SharedOperand.once(known, search) : search));
        terms.addAll(
                equalities(known, items.stream().filter(scope.level()::owns).toList()));
        return SharedOperand.onceIfLarge(List.of(known), OperatorBinder.any(terms));
    }

    private List<Expr> equalities(Expr value, List<Expr> items) {
        return items.stream()
                .<Expr>map(item -> operators.compare(Comparison.EQUAL, value, item))
                .toList();
    }

    /** The disjunction, with the comparisons of one expression to several constants as a single search. */
    private static Expr gathered(List<Expr> equalities) {
        Map<Expr, List<@Nullable Object>> constants = new LinkedHashMap<>();
        List<Expr> others = new ArrayList<>();
        for (Expr equality : equalities) {
            if (equality.operands().get(1) instanceof Expr.Constant constant) {
                constants
                        .computeIfAbsent(equality.operands().get(0), key -> new ArrayList<>())
                        .add(constant.value());
            } else {
                others.add(equality);
            }
        }
        List<Expr> terms = new ArrayList<>();
        constants.forEach((value, datums) -> terms.add(new Expr.In(value, Collections.unmodifiableList(datums))));
        terms.addAll(others);
        return OperatorBinder.any(terms);
    }

    private static Expr negate(Expr test, boolean negated) {
        return negated ? new Expr.Not(test) : test;
    }
}
