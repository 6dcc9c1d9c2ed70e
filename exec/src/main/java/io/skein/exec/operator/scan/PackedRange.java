package io.skein.exec.operator.scan;

import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.IntegerChunk;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A range of one chunk's keys, and the test of packed integers against it. */
final class PackedRange extends EncodedFilter {
    private long low;
    private long high;
    private @Nullable IntegerChunk chunk;

    /** Admits every key. */
    void open() {
        low = Long.MIN_VALUE;
        high = Long.MAX_VALUE;
    }

    void admitNothing() {
        low = Long.MAX_VALUE;
        high = Long.MIN_VALUE;
    }

    void narrow(long least, long greatest) {
        low = Math.max(low, least);
        high = Math.min(high, greatest);
    }

    boolean excludes(Chunk values) {
        return Math.max(low, values.least()) > Math.min(high, values.greatest());
    }

    /** Readies {@link #test} for a chunk that is not excluded, and returns whether it can be applied. */
    boolean bind(Chunk values) {
        chunk = values instanceof IntegerChunk integers && (integers.isSelectable() || covers(values))
                ? integers
                : null;
        return chunk != null;
    }

    @Override
    double costPerRow() {
        IntegerChunk values = Objects.requireNonNull(chunk);
        return values.distances().comparesInLanes(values.greatest() - values.least()) ? IN_LANES : PACKED;
    }

    /** As if the values were spread evenly. */
    @Override
    double guessedShare() {
        IntegerChunk values = Objects.requireNonNull(chunk);
        double admitted = (double) Math.min(high, values.greatest()) - (double) Math.max(low, values.least()) + 1;
        return admitted / ((double) values.greatest() - (double) values.least() + 1);
    }

    @Override
    void test(Survivors rows) {
        IntegerChunk values = Objects.requireNonNull(chunk);
        if (!covers(values)) {
            rows.keep(
                    rows.areAll()
                            ? values.select(rows.from(), rows.count(), low, high, rows.blankRows())
                            : values.refine(rows.from(), rows.rows(), rows.count(), low, high));
        }
        rows.dropNulls(values);
    }

    private boolean covers(Chunk values) {
        return low <= values.least() && high >= values.greatest();
    }
}
