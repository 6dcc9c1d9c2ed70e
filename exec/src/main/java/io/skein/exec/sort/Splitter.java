package io.skein.exec.sort;

import java.util.Arrays;

/** A place among the keys of a sort: just before those that begin with some words. */
final class Splitter implements Comparable<Splitter> {
    /** Keeps splitters small, however long keys are. Keys that agree this far are never separated. */
    static final int MAX_WORDS = 8;

    /** Before every key. */
    static final Splitter FIRST = new Splitter(new long[0]);

    final long[] words;

    Splitter(long[] words) {
        this.words = words;
    }

    @Override
    public int compareTo(Splitter other) {
        return Arrays.compare(words, other.words);
    }
}
