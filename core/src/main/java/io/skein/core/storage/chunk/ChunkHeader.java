package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Vector;

/** What an encoder learns about its values before it knows the size of their image. */
final class ChunkHeader {
    private final Vector values;
    private final int rows;
    private final DistinctSketch sketch = new DistinctSketch();
    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;
    private int present;

    ChunkHeader(Vector values, int rows) {
        this.values = values;
        this.rows = rows;
    }

    /** Takes note of a value that is not NULL. */
    void observe(long orderKey, long hash) {
        least = Math.min(least, orderKey);
        greatest = Math.max(greatest, orderKey);
        sketch.add(hash);
        present++;
    }

    /** Takes note of the values of another chunk. */
    void observeAll(Chunk chunk) {
        least = Math.min(least, chunk.least());
        greatest = Math.max(greatest, chunk.greatest());
        sketch.add(chunk);
        present += chunk.rows() - chunk.nullCount();
    }

    long least() {
        return least;
    }

    /** The distance from the least key to the greatest, unsigned. */
    long range() {
        return present == 0 ? 0 : greatest - least;
    }

    int body() {
        return Chunk.bodyOffset(rows, rows - present);
    }

    /** A new image, complete but for its body. */
    Block allocate(MemoryAccount memory, byte encoding, int width, long bodyBytes, long valueBytes) {
        Block image = memory.allocate(body() + bodyBytes);
        image.fill(0, body(), (byte) 0);
        image.putByte(Chunk.ENCODING, encoding);
        image.putByte(Chunk.WIDTH, (byte) width);
        image.putInt(Chunk.ROWS, rows);
        image.putLong(Chunk.LEAST, least);
        image.putLong(Chunk.GREATEST, greatest);
        image.putInt(Chunk.NULL_COUNT, rows - present);
        image.putInt(Chunk.VALUE_BYTES, (int) Math.min(valueBytes, Integer.MAX_VALUE));
        sketch.writeTo(image);
        if (present < rows) {
            image.write(Chunk.NULLS, values.nulls(), 0, rows);
        }
        return image;
    }
}
