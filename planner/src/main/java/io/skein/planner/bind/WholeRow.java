package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.type.row.RowType;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.calcite.algebra.Operands;
import java.util.List;

/**
 * All columns of a FROM item, taken as one value.
 *
 * @param present false where an outer join has no row of the item, which is then NULL rather than a row of NULLs
 */
record WholeRow(RowType type, List<Expr> fields, Expr present) {
    Expr value() {
        return ifPresent(RowValues.construct(type, fields));
    }

    /** The value where there is a row, and otherwise NULL. */
    Expr ifPresent(Expr value) {
        return present.equals(Expr.Constant.TRUE) ? value : Operands.onlyIf(present, value);
    }
}
