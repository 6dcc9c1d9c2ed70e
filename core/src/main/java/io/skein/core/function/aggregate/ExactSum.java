package io.skein.core.function.aggregate;

import static io.skein.core.function.FunctionProperty.FOLDS;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code sum} of integers and numerics. */
public final class ExactSum extends Accumulator {
    static final List<SqlType> EXACT_TYPES =
            List.of(BuiltinTypes.SMALLINT, BuiltinTypes.INTEGER, BuiltinTypes.BIGINT, BuiltinTypes.NUMERIC);

    private final ExactTotal total;

    private ExactSum(StateTable table) {
        super(table, ExactTotal.BYTES);
        total = new ExactTotal(table);
    }

    static List<Aggregate> functions() {
        return List.of(
                sum(BuiltinTypes.SMALLINT, BuiltinTypes.BIGINT),
                sum(BuiltinTypes.INTEGER, BuiltinTypes.BIGINT),
                sum(BuiltinTypes.BIGINT, BuiltinTypes.NUMERIC),
                sum(BuiltinTypes.NUMERIC, BuiltinTypes.NUMERIC));
    }

    /** The overload for a further type whose values are longs that add up as integers do. */
    public static AggregateFunction functionOf(SqlType type) {
        return sum(type, type);
    }

    private static Aggregate sum(SqlType argument, SqlType result) {
        return Aggregate.of(
                        Signature.of("sum", result, argument), List.of(result), (site, table) -> new ExactSum(table))
                .with(FOLDS);
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        total.addAll(at(0), arguments[0], grouped);
    }

    @Override
    void mergeRows(Vector[] state, GroupedRows grouped) {
        addRows(state, grouped);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        total.add(at, arguments[0], row);
    }

    @Override
    public void exportStates(int first, int count, Vector[] state) {
        exportResults(first, count, state[0]);
    }

    @Override
    public void exportResults(int first, int count, Vector result) {
        for (int row = 0; row < count; row++) {
            total.write(at(first + row), result, row);
        }
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        total.write(at, result, row);
    }
}
