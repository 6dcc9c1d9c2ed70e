package io.skein.core.catalog;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Partitions by disjoint stretches of keys: an AVL tree whose changed copies share all but one path with it. */
public final class BoundMap {
    static final BoundMap EMPTY = new BoundMap(null);

    private final @Nullable Entry root;

    /** One stretch, and a node of the tree. */
    public static final class Entry {
        private final long prefix;
        private final long endPrefix;
        private final byte[] from;
        private final byte[] to;
        private final PartitionTree partition;
        private final @Nullable Entry left;
        private final @Nullable Entry right;
        private final int height;
        private final int size;

        private Entry(byte[] from, byte[] to, PartitionTree partition, @Nullable Entry left, @Nullable Entry right) {
            this.prefix = prefixOf(from, 0, from.length);
            this.endPrefix = prefixOf(to, 0, to.length);
            this.from = from;
            this.to = to;
            this.partition = partition;
            this.left = left;
            this.right = right;
            this.height = 1 + Math.max(heightOf(left), heightOf(right));
            this.size = 1 + sizeOf(left) + sizeOf(right);
        }

        public byte[] from() {
            return from;
        }

        /** The first key that is not part of it. */
        public byte[] to() {
            return to;
        }

        public PartitionTree partition() {
            return partition;
        }

        public boolean contains(byte[] key, int start, int end) {
            return Arrays.compareUnsigned(from, 0, from.length, key, start, end) <= 0 && endsAfter(key, start, end);
        }

        private boolean endsAfter(byte[] key, int start, int end) {
            long keyPrefix = prefixOf(key, start, end);
            return endPrefix == keyPrefix
                    ? Arrays.compareUnsigned(to, 0, to.length, key, start, end) > 0
                    : Long.compareUnsigned(endPrefix, keyPrefix) > 0;
        }

        /** The prefixes mostly decide, which spares a search a cache miss on each level. */
        private int compareStartTo(long keyPrefix, byte[] key, int start, int end) {
            return prefix == keyPrefix
                    ? Arrays.compareUnsigned(from, 0, from.length, key, start, end)
                    : Long.compareUnsigned(prefix, keyPrefix);
        }

        private Entry between(@Nullable Entry lesser, @Nullable Entry greater) {
            return new Entry(from, to, partition, lesser, greater);
        }
    }

    private BoundMap(@Nullable Entry root) {
        this.root = root;
    }

    public int size() {
        return sizeOf(root);
    }

    /** The stretch that has a key, or else the first after it. */
    public @Nullable Entry atOrAfter(byte[] key, int start, int end) {
        long prefix = prefixOf(key, start, end);
        Entry before = null;
        Entry after = null;
        for (Entry node = root; node != null; ) {
            if (node.compareStartTo(prefix, key, start, end) <= 0) {
                before = node;
                node = node.right;
            } else {
                after = node;
                node = node.left;
            }
        }
        return before != null && before.endsAfter(key, start, end) ? before : after;
    }

    /** The stretch that has a key. */
    public @Nullable Entry containing(byte[] key, int start, int end) {
        long prefix = prefixOf(key, start, end);
        Entry before = null;
        for (Entry node = root; node != null; ) {
            boolean started = node.compareStartTo(prefix, key, start, end) <= 0;
            before = started ? node : before;
            node = started ? node.right : node.left;
        }
        return before != null && before.endsAfter(key, start, end) ? before : null;
    }

    public @Nullable Entry atOrAfter(byte[] key) {
        return atOrAfter(key, 0, key.length);
    }

    /** The last stretch that starts before a key. */
    public @Nullable Entry before(byte[] key) {
        Entry found = null;
        for (Entry node = root; node != null; ) {
            boolean earlier = Arrays.compareUnsigned(node.from, key) < 0;
            found = earlier ? node : found;
            node = earlier ? node.right : node.left;
        }
        return found;
    }

    /** The stretch that has so many before it. */
    public Entry get(int rank) {
        Entry node = Objects.requireNonNull(root);
        for (int skip = rank - sizeOf(node.left); skip != 0; ) {
            int rest = skip < 0 ? skip + sizeOf(node.left) : skip - 1;
            node = Objects.requireNonNull(skip < 0 ? node.left : node.right);
            skip = rest - sizeOf(node.left);
        }
        return node;
    }

    BoundMap with(PartitionBound.Range stretch, PartitionTree partition) {
        return new BoundMap(
                insert(root, new Entry(stretch.from().array(), stretch.to().array(), partition, null, null)));
    }

    BoundMap without(PartitionBound.Range stretch) {
        return new BoundMap(remove(Objects.requireNonNull(root), stretch.from().array()));
    }

    private static Entry insert(@Nullable Entry node, Entry added) {
        if (node == null) {
            return added;
        }
        return Arrays.compareUnsigned(added.from, node.from) < 0
                ? balanced(node, insert(node.left, added), node.right)
                : balanced(node, node.left, insert(node.right, added));
    }

    private static @Nullable Entry remove(Entry node, byte[] from) {
        int order = Arrays.compareUnsigned(from, node.from);
        if (order < 0) {
            return balanced(node, remove(Objects.requireNonNull(node.left), from), node.right);
        }
        if (order > 0) {
            return balanced(node, node.left, remove(Objects.requireNonNull(node.right), from));
        }
        if (node.right == null) {
            return node.left;
        }
        Entry next = node.right;
        while (next.left != null) {
            next = next.left;
        }
        return balanced(next, node.left, remove(node.right, next.from));
    }

    /** An entry between two trees whose heights differ by two at most. */
    private static Entry balanced(Entry middle, @Nullable Entry left, @Nullable Entry right) {
        if (left != null && left.height > heightOf(right) + 1) {
            Entry inner = left.right;
            return inner == null || inner.height <= heightOf(left.left)
                    ? left.between(left.left, middle.between(inner, right))
                    : inner.between(left.between(left.left, inner.left), middle.between(inner.right, right));
        }
        if (right != null && right.height > heightOf(left) + 1) {
            Entry inner = right.left;
            return inner == null || inner.height <= heightOf(right.right)
                    ? right.between(middle.between(left, inner), right.right)
                    : inner.between(middle.between(left, inner.left), right.between(inner.right, right.right));
        }
        return middle.between(left, right);
    }

    private static int heightOf(@Nullable Entry node) {
        return node == null ? 0 : node.height;
    }

    private static int sizeOf(@Nullable Entry node) {
        return node == null ? 0 : node.size;
    }

    private static long prefixOf(byte[] key, int start, int end) {
        long prefix = 0;
        for (int at = start; at < start + Long.BYTES; at++) {
            prefix = prefix << Byte.SIZE | (at < end ? key[at] & 0xFF : 0);
        }
        return prefix;
    }
}
