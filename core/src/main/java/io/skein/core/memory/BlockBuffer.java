package io.skein.core.memory;

import org.agrona.concurrent.UnsafeBuffer;

/**
 * An Agrona buffer over a block. It follows the block when that is paged out, and has no bytes once that is freed.
 * Agrona copies only arrays of bytes in bulk, so this adds the other arrays that columns consist of.
 */
public final class BlockBuffer extends UnsafeBuffer {
    private final Block block;

    BlockBuffer(Block block, long address, int bytes) {
        super(address, bytes);
        this.block = block;
    }

    /** Strings are often copied one by one, and the block copies a short one more quickly than Agrona does. */
    @Override
    public void putBytes(int index, byte[] from, int start, int count) {
        block.write(index, from, start, count);
    }

    public void putBooleans(int index, boolean[] from, int start, int count) {
        block.write(index, from, start, count);
    }

    public void getBooleans(int index, boolean[] to, int count) {
        block.read(index, to, 0, count);
    }

    public void putInts(int index, int[] from, int start, int count) {
        block.write(index, from, start, count);
    }

    public void getInts(int index, int[] to, int count) {
        block.read(index, to, 0, count);
    }

    public void putLongs(int index, long[] from, int start, int count) {
        block.write(index, from, start, count);
    }

    public void getLongs(int index, long[] to, int count) {
        block.read(index, to, 0, count);
    }

    public void putDoubles(int index, double[] from, int start, int count) {
        block.write(index, from, start, count);
    }

    public void getDoubles(int index, double[] to, int count) {
        block.read(index, to, 0, count);
    }
}
