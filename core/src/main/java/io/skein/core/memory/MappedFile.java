package io.skein.core.memory;

import io.skein.core.error.SqlError;
import java.nio.MappedByteBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.agrona.BufferUtil;

/** An immutable file in memory, and the blocks that lie in it. They are freed like any other, but count against no budget. */
public final class MappedFile {
    private final MappedByteBuffer buffer;
    private final long address;
    private final Supplier<SqlError> damage;
    private final Set<Block> blocks = new HashSet<>();
    private long liveBytes;

    /** Where a block's bytes are stored, and their CRC-32C. */
    public record Extent(MappedFile file, int offset, int length, int checksum) {}

    /** Takes over a mapping. The error is the one to raise if the file is not as it was written. */
    public MappedFile(MappedByteBuffer buffer, Supplier<SqlError> damage) {
        this.buffer = buffer;
        this.address = BufferUtil.address(buffer);
        this.damage = damage;
    }

    /** A block over a part of the file. It must be {@linkplain Block#verified verified} before it is read. */
    public Block block(int offset, int length, int checksum) {
        Block block = new Block(0, length);
        block.moveTo(new Extent(this, offset, length, checksum));
        block.requireVerification();
        return block;
    }

    public long size() {
        return buffer.capacity();
    }

    /** How much of the file belongs to blocks that have not been freed. */
    public synchronized long liveBytes() {
        return liveBytes;
    }

    /** Ends the mapping, and with it any blocks that are left. No other thread may be using them. */
    public synchronized void unmap() {
        blocks.forEach(Block::invalidate);
        blocks.clear();
        BufferUtil.free(buffer);
    }

    /** Counts a block as lying in the file, and returns its address there. */
    synchronized long admit(Block block, Extent extent) {
        if (extent.offset < 0 || extent.length < 0 || extent.length > size() - extent.offset) {
            throw damage.get();
        }
        blocks.add(block);
        liveBytes += extent.length;
        return address + extent.offset;
    }

    /** Returns false if the block had left already. */
    synchronized boolean dismiss(Block block) {
        boolean present = blocks.remove(block);
        liveBytes -= present ? block.size() : 0;
        return present;
    }

    void verify(Extent extent) {
        CRC32C checksum = new CRC32C();
        checksum.update(buffer.slice(extent.offset, extent.length));
        if ((int) checksum.getValue() != extent.checksum) {
            throw damage.get();
        }
    }
}
