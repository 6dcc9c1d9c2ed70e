package io.skein.exec.operator.partition;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.error.SqlError;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.KeyRoute;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.scan.OpenPartition;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An Append whose pruning names one leaf, which it goes to without a walk or a queue. */
final class PartitionLookupOperator implements Operator {
    private final Participant participant;
    private final KeyRoute route;
    private final int slot;
    private final Operator input;
    private final Supplier<Operator> general;
    private @Nullable OpenPartition partition;
    private @Nullable Operator allLeaves;
    private boolean started;

    /** @param general makes the Append that takes over if a key's value fails */
    PartitionLookupOperator(
            Plan.PartitionAppend plan, Participant participant, KeyRoute route, Supplier<Operator> general) {
        this.participant = participant;
        this.route = route;
        this.slot = plan.partitions().sources().get(0).slot();
        this.input = participant.operator(plan.input());
        this.general = general;
    }

    @Override
    public Batch next() {
        if (!started) {
            start();
        }
        if (partition == null) {
            return allLeaves == null ? Batch.END : allLeaves.next();
        }
        participant.setParameter(slot, partition);
        return input.next();
    }

    @Override
    public void close() {
        started = false;
        if (partition != null) {
            partition = null;
            input.close();
        } else if (allLeaves != null) {
            allLeaves.close();
            allLeaves = null;
        }
    }

    private void start() {
        started = true;
        PartitionTree leaf;
        try {
            leaf = route.leaf();
        } catch (SqlError deferred) {
            // Only a row that reaches the comparison may raise the error.
            allLeaves = general.get();
            return;
        }
        if (leaf != null) {
            partition =
                    new OpenPartition(leaf, participant.execution().context().snapshot(), false);
        }
    }
}
