package io.skein.core.function.text;

import static io.skein.core.type.Words.HIGH_BITS;
import static io.skein.core.type.Words.LOW_BITS;

import io.skein.core.type.Words;
import io.skein.core.value.TextBuffer;
import io.skein.core.vector.BytesVector;

/** Puts the ASCII letters of a text into one case, eight bytes at a time. */
enum LetterCase {
    LOWER('A'),
    UPPER('a');

    private static final int LETTERS = 26;

    /** Added to a byte, each sets its high bit if the byte is at least the first, or past the last, letter to change. */
    private final long reachesFirst;

    private final long passesLast;

    LetterCase(char firstToChange) {
        this.reachesFirst = (0x80 - firstToChange) * LOW_BITS;
        this.passesLast = (0x80 - firstToChange - LETTERS) * LOW_BITS;
    }

    /** Replaces the buffer's contents. The source needs a vector's slack, and the buffer is left with it. */
    void convert(BytesVector source, int row, TextBuffer out) {
        int start = source.starts()[row];
        int length = source.lengths()[row];
        out.clear().extend((long) length + BytesVector.SLACK);
        for (int i = 0; i < length; i += Long.BYTES) {
            long word = Words.getLong(source.data(), start + i);
            long sevenBits = word & ~HIGH_BITS;
            long letters = (sevenBits + reachesFirst) & ~(sevenBits + passesLast) & ~word & HIGH_BITS;
            Words.putLong(out.data(), i, word ^ (letters >>> 2));
        }
        out.truncate(length);
    }
}
