package io.skein.core.storage.index;

/** Entries in ascending order, found by position. */
public sealed interface SortedEntries permits IndexRun, SkipList {
    /** The position before the first entry and after the last. */
    long END = -1;

    long size();

    /** The first entry above the prefix, or, unless {@code after}, the first that starts with it. */
    long seek(Entry prefix, boolean after);

    /** As {@link #seek}, for a whole entry as {@link #read} gives it. */
    default long seekEntry(Entry entry, boolean after) {
        return seek(entry, after);
    }

    long next(long position);

    /** That of {@link #END} is the last entry. */
    long previous(long position);

    void read(long position, Entry to);

    void free();
}
