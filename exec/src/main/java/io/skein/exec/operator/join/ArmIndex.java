package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinSearch;
import io.skein.exec.runtime.schedule.Strand;
import java.util.function.IntUnaryOperator;

/**
 * Finds the right rows that may satisfy one arm of a search, by their {@link ArmKeys}.
 *
 * <p>Entries lie in buckets by hash, and within a bucket they ascend by the first summary. So the entries that pass the
 * first bound are those from the bucket's start up to a place that a binary search finds. They are walked backwards.
 * Each entry links to the nearest one before it with a lesser second summary, so an entry that fails the second bound
 * skips all those that must fail too. For a band, or for intervals that do not overlap, the first failure ends the walk.
 */
final class ArmIndex {
    /** A row's hash and its two summaries. */
    private static final int KEYS_BYTES = 3 * Long.BYTES;

    /** The first summary, the row's position and the link. */
    private static final int ENTRY_BYTES = Long.BYTES + 2 * Integer.BYTES;

    private static final int DIGIT_BITS = 11;

    private final int rows;
    private final int bucketBits;
    private final MemoryAccount memory;

    /** By position. */
    private final Block keys;

    /** Where each bucket ends. */
    private final Block directory;

    private Block entries;

    ArmIndex(JoinSearch.Arm arm, int rows, MemoryAccount memory) {
        this.rows = rows;
        this.memory = memory;
        this.bucketBits = arm.equalities().isEmpty() ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(rows);
        this.keys = memory.allocate(JoinTable.blockSize((long) rows * KEYS_BYTES));
        this.entries = memory.allocate(JoinTable.blockSize((long) rows * ENTRY_BYTES));
        this.directory = memory.allocate((long) Integer.BYTES << bucketBits);
    }

    /** Takes in the keys of the rows from a position on. */
    void add(int firstPosition, int count, ArmKeys right) {
        for (int row = 0; row < count; row++) {
            long position = (long) firstPosition + row;
            keys.putLong(position * KEYS_BYTES, right.hashes()[row]);
            keys.putLong(position * KEYS_BYTES + Long.BYTES, right.summaries(0)[row]);
            keys.putLong(position * KEYS_BYTES + 2 * Long.BYTES, right.summaries(1)[row]);
            entries.putLong(position * ENTRY_BYTES, right.summaries(0)[row]);
            entries.putInt(position * ENTRY_BYTES + Long.BYTES, (int) position);
        }
    }

    /** Orders and links the entries, once all have been added. */
    void build(Strand strand) {
        long varying = 0;
        boolean ascending = true;
        for (int entry = 1; entry < rows; entry++) {
            varying |= firstSummary(entry) ^ firstSummary(0);
            ascending &= firstSummary(entry - 1) <= firstSummary(entry);
        }
        Block digitEnds = memory.allocate((long) Integer.BYTES << DIGIT_BITS);
        int mask = (1 << DIGIT_BITS) - 1;
        for (int bit = 0; !ascending && bit < Long.SIZE; bit += DIGIT_BITS) {
            int shift = bit;
            if (((varying >>> shift) & mask) != 0) {
                strand.checkCancelled();
                sortBy(entry -> (int) ((firstSummary(entry) ^ Long.MIN_VALUE) >>> shift) & mask, digitEnds);
            }
        }
        memory.free(digitEnds);
        sortBy(entry -> bucketOf(hashOf(position(entry))), directory);
        for (int entry = 0; entry < rows; entry++) {
            long own = secondSummaryOf(position(entry));
            int lesser = entry - 1;
            while (lesser >= 0 && secondSummaryOf(position(lesser)) >= own) {
                lesser = link(lesser);
            }
            entries.putInt((long) entry * ENTRY_BYTES + Long.BYTES + Integer.BYTES, lesser);
        }
    }

    /** The first entry of the hash's bucket. */
    int start(long hash) {
        int bucket = bucketOf(hash);
        return bucket == 0 ? 0 : directory.getInt((bucket - 1L) * Integer.BYTES);
    }

    /** The last entry of the hash's bucket whose first summary is at most this, or else the one before the start. */
    int last(long hash, int start, long summary) {
        int low = start;
        int length = directory.getInt((long) bucketOf(hash) * Integer.BYTES) - start;
        while (length > 1) {
            int half = length >>> 1;
            low = firstSummary(low + half) <= summary ? low + half : low;
            length -= half;
        }
        return length == 1 && firstSummary(low) <= summary ? low : low - 1;
    }

    int position(int entry) {
        return entries.getInt((long) entry * ENTRY_BYTES + Long.BYTES);
    }

    int link(int entry) {
        return entries.getInt((long) entry * ENTRY_BYTES + Long.BYTES + Integer.BYTES);
    }

    long hashOf(int position) {
        return keys.getLong((long) position * KEYS_BYTES);
    }

    long secondSummaryOf(int position) {
        return keys.getLong((long) position * KEYS_BYTES + 2 * Long.BYTES);
    }

    /** Whether a walk for a left row comes upon the right row at this position. */
    boolean finds(ArmKeys left, int row, int position) {
        return hashOf(position) == left.hashes()[row]
                && keys.getLong((long) position * KEYS_BYTES + Long.BYTES) <= left.summaries(0)[row]
                && secondSummaryOf(position) <= left.summaries(1)[row];
    }

    private long firstSummary(int entry) {
        return entries.getLong((long) entry * ENTRY_BYTES);
    }

    private int bucketOf(long hash) {
        return (int) (hash >>> 1 >>> (Long.SIZE - 1 - bucketBits));
    }

    /** A stable counting sort, which leaves in {@code ends} where the entries of each digit end. */
    private void sortBy(IntUnaryOperator digitOfEntry, Block ends) {
        ends.fill(0, ends.size(), (byte) 0);
        for (int entry = 0; entry < rows; entry++) {
            increment(ends, digitOfEntry.applyAsInt(entry));
        }
        int before = 0;
        for (long at = 0; at < ends.size(); at += Integer.BYTES) {
            int count = ends.getInt(at);
            ends.putInt(at, before);
            before += count;
        }
        Block sorted = memory.allocate(entries.size());
        for (int entry = 0; entry < rows; entry++) {
            long to = (long) increment(ends, digitOfEntry.applyAsInt(entry)) * ENTRY_BYTES;
            sorted.putLong(to, firstSummary(entry));
            sorted.putInt(to + Long.BYTES, position(entry));
        }
        memory.free(entries);
        entries = sorted;
    }

    /** Returns the counter's old value. */
    private static int increment(Block counters, int counter) {
        int value = counters.getInt((long) counter * Integer.BYTES);
        counters.putInt((long) counter * Integer.BYTES, value + 1);
        return value;
    }
}
