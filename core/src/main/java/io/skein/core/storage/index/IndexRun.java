package io.skein.core.storage.index;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An immutable B+tree: a list of segments in ascending order. */
public final class IndexRun implements SortedEntries {
    /** Row ids from this one up are provisional: a transaction's own rows have them until it commits. */
    public static final long FIRST_PRIVATE_ROW = 1L << (Entry.ROW_BYTES * Byte.SIZE - 1);

    private final MemoryAccount memory;
    private final Segment[] segments;
    private final long size;
    private final long firstRow;

    /** Takes over segments of the account. */
    public IndexRun(MemoryAccount memory, List<Segment> segments) {
        this(memory, segments, FIRST_PRIVATE_ROW);
    }

    /**
     * A run whose rows have got other ids.
     *
     * @param firstRow what the first private row id is read as, so that a commit need not rewrite the entries
     */
    private IndexRun(MemoryAccount memory, List<Segment> segments, long firstRow) {
        this.memory = memory;
        this.segments = segments.toArray(new Segment[0]);
        this.size = segments.stream().mapToLong(Segment::size).sum();
        this.firstRow = firstRow;
    }

    /** Whether each of these has entries, with the row ids that it stores, and none lies between two entries of another. */
    public static boolean canJoin(List<SortedEntries> parts) {
        if (parts.stream()
                .anyMatch(part -> part.previous(END) == END
                        || (part instanceof IndexRun run && run.firstRow != FIRST_PRIVATE_ROW))) {
            return false;
        }
        List<SortedEntries> ascending = ascending(parts);
        return IntStream.range(1, parts.size())
                .allMatch(i -> lastOf(ascending.get(i - 1)).compareToPrefix(firstOf(ascending.get(i))) < 0);
    }

    /** Takes over the segments of runs that {@linkplain #canJoin can be joined}, and copies no entry. */
    public static IndexRun join(MemoryAccount memory, List<IndexRun> runs) {
        return new IndexRun(
                memory,
                ascending(runs).stream().flatMap(run -> Stream.of(run.segments)).toList());
    }

    private static <T extends SortedEntries> List<T> ascending(List<T> parts) {
        return parts.stream()
                .sorted(Comparator.comparing(IndexRun::firstOf, Entry::compareToPrefix))
                .toList();
    }

    private static Entry firstOf(SortedEntries part) {
        Entry entry = new Entry();
        part.read(part.seek(entry, false), entry);
        return entry;
    }

    private static Entry lastOf(SortedEntries part) {
        Entry entry = new Entry();
        part.read(part.previous(END), entry);
        return entry;
    }

    /** Gives an entry's row its lasting id, if it has a provisional one. */
    static void renumber(Entry entry, long firstRow) {
        long row = entry.row();
        if (row >= FIRST_PRIVATE_ROW) {
            entry.setRow(row - FIRST_PRIVATE_ROW + firstRow);
        }
    }

    /** Whether a run that has just been written has no key twice. */
    public boolean hasDistinctKeys() {
        Entry last = new Entry();
        Entry first = new Entry();
        for (int i = 1; i < segments.length; i++) {
            segments[i - 1].read(segments[i - 1].size() - 1, last);
            segments[i].read(0, first);
            if (last.hasKey(first.bytes(), 0, first.keyLength())) {
                return false;
            }
        }
        return Stream.of(segments).allMatch(Segment::hasDistinctKeys);
    }

    public Stream<Block> images() {
        return Stream.of(segments).map(Segment::image);
    }

    List<Segment> segments() {
        return List.of(segments);
    }

    long firstRow() {
        return firstRow;
    }

    /** The same segments, with provisional row ids counted from this one. It takes the place of this run. */
    public IndexRun renumbered(long first) {
        return new IndexRun(memory, List.of(segments), firstRow - FIRST_PRIVATE_ROW + first);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long seek(Entry prefix, boolean after) {
        int order = after ? 1 : 0;
        int low = 0;
        int high = segments.length;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (segments[middle].compareFirst(prefix) < order) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high == 0 ? END : position(low, segments[low].seek(prefix, order));
    }

    @Override
    public long seekEntry(Entry entry, boolean after) {
        // The segments still have the provisional ids.
        Entry stored = entry.copy();
        if (entry.row() >= firstRow) {
            stored.setRow(Math.min(entry.row() - firstRow + FIRST_PRIVATE_ROW, 2 * FIRST_PRIVATE_ROW - 1));
        }
        return seek(stored, after);
    }

    @Override
    public long next(long position) {
        return position(segmentOf(position), (int) position + 1);
    }

    @Override
    public long previous(long position) {
        if (position != END && (int) position > 0) {
            return position - 1;
        }
        int segment = (position == END ? segments.length : segmentOf(position)) - 1;
        return segment < 0 ? END : position(segment, segments[segment].size() - 1);
    }

    @Override
    public void read(long position, Entry to) {
        segments[segmentOf(position)].read((int) position, to);
        renumber(to, firstRow);
    }

    @Override
    public void free() {
        for (Segment segment : segments) {
            memory.free(segment.image());
        }
    }

    private long position(int segment, int index) {
        if (index < segments[segment].size()) {
            return (long) segment << Integer.SIZE | index;
        }
        return segment + 1 < segments.length ? (segment + 1L) << Integer.SIZE : END;
    }

    private static int segmentOf(long position) {
        return (int) (position >>> Integer.SIZE);
    }
}
