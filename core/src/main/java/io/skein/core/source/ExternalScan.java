package io.skein.core.source;

import io.skein.core.vector.Batch;

/** One pass over an {@link ExternalTable}. */
public interface ExternalScan {

    /** A reader for one participant. Between them the readers yield each row once. Threads may call this at once. */
    Reader reader(ReaderGuide guide);

    /** How much has been read, from 0 to 1, or NaN to go by the table's estimate of its rows. Any thread may ask. */
    default double progress() {
        return Double.NaN;
    }

    /** Called once, however the statement ends, when every reader has been closed. */
    default void close() {}

    /** Takes splits of the scan as it comes to need them. It is used by one thread at a time. */
    interface Reader {

        /**
         * Up to {@code most} rows of the requested columns, valid until the next call, or {@link Batch#END}. An empty
         * batch is no end: it lets the statement be cancelled, or give way to another.
         */
        Batch next(int most);

        /** Called once, however the statement ends. */
        default void close() {}
    }
}
