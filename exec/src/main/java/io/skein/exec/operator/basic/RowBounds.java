package io.skein.exec.operator.basic;

import io.skein.core.error.SqlState;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.Plan;

/** The values of {@code OFFSET} and {@code LIMIT}, checked. */
public final class RowBounds {
    private final Evaluator offset;
    private final Evaluator count;

    public RowBounds(Plan.RowRange range, Bindings bindings) {
        this.offset = Evaluators.compile(range.offset(), bindings);
        this.count = Evaluators.compile(range.count(), bindings);
    }

    public long offset() {
        long rows = offset.value() instanceof Long value ? value : 0;
        if (rows < 0) {
            throw SqlState.INVALID_ROW_COUNT_IN_RESULT_OFFSET_CLAUSE.error("OFFSET must not be negative");
        }
        return rows;
    }

    /** {@link Long#MAX_VALUE} if there is no limit. */
    public long count() {
        long rows = count.value() instanceof Long value ? value : Long.MAX_VALUE;
        if (rows < 0) {
            throw SqlState.INVALID_ROW_COUNT_IN_LIMIT_CLAUSE.error("LIMIT must not be negative");
        }
        return rows;
    }

    /** How many rows are skipped or yielded, at most {@link Long#MAX_VALUE}. */
    public long end() {
        long end = offset() + count();
        return end < 0 ? Long.MAX_VALUE : end;
    }
}
