package io.skein.exec.operator.partition;

import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.KeyRoute;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import io.skein.exec.operator.scan.OpenPartition;
import io.skein.exec.runtime.schedule.Progress;
import org.jspecify.annotations.Nullable;

/** Runs its input on each leaf that survives, one after another. A leaf that no one asks for is never opened. */
public final class PartitionAppendOperator implements Operator {
    private final Pruning pruning;
    private final Shared<PartitionQueue> queue;
    private final LeafPipeline lane;
    private @Nullable OpenPartition current;

    private PartitionAppendOperator(Plan.PartitionAppend plan, Participant participant) {
        this.pruning = new Pruning(plan, participant);
        Progress.Gauge gauge = participant.execution().gauge(plan);
        this.queue = participant.share(plan, () -> {
            PartitionQueue leaves = new PartitionQueue(
                    pruning.survivors(), participant.execution().context().snapshot(), plan.sharesLeaves());
            gauge.follow(() -> leaves.leavesRead() / plan.partitions().expected());
            return leaves;
        });
        this.lane = new LeafPipeline(plan, participant);
    }

    public static Operator of(Plan.PartitionAppend plan, Participant participant) {
        if (plan.order() == PartitionSet.Order.MERGED) {
            return new MergeAppendOperator(plan, participant);
        }
        PartitionSet partitions = plan.partitions();
        KeyRoute route = plan.output().partial()
                        || participant.isProfiled()
                        || partitions.sources().size() > 1
                ? null
                : KeyRoute.of(partitions.tree(), partitions.pruning(), participant);
        return route == null
                ? new PartitionAppendOperator(plan, participant)
                : new PartitionLookupOperator(
                        plan, participant, route, () -> new PartitionAppendOperator(plan, participant));
    }

    @Override
    public Batch next() {
        Batch batch = current == null ? Batch.END : lane.next();
        while (batch.isEnd() && advance()) {
            batch = lane.next();
        }
        return batch;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        pruning.add(column, filter);
    }

    @Override
    public void close() {
        closeLeaf();
        current = null;
        queue.close();
        pruning.reset();
    }

    private boolean advance() {
        closeLeaf();
        current = queue.get().after(current);
        if (current != null) {
            lane.open(current, pruning);
        }
        return current != null;
    }

    private void closeLeaf() {
        if (current != null) {
            lane.close();
        }
    }
}
