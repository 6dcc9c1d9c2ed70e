package io.skein.exec.source.csv;

import io.skein.core.vector.Words;

/** Looks at eight bytes at once. A <em>mask</em> has the top bit of each matching byte set. */
final class ByteMasks {
    private ByteMasks() {}

    static long repeat(int value) {
        return Words.LOW_BITS * (value & 0xff);
    }

    /** The exact mask of the bytes that equal those of a {@link #repeat}ed value. */
    static long matches(long word, long repeated) {
        long difference = word ^ repeated;
        return ~(((difference & ~Words.HIGH_BITS) + ~Words.HIGH_BITS) | difference) & Words.HIGH_BITS;
    }

    /** A mask of the bytes below a {@link #repeat}ed value of at most 128, of which only the first is sure. */
    static long firstBelow(long word, long repeated) {
        return (word - repeated) & ~word & Words.HIGH_BITS;
    }

    /** As {@link #matches}, but cheaper, since only the first is sure. */
    static long firstMatch(long word, long repeated) {
        return firstBelow(word ^ repeated, Words.LOW_BITS);
    }

    /** The first offset in the range that holds the value, or else the range's end. The array has slack. */
    static int find(byte[] bytes, int from, int to, byte value) {
        long repeated = repeat(value);
        for (int at = from; at < to; at += Long.BYTES) {
            long mask = firstMatch(Words.getLong(bytes, at), repeated);
            if (mask != 0) {
                return Math.min(at + firstIndex(mask), to);
            }
        }
        return to;
    }

    static int firstIndex(long mask) {
        return Long.numberOfTrailingZeros(mask) >>> 3;
    }
}
