package io.skein.exec.replication.apply;

/** A stretch of the changes of a change set, which are numbered from 0 by their ordinals. */
sealed interface Step permits Page, SealedInserts, Unreadable {
    long first();

    /** The ordinal after the last. */
    long end();

    /** Drops the changes from an ordinal on, which lies after the first. */
    void cutAt(long ordinal);

    void free();
}
