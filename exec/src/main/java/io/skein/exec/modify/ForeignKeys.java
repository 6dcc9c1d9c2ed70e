package io.skein.exec.modify;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.RowLock;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.storage.Morsels;
import io.skein.core.storage.RowIds;
import io.skein.core.storage.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.scan.TableScan;
import java.util.Objects;

/** Checks that rows refer to keys that exist, and pins the rows that have those keys. */
public final class ForeignKeys {
    private final StatementContext context;
    private final TableDefinition table;
    private final ForeignKey key;
    private final KeyColumns columns;
    private final TableDefinition parent;
    private final TableWriter parentWriter;
    private final KeySearch search;
    private final KeyConversion conversion;

    ForeignKeys(StatementContext context, TableDefinition table, ForeignKey key) {
        this.context = context;
        this.table = table;
        this.key = key;
        this.columns = new KeyColumns(table, key.columns());
        this.parent = context.snapshot().catalog().table(key.referencedTable());
        this.parentWriter = new TableWriter(parent);
        this.search = Objects.requireNonNull(KeySearch.on(parent, key.referencedColumns()));
        this.conversion =
                new KeyConversion(columns, new KeyColumns(parent, key.referencedColumns()), context.environment());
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
        parentWriter.open(context.snapshot());
        search.stage(conversion.apply(keys));
        for (int row = 0; row < keys.size(); row++) {
            if (!hasNull(keys, row) && !pinParent(row)) {
                throw SqlState.FOREIGN_KEY_VIOLATION.error(
                        "insert or update on table \"%s\" violates foreign key constraint \"%s\": "
                                + "key %s is not present in table \"%s\"",
                        table.name().name(),
                        key.name(),
                        columns.describe(keys, row),
                        parent.name().name());
            }
        }
        parentWriter.close();
    }

    private boolean pinParent(int row) {
        while (true) {
            TableView view = parentWriter.referableView();
            long found = search.first(view, row);
            if (found == RowIds.NONE
                    || parentWriter.lock(found, view, RowLock.KEY_SHARE, RowLock.Waiting.WAIT)
                            == TableWriter.Outcome.DONE) {
                return found != RowIds.NONE;
            }
        }
    }

    private boolean hasNull(Batch keys, int row) {
        for (int column = 0; column < key.columns().size(); column++) {
            if (keys.column(column).isNull(row)) {
                return true;
            }
        }
        return false;
    }
}
