package io.skein.exec.operator.modify;

import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Rows that wait for the end of a statement. The first batch stays on the heap, and the rest is spooled. */
final class RowQueue {
    private final List<SqlType> types;
    private final StatementContext context;
    private Batch open;
    private @Nullable BatchSpool spool;

    RowQueue(List<SqlType> types, StatementContext context) {
        this.types = types;
        this.context = context;
        this.open = Batch.of(types);
    }

    void add(Batch rows, int row) {
        open.append(rows, row, 1);
        if (open.size() == Batch.MAX_ROWS) {
            if (spool == null) {
                long workMemory = context.environment().settings().get(Setting.WORK_MEM);
                spool = new BatchSpool(types, context.memory().child(workMemory));
            }
            spool.append(open);
            open.reset(0);
        }
    }

    /** Takes all rows, and returns whether there were any. Rows that the action adds stay for the next call. */
    boolean drain(Consumer<Batch> action) {
        if (spool == null && !open.hasRows()) {
            return false;
        }
        Batch last = open;
        open = Batch.of(types);
        if (spool != null) {
            try (BatchSpool spooled = spool) {
                spool = null;
                BatchSpool.Reader reader = spooled.reader();
                for (Batch batch = reader.next(); !batch.isEnd(); batch = reader.next()) {
                    action.accept(batch);
                }
            }
        }
        if (last.hasRows()) {
            action.accept(last);
        }
        return true;
    }

    void clear() {
        open.reset(0);
        if (spool != null) {
            spool.close();
            spool = null;
        }
    }
}
