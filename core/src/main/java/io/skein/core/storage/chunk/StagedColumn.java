package io.skein.core.storage.chunk;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the values of a future chunk on the heap, and can then be cleared for the next. Strings are held as codes for as
 * long as they repeat, so each distinct one is copied only once.
 */
public final class StagedColumn {
    /** While the strings are held as codes, this has only their NULL flags. */
    private final Vector values;

    private @Nullable DictionaryBuilder dictionary;
    private int rows;

    /** What the strings would take beyond the vector's bytes if no two rows shared theirs. */
    private long sharedBytes;

    /** Takes over an empty vector. */
    public StagedColumn(Vector empty) {
        this.values = empty;
        this.dictionary = empty instanceof BytesVector ? new DictionaryBuilder() : null;
    }

    /** Adds copies of a range of rows. */
    public void append(Vector source, int from, int count) {
        if (dictionary == null || !dictionary.add((BytesVector) source, from, count)) {
            values().copyRange(rows, source, from, count);
        } else if (source.hasNulls() || values.hasNulls()) {
            values.ensureCapacity(rows + count);
            System.arraycopy(source.nulls(), from, values.writableNulls(), rows, count);
        }
        rows += count;
    }

    /** What the strings take once they are decoded. */
    public long stringBytes() {
        if (dictionary != null) {
            return dictionary.valueBytes();
        }
        return values instanceof BytesVector strings ? strings.usedBytes() + sharedBytes : 0;
    }

    /** The rows as plain values, which is how they are held from now on. */
    public Vector values() {
        if (dictionary != null) {
            decode(dictionary, (BytesVector) values);
            dictionary = null;
        }
        return values;
    }

    /** Encodes the rows into a block of the account, and forgets them. */
    public Chunk seal(MemoryAccount memory) {
        Chunk chunk = dictionary != null && DictionaryBuilder.pays(dictionary.size(), rows)
                ? encode(dictionary, memory)
                : Chunks.encode(values(), rows, memory);
        values.reset(0);
        rows = 0;
        sharedBytes = 0;
        // The next rows are likely to be like these.
        if (dictionary != null) {
            dictionary.clear();
        } else if (chunk instanceof DictionaryChunk) {
            dictionary = new DictionaryBuilder();
        }
        return chunk;
    }

    private Chunk encode(DictionaryBuilder coded, MemoryAccount memory) {
        ChunkHeader header = new ChunkHeader(values, rows);
        coded.describeTo(header);
        return DictionaryChunk.encode(header, coded, rows, memory);
    }

    private void decode(DictionaryBuilder coded, BytesVector strings) {
        BytesVector entries = coded.entries();
        strings.ensureCapacity(rows);
        int at = strings.allocate(entries.usedBytes());
        System.arraycopy(entries.data(), 0, strings.data(), at, entries.usedBytes());
        for (int row = 0; row < rows; row++) {
            if (!strings.isNull(row)) {
                int code = coded.codes()[row];
                strings.starts()[row] = at + entries.starts()[code];
                strings.lengths()[row] = entries.lengths()[code];
            }
        }
        sharedBytes = coded.valueBytes() - entries.usedBytes();
    }
}
