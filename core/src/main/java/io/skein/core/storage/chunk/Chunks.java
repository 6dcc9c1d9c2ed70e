package io.skein.core.storage.chunk;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Chooses the encoding of a column. */
public final class Chunks {
    /** There are hardly ever fewer distinct values than this share of what a sketch says. */
    private static final double LEAST_OF_ESTIMATE = 0.9;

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
        header.observeStrings(strings);
        if (DictionaryBuilder.pays(LEAST_OF_ESTIMATE * header.distinct(), rows)) {
            DictionaryBuilder dictionary = new DictionaryBuilder();
            if (dictionary.add(strings, 0, rows) && DictionaryBuilder.pays(dictionary.size(), rows)) {
                return DictionaryChunk.encode(header, dictionary, rows, memory);
            }
        }
        return StringChunk.encode(header, strings, rows, memory);
    }
}
