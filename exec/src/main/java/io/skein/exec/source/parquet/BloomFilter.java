package io.skein.exec.source.parquet;

import io.skein.core.vector.Bytes;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import org.apache.parquet.format.BloomFilterHeader;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/** Asks the Bloom filter of a chunk of integers or strings. A value sets one bit in each word of one block. */
final class BloomFilter {
    private static final int[] SALTS = {
        0x47B6137B, 0x44974D91, 0x8824AD5B, 0xA2B7289D, 0x705495C7, 0x2DF1424B, 0x9EFC4947, 0x5C6BFB31
    };
    private static final int BLOCK_BYTES = 32;
    private static final int HEADER_BYTES = 64;

    /** Each value costs a read of its own. */
    private static final int MOST_VALUES = 64;

    private BloomFilter() {}

    static boolean lacksAll(RandomAccessFile file, long offset, LeafColumn leaf, List<Object> values)
            throws IOException {
        Type type = leaf.element().type;
        if (values.size() > MOST_VALUES
                || !(type == Type.BYTE_ARRAY
                        ? leaf.type().sqlType().layout() == Layout.BYTES
                        : leaf.type().sqlType().kind().isInteger())) {
            return false;
        }
        byte[] start = ParquetFooter.bytes(file, offset, (int) Math.min(HEADER_BYTES, file.length() - offset));
        ByteArrayInputStream in = new ByteArrayInputStream(start);
        BloomFilterHeader header = Util.readBloomFilterHeader(in);
        if (!header.algorithm.isSetBLOCK() || !header.hash.isSetXXHASH() || !header.compression.isSetUNCOMPRESSED()) {
            return false;
        }
        for (Object value : values) {
            long hash = hash(
                    value instanceof Bytes bytes
                            ? bytes.array()
                            : littleEndian((Long) value, ValueDecoder.widthOf(leaf.element())));
            long block = ((hash >>> Integer.SIZE) * (header.numBytes / BLOCK_BYTES)) >>> Integer.SIZE;
            byte[] words = ParquetFooter.bytes(
                    file, offset + start.length - in.available() + block * BLOCK_BYTES, BLOCK_BYTES);
            if (IntStream.range(0, SALTS.length)
                    .allMatch(word ->
                            (Words.getInt(words, word * Integer.BYTES) & (1 << (((int) hash * SALTS[word]) >>> 27)))
                                    != 0)) {
                return false;
            }
        }
        return true;
    }

    private static byte[] littleEndian(long value, int width) {
        byte[] bytes = new byte[Long.BYTES];
        Words.putLong(bytes, 0, value);
        return Arrays.copyOf(bytes, width);
    }

    /** XXH64 with the seed 0. The compression library has one too, but keeps it to itself. */
    private static long hash(byte[] data) {
        long[] primes = {
            0x9E3779B185EBCA87L, 0xC2B2AE3D27D4EB4FL, 0x165667B19E3779F9L, 0x85EBCA77C2B2AE63L, 0x27D4EB2F165667C5L
        };
        LongBinaryOperator round = (sum, word) -> Long.rotateLeft(sum + word * primes[1], 31) * primes[0];
        long hash = primes[4];
        int at = 0;
        if (data.length >= BLOCK_BYTES) {
            long[] lanes = {primes[0] + primes[1], primes[1], 0, -primes[0]};
            for (; at < data.length / BLOCK_BYTES * BLOCK_BYTES; at += Long.BYTES) {
                lanes[at / Long.BYTES % 4] = round.applyAsLong(lanes[at / Long.BYTES % 4], Words.getLong(data, at));
            }
            hash = Long.rotateLeft(lanes[0], 1)
                    + Long.rotateLeft(lanes[1], 7)
                    + Long.rotateLeft(lanes[2], 12)
                    + Long.rotateLeft(lanes[3], 18);
            for (long lane : lanes) {
                hash = (hash ^ round.applyAsLong(0, lane)) * primes[0] + primes[3];
            }
        }
        hash += data.length;
        for (; at + Long.BYTES <= data.length; at += Long.BYTES) {
            hash = Long.rotateLeft(hash ^ round.applyAsLong(0, Words.getLong(data, at)), 27) * primes[0] + primes[3];
        }
        for (; at + Integer.BYTES <= data.length; at += Integer.BYTES) {
            hash = Long.rotateLeft(hash ^ (Integer.toUnsignedLong(Words.getInt(data, at)) * primes[0]), 23) * primes[1]
                    + primes[2];
        }
        for (; at < data.length; at++) {
            hash = Long.rotateLeft(hash ^ ((data[at] & 0xFF) * primes[4]), 11) * primes[0];
        }
        hash = (hash ^ (hash >>> 33)) * primes[1];
        hash = (hash ^ (hash >>> 29)) * primes[2];
        return hash ^ (hash >>> 32);
    }
}
