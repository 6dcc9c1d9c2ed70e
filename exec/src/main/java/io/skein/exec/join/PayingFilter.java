package io.skein.exec.join;

import io.skein.exec.operator.KeyFilter;

/** Applies a filter only while it drops enough rows to pay, and tries it again now and then. */
final class PayingFilter implements KeyFilter {
    private static final int SAMPLE_ROWS = 8192;
    private static final int RESTING_BATCHES = 64;

    private final KeyFilter filter;

    // Only a guide, so it does no harm if the workers of a Gather below share them.
    private int seen;
    private int passed;
    private int resting;

    PayingFilter(KeyFilter filter) {
        this.filter = filter;
    }

    @Override
    public long least() {
        return filter.least();
    }

    @Override
    public long greatest() {
        return filter.greatest();
    }

    @Override
    public int select(long[] keys, int[] rows, int count, int[] kept) {
        if (resting > 0) {
            resting--;
            System.arraycopy(rows, 0, kept, 0, count);
            return count;
        }
        int selected = filter.select(keys, rows, count, kept);
        seen += count;
        passed += selected;
        if (seen >= SAMPLE_ROWS) {
            resting = passed > seen - seen / 8 ? RESTING_BATCHES : 0;
            seen = 0;
            passed = 0;
        }
        return selected;
    }
}
