package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.expr.Comparison;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a top-N sort above a scan has learnt: rows that sort after some value of its first key are of no use. The value
 * is read anew for each batch, so that after the first few the scan fetches other columns for hardly any row.
 */
final class TopBound extends EncodedFilter {
    private static final double LIKELY_SHARE = 0.05;

    private final ColumnDefinition column;
    private final int position;
    private final SortKey key;
    private final Supplier<@Nullable Object> lastValue;
    private final boolean sparesColumns;
    private final ColumnBounds bounds;
    private final Vector limit;
    private @Nullable SealedRows sealed;
    private @Nullable Object value;
    private boolean mayPass;
    private boolean packed;

    /** @param sparesColumns whether the scan reads other columns; if not, the sort tests decoded values as cheaply */
    TopBound(
            ColumnDefinition column,
            int position,
            SortKey key,
            Supplier<@Nullable Object> lastValue,
            boolean sparesColumns) {
        this.column = column;
        this.position = position;
        this.key = key;
        this.lastValue = lastValue;
        this.sparesColumns = sparesColumns;
        this.bounds = new ColumnBounds(column);
        this.limit = Vector.of(column.type());
        bounds.add(key.descending() ? Comparison.GREATER_OR_EQUAL : Comparison.LESS_OR_EQUAL, () -> value);
    }

    /** Moves on to other rows, or to a newer value. Returns false if none of the rows can pass. */
    boolean bind(SealedRows rows) {
        sealed = rows;
        value = lastValue.get();
        limit.fill(value, 1);
        bounds.forget();
        Chunk chunk = rows.chunk(column);
        boolean bounded = value != null && chunk != null && !(key.nullsFirst() && chunk.nullCount() > 0);
        mayPass = !bounded || bounds.bind(rows);
        packed = bounded && bounds.isExact();
        return mayPass;
    }

    @Override
    void test(Survivors rows) {
        if (!Objects.equals(value, lastValue.get())) {
            bind(Objects.requireNonNull(sealed));
        }
        if (!mayPass) {
            rows.keep(0);
        } else if (packed) {
            bounds.range().test(rows);
        } else if (value != null && sparesColumns) {
            compareValues(rows);
        }
    }

    @Override
    double costPerRow() {
        return packed ? bounds.range().costPerRow() : DECODED;
    }

    @Override
    double guessedShare() {
        return LIKELY_SHARE;
    }

    private void compareValues(Survivors rows) {
        Vector values = rows.decode(position);
        int[] listed = rows.rows();
        int direction = key.descending() ? -1 : 1;
        int kept = 0;
        for (int i = 0; i < rows.count(); i++) {
            listed[kept] = listed[i];
            kept += (values.isNull(i) ? key.nullsFirst() : direction * compareWithLimit(values, i) <= 0) ? 1 : 0;
        }
        rows.keep(kept);
    }

    private int compareWithLimit(Vector values, int row) {
        if (values instanceof BytesVector strings) {
            int byPrefix = Long.compare(KeyBytes.prefix(strings, row), KeyBytes.prefix((BytesVector) limit, 0));
            return byPrefix != 0 ? byPrefix : KeyBytes.compare(strings, row, (BytesVector) limit, 0);
        }
        return column.type().order().compare(values, row, limit, 0);
    }
}
