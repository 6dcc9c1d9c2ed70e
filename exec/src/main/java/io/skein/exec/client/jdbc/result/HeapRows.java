package io.skein.exec.client.jdbc.result;

import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.exec.client.jdbc.base.BaseStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows held on the heap: scrollable results, generated keys, metadata and the elements of arrays. */
public final class HeapRows implements RowSource {
    private final ResultColumns columns;
    private final List<Batch> batches = new ArrayList<>();
    /** How many rows come before each batch. */
    private final List<Long> starts = new ArrayList<>();

    private long count;
    private int next;

    public HeapRows(ResultColumns columns) {
        this.columns = columns;
    }

    /** Adds copies of the rows. */
    public void add(Batch rows) {
        Batch copy = Batch.of(columns.types());
        copy.append(rows, 0, rows.size());
        keep(copy);
    }

    /** Adds one row. Columns beyond the given datums are NULL. */
    public void add(List<? extends @Nullable Object> datums) {
        Batch row = Batch.of(columns.types());
        for (int column = 0; column < row.width(); column++) {
            row.column(column).fill(column < datums.size() ? datums.get(column) : null, 1);
        }
        keep(row.withSize(1));
    }

    private void keep(Batch rows) {
        if (rows.hasRows()) {
            batches.add(rows);
            starts.add(count);
            count += rows.size();
        }
    }

    long count() {
        return count;
    }

    /** Makes the batch that holds a row the next one, and says how many rows come before it. Rows count from 0. */
    long seek(long row) {
        int found = Collections.binarySearch(starts, row);
        next = row >= count ? batches.size() : found >= 0 ? found : -found - 2;
        return next < batches.size() ? starts.get(next) : count;
    }

    public SkeinResultSet open(@Nullable BaseStatement owner, Zone zone) throws SQLException {
        next = 0;
        return new SkeinResultSet(owner, columns, zone, this, 0);
    }

    @Override
    public Batch next() {
        return next < batches.size() ? batches.get(next++) : Batch.END;
    }

    @Override
    public boolean isAbandoned() {
        return false;
    }

    @Override
    public void close() {
        // The garbage collector frees these rows.
    }
}
