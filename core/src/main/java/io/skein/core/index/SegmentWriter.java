package io.skein.core.index;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import java.util.ArrayList;
import java.util.List;

/** Packs ascending entries into segments. Several writers can each make one key range of a run. */
public final class SegmentWriter {
    private static final int MOST_ENTRIES = 1 << 15;

    private final MemoryAccount memory;
    private BytesVector entries = new BytesVector();
    private final List<Segment> segments = new ArrayList<>();
    private int size;

    public SegmentWriter(MemoryAccount memory) {
        this.memory = memory;
    }

    public void add(Entry entry) {
        entries.ensureCapacity(size + 1);
        entries.setBytes(size++, entry.bytes(), 0, entry.length());
        if (size == MOST_ENTRIES || entries.usedBytes() >= BytesVector.BATCH_BYTES) {
            endSegment();
        }
    }

    /** Packs the entries so far, and lets go of the heap that they took. */
    public void flush() {
        endSegment();
        entries = new BytesVector();
    }

    /** Hands over the segments. */
    public List<Segment> finish() {
        flush();
        List<Segment> finished = List.copyOf(segments);
        segments.clear();
        return finished;
    }

    /** Frees the segments that have not been handed over. */
    public void abandon() {
        segments.forEach(segment -> memory.free(segment.image()));
        segments.clear();
    }

    private void endSegment() {
        if (size > 0) {
            segments.add(Segment.encode(entries, size, memory));
            entries.reset(0);
            size = 0;
        }
    }
}
