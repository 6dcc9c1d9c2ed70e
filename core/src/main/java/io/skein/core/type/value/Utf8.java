package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.vector.Words;
import java.nio.charset.StandardCharsets;

/** Counts, finds and checks the characters of UTF-8 text. */
public final class Utf8 {
    private Utf8() {}

    public static String decode(byte[] data, int start, int length) {
        return new String(data, start, length, StandardCharsets.UTF_8);
    }

    public static boolean isContinuation(byte value) {
        return value < (byte) 0xC0;
    }

    /** The bytes of the character that starts with this one. */
    public static int width(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first) - 24;
    }

    /** The character that starts here. */
    public static int codePoint(byte[] data, int at) {
        int width = width(data[at]);
        int value = width == 1 ? data[at] : data[at] & (0x7F >> width);
        for (int i = 1; i < width; i++) {
            value = (value << 6) | (data[at + i] & 0x3F);
        }
        return value;
    }

    /** The number of characters. */
    public static int count(byte[] data, int start, int length) {
        int end = start + length;
        int continuations = 0;
        int at = start;
        for (; at + Long.BYTES <= end; at += Long.BYTES) {
            continuations += continuationsIn(Words.getLong(data, at));
        }
        if (at + Long.BYTES <= data.length) {
            long word = Words.getLong(data, at) & ((1L << (Byte.SIZE * (end - at))) - 1);
            return length - continuations - continuationsIn(word);
        }
        for (; at < end; at++) {
            continuations += isContinuation(data[at]) ? 1 : 0;
        }
        return length - continuations;
    }

    private static int continuationsIn(long word) {
        return Long.bitCount(word & ~(word << 1) & Words.HIGH_BITS);
    }

    /** The place so many characters further on, or the end if that comes first. */
    public static int advance(byte[] data, int start, int end, long characters) {
        int at = start;
        long left = characters;
        while (left >= Long.BYTES && at + Long.BYTES <= end && (Words.getLong(data, at) & Words.HIGH_BITS) == 0) {
            at += Long.BYTES;
            left -= Long.BYTES;
        }
        for (; left > 0 && at < end; left--) {
            at += width(data[at]);
        }
        return at;
    }

    /** The length without trailing spaces, which is what counts of a {@code char(n)}. */
    public static int unpaddedLength(byte[] data, int start, int length) {
        int end = start + length;
        while (end > start && data[end - 1] == ' ') {
            end--;
        }
        return end - start;
    }

    /** Fails unless the bytes are well-formed and free of the character zero, which text cannot hold. */
    public static void validate(byte[] data, int start, int length) {
        int end = start + length;
        int at = start;
        for (; at + Long.BYTES <= end; at += Long.BYTES) {
            long word = Words.getLong(data, at);
            if (((word | (word - Words.LOW_BITS)) & Words.HIGH_BITS) != 0) {
                break;
            }
        }
        while (at < end) {
            at += data[at] > 0 ? 1 : checkedWidth(data, at, end);
        }
    }

    private static int checkedWidth(byte[] data, int at, int end) {
        int width = width(data[at]);
        boolean valid = data[at] < 0 && width >= 2 && width <= 4 && at + width <= end;
        for (int i = 1; valid && i < width; i++) {
            valid = isContinuation(data[at + i]);
        }
        if (!valid || shortestWidth(codePoint(data, at)) != width) {
            throw SqlState.CHARACTER_NOT_IN_REPERTOIRE.error(
                    "invalid byte sequence for encoding \"UTF8\": 0x%02x", data[at]);
        }
        return width;
    }

    /** 0 for what is no character. */
    private static int shortestWidth(int codePoint) {
        if (codePoint > Character.MAX_CODE_POINT
                || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE)) {
            return 0;
        }
        return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    }
}
