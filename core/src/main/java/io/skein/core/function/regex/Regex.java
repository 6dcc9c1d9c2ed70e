package io.skein.core.function.regex;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Row;
import io.skein.core.function.regex.Node.Preference;
import io.skein.core.type.value.Utf8;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A compiled pattern, with its place in the text that it is going through. It serves one thread. */
final class Regex {
    /** An automaton is slow until its table is filled, so a pattern gets one only after this many bytes of text. */
    private static final int BYTES_BEFORE_AUTOMATON = 1000;

    private final Search search;
    private final boolean asciiOnly;
    private final Runnable checkCancelled;
    private final @Nullable Dissection dissection;
    private final Preference preference;
    private final int groups;
    private final boolean global;

    /** Whether a match of the search counts only once the dissection has checked its back-references. */
    private final boolean checksMatches;

    private final Node tree;
    private final int[] wholeMatch = new int[2];
    private long bytesOpened;
    private @Nullable Shortcut shortcut;
    private byte[] text = {};
    private int start;
    private int next;
    private int end;

    /** The bounds of the groups of the last match, if they come from a dissection or from the automaton. */
    private int @Nullable [] bounds;

    private record Shortcut(Prefilter prefilter, Automaton automaton) {}

    Regex(String pattern, String letters, boolean asciiOnly, Runnable checkCancelled) {
        this.asciiOnly = asciiOnly;
        this.checkCancelled = checkCancelled;
        Flags flags = new Flags();
        flags.asciiOnly = asciiOnly;
        if (!flags.apply(letters)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid regular expression option in \"%s\"", letters);
        }
        this.global = flags.global;
        RegexParser parser = new RegexParser(pattern, flags);
        this.tree = parser.parse();
        this.groups = parser.groups();
        this.preference = tree.preference();
        boolean dissects = Dissection.isNeeded(tree);
        this.checksMatches = dissects && tree.refersBack();
        Function<Program, Search> searches = program -> new Search(program, asciiOnly, checkCancelled);
        this.search = searches.apply(new Program(tree, groups, false));
        if (dissects) {
            search.watchAmbiguity();
        }
        this.dissection = dissects ? new Dissection(tree, groups, searches) : null;
    }

    int groups() {
        return groups;
    }

    boolean isGlobal() {
        return global;
    }

    /** Starts on the row's first argument, at the character of this number from 1. */
    Regex open(Row row, int firstCharacter) {
        return open(row.data(0), row.start(0), row.end(0), firstCharacter);
    }

    Regex open(byte[] data, int from, int to, int firstCharacter) {
        text = data;
        start = from;
        end = to;
        boolean wasEarly = bytesOpened < BYTES_BEFORE_AUTOMATON;
        bytesOpened += end - start;
        if (wasEarly && bytesOpened >= BYTES_BEFORE_AUTOMATON && Automaton.suits(tree)) {
            Automaton automaton = new Automaton(new Program(tree, 0, false), asciiOnly, checkCancelled);
            shortcut = new Shortcut(new Prefilter(tree), automaton);
        }
        search.open(text, start, end);
        if (dissection != null) {
            dissection.open(text, start, end);
        }
        next = Utf8.advance(text, start, end, firstCharacter - 1L);
        if (firstCharacter > 1 && firstCharacter - 1 > Utf8.count(text, start, end - start)) {
            next = end + 1;
        }
        return this;
    }

    boolean occurs() {
        int earliest = earliestStart();
        if (earliest != Automaton.GAVE_UP) {
            return earliest != Automaton.NO_MATCH;
        }
        return checksMatches ? findChecked() : search.find(next, Preference.NONE);
    }

    /** Moves to the next match. */
    boolean find() {
        bounds = null;
        if (!(checksMatches ? findChecked() : findUnchecked())) {
            next = end + 1;
            return false;
        }
        next = end(0);
        if (next == start(0)) {
            next = after(next);
        }
        return true;
    }

    /** The automaton passes the text before a match. If that is all there is to know, it finds the match's end too. */
    private boolean findUnchecked() {
        int earliest = earliestStart();
        if (earliest < 0) {
            return earliest == Automaton.GAVE_UP && search.find(next, preference);
        }
        if (shortcut != null && groups == 0 && preference != Preference.SHORTEST) {
            wholeMatch[0] = earliest;
            wholeMatch[1] = shortcut.automaton().longestMatch(text, start, earliest, end);
            if (wholeMatch[1] >= 0) {
                bounds = wholeMatch;
                return true;
            }
        }
        return search.find(earliest, preference);
    }

    /** As {@link Automaton#earliestStart}, which counts as having given up while there is none. */
    private int earliestStart() {
        if (shortcut == null) {
            return Automaton.GAVE_UP;
        }
        Prefilter prefilter = shortcut.prefilter();
        return next <= end && prefilter.admits(text, next, end)
                ? shortcut.automaton().earliestStart(text, start, next, end, prefilter.prefix())
                : Automaton.NO_MATCH;
    }

    /** With back-references, PostgreSQL has a match only where it can divide one, so the search merely proposes them. */
    private boolean findChecked() {
        Dissection judge = Objects.requireNonNull(dissection);
        for (int from = next; search.find(from, preference); from = after(search.bound(0))) {
            int first = search.bound(0);
            int proposed = search.bound(1);
            bounds = judge.groups(first, proposed);
            if (bounds == null) {
                bounds = preference == Preference.SHORTEST
                        ? judge.preferredGroups(first, proposed, end)
                        : judge.preferredGroups(first, first, proposed);
            }
            if (bounds != null) {
                return true;
            }
        }
        return false;
    }

    private int after(int at) {
        return at + (at < end ? Utf8.width(text[at]) : 1);
    }

    /** Moves on by so many matches. */
    boolean find(int matches) {
        boolean found = true;
        for (int i = 0; found && i < matches; i++) {
            found = find();
        }
        return found;
    }

    /** Whether the pattern has this group, and it took part in the match. Group 0 is the whole. */
    boolean captured(int group) {
        return group <= groups && start(group) >= 0;
    }

    int start(int group) {
        return bound(2 * group);
    }

    int end(int group) {
        return bound(2 * group + 1);
    }

    private int bound(int slot) {
        if (bounds == null && dissection != null && slot >= 2 && search.isAmbiguous()) {
            bounds = dissection.groups(start(0), end(0));
        }
        return bounds == null ? search.bound(slot) : bounds[slot];
    }
}
