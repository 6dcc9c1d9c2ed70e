package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.row.RowShapes;
import io.skein.core.type.row.RowType;
import io.skein.planner.sql.syntax.FromItem;
import java.util.List;

/** Applies a column definition list, which gives names and types to the anonymous rows of a function in FROM. */
final class DefinedColumns {
    private DefinedColumns() {}

    /** The type of a function's results under a list, which is empty if none was written. */
    static SqlType resultType(SqlType returned, List<FromItem.TypedColumn> list, Scope scope) {
        RowType rows = RowType.of(returned);
        if (rows == null || !rows.isAnonymous()) {
            if (!list.isEmpty()) {
                throw SqlState.SYNTAX_ERROR.error(
                        "a column definition list is only allowed for functions returning \"record\"");
            }
            return returned;
        }
        if (list.isEmpty()) {
            throw SqlState.SYNTAX_ERROR.error(
                    "a column definition list is required for functions returning \"record\"");
        }
        RowType defined = RowType.anonymous(
                list.stream().map(column -> column.name().name()).toList(),
                list.stream()
                        .map(column -> scope.namespace().type(column.type()))
                        .toList());
        defined.requireDistinctNames();
        return rows.isShapeless() ? defined : matched(rows, defined);
    }

    /** The list converts nothing, so the rows must have its types already. */
    private static RowType matched(RowType rows, RowType defined) {
        RowType matched = RowShapes.alike(rows, defined);
        if (matched == null) {
            throw SqlState.DATATYPE_MISMATCH.error(
                    "function return row and query-specified return row do not match: %s and %s",
                    rows.parts(), defined.parts());
        }
        return RowType.anonymous(defined.names(), matched.parts());
    }
}
