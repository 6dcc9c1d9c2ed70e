package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.Particulars;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.partition.PartitionConstraint;
import io.skein.core.storage.table.KeyText;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's NOT NULL and CHECK constraints, and the bounds of a partition. It serves one thread at a time. */
public final class RowChecks {
    private final TableDefinition table;
    private final int[] notNull;
    private final Evaluator[] checks;
    private final PartitionConstraint bounds;

    /** The first row of a batch that violates a constraint. */
    record Violation(int row, SqlError error) {}

    public RowChecks(Catalog catalog, TableDefinition table, List<Expr> checks, Bindings bindings) {
        this.bounds = new PartitionConstraint(catalog, table);
        this.table = table;
        this.notNull = IntStream.range(0, table.columns().size())
                .filter(position -> table.columns().get(position).notNull())
                .toArray();
        this.checks = Evaluators.compileAll(checks, bindings);
    }

    boolean fitsBounds(Batch rows) {
        return bounds.firstMisfit(rows) == rows.size();
    }

    /** Whether rows pass, apart from the bounds. A column that no CHECK reads may have no values. */
    boolean admitsValues(Batch rows) {
        for (int position : notNull) {
            if (firstNull(rows.column(position), rows.size()) < rows.size()) {
                return false;
            }
        }
        for (Evaluator check : checks) {
            if (firstFalse((LongVector) check.evaluate(rows), rows.size()) < rows.size()) {
                return false;
            }
        }
        return true;
    }

    public void enforce(Batch rows) {
        Violation violation = firstViolation(rows);
        if (violation != null) {
            throw violation.error;
        }
    }

    @Nullable
    Violation firstViolation(Batch rows) {
        Violation first = null;
        for (int position : notNull) {
            int end = first == null ? rows.size() : first.row;
            int row = firstNull(rows.column(position), end);
            if (row < end) {
                first = new Violation(row, nullError(position, rows, row));
            }
        }
        for (int check = 0; check < checks.length; check++) {
            int end = first == null ? rows.size() : first.row;
            int row = end == 0 ? end : firstFalse((LongVector) checks[check].evaluate(rows), end);
            if (row < end) {
                first = new Violation(row, checkError(check, rows, row));
            }
        }
        int misfit = bounds.firstMisfit(rows);
        return misfit < (first == null ? rows.size() : first.row)
                ? new Violation(misfit, boundsError(rows, misfit))
                : first;
    }

    private static int firstNull(Vector values, int end) {
        int row = values.hasNulls() ? 0 : end;
        while (row < end && !values.isNull(row)) {
            row++;
        }
        return row;
    }

    private static int firstFalse(LongVector truth, int end) {
        int row = 0;
        while (row < end && (truth.values()[row] != 0 || truth.isNull(row))) {
            row++;
        }
        return row;
    }

    private SqlError nullError(int position, Batch rows, int row) {
        String column = table.columns().get(position).name();
        return SqlState.NOT_NULL_VIOLATION
                .error(
                        "null value in column \"%s\" of relation \"%s\" violates not-null constraint",
                        column, table.name().name())
                .with(failing(rows, row).ofColumn(column));
    }

    private SqlError checkError(int check, Batch rows, int row) {
        String name = table.checks().get(check).name();
        return SqlState.CHECK_VIOLATION
                .error(
                        "new row for relation \"%s\" violates check constraint \"%s\"",
                        table.name().name(), name)
                .with(failing(rows, row).ofConstraint(name));
    }

    private SqlError boundsError(Batch rows, int row) {
        return SqlState.CHECK_VIOLATION
                .error(
                        "new row for relation \"%s\" violates partition constraint",
                        table.name().name())
                .with(failing(rows, row));
    }

    private Particulars failing(Batch rows, int row) {
        return table.particulars("Failing row contains " + KeyText.values(table.visibleColumns(), rows.row(row)) + ".");
    }
}
