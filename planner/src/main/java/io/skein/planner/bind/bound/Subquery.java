package io.skein.planner.bind.bound;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A query inside an expression. It stands there as a call, whose operands are the values compared with its rows and
 * then the variables that it reads from outside, so whatever walks or rewrites expressions sees all that it depends on.
 * Translation replaces the call, which therefore never needs a kernel.
 */
public final class Subquery implements Function<CallSite, Kernel> {
    private final Kind kind;
    private final Relational query;
    private final Comparison comparison;

    /** What is asked of the rows. */
    public enum Kind {
        /** The value of the only column of the only row. */
        SCALAR,
        EXISTS,
        /** Whether the comparison holds for any row. Only equality may compare several columns. */
        ANY
    }

    private Subquery(Kind kind, Relational query, Comparison comparison) {
        this.kind = kind;
        this.query = query;
        this.comparison = comparison;
    }

    public static Expr scalar(Relational query) {
        return new Subquery(Kind.SCALAR, query, Comparison.EQUAL)
                .call(List.of(), query.columns().get(0).type());
    }

    public static Expr exists(Relational query) {
        return new Subquery(Kind.EXISTS, query, Comparison.EQUAL).call(List.of(), BuiltinTypes.BOOLEAN);
    }

    public static Expr any(List<Expr> values, Comparison comparison, Relational query) {
        return new Subquery(Kind.ANY, query, comparison).call(values, BuiltinTypes.BOOLEAN);
    }

    /** The subquery that the expression is, if it is one. */
    public static @Nullable Subquery of(Expr expression) {
        return expression instanceof Expr.Call call && call.function().kernels() instanceof Subquery subquery
                ? subquery
                : null;
    }

    public static boolean occursIn(Expr expression) {
        return of(expression) != null || expression.operands().stream().anyMatch(Subquery::occursIn);
    }

    /** The outermost subqueries of the expression. */
    public static List<Expr> in(Expr expression) {
        return of(expression) != null
                ? List.of(expression)
                : expression.operands().stream()
                        .flatMap(operand -> in(operand).stream())
                        .toList();
    }

    /** Visits the query of each subquery of the expression. */
    public static void forEachIn(Expr expression, Consumer<Relational> action) {
        Subquery subquery = of(expression);
        if (subquery != null) {
            action.accept(subquery.query);
        }
        expression.operands().forEach(operand -> forEachIn(operand, action));
    }

    /** Whether the expression holds a subquery that uses the session, as one does that advances a sequence. */
    public static boolean usesSessionIn(Expr expression) {
        return (of(expression) != null && expression.volatility().isAtLeast(Volatility.SESSION))
                || expression.operands().stream().anyMatch(Subquery::usesSessionIn);
    }

    /** The expression with each outermost subquery replaced. */
    public static Expr replace(Expr expression, UnaryOperator<Expr> replacement) {
        return of(expression) != null
                ? replacement.apply(expression)
                : Operands.map(expression, operand -> replace(operand, replacement));
    }

    /** The call of a subquery, with another query that reads the same variables from outside, or fewer. */
    public static Expr withQuery(Expr.Call call, Relational query) {
        Subquery original = Objects.requireNonNull(of(call));
        return new Subquery(original.kind, query, original.comparison)
                .call(call.operands().subList(0, original.valueCount()), call.type());
    }

    private Expr call(List<Expr> values, SqlType type) {
        List<Expr> operands = new ArrayList<>(values);
        operands.addAll(query.freeVariables());
        Volatility volatility = query.volatility().max(Volatility.STABLE);
        return new Expr.Call(
                new ScalarFunction(Signature.of("subquery", type), volatility, false, false, this), operands, type);
    }

    public Kind kind() {
        return kind;
    }

    public Relational query() {
        return query;
    }

    public Comparison comparison() {
        return comparison;
    }

    /** How many of the call's first operands are compared with the rows. */
    public int valueCount() {
        return kind == Kind.ANY ? query.columns().size() : 0;
    }

    @Override
    public Kernel apply(CallSite site) {
        throw new IllegalStateException("a subquery has reached a plan untranslated");
    }

    /** Each query of a statement has variables of its own, so this finds equal ones only between statements. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Subquery subquery
                && kind == subquery.kind
                && comparison == subquery.comparison
                && query.equals(subquery.query);
    }

    @Override
    public int hashCode() {
        return query.columns().hashCode();
    }
}
