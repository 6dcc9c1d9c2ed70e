package io.skein.core.function.number;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.family.Family;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The batch loops and the arithmetic on one word or two must give what arithmetic on unbounded numbers gives. */
class ArithmeticTest {
    private static final int ROWS = 8;

    private final SplittableRandom random = new SplittableRandom(1);
    private final RandomDecimals decimals = new RandomDecimals();
    private final Family family = new Family("", List.of(IntegerArithmetic::define, DecimalArithmetic::define));

    @Test
    void decimalsAgreeInEveryFormOfVector() {
        Map<String, BinaryOperator<Numeric>> operators = new TreeMap<>(Map.of(
                "+",
                Numerics::add,
                "-",
                Numerics::subtract,
                "*",
                Numerics::multiply,
                "/",
                Numerics::divide,
                "%",
                Numerics::remainder));
        operators.forEach((symbol, expected) -> {
            for (int i = 0; i < 1500 * RandomDecimals.ROUNDS; i++) {
                Vector left = vector(BuiltinTypes.NUMERIC);
                Vector right = vector(BuiltinTypes.NUMERIC);
                List<Object> wanted = rows(row -> expected.apply((Numeric) left.get(row), (Numeric) right.get(row)));
                assertEquals(
                        wanted,
                        apply(symbol, BuiltinTypes.NUMERIC, left, right),
                        () -> rows(left::get) + symbol + rows(right::get));
            }
        });
    }

    @Test
    void integersAgreeOrOverflow() {
        Map<String, BinaryOperator<BigInteger>> operators = new TreeMap<>(Map.of(
                "+",
                BigInteger::add,
                "-",
                BigInteger::subtract,
                "*",
                BigInteger::multiply,
                "/",
                BigInteger::divide,
                "%",
                BigInteger::remainder));
        operators.forEach((symbol, expected) -> {
            for (int i = 0; i < 1500; i++) {
                Vector left = vector(BuiltinTypes.BIGINT);
                Vector right = vector(BuiltinTypes.BIGINT);
                List<BigInteger> exact = IntStream.range(0, ROWS)
                        .mapToObj(row -> expected.apply(
                                BigInteger.valueOf((Long) left.get(row)), BigInteger.valueOf((Long) right.get(row))))
                        .toList();
                Object wanted = exact.stream().allMatch(value -> value.bitLength() < Long.SIZE)
                        ? rows(row -> exact.get(row).longValue())
                        : SqlState.NUMERIC_VALUE_OUT_OF_RANGE;
                assertEquals(
                        wanted,
                        apply(symbol, BuiltinTypes.BIGINT, left, right),
                        () -> rows(left::get) + symbol + rows(right::get));
            }
        });
    }

    /** Constant, uniform or of mixed scales, with values of some width that are never zero. */
    private Vector vector(SqlType type) {
        int unusedBits = random.nextInt(Long.SIZE);
        int commonScale = random.nextInt(random.nextBoolean() ? 4 : 20);
        boolean mixed = random.nextInt(3) == 0;
        boolean anyWidth = type.equals(BuiltinTypes.NUMERIC) && random.nextBoolean();
        Supplier<Object> values = () -> {
            Numeric wide = decimals.any();
            if (anyWidth && Numerics.signum(wide) != 0) {
                return wide;
            }
            long bits = random.nextInt(5) == 0 ? Long.MIN_VALUE : random.nextLong();
            long digits = bits >> unusedBits == 0 ? 4 : bits >> unusedBits;
            return type.equals(BuiltinTypes.BIGINT)
                    ? digits
                    : Numeric.of(digits, mixed ? random.nextInt(20) : commonScale);
        };
        Vector vector = Vector.of(type);
        vector.fill(values.get(), ROWS);
        if (random.nextInt(3) > 0) {
            vector.reset(ROWS);
            IntStream.range(0, ROWS).forEach(row -> vector.set(row, values.get()));
        }
        return vector;
    }

    /** The results, or the state of the error. */
    private Object apply(String symbol, SqlType type, Vector left, Vector right) {
        ScalarFunction function = (ScalarFunction) family.functions().stream()
                .filter(candidate -> candidate.signature().equals(Signature.of(symbol, type, type, type)))
                .findFirst()
                .orElseThrow();
        Vector result = Vector.of(type);
        result.reset(ROWS);
        try {
            function.kernels()
                    .apply(new CallSite(List.of(type, type), type, null))
                    .apply(new Vector[] {left, right}, ROWS, result);
            return rows(result::get);
        } catch (SqlError error) {
            return error.state();
        }
    }

    private static List<Object> rows(IntFunction<Object> values) {
        return IntStream.range(0, ROWS).mapToObj(values).toList();
    }
}
