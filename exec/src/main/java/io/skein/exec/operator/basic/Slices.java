package io.skein.exec.operator.basic;

import io.skein.core.error.SqlError;
import io.skein.core.expr.evaluate.ComputedWidth;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.RowPicker;
import java.util.List;
import java.util.function.UnaryOperator;

/** Computes from an operator's batches piece by piece, so that the strings which one piece gives fit in the heap. */
final class Slices {
    private final Operator input;
    private final RowPicker picker;
    private final ComputedWidth width;
    private final UnaryOperator<Batch> computation;
    private Batch whole = Batch.END;
    private int taken;

    Slices(Operator input, List<SqlType> types, ComputedWidth width, UnaryOperator<Batch> computation) {
        this.computation = computation;
        this.input = input;
        this.picker = new RowPicker(types);
        this.width = width;
    }

    /** What is computed from the next piece; or {@link Batch#PENDING}; or {@link Batch#END}. */
    Batch next() {
        if (taken == 0) {
            whole = input.next();
        }
        int size = whole.size();
        while (size > 0) {
            int count = width.rowsOf(size - taken);
            try {
                Batch computed = computation.apply(picker.pickRange(whole, taken, count));
                taken = taken + count == size ? 0 : taken + count;
                return computed;
            } catch (SqlError error) {
                if (count == 1 || !width.startsOverAfter(error)) {
                    throw error;
                }
            }
        }
        return whole;
    }

    /** Drops the rest of the batch, and closes the input. */
    void close() {
        taken = 0;
        input.close();
    }
}
