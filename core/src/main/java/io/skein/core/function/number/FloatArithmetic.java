package io.skein.core.function.number;

import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.REAL;

import io.skein.core.function.family.Family;
import io.skein.core.function.family.Ranges;
import io.skein.core.type.SqlType;
import io.skein.core.type.value.Numerics;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Vector;
import java.util.List;

/** The operators of the float types. A real's is the double's, rounded again, which gives the same result. */
public final class FloatArithmetic {
    private FloatArithmetic() {}

    private enum Operation {
        ADD("+"),
        SUBTRACT("-"),
        MULTIPLY("*"),
        DIVIDE("/");

        private final String symbol;

        Operation(String symbol) {
            this.symbol = symbol;
        }
    }

    public static void define(Family family) {
        for (SqlType left : List.of(REAL, DOUBLE)) {
            for (SqlType right : List.of(REAL, DOUBLE)) {
                boolean real = left.equals(REAL) && right.equals(REAL);
                for (Operation operation : Operation.values()) {
                    family.function(operation.symbol, real ? REAL : DOUBLE, left, right)
                            .kernel((arguments, count, result) -> apply(operation, real, arguments, count, result));
                }
            }
            family.function("+", left, left).total().ofDouble(value -> value);
            family.function("-", left, left).total().ofDouble(value -> -value);
            family.function("@ abs", left, left).total().ofDouble(Math::abs);
        }
    }

    private static void apply(Operation operation, boolean real, Vector[] arguments, int count, Vector result) {
        double[] left = ((DoubleVector) arguments[0]).values();
        double[] right = ((DoubleVector) arguments[1]).values();
        double[] out = ((DoubleVector) result).values();
        compute(operation, left, right, count, out);
        for (int i = 0; real && i < count; i++) {
            out[i] = (float) out[i];
        }
        for (int i = 0; i < count; i++) {
            if (out[i] == 0 || !Double.isFinite(out[i])) {
                check(operation, left[i], right[i], out[i]);
            }
        }
    }

    private static void compute(Operation operation, double[] left, double[] right, int count, double[] out) {
        switch (operation) {
            case ADD -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] + right[i];
                }
            }
            case SUBTRACT -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] - right[i];
                }
            }
            case MULTIPLY -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] * right[i];
                }
            }
            case DIVIDE -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] / right[i];
                }
            }
        }
    }

    private static void check(Operation operation, double left, double right, double result) {
        if (operation == Operation.DIVIDE && right == 0 && !Double.isNaN(left)) {
            throw Numerics.divisionByZero();
        }
        boolean infinite = Double.isInfinite(left) || Double.isInfinite(right);
        boolean additive = operation == Operation.ADD || operation == Operation.SUBTRACT;
        Ranges.check(result, infinite, additive || infinite || left == 0 || right == 0);
    }
}
