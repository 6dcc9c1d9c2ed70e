package io.skein.exec.operator.aggregate;

import io.skein.core.catalog.Lists;
import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.OrderSummaries;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a group top-N. A row that passes its group's cutoff may still be overtaken, and in a table that ascends by
 * time every row overtakes the latest so far. So rows are held back for a while, and then tested again as they leave.
 *
 * <p>It may yield more rows than are needed, so it never has to spill. If memory is refused, or if most rows pass
 * anyway, it yields those that it holds and then passes its input on unchanged.
 */
final class GroupLeaders implements Operator {
    private static final int FEWEST_HELD = 1 << 15;
    private static final int HELD_PER_PLACE = 8;

    /** Beyond so many places in the heaps, there must be a row for every two. */
    private static final int FREE_PLACES = 1 << 20;

    private final Plan.GroupTopN plan;
    private final int ranks;
    private final Operator input;
    private final Participant participant;
    private final MemoryAccount memory;
    private final int width;
    private final Groups groups;
    private final GroupTable lookup;
    private final GroupCutoffs cutoffs;
    private final @Nullable OrderSummaries order;

    /** The columns of a batch of the input, and then the group and the summary of each row. */
    private final Batch tagged;

    private final RowPicker picker;
    private final BatchSpool held;
    private final Batch output;
    private Supplier<Batch> source = this::hold;
    private long rowsTaken;
    private long rowsYielded;

    GroupLeaders(Plan.GroupTopN plan, int ranks, Operator input, Participant participant) {
        List<SqlType> types = plan.types();
        List<SqlType> taggedTypes = Lists.concat(types, List.of(BuiltinTypes.BIGINT, BuiltinTypes.BIGINT));
        SortKey first = plan.limit().firstKey();
        this.plan = plan;
        this.ranks = ranks;
        this.input = input;
        this.participant = participant;
        this.memory = participant.workMemory();
        this.width = types.size();
        this.groups =
                new Groups(new Grouping(types, plan.limit().partition(), List.of(), false), participant.environment());
        this.lookup = new GroupTable(groups.keys(), groups.table(), memory, HashedGroups.collides(participant));
        this.cutoffs = new GroupCutoffs(ranks, plan.limit().dense(), memory);
        this.order = first == null ? null : new OrderSummaries(types.get(first.column()), first);
        this.tagged = Batch.of(taggedTypes);
        this.picker = new RowPicker(taggedTypes);
        this.held = new BatchSpool(taggedTypes, memory);
        this.output = new Batch(new Vector[width]);
        groups.table().open(memory);
    }

    @Override
    public Batch next() {
        Batch batch = source.get();
        while (!batch.hasRows() && !batch.isEnd() && !batch.isPending()) {
            batch = participant.shouldYield() ? Batch.PENDING : source.get();
        }
        return batch;
    }

    @Override
    public void close() {
        participant.describe(plan, () -> "Memory Usage: " + Profile.kilobytes(memory.peak()));
        free();
    }

    private Batch hold() {
        Batch batch = input.next();
        if (batch.isPending()) {
            return batch;
        }
        if (batch.isEnd()) {
            return release(this::stepAside);
        }
        if (!NotInlined.get(() -> tryTake(batch))) {
            return release(() -> {
                stepAside();
                return batch;
            });
        }
        if (held.diskBytes() > 0) {
            return release(this::stepAside);
        }
        return held.rows() > Math.max(FEWEST_HELD, HELD_PER_PLACE * places())
                ? release(() -> 2 * rowsYielded > rowsTaken ? stepAside() : turnTo(this::hold))
                : output.withSize(0);
    }

    private boolean tryTake(Batch batch) {
        int size = batch.size();
        long[] groupOfRow = resetTag(width, size);
        if (!tryAssign(batch, groupOfRow)
                || places() > Math.max(FREE_PLACES, 2 * rowsTaken)
                || !cutoffs.tryGrowTo(groupCount())) {
            return false;
        }
        long[] summaries = resetTag(width + 1, size);
        summarize(batch, summaries);
        System.arraycopy(batch.columns(), 0, tagged.columns(), 0, width);
        int[] rows = picker.rowsOf(batch);
        int kept = cutoffs.tighten(groupOfRow, summaries, rows, cutoffs.select(groupOfRow, summaries, size, rows));
        held.append(picker.pick(tagged.withSize(size), kept));
        rowsTaken += size;
        return true;
    }

    private boolean tryAssign(Batch batch, long[] groupOfRow) {
        if (plan.limit().partition().isEmpty()) {
            Arrays.fill(groupOfRow, 0, batch.size(), 0);
            return true;
        }
        int[] found = groups.table().isOverdrawn() ? null : lookup.assign(groups.keysOf(batch), false);
        for (int row = 0; found != null && row < batch.size(); row++) {
            groupOfRow[row] = found[row];
        }
        return found != null;
    }

    /** Without an order, the rows that arrive first are the first. */
    private void summarize(Batch batch, long[] summaries) {
        SortKey first = plan.limit().firstKey();
        if (order != null && first != null) {
            System.arraycopy(order.of(batch.column(first.column()), batch.size()), 0, summaries, 0, batch.size());
            return;
        }
        for (int row = 0; row < batch.size(); row++) {
            summaries[row] = rowsTaken + row;
        }
    }

    /** Turns to yielding the held rows that still pass, and after them to something else. */
    private Batch release(Supplier<Batch> afterwards) {
        BatchSpool.Reader reader = held.reader();
        return turnTo(() -> {
            Batch batch = reader.next();
            if (batch.hasRows()) {
                return stillLeading(batch);
            }
            held.close();
            return afterwards.get();
        });
    }

    private Batch stillLeading(Batch batch) {
        int kept = cutoffs.select(tag(batch, width), tag(batch, width + 1), batch.size(), picker.rowsOf(batch));
        System.arraycopy(picker.pick(batch, kept).columns(), 0, output.columns(), 0, width);
        rowsYielded += kept;
        return output.withSize(kept);
    }

    private Batch stepAside() {
        free();
        return turnTo(input::next);
    }

    /** Returns an empty batch, which makes {@link #next} ask the new source. */
    private Batch turnTo(Supplier<Batch> next) {
        source = next;
        return output.withSize(0);
    }

    private void free() {
        held.close();
        lookup.release();
        memory.clear();
    }

    private int groupCount() {
        return Math.max(groups.table().size(), 1);
    }

    private long places() {
        return (long) groupCount() * ranks;
    }

    private long[] resetTag(int column, int size) {
        tagged.column(column).reset(size);
        return tag(tagged, column);
    }

    private static long[] tag(Batch batch, int column) {
        return ((LongVector) batch.column(column)).values();
    }
}
