package io.skein.exec.operator.aggregate;

import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.basic.RunFinder;
import org.jspecify.annotations.Nullable;

/**
 * Any phase, for input in which equal keys arrive together, or for no keys at all. It yields the groups in their order,
 * and holds about a batch of them: when enough are complete they leave, and the last, which may go on in the next
 * batch, becomes the first.
 */
final class GroupAggregate extends AggregateOperator {
    private final boolean asStates;
    private final Groups groups;
    private final StateTable table;
    private final RunFinder runs;
    private final GroupedRows grouped = new GroupedRows();
    private boolean started;
    private int[] groupOfRow = {};
    private int complete;
    private int yielded;
    private boolean ended;

    /** A batch whose leading rows went to the last of the complete groups; the other rows wait for those to leave. */
    private @Nullable Batch waiting;

    private int waitingRuns;

    GroupAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
        this.asStates = plan.phase() == Plan.Aggregate.Phase.PARTIAL;
        this.groups = new Groups(grouping, participant.environment());
        this.table = groups.table();
        this.runs = new RunFinder(grouping.inputTypes(), grouping.keys());
    }

    @Override
    public Batch next() {
        if (!started) {
            started = true;
            table.open(participant.workMemory());
            table.growTo(grouping.keys().isEmpty() ? 1 : 0);
        }
        while (yielded == complete) {
            if (ended) {
                return Batch.END;
            }
            if (waiting != null) {
                startGroups(waiting, waitingRuns);
                waiting = null;
            }
            Batch batch = input.next();
            if (batch.isPending()) {
                return batch;
            }
            if (batch.isEnd()) {
                ended = true;
                complete = table.size();
            } else {
                add(batch);
            }
        }
        int count = Math.min(Groups.perBatch(table, participant.batchSize()), complete - yielded);
        yielded += count;
        return groups.export(yielded - count, count, asStates);
    }

    @Override
    void free() {
        started = false;
        table.release();
        runs.forget();
        waiting = null;
        complete = 0;
        yielded = 0;
        ended = false;
    }

    private void add(Batch batch) {
        int count = grouping.keys().isEmpty() ? 0 : runs.find(batch);
        int continuing = count == 0 ? batch.size() : runs.starts()[0];
        if (continuing > 0) {
            groups.accumulate(batch, grouped.assignRange(0, continuing, table.size() - 1));
        }
        if (count > 0) {
            complete = table.size();
            waiting = batch;
            waitingRuns = count;
        }
    }

    private void startGroups(Batch batch, int count) {
        table.clear();
        complete = 0;
        yielded = 0;
        int[] starts = runs.starts();
        groups.keys().addGroups(groups.keysOf(batch), starts, count);
        if (groups.callCount() == 0) {
            return;
        }
        if (groupOfRow.length < batch.size()) {
            groupOfRow = new int[Math.max(batch.size(), 2 * groupOfRow.length)];
        }
        boolean[] startsRun = runs.flags();
        for (int row = 0, group = -1; row < batch.size(); row++) {
            group += startsRun[row] ? 1 : 0;
            groupOfRow[row] = group;
        }
        grouped.assign(groupOfRow, batch.size()).dropFirst(starts[0]);
        groups.accumulate(batch, grouped.findRuns());
    }
}
