package io.skein.core.storage.index;

import io.skein.core.memory.Block;
import io.skein.core.vector.Words;
import java.util.Arrays;

/** A reusable string of bytes: an index's entry, or the start of some, to search for. */
public final class Entry {
    /** A row id has 48 bits, most significant first, so that the entries of one key are in the order of their rows. */
    public static final int ROW_BYTES = 6;

    // It extends a word beyond the length, so that comparisons may read whole words.
    private byte[] bytes = new byte[4 * Long.BYTES];
    private int length;

    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public int keyLength() {
        return length - ROW_BYTES;
    }

    public long row() {
        return Words.getBigEndian(bytes, keyLength()) >>> (Long.SIZE - ROW_BYTES * Byte.SIZE);
    }

    public Entry copy() {
        return new Entry().append(bytes, 0, length);
    }

    public Entry clear() {
        length = 0;
        return this;
    }

    public Entry append(byte[] source, int start, int count) {
        int at = extend(count);
        System.arraycopy(source, start, bytes, at, count);
        return this;
    }

    public Entry appendRow(long row) {
        extend(ROW_BYTES);
        setRow(row);
        return this;
    }

    /** Whether this entry has the key. */
    public boolean hasKey(byte[] key, int start, int count) {
        return Arrays.equals(bytes, 0, keyLength(), key, start, start + count);
    }

    /** A hash of the first so many bytes. */
    long hash(int count) {
        long hash = 0;
        for (int at = 0; at < count; at += Long.BYTES) {
            long word = Words.getBigEndian(bytes, at) >>> (Math.max(0, at + Long.BYTES - count) * Byte.SIZE);
            hash = (hash ^ word) * 0x9E37_79B9_7F4A_7C15L;
            hash ^= hash >>> Integer.SIZE;
        }
        return hash;
    }

    /** The first eight bytes as an unsigned number, with zeros for those that are missing. */
    long leading() {
        return Words.getBigEndian(bytes, 0) & leadingMask();
    }

    /** The bits of {@link #leading} that are not missing. */
    long leadingMask() {
        return length >= Long.BYTES ? -1 : ~(-1L >>> (length * Byte.SIZE));
    }

    void setRow(long row) {
        Words.putBigEndian(bytes, keyLength(), row << (Long.SIZE - ROW_BYTES * Byte.SIZE));
    }

    void read(Block block, long offset, int count) {
        clear().extend(count);
        block.read(offset, bytes, 0, count);
    }

    /** Compares in unsigned order, and answers 0 if this starts with the other. */
    public int compareToPrefix(Entry prefix) {
        long own = leading() & prefix.leadingMask();
        long other = prefix.leading();
        return own != other
                ? Long.compareUnsigned(own, other)
                : Arrays.compareUnsigned(bytes, 0, Math.min(length, prefix.length), prefix.bytes, 0, prefix.length);
    }

    private int extend(int count) {
        int at = length;
        length += count;
        if (length + Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, length + length / 2 + Long.BYTES);
        }
        return at;
    }
}
