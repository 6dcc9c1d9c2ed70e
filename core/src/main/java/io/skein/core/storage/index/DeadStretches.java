package io.skein.core.storage.index;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Stretches of an index in which a reader found no entry of a visible row, so that later readers can jump over them.
 *
 * <p>Stale entries stay in an index for as long as a transaction or an old snapshot lasts. A loop that takes the least key,
 * or inserts and deletes one key, would pass all those that it has left behind on every turn. The stretches are only
 * hints: forgetting one costs time, and nothing else. Any thread may use them.
 */
public final class DeadStretches {
    /** Passing fewer entries costs less than remembering them. */
    public static final int LEAST_ENTRIES = 32;

    private static final int MOST_STRETCHES = 4096;

    /** By their first entries. They do not overlap. */
    private volatile @Nullable NavigableMap<Entry, Stretch> stretches;

    private long lastCommand;

    /**
     * The entries strictly between two bounds, which no one may change.
     *
     * @param commit the rows are gone for readers who see this commit
     * @param command and this command of the transaction that owns the index, if any
     */
    public record Stretch(Entry after, Entry before, long commit, long command) {
        /** Whether it holds for a reader who sees so much. */
        public boolean holdsFor(long readerCommit, long readerCommand) {
            return commit <= readerCommit && command <= readerCommand;
        }
    }

    /** The stretch that an entry lies in, if any. */
    public @Nullable Stretch around(Entry entry) {
        NavigableMap<Entry, Stretch> known = stretches;
        if (known == null) {
            return null;
        }
        synchronized (this) {
            Map.Entry<Entry, Stretch> lower = known.lowerEntry(entry);
            return lower != null && entry.compareToPrefix(lower.getValue().before) < 0 ? lower.getValue() : null;
        }
    }

    /**
     * Remembers a stretch in place of those that it overlaps.
     *
     * @param isCurrent whether its finder has seen all entries that were added. A writer must make it false before adding one.
     */
    public synchronized void remember(Stretch found, BooleanSupplier isCurrent) {
        NavigableMap<Entry, Stretch> known = stretches;
        if (known == null || known.size() >= MOST_STRETCHES) {
            known = new TreeMap<>(Entry::compareToPrefix);
            stretches = known;
        }
        // Asked after the map is published: a writer who is not noticed here finds the map, and waits to split the
        // stretch.
        if (!isCurrent.getAsBoolean()) {
            return;
        }

        Stretch first = around(found.after);
        known.subMap(first == null ? found.after : first.after, found.before).clear();
        known.put(found.after, found);
        lastCommand = Math.max(lastCommand, found.command);
    }

    /** Forgets what relied on the commands after this one. */
    public synchronized void undoAfter(long command) {
        NavigableMap<Entry, Stretch> known = stretches;
        if (known != null && lastCommand > command) {
            known.values().removeIf(stretch -> stretch.command > command);
            lastCommand = command;
        }
    }

    /** Takes an entry that is being added out of its stretch. */
    void split(Entry added) {
        if (stretches == null) {
            return;
        }
        synchronized (this) {
            NavigableMap<Entry, Stretch> known = stretches;
            Stretch whole = around(added);
            if (known != null && whole != null) {
                Entry bound = added.copy();
                known.put(whole.after, new Stretch(whole.after, bound, whole.commit, whole.command));
                if (known.size() < MOST_STRETCHES) {
                    known.put(bound, new Stretch(bound, whole.before, whole.commit, whole.command));
                }
            }
        }
    }

    synchronized void clear() {
        stretches = null;
    }
}
