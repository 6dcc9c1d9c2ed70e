package io.skein.exec.operator.aggregate;

import io.skein.core.memory.Block;
import java.util.SplittableRandom;

/** Finds the long of a given rank, or the most frequent one, in a range of a block. It reorders the range. */
final class RankSelection {
    /** From this length on, a pivot from a sample saves more than the sample costs. */
    private static final int SAMPLED_LENGTH = 128;

    private static final int CHECKED_LENGTH = 1 << 14;

    private final Runnable checkCancelled;

    /** Pivots are drawn at random, so that no ordinary arrangement of the input takes quadratic time. */
    private final SplittableRandom random = new SplittableRandom(0);

    private Block longs = Block.EMPTY;
    private long start;
    private long end;

    /** The index of the last answer. Nothing before it is greater and nothing after it is less. */
    private long settled;

    private long mode;
    private long modeCount;

    RankSelection(Runnable checkCancelled) {
        this.checkCancelled = checkCancelled;
    }

    /** Starts on the longs between two indexes. */
    void open(Block block, long from, long to) {
        longs = block;
        start = from;
        end = to;
        settled = from - 1;
    }

    long count() {
        return end - start;
    }

    long ofRank(long rank) {
        long index = start + rank;
        if (index > settled) {
            select(settled + 1, end, index);
        } else if (index < settled) {
            select(start, settled, index);
        }
        settled = index;
        return get(index);
    }

    /** The least of the longs that occur most often. */
    long mostFrequent() {
        modeCount = 0;
        settled = start - 1;
        findMode(start, end);
        return mode;
    }

    /** Quickselect: moves to an index the long that sorting would put there. */
    private void select(long first, long last, long index) {
        long from = first;
        long to = last;
        while (to - from > 1) {
            long pivot = pivotNear(from, to, index);
            long less = moveToFront(from, to, pivot, false);
            if (index < less) {
                to = less;
            } else if (less > from) {
                from = less;
            } else {
                // The pivot is the least value, so only setting its copies aside shortens the range.
                from = moveToFront(from, to, pivot, true);
                if (index < from) {
                    return;
                }
            }
        }
    }

    /** Aims a little nearer to the middle than the index, which then most likely lies in the shorter part. */
    private long pivotNear(long from, long to, long index) {
        long length = to - from;
        if (length < SAMPLED_LENGTH) {
            return anyOf(from, to);
        }
        long sample = (long) Math.sqrt((double) length);
        for (long at = from; at < from + sample; at++) {
            long other = random.nextLong(at, to);
            long value = get(other);
            set(other, get(at));
            set(at, value);
        }
        double share = (double) (index - from) / length;
        long aim = from + (long) (share * sample + Math.copySign(Math.sqrt((double) sample), 0.5 - share));
        select(from, from + sample, aim);
        return get(aim);
    }

    /** Quicksort, which leaves out each part that is too short to hold a more frequent value. */
    private void findMode(long first, long to) {
        for (long from = first; to - from > modeCount; ) {
            long pivot = anyOf(from, to);
            long less = moveToFront(from, to, pivot, false);
            long notGreater = moveToFront(less, to, pivot, true);
            findMode(from, less);
            if (notGreater - less > modeCount) {
                mode = pivot;
                modeCount = notGreater - less;
            }
            from = notGreater;
        }
    }

    private long anyOf(long from, long to) {
        return get(from + (long) (random.nextDouble() * (to - from)));
    }

    /** Moves the longs that are less than the pivot, or also equal, to the front, and returns where they end. */
    private long moveToFront(long from, long to, long pivot, boolean alsoEqual) {
        if (to - from >= CHECKED_LENGTH) {
            checkCancelled.run();
        }
        if (alsoEqual && pivot == Long.MAX_VALUE) {
            return to;
        }
        long bound = alsoEqual ? pivot + 1 : pivot;
        Block block = longs;
        long front = from * Long.BYTES;
        for (long at = front; at < to * Long.BYTES; at += Long.BYTES) {
            // A branch here would be mispredicted half the time, so every long is swapped, and the comparison is
            // the sign of a difference, corrected for overflow.
            long value = block.getLong(at);
            block.putLong(at, block.getLong(front));
            block.putLong(front, value);
            long difference = value - bound;
            front += ((difference ^ ((value ^ bound) & (difference ^ value))) >>> 63) * Long.BYTES;
        }
        return front / Long.BYTES;
    }

    private long get(long index) {
        return longs.getLong(index * Long.BYTES);
    }

    private void set(long index, long value) {
        longs.putLong(index * Long.BYTES, value);
    }
}
