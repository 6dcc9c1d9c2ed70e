package io.skein.core.function.aggregate;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTERVAL;

import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Interval;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;

/** {@code percentile_cont} and {@code percentile_disc}, of one fraction or of an array of them. */
final class Percentile extends OrderedSet {
    private final boolean continuous;
    private final boolean many;
    private final DoubleVector fractions = new DoubleVector();
    private final ArrayValue.Builder array = new ArrayValue.Builder();

    /** The values of the wanted ranks, in their order. */
    private final Vector picked;

    private final Vector percentile;
    private ArrayShape shape = ArrayShape.EMPTY;
    private int fractionCount;
    private long count;
    private long[] wanted = {};
    private int found;

    private Percentile(CallSite site, StateTable table, boolean continuous) {
        super(site, table);
        this.continuous = continuous;
        this.many = site.arguments().get(0).kind() == TypeKind.ARRAY;
        this.picked = Vector.of(site.arguments().get(1));
        this.percentile = Vector.of(site.arguments().get(1));
    }

    static List<Aggregate> functions() {
        SqlType doubles = ArrayType.of(DOUBLE);
        return List.of(
                function(true, DOUBLE, DOUBLE, DOUBLE),
                function(true, INTERVAL, DOUBLE, INTERVAL),
                function(true, doubles, doubles, DOUBLE),
                function(true, ArrayType.of(INTERVAL), doubles, INTERVAL),
                function(false, ELEMENT, DOUBLE, ELEMENT),
                function(false, ARRAY, doubles, ELEMENT));
    }

    private static Aggregate function(boolean continuous, TypePattern result, SqlType fraction, TypePattern value) {
        return function(
                Signature.of(continuous ? "percentile_cont" : "percentile_disc", result, fraction, value),
                (site, table) -> new Percentile(site, table, continuous));
    }

    @Override
    public void select(Vector[] columns, int first, int row, RankedValues values, Vector result) {
        if (values.count() == 0 || columns[first].isNull(row)) {
            result.setNull(row);
            return;
        }
        chooseRanks(columns[first], row, values.count());
        for (int i = 0; i < wanted.length; i++) {
            values.copy(wanted[i], picked, i);
        }
        finish(result, row);
    }

    @Override
    void begin(Vector[] arguments, int row, long values) {
        chooseRanks(arguments[0], row, values);
    }

    private void chooseRanks(Vector fraction, int row, long values) {
        count = values;
        if (many) {
            shape = ArrayValue.shape((BytesVector) fraction, row);
            fractionCount = ArrayValue.unpack((BytesVector) fraction, row, fractions);
        } else {
            fractionCount = 1;
            fractions.reset(1);
            fractions.copyRow(0, fraction, row);
        }
        if (wanted.length != 2 * fractionCount) {
            wanted = new long[2 * fractionCount];
        }
        for (int i = 0; i < fractionCount; i++) {
            double position = fractions.isNull(i) ? 0 : position(fractions.values()[i]);
            wanted[2 * i] = (long) position;
            wanted[2 * i + 1] = (long) Math.ceil(position);
        }
        Arrays.sort(wanted);
        picked.reset(wanted.length);
        found = 0;
    }

    /** The rank of a percentile, which if it is continuous may lie between two values. */
    private double position(double fraction) {
        if (!(fraction >= 0 && fraction <= 1)) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("percentile value %s is not between 0 and 1", fraction);
        }
        return continuous ? fraction * (count - 1) : Math.max(Math.ceil(fraction * count), 1) - 1;
    }

    @Override
    void visit(Vector values, int row, long rank) {
        while (found < wanted.length && wanted[found] == rank) {
            picked.copyRow(found++, values, row);
        }
    }

    @Override
    void finish(Vector result, int row) {
        if (!many) {
            write(0, result, row);
            return;
        }
        array.clear();
        array.reshape(shape);
        for (int i = 0; i < fractionCount; i++) {
            percentile.reset(1);
            write(i, percentile, 0);
            array.add(percentile, 0);
        }
        array.finish((BytesVector) result, row);
    }

    private void write(int fraction, Vector target, int row) {
        if (fractions.isNull(fraction)) {
            target.setNull(row);
            return;
        }
        double position = position(fractions.values()[fraction]);
        double share = position - Math.floor(position);
        int below = Arrays.binarySearch(wanted, (long) position);
        int above = Arrays.binarySearch(wanted, (long) Math.ceil(position));
        if (share == 0) {
            target.copyRow(row, picked, below);
        } else if (picked instanceof BytesVector intervals) {
            Interval low = Interval.read(intervals, below);
            Interval.read(intervals, above).minus(low).times(share).plus(low).write((BytesVector) target, row);
        } else {
            double low = doubleAt(picked, below);
            setDouble(target, row, low + share * (doubleAt(picked, above) - low));
        }
    }
}
