package io.skein.exec.operator.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.plan.PartitionSet;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.scan.OpenPartition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The operators of a {@link Plan.PartitionAppend}'s input, which run on one leaf at a time. */
final class LeafPipeline {
    private final Plan.PartitionAppend plan;
    private final Participant participant;
    private final List<PartitionSet.Source> sources;
    private final OpenPartition[] partitions;
    private @Nullable Operator input;

    LeafPipeline(Plan.PartitionAppend plan, Participant participant) {
        this.plan = plan;
        this.participant = participant;
        this.sources = plan.partitions().sources();
        this.partitions = new OpenPartition[sources.size()];
    }

    void open(OpenPartition partition, Pruning pruning) {
        partitions[0] = partition;
        for (int i = 1; i < partitions.length; i++) {
            PartitionTree table = sources.get(i).tree();
            partitions[i] = new OpenPartition(
                    table.partitions().withBound(partition.leaf().bound()),
                    participant.execution().context().snapshot(),
                    false);
        }
        // EXPLAIN ANALYZE wants the figures of each leaf apart.
        if (input == null || participant.isProfiled()) {
            input = participant
                    .forPartition(plan, partition.leaf().table().id())
                    .operator(plan.input());
        }
        pruning.restrict(input);
    }

    /** As {@link Operator#next}. The lanes of a merge share their slots, so each call sets them. */
    Batch next() {
        for (int i = 0; i < partitions.length; i++) {
            participant.setParameter(sources.get(i).slot(), partitions[i]);
        }
        return Objects.requireNonNull(input).next();
    }

    void close() {
        if (input != null) {
            input.close();
        }
    }
}
