package io.skein.core.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable hash map whose changed copies share all but one path with it, so that DDL costs the same in any catalog. */
public final class PersistentMap<K, V> {
    private static final int BITS = 4;
    private static final int FAN_OUT = 1 << BITS;
    private static final int LEAF_ENTRIES = 8;

    // A node has either entries or children.
    private final Map<K, V> entries;
    private final List<PersistentMap<K, V>> children;

    private PersistentMap(Map<K, V> entries, List<PersistentMap<K, V>> children) {
        this.entries = entries;
        this.children = children;
    }

    public static <K, V> PersistentMap<K, V> empty() {
        return new PersistentMap<>(Map.of(), List.of());
    }

    public @Nullable V get(K key) {
        PersistentMap<K, V> node = this;
        for (int shift = 0; !node.children.isEmpty(); shift += BITS) {
            node = node.children.get(branch(key, shift));
        }
        return node.entries.get(key);
    }

    public PersistentMap<K, V> with(K key, V value) {
        return changed(key, value, 0);
    }

    public PersistentMap<K, V> without(K key) {
        return changed(key, null, 0);
    }

    /** In no particular order. */
    public Stream<V> values() {
        return children.isEmpty()
                ? entries.values().stream()
                : children.stream().flatMap(PersistentMap::values);
    }

    private PersistentMap<K, V> changed(K key, @Nullable V value, int shift) {
        if (!children.isEmpty()) {
            List<PersistentMap<K, V>> copy = new ArrayList<>(children);
            int branch = branch(key, shift);
            copy.set(branch, copy.get(branch).changed(key, value, shift + BITS));
            return new PersistentMap<>(Map.of(), copy);
        }
        Map<K, V> copy = new HashMap<>(entries);
        copy.compute(key, (same, old) -> value);
        if (copy.size() <= LEAF_ENTRIES || shift >= Integer.SIZE) {
            return new PersistentMap<>(copy, List.of());
        }
        PersistentMap<K, V> split = new PersistentMap<>(Map.of(), Collections.nCopies(FAN_OUT, empty()));
        for (Map.Entry<K, V> entry : copy.entrySet()) {
            split = split.changed(entry.getKey(), entry.getValue(), shift);
        }
        return split;
    }

    private static int branch(Object key, int shift) {
        return (key.hashCode() >>> shift) & (FAN_OUT - 1);
    }
}
