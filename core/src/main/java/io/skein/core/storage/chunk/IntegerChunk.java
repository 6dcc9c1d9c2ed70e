package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.PackedIntegers;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Integers, or decimals of one scale, as distances from the least in as few bytes as the greatest needs. */
public final class IntegerChunk extends Chunk {
    private final PackedIntegers distances;
    private final int scale;

    IntegerChunk(Block image) {
        super(image);
        this.distances = new PackedIntegers(image, body(), image.getByte(WIDTH));
        this.scale = image.getByte(SCALE);
    }

    static IntegerChunk encode(Vector vector, long[] values, int scale, int rows, MemoryAccount memory) {
        ChunkHeader header = new ChunkHeader(vector, rows);
        header.observeIntegers(values);
        int width = PackedIntegers.widthOf(header.range());
        Block image = header.allocate(memory, INTEGERS, width, (long) rows * width, (long) rows * Long.BYTES);
        image.putByte(SCALE, (byte) scale);
        IntegerChunk chunk = new IntegerChunk(image);
        chunk.distances.write(rows, header.least(), values);
        for (int row = 0; row < rows && vector.hasNulls(); row++) {
            if (vector.isNull(row)) {
                chunk.distances.set(row, 0);
            }
        }
        return chunk;
    }

    public int scale() {
        return scale;
    }

    public long get(int position) {
        return least() + distances.get(position);
    }

    /** Whether {@link #select} and {@link #refine} apply: the values differ, but by less than half of a long's range. */
    public boolean isSelectable() {
        return least() < greatest() && greatest() - least() > 0;
    }

    /** Lists the rows of a range with a value within bounds that overlap the chunk's. It may list NULLs too. */
    public int select(int from, int count, long low, long high, int[] selected) {
        return distances.select(from, count, distance(low), distance(high), greatest() - least(), selected);
    }

    /** The values less the least. That of a NULL is 0. */
    public PackedIntegers distances() {
        return distances;
    }

    /** As {@link #select}, but shortens a list. */
    public int refine(int from, int[] selected, int count, long low, long high) {
        return distances.refine(from, selected, count, distance(low), distance(high));
    }

    @Override
    void readValues(int from, int count, Vector to) {
        distances.read(from, count, least(), longsOf(to));
    }

    @Override
    void gatherValues(int from, int[] selected, int count, Vector to) {
        distances.gather(from, selected, count, least(), longsOf(to));
    }

    @Override
    void readValue(int position, Vector to, int row) {
        if (to instanceof DecimalVector decimals) {
            decimals.setScaled(row, get(position), scale);
        } else {
            ((LongVector) to).values()[row] = get(position);
        }
    }

    private long distance(long bound) {
        return Math.min(Math.max(bound, least()), greatest()) - least();
    }

    private long[] longsOf(Vector to) {
        if (to instanceof DecimalVector decimals) {
            decimals.setUniformScale(scale);
            return decimals.unscaled();
        }
        return ((LongVector) to).values();
    }
}
