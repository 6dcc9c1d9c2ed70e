package io.skein.exec.aggregate;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the group of each of the {@link KeyCodes} in an array, so that keys with few values are hashed once and not
 * for each row. It is only a cache in front of the hash index, and may be dropped whenever the codes change.
 */
final class DirectIndex {
    private static final int MOST_BITS = 20;

    /** Each row group brings its own dictionaries, so what is remembered of them must pay within a row group. */
    private static final int MOST_BITS_WITH_DICTIONARIES = 13;

    /** Rows that must have come, before the first attempt and after each that fails. */
    private static final int FIRST_PAUSE = 256;

    private static final int LONGEST_PAUSE = 1 << 18;

    private final HashIndex index;
    private final MemoryAccount memory;
    private final KeyCodes keyCodes;
    private final Batch missedKeys;
    private Block groupOfCode = Block.EMPTY;
    private int[] missedRows = {};
    private int[] missedGroups = {};
    private int pause = FIRST_PAUSE;
    private int rowsToWait = FIRST_PAUSE;

    DirectIndex(List<SqlType> types, HashIndex index, MemoryAccount memory) {
        this.index = index;
        this.memory = memory;
        this.keyCodes = new KeyCodes(types.size());
        this.missedKeys = Batch.of(types);
    }

    /** As {@link HashIndex#assign}. */
    void assign(Batch keys, int[] groups) {
        int[] codes = codesOf(keys);
        if (codes == null) {
            index.assign(keys, groups);
            return;
        }
        Block block = groupOfCode;
        int anyMissed = 0;
        for (int row = 0; row < keys.size(); row++) {
            int group = block.getInt((long) codes[row] * Integer.BYTES) - 1;
            groups[row] = group;
            anyMissed |= group;
        }
        if (anyMissed < 0) {
            resolveMisses(keys, codes, groups);
        }
    }

    void release() {
        drop();
        keyCodes.forget();
    }

    private void resolveMisses(Batch keys, int[] codes, int[] groups) {
        if (missedRows.length == 0) {
            missedRows = new int[Batch.MAX_ROWS];
            missedGroups = new int[Batch.MAX_ROWS];
        }
        int missed = 0;
        for (int row = 0; row < keys.size(); row++) {
            missedRows[missed] = row;
            missed += groups[row] >>> 31;
        }
        index.assign(missedKeys.gather(keys, missedRows, missed), missedGroups);
        for (int i = 0; i < missed; i++) {
            groups[missedRows[i]] = missedGroups[i];
            groupOfCode.putInt((long) codes[missedRows[i]] * Integer.BYTES, missedGroups[i] + 1);
        }
    }

    private int @Nullable [] codesOf(Batch keys) {
        if (groupOfCode.size() > 0) {
            int[] codes = keyCodes.encode(keys);
            if (codes != null) {
                return codes;
            }
            drop();
        } else if (rowsToWait > keys.size()) {
            rowsToWait -= keys.size();
            return null;
        }
        int bits = keyCodes.fit(keys);
        int mostBits = keyCodes.usesDictionaries() ? MOST_BITS_WITH_DICTIONARIES : MOST_BITS;
        Block block = bits > mostBits ? null : memory.tryAllocate((long) Integer.BYTES << bits);
        if (block == null) {
            pause = Math.min(2 * pause, LONGEST_PAUSE);
            rowsToWait = pause;
            return null;
        }
        block.fill(0, block.size(), (byte) 0);
        groupOfCode = block;
        return keyCodes.encode(keys);
    }

    private void drop() {
        memory.free(groupOfCode);
        groupOfCode = Block.EMPTY;
    }
}
