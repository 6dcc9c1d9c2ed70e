package io.skein.core.function.number;

import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Ranges;
import java.util.function.DoubleUnaryOperator;

/** Powers, logarithms and trigonometry of {@code double precision}. */
public final class FloatMathematics {
    private static final double RADIANS_PER_DEGREE = Math.PI / 180;

    private FloatMathematics() {}

    public static void define(Family family) {
        family.function("pi", DOUBLE).total().doubles(row -> Math.PI);
        family.function("^ power pow", DOUBLE, DOUBLE, DOUBLE)
                .doubles(row -> power(row.getDouble(0), row.getDouble(1)));
        unary(family, "sqrt |/", FloatMathematics::squareRoot);
        unary(family, "cbrt ||/", Math::cbrt);
        unary(family, "exp", x -> Ranges.check(Math.exp(x), Double.isInfinite(x), Double.isInfinite(x)));
        unary(family, "ln", x -> Math.log(positive(x)));
        unary(family, "log log10", x -> Math.log10(positive(x)));
        unary(family, "degrees", x -> Ranges.check(x / RADIANS_PER_DEGREE, Double.isInfinite(x), true));
        unary(family, "radians", x -> Ranges.check(x * RADIANS_PER_DEGREE, true, x == 0));
        defineTrigonometry(family);
    }

    static SqlError negativeRoot() {
        return SqlState.INVALID_ARGUMENT_FOR_POWER_FUNCTION.error("cannot take square root of a negative number");
    }

    static SqlError undefinedLogarithm() {
        return SqlState.INVALID_ARGUMENT_FOR_LOG.error("cannot take logarithm of zero or a negative number");
    }

    /** Fails for the powers that have no real value. */
    static void checkPower(double baseSign, double exponentSign, boolean wholeExponent) {
        if (baseSign == 0 && exponentSign < 0) {
            throw SqlState.INVALID_ARGUMENT_FOR_POWER_FUNCTION.error("zero raised to a negative power is undefined");
        }
        if (baseSign < 0 && !wholeExponent) {
            throw SqlState.INVALID_ARGUMENT_FOR_POWER_FUNCTION.error(
                    "a negative number raised to a non-integer power yields a complex result");
        }
    }

    static double power(double base, double exponent) {
        checkPower(base, exponent, Double.isNaN(exponent) || Math.floor(exponent) == exponent);
        if (base == 1 || (base == -1 && Double.isInfinite(exponent))) {
            return 1;
        }
        boolean infinite = Double.isInfinite(base) || Double.isInfinite(exponent);
        return Ranges.check(Math.pow(base, exponent), infinite, infinite || base == 0);
    }

    private static void defineTrigonometry(Family family) {
        unary(family, "sin", x -> Math.sin(finite(x)));
        unary(family, "cos", x -> Math.cos(finite(x)));
        unary(family, "tan", x -> Math.tan(finite(x)));
        unary(family, "cot", x -> 1 / Math.tan(finite(x)));
        unary(family, "asin", x -> Math.asin(within(x, -1, 1)));
        unary(family, "acos", x -> Math.acos(within(x, -1, 1)));
        unary(family, "atan", Math::atan);
        family.function("atan2", DOUBLE, DOUBLE, DOUBLE)
                .total()
                .doubles(row -> Math.atan2(row.getDouble(0), row.getDouble(1)));
        unary(family, "sind", x -> Degrees.sine(finite(x)));
        unary(family, "cosd", x -> Degrees.cosine(finite(x)));
        unary(family, "tand", x -> Degrees.ratio(Degrees.sine(finite(x)), Degrees.cosine(x)));
        unary(family, "cotd", x -> Degrees.ratio(Degrees.cosine(finite(x)), x == 0 ? x : Degrees.sine(x)));
        unary(family, "asind", x -> Degrees.arcSine(within(x, -1, 1)));
        unary(family, "acosd", x -> Degrees.arcCosine(within(x, -1, 1)));
        unary(family, "atand", x -> Degrees.ofAngle(Math.atan(x)));
        family.function("atan2d", DOUBLE, DOUBLE, DOUBLE)
                .total()
                .doubles(row -> Degrees.ofAngle(Math.atan2(row.getDouble(0), row.getDouble(1))));
        unary(family, "sinh", Math::sinh);
        unary(family, "cosh", Math::cosh);
        unary(family, "tanh", Math::tanh);
        unary(family, "asinh", x -> Math.copySign(areaSine(Math.abs(x)), x));
        unary(family, "acosh", x -> areaCosine(within(x, 1, Double.POSITIVE_INFINITY)));
        unary(family, "atanh", x -> Math.copySign(areaTangent(Math.abs(within(x, -1, 1))), x));
    }

    private static void unary(Family family, String names, DoubleUnaryOperator function) {
        family.function(names, DOUBLE, DOUBLE).ofDouble(function);
    }

    private static double squareRoot(double x) {
        if (x < 0) {
            throw negativeRoot();
        }
        return Math.sqrt(x);
    }

    private static double areaSine(double x) {
        return x > 0x1p28 ? Math.log(x) + Math.log(2) : Math.log1p(x + x * x / (1 + Math.sqrt(1 + x * x)));
    }

    private static double areaCosine(double x) {
        double excess = x - 1;
        return x > 0x1p28 ? Math.log(x) + Math.log(2) : Math.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    private static double areaTangent(double x) {
        return Math.log1p(2 * x / (1 - x)) / 2;
    }

    private static double positive(double x) {
        if (x <= 0) {
            throw undefinedLogarithm();
        }
        return x;
    }

    private static double finite(double x) {
        return within(x, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    private static double within(double x, double least, double most) {
        if (x < least || x > most) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("input is out of range");
        }
        return x;
    }
}
