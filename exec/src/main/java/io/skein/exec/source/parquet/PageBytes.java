package io.skein.exec.source.parquet;

import io.skein.core.vector.Words;

/** A place in a page's bytes. The array has {@link BytesVector#SLACK} beyond the end, so whole words can be read. */
final class PageBytes {
    final byte[] data;
    private final int end;
    private int at;

    PageBytes(byte[] data, int start, int end) {
        this.data = data;
        this.at = start;
        this.end = end;
    }

    /** Passes so many bytes, and returns where they start. */
    int take(long bytes) {
        Damage.require(bytes >= 0 && bytes <= end - at, "a page ends before its values do");
        at += (int) bytes;
        return at - (int) bytes;
    }

    /** Passes so many bytes, and returns them. */
    PageBytes slice(long bytes) {
        int start = take(bytes);
        return new PageBytes(data, start, at);
    }

    /** Passes bytes that start with their length, and returns them. */
    PageBytes sized() {
        return slice(Words.getInt(data, take(Integer.BYTES)));
    }

    int remaining() {
        return end - at;
    }

    int unsignedByte() {
        return data[take(1)] & 0xFF;
    }

    long varint() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            int next = unsignedByte();
            value |= (next & 0x7FL) << shift;
            if (next < 0x80) {
                return value;
            }
        }
    }

    long zigzag() {
        long value = varint();
        return (value >>> 1) ^ -(value & 1);
    }
}
