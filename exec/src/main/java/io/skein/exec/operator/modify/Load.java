package io.skein.exec.operator.modify;

import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.TableWrite;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.exec.operator.StatementContext;

/** Many rows for one table, which any number of threads hand over in parts and the calling thread then writes. */
public abstract sealed class Load implements AutoCloseable permits BulkLoad, PartitionLoad {
    private static final long LEAST_COLUMN_BYTES = 2 << 10;

    final StatementContext context;
    final TableWrite write;

    /** Consecutive rows of a load, from one thread at a time. */
    public interface Part {
        /** Takes copies of rows with all the table's columns, unless one violates NOT NULL, a CHECK or a bound. */
        void add(Batch batch);

        void finish();
    }

    Load(StatementContext context, TableWrite write) {
        this.context = context;
        this.write = write;
    }

    public static Load of(StatementContext context, TableWrite write) {
        return write.table().isPartitioned() ? new PartitionLoad(context, write) : new BulkLoad(context, write);
    }

    /** A part should hold so much however short the heap is, since each column of each group takes some heap for good. */
    public static long leastPartBytes(int columns) {
        return Math.max(2L * BytesVector.BATCH_BYTES, columns * LEAST_COLUMN_BYTES);
    }

    /** A part whose rows come after those of the parts with a lesser order. */
    public abstract Part part(long order, Bindings bindings);

    /** On the calling thread, once all parts are finished: writes the rows, checks their keys, and returns how many. */
    public final long finish() {
        WriteTargets targets = new WriteTargets(context, write, Bindings.of(context.environment()));
        try {
            long rows = finishInto(targets);
            if (context.enforcesForeignKeys()) {
                targets.finish();
            }
            return rows;
        } finally {
            targets.close();
        }
    }

    /** Frees the rows that have not been written. No part may be at work. */
    @Override
    public abstract void close();

    abstract long finishInto(WriteTargets targets);
}
