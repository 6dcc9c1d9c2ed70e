package io.skein.core.storage.index;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Packs ascending entries into segments. Several writers can each make one key range of a run. */
public final class SegmentWriter {
    private static final int MOST_ENTRIES = 1 << 15;

    /** Enough for a file of their own. */
    private static final long OFFERED_BYTES = 2 << 20;

    private final MemoryAccount memory;
    private final Consumer<Stream<Block>> spill;
    private BytesVector entries = new BytesVector();
    private final List<Segment> segments = new ArrayList<>();
    private int size;
    private int offered;

    /** @param spill is offered the images of the segments as they are made, and may move them out of memory */
    public SegmentWriter(MemoryAccount memory, Consumer<Stream<Block>> spill) {
        this.memory = memory;
        this.spill = spill;
    }

    public void add(Entry entry) {
        entries.ensureCapacity(size + 1);
        entries.setBytes(size++, entry.bytes(), 0, entry.length());
        if (size == MOST_ENTRIES || entries.usedBytes() >= BytesVector.BATCH_BYTES) {
            endSegment();
            if (unoffered().mapToLong(Block::size).sum() >= OFFERED_BYTES) {
                offer();
            }
        }
    }

    /** Packs the entries so far, and lets go of the heap that they took. */
    public void flush() {
        endSegment();
        offer();
        entries = new BytesVector();
    }

    /** Hands over the segments. */
    public List<Segment> finish() {
        flush();
        List<Segment> finished = List.copyOf(segments);
        segments.clear();
        return finished;
    }

    /** Drops the entries that have not been handed over. It may then start again. */
    public void abandon() {
        segments.forEach(segment -> memory.free(segment.image()));
        segments.clear();
        entries.reset(0);
        size = 0;
        offered = 0;
    }

    private Stream<Block> unoffered() {
        return segments.stream().skip(offered).map(Segment::image);
    }

    private void offer() {
        if (offered < segments.size()) {
            spill.accept(unoffered());
            offered = segments.size();
        }
    }

    private void endSegment() {
        if (size > 0) {
            segments.add(Segment.encode(entries, size, memory));
            entries.reset(0);
            size = 0;
        }
    }
}
