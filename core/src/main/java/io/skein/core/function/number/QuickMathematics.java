package io.skein.core.function.number;

import static io.skein.core.function.number.DecimalMathematics.LOG10_E;
import static io.skein.core.function.number.DecimalMathematics.LOGARITHM_GUARD_DIGITS;
import static io.skein.core.function.number.DecimalMathematics.scale;
import static io.skein.core.type.value.DoubleDouble.ERROR;
import static io.skein.core.type.value.DoubleDouble.MAX_EXPONENT;

import io.skein.core.function.family.Row;
import io.skein.core.type.value.DoubleDouble;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.type.value.TwoWordDecimal;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.TwoWords;
import java.math.RoundingMode;

/**
 * The functions of {@link DecimalMathematics} for ordinary values, without allocation. Each returns whether it has
 * found the {@link #result}. It declines an argument that is an error, and any for which the bound on its own error
 * leaves the scale or a digit in doubt.
 */
final class QuickMathematics {
    private static final int IN_DOUBT = Integer.MIN_VALUE;

    /** PostgreSQL estimates a logarithm from as few as five digits of the argument. */
    private static final double ROUGH_LN_ERROR = 2e-4;

    /** For a whole exponent it estimates the base's logarithm from at least thirteen digits. */
    private static final double ROUGH_LOG10_ERROR = 1e-12;

    private static final DoubleDouble LN_10 =
            new DoubleDouble().set(new TwoWordDecimal().set(10, 0)).ln();

    private final TwoWordDecimal first = new TwoWordDecimal();
    private final TwoWordDecimal second = new TwoWordDecimal();
    private final TwoWordDecimal result = new TwoWordDecimal();
    private final DoubleDouble value = new DoubleDouble();
    private final DoubleDouble other = new DoubleDouble();

    TwoWordDecimal result() {
        return result;
    }

    boolean squareRoot(Row row) {
        return load(result, row, 0) && result.takeRoot(scale(2 * result.groupWeight() + 1, result.scale()));
    }

    boolean exponential(Row row) {
        double estimate = load(first, row, 0) ? value.set(first).nearestDouble() : Double.NaN;
        return Math.abs(estimate) < MAX_EXPONENT
                && value.exp().roundTo(result, scale((int) (estimate * LOG10_E), first.scale()), value.head() * ERROR);
    }

    boolean naturalLogarithm(Row row) {
        int weight = load(first, row, 0) ? takeLogarithm(first, value) : IN_DOUBT;
        return weight != IN_DOUBT && value.roundTo(result, scale(weight, first.scale()), ERROR);
    }

    boolean commonLogarithm(Row row) {
        return load(first, row, 0) && divideLogarithm(LN_10, 0, first.scale());
    }

    boolean logarithm(Row row) {
        int baseWeight = load(second, row, 0) && load(first, row, 1) ? takeLogarithm(second, other) : IN_DOUBT;
        return baseWeight != IN_DOUBT && divideLogarithm(other, baseWeight, Math.max(first.scale(), second.scale()));
    }

    boolean power(Row row) {
        if (!load(first, row, 0) || !load(second, row, 1)) {
            return false;
        }
        DecimalVector exponents = (DecimalVector) row.vector(1);
        long floor = ScaledLongs.round(exponents, row.index(), 0, RoundingMode.FLOOR);
        boolean whole = floor == ScaledLongs.round(exponents, row.index(), 0, RoundingMode.CEILING);
        boolean negativeBase = first.signum() < 0;
        int logarithmWeight = takeLogarithm(first.abs(), value);
        if (floor != (int) floor || (negativeBase && !whole) || logarithmWeight == IN_DOUBT) {
            return false;
        }
        double amplification = Math.abs(other.set(second).head()) + 1;
        double estimate = value.multiply(other).head() * LOG10_E;
        double doubt = amplification * (whole ? ROUGH_LOG10_ERROR : unit(LOGARITHM_GUARD_DIGITS - logarithmWeight));
        int weight = (int) (estimate - doubt);
        if (Math.abs(value.head()) >= MAX_EXPONENT || weight != (int) (estimate + doubt)) {
            return false;
        }
        int scale = scale(weight, Math.max(first.scale(), second.scale()));
        // For a fractional exponent PostgreSQL rounds the logarithm, so a result that is nearly a tie may go either
        // way.
        double rounding = whole ? 0 : unit(scale + weight + LOGARITHM_GUARD_DIGITS - logarithmWeight);
        if (!value.exp().roundTo(result, scale, value.head() * amplification * (2 * ERROR + rounding))) {
            return false;
        }
        if (negativeBase && (floor & 1) != 0) {
            result.negate();
        }
        return true;
    }

    private boolean divideLogarithm(DoubleDouble ofBase, int baseWeight, int leastScale) {
        int weight = takeLogarithm(first, value);
        // The errors of the two logarithms are absolute, so a small divisor magnifies them.
        double error = ERROR * (1 + Math.abs(value.head() / ofBase.head())) / Math.abs(ofBase.head());
        return weight != IN_DOUBT
                && value.divide(ofBase).roundTo(result, scale(weight - baseWeight, leastScale), error);
    }

    /** Finds a number's logarithm, and returns the weight that PostgreSQL estimates for it, or {@link #IN_DOUBT}. */
    private int takeLogarithm(TwoWordDecimal number, DoubleDouble logarithm) {
        if (number.signum() <= 0) {
            return IN_DOUBT;
        }
        double distance = Math.abs(logarithm.set(number).head() - 1);
        double size = Math.abs(logarithm.ln().head());
        if (distance > 0.1 + ROUGH_LN_ERROR) {
            int weight = roughWeight(size - ROUGH_LN_ERROR);
            return weight == roughWeight(size + ROUGH_LN_ERROR) ? weight : IN_DOUBT;
        }
        if (!result.set(-1, 0).add(number)) {
            return IN_DOUBT;
        }
        // Within a tenth of 1, the weight is that of the distance. Just beyond, it is -1 above 1 and 0 below.
        int weight = result.signum() == 0 ? 0 : result.weight();
        boolean justBelow = weight == -1 && result.signum() < 0;
        boolean nineTenths = justBelow && result.add(0, 1, 1) && result.signum() == 0;
        return justBelow && !nineTenths ? 0 : weight;
    }

    /** The common logarithm, cut off towards zero, of a number between 0.01 and 100. */
    private static int roughWeight(double size) {
        return size <= 0.1 ? -1 : size < 10 ? 0 : 1;
    }

    /** No less than a unit in a positive decimal place. */
    private static double unit(int place) {
        return 1 / TwoWords.power(Math.min(place, DecimalVector.MAX_TWO_WORD_SCALE));
    }

    private static boolean load(TwoWordDecimal target, Row row, int argument) {
        return target.load((DecimalVector) row.vector(argument), row.index());
    }
}
