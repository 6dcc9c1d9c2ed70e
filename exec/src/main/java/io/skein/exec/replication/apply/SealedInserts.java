package io.skein.exec.replication.apply;

import io.skein.core.storage.table.SealedRows;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.index.RowGroupIndexer;
import java.util.function.Consumer;

/** Consecutive inserts into one table that a worker has made into row groups. */
final class SealedInserts implements Step {
    private final TupleLayout shape;
    private final NewGroups groups;
    private final long first;
    private long end;

    SealedInserts(ApplyContext context, TupleLayout shape, long first) {
        this.shape = shape;
        this.groups = new NewGroups(context, shape.local(), context.sortMemory());
        this.first = first;
        this.end = first;
    }

    @Override
    public long first() {
        return first;
    }

    @Override
    public long end() {
        return end;
    }

    @Override
    public void cutAt(long ordinal) {
        groups.keepFirst(ordinal - first);
        end = ordinal;
    }

    @Override
    public void free() {
        groups.close();
    }

    TupleLayout shape() {
        return shape;
    }

    NewGroups groups() {
        return groups;
    }

    void add(Batch rows) {
        groups.seal(rows);
        end += rows.size();
    }

    /** Passes on the inserts as tuples, for a table that has been altered since they were sealed. */
    void forEachBatch(Consumer<Batch> action) {
        for (SealedRows rows : groups.sealed()) {
            int most = RowGroupIndexer.rowsPerBatch(rows);
            for (int from = 0; from < rows.rows(); from += most) {
                action.accept(shape.tuplesOf(rows, from, Math.min(most, rows.rows() - from)));
            }
        }
    }
}
