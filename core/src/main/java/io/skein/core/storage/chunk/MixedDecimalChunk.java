package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Vector;

/** Decimals that differ in scale or exceed a long: all their {@linkplain TaggedValues words, then tags, then tails}. */
public final class MixedDecimalChunk extends Chunk {
    MixedDecimalChunk(Block image) {
        super(image);
    }

    static MixedDecimalChunk encode(DecimalVector decimals, int rows, MemoryAccount memory) {
        ChunkHeader header = new ChunkHeader(decimals, rows);
        long bytes = (Long.BYTES + 1L) * rows;
        for (int row = 0; row < rows; row++) {
            if (!decimals.isNull(row)) {
                int scale = decimals.twoWordScale(row);
                long bits = scale == DecimalVector.BOXED ? decimals.numeric(row).hashCode() : decimals.unscaled()[row];
                header.observe(0, DistinctSketch.hash(bits * 31 + scale));
                bytes += TaggedValues.tailBytes(decimals, row);
            }
        }
        Block image = header.allocate(memory, MIXED_DECIMALS, 0, bytes, bytes);
        int tail = (Long.BYTES + 1) * rows;
        for (int row = 0; row < rows; row++) {
            tail += TaggedValues.write(
                    decimals, row, image, header.body(), Long.BYTES * rows + row, Long.BYTES * row, tail);
        }
        return new MixedDecimalChunk(image);
    }

    @Override
    void readValue(int position, Vector to, int row) {
        TaggedValues.read(image(), body(), Long.BYTES * rows() + position, Long.BYTES * position, to, row);
    }
}
