package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.RankedValues;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.AggregateCall;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/**
 * The values of one {@code WITHIN GROUP} column, laid out group after group. One pass over the rows counts each group's
 * values, and a second one puts them in place.
 */
final class CollectedValues implements RankedValues {
    private final int column;
    private final int filter;

    /** All ones if the order is descending, since the complements of longs have the reverse order. */
    private final long reversal;

    private final StateTable table;

    /** The field that has a group's count in the first pass, and from then on the index after its last value. */
    private final int field;

    private final OrderedLongs longs = new OrderedLongs();
    private final GroupedRows wanted = new GroupedRows();
    private final RankSelection selection;
    private Block values = Block.EMPTY;

    CollectedValues(SortKey order, int filter, StateTable table, Runnable checkCancelled) {
        this.column = order.column();
        this.filter = filter;
        this.reversal = order.descending() ? -1 : 0;
        this.table = table;
        this.field = table.addField(Long.BYTES);
        this.selection = new RankSelection(checkCancelled);
    }

    /** Returns false if some value cannot be held as a long. */
    boolean tryCount(Batch batch, GroupedRows all) {
        GroupedRows rows = wantedOf(batch, all);
        Block fields = table.rows();
        int[] groups = rows.groups();
        int count = rows.count();
        if (table.size() == 1) {
            fields.putLong(field, fields.getLong(field) + count);
        } else {
            for (int i = 0; i < count; i++) {
                long at = fieldOf(groups[i]);
                fields.putLong(at, fields.getLong(at) + 1);
            }
        }
        return longs.accepts(batch.column(column), rows.rows(), count);
    }

    /** Makes room for the values that were counted, unless the account refuses. */
    boolean tryAllocate(MemoryAccount memory) {
        long total = 0;
        for (int group = 0; group < table.size(); group++) {
            long count = table.rows().getLong(fieldOf(group));
            table.rows().putLong(fieldOf(group), total);
            total += count;
        }
        Block block = memory.tryAllocate(Math.max(total, 1) * Long.BYTES);
        values = block == null ? Block.EMPTY : block;
        return block != null;
    }

    void place(Batch batch, GroupedRows all) {
        GroupedRows grouped = wantedOf(batch, all);
        long[] encoded = longs.encode(batch.column(column), batch.size());
        Block fields = table.rows();
        Block block = values;
        int[] groups = grouped.groups();
        int[] rows = grouped.rows();
        for (int i = 0; i < grouped.count(); i++) {
            long at = fieldOf(groups[i]);
            long index = fields.getLong(at);
            block.putLong(index * Long.BYTES, encoded[rows[i]] ^ reversal);
            fields.putLong(at, index + 1);
        }
    }

    /** Chooses the group that this answers for. */
    void open(int group) {
        Block fields = table.rows();
        selection.open(values, group == 0 ? 0 : fields.getLong(fieldOf(group - 1)), fields.getLong(fieldOf(group)));
    }

    @Override
    public long count() {
        return selection.count();
    }

    @Override
    public void copy(long rank, Vector target, int row) {
        longs.decode(selection.ofRank(rank) ^ reversal, target, row);
    }

    @Override
    public void copyMostFrequent(Vector target, int row) {
        longs.decode(selection.mostFrequent() ^ reversal, target, row);
    }

    private long fieldOf(int group) {
        return (long) group * table.width() + field;
    }

    private GroupedRows wantedOf(Batch batch, GroupedRows all) {
        GroupedRows rows =
                filter == AggregateCall.NO_FILTER ? all : wanted.where(all, (LongVector) batch.column(filter));
        return batch.column(column).hasNulls() ? wanted.withoutNulls(rows, batch.column(column)) : rows;
    }
}
