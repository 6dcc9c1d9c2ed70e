package io.skein.exec.operator.gather;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.operator.sort.SortTeam;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Plan.GatherMerge}. It holds a batch of every share, and the rings read ahead of that. Directly above a
 * Sort, it lets the participants merge by key range, after which it only passes their batches on.
 */
public final class GatherMergeOperator implements Operator {
    private final Plan.GatherMerge plan;
    private final Participant participant;
    private final RowPicker picker;
    private @Nullable Running running;
    private long rowsToSkip;

    private record Running(
            Shares shares, BatchMerge merge, @Nullable SortTeam sort) {
        int keyRanges() {
            return sort == null ? 0 : sort.rangeCount();
        }
    }

    public GatherMergeOperator(Plan.GatherMerge plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.picker = new RowPicker(plan.types());
    }

    @Override
    public Batch next() {
        if (running == null) {
            running = prepare();
            running.shares.launch();
        }
        while (!participant.shouldYield() && fill(running)) {
            Batch batch = running.merge.next();
            // Participants that merge by key range have dropped the skipped rows themselves.
            if (batch.isEnd() || rowsToSkip == 0 || running.keyRanges() > 0) {
                return batch;
            }
            int skipped = (int) Math.min(rowsToSkip, batch.size());
            rowsToSkip -= skipped;
            if (skipped < batch.size()) {
                return picker.pickRange(batch, skipped, batch.size() - skipped);
            }
        }
        return Batch.PENDING;
    }

    @Override
    public boolean skip(long rows) {
        rowsToSkip = rows;
        return true;
    }

    @Override
    public void close() {
        Running closing = running;
        running = null;
        rowsToSkip = 0;
        if (closing != null) {
            closing.shares.close();
            participant.describe(plan, () -> method(closing.keyRanges()));
        }
    }

    private Running prepare() {
        Shares shares = new Shares(plan, plan.workers(), participant);
        SortTeam team = null;
        if (plan.input() instanceof Plan.Sort sort && sort.output().partial()) {
            team = shares.leader()
                    .share(sort, () -> new SortTeam(sort, shares.count()))
                    .get();
            team.allowParallelMerge(rowsToSkip);
        }
        return new Running(
                shares, new BatchMerge(plan.types(), plan.keys(), shares.count(), participant.batchSize()), team);
    }

    /** Asks every share whose batch is used up for its next; false if one has none yet. */
    private static boolean fill(Running running) {
        boolean complete = true;
        for (int share = 0; share < running.shares.count(); share++) {
            if (running.merge.needs(share)) {
                Batch batch = running.shares.next(share);
                if (batch.hasRows()) {
                    running.merge.offer(share, batch);
                }
                complete &= !batch.isPending();
            }
        }
        return complete;
    }

    private static String method(int keyRanges) {
        return "Merge Method: " + (keyRanges == 0 ? "loser tree" : "parallel by key range  Ranges: " + keyRanges);
    }
}
