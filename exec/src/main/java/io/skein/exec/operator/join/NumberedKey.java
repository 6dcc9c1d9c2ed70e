package io.skein.exec.operator.join;

import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/**
 * A string key whose right values are all in a pool. Replacing the left values with their numbers in that pool makes it
 * an integer key, so no pair of rows has to compare strings. It serves one thread.
 */
final class NumberedKey {
    private final int column;
    private final StringPool pool;
    private final StringPool.Translation translation = new StringPool.Translation();
    private final LongVector numbers = new LongVector();
    private final Batch numbered;

    NumberedKey(int column, int width, StringPool pool) {
        this.column = column;
        this.pool = pool;
        this.numbered = new Batch(new Vector[width]);
    }

    /** The batch with numbers in place of the key's strings, valid until the next call. */
    Batch number(Batch left) {
        numbers.reset(left.size());
        pool.find((BytesVector) left.column(column), left.size(), translation, numbers.values());
        System.arraycopy(left.columns(), 0, numbered.columns(), 0, numbered.width());
        numbered.columns()[column] = numbers;
        return numbered.withSize(left.size());
    }
}
