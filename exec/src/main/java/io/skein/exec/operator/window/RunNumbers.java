package io.skein.exec.operator.window;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.basic.RunFinder;
import java.util.Arrays;
import java.util.List;

/** Numbers the runs of rows that agree in some columns, from 1. */
final class RunNumbers {
    private final RunFinder finder;
    private final LongVector numbers = new LongVector();
    private long last;

    RunNumbers(List<SqlType> types, List<Integer> columns) {
        finder = new RunFinder(types, columns);
    }

    /** The number of each row's run, for the batch that follows the previous one. Valid until the next call. */
    LongVector of(Batch batch) {
        int count = finder.find(batch);
        numbers.reset(batch.size());
        long[] out = numbers.values();
        boolean[] startsRun = finder.flags();
        if (count == 0) {
            Arrays.fill(out, 0, batch.size(), last);
            return numbers;
        }
        long number = last;
        for (int row = 0; row < batch.size(); row++) {
            number += startsRun[row] ? 1 : 0;
            out[row] = number;
        }
        last = number;
        return numbers;
    }

    /** The number of the latest run. */
    long last() {
        return last;
    }
}
