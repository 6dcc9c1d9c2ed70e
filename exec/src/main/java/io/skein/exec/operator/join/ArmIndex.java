package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinSearch;
import io.skein.exec.runtime.schedule.Strand;
import java.util.Arrays;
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

    /** Its keys, its entry, the entry's details and up to two buckets. */
    static final int BYTES_PER_ROW = KEYS_BYTES + 2 * ENTRY_BYTES + 2 * Integer.BYTES;

    private static final int DIGIT_BITS = 11;

    private final int rows;
    private final boolean bounded;
    private final int bucketBits;
    private final MemoryAccount memory;

    /** By position. */
    private final Block keys;

    /** Where each bucket ends. */
    private final Block directory;

    private boolean hashed = true;
    private Block entries;

    /** The hash and the second summary of each entry. Until the entries are in order, each pass of the sort fills it. */
    private Block details;

    ArmIndex(JoinSearch.Arm arm, int rows, MemoryAccount memory) {
        this.rows = rows;
        this.memory = memory;
        this.bounded = !arm.bounds().isEmpty();
        this.bucketBits = arm.equalities().isEmpty() ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(rows);
        this.keys = memory.allocate(JoinTable.blockSize((long) rows * KEYS_BYTES));
        this.entries = memory.allocate(JoinTable.blockSize((long) rows * ENTRY_BYTES));
        this.details = memory.allocate(entries.size());
        this.directory = memory.allocate((long) Integer.BYTES << bucketBits);
    }

    /** Takes in the keys of the rows from a position on. */
    void add(int firstPosition, int count, ArmKeys right) {
        hashed &= right.isHashed();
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
                sortBy(entry -> (int) ((firstSummary(entry) ^ Long.MIN_VALUE) >>> shift) & mask, digitEnds, strand);
            }
        }
        memory.free(digitEnds);
        if (bucketBits > 0) {
            sortBy(entry -> bucketOf(keys.getLong((long) position(entry) * KEYS_BYTES)), directory, strand);
        } else {
            directory.putInt(0, rows);
        }
        copyDetails();
        strand.checkCancelled();
        link();
    }

    /**
     * Writes for each row the first entry of its bucket, and the last one that passes its first bound, or else the one
     * before the first. All rows take a step of their binary searches before any takes the next, so their cache misses
     * overlap.
     */
    void locate(ArmKeys left, int count, int[] starts, int[] lasts, int[] lengths) {
        if (!comparesHashes(left)) {
            Arrays.fill(starts, 0, count, 0);
            Arrays.fill(lasts, 0, count, rows - 1);
            return;
        }
        long[] hashes = left.hashes();
        int longest = 0;
        for (int row = 0; row < count; row++) {
            long at = (long) bucketOf(hashes[row]) * Integer.BYTES;
            int start = at == 0 ? 0 : directory.getInt(at - Integer.BYTES);
            int length = directory.getInt(at) - start;
            starts[row] = start;
            lasts[row] = start - 1 + (bounded ? 0 : length);
            lengths[row] = length;
            longest |= length;
        }
        for (; bounded && longest > 0; longest >>>= 1) {
            halve(left.summaries(0), count, lasts, lengths);
        }
    }

    /** Unless both sides have hashes, a walk goes through all buckets, and tests only the second bound. */
    boolean comparesHashes(ArmKeys left) {
        return hashed && left.isHashed();
    }

    int position(int entry) {
        return entries.getInt((long) entry * ENTRY_BYTES + Long.BYTES);
    }

    int link(int entry) {
        return entries.getInt((long) entry * ENTRY_BYTES + Long.BYTES + Integer.BYTES);
    }

    long hash(int entry) {
        return details.getLong((long) entry * ENTRY_BYTES);
    }

    long secondSummary(int entry) {
        return details.getLong((long) entry * ENTRY_BYTES + Long.BYTES);
    }

    /** Whether a walk for a left row comes upon the right row at this position. */
    boolean finds(ArmKeys left, int row, int position) {
        long at = (long) position * KEYS_BYTES;
        boolean located = !comparesHashes(left)
                || (keys.getLong(at) == left.hashes()[row] && keys.getLong(at + Long.BYTES) <= left.summaries(0)[row]);
        return located && keys.getLong(at + 2 * Long.BYTES) <= left.summaries(1)[row];
    }

    /** The entries up to a row's last are known to pass, and so many after it are still in doubt. */
    private void halve(long[] bounds, int count, int[] lasts, int[] lengths) {
        for (int row = 0; row < count; row++) {
            int length = lengths[row];
            int step = (length + 1) >>> 1;
            long summary = firstSummary(Math.max(lasts[row] + step, 0));
            long bound = bounds[row];
            // This is the sign of bound - summary, even if that overflows. A branch would be mispredicted half the
            // time.
            long difference = bound - summary;
            long fails = (difference ^ ((bound ^ summary) & (difference ^ bound))) >> 63;
            lasts[row] += step & ~(int) fails;
            lengths[row] = length >>> 1;
        }
    }

    private void copyDetails() {
        for (int entry = 0; entry < rows; entry++) {
            long at = (long) position(entry) * KEYS_BYTES;
            details.putLong((long) entry * ENTRY_BYTES, keys.getLong(at));
            details.putLong((long) entry * ENTRY_BYTES + Long.BYTES, keys.getLong(at + 2 * Long.BYTES));
        }
    }

    private void link() {
        for (int entry = 0; entry < rows; entry++) {
            long own = secondSummary(entry);
            int lesser = entry - 1;
            while (lesser >= 0 && secondSummary(lesser) >= own) {
                lesser = link(lesser);
            }
            entries.putInt((long) entry * ENTRY_BYTES + Long.BYTES + Integer.BYTES, lesser);
        }
    }

    private long firstSummary(int entry) {
        return entries.getLong((long) entry * ENTRY_BYTES);
    }

    private int bucketOf(long hash) {
        return (int) (hash >>> 1 >>> (Long.SIZE - 1 - bucketBits));
    }

    /** A stable counting sort, which leaves in {@code ends} where the entries of each digit end. */
    private void sortBy(IntUnaryOperator digitOfEntry, Block ends, Strand strand) {
        strand.checkCancelled();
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
        Block sorted = details;
        for (int entry = 0; entry < rows; entry++) {
            long to = (long) increment(ends, digitOfEntry.applyAsInt(entry)) * ENTRY_BYTES;
            sorted.putLong(to, firstSummary(entry));
            sorted.putInt(to + Long.BYTES, position(entry));
        }
        details = entries;
        entries = sorted;
    }

    /** Returns the counter's old value. */
    private static int increment(Block counters, int counter) {
        int value = counters.getInt((long) counter * Integer.BYTES);
        counters.putInt((long) counter * Integer.BYTES, value + 1);
        return value;
    }
}
