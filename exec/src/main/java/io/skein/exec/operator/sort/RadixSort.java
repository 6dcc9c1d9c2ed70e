package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Sorts the entries of a run, in steps. Too many for the cache are first spread into buckets by their sixteen most
 * significant varying bits. Neighbouring digits share a bucket until it is full, which evens out skewed keys.
 */
final class RadixSort {
    private static final int DIGIT_BITS = 16;
    private static final int BUCKET_ENTRIES = 1 << 12;
    private static final int ENTRIES_PER_STEP = 1 << 11;

    private final KeyedRows keyed;
    private final BucketSort buckets;
    private final Deque<Runnable> agenda = new ArrayDeque<>();
    private int[] bucketOfDigit = {};
    private int[] cursors = {};
    private Block entries = Block.EMPTY;
    private Block scratch = Block.EMPTY;
    private int longestKey;
    private int sortedInStep;

    RadixSort(KeyedRows keyed) {
        this.keyed = keyed;
        this.buckets = new BucketSort(keyed);
    }

    /** Takes on a run. One of more than {@link BucketSort#MAX_ENTRIES} needs as much scratch as it has entries. */
    void begin(Block runEntries, int count, Block scratchEntries, int longestKeyLength) {
        entries = runEntries;
        scratch = scratchEntries;
        longestKey = longestKeyLength;
        if (!isSorted(count)) {
            schedule(entries, 0, count, 0);
        }
    }

    /** Does some of the work; false if there was none left. */
    boolean step() {
        if (agenda.isEmpty()) {
            return false;
        }
        sortedInStep = 0;
        while (sortedInStep < ENTRIES_PER_STEP && !agenda.isEmpty()) {
            agenda.pop().run();
        }
        return true;
    }

    void abandon() {
        agenda.clear();
    }

    private boolean isSorted(int count) {
        for (int i = 1; i < count; i++) {
            long before = Entries.word(entries, i - 1);
            long word = Entries.word(entries, i);
            if (before > word
                    || (before == word
                            && longestKey > Long.BYTES
                            && keyed.compareBeyond(Entries.row(entries, i - 1), Entries.row(entries, i), 0) > 0)) {
                return false;
            }
        }
        return true;
    }

    private void schedule(Block source, int from, int to, int depth) {
        agenda.push(() -> sort(source, from, to, depth));
    }

    private void sort(Block source, int from, int to, int depth) {
        sortedInStep += to - from;
        if (to - from <= BucketSort.MAX_ENTRIES) {
            buckets.sort(source, entries, from, to, depth, longestKey);
            return;
        }
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            long word = Entries.word(source, i);
            least = Math.min(least, word);
            greatest = Math.max(greatest, word);
        }
        if (least == greatest) {
            descend(source, from, to, depth);
        } else {
            int shift = Math.max(0, Long.SIZE - DIGIT_BITS - Long.numberOfLeadingZeros(greatest - least));
            Block target = source == entries ? scratch : entries;
            countDigits(source, from, to, least, shift);
            formBuckets(target, from, to, depth);
            spread(source, target, from, to, least, shift);
        }
    }

    private void countDigits(Block source, int from, int to, long least, int shift) {
        if (cursors.length == 0) {
            bucketOfDigit = new int[1 << DIGIT_BITS];
            cursors = new int[1 << DIGIT_BITS];
        }
        int[] counts = bucketOfDigit;
        Arrays.fill(counts, 0);
        for (int i = from; i < to; i++) {
            counts[(int) ((Entries.word(source, i) - least) >>> shift)]++;
        }
    }

    /** Replaces each digit's count with its bucket, and schedules the buckets. */
    private void formBuckets(Block target, int from, int to, int depth) {
        int bucket = 0;
        int position = from;
        cursors[0] = from;
        for (int digit = 0; digit < bucketOfDigit.length; digit++) {
            int count = bucketOfDigit[digit];
            if (count > 0 && position > cursors[bucket] && position + count - cursors[bucket] > BUCKET_ENTRIES) {
                schedule(target, cursors[bucket], position, depth);
                cursors[++bucket] = position;
            }
            bucketOfDigit[digit] = bucket;
            position += count;
        }
        schedule(target, cursors[bucket], to, depth);
    }

    private void spread(Block source, Block target, int from, int to, long least, int shift) {
        int[] bucketOf = bucketOfDigit;
        int[] next = cursors;
        for (int i = from; i < to; i++) {
            long word = Entries.word(source, i);
            Entries.put(target, next[bucketOf[(int) ((word - least) >>> shift)]]++, word, Entries.row(source, i));
        }
    }

    /** Goes on to the next words of entries whose words are equal. */
    private void descend(Block source, int from, int to, int depth) {
        int next = depth + Long.BYTES;
        if (keyed.keyLength(Entries.row(source, from)) <= next) {
            Entries.copy(source, entries, from, to);
            return;
        }
        if (depth == 0) {
            long prefix = Entries.word(source, from);
            agenda.push(() -> restorePrefix(from, to, prefix));
        }
        for (int i = from; i < to; i++) {
            long row = Entries.row(source, i);
            Entries.put(source, i, keyed.word(row, next), row);
        }
        schedule(source, from, to, next);
    }

    /** Merges compare the first word of each key. */
    private void restorePrefix(int from, int to, long prefix) {
        for (int i = from; i < to; i++) {
            Entries.put(entries, i, prefix, Entries.row(entries, i));
        }
    }
}
