package io.skein.core.function.number;

import static io.skein.core.function.FunctionProperty.REMAINDER;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.SMALLINT;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Ranges;
import io.skein.core.type.SqlType;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** The operators of the integer types. A result has the wider operand's type. */
public final class IntegerArithmetic {
    private static final List<SqlType> BY_WIDTH = List.of(SMALLINT, INTEGER, BIGINT);

    private IntegerArithmetic() {}

    private interface Loop {
        boolean run(long[] left, LongVector right, int count, long[] out);
    }

    public static void define(Family family) {
        binary(family, "+", (left, right, count, out) -> LongLoops.add(left, right.values(), count, out));
        binary(family, "-", (left, right, count, out) -> LongLoops.subtract(left, right.values(), count, out));
        binary(family, "*", (left, right, count, out) -> LongLoops.multiply(left, right.values(), count, out));
        binary(family, "/", LongLoops::divide);
        for (SqlType type : BY_WIDTH) {
            family.function("% mod", type, type, type).with(REMAINDER).kernel(IntegerArithmetic::remainder);
            family.function("+", type, type).total().ofLong(value -> value);
            family.function("-", type, type).ofLong(Math::negateExact);
            family.function("@ abs", type, type).ofLong(Math::absExact);
            family.function("&", type, type, type).total().ofLongs((left, right) -> left & right);
            family.function("|", type, type, type).total().ofLongs((left, right) -> left | right);
            family.function("#", type, type, type).total().ofLongs((left, right) -> left ^ right);
            family.function("~", type, type).total().ofLong(value -> ~value);
        }
        family.function("<<", SMALLINT, SMALLINT, INTEGER).total().ofLongs((left, right) ->
                (short) ((int) left << (int) right));
        family.function("<<", INTEGER, INTEGER, INTEGER).total().ofLongs((left, right) -> (int) left << (int) right);
        family.function("<<", BIGINT, BIGINT, INTEGER).total().ofLongs((left, right) -> left << (int) right);
        for (SqlType type : List.of(SMALLINT, INTEGER)) {
            family.function(">>", type, type, INTEGER).total().ofLongs((left, right) -> (int) left >> (int) right);
        }
        family.function(">>", BIGINT, BIGINT, INTEGER).total().ofLongs((left, right) -> left >> (int) right);
        for (SqlType type : List.of(INTEGER, BIGINT)) {
            family.function("gcd", type, type, type).ofLongs((left, right) -> Math.absExact(gcd(left, right)));
            family.function("lcm", type, type, type).ofLongs(IntegerArithmetic::lcm);
        }
    }

    private static void binary(Family family, String symbol, Loop loop) {
        for (SqlType left : BY_WIDTH) {
            for (SqlType right : BY_WIDTH) {
                SqlType wider = BY_WIDTH.indexOf(left) > BY_WIDTH.indexOf(right) ? left : right;
                family.function(symbol, wider, left, right).kernel((arguments, count, result) -> {
                    long[] out = ((LongVector) result).values();
                    if (!loop.run(((LongVector) arguments[0]).values(), (LongVector) arguments[1], count, out)) {
                        throw Ranges.exceeded(wider.kind());
                    }
                    Ranges.check(out, count, wider.kind());
                });
            }
        }
    }

    private static void remainder(Vector[] arguments, int count, Vector result) {
        long[] left = ((LongVector) arguments[0]).values();
        LongVector divisors = (LongVector) arguments[1];
        long[] right = divisors.values();
        long[] out = ((LongVector) result).values();
        // A quotient that has wrapped around still leaves the right remainder.
        LongLoops.divide(left, divisors, count, out);
        for (int i = 0; i < count; i++) {
            out[i] = left[i] - out[i] * right[i];
        }
    }

    /** Of either sign. */
    private static long gcd(long left, long right) {
        return right == 0 ? left : gcd(right, left % right);
    }

    private static long lcm(long left, long right) {
        return left == 0 || right == 0 ? 0 : Math.absExact(Math.multiplyExact(left / gcd(left, right), right));
    }
}
