package io.skein.core.catalog;

import java.util.Arrays;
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
    private final PersistentMap<K, V> @Nullable [] children;

    private record Link<K, V>(K key, V value, @Nullable Link<K, V> next) {}

    private PersistentMap(@Nullable Link<K, V> entries, PersistentMap<K, V> @Nullable [] children) {
        this.entries = entries;
        this.children = children;
    }

    public static <K, V> PersistentMap<K, V> empty() {
        return new PersistentMap<>(null, null);
    }

    public @Nullable V get(K key) {
        PersistentMap<K, V> node = this;
        for (int shift = 0; node.children != null; shift += BITS) {
            node = node.children[branch(key, shift)];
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

    public boolean isEmpty() {
        return entries == null && children == null;
    }

    /** In no particular order. */
    public Stream<V> values() {
        return children == null
                ? Stream.iterate(entries, Objects::nonNull, Link::next).map(Link::value)
                : Arrays.stream(children).flatMap(PersistentMap::values);
    }

    private PersistentMap<K, V> changed(K key, @Nullable V value, int shift) {
        if (children != null) {
            PersistentMap<K, V>[] copy = children.clone();
            int branch = branch(key, shift);
            copy[branch] = copy[branch].changed(key, value, shift + BITS);
            return value == null && Arrays.stream(copy).allMatch(PersistentMap::isEmpty)
                    ? empty()
                    : new PersistentMap<>(null, copy);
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
        PersistentMap<K, V> split = new PersistentMap<>(null, emptyChildren());
        for (Link<K, V> link = chain; link != null; link = link.next) {
            split = split.changed(link.key, link.value, shift);
        }
        return split;
    }

    @SuppressWarnings("unchecked") // An empty map is one of any types.
    private static <K, V> PersistentMap<K, V>[] emptyChildren() {
        PersistentMap<?, ?>[] children = new PersistentMap<?, ?>[FAN_OUT];
        Arrays.fill(children, empty());
        return (PersistentMap<K, V>[]) children;
    }

    private static int branch(Object key, int shift) {
        return (key.hashCode() >>> shift) & (FAN_OUT - 1);
    }
}
