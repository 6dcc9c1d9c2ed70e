package io.skein.core.function.regex;

import io.skein.core.function.regex.Node.Preference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds what each group took of a match, by PostgreSQL's rules.
 *
 * <p>Backtracking settles the innermost choice of a pattern first. PostgreSQL works from the outside in: each part of a
 * sequence takes the longest (or shortest) stretch that lets the rest match, and only then is that stretch divided
 * among the part's own parts. The two disagree on {@code (a|ab)(c|bcd)?} and {@code (a*)+}, for example.
 *
 * <p>A part that runs by itself lets a back-reference match whatever its group could. The reference is checked when its
 * stretch is known, and if that fails, an enclosing part tries its next stretch. A part that is done
 * is never divided in another way.
 *
 * <p>Places count bytes from the start of the match.
 */
final class Dissection {
    private final Function<Program, Search> searches;
    private final Part root;
    private final int[] bounds;
    private final BitSet source = new BitSet();
    private byte[] text = {};
    private int textStart;
    private int textEnd;
    private int origin;

    /** Notes the groups of one node, which matches exactly this stretch. Returns whether its back-references do too. */
    private interface Divider {
        Divider NOTHING = (from, to) -> true;

        boolean divide(int from, int to);
    }

    Dissection(Node tree, int groups, Function<Program, Search> searches) {
        this.searches = searches;
        this.bounds = new int[2 * (groups + 1)];
        this.root = part(tree);
    }

    /**
     * Whether the captures that backtracking finds may differ from ours. They cannot if only single characters repeat,
     * all with one preference, since one way to match is then the best for every part at once.
     */
    static boolean isNeeded(Node tree) {
        boolean nests = tree.withDescendants()
                .anyMatch(node -> node instanceof Node.Alternatives
                        || (node instanceof Node.Repetition repetition
                                && !(repetition.body() instanceof Node.Characters)));
        return hasGroups(tree)
                && (nests || tree.refersBack() || preferences(tree).size() > 1);
    }

    void open(byte[] data, int from, int to) {
        text = data;
        textStart = from;
        textEnd = to;
    }

    /** The start and the end in the text of each group of this match, or -1 for one that took no part. Null if it is no match. */
    int @Nullable [] groups(int matchStart, int matchEnd) {
        Arrays.fill(bounds, -1);
        origin = matchStart;
        bounds[0] = matchStart;
        bounds[1] = matchEnd;
        return root.divider.divide(0, matchEnd - matchStart) ? bounds : null;
    }

    /** As {@link #groups}, for the preferred match from this start that ends between two places. */
    int @Nullable [] preferredGroups(int matchStart, int earliestEnd, int latestEnd) {
        origin = matchStart;
        BitSet ends = (BitSet) root.ends(0, latestEnd - matchStart).clone();
        ends.clear(0, earliestEnd - matchStart);
        int[] found = null;
        while (found == null && !ends.isEmpty()) {
            found = groups(matchStart, matchStart + root.takePreferred(ends));
        }
        return found;
    }

    private Divider divider(Node node) {
        if (isPlain(node)) {
            return Divider.NOTHING;
        }
        if (node instanceof Node.BackReference reference) {
            return copies(reference, 1, 1);
        }
        if (node instanceof Node.Group group) {
            Divider body = divider(group.body());
            return (from, to) -> {
                bounds[2 * group.number()] = origin + from;
                bounds[2 * group.number() + 1] = origin + to;
                return body.divide(from, to);
            };
        }
        if (node instanceof Node.Alternatives alternatives) {
            return firstFitting(alternatives.branches().stream().map(this::part).toArray(Part[]::new));
        }
        if (node instanceof Node.Repetition repetition) {
            if (repetition.body() instanceof Node.BackReference reference) {
                return copies(reference, repetition.least(), repetition.most());
            }
            if (repetition.refersBack()) {
                return new CheckedRounds(repetition);
            }
            return repetition.least() > 0 ? lastRound(repetition) : new Rounds(repetition);
        }
        return sequence(segments(node.children()).stream().map(this::part).toArray(Part[]::new));
    }

    private Part part(Node node) {
        return new Part(node, divider(node));
    }

    private static Divider firstFitting(Part[] branches) {
        return (from, to) -> {
            for (Part branch : branches) {
                if (branch.fits(from, to) && branch.divide(from, to)) {
                    return true;
                }
            }
            return false;
        };
    }

    /** Copies of a group's text. If the group took no part, not even zero copies match. */
    private Divider copies(Node.BackReference reference, int least, int most) {
        Search comparison = searches.apply(new Program(reference, 0, false));
        return (from, to) -> {
            int start = bounds[2 * reference.number()];
            int end = bounds[2 * reference.number() + 1];
            if (start < 0 || start == end) {
                return start >= 0 && from == to;
            }
            comparison.open(text, textStart, origin + to);
            int count = 0;
            int at = origin + from;
            for (; at >= 0 && at < origin + to; count++) {
                at = comparison.repeat(reference, start, end, at);
            }
            return at >= 0 && count >= least && (most == Node.UNBOUNDED || count <= most);
        };
    }

    /** Where a round is required, all rounds but the last count as one part, which chooses first. */
    private Divider lastRound(Node.Repetition repetition) {
        int most = repetition.most() == Node.UNBOUNDED ? Node.UNBOUNDED : repetition.most() - 1;
        Node earlier = new Node.Repetition(repetition.body(), repetition.least() - 1, most, repetition.preference());
        return sequence(new Part(earlier, Divider.NOTHING), part(repetition.body()));
    }

    private static Divider sequence(Part... parts) {
        int last = parts.length - 1;
        BitSet[] viableEnds = new BitSet[parts.length];
        Arrays.setAll(viableEnds, part -> new BitSet());
        return (from, to) -> {
            only(to, viableEnds[last]);
            for (int i = last; i > 0; i--) {
                parts[i].findStarts(viableEnds[i], from, to, viableEnds[i - 1]);
            }
            return divideRest(parts, viableEnds, 0, from, to);
        };
    }

    private static boolean divideRest(Part[] parts, BitSet[] viableEnds, int first, int from, int to) {
        Part part = parts[first];
        if (first == parts.length - 1) {
            return part.divide(from, to);
        }
        BitSet ends = part.ends(from, to);
        ends.and(viableEnds[first]);
        while (!ends.isEmpty()) {
            int end = part.takePreferred(ends);
            if (part.divide(from, end) && divideRest(parts, viableEnds, first + 1, end, to)) {
                return true;
            }
        }
        return false;
    }

    /** Neighbours that are plain and agree in their preference choose their stretch together. */
    private static List<Node> segments(List<Node> parts) {
        List<Node> segments = new ArrayList<>();
        List<Node> run = new ArrayList<>();
        Set<Preference> preferences = EnumSet.noneOf(Preference.class);
        for (Node part : parts) {
            preferences.addAll(preferences(part));
            if (isPlain(part) && preferences.size() <= 1) {
                run.add(part);
            } else {
                endRun(run, segments);
                segments.add(part);
                preferences.clear();
            }
        }
        endRun(run, segments);
        return segments;
    }

    private static void endRun(List<Node> run, List<Node> segments) {
        if (!run.isEmpty()) {
            segments.add(new Node.Sequence(List.copyOf(run)));
            run.clear();
        }
    }

    private static boolean hasGroups(Node node) {
        return node.groups().findAny().isPresent();
    }

    private static boolean isPlain(Node node) {
        return !hasGroups(node) && !node.refersBack();
    }

    private static Set<Preference> preferences(Node node) {
        Set<Preference> found = EnumSet.noneOf(Preference.class);
        node.withDescendants().forEach(part -> found.add(part.preference()));
        found.remove(Preference.NONE);
        return found;
    }

    private static BitSet only(int place, BitSet places) {
        places.clear();
        places.set(place);
        return places;
    }

    /** A node that can be run by itself, in either direction. */
    private final class Part {
        private final Divider divider;
        private final boolean reluctant;
        private final Search forwards;
        private final Search backwards;
        private final int[] groups;
        private final BitSet reached = new BitSet();

        Part(Node node, Divider divider) {
            this.divider = divider;
            this.groups = node.groups().toArray();
            this.reluctant = node.preference() == Preference.SHORTEST;
            this.forwards = searches.apply(new Program(node, 0, false));
            this.backwards = searches.apply(new Program(node, 0, true));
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

        private void clearGroups() {
            for (int group : groups) {
                Arrays.fill(bounds, 2 * group, 2 * group + 2, -1);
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
            backwards.open(text, textStart, textEnd);
            backwards.explore(ends, origin, from, to, starts);
        }

        /** The places at which a match from here ends. The next call reuses the set. */
        BitSet ends(int from, int to) {
            forwards.open(text, textStart, textEnd);
            forwards.explore(only(from, source), origin, from, to, reached);
            return reached;
        }
    }

    /** A repetition that needs no round. Each round takes what the body prefers, and the last one's groups count. */
    private final class Rounds implements Divider {
        private final Part body;
        private final boolean bounded;

        /** What stands between one round's end and another's: any number of rounds, or at most one if they are counted. */
        private final Part step;

        /** For each round, the ends from which the rounds that are left can finish. One serves all if there is no bound. */
        private final BitSet[] viableEnds;

        Rounds(Node.Repetition repetition) {
            this.body = part(repetition.body());
            this.bounded = repetition.most() != Node.UNBOUNDED;
            Node further = bounded ? new Node.Repetition(repetition.body(), 0, 1, Preference.LONGEST) : repetition;
            this.step = new Part(further, Divider.NOTHING);
            this.viableEnds = new BitSet[bounded ? repetition.most() : 2];
            Arrays.setAll(viableEnds, round -> new BitSet());
        }

        @Override
        public boolean divide(int from, int to) {
            if (from == to) {
                return body.reluctant || !body.fits(from, to) || body.divide(from, to);
            }
            only(to, viableEnds[viableEnds.length - 1]);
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

    /** A repetition that holds back-references. Each round is checked, and one that fails makes an earlier one end elsewhere. */
    private final class CheckedRounds implements Divider {
        private final Part body;
        private final Node.Repetition repetition;

        /** A round that has begun, with the ends that it has not tried. */
        private record Round(int start, BitSet ends) {}

        CheckedRounds(Node.Repetition repetition) {
            this.body = part(repetition.body());
            this.repetition = repetition;
        }

        @Override
        public boolean divide(int from, int to) {
            boolean mayBeAbsent = from == to && repetition.least() == 0;
            return (mayBeAbsent && body.reluctant) || findRounds(from, to) || mayBeAbsent;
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
}
