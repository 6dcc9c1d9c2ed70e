package io.skein.exec.operator.aggregate;

import io.skein.core.function.FunctionProperty;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.AggregateCall;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Profile;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate with calls {@code WITHIN GROUP}, which finds their values by selection and sorts nothing. It keeps its
 * input in a spool for a second pass. If the values turn out not to fit in memory or in longs, that pass sorts them.
 */
final class SelectingAggregate extends AggregateOperator {
    private @Nullable Run run;

    SelectingAggregate(Plan.Aggregate plan, Participant participant) {
        super(plan, participant);
    }

    static boolean selects(AggregateCall call) {
        return call.function().has(FunctionProperty.ORDERED_SET)
                && OrderedLongs.suits(
                        call.argumentTypes().get(call.argumentTypes().size() - 1));
    }

    @Override
    public Batch next() {
        if (run == null) {
            run = new Run();
        }
        return run.step.get();
    }

    @Override
    void free() {
        if (run != null) {
            Run ended = run;
            run = null;
            ended.close();
        }
    }

    private final class Run {
        private final MemoryAccount memory = participant.workMemory();
        private final BatchSpool spool = new BatchSpool(grouping.inputTypes(), memory.child(memory.limit() / 2));
        private final MemoryAccount groupMemory = memory.child(memory.limit());
        private final SelectedGroups groups = new SelectedGroups(grouping, participant, groupMemory);
        private @Nullable Operator sorting;
        private Supplier<Batch> step = this::count;

        private Batch count() {
            Batch batch = input.next();
            for (; batch.hasRows(); batch = input.next()) {
                spool.append(batch);
                if (!groups.tryCount(batch)) {
                    return sort();
                }
            }
            if (batch.isPending()) {
                return batch;
            }
            if (!groups.tryAllocate()) {
                return sort();
            }
            BatchSpool.Reader rows = spool.reader();
            return goOnWith(() -> place(rows));
        }

        private Batch place(BatchSpool.Reader rows) {
            while (!participant.shouldYield()) {
                Batch batch = rows.next();
                if (batch.isEnd()) {
                    spool.close();
                    return goOnWith(() -> participant.shouldYield() ? Batch.PENDING : groups.next());
                }
                groups.place(batch);
            }
            return Batch.PENDING;
        }

        /** Gives up selecting, and hands the rows so far and the rest of the input to a plan that sorts. */
        private Batch sort() {
            groupMemory.clear();
            BatchSpool.Reader spooled = spool.reader();
            Supplier<Batch> rows = () -> {
                Batch batch = spool.rows() == 0 ? Batch.END : spooled.next();
                if (batch.hasRows()) {
                    return batch;
                }
                spool.close();
                return input.next();
            };
            sorting = participant
                    .withCommonTable(LocalPlanBuilder.TABLE, () -> rows)
                    .operator(CallBranches.bySorting(grouping));
            return goOnWith(sorting::next);
        }

        private Batch goOnWith(Supplier<Batch> nextStep) {
            step = nextStep;
            return step.get();
        }

        private void close() {
            participant.describe(
                    plan,
                    () -> sorting == null
                            ? "Ordered Sets: selected  Memory Usage: " + Profile.kilobytes(memory.peak())
                            : "Ordered Sets: sorted");
            try {
                if (sorting != null) {
                    sorting.close();
                }
            } finally {
                spool.close();
                memory.clear();
            }
        }
    }
}
