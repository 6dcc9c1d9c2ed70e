package io.skein.core.storage.chunk;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A column whose values are too large to be encoded on the heap at once, or to lie in one image. They are in parts, each
 * an ordinary chunk of consecutive rows. Its own image has only the header, which sums up the parts.
 */
public final class SplitChunk extends Chunk {
    /** The first row of each part, and then the number of rows. */
    private final int[] starts;

    private final IntFunction<Chunk> parts;

    /** Asks for a part, by its index, only when it reads one of its rows. */
    public SplitChunk(Block header, int[] starts, IntFunction<Chunk> parts) {
        super(header);
        this.starts = starts;
        this.parts = parts;
    }

    /** The image for these parts, which have so many rows together. */
    public static Block encodeHeader(List<Chunk> parts, int rows, MemoryAccount memory) {
        Vector nulls = new LongVector();
        nulls.reset(rows);
        ChunkHeader header = new ChunkHeader(nulls, rows);
        long valueBytes = 0;
        int start = 0;
        for (Chunk part : parts) {
            if (part.nullCount() > 0) {
                part.image().read(NULLS, nulls.writableNulls(), start, part.rows());
            }
            header.observeAll(part);
            valueBytes += part.valueBytes();
            start += part.rows();
        }
        return header.allocate(memory, SPLIT, 0, 0, valueBytes);
    }

    /** Parts that hold decimals may each have another scale, so only the bounds of strings can be combined. */
    @Override
    public boolean hasBounds() {
        Chunk first = parts.apply(0);
        return first instanceof StringChunk || first instanceof DictionaryChunk;
    }

    @Override
    void readValues(int from, int count, Vector to) {
        if (count == 0) {
            return;
        }
        int part = partOf(from);
        if (from + count <= starts[part + 1]) {
            parts.apply(part).readValues(from - starts[part], count, to);
        } else {
            super.readValues(from, count, to);
        }
    }

    @Override
    void readValue(int position, Vector to, int row) {
        int part = partOf(position);
        parts.apply(part).readRow(position - starts[part], to, row);
    }

    @Nullable
    StoredString storedString(int position) {
        int part = partOf(position);
        return StoredString.in(parts.apply(part), position - starts[part]);
    }

    private int partOf(int position) {
        int found = Arrays.binarySearch(starts, position);
        return found < 0 ? -found - 2 : found;
    }
}
