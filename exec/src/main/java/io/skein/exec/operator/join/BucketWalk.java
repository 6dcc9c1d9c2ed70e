package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;

/**
 * Finds pairs in a hash index, in rounds over the left rows that have entries left. A round of one entry a row has no
 * branch that depends on the data, so its cache misses overlap.
 */
final class BucketWalk extends PairFinder {
    private final JoinHashIndex index;
    private final JoinKeys keys;
    private int[] candidates = {};
    private int[] starts = {};
    private int[] ends = {};
    private long[] hashes = {};
    private int candidateCount;
    private int pairCount;
    private int entriesEach;

    BucketWalk(JoinHashIndex index, JoinKeys keys) {
        this.index = index;
        this.keys = keys;
    }

    @Override
    void start(Batch left) {
        if (candidates.length < left.size()) {
            candidates = new int[left.size()];
            starts = new int[left.size()];
            ends = new int[left.size()];
            hashes = new long[left.size()];
        }
        long[] codes = keys.codes(left);
        KeySpreader spread = index.spread();
        for (int row = 0; row < left.size(); row++) {
            hashes[row] = spread.hash(codes[row]);
        }
        candidateCount = index.findBuckets(hashes, candidates, keys.selectMatchable(left, candidates), starts, ends);
        entriesEach = 1;
    }

    @Override
    boolean hasMore() {
        return candidateCount > 0;
    }

    @Override
    boolean keepsLeftOrder() {
        return false;
    }

    @Override
    int findAll(int capacity) {
        makeRoom(capacity);
        pairCount = 0;
        while (candidateCount > 0 && pairCount < capacity) {
            round(capacity - pairCount, Integer.MAX_VALUE);
        }
        return pairCount;
    }

    /** One match settles a row, so a key with a million duplicates must not cost a batch of them. */
    @Override
    int findSome(int capacity, LeftMatches matches) {
        makeRoom(capacity);
        pairCount = 0;
        int kept = 0;
        for (int i = 0; i < candidateCount; i++) {
            keep(i, kept, starts[i]);
            kept += matches.isSettled(candidates[i]) ? 0 : 1;
        }
        candidateCount = kept;
        if (kept > 0) {
            round(capacity, entriesEach);
        }
        entriesEach = Math.min(2 * entriesEach, capacity);
        return pairCount;
    }

    private void round(int room, int mostEach) {
        int taken = Math.min(candidateCount, room);
        int step = Math.min(room / taken, mostEach);
        int kept = step == 1 ? stepOnce(taken) : stepMany(taken, step);
        for (int i = taken; i < candidateCount; i++) {
            keep(i, kept++, starts[i]);
        }
        candidateCount = kept;
    }

    private int stepOnce(int taken) {
        int pairs = pairCount;
        int kept = 0;
        for (int i = 0; i < taken; i++) {
            int entry = starts[i];
            int end = ends[i];
            pairs += offer(candidates[i], entry, pairs);
            keep(i, kept, entry + 1);
            kept += (entry + 1 - end) >>> 31;
        }
        pairCount = pairs;
        return kept;
    }

    private int stepMany(int taken, int step) {
        int pairs = pairCount;
        int kept = 0;
        for (int i = 0; i < taken; i++) {
            int stop = starts[i] + Math.min(step, ends[i] - starts[i]);
            for (int entry = starts[i]; entry < stop; entry++) {
                pairs += offer(candidates[i], entry, pairs);
            }
            if (stop < ends[i]) {
                keep(i, kept++, stop);
            }
        }
        pairCount = pairs;
        return kept;
    }

    /** Writes a pair at a place, and returns 1 if it is to stay there, else 0. */
    private int offer(int row, int entry, int place) {
        long difference = index.hashAt(entry) ^ hashes[row];
        leftRows()[place] = row;
        positions()[place] = index.positionAt(entry);
        return (int) ((difference | -difference) >>> 63) ^ 1;
    }

    private void keep(int from, int to, int start) {
        candidates[to] = candidates[from];
        ends[to] = ends[from];
        starts[to] = start;
    }
}
