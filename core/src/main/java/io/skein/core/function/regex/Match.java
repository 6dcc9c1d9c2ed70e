package io.skein.core.function.regex;

import java.util.function.Function;

/** The match that a {@link Dissection} is dividing, as all of its parts share it. */
final class Match {
    final Function<Program, Search> searches;

    /** The start and the end in the text of each group, or -1 for one that took no part. */
    final int[] bounds;

    byte[] text = {};
    int textStart;
    int textEnd;

    /** Where in the text the match starts. */
    int origin;

    Match(int groups, Function<Program, Search> searches) {
        this.searches = searches;
        this.bounds = new int[2 * (groups + 1)];
    }
}
