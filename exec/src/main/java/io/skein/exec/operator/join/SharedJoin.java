package io.skein.exec.operator.join;

import io.skein.core.plan.JoinCondition;
import io.skein.exec.operator.Barrier;
import io.skein.exec.operator.SharedState;
import io.skein.exec.runtime.buffer.PartitionFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** What the participants of a hash join have in common. Plain fields are handed over by the barriers. */
final class SharedJoin implements SharedState {
    private final JoinTable table;
    private final Barrier collected;
    private final Barrier marked;
    private final Barrier placed;

    /** Passed when the table is indexed or, if it did not fit, when both inputs are in files. */
    private final Barrier prepared;

    private final AtomicInteger probing;
    private final AtomicInteger nextPartition = new AtomicInteger();
    private final AtomicReference<RightSummary> summary = new AtomicReference<>(RightSummary.EMPTY);

    private final List<PartitionFiles> leftFiles = new CopyOnWriteArrayList<>();
    private final List<PartitionFiles> rightFiles = new CopyOnWriteArrayList<>();
    private final Map<JoinCondition.Key, ListedKeys> listed = new HashMap<>(0);
    private volatile boolean abandoned;

    SharedJoin(JoinSetup setup, int parties) {
        this.table = setup.newTable(parties);
        this.collected = new Barrier(parties);
        this.marked = new Barrier(parties);
        this.placed = new Barrier(parties);
        this.prepared = new Barrier(parties);
        this.probing = new AtomicInteger(parties);
        if (!setup.kind().keepsUnmatchedLeft() && ListedKeys.serve(setup.plan().left())) {
            setup.plan().condition().keys().stream()
                    .filter(key -> !key.nullsEqual())
                    .forEach(key -> listed.put(key, new ListedKeys()));
        }
    }

    JoinTable table() {
        return table;
    }

    Barrier collected() {
        return collected;
    }

    Barrier marked() {
        return marked;
    }

    Barrier placed() {
        return placed;
    }

    Barrier prepared() {
        return prepared;
    }

    RightSummary summary() {
        return Objects.requireNonNull(summary.get());
    }

    void addToSummary(RightSummary share) {
        summary.accumulateAndGet(share, RightSummary::plus);
    }

    /** For the partitioned tables in the left input, by key. */
    Map<JoinCondition.Key, ListedKeys> listed() {
        return listed;
    }

    List<PartitionFiles> leftFiles() {
        return leftFiles;
    }

    List<PartitionFiles> rightFiles() {
        return rightFiles;
    }

    /** Once one participant has had to write right rows to files, all do. */
    boolean isSpilled() {
        return !rightFiles.isEmpty();
    }

    /** Returns true to the last participant to finish. */
    boolean finishProbing() {
        return probing.decrementAndGet() == 0;
    }

    int claimPartition() {
        return nextPartition.getAndIncrement();
    }

    /**
     * A participant leaves before the join is prepared. That happens only when no more rows are wanted, from anyone, so
     * the others end too, rather than wait for it or join with a part of the input.
     */
    void abandon() {
        abandoned = true;
        collected.open();
        marked.open();
        placed.open();
        prepared.open();
    }

    boolean isAbandoned() {
        return abandoned;
    }

    @Override
    public void close() {
        table.close();
        leftFiles.forEach(PartitionFiles::close);
        rightFiles.forEach(PartitionFiles::close);
    }
}
