package io.skein.exec.session;

import io.skein.core.plan.ColumnOrigin;
import io.skein.core.plan.StatementPlan;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shape of a statement: what it takes and what it returns. */
public record Description(
        boolean returnsRows,
        List<String> columnNames,
        List<SqlType> columnTypes,
        List<@Nullable ColumnOrigin> origins,
        List<SqlType> parameterTypes) {

    public static final Description NO_ROWS = new Description(false, List.of(), List.of(), List.of());

    /** Of a statement whose columns come from no table. */
    public Description(
            boolean returnsRows, List<String> columnNames, List<SqlType> columnTypes, List<SqlType> parameterTypes) {
        this(returnsRows, columnNames, columnTypes, List.of(), parameterTypes);
    }

    public static Description of(StatementPlan plan) {
        return new Description(
                plan.returnsRows(), plan.columnNames(), plan.root().types(), plan.origins(), plan.parameterTypes());
    }

    public static Description ofText(List<String> columnNames) {
        return new Description(
                true, columnNames, Collections.nCopies(columnNames.size(), BuiltinTypes.TEXT), List.of());
    }
}
