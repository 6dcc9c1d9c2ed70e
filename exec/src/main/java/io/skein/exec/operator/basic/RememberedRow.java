package io.skein.exec.operator.basic;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.List;

/** A copy of some columns of a row, to compare rows of later batches with. */
public final class RememberedRow {
    private final int[] columns;
    private final ValueOrder[] orders;
    private final Vector[] values;
    private boolean present;

    /** For these columns of batches with these types. */
    public RememberedRow(List<SqlType> types, List<Integer> columns) {
        this.columns = columns.stream().mapToInt(Integer::intValue).toArray();
        this.orders = columns.stream().map(types::get).map(SqlType::order).toArray(ValueOrder[]::new);
        this.values = columns.stream().map(types::get).map(Vector::of).toArray(Vector[]::new);
    }

    public void remember(Batch batch, int row) {
        for (int i = 0; i < columns.length; i++) {
            values[i].reset(1);
            values[i].copyRow(0, batch.column(columns[i]), row);
        }
        present = true;
    }

    public void forget() {
        present = false;
    }

    /** Whether a row is remembered, and this one is not distinct from it. */
    public boolean matches(Batch batch, int row) {
        boolean same = present;
        for (int i = 0; same && i < columns.length; i++) {
            same = orders[i].same(values[i], 0, batch.column(columns[i]), row);
        }
        return same;
    }
}
