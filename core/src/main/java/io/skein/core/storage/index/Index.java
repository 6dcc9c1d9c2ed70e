package io.skein.core.storage.index;

import io.skein.core.memory.MemoryAccount;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of one index: those of a table, or those that one transaction has added. */
public final class Index {
    /** A skip list of this size still fits the processor's cache. */
    private static final int FULL_LIST = 1 << 15;

    /** Each search for a key that comes and goes passes its stale entries, so few may gather in the list. */
    private static final int TOLERATED_STALE = 1 << 10;

    /** A run is merged with those that are together at least this fraction of its size. */
    private static final int SIZE_RATIO = 4;

    private static final int MOST_PARTS = 8;

    private static final SortedEntries[] NO_PARTS = {};

    private final MemoryAccount memory;
    private volatile SortedEntries[] parts = NO_PARTS;
    private volatile boolean rekeyed;
    private volatile long lastAddingCommit;
    private final DeadStretches dead = new DeadStretches();
    private @Nullable SkipList list;
    private long stale;
    private long staleAtLastMerge;

    /** Of a transaction's entries: how many parts the table has taken over. */
    private int absorbedParts;

    /**
     * Parts that no longer change, to be made into one run.
     *
     * @param stale how many entries of the index were stale when the parts were chosen
     * @param whole whether these were all its parts
     */
    public record Merge(List<SortedEntries> parts, long stale, boolean whole) {
        /** A merge that drops no entry. */
        public static Merge keepingAll(List<? extends SortedEntries> parts) {
            return new Merge(List.copyOf(parts), 0, false);
        }
    }

    public Index(MemoryAccount memory) {
        this.memory = memory;
    }

    /**
     * Whether a row may have an entry with a key other than its own. It is set before such an entry is added, so a reader
     * asks after it has read its entries.
     */
    public boolean isRekeyed() {
        return rekeyed;
    }

    /** Says that a row is about to get another key. */
    public void noteRekeyed() {
        if (!rekeyed) {
            rekeyed = true;
        }
        stale++;
    }

    /** Says that so many rows which have entries are gone. */
    public void noteDeleted(long rows) {
        stale += rows;
    }

    /** Whether so many entries are stale that readers should look for {@link #dead} stretches. Any thread may ask. */
    public boolean hasStaleEntries() {
        return stale >= DeadStretches.LEAST_ENTRIES;
    }

    public DeadStretches dead() {
        return dead;
    }

    /** The last commit that has added entries, or is adding them. */
    public long lastAddingCommit() {
        return lastAddingCommit;
    }

    public void add(Entry entry) {
        dead.split(entry);
        if (list == null) {
            SkipList fresh = new SkipList(memory);
            append(fresh);
            list = fresh;
        }
        list.add(entry);
    }

    public void add(IndexRun run) {
        dead.clear();
        append(run);
    }

    /** Takes over a transaction's entries at its commit, which gives its first own row this id. It can be repeated. */
    public void absorb(Index changes, long firstRow, long commit, Entry scratch) {
        if (changes.parts.length > 0) {
            lastAddingCommit = commit;
        }
        if (changes.rekeyed) {
            rekeyed = true;
        }
        stale += changes.stale;
        changes.stale = 0;
        for (SortedEntries[] all = changes.parts; changes.absorbedParts < all.length; changes.absorbedParts++) {
            SortedEntries part = all[changes.absorbedParts];
            if (part instanceof IndexRun run) {
                add(run.renumbered(firstRow));
                continue;
            }
            for (long at = part.seek(scratch.clear(), false); at != SortedEntries.END; at = part.next(at)) {
                part.read(at, scratch);
                IndexRun.renumber(scratch, firstRow);
                add(scratch);
            }
        }
    }

    public void remove(IndexRun run) {
        remove(List.of(run));
    }

    /** Whether there are so many parts, or so many entries in the list, that searches suffer. */
    public boolean isFragmented() {
        return parts.length > MOST_PARTS || (list != null && list.size() >= FULL_LIST);
    }

    /** Chooses parts to merge and to rid of stale entries, if that is worth it. They take no more entries. */
    public @Nullable Merge planMerge() {
        boolean listIsStale =
                list != null && list.size() >= TOLERATED_STALE && stale - staleAtLastMerge >= TOLERATED_STALE;
        boolean mostlyStale = isMostlyStale();
        if (!mostlyStale && !listIsStale && !isFragmented()) {
            return null;
        }
        List<SortedEntries> chosen = mostlyStale ? List.of(parts) : smallParts();
        list = null;
        return new Merge(chosen, stale, chosen.size() == parts.length);
    }

    /** Chooses parts to merge with all their entries. They take no more. */
    public Merge planMergeBySize() {
        list = null;
        return Merge.keepingAll(smallParts());
    }

    /** Replaces the parts of a merge with its result. */
    public void finishMerge(Merge merge, IndexRun merged) {
        long dropped = merge.parts().stream().mapToLong(SortedEntries::size).sum() - merged.size();
        // Readers must find each entry all the time; finding it twice does no harm.
        if (merged.size() > 0) {
            append(merged);
        }
        remove(merge.parts());
        stale = Math.max(0, stale - (merge.whole() ? merge.stale() : dropped));
        staleAtLastMerge = stale;
    }

    public void free() {
        for (SortedEntries part : parts) {
            part.free();
        }
    }

    /** Frees all but the runs, which a commit hands to the table. */
    public void freeLists() {
        for (SortedEntries part : parts) {
            if (part instanceof SkipList) {
                part.free();
            }
        }
    }

    public IndexState state() {
        return new IndexState(List.of(parts), rekeyed, stale);
    }

    void restore(boolean wasRekeyed, long staleEntries) {
        rekeyed = wasRekeyed;
        stale = staleEntries;
    }

    SortedEntries[] parts() {
        return parts;
    }

    /** The lists, and the runs that are not much larger than all before them. */
    private List<SortedEntries> smallParts() {
        List<SortedEntries> bySize = Stream.of(parts)
                .sorted(Comparator.comparingLong(SortedEntries::size))
                .toList();
        int count = Math.max(0, bySize.size() - MOST_PARTS + 1);
        long entries = 0;
        for (int i = 0; i < bySize.size(); i++) {
            SortedEntries part = bySize.get(i);
            if (part instanceof SkipList || part.size() <= entries * SIZE_RATIO) {
                count = Math.max(count, i + 1);
            }
            entries += part.size();
        }
        return bySize.subList(0, count);
    }

    private boolean isMostlyStale() {
        if (stale < TOLERATED_STALE) {
            return false;
        }
        long entries = 0;
        for (SortedEntries part : parts) {
            entries += part.size();
        }
        return stale * 3 >= entries;
    }

    private void append(SortedEntries part) {
        SortedEntries[] more = Arrays.copyOf(parts, parts.length + 1);
        more[parts.length] = part;
        parts = more;
    }

    private void remove(List<SortedEntries> gone) {
        parts = Stream.of(parts).filter(part -> !gone.contains(part)).toArray(SortedEntries[]::new);
    }
}
