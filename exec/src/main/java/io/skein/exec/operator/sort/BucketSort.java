package io.skein.exec.operator.sort;

import io.skein.core.memory.Block;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * Sorts entries that fit the cache. Each becomes one long, with the varying bits of its word above its index, and three
 * least-significant-digit passes order those. What then still ties is sorted again, by later bits or later words.
 */
final class BucketSort {
    static final int MAX_ENTRIES = 1 << 15;

    private static final int INDEX_MASK = MAX_ENTRIES - 1;
    private static final int PASSES = 3;
    private static final int MAX_DIGIT_BITS = 11;
    private static final int MAX_BY_INSERTION = 24;

    private final KeyedRows keyed;
    /** The bounds of the groups yet to be sorted by their words. Recursion would be as deep as keys are long. */
    private final IntArrayList groups = new IntArrayList();
    /** The bounds of the groups whose words are equal. */
    private final IntArrayList ties = new IntArrayList();

    // By index; these never move.
    private long[] loadedWords = {};
    private long[] words = {};
    private long[] rows = {};

    private long[] order = {};
    private long[] spare = {};
    private int[] counts = {};

    BucketSort(KeyedRows keyed) {
        this.keyed = keyed;
    }

    /** Sorts a range of entries, whose words are those at this depth, into the same range of the target. */
    void sort(Block source, Block target, int from, int to, int depth, int longestKey) {
        int count = to - from;
        ensureCapacity(count);
        for (int i = 0; i < count; i++) {
            loadedWords[i] = Entries.word(source, from + i);
            rows[i] = Entries.row(source, from + i);
            order[i] = i;
        }
        System.arraycopy(loadedWords, 0, words, 0, count);
        push(groups, 0, count);
        for (int next = depth + Long.BYTES; !groups.isEmpty(); next += Long.BYTES) {
            ties.clear();
            while (!groups.isEmpty()) {
                int groupTo = pop();
                sortGroup(pop(), groupTo);
            }
            if (longestKey > next) {
                descend(next);
            }
        }
        for (int i = 0; i < count; i++) {
            int index = index(i);
            Entries.put(target, from + i, loadedWords[index], rows[index]);
        }
    }

    private void ensureCapacity(int count) {
        if (order.length < count) {
            int capacity = Math.min(MAX_ENTRIES, Math.max(count, 2 * order.length));
            loadedWords = new long[capacity];
            words = new long[capacity];
            rows = new long[capacity];
            order = new long[capacity];
            spare = new long[capacity];
            counts = new int[PASSES << digitBits(capacity)];
        }
    }

    private static int digitBits(int count) {
        return Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(count));
    }

    private static void push(IntArrayList bounds, int from, int to) {
        bounds.addInt(from);
        bounds.addInt(to);
    }

    private int pop() {
        return groups.removeAt(groups.size() - 1);
    }

    private int index(int position) {
        return (int) order[position] & INDEX_MASK;
    }

    private void sortGroup(int from, int to) {
        if (to - from <= MAX_BY_INSERTION) {
            sortByInsertion(from, to);
            return;
        }
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            long word = words[index(i)];
            least = Math.min(least, word);
            greatest = Math.max(greatest, word);
        }
        if (least == greatest) {
            push(ties, from, to);
            return;
        }
        int bits = digitBits(to - from);
        pack(from, to, least, Long.numberOfLeadingZeros(greatest - least), bits);
        for (int pass = 0; pass < PASSES; pass++) {
            distribute(from, to, Long.SIZE - (PASSES - pass) * bits, bits, pass << bits);
        }
        pushUnsorted(from, to, Long.SIZE - PASSES * bits);
    }

    /** Squeezes out the leading bits in which the words agree, and counts the digits of all passes. */
    private void pack(int from, int to, long least, int constantBits, int bits) {
        int[] histogram = counts;
        int mask = (1 << bits) - 1;
        Arrays.fill(histogram, 0, PASSES << bits, 0);
        for (int i = from; i < to; i++) {
            int index = index(i);
            long packed = ((words[index] - least) << constantBits) & ~(long) INDEX_MASK;
            order[i] = packed | index;
            histogram[(int) (packed >>> (Long.SIZE - 3 * bits)) & mask]++;
            histogram[(1 << bits) + ((int) (packed >>> (Long.SIZE - 2 * bits)) & mask)]++;
            histogram[(2 << bits) + (int) (packed >>> (Long.SIZE - bits))]++;
        }
    }

    private void distribute(int from, int to, int shift, int bits, int base) {
        long[] source = order;
        long[] target = spare;
        int[] next = counts;
        int mask = (1 << bits) - 1;
        if (next[base + ((int) (source[from] >>> shift) & mask)] == to - from) {
            return;
        }
        int position = from;
        for (int digit = base; digit <= base + mask; digit++) {
            int count = next[digit];
            next[digit] = position;
            position += count;
        }
        for (int i = from; i < to; i++) {
            long packed = source[i];
            target[next[base + ((int) (packed >>> shift) & mask)]++] = packed;
        }
        System.arraycopy(target, from, source, from, to - from);
    }

    private void pushUnsorted(int from, int to, int unsortedBits) {
        long[] sorted = order;
        int start = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || (sorted[i] ^ sorted[start]) >>> unsortedBits != 0) {
                if (i - start > 1) {
                    push(groups, start, i);
                }
                start = i;
            }
        }
    }

    private void sortByInsertion(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long moving = order[i];
            long word = words[index(i)];
            int at = i;
            for (; at > from && words[index(at - 1)] > word; at--) {
                order[at] = order[at - 1];
            }
            order[at] = moving;
        }
        int start = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || words[index(i)] != words[index(start)]) {
                if (i - start > 1) {
                    push(ties, start, i);
                }
                start = i;
            }
        }
    }

    /** Gives tied entries the words of their keys at a depth, unless those have ended. */
    private void descend(int depth) {
        // Lengths come first, in a loop that waits for no result, so that many cache misses are under way at once.
        int tied = 0;
        for (int tie = 0; tie < ties.size(); tie += 2) {
            for (int i = ties.getInt(tie); i < ties.getInt(tie + 1); i++) {
                spare[tied++] = rows[index(i)];
            }
        }
        for (int i = 0; i < tied; i++) {
            spare[i] = keyed.keyLength(spare[i]);
        }
        int first = 0;
        for (int tie = 0; tie < ties.size(); tie += 2) {
            int from = ties.getInt(tie);
            int to = ties.getInt(tie + 1);
            if (spare[first] > depth) {
                for (int i = from; i < to; i++) {
                    words[index(i)] = keyed.word(rows[index(i)], depth);
                }
                push(groups, from, to);
            }
            first += to - from;
        }
    }
}
