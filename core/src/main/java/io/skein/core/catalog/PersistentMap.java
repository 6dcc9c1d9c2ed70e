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

    private static final PersistentMap<?, ?> EMPTY = new PersistentMap<>(null);

    /** An array of children, a chain of links, or null. A look-up in a large map misses the cache at each, so nothing wraps them. */
    private final @Nullable Object root;

    private record Link<K, V>(K key, V value, @Nullable Link<K, V> next) {}

    private PersistentMap(@Nullable Object root) {
        this.root = root;
    }

    @SuppressWarnings("unchecked") // An empty map is one of any types.
    public static <K, V> PersistentMap<K, V> empty() {
        return (PersistentMap<K, V>) EMPTY;
    }

    public @Nullable V get(K key) {
        Link<K, V> link = chainFor(key.hashCode());
        while (link != null && !link.key.equals(key)) {
            link = link.next;
        }
        return link == null ? null : link.value;
    }

    /** The value of a {@link Long} key, without boxing it. Every statement looks up its tables by their ids. */
    public @Nullable V get(long id) {
        Link<K, V> link = chainFor(Long.hashCode(id));
        while (link != null && !(link.key instanceof Long key && key == id)) {
            link = link.next;
        }
        return link == null ? null : link.value;
    }

    public PersistentMap<K, V> with(K key, V value) {
        return new PersistentMap<>(changed(root, key, value, 0));
    }

    public PersistentMap<K, V> without(K key) {
        return new PersistentMap<>(changed(root, key, null, 0));
    }

    public boolean isEmpty() {
        return root == null;
    }

    /** In no particular order. */
    public Stream<V> values() {
        return valuesOf(root);
    }

    private @Nullable Link<K, V> chainFor(int hash) {
        Object node = root;
        for (int rest = hash; node instanceof Object[] children; rest >>>= BITS) {
            node = children[rest & (FAN_OUT - 1)];
        }
        return chainOf(node);
    }

    private Stream<V> valuesOf(@Nullable Object node) {
        return node instanceof Object[] children
                ? Arrays.stream(children).flatMap(this::valuesOf)
                : Stream.iterate(chainOf(node), Objects::nonNull, Link::next).map(Link::value);
    }

    private @Nullable Object changed(@Nullable Object node, K key, @Nullable V value, int shift) {
        if (node instanceof Object[] children) {
            @Nullable Object[] copy = children.clone();
            int branch = (key.hashCode() >>> shift) & (FAN_OUT - 1);
            copy[branch] = changed(copy[branch], key, value, shift + BITS);
            return value == null && Arrays.stream(copy).allMatch(Objects::isNull) ? null : copy;
        }
        Link<K, V> chain = value == null ? null : new Link<>(key, value, null);
        int others = 0;
        for (Link<K, V> link = chainOf(node); link != null; link = link.next) {
            if (!link.key.equals(key)) {
                chain = new Link<>(link.key, link.value, chain);
                others++;
            }
        }
        if (others < LEAF_ENTRIES || shift >= Integer.SIZE) {
            return chain;
        }
        Object split = new Object[FAN_OUT];
        for (Link<K, V> link = chain; link != null; link = link.next) {
            split = changed(split, link.key, link.value, shift);
        }
        return split;
    }

    @SuppressWarnings("unchecked") // Only this class makes nodes.
    private @Nullable Link<K, V> chainOf(@Nullable Object node) {
        return (Link<K, V>) node;
    }
}
