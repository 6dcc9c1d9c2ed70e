package io.skein.exec.operator.aggregate;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.compare.RowHasher;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.buffer.PartitionFiles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a hash aggregate: a pass over its input and, if the groups did not fit, one over each partition. */
final class HashAggregation implements AutoCloseable {
    private static final long SPILL_SEED = 0x7370696c6cL;

    private final Grouping grouping;
    private final Participant participant;
    private final MemoryAccount memory;
    private final Deque<Partition> waiting = new ArrayDeque<>();
    private final @Nullable TopGroups top;
    private HashedGroups groups;
    private Supplier<Batch> source;
    private Step step = Step.FILL;
    private @Nullable Partition current;
    private @Nullable Overflow overflow;
    private @Nullable Operator sorted;
    private @Nullable MemoryAccount spoolMemory;
    private long passes = 1;
    private long diskBytes;

    private enum Step {
        FILL,
        OVERFLOW,
        DRAIN,
        SORT,
        DONE
    }

    private record Overflow(Supplier<Batch> states, PartitionFiles partitions) {}

    HashAggregation(
            Grouping grouping,
            Supplier<Batch> input,
            long expectedGroups,
            @Nullable TopGroups top,
            Participant participant) {
        this.grouping = grouping;
        this.participant = participant;
        this.memory = participant.workMemory();
        this.groups = new HashedGroups(grouping, participant, memory);
        this.source = input;
        this.top = top;
        groups.expect(expectedGroups);
    }

    /** The groups, as an operator yields them. */
    Batch next() {
        while (step != Step.DONE) {
            Step before = step;
            Batch batch = switch (step) {
                case FILL -> fill();
                case OVERFLOW -> deal(Objects.requireNonNull(overflow));
                case DRAIN -> top == null ? groups.drain(false) : groups.drainTop(top);
                case SORT -> Objects.requireNonNull(sorted).next();
                case DONE -> Batch.END;
            };
            if (!batch.isEnd()) {
                return batch;
            }
            if (before != Step.FILL) {
                startNextPartition();
            }
        }
        return Batch.END;
    }

    String describe() {
        return "Batches: " + passes + "  Memory Usage: " + Profile.kilobytes(memory.peak())
                + (diskBytes > 0 ? "  Disk Usage: " + Profile.kilobytes(diskBytes) : "");
    }

    @Override
    public void close() {
        endPass();
        waiting.forEach(Partition::close);
        waiting.clear();
        memory.clear();
    }

    /** Answers {@link Batch#END} when it has chosen the next step. */
    private Batch fill() {
        while (true) {
            Batch batch = source.get();
            if (!batch.hasRows()) {
                step = batch.isEnd() ? Step.DRAIN : step;
                return batch;
            }
            if (!groups.tryAdd(batch)) {
                overflowAt(batch);
                return Batch.END;
            }
        }
    }

    private void overflowAt(Batch refused) {
        if (current != null && !current.isSplittable()) {
            groups.release();
            sorted = current.mergedBySorting();
            step = Step.SORT;
            return;
        }
        if (spoolMemory == null) {
            // Partitions must leave room for the table in which each is merged.
            spoolMemory = memory.child(memory.limit() / 2);
        }
        Reduction reduction = new Reduction(groups, source);
        reduction.flushBefore(refused);
        Grouping states = grouping.overStates();
        RowHasher hasher = new RowHasher(
                states.inputTypes(), states.keys(), SPILL_SEED + depth(), HashedGroups.collides(participant));
        overflow = new Overflow(reduction::next, new PartitionFiles(states.inputTypes(), hasher, spoolMemory));
        step = Step.OVERFLOW;
    }

    private Batch deal(Overflow from) {
        Batch states = from.states().get();
        for (; states.hasRows(); states = from.states().get()) {
            participant.strand().checkCancelled();
            from.partitions().add(states);
        }
        if (states.isEnd()) {
            diskBytes += from.partitions().diskBytes();
            enqueue(from.partitions().files());
            overflow = null;
            groups.release();
            if (current == null) {
                groups = new HashedGroups(grouping.overStates(), participant, memory);
            }
        }
        return states;
    }

    /** A partition that got more than half of the rows is not worth dealing again. */
    private void enqueue(List<BatchSpool> spools) {
        Grouping states = grouping.overStates();
        long total = spools.stream().mapToLong(BatchSpool::rows).sum();
        for (BatchSpool spool : spools) {
            if (spool.rows() > 0) {
                // Depth first, so that few files are open at a time.
                waiting.addFirst(new Partition(spool, states, depth() + 1, spool.rows() <= total / 2, participant));
            }
        }
    }

    /** How often the rows of this pass have been dealt. */
    private int depth() {
        return current == null ? 0 : current.depth();
    }

    private void startNextPartition() {
        endPass();
        current = waiting.pollFirst();
        if (current == null) {
            groups.release();
            step = Step.DONE;
        } else {
            source = current;
            step = Step.FILL;
            passes++;
        }
    }

    private void endPass() {
        if (sorted != null) {
            sorted.close();
            sorted = null;
        }
        if (overflow != null) {
            overflow.partitions().close();
            overflow = null;
        }
        if (current != null) {
            current.close();
        }
    }
}
