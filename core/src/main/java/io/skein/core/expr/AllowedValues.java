package io.skein.core.expr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that a condition allows in a column: the condition is true exactly where {@code subject comparison
 * comparand} is true for one of the comparands. Indexes, partitions, external tables, scans and estimates all read
 * conditions through this, so a new way of writing one is taught here alone.
 *
 * @param subject a column, or an expression that a reader may be able to trace back to one, such as a cast
 * @param all whether the comparison must be true for every comparand instead, as in {@code NOT IN}
 */
public record AllowedValues(Expr subject, Comparison comparison, List<Comparand> comparands, boolean all) {
    /**
     * A value that is the same for all rows, though it may not be known until the statement runs.
     *
     * @param array if not null, this stands for one value for each of its elements, which it reads as column 1
     */
    public record Comparand(Expr value, @Nullable Expr array) {}

    public AllowedValues {
        subject = withoutLabels(subject);
    }

    /** What the condition allows, or null if it does more than compare one subject with fixed values. */
    public static @Nullable AllowedValues of(Expr condition) {
        return where(condition, true);
    }

    /** The same for the rows where a condition is true, or for those where it is false. Where it is NULL, it is neither. */
    public static @Nullable AllowedValues where(Expr condition, boolean truth) {
        if (condition instanceof Expr.Not not) {
            return where(not.operand(), !truth);
        }
        if (condition instanceof Expr.Compare compare) {
            Comparison comparison = orNegated(compare.comparison(), truth);
            return compare.left().isFixed()
                    ? comparing(compare.right(), comparison.mirrored(), compare.left())
                    : comparing(compare.left(), comparison, compare.right());
        }
        if (condition instanceof Expr.IsNull test) {
            Expr nothing = new Expr.Constant(null, test.operand().type());
            return comparing(test.operand(), orNegated(Comparison.NOT_DISTINCT, truth), nothing);
        }
        if (condition instanceof Expr.In in) {
            List<Comparand> values = in.values().stream()
                    .map(value ->
                            new Comparand(new Expr.Constant(value, in.operand().type()), null))
                    .toList();
            return new AllowedValues(in.operand(), orNegated(Comparison.EQUAL, truth), values, !truth);
        }
        if (condition instanceof Expr.Quantified quantified) {
            return elements(quantified, truth);
        }
        if (condition instanceof Expr.Or or) {
            return truth ? union(or.operands()) : null;
        }
        return comparing(condition, Comparison.EQUAL, truth ? Expr.Constant.TRUE : Expr.Constant.FALSE);
    }

    /** What the condition allows if it bounds a column by one value, with {@code =}, {@code <} or the like; else null. */
    public static @Nullable AllowedValues boundOf(Expr condition) {
        AllowedValues allowed = condition instanceof Expr.Compare ? of(condition) : null;
        boolean bounds = allowed != null
                && allowed.column() >= 0
                && (allowed.comparison == Comparison.EQUAL || allowed.isInequality());
        return bounds ? allowed : null;
    }

    /** An expression without the changes of type that keep both its values and their order, as from varchar to text. */
    public static Expr withoutLabels(Expr expression) {
        return expression instanceof Expr.Coalesce relabel
                        && relabel.operands().size() == 1
                        && relabel.operands().get(0).type().ordersLike(relabel.type())
                ? withoutLabels(relabel.operands().get(0))
                : expression;
    }

    /** The column that the subject is, or -1. */
    public int column() {
        return subject instanceof Expr.Column column ? column.index() : -1;
    }

    /** Whether the subject must equal one of the comparands. */
    public boolean isList() {
        return comparison == Comparison.EQUAL && !all;
    }

    /** Whether the subject must be below or above a single value. */
    public boolean isInequality() {
        return comparison.mirrored() != comparison && !readsArray();
    }

    public boolean readsArray() {
        return comparands.stream().anyMatch(comparand -> comparand.array != null);
    }

    /** The value of the only comparand. */
    public Expr value() {
        return comparands.get(0).value;
    }

    private static @Nullable AllowedValues comparing(Expr subject, Comparison comparison, Expr value) {
        return value.isFixed()
                ? new AllowedValues(subject, comparison, List.of(new Comparand(value, null)), false)
                : null;
    }

    private static @Nullable AllowedValues elements(Expr.Quantified quantified, boolean truth) {
        if (!(quantified.test() instanceof Expr.Compare test)
                || test.right().columns().get(0)
                || !quantified.array().isFixed()) {
            return null;
        }
        Expr subject = convertedLike(test.left(), quantified.value());
        List<Comparand> elements = List.of(new Comparand(test.right(), quantified.array()));
        return subject == null
                ? null
                : new AllowedValues(subject, orNegated(test.comparison(), truth), elements, quantified.all() == truth);
    }

    /** The value under the conversions that a test applies to its column 0, or null if the test does anything else. */
    private static @Nullable Expr convertedLike(Expr side, Expr value) {
        Expr bare = withoutLabels(side);
        if (bare instanceof Expr.Call call && call.operands().size() == 1) {
            Expr operand = convertedLike(call.operands().get(0), value);
            return operand == null ? null : new Expr.Call(call.function(), List.of(operand), call.type());
        }
        return bare instanceof Expr.Column column && column.index() == 0 ? value : null;
    }

    /** Alternatives that all list values of one column are one list. That is how a list of parameters is bound. */
    private static @Nullable AllowedValues union(List<Expr> alternatives) {
        List<Comparand> comparands = new ArrayList<>();
        AllowedValues last = null;
        for (Expr alternative : alternatives) {
            AllowedValues part = of(alternative);
            if (part == null
                    || !part.isList()
                    || part.column() < 0
                    || (last != null && part.column() != last.column())) {
                return null;
            }
            comparands.addAll(part.comparands);
            last = part;
        }
        return last == null ? null : new AllowedValues(last.subject, Comparison.EQUAL, comparands, false);
    }

    private static Comparison orNegated(Comparison comparison, boolean truth) {
        return truth ? comparison : comparison.negated();
    }
}
