package io.skein.core.function.aggregate;

import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Statistics of one or two floats, from their sums and their sums of squared deviations. Those are updated by the
 * method of Youngs and Cramer, as in PostgreSQL, which loses no precision when values are large and close together.
 */
final class Moments extends Accumulator {
    private static final int COUNT = 0;
    private static final int SUM_X = 1;
    private static final int SUM_Y = 2;
    private static final int XX = 3;
    private static final int YY = 4;
    private static final int XY = 5;
    private static final int FIELDS = 6;

    private final Statistic statistic;

    /** The result, or null, for at least one row. */
    private interface Statistic {
        @Nullable
        Double of(Sums sums);
    }

    private record Sums(double count, double x, double y, double xx, double yy, double xy) {}

    private Moments(StateTable table, Statistic statistic) {
        super(table, FIELDS * Double.BYTES);
        this.statistic = statistic;
    }

    static List<Aggregate> functions() {
        List<Aggregate> functions = new ArrayList<>(List.of(
                ofPairs("covar_pop", s -> s.xy / s.count),
                ofPairs("covar_samp", s -> s.count < 2 ? null : s.xy / (s.count - 1)),
                ofPairs("corr", s -> s.xx == 0 || s.yy == 0 ? null : s.xy / Math.sqrt(s.xx * s.yy)),
                ofPairs("regr_avgx", s -> s.x / s.count),
                ofPairs("regr_avgy", s -> s.y / s.count),
                ofPairs("regr_sxx", Sums::xx),
                ofPairs("regr_syy", Sums::yy),
                ofPairs("regr_sxy", Sums::xy),
                ofPairs("regr_slope", s -> s.xx == 0 ? null : s.xy / s.xx),
                ofPairs("regr_intercept", s -> s.xx == 0 ? null : (s.y - s.x * s.xy / s.xx) / s.count),
                ofPairs("regr_r2", s -> s.xx == 0 ? null : s.yy == 0 ? 1 : s.xy * s.xy / (s.xx * s.yy))));
        for (DispersionMeasure spread : DispersionMeasure.values()) {
            for (String name : spread.names()) {
                functions.add(function(name, sums -> measure(spread, sums), BuiltinTypes.REAL));
                functions.add(function(name, sums -> measure(spread, sums), BuiltinTypes.DOUBLE));
            }
        }
        return functions;
    }

    private static Aggregate ofPairs(String name, Statistic statistic) {
        return function(name, statistic, BuiltinTypes.DOUBLE, BuiltinTypes.DOUBLE);
    }

    private static Aggregate function(String name, Statistic statistic, SqlType... arguments) {
        return Aggregate.of(
                Signature.of(name, BuiltinTypes.DOUBLE, arguments),
                Collections.nCopies(FIELDS, BuiltinTypes.DOUBLE),
                (site, table) -> new Moments(table, statistic));
    }

    private static @Nullable Double measure(DispersionMeasure spread, Sums sums) {
        long divisor = spread.divisor((long) sums.count);
        if (divisor <= 0) {
            return null;
        }
        return spread.isRoot() ? Math.sqrt(sums.xx / divisor) : sums.xx / divisor;
    }

    /** As in SQL, y comes first; a single argument serves as both. */
    @Override
    void addRow(Vector[] arguments, int row, long at) {
        double y = doubleAt(arguments[0], row);
        double x = doubleAt(arguments[arguments.length - 1], row);
        double before = get(at, COUNT);
        double count = before + 1;
        set(at, COUNT, count);
        double deviationX = x * count - increase(at, SUM_X, x);
        double deviationY = y * count - increase(at, SUM_Y, y);
        // The first row's deviations are zero, or NaN if it is not finite.
        double weight = before == 0 ? 0 : 1 / (count * before);
        addProduct(at, XX, deviationX, deviationX, weight);
        addProduct(at, YY, deviationY, deviationY, weight);
        addProduct(at, XY, deviationX, deviationY, weight);
    }

    @Override
    void mergeRow(Vector[] state, int row, long at) {
        double count = get(at, COUNT);
        double other = doubleAt(state[COUNT], row);
        if (count > 0) {
            double distanceX = get(at, SUM_X) / count - doubleAt(state[SUM_X], row) / other;
            double distanceY = get(at, SUM_Y) / count - doubleAt(state[SUM_Y], row) / other;
            double weight = count * other / (count + other);
            addProduct(at, XX, distanceX, distanceX, weight);
            addProduct(at, YY, distanceY, distanceY, weight);
            addProduct(at, XY, distanceX, distanceY, weight);
        }
        for (int field = 0; field < FIELDS; field++) {
            increase(at, field, doubleAt(state[field], row));
        }
    }

    private void addProduct(long at, int field, double left, double right, double weight) {
        double product = FloatSum.checked(left * right * weight, left, right);
        increase(at, field, Double.isInfinite(product) ? Double.NaN : product);
    }

    private double increase(long at, int field, double amount) {
        double before = get(at, field);
        double sum = FloatSum.checked(before + amount, before, amount);
        set(at, field, sum);
        return sum;
    }

    @Override
    void writeState(long at, Vector[] state, int row) {
        for (int field = 0; field < FIELDS; field++) {
            setDouble(state[field], row, get(at, field));
        }
        if (get(at, COUNT) == 0) {
            state[COUNT].setNull(row);
        }
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        Sums sums = new Sums(get(at, COUNT), get(at, SUM_X), get(at, SUM_Y), get(at, XX), get(at, YY), get(at, XY));
        result.set(row, sums.count == 0 ? null : statistic.of(sums));
    }

    private double get(long at, int field) {
        return table.rows().getDouble(at + (long) field * Double.BYTES);
    }

    private void set(long at, int field, double value) {
        table.rows().putDouble(at + (long) field * Double.BYTES, value);
    }
}
