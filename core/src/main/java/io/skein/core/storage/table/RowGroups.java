package io.skein.core.storage.table;

import io.skein.core.memory.Arena;
import io.skein.core.memory.MemoryAccount;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Row groups by number, and the next free row id. One thread writes at a time; readers take no lock. */
final class RowGroups {
    /** Sealing decodes a column on the heap, so a group of large rows ends early. */
    private static final long MOST_TAIL_BYTES = 16 << 20;

    private static final @Nullable RowGroup[] NO_GROUPS = {};

    private final MemoryAccount memory;
    private volatile @Nullable RowGroup[] groups = NO_GROUPS;
    private long nextRow;

    RowGroups(MemoryAccount memory) {
        this.memory = memory;
    }

    /** One more than the greatest number in use. */
    int count() {
        return groups.length;
    }

    /** Null if the group has no rows. */
    @Nullable
    RowGroup get(int number) {
        @Nullable RowGroup[] current = groups;
        return number < current.length ? current[number] : null;
    }

    void set(int number, @Nullable RowGroup group) {
        @Nullable RowGroup[] changed = Arrays.copyOf(groups, Math.max(groups.length, number + 1));
        changed[number] = group;
        groups = changed;
    }

    Delta deltaOf(int number) {
        RowGroup group = get(number);
        if (group == null) {
            group = new RowGroup(null, 0, new Delta(memory));
            set(number, group);
        }
        return group.delta();
    }

    void seal(int number, SealedRows rows, long stamp) {
        set(number, new RowGroup(rows, stamp, new Delta(memory)));
    }

    /** The stamp of a row's newest version, or 0 if its group is gone or compaction has folded the version in. */
    long lastStamp(long row) {
        RowGroup group = get(RowIds.group(row));
        if (group == null) {
            return 0;
        }
        long version = group.delta().newest(RowIds.offset(row));
        return version == Arena.NONE
                ? group.sealedAt(RowIds.offset(row))
                : group.delta().stamp(version);
    }

    long nextRow() {
        return nextRow;
    }

    /** The group that the next row goes to. */
    int tail() {
        return RowIds.group(nextRow);
    }

    /** Takes consecutive ids and returns the first, which starts a group if it is to be aligned. */
    long claim(long rows, boolean aligned) {
        RowGroup tail = get(tail());
        if (aligned || (tail != null && tail.bytes() > MOST_TAIL_BYTES)) {
            nextRow = (nextRow + RowIds.GROUP_ROWS - 1) & -RowIds.GROUP_ROWS;
        }
        nextRow += rows;
        return nextRow - rows;
    }

    /** Counts the ids below this one as taken. */
    void advanceTo(long row) {
        nextRow = Math.max(nextRow, row);
    }

    /** The groups as they are now. */
    List<@Nullable RowGroup> byNumber() {
        return Arrays.asList(groups);
    }

    void forEach(Consumer<RowGroup> action) {
        for (RowGroup group : groups) {
            if (group != null) {
                action.accept(group);
            }
        }
    }
}
