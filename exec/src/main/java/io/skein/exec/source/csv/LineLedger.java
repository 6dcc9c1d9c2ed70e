package io.skein.exec.source.csv;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the lines of the chunks as they end, in any order, to say where in the file its first error is. */
final class LineLedger {
    private final Map<Integer, Integer> lines = new HashMap<>();
    private int failedChunk = Integer.MAX_VALUE;
    private @Nullable BadLine failure;

    synchronized void finished(int chunk, int lineCount) {
        lines.put(chunk, lineCount);
    }

    synchronized void failed(int chunk, BadLine bad) {
        if (chunk < failedChunk) {
            failedChunk = chunk;
            failure = bad;
        }
    }

    /** Throws the first error, once every chunk that was started has ended. */
    synchronized void requireNoFailure(String file) {
        if (failure != null) {
            throw failure.placedIn(
                    file, IntStream.range(0, failedChunk).mapToLong(lines::get).sum());
        }
    }
}
