package io.skein.core.memory;

import io.skein.core.error.SqlError;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The memory of one owner. Any thread may use it. Clearing it frees all that it and its children hold, so nothing
 * leaks on any exit; it can be used again afterwards.
 *
 * <p>Blocks whose size is a power of two, from 64 KB up, come from a pool and are much the cheapest.
 */
public final class MemoryAccount {
    /** An account gets this much while the budget has any, so that a greedy neighbour cannot make it spill each batch. */
    private static final long GUARANTEED_BYTES = 512 << 10;

    private final MemoryBudget budget;
    private final @Nullable MemoryAccount parent;
    private final MemoryAccount root;
    private final long cap;

    // All state of a tree of accounts is guarded by its root. A child is listed only while it holds something.
    private final Set<Block> blocks = new HashSet<>();
    private final Set<MemoryAccount> children = new HashSet<>();
    private long reserved;
    private long used;
    private long peak;

    MemoryAccount(MemoryBudget budget, @Nullable MemoryAccount parent, long cap) {
        this.budget = budget;
        this.parent = parent;
        this.root = parent == null ? this : parent.root;
        this.cap = cap;
    }

    /** An account within this one, whose tries are refused beyond the cap. */
    public MemoryAccount child(long childCap) {
        return new MemoryAccount(budget, this, childCap);
    }

    /** A block with arbitrary contents, or null if the caller should spill instead. */
    public @Nullable Block tryAllocate(long bytes) {
        return tryReserve(bytes) ? take(bytes) : null;
    }

    /** A block with arbitrary contents, whatever the cap; fails with {@code 53200} if the budget is exhausted. */
    public Block allocate(long bytes) {
        reserve(bytes);
        return take(bytes);
    }

    /** Frees a block of this account. No other thread may be using it. Freeing it again does nothing. */
    public void free(Block block) {
        synchronized (root) {
            if (blocks.remove(block)) {
                discard(block);
            } else if (block.leaveFile()) {
                block.invalidate();
            }
        }
    }

    /**
     * Moves a block that no longer changes to a copy of its bytes in a file. Returns what frees its former place, to be run
     * once no thread can still be reading there.
     */
    public Runnable relocate(Block block, MappedFile.Extent copy) {
        synchronized (root) {
            Block former = block.twin();
            block.moveTo(copy);
            if (blocks.remove(block)) {
                blocks.add(former);
            }
            return () -> free(former);
        }
    }

    /** As {@link #tryAllocate}, for memory that the caller takes from the heap. */
    public boolean tryReserve(long bytes) {
        synchronized (root) {
            for (MemoryAccount account = this; account != null; account = account.parent) {
                if (bytes > account.cap - account.used) {
                    return false;
                }
            }
            boolean guaranteed = used + bytes <= Math.min(GUARANTEED_BYTES, budget.limit() / 256);
            return charge(bytes, guaranteed ? budget.limit() : budget.ceilingForOptional(root.used));
        }
    }

    /** As {@link #allocate}, for memory that the caller takes from the heap. */
    public void reserve(long bytes) {
        synchronized (root) {
            if (!charge(bytes, budget.limit())) {
                throw budget.exhausted(bytes);
            }
        }
    }

    /** Gives back what was reserved. */
    public void release(long bytes) {
        synchronized (root) {
            reserved -= bytes;
            adjust(-bytes);
            budget.refund(bytes);
        }
    }

    /** Bytes held now, with those of children. */
    public long used() {
        synchronized (root) {
            return used;
        }
    }

    /** The most that was ever held. */
    public long peak() {
        synchronized (root) {
            return peak;
        }
    }

    /** About the most that tries could bring this account to, for sizing buffers. */
    public long limit() {
        return Math.min(cap, parent == null ? budget.limit() / 2 : parent.limit());
    }

    /** Frees everything. No other thread may be using any of it. */
    public void clear() {
        synchronized (root) {
            if (used == 0 && blocks.isEmpty()) {
                return;
            }
            for (MemoryAccount child : List.copyOf(children)) {
                child.clear();
            }
            blocks.forEach(this::discard);
            blocks.clear();
            release(reserved);
        }
    }

    private Block take(long bytes) {
        Block block;
        try {
            block = new Block(budget.take(bytes), bytes);
        } catch (SqlError refused) {
            release(bytes);
            throw refused;
        }
        synchronized (root) {
            blocks.add(block);
        }
        return block;
    }

    private void discard(Block block) {
        long bytes = block.size();
        budget.give(block.invalidate(), bytes);
        release(bytes);
    }

    private boolean charge(long bytes, long ceiling) {
        if (!budget.tryCharge(bytes, ceiling)) {
            return false;
        }
        reserved += bytes;
        adjust(bytes);
        return true;
    }

    private void adjust(long bytes) {
        boolean wasEmpty = used == 0;
        used += bytes;
        peak = Math.max(peak, used);
        if (parent != null) {
            if (used == 0) {
                parent.children.remove(this);
            } else if (wasEmpty) {
                parent.children.add(this);
            }
            parent.adjust(bytes);
        }
    }
}
