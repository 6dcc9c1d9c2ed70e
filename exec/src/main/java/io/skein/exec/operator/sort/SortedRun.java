package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in the order of their keys. A finished run may be read by several threads at once. */
sealed interface SortedRun permits MemoryRun, FileRun {
    /** A key of a run, standing for so many rows from it on. */
    record Sample(KeyBoundary key, long rows) {}

    /** A position in a run. It yields the rows of a key range, a chunk at a time. */
    abstract class Cursor {
        static final int CHUNK_ROWS = 1 << 10;

        final long[] prefixes;
        final long[] references;

        Cursor(long rows) {
            prefixes = new long[(int) Math.min(rows, CHUNK_ROWS)];
            references = new long[prefixes.length];
        }

        /** Starts over, with the rows from one splitter up to another, or to the end. */
        abstract void seek(KeyBoundary from, @Nullable KeyBoundary to);

        /** Fills the arrays with the next chunk and its keys' words at a depth. Returns its size, which is 0 at the end. */
        abstract int advance(int depth);

        /** Whether the references of a chunk stay valid after the next {@link #advance}. */
        abstract boolean keepsRows();

        void close() {}
    }

    /** A cursor that has yet to seek, with any buffer that it needs from this account. */
    Cursor open(MemoryAccount memory);

    /** Keys about so many rows apart. */
    List<Sample> sample(long stride);

    /** How many rows come before a splitter. Any buffer that it needs is from this account. */
    long rowsBefore(KeyBoundary splitter, MemoryAccount memory);

    int longestKey();
}
