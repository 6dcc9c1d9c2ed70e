package io.skein.exec.operator.window;

import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;

/** Where the partition, or the group of peers, of each row of the present batch starts and ends. */
final class Runs {
    private final int column;
    private final RowBuffer buffer;
    private final RowBuffer.Cursor ahead;
    private long[] numbers = {};
    private long[] starts = {};
    private long[] ends = {};
    private long first;
    private int size;
    private boolean endsKnown;
    private long lastNumber;
    private long lastStart;

    /** No row before this is in a later run than the batch's last row. */
    private long scanned;

    /** For runs whose numbers are in this column of the buffer. */
    Runs(int column, RowBuffer buffer) {
        this.column = column;
        this.buffer = buffer;
        this.ahead = buffer.cursor();
    }

    int column() {
        return column;
    }

    /** Moves on to the next batch, whose first row has this number. */
    void advance(Batch batch, long firstRow) {
        numbers = ((LongVector) batch.column(column)).values();
        first = firstRow;
        size = batch.size();
        endsKnown = false;
        if (starts.length < size) {
            starts = new long[Math.max(size, 2 * starts.length)];
            ends = new long[starts.length];
        }
        long number = lastNumber;
        long start = lastStart;
        for (int row = 0; row < size; row++) {
            start = numbers[row] == number ? start : firstRow + row;
            number = numbers[row];
            starts[row] = start;
        }
        lastNumber = number;
        lastStart = start;
    }

    long[] numbers() {
        return numbers;
    }

    long[] starts() {
        return starts;
    }

    /** The row after each run's last. For a run whose end has yet to arrive, it is the end of the buffer. */
    long[] ends() {
        if (!endsKnown) {
            long end = findLastEnd();
            for (int row = size - 1; row >= 0; row--) {
                ends[row] = end;
                end = starts[row] == first + row ? starts[row] : end;
            }
            endsKnown = true;
        }
        return ends;
    }

    private long findLastEnd() {
        scanned = Math.max(scanned, first + size);
        while (scanned < buffer.end() && ahead.longAt(column, scanned) == lastNumber) {
            scanned++;
        }
        return scanned;
    }
}
