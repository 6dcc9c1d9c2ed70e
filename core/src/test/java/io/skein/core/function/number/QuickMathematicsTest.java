package io.skein.core.function.number;

import static io.skein.core.type.builtin.BuiltinTypes.NUMERIC;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.function.CallSite;
import io.skein.core.function.family.Row;
import io.skein.core.type.value.DoubleDouble;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.TwoWordDecimal;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Whatever the quick functions answer must be what the unbounded ones do, and they must answer ordinary values. */
class QuickMathematicsTest {
    private static final int CASES = 600 * RandomDecimals.ROUNDS;

    private final RandomDecimals random = new RandomDecimals();
    private final QuickMathematics quick = new QuickMathematics();

    @Test
    void squareRootsAgree() {
        assertAgrees(QuickMathematics::squareRoot, (x, y) -> DecimalMathematics.squareRoot(x), this::amount);
    }

    @Test
    void exponentialsAgree() {
        assertAgrees(QuickMathematics::exponential, (x, y) -> DecimalMathematics.exponential(x), this::exponent);
    }

    @Test
    void logarithmsAgree() {
        assertAgrees(
                QuickMathematics::naturalLogarithm, (x, y) -> DecimalMathematics.naturalLogarithm(x), this::amount);
        assertAgrees(
                QuickMathematics::commonLogarithm,
                (x, y) -> DecimalMathematics.logarithm(Numeric.of(10, 0), x),
                this::amount);
        assertAgrees(QuickMathematics::logarithm, DecimalMathematics::logarithm, this::amount);
    }

    @Test
    void powersAgree() {
        assertAgrees(QuickMathematics::power, DecimalMathematics::power, this::amount);
    }

    /** Asks for more digits than the functions do, so that an error near the bound would show as a wrong digit. */
    @Test
    void errorsStayWellWithinTheirBound() {
        TwoWordDecimal digits = new TwoWordDecimal();
        DoubleDouble value = new DoubleDouble();
        for (int i = 0; i < CASES; i++) {
            long unscaled = random.below(200_000_000) - 100_000_000;
            BigDecimal exact = Transcendentals.exp(BigDecimal.valueOf(unscaled, 6), new MathContext(40));
            int scale = 28 - exact.precision() + exact.scale();
            value.set(digits.set(unscaled, 6)).exp();
            if (scale >= 0 && value.roundTo(digits, scale, value.head() * DoubleDouble.ERROR / 32)) {
                assertEquals(
                        Numeric.of(exact.round(new MathContext(28))), Numeric.of(digits.high(), digits.low(), scale));
            }
        }
    }

    private void assertAgrees(
            BiPredicate<QuickMathematics, Row> attempt, BinaryOperator<Numeric> unbounded, Supplier<Numeric> ordinary) {
        int answered = 0;
        for (int i = 0; i < CASES; i++) {
            answered += check(attempt, unbounded, ordinary.get(), Numeric.of(1 + random.below(400), 2)) ? 1 : 0;
            check(attempt, unbounded, awkward(), awkward());
            check(attempt, unbounded, awkward(), exponent());
        }
        assertTrue(answered > 0.98 * CASES, answered + " ordinary values were answered");
    }

    private boolean check(
            BiPredicate<QuickMathematics, Row> attempt, BinaryOperator<Numeric> unbounded, Numeric x, Numeric y) {
        Vector[] arguments = {new DecimalVector(), new DecimalVector()};
        arguments[0].fill(x, 1);
        arguments[1].fill(y, 1);
        DecimalVector result = new DecimalVector();
        result.reset(1);
        Row.kernel(new CallSite(List.of(NUMERIC, NUMERIC), NUMERIC, null), row -> {
                    if (attempt.test(quick, row)) {
                        quick.result().store(result, 0);
                        assertEquals(unbounded.apply(x, y), result.numeric(0), () -> x + ", " + y);
                    } else {
                        result.setNull(0);
                    }
                })
                .apply(arguments, 1, result);
        return !result.isNull(0);
    }

    private Numeric amount() {
        return Numeric.of(1 + random.below(1_000_000), 2 + random.below(3));
    }

    private Numeric exponent() {
        return Numeric.of(random.below(81) - 40, random.below(3));
    }

    /** Often next to a value at which the estimate of a logarithm's weight changes. */
    private Numeric awkward() {
        List<String> edges = List.of("1", "0.9", "1.1", "1.10517", "22026.4658", "0.0000454", "10", "2.302585093");
        return switch (random.below(3)) {
            case 0 -> random.any();
            case 1 -> random.next(20, 8);
            default ->
                Numerics.add(Numeric.of(new BigDecimal(edges.get(random.below(edges.size())))), random.next(8, 14));
        };
    }
}
