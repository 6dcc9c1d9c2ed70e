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
    private final Search search;
    private final @Nullable Dissection dissection;
    private final Preference preference;
    private final int groups;
    private final boolean global;

    /** Whether a match of the search counts only once the dissection has checked its back-references. */
    private final boolean checksMatches;

    private byte[] text = {};
    private int next;
    private int end;

    /** The bounds of the groups of the last match, once a dissection has been asked for them. */
    private int @Nullable [] dissected;

    Regex(String pattern, String letters, boolean asciiOnly, Runnable checkCancelled) {
        Flags flags = new Flags();
        flags.asciiOnly = asciiOnly;
        if (!flags.apply(letters)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid regular expression option in \"%s\"", letters);
        }
        this.global = flags.global;
        RegexParser parser = new RegexParser(pattern, flags);
        Node tree = parser.parse();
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
        text = row.data(0);
        end = row.end(0);
        search.open(text, row.start(0), end);
        if (dissection != null) {
            dissection.open(text, row.start(0), end);
        }
        next = Utf8.advance(text, row.start(0), end, firstCharacter - 1L);
        if (firstCharacter > 1 && firstCharacter - 1 > Utf8.count(text, row.start(0), row.length(0))) {
            next = end + 1;
        }
        return this;
    }

    boolean occurs() {
        return checksMatches ? findChecked() : search.find(next, Preference.NONE);
    }

    /** Moves to the next match. */
    boolean find() {
        dissected = null;
        if (!(checksMatches ? findChecked() : search.find(next, preference))) {
            next = end + 1;
            return false;
        }
        next = end(0);
        if (next == start(0)) {
            next = after(next);
        }
        return true;
    }

    /** With back-references, PostgreSQL has a match only where it can divide one, so the search merely proposes them. */
    private boolean findChecked() {
        Dissection judge = Objects.requireNonNull(dissection);
        for (int from = next; search.find(from, preference); from = after(search.bound(0))) {
            int start = search.bound(0);
            int proposed = search.bound(1);
            dissected = judge.groups(start, proposed);
            if (dissected == null) {
                dissected = preference == Preference.SHORTEST
                        ? judge.preferredGroups(start, proposed, end)
                        : judge.preferredGroups(start, start, proposed);
            }
            if (dissected != null) {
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
        if (dissected == null && dissection != null && slot >= 2 && search.isAmbiguous()) {
            dissected = dissection.groups(start(0), end(0));
        }
        return dissected == null ? search.bound(slot) : dissected[slot];
    }
}
