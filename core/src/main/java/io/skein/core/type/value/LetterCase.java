package io.skein.core.type.value;

import static io.skein.core.vector.Words.HIGH_BITS;
import static io.skein.core.vector.Words.LOW_BITS;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;

/** Puts a text into one case. ASCII is converted eight bytes at a time. */
public enum LetterCase {
    LOWER('A'),
    UPPER('a'),
    FOLDED('A');

    private static final int LETTERS = 26;

    /** Added to a byte, each sets its high bit if the byte is at least the first, or past the last, letter to change. */
    private final long reachesFirst;

    private final long passesLast;

    LetterCase(char firstToChange) {
        this.reachesFirst = (0x80 - firstToChange) * LOW_BITS;
        this.passesLast = (0x80 - firstToChange - LETTERS) * LOW_BITS;
    }

    /** Replaces the buffer's contents. The source needs a vector's slack, and the buffer is left with it. */
    public void convert(BytesVector source, int row, boolean asciiOnly, TextBuffer out) {
        byte[] data = source.data();
        int start = source.starts()[row];
        int length = source.lengths()[row];
        out.clear().extend((long) length + BytesVector.SLACK);
        for (int i = 0; i < length; i += Long.BYTES) {
            long word = Words.getLong(data, start + i);
            if ((word & HIGH_BITS) != 0 && !asciiOnly) {
                out.truncate(i);
                appendCharacters(data, start + i, start + length, out);
                return;
            }
            long sevenBits = word & ~HIGH_BITS;
            long letters = (sevenBits + reachesFirst) & ~(sevenBits + passesLast) & ~word & HIGH_BITS;
            Words.putLong(out.data(), i, word ^ (letters >>> 2));
        }
        out.truncate(length);
    }

    /** The other case of a character may take more or fewer bytes. */
    private void appendCharacters(byte[] data, int from, int to, TextBuffer out) {
        for (int at = from; at < to; at += Utf8.width(data[at])) {
            out.appendCodePoint(convert(Utf8.codePoint(data, at)));
        }
        out.truncate(out.extend(BytesVector.SLACK));
    }

    private int convert(int character) {
        return switch (this) {
            case LOWER -> Unicode.toLowerCase(character);
            case UPPER -> Unicode.toUpperCase(character);
            case FOLDED -> Unicode.fold(character);
        };
    }
}
