package io.skein.core.storage.table;

import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.vector.Batch;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The versions of a group's rows, newest first for each. One thread writes at a time, with stamps that never decrease;
 * readers take no lock. A version is named by a reference, or is {@link Arena#NONE}.
 */
final class Delta {
    private static final int STAMP = 0;
    /** The version of the same row before this. */
    private static final int OLDER = 8;
    /** The version of any row that was added before this. */
    private static final int EARLIER = 16;

    private static final int OFFSET = 24;
    private static final int KIND = 28;
    private static final int IMAGE = 32;

    /** A search that passes so many versions of a row leaves a shortcut for the next. */
    private static final int LONG_SEARCH = 64;

    private static final int SHORTCUTS = 256;

    private static final int GONE_SHIFT = RowIds.OFFSET_BITS + 1;

    private final Arena arena;
    private final OffsetTrie newest;
    private long last;
    private int versions;
    private int insertions;
    private int deletions;

    /** By offset. Readers race to write them, which is safe since each stays true. */
    private @Nullable Shortcut @Nullable [] shortcuts;

    /** The offset of the first row that was inserted here. */
    private int firstInserted = RowIds.GROUP_ROWS;

    /** The offset at which the stretch of {@link #gone} starts. It changes only while that is 0. */
    private volatile int goneStart;

    /** The rows from {@link #goneStart} up to an offset, in the low bits, are gone as of the stamp in the high bits. */
    private volatile long gone;

    /** The version that a reader of a stamp finds, searching from another. */
    private record Shortcut(long from, long stamp, long visible) {}

    Delta(MemoryAccount memory) {
        arena = new Arena(memory);
        newest = new OffsetTrie(arena);
    }

    long newest(int offset) {
        return newest.get(offset);
    }

    /** This version, or the newest before it, whose stamp is no later than the given one. */
    long asOf(long version, long stamp) {
        return version == Arena.NONE || stamp(version) <= stamp ? version : search(version, stamp);
    }

    /** An old snapshot that reads a row again and again would otherwise pass all its newer versions each time. */
    private long search(long version, long stamp) {
        @Nullable Shortcut[] known = shortcuts;
        int slot = offset(version) % SHORTCUTS;
        Shortcut shortcut = known == null ? null : known[slot];
        long visible = version;
        int passed = 0;
        for (; visible != Arena.NONE && stamp(visible) > stamp; passed++) {
            visible = shortcut != null && shortcut.from == visible && shortcut.stamp == stamp
                    ? shortcut.visible
                    : field(visible, OLDER);
        }
        if (passed >= LONG_SEARCH) {
            known = known == null ? new Shortcut[SHORTCUTS] : known;
            known[slot] = new Shortcut(version, stamp, visible);
            shortcuts = known;
        }
        return visible;
    }

    /**
     * As {@link #forEachNewest}, but may leave out rows that were inserted here and are gone as of a stamp. A table that is
     * filled and emptied in a loop gathers those until compaction can drop them.
     *
     * @param sealedEnd the offset after the group's last sealed row
     */
    void forEachNewestAsOf(long stamp, int sealedEnd, int from, int to, OffsetTrie.Visitor visitor) {
        long known = gone;
        int start = goneStart;
        if (known == 0 || known != gone || known >>> GONE_SHIFT > stamp || start < sealedEnd) {
            newest.forEach(from, to, visitor);
        } else {
            newest.forEach(from, Math.min(to, start), visitor);
            newest.forEach(Math.max(from, goneEnd(known)), to, visitor);
        }
    }

    /** Whether the row was deleted or given another unique key after a stamp. */
    boolean endsKeyAfter(int offset, long stamp) {
        for (long at = newest(offset); at != Arena.NONE && stamp(at) > stamp; at = field(at, OLDER)) {
            if (kind(at).endsKey()) {
                return true;
            }
        }
        return false;
    }

    /** Visits the newest version of each row in a range of offsets. */
    void forEachNewest(int from, int to, OffsetTrie.Visitor visitor) {
        newest.forEach(from, to, visitor);
    }

    /** Visits the newest version of each row, while no one writes. Most transactions have one, which needs no search. */
    void forEachWritten(OffsetTrie.Visitor visitor) {
        if (last != Arena.NONE && field(last, EARLIER) == Arena.NONE) {
            visitor.visit(offset(last), last);
        } else {
            forEachNewest(0, RowIds.GROUP_ROWS, visitor);
        }
    }

    /** Visits the versions after a stamp, in the order in which they were added. */
    void forEachAfter(long stamp, OffsetTrie.Visitor visitor) {
        LongArrayList backward = new LongArrayList();
        for (long at = last; at != Arena.NONE && stamp(at) > stamp; at = field(at, EARLIER)) {
            backward.addLong(at);
        }
        for (int i = backward.size() - 1; i >= 0; i--) {
            visitor.visit(offset(backward.getLong(i)), backward.getLong(i));
        }
    }

    long stamp(long version) {
        return field(version, STAMP);
    }

    VersionKind kind(long version) {
        return VersionKind.of(page(version).getInt(Arena.offset(version) + KIND));
    }

    Block page(long version) {
        return arena.page(version);
    }

    /** Where the row's image starts in the version's page. */
    static long image(long version) {
        return Arena.offset(version) + IMAGE;
    }

    void add(int offset, long stamp, VersionKind kind, RowImage format, Batch rows, int row) {
        long version = arena.allocate(IMAGE + format.measure(rows, row));
        format.write(rows, row, page(version), image(version));
        link(version, offset, stamp, kind);
    }

    /** Adds a version without an image. */
    void mark(int offset, long stamp, VersionKind kind) {
        link(arena.allocate(IMAGE), offset, stamp, kind);
    }

    /** Adds a version with the image of another. */
    void copy(int offset, long stamp, VersionKind kind, Delta source, long original) {
        int length = kind.hasImage() ? RowImage.length(source.page(original), image(original)) : 0;
        long version = arena.allocate(IMAGE + length);
        source.page(original).copyTo(image(original), page(version), image(version), length);
        link(version, offset, stamp, kind);
    }

    /** Adds and returns a version that every snapshot sees, with the image that comes next in a record. */
    long restore(int offset, VersionKind kind, int imageLength, RecordReader in) {
        long version = arena.allocate(IMAGE + imageLength);
        in.bytesInto(page(version), image(version), imageLength);
        link(version, offset, 0, kind);
        return version;
    }

    /** Takes back the versions after a stamp, and returns how many. Their memory stays, since a reader may be at one. */
    int undoAfter(long stamp) {
        int before = versions;
        if (gone >>> GONE_SHIFT > stamp) {
            gone = 0;
        }
        for (; last != Arena.NONE && stamp(last) > stamp; last = field(last, EARLIER)) {
            newest.put(offset(last), field(last, OLDER));
            count(kind(last), -1);
        }
        return before - versions;
    }

    boolean isEmpty() {
        return last == Arena.NONE;
    }

    /** Whether it has nothing but new rows, at each offset from 0 to the last. They must have been added in that order. */
    boolean isUnbrokenInsertions() {
        return !isEmpty() && versions == insertions && offset(last) == insertions - 1;
    }

    /** The stamp of the version that was added last. There must be one. */
    long lastStamp() {
        return stamp(last);
    }

    int versions() {
        return versions;
    }

    int insertions() {
        return insertions;
    }

    int deletions() {
        return deletions;
    }

    long bytes() {
        return arena.bytes();
    }

    void free() {
        arena.free();
    }

    private void link(long version, int offset, long stamp, VersionKind kind) {
        Block page = page(version);
        long at = Arena.offset(version);
        page.putLong(at + STAMP, stamp);
        page.putLong(at + OLDER, newest.prepare(offset));
        page.putLong(at + EARLIER, last);
        page.putInt(at + OFFSET, offset);
        page.putInt(at + KIND, kind.ordinal());
        newest.put(offset, version);
        last = version;
        count(kind, 1);

        if (kind == VersionKind.INSERTED && firstInserted == RowIds.GROUP_ROWS) {
            firstInserted = offset;
        } else if (kind.endsRow() && offset >= firstInserted) {
            extendGone(offset);
        }
    }

    /** Rows are inserted in the order of their offsets, so one below this that has no version never will. */
    private void extendGone(int ended) {
        if (gone != 0) {
            extendGone(goneEnd(gone), ended);
        }
        // A row that stays has ended the stretch. While that is short, one that starts here has better prospects.
        if (gone == 0 || (goneEnd(gone) <= ended && goneEnd(gone) - goneStart < LONG_SEARCH)) {
            int start = ended;
            while (start > firstInserted && isGone(newest(start - 1))) {
                start--;
            }
            gone = 0;
            goneStart = start;
            extendGone(start, ended);
        }
    }

    private void extendGone(int from, int through) {
        long stamp = gone >>> GONE_SHIFT;
        int end = from;
        for (; end <= through; end++) {
            long version = newest(end);
            if (!isGone(version)) {
                break;
            }
            stamp = version == Arena.NONE ? stamp : Math.max(stamp, stamp(version));
        }
        if (end > from) {
            gone = stamp << GONE_SHIFT | end;
        }
    }

    private boolean isGone(long version) {
        return version == Arena.NONE || kind(version).endsRow();
    }

    private static int goneEnd(long packed) {
        return (int) (packed & ((1 << GONE_SHIFT) - 1));
    }

    private void count(VersionKind kind, int change) {
        versions += change;
        insertions += kind == VersionKind.INSERTED ? change : 0;
        deletions += kind.endsRow() ? change : 0;
    }

    int offset(long version) {
        return page(version).getInt(Arena.offset(version) + OFFSET);
    }

    private long field(long version, int field) {
        return page(version).getLong(Arena.offset(version) + field);
    }
}
