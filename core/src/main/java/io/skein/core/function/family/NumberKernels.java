package io.skein.core.function.family;

import io.skein.core.function.Kernel;
import io.skein.core.type.SqlType;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;

/** Kernels for functions of plain numbers, which do so little that passing them a {@link Row} would be most of their cost. */
final class NumberKernels {
    private NumberKernels() {}

    /** With one argument, the body gets it twice. */
    static Kernel ofLongs(SqlType type, LongBinaryOperator body) {
        return (arguments, count, result) -> {
            long[] left = ((LongVector) arguments[0]).values();
            long[] right = ((LongVector) arguments[arguments.length - 1]).values();
            long[] out = ((LongVector) result).values();
            try {
                for (int i = 0; i < count; i++) {
                    out[i] = body.applyAsLong(left[i], right[i]);
                }
            } catch (ArithmeticException overflow) {
                throw Ranges.exceeded(type);
            }
            if (type.kind().isInteger()) {
                Ranges.check(out, count, type.kind());
            }
        };
    }

    static Kernel ofDouble(DoubleUnaryOperator body) {
        return (arguments, count, result) -> {
            double[] values = ((DoubleVector) arguments[0]).values();
            double[] out = ((DoubleVector) result).values();
            for (int i = 0; i < count; i++) {
                out[i] = body.applyAsDouble(values[i]);
            }
        };
    }
}
