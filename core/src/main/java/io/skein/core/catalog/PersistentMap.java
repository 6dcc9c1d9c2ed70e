package io.skein.core.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable hash map whose changed copies share all but one path with it, so that DDL costs the same in any catalog. */
public final class PersistentMap<K, V> {
    private static final int BITS = 4;
    private static final int FAN_OUT = 1 << BITS;
    private static final int LEAF_ENTRIES = 4;

    // A node has either a chain of entries or children.
    private final @Nullable Link<K, V> entries;
    private final @Nullable List<PersistentMap<K, V>> children;

    private record Link<K, V>(K key, V value, @Nullable Link<K, V> next) {}

    private PersistentMap(@Nullable Link<K, V> entries, @Nullable List<PersistentMap<K, V>> children) {
        this.entries = entries;
        this.children = children;
    }

    public static <K, V> PersistentMap<K, V> empty() {
        return new PersistentMap<>(null, null);
    }

    public @Nullable V get(K key) {
        PersistentMap<K, V> node = this;
        for (int shift = 0; node.children != null; shift += BITS) {
            node = node.children.get(branch(key, shift));
        }
        for (Link<K, V> link = node.entries; link != null; link = link.next) {
            if (link.key.equals(key)) {
                return link.value;
            }
        }
        return null;
    }

    public PersistentMap<K, V> with(K key, V value) {
        return changed(key, value, 0);
    }

    public PersistentMap<K, V> without(K key) {
        return changed(key, null, 0);
    }

    /** In no particular order. */
    public Stream<V> values() {
        return children == null
                ? Stream.iterate(entries, Objects::nonNull, Link::next).map(Link::value)
                : children.stream().flatMap(PersistentMap::values);
    }

    private PersistentMap<K, V> changed(K key, @Nullable V value, int shift) {
        if (children != null) {
            List<PersistentMap<K, V>> copy = new ArrayList<>(children);
            int branch = branch(key, shift);
            copy.set(branch, copy.get(branch).changed(key, value, shift + BITS));
            return new PersistentMap<>(null, copy);
        }
        Link<K, V> chain = value == null ? null : new Link<>(key, value, null);
        int others = 0;
        for (Link<K, V> link = entries; link != null; link = link.next) {
            if (!link.key.equals(key)) {
                chain = new Link<>(link.key, link.value, chain);
                others++;
            }
        }
        if (others < LEAF_ENTRIES || shift >= Integer.SIZE) {
            return new PersistentMap<>(chain, null);
        }
        PersistentMap<K, V> split = new PersistentMap<>(null, Collections.nCopies(FAN_OUT, empty()));
        for (Link<K, V> link = chain; link != null; link = link.next) {
            split = split.changed(link.key, link.value, shift);
        }
        return split;
    }

    private static int branch(Object key, int shift) {
        return (key.hashCode() >>> shift) & (FAN_OUT - 1);
    }
}
