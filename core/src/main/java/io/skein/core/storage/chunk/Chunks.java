package io.skein.core.storage.chunk;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Chooses the encoding of a column. */
public final class Chunks {
    private Chunks() {}

    /** Encodes the first rows of a vector into a block of the account. */
    public static Chunk encode(Vector values, int rows, MemoryAccount memory) {
        if (values instanceof LongVector longs) {
            return IntegerChunk.encode(longs, longs.values(), 0, rows, memory);
        }
        if (values instanceof DoubleVector doubles) {
            return DoubleChunk.encode(doubles, rows, memory);
        }
        if (values instanceof DecimalVector decimals) {
            return decimals.isUniform()
                    ? IntegerChunk.encode(decimals, decimals.unscaled(), decimals.uniformScale(), rows, memory)
                    : MixedDecimalChunk.encode(decimals, rows, memory);
        }
        return encodeStrings((BytesVector) values, rows, memory);
    }

    private static Chunk encodeStrings(BytesVector strings, int rows, MemoryAccount memory) {
        ChunkHeader header = new ChunkHeader(strings, rows);
        DictionaryBuilder dictionary = new DictionaryBuilder(strings, rows);
        long bytes = 0;
        for (int row = 0; row < rows; row++) {
            if (!strings.isNull(row)) {
                int start = strings.starts()[row];
                int length = strings.lengths()[row];
                long hash = DictionaryBuilder.hash(strings.data(), start, length);
                header.observe(OrderKeys.of(strings.data(), start, length), hash);
                dictionary.add(row, hash);
                bytes += length;
            }
        }
        return dictionary.pays()
                ? DictionaryChunk.encode(header, dictionary, rows, bytes, memory)
                : StringChunk.encode(header, strings, rows, bytes, memory);
    }
}
