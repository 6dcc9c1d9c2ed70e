package io.skein.core.storage.table;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Arena;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.Index;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The committed rows and index entries of a table. Those who change it take turns; readers take no lock. */
public final class StoredTable {
    private final MemoryAccount memory;
    private final RowGroups groups;
    private final Entry scratch = new Entry();
    private final SmallMap<Index> indexes = new SmallMap<>();
    /** Indexes that have been dropped, for the snapshots that still have them. */
    private final Map<Long, Index> dropped = new ConcurrentHashMap<>();

    private volatile long rows;
    private volatile long changedRows;
    private long lastCommit;
    private long installing;

    private boolean needsCompaction;

    public StoredTable(MemoryAccount memory) {
        this.memory = memory;
        this.groups = new RowGroups(memory);
    }

    public long rows() {
        return rows;
    }

    /** How many rows have ever been written. */
    public long changedRows() {
        return changedRows;
    }

    /** Null until the index has been committed. */
    public @Nullable Index index(long indexId) {
        Index index = indexes.get(indexId);
        return index == null ? dropped.get(indexId) : index;
    }

    /** The commit that was installed last. */
    public long lastCommit() {
        return lastCommit;
    }

    /** Whether a row ended by moving to another partition. It is remembered while any snapshot sees the row. */
    public boolean hasMoved(long row) {
        RowGroup group = groups.get(RowIds.group(row));
        long version = group == null ? Arena.NONE : group.delta().newest(RowIds.offset(row));
        return group != null && version != Arena.NONE && group.delta().kind(version) == VersionKind.MOVED;
    }

    /** The commit that last wrote a row, or 0 if every snapshot has seen it. */
    public long lastCommit(long row) {
        return groups.lastStamp(row);
    }

    /** Whether a row was deleted or given another unique key after a commit. */
    public boolean endsKeyAfter(long row, long commit) {
        RowGroup group = groups.get(RowIds.group(row));
        int offset = RowIds.offset(row);
        return group != null && (group.delta().endsKeyAfter(offset, commit) || group.dropsAfter(offset, commit));
    }

    /** Visits the rows that have been written since a commit. */
    public void forEachChangedAfter(long commit, LongConsumer action) {
        for (int number = 0; number < groups.count(); number++) {
            RowGroup group = groups.get(number);
            long first = RowIds.firstOf(number);
            if (group != null) {
                group.delta().forEachAfter(commit, (offset, version) -> action.accept(first + offset));
                group.forEachRevisedAfter(commit, first, action);
            }
        }
    }

    /** Makes the indexes those of a definition, and returns what frees the others once no snapshot has them. */
    public List<Runnable> defineIndexes(TableDefinition definition) {
        List<Long> wanted =
                definition.indexes().stream().map(IndexDefinition::id).toList();
        wanted.stream().filter(id -> indexes.get(id) == null).forEach(id -> indexes.add(id, new Index(memory)));
        List<Runnable> garbage = new ArrayList<>();
        for (SmallMap.Slot<Index> index : indexes.slots()) {
            if (!wanted.contains(index.key())) {
                dropped.put(index.key(), index.value());
                indexes.remove(index.key());
                garbage.add(() -> dropped.remove(index.key()).free());
            }
        }
        return garbage;
    }

    /** Takes consecutive ids for a transaction's own rows, and returns the first. */
    public long claimRows(TableChanges changes) {
        return groups.claim(changes.groups().nextRow(), changes.hasSealedRows());
    }

    /**
     * Adds a transaction's changes, with its own rows from an id on. Readers see them once the commit is published. If a
     * full heap interrupts it, calling it again adds the rest.
     */
    public void install(TableChanges changes, long firstRow, long commit) {
        if (lastCommit == commit) {
            return;
        }
        boolean resumed = installing == commit;
        installing = commit;
        RowGroups own = changes.groups();
        int formerTail = RowIds.group(Math.max(firstRow - 1, 0));
        groups.advanceTo(firstRow + own.nextRow());
        for (int number = 0; number < own.count(); number++) {
            RowGroup group = own.get(number);
            if (group != null) {
                installGroup(group, firstRow + RowIds.firstOf(number), commit, resumed);
            }
        }
        for (int number = formerTail; number <= groups.tail(); number++) {
            review(number);
        }
        for (SmallMap.Slot<RowGroup> revised : changes.revisions().slots()) {
            installRevisions((int) revised.key(), revised.value(), commit);
        }
        for (SmallMap.Slot<Delta> overlay : changes.overlays().slots()) {
            installOverlay((int) overlay.key(), overlay.value(), commit, resumed);
        }
        installEntries(changes, firstRow, commit);
        rows = rows() + changes.addedRows();
        changedRows = changedRows() + changes.changedRows();
        lastCommit = commit;
    }

    /** Whether a commit has left a group worth compacting since this was last asked. */
    public boolean takeNeedForCompaction() {
        boolean needed = needsCompaction;
        needsCompaction = false;
        return needed;
    }

    /** The numbers of the groups that are worth compacting. One that has older states must lose those first. */
    public int[] groupsToCompact() {
        return IntStream.range(0, groups.count())
                .filter(number -> isWorthCompacting(number) && !hasOlderStates(number))
                .toArray();
    }

    /** Whether a group keeps sealed rows that revisions have replaced. */
    public boolean hasOlderStates(int number) {
        RowGroup group = groups.get(number);
        return group != null && group.older() != null;
    }

    /** One more than the greatest number of a group. */
    public int groupCount() {
        return groups.count();
    }

    /** The numbers of the groups whose changed rows take more than so many bytes. */
    public int[] groupsWithChangesOver(long bytes) {
        return IntStream.range(0, groups.count())
                .filter(number -> {
                    RowGroup group = groups.get(number);
                    return group != null
                            && group.delta().versions() > 0
                            && group.delta().bytes() > bytes;
                })
                .toArray();
    }

    /** After recovery: lets go of the sealed rows that have an image of some kind. The log must have deleted them all. */
    public void forgetSealedRows(Predicate<Block> lost) {
        for (int number = 0; number < groups.count(); number++) {
            RowGroup group = groups.get(number);
            SealedRows sealed = group == null ? null : group.sealed();
            if (group != null && sealed != null && sealed.images().anyMatch(lost)) {
                groups.set(number, new RowGroup(null, 0, group.delta()));
                sealed.free();
            }
        }
    }

    /** Notes which groups are worth compacting, as a commit does for those that it changes. */
    public void reviewGroups() {
        IntStream.range(0, groups.count()).forEach(this::review);
    }

    public void free() {
        groups.forEach(RowGroup::free);
        indexes.forEach(Index::free);
    }

    void restore(long rowCount, long changedRowCount, long nextRow) {
        rows = rowCount;
        changedRows = changedRowCount;
        groups.advanceTo(nextRow);
    }

    RowGroups groups() {
        return groups;
    }

    MemoryAccount memory() {
        return memory;
    }

    private void installGroup(RowGroup group, long firstRow, long commit, boolean resumed) {
        SealedRows sealed = group.sealed();
        if (sealed != null && !(resumed && groups.get(RowIds.group(firstRow)) != null)) {
            groups.seal(RowIds.group(firstRow), sealed, commit);
        }
        Delta delta = group.delta();
        delta.forEachWritten((offset, version) -> {
            VersionKind kind = delta.kind(version);
            long row = firstRow + offset;
            if ((sealed != null || kind.hasImage()) && !(resumed && hasVersion(row, commit))) {
                groups.deltaOf(RowIds.group(row))
                        .copy(RowIds.offset(row), commit, sealed == null ? VersionKind.INSERTED : kind, delta, version);
            }
        });
    }

    /** No one else has revised or compacted the group meanwhile, so the transaction's sealed rows take its place. */
    private void installRevisions(int number, RowGroup revised, long commit) {
        RowGroup group = Objects.requireNonNull(groups.get(number));
        if (group.sealedAt() != commit) {
            SealedRows rows = Objects.requireNonNull(revised.sealed()).share();
            groups.set(number, new RowGroup(rows, commit, group.delta(), revised.revisedAfter(0), group));
        }
        review(number);
    }

    private void installOverlay(int number, Delta overlay, long commit, boolean resumed) {
        overlay.forEachWritten((offset, version) -> {
            if (resumed && hasVersion(RowIds.firstOf(number) + offset, commit)) {
                return;
            }
            VersionKind kind = overlay.kind(version);
            boolean rekeyedBefore = kind == VersionKind.UPDATED && overlay.endsKeyAfter(offset, 0);
            groups.deltaOf(number).copy(offset, commit, rekeyedBefore ? VersionKind.REKEYED : kind, overlay, version);
        });
        review(number);
    }

    private boolean hasVersion(long row, long commit) {
        Delta delta = groups.deltaOf(RowIds.group(row));
        long version = delta.newest(RowIds.offset(row));
        return version != Arena.NONE && delta.stamp(version) == commit;
    }

    private void installEntries(TableChanges changes, long firstRow, long commit) {
        for (SmallMap.Slot<Index> shared : indexes.slots()) {
            Index added = changes.index(shared.key());
            if (added != null) {
                shared.value().absorb(added, firstRow, commit, scratch);
            }
            shared.value().noteDeleted(changes.deletedRows());
        }
        changes.noteInstalled(indexes);
    }

    private void review(int number) {
        needsCompaction |= isWorthCompacting(number);
    }

    private boolean isWorthCompacting(int number) {
        RowGroup group = groups.get(number);
        return group != null && (group.older() != null || group.needsCompaction(number == groups.tail()));
    }
}
