package io.skein.core.storage;

import io.skein.core.disk.RecordReader;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import org.agrona.collections.LongArrayList;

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

    private final Arena arena;
    private final OffsetTrie newest;
    private long last;
    private int versions;
    private int insertions;
    private int deletions;

    Delta(MemoryAccount memory) {
        arena = new Arena(memory);
        newest = new OffsetTrie(arena);
    }

    long newest(int offset) {
        return newest.get(offset);
    }

    /** This version, or the newest before it, whose stamp is no later than the given one. */
    long asOf(long version, long stamp) {
        long visible = version;
        while (visible != Arena.NONE && stamp(visible) > stamp) {
            visible = field(visible, OLDER);
        }
        return visible;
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
