package io.skein.planner.physical.lower;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.plan.KeyRange;
import io.skein.core.type.key.SortKey;
import io.skein.planner.logical.ColumnScan;
import io.skein.planner.logical.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one index can do for a scan's conjuncts: values for its first columns, and bounds on the next. */
final class IndexMatch {
    /** Of the combinations of several IN lists. One list alone may be of any length. */
    private static final int MOST_RANGES = 1000;

    private final IndexDefinition index;

    /** The index's keys, by the columns of the scan. */
    private final List<SortKey> keys;

    private final List<Expr> rest;
    private final List<Expr> used = new ArrayList<>();
    private final Set<Integer> fixed = new HashSet<>();
    private List<List<Expr>> prefixes = List.of(List.of());
    private KeyRange.@Nullable Bound lower;
    private KeyRange.@Nullable Bound upper;

    IndexMatch(ColumnScan scan, IndexDefinition index, List<Expr> conjuncts) {
        this.index = index;
        this.keys = index.keys().stream()
                .map(key -> new SortKey(scan.columnOf(key.column()), key.descending(), key.nullsFirst()))
                .toList();
        this.rest = new ArrayList<>(conjuncts);
        for (SortKey key : keys) {
            if (!takeEquality(key.column()) && !takeList(key.column())) {
                lower = takeBound(key.column(), Comparison.GREATER, Comparison.GREATER_OR_EQUAL);
                upper = takeBound(key.column(), Comparison.LESS, Comparison.LESS_OR_EQUAL);
                break;
            }
        }
    }

    IndexDefinition index() {
        return index;
    }

    List<KeyRange> ranges() {
        return prefixes.stream()
                .map(prefix -> new KeyRange(prefix, lower, upper))
                .toList();
    }

    /** The conjuncts that the ranges stand for. */
    List<Expr> used() {
        return used;
    }

    List<Expr> rest() {
        return rest;
    }

    boolean narrows() {
        return !used.isEmpty();
    }

    boolean findsOneRowEach() {
        return index.isUnique() && prefixes.get(0).size() == keys.size();
    }

    /** Whether a scan in this direction has the order. A column with a single value is in any order. */
    boolean yields(List<SortKey> order, boolean backward) {
        List<SortKey> wanted =
                order.stream().filter(key -> !fixed.contains(key.column())).toList();
        List<SortKey> given = keys.stream()
                .filter(key -> !fixed.contains(key.column()))
                .map(key -> new SortKey(key.column(), key.descending() != backward, key.nullsFirst() != backward))
                .toList();
        return wanted.size() <= given.size() && given.subList(0, wanted.size()).equals(wanted);
    }

    private boolean takeEquality(int column) {
        Expr value = take(column, Comparison.EQUAL);
        if (value != null) {
            fixed.add(column);
            extend(List.of(value));
        }
        return value != null;
    }

    private boolean takeList(int column) {
        for (Expr conjunct : rest) {
            List<Expr> values = listOf(conjunct, column);
            if (!values.isEmpty() && (prefixes.size() == 1 || (long) prefixes.size() * values.size() <= MOST_RANGES)) {
                use(conjunct);
                extend(values);
                return true;
            }
        }
        return false;
    }

    private KeyRange.@Nullable Bound takeBound(int column, Comparison exclusive, Comparison inclusive) {
        Expr value = take(column, exclusive);
        if (value != null) {
            return new KeyRange.Bound(value, false);
        }
        value = take(column, inclusive);
        return value == null ? null : new KeyRange.Bound(value, true);
    }

    private @Nullable Expr take(int column, Comparison comparison) {
        for (Expr conjunct : rest) {
            Expr value = comparand(conjunct, column, comparison);
            if (value != null) {
                use(conjunct);
                return value;
            }
        }
        return null;
    }

    private void use(Expr conjunct) {
        rest.remove(conjunct);
        used.add(conjunct);
    }

    private void extend(List<Expr> values) {
        prefixes = prefixes.stream()
                .flatMap(prefix -> values.stream().map(value -> Terms.concat(prefix, List.of(value))))
                .toList();
    }

    /** The values of an IN list on the column, or of an OR of equalities, as a list of parameters is; else none. */
    private static List<Expr> listOf(Expr conjunct, int column) {
        if (conjunct instanceof Expr.In in && isColumn(in.operand(), column)) {
            return in.values().stream()
                    .<Expr>map(value -> new Expr.Constant(value, in.operand().type()))
                    .toList();
        }
        List<Expr> values = new ArrayList<>();
        for (Expr branch : conjunct instanceof Expr.Or ? conjunct.operands() : List.<Expr>of()) {
            Expr value = comparand(branch, column, Comparison.EQUAL);
            List<Expr> more = value == null ? listOf(branch, column) : List.of(value);
            if (more.isEmpty()) {
                return more;
            }
            values.addAll(more);
        }
        return values;
    }

    /** The value in {@code column comparison value}, if the conjunct is that and the value is the same for all rows. */
    private static @Nullable Expr comparand(Expr conjunct, int column, Comparison comparison) {
        if (!(conjunct instanceof Expr.Compare compare)) {
            return null;
        }
        boolean mirrored = !isColumn(compare.left(), column);
        Expr value = mirrored ? compare.left() : compare.right();
        boolean fits = isColumn(mirrored ? compare.right() : compare.left(), column)
                && compare.comparison() == (mirrored ? comparison.mirrored() : comparison)
                && value.columns().isEmpty()
                && value.volatility().compareTo(Volatility.STABLE) <= 0;
        return fits ? value : null;
    }

    private static boolean isColumn(Expr expr, int index) {
        if (expr instanceof Expr.Coalesce relabel && relabel.operands().size() == 1) {
            Expr operand = relabel.operands().get(0);
            return operand.type().ordersLike(expr.type()) && isColumn(operand, index);
        }
        return expr instanceof Expr.Column column && column.index() == index;
    }
}
