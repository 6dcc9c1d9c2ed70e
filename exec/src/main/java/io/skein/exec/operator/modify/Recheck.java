package io.skein.exec.operator.modify;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import java.util.List;

/** Reads again the rows that other transactions have changed under a statement, and tests its condition on them. */
final class Recheck {

    private final List<SqlType> inputTypes;
    private final Selector condition;

    /** For an input that starts with the row's id and then has the table's columns. */
    Recheck(List<SqlType> inputTypes, Expr condition, Bindings bindings) {
        this.inputTypes = inputTypes;
        this.condition = Evaluators.selector(condition, bindings);
    }

    /** The listed rows that still exist and qualify, with the table's columns as they are now. It overwrites the list. */
    Batch reread(Target target, Batch rows, int[] listed, int count, TableView latest) {
        Batch renewed = renewed(target, rows, 0, listed, count, latest);
        return renewed.hasRows()
                ? Batch.of(inputTypes).gather(renewed, listed, condition.select(renewed, listed))
                : renewed;
    }

    /** Whether a single row meets the condition. */
    boolean holds(Batch row) {
        return condition.select(row, new int[1]) > 0;
    }

    /** The listed rows that still exist, with the columns that follow their ids as they are now. It overwrites the list. */
    Batch renewed(Target target, Batch rows, int idColumn, int[] listed, int count, TableView latest) {
        TableDefinition table = target.table();
        StoredRows current = new StoredRows(table.columns());
        long[] ids = ((LongVector) rows.column(idColumn)).values();
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (current.add(latest, ids[listed[i]])) {
                listed[found++] = listed[i];
            } else {
                target.requireNotMoved(ids[listed[i]]);
            }
        }
        Batch renewed = Batch.of(inputTypes).gather(rows, listed, found);
        System.arraycopy(
                current.rows().columns(),
                0,
                renewed.columns(),
                idColumn + 1,
                table.columns().size());
        return renewed;
    }
}
