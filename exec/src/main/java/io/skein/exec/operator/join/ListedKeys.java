package io.skein.exec.operator.join;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.KeyFilter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of one key on a small build side, for a partitioned table to look each of them up. They may be of any type,
 * and as a test of rows this passes all.
 */
final class ListedKeys implements KeyFilter {
    private static final int MOST_ROWS = 256;

    private final List<Object> keys = new ArrayList<>();
    private long rows;

    /** Whether the keys would be of use to a plan. */
    static boolean serve(Plan plan) {
        return plan instanceof Plan.PartitionAppend || plan.inputs().stream().anyMatch(ListedKeys::serve);
    }

    /** Several threads may add at once. */
    synchronized void add(Vector values, int count) {
        rows += count;
        for (int row = 0; row < count && rows <= MOST_ROWS; row++) {
            Object key = values.get(row);
            if (key != null) {
                keys.add(key);
            }
        }
    }

    @Override
    public synchronized @Nullable List<Object> fewKeys() {
        return rows <= MOST_ROWS ? keys : null;
    }

    @Override
    public long least() {
        return Long.MIN_VALUE;
    }

    @Override
    public long greatest() {
        return Long.MAX_VALUE;
    }

    @Override
    public int select(long[] values, int[] selected, int count, int[] kept) {
        System.arraycopy(selected, 0, kept, 0, count);
        return count;
    }
}
