package io.skein.core.storage.index;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a range of several sorted sets as one, each entry once. It is reusable, and then allocates nothing. */
public final class EntryCursor {
    private Head[] heads = {};
    private int open;
    private EntryRange range = new EntryRange();

    private boolean backward;
    private Entry current = new Entry();

    private static final class Head {
        SortedEntries source;
        long position;
        Entry entry = new Entry();

        Head(SortedEntries source) {
            this.source = source;
        }
    }

    /** Starts anew, with nothing to read. The range must not change while it is read. */
    public EntryCursor start(EntryRange within, boolean descending) {
        range = within;
        backward = descending;
        open = 0;
        return this;
    }

    /** Leaves nothing to read. */
    public void stop() {
        open = 0;
    }

    /** Adds all parts of an index, if there is one, before the first {@link #next}. */
    public EntryCursor include(@Nullable Index index) {
        return includeExcept(index, null);
    }

    /** As {@link #include(Index)}, but for one part. */
    public EntryCursor includeExcept(@Nullable Index index, @Nullable SortedEntries excepted) {
        if (index != null) {
            for (SortedEntries part : index.parts()) {
                if (part != excepted) {
                    include(part);
                }
            }
        }
        return this;
    }

    /** Adds a set before the first {@link #next}. */
    public EntryCursor include(SortedEntries source) {
        if (range.misses(source)) {
            return this;
        }
        if (open == heads.length) {
            heads = Arrays.copyOf(heads, open + 1);
            heads[open] = new Head(source);
        }
        Head head = heads[open];
        head.source = source;
        if (moveTo(head, backward ? lastWithin(head, null) : range.first(source))) {
            open++;
        }
        return this;
    }

    public boolean next() {
        if (open == 0) {
            return false;
        }
        int best = 0;
        int i = 1;
        while (i < open) {
            int order = heads[i].entry.compareToPrefix(heads[best].entry);
            if (order == 0) {
                advance(i);
            } else {
                best = (order > 0) == backward ? i : best;
                i++;
            }
        }
        Entry spare = current;
        current = heads[best].entry;
        heads[best].entry = spare;
        advance(best);
        return true;
    }

    /** Drops the entries that come before a bound, in the direction of reading: those of one index, or else all. */
    public void skipTo(Entry bound, @Nullable Index only) {
        for (int i = open - 1; i >= 0; i--) {
            Head head = heads[i];
            int order = head.entry.compareToPrefix(bound);
            if ((backward ? order > 0 : order < 0)
                    && (only == null || List.of(only.parts()).contains(head.source))
                    && !moveTo(head, backward ? lastWithin(head, bound) : head.source.seekEntry(bound, false))) {
                exchange(i, --open);
            }
        }
    }

    /** Valid until the next call of {@link #next}. */
    public Entry entry() {
        return current;
    }

    /** The last entry that is not beyond the range, nor beyond a bound within it. */
    private long lastWithin(Head head, @Nullable Entry bound) {
        long following = bound == null ? range.afterLast(head.source) : head.source.seekEntry(bound, true);
        // An entry that is added meanwhile may come between the range and what followed it.
        long position = head.source.previous(following);
        while (position != SortedEntries.END) {
            head.source.read(position, head.entry);
            if (bound == null ? !range.endsBefore(head.entry) : head.entry.compareToPrefix(bound) <= 0) {
                break;
            }
            position = head.source.previous(position);
        }
        return position;
    }

    private void advance(int index) {
        Head head = heads[index];
        if (!moveTo(head, backward ? head.source.previous(head.position) : head.source.next(head.position))) {
            exchange(index, --open);
        }
    }

    private boolean moveTo(Head head, long position) {
        if (position == SortedEntries.END) {
            return false;
        }
        head.position = position;
        head.source.read(position, head.entry);
        return !(backward ? range.startsAfter(head.entry) : range.endsBefore(head.entry));
    }

    private void exchange(int left, int right) {
        Head head = heads[left];
        heads[left] = heads[right];
        heads[right] = head;
    }
}
