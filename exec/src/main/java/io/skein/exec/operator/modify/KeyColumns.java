package io.skein.exec.operator.modify;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.KeyText;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** Some columns of a table that make one side of a foreign key. */
final class KeyColumns {
    private final List<Integer> positions;
    private final List<ColumnDefinition> columns;
    private final List<ValueOrder> orders;
    private final Batch picked;

    KeyColumns(TableDefinition table, List<Integer> columnIds) {
        this.positions = columnIds.stream().map(table::positionOf).toList();
        this.columns = positions.stream().map(table.columns()::get).toList();
        this.orders = types().stream().map(SqlType::order).toList();
        this.picked = new Batch(new Vector[positions.size()]);
    }

    List<Integer> positions() {
        return positions;
    }

    List<ColumnDefinition> columns() {
        return columns;
    }

    List<SqlType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    /** Whether a row with the table's columns has no NULL in these, without which it neither refers nor is referred to. */
    boolean isComplete(Batch rows, int row) {
        for (int key = 0; key < positions.size(); key++) {
            if (rows.column(positions.get(key)).isNull(row)) {
                return false;
            }
        }
        return true;
    }

    /** Whether two versions of a row, with the table's columns, differ in these. */
    boolean differ(Batch before, Batch after, int row) {
        for (int key = 0; key < positions.size(); key++) {
            int position = positions.get(key);
            if (!orders.get(key).same(before.column(position), row, after.column(position), row)) {
                return true;
            }
        }
        return false;
    }

    /** As {@link #differ}, or in how an equal value is written, as 1.0 and 1.00 do. The old version has no NULL in these. */
    boolean differInForm(Batch before, Batch after, int row) {
        if (differ(before, after, row)) {
            return true;
        }
        for (int key = 0; key < positions.size(); key++) {
            int position = positions.get(key);
            if (!haveSameForm(before.column(position), after.column(position), row)) {
                return true;
            }
        }
        return false;
    }

    private static boolean haveSameForm(Vector first, Vector second, int row) {
        return switch (first.layout()) {
            case LONG -> true;
            case DOUBLE ->
                Double.compare(((DoubleVector) first).values()[row], ((DoubleVector) second).values()[row]) == 0;
            case DECIMAL -> scaleOf((DecimalVector) first, row) == scaleOf((DecimalVector) second, row);
            case BYTES -> KeyBytes.compare((BytesVector) first, row, (BytesVector) second, row) == 0;
        };
    }

    private static int scaleOf(DecimalVector values, int row) {
        int scale = values.scale(row);
        return scale == DecimalVector.WIDE ? values.numeric(row).value().scale() : scale;
    }

    /** These columns alone of rows that have all the table's. The batch lasts until the next call. */
    Batch keysOf(Batch rows) {
        for (int key = 0; key < positions.size(); key++) {
            picked.columns()[key] = rows.column(positions.get(key));
        }
        return picked.withSize(rows.size());
    }

    /** Whether two rows start with the same key. */
    boolean match(Batch rows, int row, Batch keys, int keyRow) {
        for (int key = 0; key < positions.size(); key++) {
            if (!orders.get(key).same(rows.column(key), row, keys.column(key), keyRow)) {
                return false;
            }
        }
        return true;
    }

    /** The key that a row starts with, for a message. */
    String describe(Batch keys, int row) {
        return KeyText.of(columns, keys.row(row));
    }
}
