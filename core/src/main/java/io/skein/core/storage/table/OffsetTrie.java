package io.skein.core.storage.table;

import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;

/** A map from a group's offsets to references, in an arena. One thread writes at a time; readers take no lock. */
final class OffsetTrie {
    /** Four levels of small nodes: one changed row costs 512 bytes, and a full group little over 8 a row. */
    private static final int BITS = 4;

    private static final int FAN_OUT = 1 << BITS;
    private static final int ROOT_SHIFT = RowIds.OFFSET_BITS - BITS;

    private static final long[] EMPTY_NODE = new long[FAN_OUT];

    private final Arena arena;
    private volatile long root;

    /** No entry is at or beyond this offset, so a scan of a few rows need not look at the empty branches after them. */
    private volatile int end;
    /** All that a scan of a tiny table needs. It is written before {@link #end} first covers it. */
    private long firstLeaf;

    // Rows are mostly written in order, so the writer remembers where it was.
    private long lastLeaf;
    private int lastLeafNumber = -1;

    /** Takes the entries of a trie in ascending order. */
    @FunctionalInterface
    interface Visitor {
        void visit(int offset, long reference);
    }

    OffsetTrie(Arena arena) {
        this.arena = arena;
    }

    long get(int offset) {
        long node = root;
        for (int shift = ROOT_SHIFT; shift >= 0 && node != Arena.NONE; shift -= BITS) {
            node = child(node, offset >>> shift);
        }
        return node;
    }

    /** As {@link #get}, for the writer, who is about to {@link #put} the offset. */
    long prepare(int offset) {
        return child(leafOf(offset), offset);
    }

    /** What was written before this call is seen by whoever gets the reference. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer at a time.
    void put(int offset, long reference) {
        setChild(leafOf(offset), offset, reference);
        if (offset >= end) {
            end = offset + 1;
        }
    }

    void forEach(int from, int to, Visitor visitor) {
        int reached = end;
        int limit = Math.min(to, reached);
        if (from < limit && reached <= FAN_OUT) {
            visitLeaf(firstLeaf, from, limit, visitor);
        } else if (from < limit) {
            visit(root, 0, ROOT_SHIFT, from, limit, visitor);
        }
    }

    private void visit(long node, int first, int shift, int from, int to, Visitor visitor) {
        Block page = arena.page(node);
        int last = Math.min(FAN_OUT - 1, (to - 1 - first) >> shift);
        for (int branch = Math.max(0, (from - first) >> shift); branch <= last; branch++) {
            long child = page.getLongAcquire(slot(node, branch));
            int start = first + (branch << shift);
            if (child != Arena.NONE && shift == BITS) {
                visitLeaf(child, Math.max(from, start), Math.min(to, start + FAN_OUT), visitor);
            } else if (child != Arena.NONE) {
                visit(child, start, shift - BITS, from, to, visitor);
            }
        }
    }

    private void visitLeaf(long leaf, int from, int to, Visitor visitor) {
        Block page = arena.page(leaf);
        for (int offset = from; offset < to; offset++) {
            long reference = page.getLongAcquire(slot(leaf, offset));
            if (reference != Arena.NONE) {
                visitor.visit(offset, reference);
            }
        }
    }

    private long leafOf(int offset) {
        if (offset >>> BITS != lastLeafNumber) {
            if (root == Arena.NONE) {
                root = newNode();
            }
            long node = root;
            for (int shift = ROOT_SHIFT; shift > 0; shift -= BITS) {
                long child = child(node, offset >>> shift);
                if (child == Arena.NONE) {
                    child = newNode();
                    setChild(node, offset >>> shift, child);
                }
                node = child;
            }
            lastLeaf = node;
            lastLeafNumber = offset >>> BITS;
            if (lastLeafNumber == 0) {
                firstLeaf = node;
            }
        }
        return lastLeaf;
    }

    private long newNode() {
        long node = arena.allocate(FAN_OUT * Long.BYTES);
        arena.page(node).write(Arena.offset(node), EMPTY_NODE, 0, FAN_OUT);
        return node;
    }

    private long child(long node, int branch) {
        return arena.page(node).getLongAcquire(slot(node, branch));
    }

    private void setChild(long node, int branch, long child) {
        arena.page(node).putLongRelease(slot(node, branch), child);
    }

    private static long slot(long node, int branch) {
        return Arena.offset(node) + (long) (branch & (FAN_OUT - 1)) * Long.BYTES;
    }
}
