package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import org.jspecify.annotations.Nullable;

/**
 * Where the bytes of one string lie off the heap. A string that was written with a large heap may not fit in a small one,
 * and compaction must move it all the same.
 */
public record StoredString(Block block, long offset, int length) {
    /** Bounds and sketch need only so much of the start. */
    private static final int OBSERVED_BYTES = 256;

    /** Null if the chunk holds no such bytes, or has them in a dictionary, whose entries are small. */
    public static @Nullable StoredString in(Chunk chunk, int position) {
        if (chunk instanceof SplitChunk split) {
            return split.storedString(position);
        }
        if (!(chunk instanceof StringChunk)) {
            return null;
        }
        PackedStrings strings = new PackedStrings(chunk.image(), chunk.body(), chunk.rows());
        long start = strings.start(position);
        return new StoredString(chunk.image(), start, (int) (strings.start(position + 1) - start));
    }

    /** A chunk of this string alone. */
    public Chunk encode(MemoryAccount memory) {
        BytesVector start = new BytesVector();
        start.reset(1);
        int observed = Math.min(length, OBSERVED_BYTES);
        int at = start.allocate(0, observed);
        block.read(offset, start.data(), at, observed);
        ChunkHeader header = new ChunkHeader(start, 1);
        header.observe(OrderKeys.of(start.data(), at, observed), DictionaryBuilder.hash(start.data(), at, observed));
        Block image = header.allocate(memory, Chunk.STRINGS, 0, Integer.BYTES + (long) length, length);
        PackedStrings.writeOne(this, image, header.body());
        return new StringChunk(image);
    }
}
