package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** Strings that seldom repeat. */
public final class StringChunk extends Chunk {
    /** When more than one row in so many is wanted, copying them all in one piece is the quicker way. */
    private static final int DENSE = 4;

    private final PackedStrings strings;

    StringChunk(Block image) {
        super(image);
        this.strings = new PackedStrings(image, body(), rows());
    }

    static StringChunk encode(ChunkHeader header, BytesVector values, int rows, MemoryAccount memory) {
        long bytes = PackedStrings.valueBytes(values, 0, rows);
        Block image = header.allocate(memory, STRINGS, 0, PackedStrings.bytes(values, rows), bytes);
        PackedStrings.write(values, rows, image, header.body());
        return new StringChunk(image);
    }

    /** What a range of rows takes once it is read. */
    public long valueBytes(int from, int count) {
        return strings.start(from + count) - strings.start(from);
    }

    @Override
    void readValues(int from, int count, Vector to) {
        strings.read(from, count, (BytesVector) to);
    }

    @Override
    void gatherValues(int from, int[] selected, int count, Vector to) {
        BytesVector result = (BytesVector) to;
        int span = count == 0 ? 0 : selected[count - 1] + 1;
        if (count * DENSE <= span) {
            for (int i = 0; i < count; i++) {
                strings.readOne(from + selected[i], result, i);
            }
            return;
        }
        result.ensureCapacity(span);
        strings.read(from, span, result);
        int[] starts = result.starts();
        int[] lengths = result.lengths();
        for (int i = 0; i < count; i++) {
            starts[i] = starts[selected[i]];
            lengths[i] = lengths[selected[i]];
        }
    }

    @Override
    void readValue(int position, Vector to, int row) {
        strings.readOne(position, (BytesVector) to, row);
    }
}
