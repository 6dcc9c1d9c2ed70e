package io.skein.exec.operator.modify;

import io.skein.core.catalog.Lists;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.TableWrite;
import io.skein.core.vector.Batch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Computes generated columns of rows that have all the table's columns. */
public final class GeneratedValues {
    private final int[] positions;
    private final Evaluator[] values;

    /** @param generation in the order of computing them */
    public GeneratedValues(List<TableWrite.Assignment> generation, Bindings bindings) {
        this.positions =
                generation.stream().mapToInt(TableWrite.Assignment::column).toArray();
        this.values = Evaluators.compileAll(Lists.map(generation, TableWrite.Assignment::value), bindings);
    }

    /** Those of a table's generated columns that change with some columns, whose set it adds them to. */
    static List<TableWrite.Assignment> following(List<TableWrite.Assignment> generation, BitSet changed) {
        List<TableWrite.Assignment> affected = new ArrayList<>();
        for (TableWrite.Assignment column : generation) {
            BitSet read = column.value().columns();
            if (read.intersects(changed) || (read.isEmpty() && changed.get(column.column()))) {
                affected.add(column);
                changed.set(column.column());
            }
        }
        return affected;
    }

    /** Points the batch at the values, which last until the next call. */
    public Batch fill(Batch rows) {
        for (int at = 0; at < positions.length; at++) {
            rows.columns()[positions[at]] = values[at].evaluate(rows);
        }
        return rows;
    }
}
