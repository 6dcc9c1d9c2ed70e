package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.StateTable;
import io.skein.core.host.NotInlined;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Layout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds groups in an array, by their {@link KeyCodes}. If the keys are integers it has all groups, and is rebuilt when
 * their range grows. Dictionaries change too often for that, so with them it is only a cache before the hash index.
 *
 * <p>Its {@link NotInlined} calls help to halve the JIT's time on aggregation in the TPC-H benchmark.
 */
final class DirectIndex {
    /** An array of this many bits of code is cheap whatever it holds. */
    private static final int SMALL_BITS = 13;

    private static final int MOST_BITS = 26;

    /** With dictionaries the array starts empty for each, so it must be quick to clear. This fits any of a table's. */
    private static final int MOST_CACHE_BITS = 16;

    /** A large array before the hash index has paid for being cleared once it has spared a look-up for so many entries. */
    private static final int ENTRIES_PER_HIT = 16;

    /** How sparse a larger array may be. It is given up later than it is taken up, since either costs a rebuild. */
    private static final int ENTRIES_PER_GROUP_TO_START = 16;

    private static final int ENTRIES_PER_GROUP_TO_STAY = 64;

    /** Rows that must have come, before the first attempt and after each that fails. */
    private static final int FIRST_PAUSE = 256;

    private static final int LONGEST_PAUSE = 1 << 16;

    /** In an entry, which otherwise holds 0 or one more than a group: its group is about to be looked up. */
    private static final int SOUGHT = -1;

    private final GroupKeys keys;
    private final StateTable table;
    private final GroupHashIndex hashIndex;
    private final MemoryAccount memory;
    private final KeyCodes keyCodes;
    private final boolean complete;
    private final Batch missedKeys;
    private Block groupOfCode = Block.EMPTY;
    private int[] missedRows = {};
    private int[] soughtRows = {};
    private int[] missedGroups = {};
    private long hits;
    private int pause = FIRST_PAUSE;
    private int rowsToWait = FIRST_PAUSE;

    DirectIndex(GroupKeys keys, StateTable table, GroupHashIndex hashIndex, MemoryAccount memory) {
        this.keys = keys;
        this.table = table;
        this.hashIndex = hashIndex;
        this.memory = memory;
        this.keyCodes = new KeyCodes(keys.types().size());
        this.complete = keys.types().stream().allMatch(type -> type.layout() == Layout.LONG);
        this.missedKeys = Batch.of(keys.types());
    }

    /** Whether it is in use, and needs no hash index. */
    boolean standsAlone() {
        return complete && groupOfCode.size() > 0;
    }

    /** The codes of a batch's keys, or null if the batch is not for this index. */
    int @Nullable [] encode(Batch batch) {
        boolean inUse = groupOfCode.size() > 0;
        if (inUse) {
            int[] codes = keyCodes.encode(batch);
            if (codes != null) {
                return codes;
            }
            boolean paid = complete || hasPaid();
            drop();
            if (!paid) {
                return rest(true);
            }
        } else if (rowsToWait > batch.size()) {
            rowsToWait -= batch.size();
            return null;
        }
        if (NotInlined.get(() -> rebuild(batch, inUse))) {
            return keyCodes.encode(batch);
        }
        return rest(inUse);
    }

    /** As {@link GroupHashIndex#assign}, for a batch that has just been encoded. */
    void assign(Batch batch, int[] codes, int[] groups) {
        int size = batch.size();
        hits += size;
        if (readGroups(codes, size, groups)) {
            return;
        }
        if (missedRows.length == 0) {
            missedRows = new int[Batch.MAX_ROWS];
            soughtRows = new int[complete ? 0 : Batch.MAX_ROWS];
            missedGroups = new int[Batch.MAX_ROWS];
        }
        int missed = 0;
        for (int row = 0; row < size; row++) {
            missedRows[missed] = row;
            missed += groups[row] >>> 31;
        }
        if (complete) {
            addMissed(batch, codes, missed, groups);
        } else {
            lookUpMissed(batch, codes, missed, groups);
        }
    }

    void release() {
        drop();
        keyCodes.forget();
    }

    private boolean hasPaid() {
        return groupOfCode.size() <= entry(1 << SMALL_BITS) || entry(ENTRIES_PER_HIT) * hits >= groupOfCode.size();
    }

    /** Leaves the next rows to the hash index, for longer each time. */
    private int @Nullable [] rest(boolean wasInUse) {
        if (wasInUse) {
            keyCodes.forget();
        }
        pause = Math.min(2 * pause, LONGEST_PAUSE);
        rowsToWait = pause;
        return null;
    }

    /** Without a branch on whether a key has come earlier in the batch, which short runs would make unpredictable. */
    private void addMissed(Batch batch, int[] codes, int missed, int[] groups) {
        Block block = groupOfCode;
        int[] rows = missedRows;
        int first = table.size();
        int added = 0;
        for (int i = 0; i < missed; i++) {
            int row = rows[i];
            int known = block.getInt(entry(codes[row]));
            int isNew = (known - 1) >> 31;
            known |= isNew & (first + added + 1);
            block.putInt(entry(codes[row]), known);
            groups[row] = known - 1;
            rows[added] = row;
            added -= isNew;
        }
        keys.addGroups(batch, rows, added);
    }

    /** With a new dictionary every row is missed, so only the first of each code is looked up. */
    private void lookUpMissed(Batch batch, int[] codes, int missed, int[] groups) {
        Block block = groupOfCode;
        int[] rows = missedRows;
        int[] firstRows = soughtRows;
        int firsts = 0;
        for (int i = 0; i < missed; i++) {
            long entry = entry(codes[rows[i]]);
            firstRows[firsts] = rows[i];
            firsts += 1 + block.getInt(entry);
            block.putInt(entry, SOUGHT);
        }
        hits -= firsts;
        Batch sought = missedKeys.gather(batch, firstRows, firsts);
        NotInlined.run(() -> hashIndex.assign(sought, missedGroups));
        for (int i = 0; i < firsts; i++) {
            block.putInt(entry(codes[firstRows[i]]), missedGroups[i] + 1);
        }
        for (int i = 0; i < missed; i++) {
            groups[rows[i]] = block.getInt(entry(codes[rows[i]])) - 1;
        }
    }

    /** Writes the group of each row, or -1. Returns whether all have one. */
    private boolean readGroups(int[] codes, int size, int[] groups) {
        Block block = groupOfCode;
        int anyMissed = 0;
        for (int row = 0; row < size; row++) {
            int group = block.getInt(entry(codes[row])) - 1;
            groups[row] = group;
            anyMissed |= group;
        }
        return anyMissed >= 0;
    }

    private boolean rebuild(Batch batch, boolean inUse) {
        long entriesPerGroup = inUse ? ENTRIES_PER_GROUP_TO_STAY : ENTRIES_PER_GROUP_TO_START;
        int affordable = Long.SIZE - 1 - Long.numberOfLeadingZeros(entriesPerGroup * table.size());
        int mostBits = complete ? Math.max(SMALL_BITS, Math.min(affordable, MOST_BITS)) : MOST_CACHE_BITS;
        int bits = inUse ? keyCodes.extend(batch) : keyCodes.fit(batch);
        int stored = complete ? table.size() : 0;
        for (int first = 0; !inUse && first < stored && bits <= mostBits; first += Batch.MAX_ROWS) {
            bits = keyCodes.fit(storedFrom(first));
        }
        Block block = bits > mostBits ? null : memory.tryAllocate(entry(1 << bits));
        if (block == null) {
            return false;
        }
        block.fill(0, block.size(), (byte) 0);
        for (int group = 0; group < stored; ) {
            Batch part = storedFrom(group);
            int[] codes = Objects.requireNonNull(keyCodes.encode(part));
            for (int row = 0; row < part.size(); row++) {
                block.putInt(entry(codes[row]), ++group);
            }
        }
        groupOfCode = block;
        hits = 0;
        return true;
    }

    private Batch storedFrom(int first) {
        return keys.load(first, Math.min(Batch.MAX_ROWS, table.size() - first));
    }

    private void drop() {
        memory.free(groupOfCode);
        groupOfCode = Block.EMPTY;
    }

    private static long entry(int code) {
        return (long) code * Integer.BYTES;
    }
}
