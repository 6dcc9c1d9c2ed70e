package io.skein.core.function.regex;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** A repetition that holds back-references. Each round is checked, and one that fails makes an earlier one end elsewhere. */
final class CheckedRounds implements Divider {
    private final Part body;
    private final Node.Repetition repetition;

    /** A round that has begun, with the ends that it has not tried. */
    private record Round(int start, BitSet ends) {}

    CheckedRounds(Node.Repetition repetition, Part body) {
        this.body = body;
        this.repetition = repetition;
    }

    @Override
    public boolean divide(int from, int to) {
        boolean mayBeAbsent = from == to && repetition.least() == 0;
        return (mayBeAbsent && body.isReluctant()) || findRounds(from, to) || mayBeAbsent;
    }

    private boolean findRounds(int from, int to) {
        int least = Math.max(repetition.least(), 1);
        BitSet deadEnds = new BitSet();
        Deque<Round> rounds = new ArrayDeque<>(List.of(roundFrom(from, to)));
        while (!rounds.isEmpty()) {
            Round round = rounds.element();
            int missing = least - rounds.size();
            if (round.ends.isEmpty()) {
                deadEnds.set(round.start, missing < 0 && repetition.most() == Node.UNBOUNDED);
                rounds.pop();
                continue;
            }
            int end = body.takePreferred(round.ends);
            // A round is empty only where the rounds that are required outnumber the characters.
            boolean allowed = end == to
                    ? missing <= 0
                    : rounds.size() != repetition.most() && (end > round.start || missing >= to - end);
            if (allowed && !(missing <= 0 && deadEnds.get(end)) && body.divide(round.start, end)) {
                if (end == to && missing <= 0) {
                    return true;
                }
                rounds.push(roundFrom(end, to));
            }
        }
        body.clearGroups();
        return false;
    }

    private Round roundFrom(int start, int to) {
        return new Round(start, (BitSet) body.ends(start, to).clone());
    }
}
