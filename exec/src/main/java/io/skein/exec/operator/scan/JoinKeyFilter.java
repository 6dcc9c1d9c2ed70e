package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.memory.Block;
import io.skein.core.storage.chunk.IntegerChunk;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.KeyFilter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A join's filter on one column of a scan. It rests while it rules out too few rows to be worth its cost. */
final class JoinKeyFilter extends EncodedFilter {
    private static final double USELESS_SHARE = 0.875;

    /** The join's input was filtered, or else the test soon rests. */
    private static final double LIKELY_SHARE = 0.2;

    private static final int RESTING_BATCHES = 32;

    private final ColumnDefinition column;
    private final int position;
    private final KeyFilter filter;
    private final PackedRange range = new PackedRange();
    private @Nullable IntegerChunk chunk;
    private int resting;

    JoinKeyFilter(ColumnDefinition column, int position, KeyFilter filter) {
        this.column = column;
        this.position = position;
        this.filter = filter;
        range.open();
        range.narrow(filter.least(), filter.greatest());
    }

    /** Moves on to other rows. Returns false if none of them can pass. */
    boolean bind(SealedRows rows) {
        chunk = rows.chunk(column) instanceof IntegerChunk integers ? integers : null;
        return chunk == null || !range.excludes(chunk);
    }

    /** The range of the keys, if testing the rows that are bound against it too saves work. */
    @Nullable
    PackedRange selectiveRange() {
        return chunk != null && range.bind(chunk) && range.guessedShare() < 0.5 ? range : null;
    }

    @Override
    void apply(Survivors rows) {
        if (chunk != null && --resting < 0) {
            int before = rows.count();
            super.apply(rows);
            resting = share() > USELESS_SHARE && rows.count() > before * USELESS_SHARE ? RESTING_BATCHES : 0;
        }
    }

    @Override
    void test(Survivors rows) {
        IntegerChunk values = Objects.requireNonNull(chunk);
        Block bitmap = filter.bitmap();
        if (bitmap != null && rows.areAll() && values.distances().selectsSetBits(rows.count())) {
            long shift = values.least() - filter.least();
            rows.keep(values.distances().selectSetBits(rows.from(), rows.count(), bitmap, shift, rows.blankRows()));
        } else {
            long[] keys = ((LongVector) rows.decode(position)).values();
            rows.keep(filter.select(keys, rows.rows(), rows.count(), rows.rows()));
        }
        rows.dropNulls(values);
    }

    @Override
    double costPerRow() {
        return filter.bitmap() == null ? DECODED : PACKED;
    }

    @Override
    double guessedShare() {
        return LIKELY_SHARE;
    }
}
