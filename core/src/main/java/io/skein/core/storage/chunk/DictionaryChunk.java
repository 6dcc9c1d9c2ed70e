package io.skein.core.storage.chunk;

import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.PackedIntegers;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Dictionary;
import io.skein.core.vector.Vector;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Strings that repeat: the number of distinct ones, a code of one or two bytes for each row, and the distinct ones. */
public final class DictionaryChunk extends Chunk {
    private final int size;
    private final PackedIntegers codes;
    private final PackedStrings entries;

    /** Vectors need the entries on the heap, but the heap must not grow with the table. */
    private volatile WeakReference<@Nullable Dictionary> loaded = new WeakReference<>(null);

    DictionaryChunk(Block image) {
        super(image);
        int width = image.getByte(WIDTH);
        this.size = image.getInt(body());
        if (width < Byte.BYTES || width > Short.BYTES || size < 0 || size > rows()) {
            throw SqlState.DATA_CORRUPTED.error("unknown dictionary of %d entries and width %d", size, width);
        }
        this.codes = new PackedIntegers(image, body() + (long) Integer.BYTES, width);
        this.entries = new PackedStrings(image, body() + codesEnd(rows(), width), size);
    }

    static DictionaryChunk encode(ChunkHeader header, DictionaryBuilder dictionary, int rows, MemoryAccount memory) {
        BytesVector entries = dictionary.entries();
        int size = dictionary.size();
        int width = Math.max(1, PackedIntegers.widthOf(size - 1L));
        long bodyBytes = codesEnd(rows, width) + PackedStrings.bytes(entries, size);
        Block image = header.allocate(memory, DICTIONARY, width, bodyBytes, dictionary.valueBytes());
        image.putInt(header.body(), size);
        PackedStrings.write(entries, size, image, header.body() + codesEnd(rows, width));
        DictionaryChunk chunk = new DictionaryChunk(image);
        chunk.codes.writeCodes(rows, dictionary.codes());
        return chunk;
    }

    public Dictionary dictionary() {
        Dictionary dictionary = loaded.get();
        if (dictionary == null) {
            BytesVector values = new BytesVector();
            values.reset(size);
            entries.read(0, size, values);
            dictionary = new Dictionary(values, size);
            loaded = new WeakReference<>(dictionary);
        }
        return dictionary;
    }

    /** That of a NULL is 0. */
    public PackedIntegers codes() {
        return codes;
    }

    @Override
    void readValues(int from, int count, Vector to) {
        BytesVector strings = (BytesVector) to;
        codes.readCodes(from, count, strings.writableCodes());
        strings.decode(dictionary(), count);
    }

    @Override
    void gatherValues(int from, int[] selected, int count, Vector to) {
        BytesVector strings = (BytesVector) to;
        codes.gatherCodes(from, selected, count, strings.writableCodes());
        strings.decode(dictionary(), count);
    }

    @Override
    void readValue(int position, Vector to, int row) {
        entries.readOne((int) codes.get(position), (BytesVector) to, row);
    }

    private static long codesEnd(int rows, int width) {
        return Integer.BYTES + (long) rows * width;
    }
}
