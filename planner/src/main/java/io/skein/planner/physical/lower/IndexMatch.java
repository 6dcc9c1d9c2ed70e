package io.skein.planner.physical.lower;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import io.skein.core.plan.KeyRange;
import io.skein.core.type.key.SortKey;
import io.skein.planner.calcite.algebra.ColumnScan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one index can do for a scan's conjuncts: values for its first columns, and bounds on the next. */
final class IndexMatch {
    /** Of the combinations of several IN lists. One list alone may be of any length. */
    private static final int MOST_RANGES = 1000;

    private final IndexDefinition index;

    /** The index's keys, by the columns of the scan. */
    private final List<SortKey> keys;

    private final List<Expr> rest;
    private final List<Usable> usable = new ArrayList<>();
    private final List<Expr> used = new ArrayList<>();
    private final Set<Integer> fixed = new HashSet<>();
    private List<List<Expr>> prefixes = List.of(List.of());
    private KeyRange.@Nullable Bound lower;
    private KeyRange.@Nullable Bound upper;

    private record Usable(Expr conjunct, AllowedValues allowed) {}

    IndexMatch(ColumnScan scan, IndexDefinition index, List<Expr> conjuncts) {
        this.index = index;
        this.keys = SortKey.renumber(index.keys(), scan::columnOf);
        this.rest = new ArrayList<>(conjuncts);
        for (Expr conjunct : conjuncts) {
            AllowedValues allowed = AllowedValues.of(conjunct);
            if (allowed != null
                    && allowed.column() >= 0
                    && !allowed.comparands().isEmpty()
                    && !allowed.readsArray()) {
                usable.add(new Usable(conjunct, allowed));
            }
        }
        for (SortKey key : keys) {
            if (takeValues(key.column(), 1)) {
                fixed.add(key.column());
            } else if (!takeValues(
                    key.column(), prefixes.size() == 1 ? Integer.MAX_VALUE : MOST_RANGES / prefixes.size())) {
                lower = takeBound(key.column(), 1);
                upper = takeBound(key.column(), -1);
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

    /** Extends the prefixes by a list of at most so many values for a column, if a conjunct has one. */
    private boolean takeValues(int column, int most) {
        AllowedValues list =
                take(column, allowed -> allowed.isList() && allowed.comparands().size() <= most);
        if (list != null) {
            prefixes = prefixes.stream()
                    .flatMap(prefix -> list.comparands().stream().map(each -> Lists.plus(prefix, each.value())))
                    .toList();
        }
        return list != null;
    }

    /** @param order 1 for a bound that the column is above, and -1 for one that it is below */
    private KeyRange.@Nullable Bound takeBound(int column, int order) {
        AllowedValues bound = take(
                column,
                allowed -> allowed.isInequality() && allowed.comparison().holds(order));
        return bound == null
                ? null
                : new KeyRange.Bound(bound.value(), bound.comparison().holds(0));
    }

    private @Nullable AllowedValues take(int column, Predicate<AllowedValues> wanted) {
        for (Usable each : usable) {
            if (each.allowed.column() == column && wanted.test(each.allowed)) {
                rest.remove(each.conjunct);
                used.add(each.conjunct);
                return each.allowed;
            }
        }
        return null;
    }
}
