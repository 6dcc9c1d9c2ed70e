package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;

/**
 * Finds groups by the hash of their keys, with linear probing. A slot holds the upper half of a hash and a group. A
 * batch is matched by those halves alone, and the keys are compared afterwards, a column at a time.
 */
final class GroupHashIndex {
    /** Unlike those by which rows were dealt to this participant and this partition. */
    private static final long SEED = 0x67726f7570L;

    private static final long HASH_HALF = 0xFFFF_FFFF_0000_0000L;
    private static final int FEWEST_SLOTS = 16;
    private static final int CACHED_BYTES = 256 << 10;

    private final GroupKeys keys;
    private final StateTable table;
    private final MemoryAccount memory;
    private final RowHasher hasher;
    private Block slots = Block.EMPTY;
    private int shift;
    private int indexed;
    private int[] fresh = {};
    private int[] known = {};
    private boolean[] doubtful = {};

    @SuppressWarnings("UnusedVariable") // Written so that the loads which warm the cache are not optimized away.
    private long touched;

    GroupHashIndex(GroupKeys keys, StateTable table, MemoryAccount memory, boolean colliding) {
        this.keys = keys;
        this.table = table;
        this.memory = memory;
        this.hasher =
                new RowHasher(keys.types(), Grouping.columns(0, keys.types().size()), SEED, colliding);
    }

    /** Makes room for so many groups in all. Unless that is required, the account may refuse it. */
    boolean reserve(int groups, boolean required) {
        long capacity = Math.max(FEWEST_SLOTS, Long.highestOneBit(4L * groups - 1));
        if (capacity * Long.BYTES <= slots.size()) {
            return true;
        }
        long bytes = capacity * Long.BYTES;
        Block larger = required ? memory.allocate(bytes) : memory.tryAllocate(bytes);
        if (larger != null) {
            moveTo(larger);
        }
        return larger != null;
    }

    /** Writes the group of each row, adding those that are new. There must be room for all rows to be new. */
    void assign(Batch batch, int[] groups) {
        catchUp();
        int size = batch.size();
        if (fresh.length < size) {
            fresh = new int[Math.max(size, 2 * fresh.length)];
            known = new int[fresh.length];
            doubtful = new boolean[fresh.length];
        }
        long[] hashes = hasher.hash(batch);
        if (slots.size() > CACHED_BYTES) {
            touch(hashes, size);
        }
        int added = probe(hashes, size, groups);
        keys.addGroups(batch, fresh, added);
        if (keys.markDoubtful(batch, known, size - added, groups, doubtful)) {
            for (int row = 0; row < size; row++) {
                if (doubtful[row]) {
                    doubtful[row] = false;
                    groups[row] = findOrAdd(batch, row, hashes[row]);
                }
            }
        }
        indexed = table.size();
    }

    void clear() {
        if (indexed > 0) {
            slots.fill(0, slots.size(), (byte) 0);
            indexed = 0;
        }
    }

    void release() {
        memory.free(slots);
        slots = Block.EMPTY;
        indexed = 0;
    }

    /** A loop without branches has many cache misses in flight at once, which the probing loop cannot. */
    private void touch(long[] hashes, int size) {
        Block block = slots;
        long sum = 0;
        for (int row = 0; row < size; row++) {
            sum += block.getLong(home(hashes[row]));
        }
        touched = sum;
    }

    /** Gives each row the first group with its half of a hash, or the next free number. Returns how many got those. */
    private int probe(long[] hashes, int size, int[] groups) {
        Block block = slots;
        long mask = block.size() - 1;
        int first = table.size();
        int added = 0;
        for (int row = 0; row < size; row++) {
            long hash = hashes[row];
            long at = home(hash);
            long slot = block.getLong(at);
            while (slot != 0 && ((slot ^ hash) & HASH_HALF) != 0) {
                at = (at + Long.BYTES) & mask;
                slot = block.getLong(at);
            }
            if (slot == 0) {
                groups[row] = first + added;
                block.putLong(at, slotOf(hash, first + added));
                fresh[added++] = row;
            } else {
                groups[row] = groupOf(slot);
                known[row - added] = row;
            }
        }
        return added;
    }

    private int findOrAdd(Batch batch, int row, long hash) {
        long at = home(hash);
        for (long slot = slots.getLong(at); slot != 0; slot = slots.getLong(at)) {
            if (((slot ^ hash) & HASH_HALF) == 0 && keys.matches(groupOf(slot), batch, row)) {
                return groupOf(slot);
            }
            at = (at + Long.BYTES) & (slots.size() - 1);
        }
        int group = table.size();
        slots.putLong(at, slotOf(hash, group));
        fresh[0] = row;
        keys.addGroups(batch, fresh, 1);
        return group;
    }

    /** Takes in the groups that were added to the table behind this one's back. */
    private void catchUp() {
        while (indexed < table.size()) {
            int count = Math.min(Groups.perBatch(table, Batch.MAX_ROWS), table.size() - indexed);
            long[] hashes = hasher.hash(keys.load(indexed, count));
            touch(hashes, count);
            for (int i = 0; i < count; i++) {
                insert(slotOf(hashes[i], indexed++));
            }
        }
    }

    private void moveTo(Block larger) {
        Block smaller = slots;
        larger.fill(0, larger.size(), (byte) 0);
        slots = larger;
        shift = Long.numberOfLeadingZeros(larger.size() / Long.BYTES - 1);
        for (long at = 0; indexed > 0 && at < smaller.size(); at += Long.BYTES) {
            long slot = smaller.getLong(at);
            if (slot != 0) {
                insert(slot);
            }
        }
        memory.free(smaller);
    }

    private void insert(long slot) {
        long at = home(slot);
        while (slots.getLong(at) != 0) {
            at = (at + Long.BYTES) & (slots.size() - 1);
        }
        slots.putLong(at, slot);
    }

    /** The uppermost bits choose the slot, so that growing reads and writes the slots nearly in order. */
    private long home(long hash) {
        return (hash >>> shift) * Long.BYTES;
    }

    private static long slotOf(long hash, int group) {
        return (hash & HASH_HALF) | (group + 1);
    }

    private static int groupOf(long slot) {
        return (int) slot - 1;
    }
}
