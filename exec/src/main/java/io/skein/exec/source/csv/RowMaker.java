package io.skein.exec.source.csv;

import io.skein.core.expr.Expr;
import io.skein.core.expr.StatefulCalls;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.plan.TableWrite;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.operator.basic.Projection;
import io.skein.exec.operator.basic.RowByRow;
import io.skein.exec.operator.modify.GeneratedValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a table's rows of a file's fields, and keeps those that pass COPY's WHERE. */
final class RowMaker {
    private final Projection row;
    private final @Nullable Selector condition;
    private final RowPicker picker;
    private final GeneratedValues generated;

    /** Present if the condition could see the defaults of later rows being computed, as through {@code currval}. */
    private final @Nullable RowByRow rowByRow;

    RowMaker(List<Expr> row, List<TableWrite.Assignment> generation, @Nullable Expr condition, Bindings bindings) {
        this.generated = new GeneratedValues(generation, bindings);
        this.row = new Projection(row, bindings);
        this.condition = condition == null ? null : Evaluators.selector(condition, bindings);
        this.picker = new RowPicker(row.stream().map(Expr::type).toList());
        boolean interleaved = condition != null
                && StatefulCalls.in(List.of(condition)).exist()
                && StatefulCalls.in(row).exist();
        this.rowByRow = interleaved ? new RowByRow(row) : null;
    }

    Batch apply(Batch fields) {
        Batch rows = rowByRow == null ? byColumn(fields) : rowByRow.apply(fields, this::byColumn);
        return rows.hasRows() ? generated.fill(new Batch(rows.columns().clone()).withSize(rows.size())) : rows;
    }

    private Batch byColumn(Batch fields) {
        Batch rows = row.apply(fields);
        return condition == null ? rows : picker.pick(rows, condition.select(rows, picker.rowsOf(rows)));
    }
}
