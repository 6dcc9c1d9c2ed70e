package io.skein.core.function.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.type.TypePattern;
import io.skein.core.vector.Vector;

/** {@code any_value}: the first that is not NULL. */
final class AnyValue extends Accumulator {
    static final Aggregate FUNCTION = Aggregate.folding("any_value", TypePattern.Polymorphic.ELEMENT, AnyValue::new);

    private final StateCell cell;

    private AnyValue(CallSite site, StateTable table) {
        super(table, StateCell.BYTES);
        cell = StateCell.of(site.arguments().get(0), table);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        if (StateCell.isNull(table.rows(), at)) {
            cell.store(table.rows(), at, arguments[0], row);
        }
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        cell.load(table.rows(), at, result, row);
    }
}
