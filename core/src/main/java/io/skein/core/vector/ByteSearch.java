package io.skein.core.vector;

import static io.skein.core.vector.Words.LOW_BITS;

import java.util.Arrays;

/** Finds one string of bytes in another, eight places at a time. */
public final class ByteSearch {
    /** A needle of at most this length has been compared whole by the time it is a candidate. */
    private static final int PROBED_BYTES = 3;

    private ByteSearch() {}

    /** The first place from {@code from} at which the needle lies wholly before {@code end}, or -1. Reads into the slack. */
    public static int find(byte[] text, int from, int end, byte[] needle, int start, int length) {
        if (length == 0) {
            return from;
        }
        long firsts = (needle[start] & 0xFF) * LOW_BITS;
        long lasts = (needle[start + length - 1] & 0xFF) * LOW_BITS;
        long middles = (needle[start + length / 2] & 0xFF) * LOW_BITS;
        int lastPlace = end - length;
        for (int at = from; at <= lastPlace; at += Long.BYTES) {
            // A zero byte marks a place where both ends of the needle match, and its middle.
            long differences = (Words.getLong(text, at) ^ firsts)
                    | (Words.getLong(text, at + length / 2) ^ middles)
                    | (Words.getLong(text, at + length - 1) ^ lasts);
            long candidates = Words.zeroBytes(differences);
            for (; candidates != 0; candidates &= candidates - 1) {
                int place = at + (Long.numberOfTrailingZeros(candidates) >> 3);
                if (place <= lastPlace && (length <= PROBED_BYTES || matches(text, place, needle, start, length))) {
                    return place;
                }
            }
        }
        return -1;
    }

    public static boolean matches(byte[] text, int at, byte[] needle, int start, int length) {
        // The library's comparison takes longer to start than a word or two take to compare.
        if (length <= 2 * Long.BYTES && length >= Integer.BYTES) {
            int last = length - Integer.BYTES;
            return length < Long.BYTES
                    ? Words.getInt(text, at) == Words.getInt(needle, start)
                            && Words.getInt(text, at + last) == Words.getInt(needle, start + last)
                    : Words.getLong(text, at) == Words.getLong(needle, start)
                            && Words.getLong(text, at + length - Long.BYTES)
                                    == Words.getLong(needle, start + length - Long.BYTES);
        }
        return Arrays.equals(text, at, at + length, needle, start, start + length);
    }
}
