package io.skein.exec.operator.modify;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one table that a statement has made refer to something through one foreign key. */
final class NewReferences {
    private final ForeignKeys check;
    private final boolean matchFull;
    private final RowQueue ids;
    private final LongVector id = new LongVector();
    private final Batch idRow = new Batch(new Vector[] {id});
    private final StoredRows keys;

    NewReferences(StatementContext context, TableDefinition table, ForeignKey key) {
        this.check = new ForeignKeys(context, table, key);
        this.matchFull = key.matchFull();
        this.ids = new RowQueue(List.of(BuiltinTypes.BIGINT), context);
        this.keys = new StoredRows(check.columns().columns());
        id.reset(1);
    }

    /** Takes note of a row that was written, unless it had the same key before. */
    void note(long rowId, @Nullable Batch before, Batch after, int row) {
        KeyColumns columns = check.columns();
        if ((matchFull || columns.isComplete(after, row)) && (before == null || columns.differ(before, after, row))) {
            id.values()[0] = rowId;
            ids.add(idRow, 0);
        }
    }

    /** Checks the rows as they are now, since actions may have changed them again. */
    void check(TableView latest) {
        ids.drain(batch -> {
            keys.clear();
            for (int row = 0; row < batch.size(); row++) {
                keys.add(latest, ((LongVector) batch.column(0)).values()[row]);
            }
            check.check(keys.rows());
        });
    }

    void clear() {
        ids.clear();
    }
}
