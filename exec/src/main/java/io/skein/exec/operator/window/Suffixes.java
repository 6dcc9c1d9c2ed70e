package io.skein.exec.operator.window;

import java.util.function.Supplier;

/**
 * For each row of a stretch, the state of the rows from it to the stretch's end. A state is kept for each chunk of the
 * stretch, and for each row only of the chunk last asked for, so a stretch of any length takes little memory.
 */
final class Suffixes {
    private static final int CHUNK = 512;

    private final States ofChunks;
    private final States ofRows;
    private long start;
    private long end;
    private int chunks;
    private int expanded;

    Suffixes(Supplier<States> states) {
        ofChunks = states.get();
        ofRows = states.get();
    }

    void cover(long from, long to) {
        start = from;
        end = to;
        chunks = Math.toIntExact((to - from + CHUNK - 1) / CHUNK);
        expanded = -1;
        ofChunks.reset(chunks + 1);
        for (int chunk = chunks - 1; chunk > 0; chunk--) {
            ofChunks.addRows(chunk, startOf(chunk), startOf(chunk + 1));
            ofChunks.addState(chunk, ofChunks, chunk + 1);
        }
    }

    /** Adds the rows from this one on to the first state of the target. The row is never before one asked for earlier. */
    void addTo(States target, long row) {
        int chunk = (int) ((row - start) / CHUNK);
        if (chunk != expanded) {
            expand(chunk, row);
        }
        target.addState(0, ofRows, (int) (row - startOf(chunk)));
    }

    private void expand(int chunk, long from) {
        long first = startOf(chunk);
        int rows = (int) (startOf(chunk + 1) - first);
        ofRows.reset(rows + 1);
        ofRows.addState(rows, ofChunks, chunk + 1);
        for (int index = rows - 1; first + index >= from; index--) {
            ofRows.addRows(index, first + index, first + index + 1);
            ofRows.addState(index, ofRows, index + 1);
        }
        expanded = chunk;
    }

    private long startOf(int chunk) {
        return Math.min(start + (long) chunk * CHUNK, end);
    }
}
