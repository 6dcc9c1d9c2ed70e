package io.skein.core.function.regex;

import io.skein.core.function.regex.Node.Preference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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
    private final Match match;
    private final Part root;

    Dissection(Node tree, int groups, Function<Program, Search> searches) {
        this.match = new Match(groups, searches);
        this.root = part(tree);
    }

    /**
     * Whether backtracking may find other captures than PostgreSQL does. It cannot in two cases, in both of which only
     * single characters repeat. Without back-references, it is enough that all repetitions have one preference, since one
     * way to match is then the best for every part at once. With them, each part must hold at most one repetition, since
     * choosing a part's stretch is then the same as choosing the count of that repetition.
     */
    static boolean isNeeded(Node tree) {
        boolean nests = tree.withDescendants()
                .anyMatch(node -> node instanceof Node.Alternatives
                        || (node instanceof Node.Repetition repetition
                                && !(repetition.body() instanceof Node.Characters)));
        if (tree.refersBack()) {
            return nests || segments(tree.children()).stream().anyMatch(part -> repetitions(part) > 1);
        }
        return hasGroups(tree) && (nests || preferences(tree).size() > 1);
    }

    void open(byte[] data, int from, int to) {
        match.text = data;
        match.textStart = from;
        match.textEnd = to;
    }

    /** The start and the end in the text of each group of this match, or -1 for one that took no part. Null if it is no match. */
    int @Nullable [] groups(int matchStart, int matchEnd) {
        match.origin = matchStart;
        match.bounds[0] = matchStart;
        match.bounds[1] = matchEnd;
        return root.divide(0, matchEnd - matchStart) ? match.bounds : null;
    }

    /** As {@link #groups}, for the preferred match from this start that ends between two places. */
    int @Nullable [] preferredGroups(int matchStart, int earliestEnd, int latestEnd) {
        match.origin = matchStart;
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
                match.bounds[2 * group.number()] = match.origin + from;
                match.bounds[2 * group.number() + 1] = match.origin + to;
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
                return new CheckedRounds(repetition, part(repetition.body()));
            }
            return repetition.least() > 0
                    ? lastRound(repetition)
                    : new Rounds(repetition, part(repetition.body()), match);
        }
        return sequence(segments(node.children()).stream().map(this::part).toArray(Part[]::new));
    }

    private Part part(Node node) {
        return new Part(node, divider(node), match);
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
        Search comparison = match.searches.apply(new Program(reference, 0, false));
        return (from, to) -> {
            int start = match.bounds[2 * reference.number()];
            int end = match.bounds[2 * reference.number() + 1];
            if (start < 0 || start == end) {
                return start >= 0 && from == to;
            }
            comparison.open(match.text, match.textStart, match.origin + to);
            int count = 0;
            int at = match.origin + from;
            for (; at >= 0 && at < match.origin + to; count++) {
                at = comparison.repeat(reference, start, end, at);
            }
            return at >= 0 && count >= least && (most == Node.UNBOUNDED || count <= most);
        };
    }

    /** Where a round is required, all rounds but the last count as one part, which chooses first. */
    private Divider lastRound(Node.Repetition repetition) {
        int most = repetition.most() == Node.UNBOUNDED ? Node.UNBOUNDED : repetition.most() - 1;
        Node earlier = new Node.Repetition(repetition.body(), repetition.least() - 1, most, repetition.preference());
        return sequence(new Part(earlier, Divider.NOTHING, match), part(repetition.body()));
    }

    private static Divider sequence(Part... parts) {
        int last = parts.length - 1;
        BitSet[] viableEnds = new BitSet[parts.length];
        Arrays.setAll(viableEnds, part -> new BitSet());
        return (from, to) -> {
            Part.only(to, viableEnds[last]);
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

    private static long repetitions(Node node) {
        return node.withDescendants().filter(Node.Repetition.class::isInstance).count();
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
}
