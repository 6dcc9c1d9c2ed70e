package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;

/**
 * Finds groups by the hash of their keys, with linear probing. A slot holds the upper half of a hash and a group. A
 * batch is matched by those halves alone, and the keys are compared afterwards, a column at a time.
 *
 * <p>Whether a slot is empty, matches or belongs to another key is a matter of chance, so a branch on that would often be
 * mispredicted. The rows of a batch therefore probe in rounds, one slot each, in loops that have no such branch.
 */
final class GroupHashIndex {
    /** Unlike those by which rows were dealt to this participant and this partition. */
    private static final long SEED = 0x67726f7570L;

    private static final long HASH_HALF = 0xFFFF_FFFF_0000_0000L;

    /** It is set in the half of every hash, so that none matches an empty slot. */
    private static final long OCCUPIED = 1L << Integer.SIZE;

    private static final int FEWEST_SLOTS = 16;
    private static final int SLOTS_MOVED_AT_ONCE = 256;

    private final GroupKeys keys;
    private final StateTable table;
    private final MemoryAccount memory;
    private final RowHasher hasher;
    private Block slots = Block.EMPTY;
    private int shift;
    private int indexed;
    private int[] fresh = {};
    private int[] known = {};
    private int[] pending = {};
    private long[] found = {};
    private boolean[] doubtful = {};
    private int freshCount;
    private int knownCount;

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
            pending = new int[fresh.length];
            found = new long[fresh.length];
            doubtful = new boolean[fresh.length];
        }
        long[] hashes = hasher.hash(batch);
        readHomes(hashes, size);
        int left = matchHomes(hashes, size, groups);
        for (long distance = 0; left > 0; distance += Long.BYTES) {
            left = probe(hashes, left, distance, groups);
        }
        keys.addGroups(batch, fresh, freshCount);
        if (keys.markDoubtful(batch, known, knownCount, groups, doubtful)) {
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

    /** So short a loop has many cache misses in flight at once. */
    private void readHomes(long[] hashes, int size) {
        Block block = slots;
        long[] to = found;
        for (int row = 0; row < size; row++) {
            to[row] = block.getLong(home(hashes[row]));
        }
    }

    /** Gives rows the group in their first slot if it has their half of a hash. Returns how many others are pending. */
    private int matchHomes(long[] hashes, int size, int[] groups) {
        long[] homes = found;
        int[] matched = known;
        int[] others = pending;
        int left = 0;
        for (int row = 0; row < size; row++) {
            groups[row] = groupOf(homes[row]);
            matched[row - left] = row;
            others[left] = row;
            left += differs(homes[row], hashes[row]);
        }
        knownCount = size - left;
        freshCount = 0;
        return left;
    }

    /**
     * Lets each pending row try the slot at a distance from its first. An empty one gets the next free group. Returns how
     * many rows have met another hash, and are still pending.
     */
    private int probe(long[] hashes, int count, long distance, int[] groups) {
        Block block = slots;
        long mask = block.size() - 1;
        int[] rows = pending;
        int first = table.size();
        int added = freshCount;
        int matched = knownCount;
        int left = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            long hash = hashes[row];
            long at = (home(hash) + distance) & mask;
            long slot = block.getLong(at);
            int empty = 1 - occupancy(slot);
            slot |= -empty & slotOf(hash, first + added);
            block.putLong(at, slot);
            groups[row] = groupOf(slot);
            int other = differs(slot, hash);
            fresh[added] = row;
            known[matched] = row;
            rows[left] = row;
            added += empty;
            matched += 1 - empty - other;
            left += other;
        }
        freshCount = added;
        knownCount = matched;
        return left;
    }

    private int findOrAdd(Batch batch, int row, long hash) {
        long at = home(hash);
        for (long slot = slots.getLong(at); slot != 0; slot = slots.getLong(at)) {
            if (differs(slot, hash) == 0 && keys.matches(groupOf(slot), batch, row)) {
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
        if (indexed > 0) {
            insertAllOf(smaller);
        }
        memory.free(smaller);
    }

    private void insertAllOf(Block others) {
        long[] moved = new long[(int) Math.min(SLOTS_MOVED_AT_ONCE, others.size() / Long.BYTES)];
        for (long at = 0; at < others.size(); at += (long) moved.length * Long.BYTES) {
            others.read(at, moved, 0, moved.length);
            int count = 0;
            for (long slot : moved) {
                moved[count] = slot;
                count += occupancy(slot);
            }
            for (int i = 0; i < count; i++) {
                insert(moved[i]);
            }
        }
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
        return (hash & HASH_HALF) | OCCUPIED | group;
    }

    /** 1 for a slot that has a group, and otherwise 0. */
    private static int occupancy(long slot) {
        return (int) (slot >>> Integer.SIZE) & 1;
    }

    /** 0 if the slot has this half of a hash, and otherwise 1. */
    private static int differs(long slot, long hash) {
        return (int) (-((slot ^ (hash | OCCUPIED)) >>> Integer.SIZE) >>> (Long.SIZE - 1));
    }

    private static int groupOf(long slot) {
        return (int) slot;
    }
}
