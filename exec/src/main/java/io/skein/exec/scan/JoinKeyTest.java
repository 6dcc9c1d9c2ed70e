package io.skein.exec.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.chunk.Chunk;
import io.skein.core.storage.SealedRows;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.KeyFilter;
import org.jspecify.annotations.Nullable;

/** A join's filter on one column of a scan. It rests while it rules out too few rows to be worth its cost. */
final class JoinKeyTest {
    private static final int TRIAL_ROWS = 1 << 13;

    private final ColumnDefinition column;
    private final int position;
    private final KeyFilter filter;
    private final PackedRange range = new PackedRange();
    private @Nullable Chunk chunk;
    private int tested;
    private int passed;

    JoinKeyTest(ColumnDefinition column, int position, KeyFilter filter) {
        this.column = column;
        this.position = position;
        this.filter = filter;
        range.open();
        range.narrow(filter.least(), filter.greatest());
    }

    /** Moves on to other rows. Returns false if none of them can pass. */
    boolean bind(SealedRows rows) {
        chunk = rows.chunk(column);
        tested = 0;
        passed = 0;
        return chunk == null || !range.excludes(chunk);
    }

    /** The range of the keys, if testing the rows that are bound against it first saves work. */
    @Nullable
    PackedRange selectiveRange() {
        return chunk != null && range.bind(chunk) && range.selectivity() < 0.5 ? range : null;
    }

    void apply(Survivors rows) {
        if (chunk == null || (tested >= TRIAL_ROWS && passed > tested - tested / 8)) {
            return;
        }
        rows.dropNulls(chunk);
        int count = rows.count();
        if (count > 0) {
            long[] keys = ((LongVector) rows.decode(position)).values();
            rows.keep(filter.select(keys, rows.rows(), count, rows.rows()));
            tested += count;
            passed += rows.count();
        }
    }
}
