package io.skein.exec.operator.cte;

import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.CommonTableRows;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads all rows of a CTE. */
public final class CteScanOperator implements Operator {
    private final Participant participant;
    private final CommonTableRows table;
    private @Nullable Supplier<Batch> reader;

    public CteScanOperator(Plan.CteScan plan, Participant participant) {
        this.participant = participant;
        this.table = participant.commonTable(plan.cte());
    }

    @Override
    public Batch next() {
        if (reader == null) {
            reader = table.reader();
        }
        return participant.shouldYield() ? Batch.PENDING : reader.get();
    }

    @Override
    public void close() {
        reader = null;
    }
}
