package io.skein.exec.operator;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a batch of some rows of another, without copying when that is all of them. */
public final class RowPicker {
    private final Selection selection = new Selection();
    private final List<SqlType> types;
    private @Nullable Batch output;

    public RowPicker(List<SqlType> types) {
        this.types = types;
    }

    /** The array in which to list the rows of this batch that are wanted, ascending. */
    public int[] rowsOf(Batch batch) {
        return selection.withRoom(batch.size());
    }

    /** The first so many rows that were listed. It lasts no longer than the batch. */
    public Batch pick(Batch batch, int count) {
        if (count == batch.size()) {
            return batch;
        }
        if (output == null) {
            output = Batch.of(types);
        }
        return output.gather(batch, selection.withRoom(count), count);
    }

    /** So many consecutive rows. They last no longer than the batch. */
    public Batch pickRange(Batch batch, int from, int count) {
        if (count < batch.size()) {
            selection.range(from, count);
        }
        return pick(batch, count);
    }
}
