package io.skein.exec.operator.sort;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A place among the keys of a sort: just before those that begin with some words. */
final class KeyBoundary implements Comparable<KeyBoundary> {
    /** Keeps splitters small, however long keys are. Keys that agree this far are never separated. */
    static final int MAX_WORDS = 8;

    /** Before every key. */
    static final KeyBoundary FIRST = new KeyBoundary(new long[0]);

    final long[] words;

    KeyBoundary(long[] words) {
        this.words = words;
    }

    /** How many leading bytes, in whole words, all keys from here up to a later splitter share. Each has more after them. */
    int depthSharedUpTo(@Nullable KeyBoundary end) {
        int first = end == null ? 0 : Arrays.mismatch(words, end.words);
        return Math.max(0, Math.min(first, words.length - 1)) * Long.BYTES;
    }

    @Override
    public int compareTo(KeyBoundary other) {
        return Arrays.compare(words, other.words);
    }
}
