package io.skein.core.function.aggregate;

import static io.skein.core.function.FunctionProperty.FOLDS;

import io.skein.core.function.Signature;
import io.skein.core.memory.Block;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Interval;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code sum} and {@code avg} of intervals. */
final class IntervalSum extends Accumulator {
    private static final int DAYS = Integer.BYTES;
    private static final int MICROS = DAYS + Integer.BYTES;
    private static final int COUNT = MICROS + Long.BYTES;

    private final boolean average;

    private IntervalSum(StateTable table, boolean average) {
        super(table, COUNT + Long.BYTES);
        this.average = average;
    }

    static List<Aggregate> functions() {
        return List.of(function("sum", false).with(FOLDS), function("avg", true));
    }

    private static Aggregate function(String name, boolean average) {
        return Aggregate.of(
                Signature.of(name, BuiltinTypes.INTERVAL, BuiltinTypes.INTERVAL),
                List.of(BuiltinTypes.INTERVAL, BuiltinTypes.BIGINT),
                (site, table) -> new IntervalSum(table, average));
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        add(at, Interval.read((BytesVector) arguments[0], row), 1);
    }

    @Override
    void mergeRow(Vector[] state, int row, long at) {
        add(at, Interval.read((BytesVector) state[0], row), longAt(state[1], row));
    }

    private void add(long at, Interval value, long count) {
        Interval sum = sum(at).plus(value);
        Block block = table.rows();
        block.putInt(at, sum.months());
        block.putInt(at + DAYS, sum.days());
        block.putLong(at + MICROS, sum.micros());
        Count.increase(block, at + COUNT, count);
    }

    private Interval sum(long at) {
        Block block = table.rows();
        return new Interval(block.getInt(at), block.getInt(at + DAYS), block.getLong(at + MICROS));
    }

    @Override
    void writeState(long at, Vector[] state, int row) {
        write(at, false, state[0], row);
        setLong(state[1], row, table.rows().getLong(at + COUNT));
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        write(at, average, result, row);
    }

    private void write(long at, boolean divided, Vector target, int row) {
        long count = table.rows().getLong(at + COUNT);
        if (count == 0) {
            target.setNull(row);
        } else {
            (divided ? sum(at).dividedBy((double) count) : sum(at)).write((BytesVector) target, row);
        }
    }
}
