package io.skein.core.type.key;

import io.skein.core.type.KeyEncoding;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;

/** Appends the parts of an encoding to a vector's bytes. */
final class KeyBuilder implements KeyEncoding.Writer {

    private final BytesVector bytes;
    private final byte[] integer = new byte[IntegerColumn.MAX_BYTES];

    KeyBuilder(BytesVector bytes) {
        this.bytes = bytes;
    }

    @Override
    public void putByte(int value) {
        int at = bytes.allocate(1);
        bytes.data()[at] = (byte) value;
    }

    @Override
    public void putWord(long word) {
        int at = bytes.allocate(Long.BYTES);
        Words.putBigEndian(bytes.data(), at, word);
    }

    @Override
    public void putInteger(long value) {
        putRaw(integer, 0, IntegerColumn.put(integer, 0, value, 0));
    }

    @Override
    public void putRaw(byte[] source, int start, int length) {
        int at = bytes.allocate(length);
        System.arraycopy(source, start, bytes.data(), at, length);
    }

    /** Any bytes: a zero becomes {@code 00 FF}, and {@code 00 00} ends them. */
    @Override
    public void putEscaped(byte[] source, int start, int length) {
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
