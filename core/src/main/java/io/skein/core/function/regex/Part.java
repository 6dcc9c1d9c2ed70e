package io.skein.core.function.regex;

import io.skein.core.function.regex.Node.Preference;
import java.util.Arrays;
import java.util.BitSet;

/** A node that can be run by itself, in either direction. Places count bytes from the start of the match. */
final class Part {
    private final Match match;
    private final Divider divider;
    private final boolean reluctant;
    private final Search forwards;
    private final Search backwards;
    private final int[] groups;
    private final BitSet source = new BitSet();
    private final BitSet reached = new BitSet();

    Part(Node node, Divider divider, Match match) {
        this.match = match;
        this.divider = divider;
        this.groups = node.groups().toArray();
        this.reluctant = node.preference() == Preference.SHORTEST;
        this.forwards = match.searches.apply(new Program(node, 0, false));
        this.backwards = match.searches.apply(new Program(node, 0, true));
    }

    static BitSet only(int place, BitSet places) {
        places.clear();
        places.set(place);
        return places;
    }

    boolean isReluctant() {
        return reluctant;
    }

    /** As its divider does, but leaves no group from an earlier or a failed attempt. */
    boolean divide(int from, int to) {
        clearGroups();
        boolean divided = divider.divide(from, to);
        if (!divided) {
            clearGroups();
        }
        return divided;
    }

    void clearGroups() {
        for (int group : groups) {
            Arrays.fill(match.bounds, 2 * group, 2 * group + 2, -1);
        }
    }

    /** Removes the end that it prefers from these, and returns it. */
    int takePreferred(BitSet ends) {
        int end = reluctant ? ends.nextSetBit(0) : ends.length() - 1;
        ends.clear(end);
        return end;
    }

    boolean fits(int from, int to) {
        return ends(from, to).get(to);
    }

    /** Finds the places from which a match ends at one of these. */
    void findStarts(BitSet ends, int from, int to, BitSet starts) {
        backwards.open(match.text, match.textStart, match.textEnd);
        backwards.explore(ends, match.origin, from, to, starts);
    }

    /** The places at which a match from here ends. The next call reuses the set. */
    BitSet ends(int from, int to) {
        forwards.open(match.text, match.textStart, match.textEnd);
        forwards.explore(only(from, source), match.origin, from, to, reached);
        return reached;
    }
}
