package io.skein.exec.operator.modify;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.storage.table.RowLocation;
import io.skein.core.storage.table.TableView;
import io.skein.core.vector.Batch;
import java.util.List;

/** Reads some columns of single rows into a batch of its own. */
final class StoredRows {
    private List<ColumnDefinition> columns;
    private final Batch rows;
    private final RowLocation location = new RowLocation();

    StoredRows(List<ColumnDefinition> columns) {
        this.columns = columns;
        this.rows = Batch.of(columns.stream().map(ColumnDefinition::type).toList());
    }

    Batch rows() {
        return rows;
    }

    /** Forgets the rows, and returns this. */
    StoredRows clear() {
        rows.reset(0);
        return this;
    }

    /** Forgets the rows, to read from now on a partition's columns of the same types. Returns this. */
    StoredRows clearFor(List<ColumnDefinition> others) {
        columns = others;
        return clear();
    }

    /** Adds a row, and returns true, if the view has it. */
    boolean add(TableView view, long id) {
        if (!view.locate(id, location)) {
            return false;
        }
        int row = rows.size();
        for (int column = 0; column < columns.size(); column++) {
            rows.column(column).ensureCapacity(row + 1);
            location.read(columns.get(column), rows.column(column), row);
        }
        rows.withSize(row + 1);
        return true;
    }
}
