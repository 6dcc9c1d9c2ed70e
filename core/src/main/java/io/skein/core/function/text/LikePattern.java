package io.skein.core.function.text;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.ByteSearch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A compiled {@code LIKE} pattern: the stretches between its percent signs. The first must start the text, the last
 * must end it, and each between is taken where it first occurs, so nothing is ever tried twice.
 */
final class LikePattern {
    private static final int NO_MATCH = -1;

    private final Stretch[] stretches;
    private final boolean binary;
    private final byte[] needle;
    private final boolean endsInEscape;

    /** Compiles a pattern, in which an underscore stands for a byte if it is binary, and otherwise for a character. */
    LikePattern(byte[] written, boolean binary) {
        this.binary = binary;
        this.endsInEscape = endsInEscape(written);
        byte[] pattern = endsInEscape ? withAnyRest(written) : written;
        List<Stretch> found = new ArrayList<>();
        TextBuffer bytes = new TextBuffer();
        BitSet wildcards = new BitSet();
        for (int at = 0; at <= pattern.length; at++) {
            if (at == pattern.length || pattern[at] == '%') {
                found.add(new Stretch(bytes.toBytes().array(), wildcards));
                bytes.clear();
                wildcards = new BitSet();
            } else {
                wildcards.set(bytes.length(), pattern[at] == '_');
                at += pattern[at] == '\\' ? 1 : 0;
                bytes.append(pattern[at]);
            }
        }
        this.stretches = found.toArray(Stretch[]::new);
        byte[] longest = {};
        for (int i = 1; i < stretches.length - 1; i++) {
            longest = stretches[i].literal && stretches[i].bytes.length > longest.length ? stretches[i].bytes : longest;
        }
        this.needle = longest;
    }

    /** The longest stretch without an underscore that has to be searched for, or no bytes. */
    byte[] needle() {
        return needle;
    }

    /** The array must have a vector's slack. */
    boolean matches(byte[] text, int start, int end) {
        boolean matches = matchesStretches(text, start, end);
        if (matches && endsInEscape) {
            throw SqlState.INVALID_ESCAPE_SEQUENCE.error("LIKE pattern must not end with escape character");
        }
        return matches;
    }

    private static boolean endsInEscape(byte[] pattern) {
        int at = 0;
        while (at < pattern.length) {
            at += pattern[at] == '\\' ? 2 : 1;
        }
        return at > pattern.length;
    }

    /** A last escape is an error only for a text that reaches it with characters to spare, so it is matched as {@code _%}. */
    private static byte[] withAnyRest(byte[] pattern) {
        return new TextBuffer()
                .append(pattern, 0, pattern.length - 1)
                .append("_%")
                .toBytes()
                .array();
    }

    private boolean matchesStretches(byte[] text, int start, int end) {
        int at = stretches[0].matchForwards(text, start, end);
        int last = stretches.length - 1;
        if (at == NO_MATCH || last == 0) {
            return at == end;
        }
        int limit = stretches[last].matchBackwards(text, at, end);
        for (int i = 1; i < last && at != NO_MATCH && limit != NO_MATCH; i++) {
            at = stretches[i].find(text, at, limit);
        }
        return at != NO_MATCH && limit != NO_MATCH;
    }

    private int width(byte first) {
        return binary ? 1 : Utf8.width(first);
    }

    /** Bytes that stand for themselves, and underscores. Each method returns the other end of its match. */
    private final class Stretch {
        private final byte[] bytes;
        private final BitSet wildcards;
        private final boolean literal;

        Stretch(byte[] bytes, BitSet wildcards) {
            this.bytes = bytes;
            this.wildcards = wildcards;
            this.literal = wildcards.isEmpty();
        }

        int matchForwards(byte[] text, int start, int end) {
            int at = start;
            for (int i = 0; i < bytes.length; i++) {
                boolean wild = !literal && wildcards.get(i);
                if (at >= end || (!wild && text[at] != bytes[i])) {
                    return NO_MATCH;
                }
                at += wild ? width(text[at]) : 1;
            }
            return at;
        }

        int matchBackwards(byte[] text, int start, int end) {
            int at = end;
            for (int i = bytes.length - 1; i >= 0; i--) {
                boolean wild = !literal && wildcards.get(i);
                if (--at < start || (!wild && text[at] != bytes[i])) {
                    return NO_MATCH;
                }
                while (wild && !binary && Utf8.isContinuation(text[at])) {
                    at--;
                }
            }
            return at;
        }

        int find(byte[] text, int start, int end) {
            if (literal) {
                int place = ByteSearch.find(text, start, end, bytes, 0, bytes.length);
                return place < 0 ? NO_MATCH : place + bytes.length;
            }
            for (int at = start; at < end; at += width(text[at])) {
                int after = matchForwards(text, at, end);
                if (after != NO_MATCH) {
                    return after;
                }
            }
            return NO_MATCH;
        }
    }
}
