package io.skein.core.type.key;

import io.skein.core.type.Words;
import io.skein.core.vector.BytesVector;

/** Appends the parts of an encoding to a vector's bytes. */
final class KeyBuilder {
    /** Ends a list. It is less than {@link #MORE}, so a list comes before those that it begins. */
    static final int END = 0x01;

    /** Stands before each member of a list. */
    static final int MORE = 0x02;

    private final BytesVector bytes;
    private final byte[] integer = new byte[IntegerColumn.MAX_BYTES];

    KeyBuilder(BytesVector bytes) {
        this.bytes = bytes;
    }

    void putByte(int value) {
        int at = bytes.allocate(1);
        bytes.data()[at] = (byte) value;
    }

    void putWord(long word) {
        int at = bytes.allocate(Long.BYTES);
        Words.putBigEndian(bytes.data(), at, word);
    }

    void putInteger(long value) {
        putRaw(integer, 0, IntegerColumn.put(integer, 0, value, 0));
    }

    void putRaw(byte[] source, int start, int length) {
        int at = bytes.allocate(length);
        System.arraycopy(source, start, bytes.data(), at, length);
    }

    /** Any bytes: a zero becomes {@code 00 FF}, and {@code 00 00} ends them. */
    void putEscaped(byte[] source, int start, int length) {
        int from = start;
        for (int at = start; at < start + length; at++) {
            if (source[at] == 0) {
                putRaw(source, from, at + 1 - from);
                putByte(0xFF);
                from = at + 1;
            }
        }
        putRaw(source, from, start + length - from);
        putByte(0);
        putByte(0);
    }
}
