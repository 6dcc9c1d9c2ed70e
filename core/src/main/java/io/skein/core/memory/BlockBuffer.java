package io.skein.core.memory;

import org.agrona.concurrent.UnsafeBuffer;

/** An Agrona buffer over a block. It follows the block when that is paged out, and has no bytes once that is freed. */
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

    /** The same bytes, for copying the arrays that columns consist of. Agrona copies only arrays of bytes in bulk. */
    public Block block() {
        return block;
    }
}
