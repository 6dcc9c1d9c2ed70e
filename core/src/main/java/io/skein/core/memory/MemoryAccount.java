package io.skein.core.memory;

import io.skein.core.error.SqlError;
import io.skein.core.host.NotInlined;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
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

    /** Less than this is not worth a file. */
    private static final long LEAST_PAGED_OUT = 16 << 10;

    /** So much is moved at a time, which keeps short the wait of the statement that asks and of the one that is moved. */
    private static final long MOST_PAGED_OUT = 8 << 20;

    private final MemoryBudget budget;
    private final @Nullable MemoryAccount parent;
    private final MemoryAccount root;
    private final long cap;

    // All state of a tree of accounts is guarded by its root. A child is listed only while it holds something.
    private final Set<Block> blocks = new HashSet<>();
    private final Set<MemoryAccount> children = new HashSet<>();
    private final PagingSpace paging;

    /** Made in advance, since freeing must succeed on a full heap. */
    private final UnaryOperator<Block> freeing = this::freeNow;

    private long reserved;
    private long used;
    private long peak;
    private SpillObserver observer = SpillObserver.NONE;

    MemoryAccount(MemoryBudget budget, @Nullable MemoryAccount parent, long cap) {
        this.budget = budget;
        this.parent = parent;
        this.root = parent == null ? this : parent.root;
        this.cap = cap;
        this.paging = parent == null ? new PagingSpace(budget) : parent.paging;
    }

    /** An account within this one, whose tries are refused beyond the cap. */
    public MemoryAccount child(long childCap) {
        return new MemoryAccount(budget, this, childCap);
    }

    /** A block with arbitrary contents, or null if the caller should spill instead. */
    public @Nullable Block tryAllocate(long bytes) {
        return tryReserve(bytes) ? NotInlined.get(() -> take(bytes)) : null;
    }

    /** A block with arbitrary contents, whatever the cap. If the budget is exhausted, it lies in a mapped file. */
    public Block allocate(long bytes) {
        return NotInlined.get(() -> takeOrPage(bytes));
    }

    private Block takeOrPage(long bytes) {
        if (!chargeOrReclaim(bytes, true)) {
            return page(bytes);
        }
        try {
            return take(bytes);
        } catch (SqlError refused) {
            // A lenient budget serves commits, which cannot stop halfway.
            if (budget.isStrict()) {
                throw refused;
            }
            return page(bytes);
        }
    }

    /** An empty file in the budget's directory, which the caller must close. */
    public TemporaryFile newFile() {
        return new TemporaryFile(budget, root.observer);
    }

    /** Reports the files of this root and its children. To be called before the account is used. */
    public MemoryAccount observedBy(SpillObserver spills) {
        observer = spills;
        return this;
    }

    /** Frees a block of this account. No other thread may be using it. Freeing it again does nothing. */
    public void free(Block block) {
        NotInlined.apply(freeing, block);
    }

    private Block freeNow(Block block) {
        synchronized (root) {
            if (blocks.remove(block)) {
                discard(block);
            } else if (block.leaveFile()) {
                block.invalidate();
            }
        }
        return block;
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
        return !budget.strikes(Faults.Point.TRY) && NotInlined.get(() -> chargeOrReclaim(bytes, false));
    }

    /** For memory that the caller must take from the heap; fails with {@code 53200} if the budget is exhausted. */
    public void reserve(long bytes) {
        if (!chargeOrReclaim(bytes, true)) {
            throw budget.exhausted(bytes);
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

    /** Whether this account, which is a root, has much that counts against the budget. */
    public boolean isWorthPagingOut() {
        synchronized (root) {
            return used - paging.bytes() >= LEAST_PAGED_OUT;
        }
    }

    /** Moves some blocks to mapped files, and returns whether there were any. No other thread may be using the account. */
    public boolean pageOut() {
        synchronized (root) {
            return pageOut(MOST_PAGED_OUT) > 0;
        }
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
            // Each block leaves the set before it is freed, so that a second attempt after a full heap frees none
            // twice.
            for (Iterator<Block> held = blocks.iterator(); held.hasNext(); ) {
                Block block = held.next();
                held.remove();
                discard(block);
            }
            release(reserved);
        }
    }

    private long pageOut(long wanted) {
        long moved = 0;
        for (Block block : blocks) {
            if (moved < wanted && block.canBePagedOut()) {
                budget.give(block.pageOutTo(paging.allocate(block.size())), block.size());
                budget.refund(block.size());
                moved += block.size();
            }
        }
        for (MemoryAccount child : children) {
            moved += moved < wanted ? child.pageOut(wanted - moved) : 0;
        }
        return moved;
    }

    /** Reclaims outside the lock, since that takes the locks of other trees. */
    private boolean chargeOrReclaim(long bytes, boolean required) {
        do {
            synchronized (root) {
                if (!required && exceedsACap(bytes)) {
                    return false;
                }
                if (charge(
                        bytes,
                        required || isGuaranteed(bytes)
                                ? budget.limit()
                                : budget.ceilingForOptional(root.used - paging.bytes()))) {
                    return true;
                }
            }
        } while (budget.reclaim());
        return false;
    }

    private boolean exceedsACap(long bytes) {
        return bytes > cap - used || (parent != null && parent.exceedsACap(bytes));
    }

    private boolean isGuaranteed(long bytes) {
        return used + bytes <= Math.min(GUARANTEED_BYTES, budget.limit() / 256);
    }

    private Block page(long bytes) {
        if (!budget.canPage()) {
            throw budget.exhausted(bytes);
        }
        synchronized (root) {
            try {
                Block block = paging.allocate(bytes);
                blocks.add(block);
                reserved += bytes;
                adjust(bytes);
                return block;
            } catch (SqlError failure) {
                if (budget.isStrict()) {
                    throw failure;
                }
                charge(bytes, Long.MAX_VALUE);
                return take(bytes);
            }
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
        PagingFile file = block.pagingFile();
        if (file == null) {
            budget.give(block.invalidate(), bytes);
            release(bytes);
        } else {
            paging.free(file, block.invalidate(), bytes);
            reserved -= bytes;
            adjust(-bytes);
        }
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
            // The counts come first, so that a full heap cannot leave them at odds.
            parent.adjust(bytes);
            if (used == 0) {
                parent.children.remove(this);
            } else if (wasEmpty) {
                parent.children.add(this);
            }
        } else if (used == 0) {
            paging.trim();
        }
    }
}
