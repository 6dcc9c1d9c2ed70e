package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.expr.Comparison;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.type.key.SortKey;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a top-N sort above a scan has learnt: rows that sort after some value of its first key are of no use. */
final class TopBound {
    private final ColumnDefinition column;
    private final boolean nullsFirst;
    private final Supplier<@Nullable Object> lastValue;
    private final ColumnBounds bounds;
    private @Nullable Object value;

    TopBound(ColumnDefinition column, SortKey key, Supplier<@Nullable Object> lastValue) {
        this.column = column;
        this.nullsFirst = key.nullsFirst();
        this.lastValue = lastValue;
        this.bounds = new ColumnBounds(column);
        bounds.add(key.descending() ? Comparison.GREATER_OR_EQUAL : Comparison.LESS_OR_EQUAL, () -> value);
    }

    /** The bounds as they are now, or null if these rows must not be held to them. */
    @Nullable
    ColumnBounds boundsFor(SealedRows rows) {
        value = lastValue.get();
        bounds.forget();
        Chunk chunk = rows.chunk(column);
        return value == null || chunk == null || (nullsFirst && chunk.nullCount() > 0) ? null : bounds;
    }
}
