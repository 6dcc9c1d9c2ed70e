package io.skein.exec.operator.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.PartitionWalk;
import io.skein.core.transaction.Snapshot;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.gather.BatchMerge;
import io.skein.exec.operator.scan.OpenPartition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges the ordered rows of the leaves that survive. */
final class MergeAppendOperator implements Operator {
    private final Plan.PartitionAppend plan;
    private final Participant participant;
    private final Pruning pruning;

    /** Kept from run to run. The first so many are open. */
    private final List<LeafPipeline> lanes = new ArrayList<>();

    private int open;
    private boolean started;
    private final BitSet ended = new BitSet();
    private @Nullable BatchMerge merge;

    MergeAppendOperator(Plan.PartitionAppend plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.pruning = new Pruning(plan, participant);
    }

    @Override
    public Batch next() {
        if (!started) {
            start();
        }
        if (merge == null) {
            return open == 0 ? Batch.END : lanes.get(0).next();
        }
        for (int lane = ended.nextClearBit(0); lane < open; lane = ended.nextClearBit(lane + 1)) {
            if (merge.needs(lane)) {
                Batch batch = lanes.get(lane).next();
                if (batch.isPending()) {
                    return batch;
                }
                if (batch.isEnd()) {
                    ended.set(lane);
                } else {
                    merge.offer(lane, batch);
                }
            }
        }
        return merge.next();
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        pruning.add(column, filter);
    }

    @Override
    public void close() {
        while (open > 0) {
            lanes.get(--open).close();
        }
        started = false;
        ended.clear();
        merge = null;
        pruning.reset();
    }

    private void start() {
        started = true;
        Snapshot snapshot = participant.execution().context().snapshot();
        PartitionWalk survivors = pruning.survivors();
        for (PartitionTree leaf = survivors.next(); leaf != null; leaf = survivors.next()) {
            if (open == lanes.size()) {
                lanes.add(new LeafPipeline(plan, participant));
            }
            lanes.get(open++).open(new OpenPartition(leaf, snapshot, false), pruning);
        }
        merge = open < 2 ? null : new BatchMerge(plan.types(), plan.keys(), open, participant.batchSize());
    }
}
