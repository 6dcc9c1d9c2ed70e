package io.skein.jmh.ring;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import java.util.List;
import java.util.function.Supplier;

/** The rows that the benchmarks move, as batches. */
final class NumberedRows {
    static final List<SqlType> TYPES = List.of(BuiltinTypes.BIGINT, BuiltinTypes.BIGINT);

    private NumberedRows() {}

    /** Fills a batch with rows from this number on. */
    static Batch fill(Batch batch, int first) {
        batch.reset(Batch.MAX_ROWS);
        long[] numbers = ((LongVector) batch.column(0)).values();
        long[] ones = ((LongVector) batch.column(1)).values();
        for (int row = 0; row < Batch.MAX_ROWS; row++) {
            numbers[row] = (long) first + row;
            ones[row] = 1;
        }
        return batch.withSize(Batch.MAX_ROWS);
    }

    /** Adds up so many rows, waiting for them where need be. */
    static long sum(Supplier<Batch> source, int rows) {
        long sum = 0;
        for (int received = 0; received < rows; ) {
            Batch batch = source.get();
            if (batch.hasRows()) {
                sum += sum(batch);
                received += batch.size();
            } else {
                Waiting.pause();
            }
        }
        return sum;
    }

    private static long sum(Batch batch) {
        long[] numbers = ((LongVector) batch.column(0)).values();
        long[] ones = ((LongVector) batch.column(1)).values();
        long sum = 0;
        for (int row = 0; row < batch.size(); row++) {
            sum += numbers[row] + ones[row];
        }
        return sum;
    }
}
