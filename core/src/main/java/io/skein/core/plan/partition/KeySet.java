package io.skein.core.plan.partition;

import io.skein.core.catalog.PartitionBound;
import io.skein.core.expr.Comparison;
import java.util.Arrays;
import java.util.List;

/** A set of keys, as ascending, disjoint stretches that each include their start and not their end. */
public final class KeySet {
    private static final byte[] LEAST = {};
    private static final byte[] NULL_KEY = {PartitionBound.NULL};

    public static final KeySet NULL = point(NULL_KEY);
    public static final KeySet NOT_NULL = of(LEAST, NULL_KEY);
    static final KeySet NONE = new KeySet(new byte[0][]);
    static final KeySet ALL = of(LEAST, PartitionBound.after(NULL_KEY));

    /** Starts and ends in turn. */
    private final byte[][] edges;

    private KeySet(byte[][] edges) {
        this.edges = edges;
    }

    static KeySet of(byte[] from, byte[] to) {
        return new KeySet(new byte[][] {from, to});
    }

    static KeySet point(byte[] value) {
        return of(value, PartitionBound.after(value));
    }

    /** The values that compare so with one that is not NULL. */
    static KeySet comparing(Comparison comparison, byte[] value) {
        byte[] after = PartitionBound.after(value);
        return switch (comparison) {
            case EQUAL, NOT_DISTINCT -> of(value, after);
            case NOT_EQUAL -> new KeySet(new byte[][] {LEAST, value, after, NULL_KEY});
            case DISTINCT -> new KeySet(new byte[][] {LEAST, value, after, NULL.to(0)});
            case LESS -> of(LEAST, value);
            case LESS_OR_EQUAL -> of(LEAST, after);
            case GREATER -> of(after, NULL_KEY);
            case GREATER_OR_EQUAL -> of(value, NULL_KEY);
        };
    }

    static KeySet union(List<KeySet> sets) {
        return sets.isEmpty() ? NONE : reduce(sets, 1);
    }

    static KeySet intersection(List<KeySet> sets) {
        return sets.isEmpty() ? ALL : reduce(sets, 2);
    }

    @SuppressWarnings("ReferenceEquality") // A shortcut for the column that a step says nothing of.
    KeySet intersect(KeySet other) {
        return this == ALL ? other : other == ALL ? this : merge(other, 2);
    }

    /** How many stretches there are. */
    int size() {
        return edges.length / 2;
    }

    byte[] from(int stretch) {
        return edges[2 * stretch];
    }

    byte[] to(int stretch) {
        return edges[2 * stretch + 1];
    }

    /** Whether a stretch of one column's values is just one of them. */
    boolean isPoint(int stretch) {
        byte[] from = from(stretch);
        byte[] to = to(stretch);
        return from.length > 0 && to.length == from.length + 1 && Arrays.mismatch(from, to) == from.length;
    }

    /** Of one column's values. */
    boolean hasNull() {
        return edges.length > 0 && Arrays.compareUnsigned(edges[edges.length - 1], NULL_KEY) > 0;
    }

    /** By halves, so that a long list takes no quadratic time. */
    private static KeySet reduce(List<KeySet> sets, int needed) {
        int half = sets.size() / 2;
        return half == 0
                ? sets.get(0)
                : reduce(sets.subList(0, half), needed).merge(reduce(sets.subList(half, sets.size()), needed), needed);
    }

    /** The keys that are in at least so many of the two sets. A key is in a set after an odd number of its edges. */
    private KeySet merge(KeySet other, int needed) {
        byte[][] merged = new byte[edges.length + other.edges.length][];
        int count = 0;
        int own = 0;
        int others = 0;
        while (own < edges.length || others < other.edges.length) {
            int order = own == edges.length
                    ? 1
                    : others == other.edges.length ? -1 : Arrays.compareUnsigned(edges[own], other.edges[others]);
            byte[] edge = order <= 0 ? edges[own] : other.edges[others];
            own += order <= 0 ? 1 : 0;
            others += order >= 0 ? 1 : 0;
            if ((own % 2 + others % 2 >= needed) != (count % 2 == 1)) {
                merged[count++] = edge;
            }
        }
        return new KeySet(Arrays.copyOf(merged, count));
    }
}
