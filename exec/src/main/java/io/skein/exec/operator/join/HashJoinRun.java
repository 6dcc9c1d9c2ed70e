package io.skein.exec.operator.join;

import io.skein.core.host.NotInlined;
import io.skein.core.plan.JoinCondition;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Barrier;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Profile;
import io.skein.exec.runtime.buffer.PartitionFiles;
import io.skein.exec.runtime.schedule.Strand;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One participant's way through the phases of a hash join, of the real inputs or of one partition of them. */
final class HashJoinRun {
    private enum Phase {
        COLLECT,
        MARK,
        PLACE,
        INDEX,
        PARTITION_LEFT,
        AWAIT_PREPARED,
        PROBE,
        REMAINDER,
        JOIN_PARTITIONS,
        DONE
    }

    private final JoinSetup setup;
    private final Operator left;
    private final Operator right;
    private final SharedJoin shared;
    private final int party;
    private final int depth;
    private final @Nullable RightSummary whole;
    private final Strand strand;
    private final RightCollector collector;

    private Phase phase = Phase.COLLECT;
    private @Nullable PartitionFiles leftFiles;
    private @Nullable TableProbe probe;
    private @Nullable RightRemainder remainder;
    private @Nullable PartitionJoins partitions;

    /** Where a run stands among the levels of partitioning; the summary is null at the top, where it is found out. */
    record Level(int depth, @Nullable RightSummary whole) {
        static final Level TOP = new Level(0, null);
    }

    HashJoinRun(JoinSetup setup, Operator left, Operator right, SharedJoin shared, int party, Level level) {
        this.setup = setup;
        this.left = left;
        this.right = right;
        this.shared = shared;
        this.party = party;
        this.depth = level.depth();
        this.whole = level.whole();
        this.strand = setup.participant().strand();
        this.collector = new RightCollector(setup, shared, party, depth);
    }

    /** As {@link Operator#next}. Each phase answers {@link Batch#END} when it has handed over to another. */
    Batch next() {
        while (phase != Phase.DONE && !shared.isAbandoned()) {
            Batch batch = switch (phase) {
                case COLLECT -> NotInlined.get(this::collect);
                case MARK -> passed(shared.collected()) ? NotInlined.get(this::mark) : Batch.PENDING;
                case PLACE -> passed(shared.marked()) ? NotInlined.get(this::place) : Batch.PENDING;
                case INDEX -> passed(shared.placed()) ? NotInlined.get(this::index) : Batch.PENDING;
                case PARTITION_LEFT -> NotInlined.get(this::partitionLeft);
                case AWAIT_PREPARED -> passed(shared.prepared()) ? NotInlined.get(this::beginJoining) : Batch.PENDING;
                case PROBE -> probe();
                case REMAINDER -> last(Objects.requireNonNull(remainder).next());
                case JOIN_PARTITIONS -> last(Objects.requireNonNull(partitions).next());
                case DONE -> Batch.END;
            };
            if (!batch.isEnd() && !shared.isAbandoned()) {
                return batch;
            }
        }
        return Batch.END;
    }

    void close() {
        if (phase.compareTo(Phase.AWAIT_PREPARED) < 0) {
            shared.abandon();
        }
        if (partitions != null) {
            partitions.close();
        }
    }

    private boolean passed(Barrier barrier) {
        return barrier.isOpen() && !shared.isAbandoned();
    }

    private Batch collect() {
        Batch batch = right.next();
        for (; batch.hasRows(); batch = right.next()) {
            Batch arrived = batch;
            NotInlined.run(() -> hold(arrived));
        }
        if (batch.isPending()) {
            return batch;
        }
        right.close();
        return endCollecting();
    }

    private void hold(Batch batch) {
        collector.add(batch);
        for (Map.Entry<JoinCondition.Key, ListedKeys> key : shared.listed().entrySet()) {
            key.getValue().add(batch.column(key.getKey().right()), batch.size());
        }
    }

    private Batch endCollecting() {
        collector.finish();
        shared.collected().arrive(strand, () -> {
            if (!shared.isSpilled()) {
                shared.table().seal(filtersLeft());
            }
        });
        return enter(Phase.MARK);
    }

    private boolean filtersLeft() {
        return depth == 0 && !setup.kind().keepsUnmatchedLeft();
    }

    private Batch mark() {
        if (shared.isSpilled()) {
            collector.spill();
            leftFiles = setup.newPartitions(setup.leftKeys(), depth);
            shared.leftFiles().add(leftFiles);
            return enter(Phase.PARTITION_LEFT);
        }
        shared.table().markKeys(party);
        shared.marked().arrive(strand, shared.table()::allocate);
        return enter(Phase.PLACE);
    }

    private Batch place() {
        shared.table().place(party, strand);
        if (shared.table().index() instanceof RankIndex) {
            shared.prepared().arrive(strand, () -> {});
            return enter(Phase.AWAIT_PREPARED);
        }
        shared.placed().arrive(strand, () -> {});
        return enter(Phase.INDEX);
    }

    private Batch index() {
        JoinIndex index = shared.table().index();
        index.fill(strand);
        shared.prepared().arrive(strand, index::finish);
        return enter(Phase.AWAIT_PREPARED);
    }

    private Batch partitionLeft() {
        PartitionFiles files = Objects.requireNonNull(leftFiles);
        Batch batch = left.next();
        for (; batch.hasRows(); batch = left.next()) {
            files.add(batch);
        }
        if (batch.isPending()) {
            return batch;
        }
        left.close();
        long bytes = files.diskBytes() + collector.spill().diskBytes();
        describe(() -> "Batches: " + PartitionFiles.COUNT + "  Disk Usage: " + Profile.kilobytes(bytes));
        shared.prepared().arrive(strand, () -> {});
        return enter(Phase.AWAIT_PREPARED);
    }

    private Batch beginJoining() {
        RightSummary summary = whole == null ? shared.summary() : whole;
        if (shared.isSpilled()) {
            partitions = new PartitionJoins(setup, shared, new Level(depth + 1, summary));
            return enter(Phase.JOIN_PARTITIONS);
        }
        JoinTable table = shared.table();
        if (setup.participant().index() == 0) {
            describe(() -> table.index().describe() + "  Memory Usage: " + Profile.kilobytes(table.bytes()));
        }
        if (table.rows() == 0 && !setup.kind().keepsUnmatchedLeft()) {
            return enter(Phase.DONE);
        }
        if (filtersLeft()) {
            table.restrict(left);
        }
        shared.listed().forEach((key, values) -> {
            if (values.fewKeys() != null) {
                left.restrict(key.left(), values);
            }
        });
        probe = new TableProbe(setup, table, summary);
        return enter(Phase.PROBE);
    }

    private Batch probe() {
        TableProbe current = Objects.requireNonNull(probe);
        Batch joined = current.next();
        while (joined.isEnd()) {
            Batch batch = left.next();
            if (!batch.hasRows()) {
                return batch.isPending() ? batch : endProbing();
            }
            NotInlined.run(() -> current.start(batch, true));
            joined = current.next();
        }
        return joined;
    }

    private Batch endProbing() {
        if (setup.kind().tracksRight() && shared.finishProbing()) {
            remainder = new RightRemainder(setup, shared.table());
            return enter(Phase.REMAINDER);
        }
        return enter(Phase.DONE);
    }

    private Batch last(Batch batch) {
        strand.checkCancelled();
        return batch.isEnd() ? enter(Phase.DONE) : batch;
    }

    private Batch enter(Phase next) {
        phase = next;
        return Batch.END;
    }

    private void describe(Supplier<String> line) {
        if (depth == 0) {
            setup.participant().describe(setup.plan(), line);
        }
    }
}
