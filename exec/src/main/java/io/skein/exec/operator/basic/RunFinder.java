package io.skein.exec.operator.basic;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;

/** Finds where the runs of rows that agree in some columns start, in one batch after another. */
public final class RunFinder {
    private final int[] columns;
    private final ValueOrder[] orders;
    private final RememberedRow last;
    private boolean[] flags = {};
    private int[] starts = {};

    /** For these columns of batches with these types. */
    public RunFinder(List<SqlType> types, List<Integer> columns) {
        this.columns = columns.stream().mapToInt(Integer::intValue).toArray();
        this.orders = columns.stream().map(types::get).map(SqlType::order).toArray(ValueOrder[]::new);
        this.last = new RememberedRow(types, columns);
    }

    /** Returns how many runs start in the batch that follows the previous one. */
    public int find(Batch batch) {
        int size = batch.size();
        if (flags.length < size) {
            flags = new boolean[Math.max(size, 2 * flags.length)];
            starts = new int[flags.length];
        }
        Arrays.fill(flags, 0, size, false);
        flags[0] = !last.matches(batch, 0);
        last.remember(batch, size - 1);
        for (int i = 0; i < columns.length; i++) {
            Vector column = batch.column(columns[i]);
            if (column instanceof LongVector integers && !column.hasNulls()) {
                flagChanges(integers.values(), size);
            } else {
                flagChanges(orders[i], column, size);
            }
        }
        if (columns.length == 0) {
            starts[0] = 0;
            return flags[0] ? 1 : 0;
        }
        int count = 0;
        for (int row = 0; row < size; row++) {
            starts[count] = row;
            count += flags[row] ? 1 : 0;
        }
        return count;
    }

    /** The rows at which runs start. */
    public int[] starts() {
        return starts;
    }

    /** For each row, whether a run starts at it. */
    public boolean[] flags() {
        return flags;
    }

    /** Makes the next row the first of all. */
    public void forget() {
        last.forget();
    }

    private void flagChanges(long[] values, int size) {
        boolean[] out = flags;
        for (int row = 1; row < size; row++) {
            out[row] |= values[row] != values[row - 1];
        }
    }

    private void flagChanges(ValueOrder order, Vector column, int size) {
        boolean[] out = flags;
        for (int row = 1; row < size; row++) {
            out[row] = out[row] || !order.same(column, row - 1, column, row);
        }
    }
}
