package io.skein.core.type;

import io.skein.core.vector.Vector;

/**
 * Writes values as bytes whose unsigned order, and whose equality, are those of the values. No encoding may be the
 * beginning of another. Indexes store these bytes, so they are a file format. An instance serves one thread at a time.
 */
@FunctionalInterface
public interface KeyEncoding {
    /** A first byte for encodings that have no better one. */
    int NOT_NULL = 0x01;

    /** Ends a list. It is less than {@link #MORE}, so a list comes before those that it begins. */
    int END = 0x01;

    /** Stands before each member of a list. */
    int MORE = 0x02;

    /** Writes a value that is not NULL. The first byte must be neither {@code 00} nor {@code FF}, which stand for NULL. */
    void put(Writer key, Vector values, int row);

    /** Appends the parts of an encoding. */
    interface Writer {
        void putByte(int value);

        /** Eight bytes that order as the unsigned word does. */
        void putWord(long word);

        /** A signed integer, in as few bytes as it needs. It may begin an encoding. */
        void putInteger(long value);

        /** Bytes whose length is fixed, or follows from the bytes themselves. */
        void putRaw(byte[] source, int start, int length);

        /** Any bytes, with a mark at their end. */
        void putEscaped(byte[] source, int start, int length);
    }
}
