package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.PackedIntegers;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;

/** Floating-point numbers, as they are. */
final class DoubleChunk extends Chunk {
    private final PackedIntegers bits;

    DoubleChunk(Block image) {
        super(image);
        this.bits = new PackedIntegers(image, body(), Double.BYTES);
    }

    static DoubleChunk encode(DoubleVector doubles, int rows, MemoryAccount memory) {
        ChunkHeader header = new ChunkHeader(doubles, rows);
        for (int row = 0; row < rows; row++) {
            if (!doubles.isNull(row)) {
                long key = OrderKeys.of(doubles.values()[row]);
                header.observe(key, DistinctSketch.hash(key));
            }
        }
        long bytes = (long) rows * Double.BYTES;
        Block image = header.allocate(memory, DOUBLES, Double.BYTES, bytes, bytes);
        image.write(header.body(), doubles.values(), 0, rows);
        return new DoubleChunk(image);
    }

    @Override
    void readValues(int from, int count, Vector to) {
        image().read(body() + (long) from * Double.BYTES, ((DoubleVector) to).values(), 0, count);
    }

    @Override
    void gatherValues(int from, int[] selected, int count, Vector to) {
        bits.gatherDoubles(from, rows() - from, selected, count, ((DoubleVector) to).values());
    }

    @Override
    void readValue(int position, Vector to, int row) {
        ((DoubleVector) to).values()[row] = Double.longBitsToDouble(bits.get(position));
    }
}
