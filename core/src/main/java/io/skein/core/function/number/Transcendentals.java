package io.skein.core.function.number;

import io.skein.core.type.value.Numerics;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The exponential and the logarithm to any precision. */
final class Transcendentals {
    /** The series runs on an argument below 2 to the minus this, where it converges fast. */
    private static final int REDUCTION_BITS = 8;

    private static final int ROUGH_DIGITS = 9;
    private static final int GUARD_DIGITS = 12;

    private Transcendentals() {}

    /** The base-10 logarithm of a positive number of any size, as well as a double holds it. */
    static double roughLog10(BigDecimal x) {
        BigDecimal leading = leadingGroups(x, 4);
        return Math.log10(leading.unscaledValue().doubleValue()) - leading.scale();
    }

    /** The natural logarithm of a positive number's first five to eight digits. */
    static double rougherLn(BigDecimal x) {
        BigDecimal leading = leadingGroups(x, 2);
        return Math.log(leading.unscaledValue().doubleValue()) - leading.scale() * Math.log(10);
    }

    /** PostgreSQL estimates from the first digits in base 10,000. Where an estimate sets a scale, its error shows. */
    private static BigDecimal leadingGroups(BigDecimal x, int groups) {
        int scale = -4 * Numerics.groupWeight(x);
        BigDecimal leading = x.setScale(scale, RoundingMode.DOWN);
        for (int group = 1; group < groups && leading.compareTo(x) != 0; group++) {
            leading = x.setScale(scale + 4 * group, RoundingMode.DOWN);
        }
        return leading;
    }

    /** Halves the argument, sums Taylor's series, and squares the sum back up. */
    static BigDecimal exp(BigDecimal x, MathContext digits) {
        int halvings = x.abs().toBigInteger().bitLength() + REDUCTION_BITS;
        MathContext working = new MathContext(digits.getPrecision() + GUARD_DIGITS);
        BigDecimal reduced = x.divide(BigDecimal.valueOf(1L << halvings), working);
        BigDecimal sum = BigDecimal.ONE;
        BigDecimal term = BigDecimal.ONE;
        for (int n = 1; term.signum() != 0; n++) {
            term = term.multiply(reduced).divide(BigDecimal.valueOf(n), working.getPrecision(), RoundingMode.DOWN);
            sum = sum.add(term);
        }
        for (int i = 0; i < halvings; i++) {
            sum = sum.multiply(sum, working);
        }
        return sum;
    }

    /** Refines a rough logarithm to so many decimal places by Halley's method, which triples them in each step. */
    static BigDecimal ln(BigDecimal x, int places) {
        BigDecimal y = BigDecimal.valueOf(roughLog10(x) * Math.log(10));
        for (int good = ROUGH_DIGITS; good < places; good *= 3) {
            MathContext working = new MathContext(Math.min(3 * good, places) + GUARD_DIGITS);
            BigDecimal power = exp(y, working);
            BigDecimal step = x.subtract(power).divide(x.add(power), working);
            y = y.add(step).add(step);
        }
        return y;
    }
}
