package io.skein.exec.join;

import io.skein.core.vector.Batch;

/**
 * Lists the pairs of a left batch and a table whose hashes are equal, a batch at a time.
 *
 * <p>It goes in rounds over the left rows that have entries left. A round of one entry a row has no branch that depends
 * on the data, so its cache misses overlap.
 */
final class PairFinder {
    private int[] candidates = {};
    private long[] starts = {};
    private long[] ends = {};
    private long[] hashes = {};
    private int candidateCount;

    private int[] leftRows = {};
    private long[] references = {};
    private int pairCount;

    void start(Batch left, JoinKeys keys, JoinIndex index) {
        if (candidates.length < left.size()) {
            candidates = new int[left.size()];
            starts = new long[left.size()];
            ends = new long[left.size()];
            hashes = new long[left.size()];
        }
        long[] codes = keys.codes(left);
        Spread spread = index.spread();
        for (int row = 0; row < left.size(); row++) {
            hashes[row] = spread.hash(codes[row]);
        }
        candidateCount = index.findBuckets(hashes, candidates, keys.selectMatchable(left, candidates), starts, ends);
    }

    boolean hasMore() {
        return candidateCount > 0;
    }

    int[] leftRows() {
        return leftRows;
    }

    long[] references() {
        return references;
    }

    /** Finds up to so many pairs, and returns how many. */
    int findAll(JoinIndex index, int capacity) {
        makeRoom(capacity);
        while (candidateCount > 0 && pairCount < capacity) {
            round(index, capacity - pairCount, Integer.MAX_VALUE);
        }
        return pairCount;
    }

    /** As {@link #findAll}, but only for rows that are not settled, and looking at only so many entries for each. */
    int findSome(JoinIndex index, int capacity, int entriesEach, LeftMatches matches) {
        makeRoom(capacity);
        int kept = 0;
        for (int i = 0; i < candidateCount; i++) {
            keep(i, kept, starts[i]);
            kept += matches.isSettled(candidates[i]) ? 0 : 1;
        }
        candidateCount = kept;
        if (kept > 0) {
            round(index, capacity, entriesEach);
        }
        return pairCount;
    }

    /** Keeps only the pairs with these numbers, which ascend. */
    void retain(int[] selected, int count) {
        for (int i = 0; count < pairCount && i < count; i++) {
            leftRows[i] = leftRows[selected[i]];
            references[i] = references[selected[i]];
        }
    }

    private void makeRoom(int capacity) {
        if (leftRows.length < capacity) {
            leftRows = new int[capacity];
            references = new long[capacity];
        }
        pairCount = 0;
    }

    private void round(JoinIndex index, int room, int entriesEach) {
        int taken = Math.min(candidateCount, room);
        int step = Math.min(room / taken, entriesEach);
        int kept = step == 1 ? stepOnce(index, taken) : stepMany(index, taken, step);
        for (int i = taken; i < candidateCount; i++) {
            keep(i, kept++, starts[i]);
        }
        candidateCount = kept;
    }

    private int stepOnce(JoinIndex index, int taken) {
        int pairs = pairCount;
        int kept = 0;
        for (int i = 0; i < taken; i++) {
            long entry = starts[i];
            long end = ends[i];
            pairs += offer(index, candidates[i], entry, pairs);
            keep(i, kept, entry + 1);
            kept += (int) ((entry + 1 - end) >>> 63);
        }
        pairCount = pairs;
        return kept;
    }

    private int stepMany(JoinIndex index, int taken, int step) {
        int pairs = pairCount;
        int kept = 0;
        for (int i = 0; i < taken; i++) {
            long stop = Math.min(starts[i] + step, ends[i]);
            for (long entry = starts[i]; entry < stop; entry++) {
                pairs += offer(index, candidates[i], entry, pairs);
            }
            if (stop < ends[i]) {
                keep(i, kept++, stop);
            }
        }
        pairCount = pairs;
        return kept;
    }

    /** Writes a pair at a place, and returns 1 if it is to stay there, else 0. */
    private int offer(JoinIndex index, int row, long entry, int place) {
        long difference = index.hashAt(entry) ^ hashes[row];
        leftRows[place] = row;
        references[place] = index.referenceAt(entry);
        return (int) ((difference | -difference) >>> 63) ^ 1;
    }

    private void keep(int from, int to, long start) {
        candidates[to] = candidates[from];
        ends[to] = ends[from];
        starts[to] = start;
    }
}
