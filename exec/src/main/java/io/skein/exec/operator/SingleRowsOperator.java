package io.skein.exec.operator;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import java.util.List;

/** Hands on the first rows of its input one at a time, and the rest in batches. */
final class SingleRowsOperator implements Operator {
    private final Operator input;
    private final long singleRows;
    private final Batch slice;
    private final Selection selection = new Selection();
    private Batch current = Batch.END;
    private int row;
    private int size;
    private long yielded;

    SingleRowsOperator(Operator input, List<SqlType> types, long singleRows) {
        this.input = input;
        this.singleRows = singleRows;
        this.slice = Batch.of(types);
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
        return count == size ? current : slice.gather(current, selection.range(from, count), count);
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
