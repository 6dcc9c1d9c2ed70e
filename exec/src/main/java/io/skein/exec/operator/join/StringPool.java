package io.skein.exec.operator.join;

import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import org.jspecify.annotations.Nullable;

/** Numbers the distinct strings of one column of a table from 1, until there are too many. Any thread may add to it. */
final class StringPool {
    static final int MOST_ENTRIES = 1 << 13;
    private static final int MOST_BYTES = 1 << 18;
    private static final short ABSENT = -1;

    /** What an entry takes of the heap besides its bytes, when every array has just doubled, with its snapshot. */
    private static final int ENTRY_BYTES = 56;

    private final MemoryAccount memory;

    private final BytesVector entries = new BytesVector();
    private short[] slots = new short[16];
    private int size;
    private int longest;
    private long reserved;
    private volatile boolean full;

    /**
     * A copy of the pool as it once was, which threads search without its monitor. Strings that are worth pooling repeat, so
     * the copy soon has them all, and then no batch takes the monitor.
     */
    private volatile Snapshot snapshot = new Snapshot(new BytesVector(), new short[1]);
    /** How many strings were found under the monitor. A new snapshot pays when they are as many as it would copy. */
    private int missed;

    @SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
    private record Snapshot(BytesVector entries, short[] slots) {}

    /** Remembers, for one thread, the numbers of the entries of the dictionary that its last strings came from. */
    static final class Translation {
        private @Nullable Dictionary source;
        private short[] numbers = {};

        private short[] of(Dictionary dictionary) {
            if (dictionary != source) {
                source = dictionary;
                numbers = new short[dictionary.size()];
            }
            return numbers;
        }
    }

    StringPool(MemoryAccount memory) {
        this.memory = memory;
    }

    /** Writes the number of each string, and 0 for a NULL. Returns false, from then on, if the pool is full. */
    boolean number(BytesVector strings, int count, Translation translation, long[] numbers) {
        if (full) {
            return false;
        }
        Dictionary source = strings.dictionary();
        short[] known = source == null ? null : translation.of(source);
        Snapshot seen = snapshot;
        for (int row = 0; row < count; row++) {
            short number = 0;
            if (!strings.isNull(row)) {
                number = known == null ? 0 : known[strings.codes()[row]];
                if (number == 0) {
                    number = seen.slots[slotOf(seen.slots, seen.entries, strings, row)];
                }
                if (number == 0) {
                    int firstNew = row;
                    return NotInlined.get(() -> numberRest(strings, firstNew, count, known, numbers));
                }
                if (known != null) {
                    known[strings.codes()[row]] = number;
                }
            }
            numbers[row] = number;
        }
        return true;
    }

    /**
     * Writes the number of each string, and -1 for a NULL or one that is not here. Each entry of a dictionary is looked up
     * once. Nothing may be added from now on, so any number of threads may do this at once.
     */
    void find(BytesVector strings, int count, Translation translation, long[] numbers) {
        Dictionary source = strings.dictionary();
        if (source == null) {
            for (int row = 0; row < count; row++) {
                numbers[row] = strings.isNull(row) ? ABSENT : find(strings, row);
            }
            return;
        }
        short[] known = translation.of(source);
        int[] codes = strings.codes();
        for (int row = 0; row < count; row++) {
            int code = codes[row];
            if (known[code] == 0) {
                known[code] = find(source.values(), code);
            }
            numbers[row] = strings.isNull(row) ? ABSENT : known[code];
        }
    }

    /** The strings so far, in which the code of each is one less than its number. Nothing may be added while it is read. */
    synchronized Dictionary dictionary() {
        return new Dictionary(entries, size);
    }

    synchronized int longest() {
        return longest;
    }

    private synchronized boolean numberRest(
            BytesVector strings, int from, int count, short @Nullable [] known, long[] numbers) {
        for (int row = from; row < count && !full; row++) {
            if (strings.isNull(row)) {
                numbers[row] = 0;
            } else if (known == null) {
                numbers[row] = numberOf(strings, row);
            } else {
                int code = strings.codes()[row];
                known[code] = known[code] == 0 ? numberOf(strings, row) : known[code];
                numbers[row] = known[code];
            }
        }
        if (!full && missed >= size) {
            BytesVector copy = new BytesVector();
            copy.copyRange(0, entries, 0, size);
            snapshot = new Snapshot(copy, slots.clone());
            missed = 0;
        }
        return !full;
    }

    private short find(BytesVector strings, int row) {
        short number = slots[slotOf(slots, entries, strings, row)];
        return number == 0 ? ABSENT : number;
    }

    private short numberOf(BytesVector strings, int row) {
        int slot = slotOf(slots, entries, strings, row);
        if (slots[slot] != 0) {
            missed++;
            return slots[slot];
        }
        int length = strings.lengths()[row];
        full = size == MOST_ENTRIES || length > MOST_BYTES - entries.usedBytes() || !reserveFor(length);
        if (full) {
            return 0;
        }
        longest = Math.max(longest, length);
        entries.copyRange(size, strings, row, 1);
        slots[slot] = (short) ++size;
        if (4 * size > slots.length) {
            slots = new short[2 * slots.length];
            for (int entry = 0; entry < size; entry++) {
                slots[slotOf(slots, entries, entries, entry)] = (short) (entry + 1);
            }
        }
        return (short) size;
    }

    /** The slot that holds the string, or the free one that would. */
    private static int slotOf(short[] slots, BytesVector entries, BytesVector strings, int row) {
        int mask = slots.length - 1;
        int slot = (int) RowHasher.ofBytes(strings, row) & mask;
        while (slots[slot] != 0 && !entries.hasSameBytes(slots[slot] - 1, strings, row)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean reserveFor(int length) {
        long needed = 3L * (entries.usedBytes() + length) + (long) ENTRY_BYTES * (size + 1);
        if (needed > reserved && memory.tryReserve(2 * needed - reserved)) {
            reserved = 2 * needed;
        }
        return needed <= reserved;
    }
}
