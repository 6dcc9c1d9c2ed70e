package io.skein.core.function.regex;

import io.skein.core.function.regex.Node.Preference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds what each group took of a match, by PostgreSQL's rules.
 *
 * <p>Backtracking settles the innermost choice of a pattern first. PostgreSQL works from the outside in: each part of a
 * sequence takes the longest (or shortest) stretch that lets the rest match, and only then is that stretch divided
 * among the part's own parts. The two disagree on {@code (a|ab)(c|bcd)?} and {@code (a*)+}, for example.
 *
 * <p>Places count bytes from the start of the match.
 */
final class Dissection {
    private final Function<Program, Search> searches;
    private final Divider root;
    private final int[] bounds;
    private final BitSet source = new BitSet();
    private final BitSet reached = new BitSet();
    private byte[] text = {};
    private int textStart;
    private int textEnd;
    private int origin;

    /** Notes the groups of one node, which is known to match exactly this stretch. */
    private interface Divider {
        void divide(int from, int to);
    }

    Dissection(Node tree, int groups, Function<Program, Search> searches) {
        this.searches = searches;
        this.bounds = new int[2 * (groups + 1)];
        this.root = divider(tree);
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
        return hasGroups(tree) && (nests || preferences(tree).size() > 1);
    }

    void open(byte[] data, int from, int to) {
        text = data;
        textStart = from;
        textEnd = to;
    }

    /** The start and the end in the text of each group of this match, or -1 for one that took no part. */
    int[] groups(int matchStart, int matchEnd) {
        Arrays.fill(bounds, -1);
        origin = matchStart;
        root.divide(0, matchEnd - matchStart);
        return bounds;
    }

    private Divider divider(Node node) {
        if (!hasGroups(node)) {
            return (from, to) -> {};
        }
        if (node instanceof Node.Group group) {
            Divider body = divider(group.body());
            return (from, to) -> {
                bounds[2 * group.number()] = origin + from;
                bounds[2 * group.number() + 1] = origin + to;
                body.divide(from, to);
            };
        }
        if (node instanceof Node.Alternatives alternatives) {
            return firstFitting(alternatives.branches().stream().map(this::part).toArray(Part[]::new));
        }
        if (node instanceof Node.Repetition repetition) {
            return repetition.least() > 0 ? lastRound(repetition) : new Rounds(repetition);
        }
        return sequence(segments(node.children()).stream().map(this::part).toArray(Part[]::new));
    }

    private Part part(Node node) {
        return new Part(node, divider(node));
    }

    private static Divider firstFitting(Part[] branches) {
        return (from, to) -> {
            int branch = 0;
            while (!branches[branch].fits(from, to)) {
                branch++;
            }
            branches[branch].divider.divide(from, to);
        };
    }

    /** Where a round is required, all rounds but the last count as one part, which chooses first. */
    private Divider lastRound(Node.Repetition repetition) {
        int most = repetition.most() == Node.UNBOUNDED ? Node.UNBOUNDED : repetition.most() - 1;
        Node earlier = new Node.Repetition(repetition.body(), repetition.least() - 1, most, repetition.preference());
        return sequence(new Part(earlier, (from, to) -> {}), part(repetition.body()));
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
            int at = from;
            for (int i = 0; i <= last; i++) {
                int end = i == last ? to : parts[i].chooseEnd(at, at, to, viableEnds[i]);
                parts[i].divider.divide(at, end);
                at = end;
            }
        };
    }

    /** Neighbours that have no groups and agree in their preference choose their stretch together. */
    private static List<Node> segments(List<Node> parts) {
        List<Node> segments = new ArrayList<>();
        List<Node> run = new ArrayList<>();
        Set<Preference> preferences = EnumSet.noneOf(Preference.class);
        for (Node part : parts) {
            preferences.addAll(preferences(part));
            if (!hasGroups(part) && preferences.size() <= 1) {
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

        Part(Node node, Divider divider) {
            this.divider = divider;
            this.reluctant = node.preference() == Preference.SHORTEST;
            this.forwards = searches.apply(new Program(node, 0, false));
            this.backwards = searches.apply(new Program(node, 0, true));
        }

        boolean fits(int from, int to) {
            return ends(from, to).get(to);
        }

        /** The preferred one of the viable places, not before the earliest, at which a match from here ends. */
        int chooseEnd(int from, int earliest, int to, BitSet viable) {
            BitSet ends = ends(from, to);
            ends.and(viable);
            return reluctant ? ends.nextSetBit(earliest) : ends.length() - 1;
        }

        /** Finds the places from which a match ends at one of these. */
        void findStarts(BitSet ends, int from, int to, BitSet starts) {
            backwards.open(text, textStart, textEnd);
            backwards.explore(ends, origin, from, to, starts);
        }

        private BitSet ends(int from, int to) {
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
            this.step = new Part(further, (from, to) -> {});
            this.viableEnds = new BitSet[bounded ? repetition.most() : 2];
            Arrays.setAll(viableEnds, round -> new BitSet());
        }

        @Override
        public void divide(int from, int to) {
            if (from == to) {
                if (!body.reluctant && body.fits(from, to)) {
                    body.divider.divide(from, to);
                }
                return;
            }
            only(to, viableEnds[viableEnds.length - 1]);
            for (int round = viableEnds.length - 1; round > 0; round--) {
                step.findStarts(viableEnds[round], from, to, viableEnds[round - 1]);
            }
            int start = from;
            int end = from;
            for (int round = 0; end < to; round++) {
                start = end;
                end = body.chooseEnd(start, start + 1, to, viableEnds[bounded ? round : 0]);
            }
            body.divider.divide(start, end);
        }
    }
}
