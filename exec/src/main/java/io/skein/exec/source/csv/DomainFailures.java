package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.expr.evaluate.DomainKernel;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.function.Environment;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.RowPicker;
import java.util.List;

/** Finds the rows of a batch in which one field violates a domain. Such a field is a bad value, as one that cannot be read is. */
final class DomainFailures {
    private final Evaluator test;
    private final RowPicker picker;

    /** The test reads a batch of these types, and fails if any row violates the domain. */
    DomainFailures(Expr test, List<SqlType> types, Environment environment) {
        this.test = Evaluators.compile(test, Bindings.of(environment));
        this.picker = new RowPicker(types);
    }

    void find(Batch values, FieldConverter.Failures failures) {
        if (!values.hasRows() || DomainKernel.violationOf(test, values) == null) {
            return;
        }
        for (int row = 0; row < values.size(); row++) {
            SqlError violation = DomainKernel.violationOf(test, picker.pickRange(values, row, 1));
            if (violation != null) {
                failures.add(row, violation);
            }
        }
    }
}
