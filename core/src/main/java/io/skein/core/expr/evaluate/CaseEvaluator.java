package io.skein.core.expr.evaluate;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;

/** {@code CASE}: each condition takes its rows from those that are left. */
final class CaseEvaluator implements Evaluator {
    private final SubsetEvaluator[] operands;
    private final Selection open = new Selection();
    private final Selection chosen = new Selection();
    private final Vector result;

    CaseEvaluator(SqlType type, SubsetEvaluator[] operands) {
        this.operands = operands;
        this.result = Vector.of(type);
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        int[] rows = open.range(0, count);
        int[] taken = chosen.withRoom(count);
        result.reset(count);
        int otherwise = operands.length - 1;
        for (int when = 0; when < otherwise && count > 0; when += 2) {
            int takenCount = split((LongVector) operands[when].evaluate(batch, rows, count), rows, count, taken);
            fill(operands[when + 1], batch, taken, takenCount);
            count -= takenCount;
        }
        fill(operands[otherwise], batch, rows, count);
        return result;
    }

    /** Moves the rows for which the condition is true to {@code taken}, and returns how many. */
    private static int split(LongVector truth, int[] rows, int count, int[] taken) {
        long[] values = truth.values();
        boolean[] nulls = truth.nulls();
        int takenCount = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            taken[takenCount] = row;
            rows[i - takenCount] = row;
            takenCount += nulls[i] ? 0 : (int) values[i];
        }
        return takenCount;
    }

    private void fill(SubsetEvaluator branch, Batch batch, int[] rows, int count) {
        if (count > 0) {
            result.scatter(branch.evaluate(batch, rows, count), rows, count);
        }
    }
}
