package io.skein.core.function.aggregate;

import static io.skein.core.function.FunctionProperty.EXACT_AVERAGE;

import io.skein.core.function.Signature;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code avg} of integers and numerics: their sum, divided as numerics are by their count. */
final class ExactAverage extends Accumulator {
    private static final int COUNT = ExactTotal.BYTES;

    private final ExactTotal total;

    private ExactAverage(StateTable table) {
        super(table, COUNT + Long.BYTES);
        total = new ExactTotal(table);
    }

    static List<Aggregate> functions() {
        return ExactSum.EXACT_TYPES.stream()
                .map(type -> Aggregate.of(
                                Signature.of("avg", BuiltinTypes.NUMERIC, type),
                                List.of(BuiltinTypes.NUMERIC, BuiltinTypes.BIGINT),
                                (site, table) -> new ExactAverage(table))
                        .with(EXACT_AVERAGE))
                .toList();
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        total.addAll(at(0), arguments[0], grouped);
        Count.countRows(table, at(0) + COUNT, grouped);
    }

    @Override
    void mergeRows(Vector[] state, GroupedRows grouped) {
        total.addAll(at(0), state[0], grouped);
        Count.addCounts(table, at(0) + COUNT, state[1], grouped);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        total.add(at, arguments[0], row);
        Count.increase(table.rows(), at + COUNT, 1);
    }

    @Override
    void mergeRow(Vector[] state, int row, long at) {
        total.add(at, state[0], row);
        Count.increase(table.rows(), at + COUNT, longAt(state[1], row));
    }

    @Override
    void writeState(long at, Vector[] state, int row) {
        total.write(at, state[0], row);
        setLong(state[1], row, table.rows().getLong(at + COUNT));
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        if (total.isEmpty(at)) {
            result.setNull(row);
        } else {
            total.writeQuotient(at, table.rows().getLong(at + COUNT), (DecimalVector) result, row);
        }
    }
}
