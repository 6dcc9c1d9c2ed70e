package io.skein.exec.operator.modify;

import io.skein.core.plan.TableWrite;
import io.skein.exec.operator.StatementContext;

/** Chooses the kind of load for a table. */
public final class Loads {
    private Loads() {}

    public static Load of(StatementContext context, TableWrite write) {
        return write.table().isPartitioned() ? new PartitionLoad(context, write) : new BulkLoad(context, write);
    }
}
