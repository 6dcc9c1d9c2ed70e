package io.skein.core.function.aggregate;

import static io.skein.core.function.FunctionProperty.FOLDS;

import io.skein.core.function.Signature;
import io.skein.core.function.family.Ranges;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** {@code sum} and {@code avg} of floats. Values are added one by one in their order, and so round as in PostgreSQL. */
final class FloatSum extends Accumulator {
    private static final int COUNT = Double.BYTES;

    /** Below this size, no count of values can make a sum or a spread overflow. */
    private static final double SAFE = 1e100;

    private final boolean average;
    private final boolean single;
    private double[] fewSums = {};

    private FloatSum(StateTable table, boolean average, boolean single) {
        super(table, COUNT + Long.BYTES);
        this.average = average;
        this.single = single;
    }

    static List<Aggregate> functions() {
        return List.of(
                function("sum", BuiltinTypes.REAL, BuiltinTypes.REAL).with(FOLDS),
                function("sum", BuiltinTypes.DOUBLE, BuiltinTypes.DOUBLE).with(FOLDS),
                function("avg", BuiltinTypes.REAL, BuiltinTypes.DOUBLE),
                function("avg", BuiltinTypes.DOUBLE, BuiltinTypes.DOUBLE));
    }

    private static Aggregate function(String name, SqlType argument, SqlType result) {
        return Aggregate.of(
                Signature.of(name, result, argument),
                List.of(result, BuiltinTypes.BIGINT),
                (site, table) -> new FloatSum(table, name.equals("avg"), result.equals(BuiltinTypes.REAL)));
    }

    /** The result of an operation, unless it has overflowed: become infinite from finite operands. */
    static double checked(double result, double left, double right) {
        return Ranges.check(result, Double.isInfinite(left) || Double.isInfinite(right), true);
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        double[] values = ((DoubleVector) arguments[0]).values();
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        if (grouped.hasRuns() && !single) {
            for (int run = 0, start = 0; run < grouped.runs(); start = grouped.runEnds()[run++]) {
                addRun(at(groups[start]), values, rows, start, grouped.runEnds()[run]);
            }
        } else if (single || !grouped.areFew(table.size()) || !addToFewGroups(values, grouped)) {
            for (int i = 0; i < grouped.count(); i++) {
                add(at(groups[i]), values[rows[i]], 1);
            }
        }
    }

    /** Returns false, and changes nothing, if a sum may have come near overflowing. */
    private boolean addToFewGroups(double[] values, GroupedRows grouped) {
        int groupCount = table.size();
        fewSums = fewSums.length < groupCount ? new double[GroupedRows.MOST_FEW_GROUPS] : fewSums;
        double[] sums = fewSums;
        double size = 0;
        for (int group = 0; group < groupCount; group++) {
            sums[group] = sumSoFar(at(group));
            size += Math.abs(sums[group]);
        }
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        for (int i = 0, count = grouped.count(); i < count; i++) {
            double value = values[rows[i]];
            sums[groups[i]] += value;
            size += Math.abs(value);
        }
        if (size < SAFE) {
            for (int group = 0; group < groupCount; group++) {
                table.rows().putDouble(at(group), sums[group]);
            }
            Count.countRows(table, at(0) + COUNT, grouped);
        }
        return size < SAFE;
    }

    private void addRun(long at, double[] values, int[] rows, int from, int to) {
        double sum = sumSoFar(at);
        double size = Math.abs(sum);
        for (int i = from; i < to; i++) {
            double value = values[rows[i]];
            sum += value;
            size += Math.abs(value);
        }
        if (size < SAFE) {
            table.rows().putDouble(at, sum);
            Count.increase(table.rows(), at + COUNT, to - from);
        } else {
            for (int i = from; i < to; i++) {
                add(at, values[rows[i]], 1);
            }
        }
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        add(at, doubleAt(arguments[0], row), 1);
    }

    @Override
    void mergeRow(Vector[] state, int row, long at) {
        add(at, doubleAt(state[0], row), longAt(state[1], row));
    }

    private void add(long at, double value, long count) {
        double before = sumSoFar(at);
        double sum = single ? (float) before + (float) value : before + value;
        if (single || Math.abs(before) + Math.abs(value) >= SAFE) {
            // PostgreSQL's average also sums the squared distances from the mean, and fails if they overflow.
            double distance = average ? value / count * table.rows().getLong(at + COUNT) - before : 0;
            checked(distance * distance, before, value);
            checked(sum, before, value);
        }
        table.rows().putDouble(at, sum);
        Count.increase(table.rows(), at + COUNT, count);
    }

    /** A sum starts from its first value, even if that is a negative zero; an average starts from zero. */
    private double sumSoFar(long at) {
        return !average && table.rows().getLong(at + COUNT) == 0
                ? -0.0
                : table.rows().getDouble(at);
    }

    @Override
    void writeState(long at, Vector[] state, int row) {
        long count = table.rows().getLong(at + COUNT);
        setDouble(state[0], row, table.rows().getDouble(at));
        setLong(state[1], row, count);
        if (count == 0) {
            state[0].setNull(row);
        }
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        long count = table.rows().getLong(at + COUNT);
        if (count == 0) {
            result.setNull(row);
        } else {
            setDouble(result, row, table.rows().getDouble(at) / (average ? count : 1));
        }
    }
}
