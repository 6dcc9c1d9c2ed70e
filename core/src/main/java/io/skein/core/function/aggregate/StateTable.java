package io.skein.core.function.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row of fixed width for each group. Fields are laid out once; rows come and go with each use.
 *
 * <p>An accumulator cannot stop in the middle of a batch, so what the account refuses it is taken all the same, and the
 * table is then {@link #isOverdrawn overdrawn} until its owner has emptied it.
 */
public final class StateTable {
    public static final int MAX_GROUPS = 1 << 29;

    /** Filling is a native call, which costs more than zeroing this much by hand. A window does so for each row. */
    private static final int SHORT_FILL = 128;

    private final StateHeap heap = new StateHeap();
    private @Nullable MemoryAccount memory;
    private Block rows = Block.EMPTY;
    private int width;
    private int size;
    private int generation;

    /** Adds a field of whole ints to the layout, and returns its offset in a row. */
    public int addField(int bytes) {
        width += bytes;
        return width - bytes;
    }

    public void open(MemoryAccount account) {
        memory = account;
        heap.open(account);
    }

    /** The block is replaced when the table grows. */
    public Block rows() {
        return rows;
    }

    public int width() {
        return width;
    }

    public int size() {
        return size;
    }

    /** Changes whenever all groups are removed. */
    int generation() {
        return generation;
    }

    StateHeap heap() {
        return heap;
    }

    /** The bytes that the groups hold outside their rows. */
    public long heapBytes() {
        return heap.usedBytes();
    }

    /** The most of those bytes that one key or state holds. */
    public int longestValue() {
        return heap.longestChunk();
    }

    public boolean isOverdrawn() {
        return heap.isOverdrawn();
    }

    /** Makes room for so many groups in all, unless the account refuses. */
    public boolean tryReserve(int groups) {
        if ((long) groups * width <= rows.size()) {
            return groups <= MAX_GROUPS;
        }
        Block larger = Objects.requireNonNull(memory).tryAllocate(bytesFor(groups));
        if (larger != null) {
            moveTo(larger);
        }
        return larger != null;
    }

    /** Adds empty groups until there are so many. */
    public void growTo(int groups) {
        if ((long) groups * width > rows.size()) {
            moveTo(Objects.requireNonNull(memory).allocate(bytesFor(groups)));
        }
        long from = (long) size * width;
        long to = (long) groups * width;
        if (to - from > SHORT_FILL) {
            rows.fill(from, to - from, (byte) 0);
        } else {
            for (long at = from; at < to; at += Integer.BYTES) {
                rows.putInt(at, 0);
            }
        }
        size = groups;
    }

    /** Removes all groups, and keeps the memory of their rows. */
    public void clear() {
        size = 0;
        generation++;
        heap.clear();
    }

    /** Frees all memory. The table may be used again. */
    public void release() {
        heap.release();
        size = 0;
        generation++;
        if (memory != null) {
            moveTo(Block.EMPTY);
        }
    }

    private long bytesFor(int groups) {
        return Long.highestOneBit(2L * groups * width - 1);
    }

    private void moveTo(Block other) {
        rows.copyTo(0, other, 0, (long) size * width);
        Objects.requireNonNull(memory).free(rows);
        rows = other;
    }
}
