package io.skein.exec.basic;

import io.skein.core.evaluate.ComputedWidth;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Selection;
import io.skein.exec.operator.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads an operator's batches in pieces, so that the strings which are computed from one piece fit in the heap. */
final class Slices {
    private final Operator input;
    private final List<SqlType> types;
    private final ComputedWidth width;
    private final Selection selection = new Selection();
    private @Nullable Batch slice;
    private Batch whole = Batch.END;
    private int taken;

    Slices(Operator input, List<SqlType> types, ComputedWidth width) {
        this.input = input;
        this.types = types;
        this.width = width;
    }

    /** Answers as {@link Operator#next} does. */
    Batch next() {
        if (taken == 0) {
            whole = input.next();
        }
        int size = whole.size();
        int count = width.rowsOf(size - taken);
        if (count == size) {
            return whole;
        }

        if (slice == null) {
            slice = Batch.of(types);
        }
        slice.gather(whole, selection.range(taken, count), count);
        taken = (taken + count) % size;
        return slice;
    }

    /** Drops the rest of the batch, and closes the input. */
    void close() {
        taken = 0;
        input.close();
    }
}
