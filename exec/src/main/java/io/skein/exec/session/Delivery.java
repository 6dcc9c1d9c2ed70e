package io.skein.exec.session;

/** How much of a query has run when its first rows are handed over. */
public enum Delivery {
    /** Only as much as those rows took. The other rows, with their errors and effects, come as they are read. */
    STREAMED,
    /** All that the caller could notice: every error has been raised and every effect has happened. */
    COMPLETE
}
