package io.skein.core.function.regex;

import io.skein.core.function.regex.Node.Preference;
import java.util.Arrays;
import java.util.BitSet;

/** A repetition that needs no round. Each round takes what the body prefers, and the last one's groups count. */
final class Rounds implements Divider {
    private final Part body;
    private final boolean bounded;

    /** What stands between one round's end and another's: any number of rounds, or at most one if they are counted. */
    private final Part step;

    /** For each round, the ends from which the rounds that are left can finish. One serves all if there is no bound. */
    private final BitSet[] viableEnds;

    Rounds(Node.Repetition repetition, Part body, Match match) {
        this.body = body;
        this.bounded = repetition.most() != Node.UNBOUNDED;
        Node further = bounded ? new Node.Repetition(repetition.body(), 0, 1, Preference.LONGEST) : repetition;
        this.step = new Part(further, Divider.NOTHING, match);
        this.viableEnds = new BitSet[bounded ? repetition.most() : 2];
        Arrays.setAll(viableEnds, round -> new BitSet());
    }

    @Override
    public boolean divide(int from, int to) {
        if (from == to) {
            return body.isReluctant() || !body.fits(from, to) || body.divide(from, to);
        }
        Part.only(to, viableEnds[viableEnds.length - 1]);
        for (int round = viableEnds.length - 1; round > 0; round--) {
            step.findStarts(viableEnds[round], from, to, viableEnds[round - 1]);
        }
        int start = from;
        int end = from;
        for (int round = 0; end < to; round++) {
            start = end;
            BitSet ends = body.ends(start, to);
            ends.and(viableEnds[bounded ? round : 0]);
            ends.clear(start);
            end = body.takePreferred(ends);
        }
        return body.divide(start, end);
    }
}
