package io.skein.exec.operator.modify;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.storage.table.Morsels;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.scan.TableScan;

/** Checks that rows refer to keys that exist, and pins the rows that have those keys. */
public final class ForeignKeys {
    private final StatementContext context;
    private final TableDefinition table;
    private final ForeignKey key;
    private final KeyColumns columns;
    private final ReferencedRows parents;
    private final KeyConversion conversion;

    ForeignKeys(StatementContext context, TableDefinition table, ForeignKey key) {
        this.context = context;
        this.table = table;
        this.key = key;
        this.columns = new KeyColumns(table, key.columns());
        this.parents = new ReferencedRows(context, key);
        this.conversion = new KeyConversion(
                columns, new KeyColumns(parents.table(), key.referencedColumns()), context.environment());
    }

    /** Checks all rows of a table against a foreign key that has just been added to it. */
    public static void validate(StatementContext context, TableDefinition table, ForeignKey key) {
        new ForeignKeys(context, table, key)
                .check(new Morsels(context.transaction().latestView(table)));
    }

    KeyColumns columns() {
        return columns;
    }

    void check(Morsels rows) {
        TableScan scan = TableScan.withRowIds(table, columns.positions(), context.environment());
        for (Batch keys = scan.next(rows, Batch.MAX_ROWS); !keys.isEnd(); keys = scan.next(rows, Batch.MAX_ROWS)) {
            check(keys);
        }
    }

    /** Checks rows that start with the key's columns. */
    void check(Batch keys) {
        context.job().caller().checkCancelled();
        if (!keys.hasRows()) {
            return;
        }
        parents.open(conversion.apply(keys));
        for (int row = 0; row < keys.size(); row++) {
            int nulls = countNulls(keys, row);
            if (nulls == 0 && !parents.pin(row)) {
                throw violation(
                        keys,
                        row,
                        "is not present in table \"" + parents.table().name().name() + "\"");
            }
            if (nulls > 0 && key.matchFull() && nulls < key.columns().size()) {
                throw violation(keys, row, "mixes null and nonnull values, which MATCH FULL does not allow");
            }
        }
        parents.close();
    }

    private SqlError violation(Batch keys, int row, String problem) {
        return SqlState.FOREIGN_KEY_VIOLATION
                .error(
                        "insert or update on table \"%s\" violates foreign key constraint \"%s\"",
                        table.name().name(), key.name())
                .with(table.particulars("Key " + columns.describe(keys, row) + " " + problem + ".")
                        .ofConstraint(key.name()));
    }

    private int countNulls(Batch keys, int row) {
        int nulls = 0;
        for (int column = 0; column < key.columns().size(); column++) {
            nulls += keys.column(column).isNull(row) ? 1 : 0;
        }
        return nulls;
    }
}
