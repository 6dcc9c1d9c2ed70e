package io.skein.core.function.json;

import static io.skein.core.vector.Words.LOW_BITS;
import static io.skein.core.vector.Words.bytesEqualTo;

import io.skein.core.type.value.JsonReader;
import io.skein.core.vector.ByteSearch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Words;

/**
 * Finds a member of a {@code jsonb} object without reading those before it, which would take a branch for each token. It
 * searches for the name as for any text, and then counts the quotes and brackets before it, eight bytes at a time.
 */
final class MemberSearch {
    static final int ABSENT = -1;

    /** An escape was in the way, so the caller must read the members. */
    static final int UNDECIDED = -2;

    private MemberSearch() {}

    /** Where the value of the member with this name starts, in an object that lies between two places of a vector's data. */
    static int find(byte[] text, int start, int end, BytesVector names, int row) {
        byte[] name = names.data();
        int first = names.starts()[row];
        int length = names.lengths()[row];
        if (length == 0 || JsonReader.plainEnd(name, first, first + length) < first + length) {
            return UNDECIDED;
        }
        int counted = start + 1;
        int depth = 0;
        long quotes = 0;
        for (int at = counted; (at = ByteSearch.find(text, at, end - 2, name, first, length)) >= 0; at++) {
            if (text[at - 1] != '"' || text[at + length] != '"' || text[at + length + 1] != ':') {
                continue;
            }
            // Mostly no inner object comes before, and the quote must open the name, as a closing one precedes
            // punctuation.
            if (text[at - 2] != '\\'
                    && ",:]}".indexOf(name[first]) < 0
                    && counted == start + 1
                    && !hasBrace(text, counted, at)) {
                return at + length + "\": ".length();
            }
            long escapes = 0;
            for (; counted < at; counted += Long.BYTES) {
                int excess = Math.max(counted + Long.BYTES - at, 0);
                long word = Words.getLong(text, counted) & (-1L >>> (Byte.SIZE * excess));
                // The product has in each byte the number of quotes up to there, which is odd within a string.
                long running = ((bytesEqualTo(word, '"') >>> 7) + (quotes & 1)) * LOW_BITS;
                long outside = ~(running << 7);
                long braces = word | ('{' - '[') * LOW_BITS;
                depth += Long.bitCount(bytesEqualTo(braces, '{') & outside)
                        - Long.bitCount(bytesEqualTo(braces, '}') & outside);
                quotes = running >>> (Long.SIZE - Byte.SIZE);
                escapes |= bytesEqualTo(word, '\\');
            }
            counted = at;
            if (escapes != 0) {
                return UNDECIDED;
            }
            if (depth == 0 && (quotes & 1) == 1) {
                return at + length + "\": ".length();
            }
        }
        return ABSENT;
    }

    /** It may also see one in the few bytes after the end. */
    private static boolean hasBrace(byte[] text, int from, int to) {
        long braces = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            braces |= bytesEqualTo(Words.getLong(text, Math.max(from, Math.min(at, to - Long.BYTES))), '{');
        }
        return braces != 0;
    }
}
