package io.skein.exec.operator.basic;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import java.util.List;

/** Makes a batch of some rows of another, without copying when that is all of them. */
public final class RowPicker {
    private final Selection selection = new Selection();
    private final Batch output;

    public RowPicker(List<SqlType> types) {
        this.output = Batch.of(types);
    }

    /** The array in which to list the rows of this batch that are wanted, ascending. */
    public int[] rowsOf(Batch batch) {
        return selection.withRoom(batch.size());
    }

    /** The first so many rows that were listed. It lasts no longer than the batch. */
    public Batch pick(Batch batch, int count) {
        return count == batch.size() ? batch : output.gather(batch, selection.withRoom(count), count);
    }

    public Batch pickRange(Batch batch, int from, int count) {
        if (count < batch.size()) {
            selection.range(from, count);
        }
        return pick(batch, count);
    }
}
