package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds pairs in a {@link SearchIndex}, one arm after another, in rounds over the left rows that have entries left. A
 * pair that several arms find is listed for the first of them only.
 */
final class SearchWalk extends PairFinder {
    /** A call returns after looking at so many entries, however few were pairs, so that the join can yield. */
    private static final int STEPS_PER_CALL = 1 << 16;

    private final ArmIndex[] indexes;
    private final ArmKeys[] keys;
    private int leftSize;
    private int arm;

    /** The rows of this round, each with the entry that it looks at next and the last one that it may look at. */
    private int[] rows = {};

    private int[] cursors = {};
    private int[] starts = {};
    private int rowCount;

    /** The round has come to {@code next}, and has kept so many rows for the following one. */
    private int next;

    private int kept;
    private int stepsEach;

    SearchWalk(List<ArmIndex> indexes, List<ArmKeys> keys) {
        this.indexes = indexes.toArray(ArmIndex[]::new);
        this.keys = keys.toArray(ArmKeys[]::new);
    }

    @Override
    void start(Batch left) {
        leftSize = left.size();
        if (rows.length < leftSize) {
            rows = new int[leftSize];
            cursors = new int[leftSize];
            starts = new int[leftSize];
        }
        for (ArmKeys ofArm : keys) {
            ofArm.read(left);
        }
        arm = -1;
        kept = 0;
        nextRound();
    }

    @Override
    boolean hasMore() {
        return rowCount > 0;
    }

    @Override
    boolean keepsLeftOrder() {
        return false;
    }

    @Override
    int findAll(int capacity) {
        return find(capacity, STEPS_PER_CALL, null);
    }

    /** One match settles a row, so a row gets few pairs at first, and twice as many in each round. */
    @Override
    int findSome(int capacity, LeftMatches matches) {
        return find(capacity, stepsEach, matches);
    }

    private int find(int capacity, int mostSteps, @Nullable LeftMatches matches) {
        makeRoom(capacity);
        ArmIndex index = indexes[arm];
        long[] hashes = keys[arm].hashes();
        long[] bounds = keys[arm].summaries(1);
        boolean anyHash = !index.comparesHashes(keys[arm]);
        int pairs = 0;
        int steps = 0;
        for (; next < rowCount && pairs < capacity && steps < STEPS_PER_CALL; next++) {
            int row = rows[next];
            int start = starts[next];
            int entry = matches != null && matches.isSettled(row) ? -1 : cursors[next];
            for (int stop = steps + mostSteps; entry >= start && steps < stop && pairs < capacity; steps++) {
                if (index.secondSummary(entry) > bounds[row]) {
                    entry = index.link(entry);
                    continue;
                }
                int position = index.position(entry);
                if ((anyHash || index.hash(entry) == hashes[row]) && !wasListed(row, position)) {
                    leftRows()[pairs] = row;
                    positions()[pairs++] = position;
                }
                entry--;
            }
            keep(row, start, entry);
        }
        if (next == rowCount) {
            nextRound();
        }
        return pairs;
    }

    private boolean wasListed(int row, int position) {
        for (int earlier = 0; earlier < arm; earlier++) {
            if (indexes[earlier].finds(keys[earlier], row, position)) {
                return true;
            }
        }
        return false;
    }

    private void nextRound() {
        stepsEach = Math.min(2 * stepsEach, STEPS_PER_CALL);
        while (kept == 0 && arm + 1 < indexes.length) {
            startArm(++arm);
        }
        rowCount = kept;
        next = 0;
        kept = 0;
    }

    private void startArm(int number) {
        indexes[number].locate(keys[number], leftSize, starts, cursors, rows);
        for (int row = 0; row < leftSize; row++) {
            keep(row, starts[row], cursors[row]);
        }
        stepsEach = 1;
    }

    private void keep(int row, int start, int entry) {
        rows[kept] = row;
        starts[kept] = start;
        cursors[kept] = entry;
        kept += entry >= start ? 1 : 0;
    }
}
