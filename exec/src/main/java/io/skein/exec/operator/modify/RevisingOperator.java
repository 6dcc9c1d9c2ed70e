package io.skein.exec.operator.modify;

import io.skein.core.host.HeapAllowance;
import io.skein.core.plan.Plan;
import io.skein.core.storage.table.Revision;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands between an UPDATE or a DELETE and its input. It gathers the rows that name one row group, changes them at once if it
 * can, and passes on the others to be changed one by one. It never waits for a transaction, so a worker may run it.
 */
final class RevisingOperator implements Operator {
    /** Rows that jump from group to group sooner than this are not worth gathering. */
    private static final int LEAST_RUN = 16;

    /** The gathered rows, the new values and a decoded column are on the heap together. */
    private static final int HEAP_PER_GATHERED_BYTE = 3;

    private final Plan.Change plan;
    private final Participant participant;
    private final Operator input;
    private final Tables tables;
    private final LongConsumer changed;
    private @Nullable Gathering gathering;
    private int passed;

    /** Finds the tables of input rows. */
    interface Tables {
        /** Names the rows that the next questions are about. */
        default void stage(Batch rows) {}

        /** Null if the row's table cannot be revised. */
        @Nullable
        RevisedTable of(int row);

        /** Where the rows from one on stop being of its table, at the latest at an end. */
        default int endOfTable(int row, int end) {
            return end;
        }
    }

    /** Input rows that name rows of one group. */
    private record Group(RevisedTable table, long someRow, Batch rows) {}

    /** @param changed is told how many rows each revision has changed */
    RevisingOperator(Plan.Change plan, Participant participant, Operator input, Tables tables, LongConsumer changed) {
        this.plan = plan;
        this.participant = participant;
        this.input = input;
        this.tables = tables;
        this.changed = changed;
    }

    @Override
    public Batch next() {
        if (gathering == null) {
            // Most statements change a few rows, and should not pay for more.
            Batch batch = input.next();
            passed += batch.size();
            if (passed < Revision.LEAST_ROWS) {
                return batch;
            }
            gathering = new Gathering(batch);
        }
        return gathering.next();
    }

    @Override
    public void close() {
        if (gathering != null) {
            gathering.heap.close();
        }
        gathering = null;
        passed = 0;
        input.close();
    }

    /** How many groups' rows may come interleaved, since each participant of a Gather sends its own. */
    private static int interleavedBy(Plan node) {
        int below = node.inputs().stream()
                .mapToInt(RevisingOperator::interleavedBy)
                .max()
                .orElse(1);
        return node instanceof Plan.Gather gather ? Math.max(below, 2 * (gather.workers() + 1)) : below;
    }

    /** The state of a run that has had many rows. */
    private final class Gathering {
        private final HeapAllowance.Lease heap = HeapAllowance.STAGED_ROWS.lease();
        private final GroupChange change = new GroupChange(plan, participant);
        private final RowPicker output = new RowPicker(plan.input().types());
        private final Selection left = new Selection();
        private final int mostOpen = ChangeOperator.revisesInParallel(plan) ? 1 : interleavedBy(plan.input());

        /** The one that got rows last comes last. */
        private final List<Group> open = new ArrayList<>();

        private long leased;
        private Batch batch;
        private int nextRow;
        private Batch finished = Batch.of(plan.input().types());
        private boolean reusable = true;
        private int nextLeft;
        private int endLeft;
        private int leftAtOnce;

        Gathering(Batch first) {
            batch = first;
            tables.stage(first);
        }

        Batch next() {
            while (true) {
                if (nextLeft < endLeft) {
                    return nextOfLeft();
                }
                if (!open.isEmpty() && (batch.isEnd() || !fitsHeap())) {
                    finishOldest();
                } else if (batch.isEnd()) {
                    return batch;
                } else if (nextRow == batch.size()) {
                    if (!readBatch()) {
                        return Batch.PENDING;
                    }
                } else if (!gatherRun()) {
                    int from = nextRow;
                    nextRow = batch.size();
                    return output.pickRange(batch, from, nextRow - from);
                }
            }
        }

        private boolean readBatch() {
            batch = input.next();
            nextRow = 0;
            if (batch.hasRows()) {
                tables.stage(batch);
            }
            return !batch.isPending();
        }

        /** Gathers the next rows of one group or makes room for them, unless the rest of the batch is to be passed on. */
        private boolean gatherRun() {
            RevisedTable table = tables.of(nextRow);
            if (table == null) {
                return false;
            }
            long[] ids = ((LongVector) batch.column(0)).values();
            int end = tables.endOfTable(nextRow, Revision.endOfGroup(ids, nextRow, batch.size()));
            Group group = takeOpen(table, ids[nextRow]);
            if (group == null && end - nextRow < LEAST_RUN && end < batch.size()) {
                return false;
            }
            if (group == null && open.size() == mostOpen) {
                finishOldest();
                return true;
            }
            group = group == null ? new Group(table, ids[nextRow], emptyRows()) : group;
            int count = batch.repeatsThatFit(end - nextRow);
            group.rows.append(batch, nextRow, count);
            nextRow += count;
            open.add(group);
            return true;
        }

        @SuppressWarnings("ReferenceEquality")
        private @Nullable Group takeOpen(RevisedTable table, long row) {
            for (int i = open.size() - 1; i >= 0; i--) {
                if (open.get(i).table == table && Revision.areOfOneGroup(open.get(i).someRow, row)) {
                    return open.remove(i);
                }
            }
            return null;
        }

        private Batch emptyRows() {
            Batch rows = reusable ? finished : Batch.of(plan.input().types());
            reusable = false;
            rows.reset(0);
            return rows;
        }

        private void finishOldest() {
            Group group = open.remove(0);
            int count = change.apply(group.table, group.rows, left);
            changed.accept(count);
            participant.count(plan, "Rows Changed by Column", count);
            finished = group.rows;
            reusable = true;
            nextLeft = 0;
            endLeft = finished.size() - count;
            leftAtOnce = endLeft == 0 ? 0 : finished.repeatsThatFit(participant.batchSize());
        }

        private Batch nextOfLeft() {
            int count = Math.min(leftAtOnce, endLeft - nextLeft);
            System.arraycopy(left.withRoom(endLeft), nextLeft, output.rowsOf(finished), 0, count);
            nextLeft += count;
            return output.pick(finished, count);
        }

        private boolean fitsHeap() {
            long bytes = 0;
            for (Group group : open) {
                for (Vector column : group.rows.columns()) {
                    bytes += (long) group.rows.size() * Long.BYTES
                            + (column instanceof BytesVector strings ? strings.usedBytes() : 0);
                }
            }
            long wanted = HEAP_PER_GATHERED_BYTE * bytes;
            if (wanted > leased && heap.take(1, 2 * wanted - leased) == 1) {
                leased = 2 * wanted;
            }
            return bytes <= mostOpen * Revision.mostColumnBytes()
                    && (wanted <= leased || bytes <= Load.leastPartBytes(1));
        }
    }
}
