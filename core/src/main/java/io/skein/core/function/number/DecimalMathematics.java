package io.skein.core.function.number;

import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static io.skein.core.type.value.Numerics.MAX_CHOSEN_SCALE;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.FunctionBuilder;
import io.skein.core.function.family.Ranges;
import io.skein.core.function.family.Row;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Powers and logarithms of {@code numeric}. As PostgreSQL does, each estimates the result's <em>weight</em>, its power
 * of ten, and chooses the scale that leaves sixteen significant digits. {@link QuickMathematics} serves
 * ordinary values, and the methods here all others.
 */
public final class DecimalMathematics {
    /** An exponential's argument beyond this overflows, or is zero at any scale. */
    private static final double MAX_EXPONENT = 6000;

    private static final int MAX_FACTORIAL = 32_177;
    private static final int GUARD_DIGITS = 20;

    /** Rounded up as in PostgreSQL, where that decides the scale of a result next to a power of ten. */
    static final double LOG10_E = 0.434294481903252;

    static final int LOGARITHM_GUARD_DIGITS = 8;
    private static final BigDecimal TENTH = new BigDecimal("0.1");

    private DecimalMathematics() {}

    public static void define(Family family) {
        define(
                family.function("sqrt", NUMERIC, NUMERIC),
                QuickMathematics::squareRoot,
                row -> squareRoot(row.numeric(0)));
        define(
                family.function("exp", NUMERIC, NUMERIC),
                QuickMathematics::exponential,
                row -> exponential(row.numeric(0)));
        define(
                family.function("ln", NUMERIC, NUMERIC),
                QuickMathematics::naturalLogarithm,
                row -> naturalLogarithm(row.numeric(0)));
        define(
                family.function("log log10", NUMERIC, NUMERIC),
                QuickMathematics::commonLogarithm,
                row -> logarithm(Numeric.of(10, 0), row.numeric(0)));
        define(
                family.function("log", NUMERIC, NUMERIC, NUMERIC),
                QuickMathematics::logarithm,
                row -> logarithm(row.numeric(0), row.numeric(1)));
        define(
                family.function("^ power pow", NUMERIC, NUMERIC, NUMERIC),
                QuickMathematics::power,
                row -> power(row.numeric(0), row.numeric(1)));
        family.function("gcd", NUMERIC, NUMERIC, NUMERIC)
                .numerics(row -> common(row.numeric(0), row.numeric(1), false));
        family.function("lcm", NUMERIC, NUMERIC, NUMERIC).numerics(row -> common(row.numeric(0), row.numeric(1), true));
        family.function("factorial", NUMERIC, BIGINT).numerics(row -> factorial(row.getLong(0)));
    }

    private static void define(
            FunctionBuilder function, BiPredicate<QuickMathematics, Row> attempt, Function<Row, Numeric> unbounded) {
        function.kernels(site -> {
            QuickMathematics quick = new QuickMathematics();
            return Row.kernel(site, row -> {
                if (attempt.test(quick, row)) {
                    quick.result().store((DecimalVector) row.result(), row.index());
                } else {
                    // With thousands of digits, one row takes longer than a batch of other values.
                    row.environment().checkCancelled();
                    row.result().set(row.index(), unbounded.apply(row));
                }
            });
        });
    }

    static Numeric squareRoot(Numeric number) {
        if (Numerics.signum(number) < 0) {
            throw FloatMathematics.negativeRoot();
        }
        if (!number.isFinite()) {
            return number;
        }
        BigDecimal x = number.value();
        int weight = 2 * Numerics.groupWeight(x) + 1;
        int scale = scale(weight, x.scale());
        return rounded(x.sqrt(digits(weight, scale)), scale);
    }

    static Numeric exponential(Numeric number) {
        double estimate = Numerics.toDouble(number);
        if (!number.isFinite()) {
            return Numerics.special(Math.exp(estimate));
        }
        if (Math.abs(estimate) >= MAX_EXPONENT) {
            return beyondRange(estimate);
        }
        int weight = (int) (estimate * LOG10_E);
        int scale = scale(weight, number.value().scale());
        return rounded(Transcendentals.exp(number.value(), digits(weight, scale)), scale);
    }

    static Numeric naturalLogarithm(Numeric number) {
        if (!checkPositive(number).isFinite()) {
            return number;
        }
        BigDecimal x = number.value();
        int weight = logarithmWeight(x);
        int scale = scale(weight, x.scale());
        return rounded(ln(x, digits(weight, scale)), scale);
    }

    static Numeric logarithm(Numeric base, Numeric number) {
        if (Numerics.isNaN(base) || Numerics.isNaN(number)) {
            return Numeric.NAN;
        }
        if (!checkPositive(base).isFinite() || !checkPositive(number).isFinite()) {
            return Numerics.divide(checkPositive(number), base);
        }
        if (base.value().compareTo(BigDecimal.ONE) == 0) {
            throw Numerics.divisionByZero();
        }
        int weight = logarithmWeight(number.value()) - logarithmWeight(base.value());
        int scale = scale(weight, Math.max(base.value().scale(), number.value().scale()));
        MathContext digits = digits(weight, scale);
        return Numeric.of(ln(number.value(), digits).divide(ln(base.value(), digits), scale, RoundingMode.HALF_UP));
    }

    /**
     * A power with an infinite operand depends only on the other's sign, on how its size compares with 1, and on whether it
     * is odd, even or a fraction. Rounding to a double could change those, so this gives a small number that shares them.
     */
    private static double standIn(Numeric number) {
        if (!number.isFinite()) {
            return Numerics.toDouble(number);
        }
        BigDecimal size = number.value().abs();
        int side = size.compareTo(BigDecimal.ONE);
        boolean whole = size.stripTrailingZeros().scale() <= 0;
        double above = !whole ? 1.5 : size.toBigInteger().testBit(0) ? 3 : 2;
        return number.value().signum() * (side < 0 ? 0.5 : side == 0 ? 1 : above);
    }

    static Numeric power(Numeric base, Numeric exponent) {
        if (!base.isFinite() || !exponent.isFinite()) {
            double value = FloatMathematics.power(standIn(base), standIn(exponent));
            return value == 1 ? Numeric.of(1, 0) : Numerics.special(value);
        }
        BigDecimal x = base.value();
        BigDecimal y = exponent.value();
        boolean whole = y.stripTrailingZeros().scale() <= 0;
        boolean small = whole && y.toBigInteger().bitLength() < Integer.SIZE;
        FloatMathematics.checkPower(x.signum(), y.signum(), whole);
        int leastScale = Math.max(x.scale(), y.scale());
        if (x.signum() == 0) {
            return rounded(y.signum() == 0 ? BigDecimal.ONE : x, scale(0, small ? leastScale : 0));
        }
        double estimate = small
                ? y.doubleValue() * Transcendentals.roughLog10(x.abs())
                : Double.parseDouble(logarithmOfPower(x.abs(), y, 0).toString()) * LOG10_E;
        if (small
                ? estimate > Numeric.MAX_INTEGER_DIGITS || estimate + 1 < -MAX_CHOSEN_SCALE
                : Math.abs(estimate) > (MAX_EXPONENT + 1) * LOG10_E) {
            return beyondRange(estimate);
        }
        int scale = scale((int) estimate, leastScale);
        MathContext digits = digits((int) estimate, scale);
        if (small && y.precision() - y.scale() < 9) {
            return rounded(x.pow(y.intValue(), digits), scale);
        }
        int significant = small ? digits.getPrecision() : Math.max(scale + (int) estimate, 0);
        BigDecimal logarithm = logarithmOfPower(x.abs(), y, significant);
        if (!small && Math.abs(logarithm.doubleValue()) >= MAX_EXPONENT) {
            return beyondRange(estimate);
        }
        BigDecimal size = Transcendentals.exp(logarithm, digits);
        return rounded(x.signum() < 0 && y.toBigInteger().testBit(0) ? size.negate() : size, scale);
    }

    /** Rounds where PostgreSQL does, eight digits beyond those that are wanted, which decides a result that is nearly a tie. */
    private static BigDecimal logarithmOfPower(BigDecimal x, BigDecimal y, int wanted) {
        int scale = Math.max(wanted + LOGARITHM_GUARD_DIGITS - logarithmWeight(x), 0);
        BigDecimal logarithm = ln(x, digits(0, wanted)).setScale(scale, RoundingMode.HALF_UP);
        return logarithm.multiply(y).setScale(scale, RoundingMode.HALF_UP);
    }

    /** The greatest common divisor, or the least common multiple. */
    private static Numeric common(Numeric left, Numeric right, boolean multiple) {
        if (!left.isFinite() || !right.isFinite()) {
            return Numeric.NAN;
        }
        int scale = Math.max(left.value().scale(), right.value().scale());
        BigInteger a = left.value().setScale(scale).unscaledValue();
        BigInteger b = right.value().setScale(scale).unscaledValue();
        BigInteger divisor = a.gcd(b);
        BigInteger result = multiple && divisor.signum() != 0
                ? a.divide(divisor).multiply(b).abs()
                : divisor;
        return Numeric.of(new BigDecimal(result, scale));
    }

    private static Numeric factorial(long number) {
        if (number < 0 || number > MAX_FACTORIAL) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("the factorial of %d is out of range", number);
        }
        BigInteger product = BigInteger.ONE;
        for (long factor = 2; factor <= number; factor++) {
            product = product.multiply(BigInteger.valueOf(factor));
        }
        return Numeric.of(new BigDecimal(product));
    }

    /** Near 1 the logarithm is tiny, and its significant digits lie that much further down. */
    private static BigDecimal ln(BigDecimal x, MathContext digits) {
        return Transcendentals.ln(x, digits.getPrecision() - Math.min(logarithmWeight(x), 0));
    }

    private static int logarithmWeight(BigDecimal x) {
        BigDecimal excess = x.subtract(BigDecimal.ONE);
        if (excess.abs().compareTo(TENTH) <= 0) {
            return excess.signum() == 0 ? 0 : excess.precision() - excess.scale() - 1;
        }
        return (int) Math.log10(Math.abs(Transcendentals.rougherLn(x)));
    }

    private static Numeric checkPositive(Numeric number) {
        if (Numerics.signum(number) <= 0 && !Numerics.isNaN(number)) {
            throw FloatMathematics.undefinedLogarithm();
        }
        return number;
    }

    private static Numeric beyondRange(double weight) {
        if (weight > 0) {
            throw Ranges.exceeded(TypeKind.NUMERIC);
        }
        return Numeric.of(0, MAX_CHOSEN_SCALE);
    }

    static int scale(int weight, int leastScale) {
        return Math.min(Math.max(Numerics.MIN_SIGNIFICANT_DIGITS - weight, leastScale), MAX_CHOSEN_SCALE);
    }

    private static MathContext digits(int weight, int scale) {
        return new MathContext(Math.max(weight + scale, 0) + GUARD_DIGITS);
    }

    private static Numeric rounded(BigDecimal value, int scale) {
        return Numeric.of(value.setScale(scale, RoundingMode.HALF_UP));
    }
}
