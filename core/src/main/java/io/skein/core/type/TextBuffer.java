package io.skein.core.type;

import io.skein.core.host.HeapShare;
import io.skein.core.host.LargeBuffers;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A reusable, growing string of bytes, usually UTF-8. */
public final class TextBuffer {

    private static final int MAX_LONG_DIGITS = 19;

    private byte[] data = new byte[64];
    private int length;

    /** The array behind it, which any append may replace. */
    public byte[] data() {
        return data;
    }

    public int length() {
        return length;
    }

    public TextBuffer clear() {
        length = 0;
        return this;
    }

    /** Drops everything after the first so many bytes. */
    public void truncate(int bytes) {
        length = bytes;
    }

    /** Takes room for bytes that the caller then writes to {@link #data()}; returns its start. */
    public int extend(long bytes) {
        long end = length + bytes;
        if (end > data.length) {
            grow(end);
        }
        int start = length;
        length = (int) end;
        return start;
    }

    private void grow(long needed) {
        HeapShare.checkValue(needed);
        data = LargeBuffers.grow(data, (int) Math.min(Math.max(needed, 2L * data.length), HeapShare.VALUE_BYTES));
    }

    /** Appends one byte, such as an ASCII character. */
    public TextBuffer append(int singleByte) {
        if (length == data.length) {
            grow(length + 1L);
        }
        data[length++] = (byte) singleByte;
        return this;
    }

    /** Appends a character of any width. */
    public TextBuffer appendCodePoint(int character) {
        if (character < 0x80) {
            return append(character);
        }
        int following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        append((0xFF80 >> following) | (character >> (6 * following)));
        for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
            append(0x80 | ((character >> shift) & 0x3F));
        }
        return this;
    }

    public TextBuffer append(byte[] source, int start, int bytes) {
        int at = extend(bytes);
        System.arraycopy(source, start, data, at, bytes);
        return this;
    }

    public TextBuffer append(BytesVector source, int row) {
        return append(source.data(), source.starts()[row], source.lengths()[row]);
    }

    public TextBuffer append(String text) {
        int start = extend(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character >= 0x80) {
                byte[] rest = text.substring(i).getBytes(StandardCharsets.UTF_8);
                truncate(start + i);
                return append(rest, 0, rest.length);
            }
            data[start + i] = (byte) character;
        }
        return this;
    }

    public TextBuffer repeat(int singleByte, int times) {
        int at = extend(Math.max(times, 0));
        Arrays.fill(data, at, length, (byte) singleByte);
        return this;
    }

    /** Appends a number in decimal digits. */
    public TextBuffer appendNumber(long value) {
        return value < 0 ? append('-').appendMagnitude(value, 1) : appendMagnitude(value, 1);
    }

    /** Appends the decimal digits of the absolute value, with zeros in front to make at least so many. */
    public TextBuffer appendMagnitude(long value, int leastDigits) {
        // Work on the negative side, where the least long fits too.
        long rest = value > 0 ? -value : value;
        int digits = 1;
        for (long bound = -10; digits < MAX_LONG_DIGITS && rest <= bound; bound *= 10) {
            digits++;
        }
        int start = extend(Math.max(digits, leastDigits));
        for (int at = length - 1; at >= start; at--) {
            long quotient = rest / 10;
            data[at] = (byte) ('0' + quotient * 10 - rest);
            rest = quotient;
        }
        return this;
    }

    /** Whether the contents are the row's bytes. */
    public boolean holds(BytesVector values, int row) {
        int start = values.starts()[row];
        return Arrays.equals(data, 0, length, values.data(), start, start + values.lengths()[row]);
    }

    /** Copies the contents to a row. */
    public void copyTo(BytesVector target, int row) {
        target.setBytes(row, data, 0, length);
    }

    public Bytes toBytes() {
        return Bytes.copyOf(data, 0, length);
    }

    @Override
    public String toString() {
        return new String(data, 0, length, StandardCharsets.UTF_8);
    }
}
