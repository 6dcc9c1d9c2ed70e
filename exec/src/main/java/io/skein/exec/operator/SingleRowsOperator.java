package io.skein.exec.operator;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import java.util.List;

/** Hands on the first rows of its input one at a time, and the rest in batches. */
final class SingleRowsOperator implements Operator {
    private final Operator input;
    private final long singleRows;
    private final RowPicker picker;
    private Batch current = Batch.END;
    private int row;
    private int size;
    private long yielded;

    SingleRowsOperator(Operator input, List<SqlType> types, long singleRows) {
        this.input = input;
        this.singleRows = singleRows;
        this.picker = new RowPicker(types);
    }

    @Override
    public Batch next() {
        if (row == size) {
            current = input.next();
            row = 0;
            size = current.size();
        }
        int from = row;
        int count = yielded < singleRows ? Math.min(size, 1) : size - from;
        row += count;
        yielded += count;
        return picker.pickRange(current, from, count);
    }

    @Override
    public void close() {
        input.close();
        current = Batch.END;
        row = 0;
        size = 0;
        yielded = 0;
    }
}
