package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.planner.sql.syntax.GroupByItem;
import io.skein.planner.sql.syntax.Query;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * GROUP BY, spelled out.
 *
 * @param keys every expression that any set groups by
 * @param sets the places among the keys of each set's members; a plain GROUP BY is one set
 */
record GroupingSets(List<Expr> keys, List<BitSet> sets) {
    private static final int MAX_SETS = 4096;
    private static final int MAX_CUBE_ELEMENTS = 12;

    static GroupingSets of(Query.Select select, ResultTargets targets) {
        List<Expr> keys = new ArrayList<>();
        boolean inSets = !select.groupBy().stream().allMatch(GroupByItem.Keys.class::isInstance);
        Function<GroupByItem.Keys, BitSet> members = item -> {
            BitSet set = new BitSet();
            for (Expr key : item.expressions().stream()
                    .map(expression -> targets.groupKey(expression, inSets))
                    .toList()) {
                if (!keys.contains(key)) {
                    keys.add(key);
                }
                set.set(keys.indexOf(key));
            }
            return set;
        };
        List<BitSet> sets = List.of(new BitSet());
        for (GroupByItem item : select.groupBy()) {
            sets = product(sets, expand(item, members));
        }
        return new GroupingSets(
                keys, select.groupByDistinct() ? sets.stream().distinct().toList() : sets);
    }

    private static List<BitSet> expand(GroupByItem item, Function<GroupByItem.Keys, BitSet> members) {
        if (item instanceof GroupByItem.Sets sets) {
            return sets.sets().stream()
                    .flatMap(set -> expand(set, members).stream())
                    .toList();
        }
        if (item instanceof GroupByItem.Rollup rollup) {
            List<BitSet> prefixes = new ArrayList<>(List.of(new BitSet()));
            rollup.elements().forEach(element -> prefixes.add(0, union(prefixes.get(0), members.apply(element))));
            return prefixes;
        }
        if (item instanceof GroupByItem.Cube cube) {
            if (cube.elements().size() > MAX_CUBE_ELEMENTS) {
                throw SqlState.TOO_MANY_COLUMNS
                        .error("CUBE is limited to %d elements", MAX_CUBE_ELEMENTS)
                        .at(cube.position());
            }
            List<BitSet> subsets = List.of(new BitSet());
            for (GroupByItem.Keys element : cube.elements()) {
                subsets = product(subsets, List.of(members.apply(element), new BitSet()));
            }
            return subsets;
        }
        return List.of(members.apply((GroupByItem.Keys) item));
    }

    private static List<BitSet> product(List<BitSet> left, List<BitSet> right) {
        if ((long) left.size() * right.size() > MAX_SETS) {
            throw SqlState.STATEMENT_TOO_COMPLEX.error("too many grouping sets present (maximum %d)", MAX_SETS);
        }
        return left.stream()
                .flatMap(first -> right.stream().map(second -> union(first, second)))
                .toList();
    }

    private static BitSet union(BitSet first, BitSet second) {
        BitSet union = (BitSet) first.clone();
        union.or(second);
        return union;
    }

    boolean isPlain() {
        return sets.size() == 1;
    }

    /** Whether the expression is a key. A constant is one only in the place that GROUP BY names. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasKey(Expr expression) {
        return expression instanceof Expr.Constant
                ? keys.stream().anyMatch(key -> key == expression)
                : keys.contains(expression);
    }

    boolean isInEverySet(Expr expression) {
        int key = keys.indexOf(expression);
        return key >= 0 && sets.stream().allMatch(set -> set.get(key));
    }

    /** The numbers of the sets that pass a test, as datums. */
    List<@Nullable Object> numbers(Predicate<BitSet> test) {
        List<@Nullable Object> numbers = new ArrayList<>();
        for (int set = 0; set < sets.size(); set++) {
            if (test.test(sets.get(set))) {
                numbers.add((long) set);
            }
        }
        return numbers;
    }
}
