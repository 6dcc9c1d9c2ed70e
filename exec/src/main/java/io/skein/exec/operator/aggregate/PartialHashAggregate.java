package io.skein.exec.operator.aggregate;

import io.skein.core.host.NotInlined;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import io.skein.exec.operator.Shared;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The partial phase by hashing. It may yield a group more than once, so it never spills.
 *
 * <p>If its reader takes finished groups, it holds all groups for as long as their keys ascend. Should that last to the
 * end for every participant, only the few groups that lie in two shares need the exchange and the final phase.
 */
final class PartialHashAggregate extends AggregateOperator {
    private final Shared<Claims> claims;
    private @Nullable Consumer<Operator> taker;
    private @Nullable Run run;
    private boolean spoken;

    PartialHashAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
        this.claims = participant.share(plan, () -> new Claims(participant.parties(plan)));
    }

    @Override
    public void divertFinished(Consumer<Operator> finishedGroups) {
        taker = claims.parties() > 1 ? finishedGroups : null;
    }

    @Override
    public Batch next() {
        if (run == null) {
            // In the TPC-H benchmark, inlining the set-up adds a third or more to the JIT's time on aggregation.
            run = NotInlined.get(Run::new);
        }
        return run.source.get();
    }

    @Override
    void free() {
        if (claims.parties() > 1) {
            withdraw();
            claims.close();
        }
        if (run != null) {
            Run ended = run;
            run = null;
            ended.close();
        }
    }

    private void withdraw() {
        if (!spoken) {
            spoken = true;
            claims.get().withdraw();
        }
    }

    private final class Run {
        private final MemoryAccount memory = participant.workMemory();
        private final HashedGroups groups = new HashedGroups(grouping, participant, memory);
        private final Reduction reduction = new Reduction(groups, input::next);
        private final KeySpans spans = new KeySpans();
        private Supplier<Batch> source = taker == null ? reduction::next : this::hold;
        private boolean handedOver;

        Run() {
            groups.expect((long) Math.min(plan.output().rows(), Reduction.MOST_GROUPS));
        }

        void close() {
            participant.describe(
                    plan,
                    () -> "Batches: " + (reduction.flushes() + 1) + "  Memory Usage: "
                            + Profile.kilobytes(memory.peak()) + "  Rows Passed Through: " + reduction.rowsPassed());
            if (!handedOver) {
                memory.clear();
            }
        }

        private Batch hold() {
            Batch batch = input.next();
            for (; batch.hasRows(); batch = input.next()) {
                if (!groups.tryAdd(batch)) {
                    reduction.flushBefore(batch);
                    return giveUp();
                }
                if (!groups.isAscending() || claims.get().areWithdrawn()) {
                    return giveUp();
                }
                long[] keys = ((LongVector) batch.column(plan.keys().get(0))).values();
                spans.add(keys[0], keys[batch.size() - 1]);
            }
            if (batch.isPending()) {
                return batch;
            }
            spoken = true;
            claims.get().state(spans, participant.strand());
            return turnTo(this::divide);
        }

        private Batch giveUp() {
            withdraw();
            return turnTo(reduction::next);
        }

        private Batch divide() {
            if (!claims.get().areSettled()) {
                return Batch.PENDING;
            }
            if (claims.get().areWithdrawn()) {
                return turnTo(reduction::next);
            }
            BitSet contested = claims.get().contested(spans, groups);
            BitSet finished = (BitSet) contested.clone();
            finished.flip(0, groups.size());
            participant.count(plan, "Groups Finished", finished.cardinality());
            Objects.requireNonNull(taker)
                    .accept(Operator.of(new ChosenGroups(groups, finished, false)::next, memory::clear));
            handedOver = true;
            return turnTo(new ChosenGroups(groups, contested, true)::next);
        }

        private Batch turnTo(Supplier<Batch> next) {
            source = next;
            return source.get();
        }
    }
}
