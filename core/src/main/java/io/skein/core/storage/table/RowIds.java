package io.skein.core.storage.table;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.host.HeapShare;
import io.skein.core.storage.index.IndexRun;

/** The parts of a row id: whether it is provisional, its group's number, and its offset within the group. */
public final class RowIds {
    public static final int OFFSET_BITS = 16;
    public static final int GROUP_ROWS = 1 << OFFSET_BITS;

    /** No row has this id. */
    public static final long NONE = -1;

    static final long PRIVATE = IndexRun.FIRST_PRIVATE_ROW;

    private RowIds() {}

    /** Whether the row was inserted by a transaction that has yet to commit. */
    public static boolean isPrivate(long row) {
        return row >= PRIVATE;
    }

    /** An id from a file. It must leave room on the heap for an array of the groups up to its own. */
    public static long checked(long row) {
        require(row >= 0 && row < PRIVATE, "row id");
        HeapShare.checkValue((row >>> OFFSET_BITS) * Long.BYTES);
        return row;
    }

    static int group(long row) {
        return (int) ((row & ~PRIVATE) >>> OFFSET_BITS);
    }

    static int offset(long row) {
        return (int) row & (GROUP_ROWS - 1);
    }

    static long firstOf(int group) {
        return (long) group << OFFSET_BITS;
    }
}
