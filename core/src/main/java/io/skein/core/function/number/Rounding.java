package io.skein.core.function.number;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Functions that drop digits, or tell of them. */
public final class Rounding {
    private Rounding() {}

    public static void define(Family family) {
        family.function("round", DOUBLE, DOUBLE).total().doubles(row -> Math.rint(row.getDouble(0)));
        family.function("ceil ceiling", DOUBLE, DOUBLE).total().doubles(row -> Math.ceil(row.getDouble(0)));
        family.function("floor", DOUBLE, DOUBLE).total().doubles(row -> Math.floor(row.getDouble(0)));
        family.function("trunc", DOUBLE, DOUBLE).total().doubles(row -> truncate(row.getDouble(0)));
        family.function("sign", DOUBLE, DOUBLE).with(COARSENS).total().doubles(row -> sign(row.getDouble(0)));
        family.function("round", NUMERIC, NUMERIC, INTEGER).optional(1).rows(row -> round(row, RoundingMode.HALF_UP));
        family.function("trunc", NUMERIC, NUMERIC, INTEGER).optional(1).rows(row -> round(row, RoundingMode.DOWN));
        family.function("ceil ceiling", NUMERIC, NUMERIC).rows(row -> round(row, RoundingMode.CEILING));
        family.function("floor", NUMERIC, NUMERIC).rows(row -> round(row, RoundingMode.FLOOR));
        family.function("sign", NUMERIC, NUMERIC).with(COARSENS).total().numerics(row -> sign(row.numeric(0)));
        family.function("scale", INTEGER, NUMERIC).total().rows(row -> setScale(row, row.numeric(0)));
        family.function("min_scale", INTEGER, NUMERIC).total().rows(row -> setScale(row, trim(row.numeric(0))));
        family.function("trim_scale", NUMERIC, NUMERIC).total().numerics(row -> trim(row.numeric(0)));
        family.function("width_bucket", INTEGER, NUMERIC, NUMERIC, NUMERIC, INTEGER)
                .with(COARSENS)
                .longs(Rounding::exactBucket);
        family.function("width_bucket", INTEGER, DOUBLE, DOUBLE, DOUBLE, INTEGER)
                .with(COARSENS)
                .longs(Rounding::floatBucket);
    }

    private static double truncate(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    private static double sign(double value) {
        return value > 0 ? 1 : value < 0 ? -1 : 0;
    }

    private static Numeric sign(Numeric value) {
        return Numerics.isNaN(value) ? value : Numeric.of(Numerics.signum(value), 0);
    }

    private static Numeric trim(Numeric value) {
        return value.isFinite() ? Numeric.of(value.value().stripTrailingZeros()) : value;
    }

    private static void setScale(Row row, Numeric value) {
        if (value.isFinite()) {
            row.setLong(value.value().scale());
        } else {
            row.setNull();
        }
    }

    private static void round(Row row, RoundingMode mode) {
        DecimalVector source = (DecimalVector) row.vector(0);
        DecimalVector out = (DecimalVector) row.result();
        int wanted = row.integer(1, 0);
        long rounded = wanted < 0 || wanted > DecimalVector.MAX_SCALE
                ? ScaledLongs.OVERFLOW
                : ScaledLongs.round(source, row.index(), wanted, mode);
        if (rounded != ScaledLongs.OVERFLOW) {
            out.setScaled(row.index(), rounded, wanted);
        } else {
            out.setNumeric(row.index(), Numerics.round(row.numeric(0), wanted, mode));
        }
    }

    private static long exactBucket(Row row) {
        Numeric value = row.numeric(0);
        Numeric first = row.numeric(1);
        Numeric last = row.numeric(2);
        int direction = Integer.signum(last.compareTo(first));
        long buckets =
                checkBuckets(row, !Numerics.isNaN(value) && first.isFinite() && last.isFinite() && direction != 0);
        if (direction * value.compareTo(first) < 0 || direction * value.compareTo(last) >= 0) {
            return direction * value.compareTo(first) < 0 ? 0 : buckets + 1;
        }
        BigDecimal offset = value.value().subtract(first.value()).multiply(BigDecimal.valueOf(buckets));
        return offset.divide(last.value().subtract(first.value()), 0, RoundingMode.DOWN)
                        .longValue()
                + 1;
    }

    private static long floatBucket(Row row) {
        double value = row.getDouble(0);
        double first = row.getDouble(1);
        double last = row.getDouble(2);
        long buckets = checkBuckets(
                row, !Double.isNaN(value) && Double.isFinite(first) && Double.isFinite(last) && first != last);
        double direction = Math.signum(last - first);
        if (direction * value < direction * first || direction * value >= direction * last) {
            return direction * value < direction * first ? 0 : buckets + 1;
        }
        // Halves, since the whole distance may be more than a double holds.
        double fraction = (value / 2 - first / 2) / (last / 2 - first / 2);
        return Math.min((long) ((double) buckets * fraction), buckets - 1) + 1;
    }

    private static long checkBuckets(Row row, boolean validBounds) {
        if (!validBounds || row.integer(3) <= 0) {
            throw SqlState.INVALID_ARGUMENT_FOR_WIDTH_BUCKET_FUNCTION.error(
                    "width_bucket needs a number, two different finite bounds and a positive count");
        }
        return row.getLong(3);
    }
}
