package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.row.RowKernels;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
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
            return isNull(is.operand(), is.negated());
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

    /** A row is NULL if all its fields are, and NOT NULL if none is. A field that is a row is not looked into. */
    private Expr isNull(Expression operand, boolean negated) {
        WholeRow row = new ColumnResolver(scope).wholeRow(operand);
        List<Expr> fields = row == null ? operators.fields(operand) : row.fields();
        if (row == null
                && !(operand instanceof Expression.Row)
                && RowType.of(fields.get(0).type()) != null) {
            return new Expr.Call(negated ? RowKernels.IS_NOT_NULL : RowKernels.IS_NULL, fields, BuiltinTypes.BOOLEAN);
        }
        return Expr.all(fields.stream()
                .map(field -> negate(new Expr.IsNull(scope.coercions().known(field)), negated))
                .toList());
    }

    Expr isDistinct(Expression.IsDistinct test) {
        Comparison comparison = test.negated() ? Comparison.NOT_DISTINCT : Comparison.DISTINCT;
        Expr equality = operators.wholeRows(comparison, test.left(), test.right());
        if (equality != null) {
            return equality;
        }
        Comparand left = Comparand.bind(test.left(), scope);
        if (test.right() instanceof Expression.Literal literal && literal.kind() == Expression.Literal.Kind.NULL) {
            return negate(new Expr.IsNull(scope.coercions().known(left.value())), !test.negated());
        }
        return operators.compare(comparison, left, Comparand.bind(test.right(), scope));
    }

    Expr between(Expression.Between between) {
        Comparand value = Comparand.bind(between.operand(), scope);
        Comparand low = Comparand.bind(between.low(), scope);
        Comparand high = Comparand.bind(between.high(), scope);
        Expr test = range(value, low, high, between.negated());
        if (between.symmetric()) {
            List<Expr> both = List.of(test, range(value, high, low, between.negated()));
            test = between.negated() ? new Expr.And(both) : new Expr.Or(both);
        }
        return SharedOperand.onceIfLarge(
                Stream.of(value, low, high)
                        .flatMap(side -> side.fields().stream())
                        .toList(),
                test);
    }

    private Expr range(Comparand value, Comparand low, Comparand high, boolean negated) {
        return negated
                ? new Expr.Or(List.of(
                        operators.compare(Comparison.LESS, value, low),
                        operators.compare(Comparison.GREATER, value, high)))
                : new Expr.And(List.of(
                        operators.compare(Comparison.GREATER_OR_EQUAL, value, low),
                        operators.compare(Comparison.LESS_OR_EQUAL, value, high)));
    }

    Expr in(Expression.InList in) {
        Comparand value = Comparand.bind(in.operand(), scope);
        if (!value.constructor()) {
            return negate(in(value.value(), scope.bind(in.items())), in.negated());
        }
        List<Expr> tests = in.items().stream()
                .map(item -> operators.compare(Comparison.EQUAL, value, Comparand.bind(item, scope)))
                .toList();
        return negate(SharedOperand.onceIfLarge(value.fields(), OperatorBinder.any(tests)), in.negated());
    }

    /** Items that read no column share one type, if there are several and they can. The others are compared singly. */
    private Expr in(Expr value, List<Expr> items) {
        List<Expr> fixed =
                items.stream().filter(item -> !scope.level().owns(item)).toList();
        List<SqlType> types = Variables.typesOf(Lists.concat(List.of(value), fixed));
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
