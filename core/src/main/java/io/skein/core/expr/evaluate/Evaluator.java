package io.skein.core.expr.evaluate;

import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/** Computes one expression. It serves one thread at a time. */
public interface Evaluator {
    /** A value for each row of a batch that has some. It may be a column of the batch, and lasts until the next call. */
    Vector evaluate(Batch batch);

    /** The datum of an expression that reads no column. */
    default @Nullable Object value() {
        return evaluate(Batch.oneRow()).get(0);
    }
}
