package io.skein.core.storage.table;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.RowLock;
import io.skein.core.memory.Block;
import io.skein.core.storage.chunk.Chunk;
import io.skein.core.storage.chunk.Chunks;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to many sealed rows of one group at once. It makes new sealed rows, which have the same positions and share the
 * columns that it leaves alone. A version in a delta overrides all of a group's sealed rows, old and new, so a revision leaves
 * out the rows that have one.
 *
 * <p>It begins and ends in a turn at the table's latch, and does its work in between. It serves one thread.
 */
public final class Revision {
    /** Fewer rows than this are better changed one by one, however small their group. */
    public static final int LEAST_ROWS = 64;

    /** Encoding a column anew costs about as much as making versions of one in so many rows. */
    private static final int LEAST_UPDATED_SHARE = 32;

    /** Each revision keeps a bit for every row, so a long transaction must not make too many of a group. */
    private static final int LEAST_DELETED_SHARE = 256;

    private final TableView view;
    private final long firstRow;
    private final List<ColumnDefinition> assigned;
    private final SealedRows base;
    private final BitSet taken;
    private final BitSet held;
    private final BitSet changed;
    private final Map<Integer, Chunk> columns = new HashMap<>();

    private Revision(
            TableView view,
            long firstRow,
            List<ColumnDefinition> assigned,
            SealedRows base,
            List<TableChanges> others) {
        this.view = view;
        this.firstRow = firstRow;
        this.assigned = assigned;
        this.base = base;
        this.taken = findTaken();
        this.held = findHeld(others);
        this.changed = new BitSet(base.rows());
    }

    /**
     * Begins to revise the group of a row, unless its rows must be changed one by one. The caller holds the latch.
     *
     * @param view in which the statement has read the rows
     * @param rows how many of the group it is to change
     * @param assigned the columns that get new values; none, to delete the rows
     * @param others the changes of the other transactions that write to the table
     */
    public static @Nullable Revision begin(
            TableView view, long row, int rows, List<ColumnDefinition> assigned, List<TableChanges> others) {
        SealedRows base = revisable(view, row, others);
        return base != null && pays(base, rows, assigned)
                ? new Revision(view, row - RowIds.offset(row), assigned, base, others)
                : null;
    }

    /** Where some rows stop being of the first one's group. */
    public static int endOfGroup(long[] ids, int from, int to) {
        int end = from + 1;
        while (end < to && areOfOneGroup(ids[from], ids[end])) {
            end++;
        }
        return end;
    }

    /** Whether two rows are of one group. */
    public static boolean areOfOneGroup(long row, long other) {
        return (row ^ other) >>> RowIds.OFFSET_BITS == 0;
    }

    /**
     * Takes on those of some rows that it can change, and returns how many. Each row gets its position among the sealed rows,
     * or else -1. Of a row that is named twice, it takes the first. It returns 0 if all had better be changed one by one.
     */
    public int take(long[] ids, int count, int[] positions) {
        int[] byOffset = base.isDense() ? null : positionsByOffset();
        long[] unavailable = Arrays.copyOf(taken.toLongArray(), RowIds.GROUP_ROWS / Long.SIZE);
        int rows = base.rows();
        int found = 0;
        for (int i = 0; i < count; i++) {
            int position = byOffset == null ? RowIds.offset(ids[i]) : byOffset[RowIds.offset(ids[i])];
            if (position < rows && (unavailable[position >>> 6] >>> position & 1) == 0) {
                unavailable[position >>> 6] |= 1L << position;
                positions[i] = position;
                found++;
            } else {
                positions[i] = -1;
            }
        }
        changed.or(BitSet.valueOf(unavailable));
        changed.andNot(taken);
        // To take the rows behind one that must be waited for would invite a deadlock with its holder.
        return pays(base, found, assigned) && !changed.intersects(held) ? found : 0;
    }

    /** A column is encoded on the heap, so neither its old nor its new values may take more than this. */
    public static long mostColumnBytes() {
        return ColumnSealer.PART_BYTES / 2;
    }

    /** Encodes a column with new values at the positions that were taken. */
    public void assign(ColumnDefinition column, Vector values, int[] positions, int count) {
        Vector all = values;
        if (!isEveryRowInOrder(positions, count)) {
            all = Vector.of(column.type());
            all.reset(base.rows());
            Vector old = Vector.of(column.type());
            for (int from = 0; from < base.rows(); from += Batch.MAX_ROWS) {
                int rows = Math.min(Batch.MAX_ROWS, base.rows() - from);
                base.read(column, from, rows, old);

                all.copyRange(from, old, 0, rows);
            }
            all.scatter(values, positions, count);
        }
        columns.put(column.id(), Chunks.encode(all, base.rows(), view.table().memory()));
    }

    /** The chunks that it has made. */
    public Stream<Block> images() {
        return columns.values().stream().map(Chunk::image);
    }

    /**
     * Hands the result to the transaction, once each of the columns has been assigned. Returns false if
     * something has happened to the group or to one of the rows since the beginning. The caller holds the latch.
     */
    @SuppressWarnings("ReferenceEquality")
    public boolean tryFinish(List<TableChanges> others, long command) {
        if (revisable(view, firstRow, others) != base
                || findTaken().intersects(changed)
                || findHeld(others).intersects(changed)) {
            return false;
        }
        boolean deletes = assigned.isEmpty();
        SealedRows rows = deletes ? base.without(changed) : base.withColumns(columns);
        columns.clear();
        changes(view).revise(firstRow, current(view, firstRow).delta(), rows, changed, deletes, command);
        return true;
    }

    /** Frees what the transaction has not taken over. */
    public void free() {
        images().forEach(view.table().memory()::free);
    }

    /**
     * The sealed rows to start from. One transaction at a time may have revisions of a shared group, and only on top of rows
     * that it sees, since it is going to read its own in their place.
     */
    private static @Nullable SealedRows revisable(TableView view, long row, List<TableChanges> others) {
        RowGroup group = newest(view, row);
        int number = RowIds.group(row);
        if (group == null || RowIds.isPrivate(row) || changes(view).hasRevised(number)) {
            return group == null ? null : group.sealed();
        }
        boolean free = others.stream().noneMatch(other -> other.hasRevised(number));
        return free && group.sealedAt() <= view.commit() ? group.sealed() : null;
    }

    private static @Nullable RowGroup newest(TableView view, long row) {
        int number = RowIds.group(row);
        if (RowIds.isPrivate(row)) {
            return changes(view).groups().get(number);
        }
        RowGroup own = changes(view).revisions().get(number);
        return own == null ? view.table().groups().get(number) : own;
    }

    private static RowGroup current(TableView view, long row) {
        return Objects.requireNonNull(newest(view, row));
    }

    private static TableChanges changes(TableView view) {
        return Objects.requireNonNull(view.changes());
    }

    /** The positions of the rows that are gone, have a version, or have been revised by this statement. */
    private BitSet findTaken() {
        BitSet positions = base.deletedPositions();
        int number = RowIds.group(firstRow);
        RowGroup group = current(view, firstRow);
        group.delta().forEachNewest(0, RowIds.GROUP_ROWS, marking(positions));
        if (RowIds.isPrivate(firstRow) || changes(view).hasRevised(number)) {
            positions.or(group.revisedAfter(view.command()));
        }
        if (!RowIds.isPrivate(firstRow)) {
            changes(view).forEachVersion(number, marking(positions));
        }
        return positions;
    }

    /** The positions of the rows that other transactions have changed or locked. */
    private BitSet findHeld(List<TableChanges> others) {
        BitSet positions = new BitSet();
        RowLock lock = assigned.isEmpty() ? RowLock.UPDATE : RowLock.NO_KEY_UPDATE;
        for (int i = 0; i < others.size() && !RowIds.isPrivate(firstRow); i++) {
            others.get(i).forEachVersion(RowIds.group(firstRow), marking(positions));
            others.get(i).forEachLocked(RowIds.group(firstRow), lock, marking(positions));
        }
        return positions;
    }

    private OffsetTrie.Visitor marking(BitSet positions) {
        return (offset, version) -> {
            int position = base.positionOf(offset);
            if (position >= 0) {
                positions.set(position);
            }
        };
    }

    /** An offset that has no row gets a position beyond the last. */
    private int[] positionsByOffset() {
        int[] positions = new int[RowIds.GROUP_ROWS];
        Arrays.fill(positions, base.rows());
        for (int position = 0; position < base.rows(); position++) {
            positions[base.offsetAt(position)] = position;
        }
        return positions;
    }

    private static boolean pays(SealedRows base, int rows, List<ColumnDefinition> assigned) {
        int share = assigned.isEmpty() ? LEAST_DELETED_SHARE : LEAST_UPDATED_SHARE;
        return rows >= Math.max(LEAST_ROWS, base.rows() / share)
                && assigned.stream().allMatch(column -> base.valueBytes(column) <= mostColumnBytes());
    }

    private boolean isEveryRowInOrder(int[] positions, int count) {
        int row = 0;
        while (row < count && positions[row] == row) {
            row++;
        }
        return row == base.rows();
    }
}
