package io.skein.exec.operator.aggregate;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Turns the values of one column into longs that have the same order, and back. */
final class OrderedLongs {
    private static final int UNKNOWN = -2;
    private static final long NEGATIVE_ZERO = Double.doubleToLongBits(-0.0);

    private long[] encoded = {};
    private int scale = UNKNOWN;

    static boolean suits(SqlType type) {
        return type.layout() != Layout.BYTES && type.order().equals(ValueOrder.ofLayout(type.layout()));
    }

    /** False for numerics of several scales and for a negative zero: equal values must be equal longs, and come back. */
    boolean accepts(Vector values, int[] rows, int count) {
        if (values instanceof DecimalVector decimals && count > 0) {
            scale = scale == UNKNOWN ? decimals.scale(rows[0]) : scale;
            int compared = decimals.isUniform() ? 1 : count;
            for (int i = 0; i < compared; i++) {
                if (decimals.scale(rows[i]) != scale || scale == DecimalVector.WIDE) {
                    return false;
                }
            }
        } else if (values instanceof DoubleVector vector) {
            double[] doubles = vector.values();
            for (int i = 0; i < count; i++) {
                if (Double.doubleToRawLongBits(doubles[rows[i]]) == NEGATIVE_ZERO) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A long for each row, valid until the next call. */
    long[] encode(Vector values, int size) {
        if (!(values instanceof DoubleVector vector)) {
            return values instanceof DecimalVector decimals ? decimals.unscaled() : ((LongVector) values).values();
        }
        if (encoded.length < size) {
            encoded = new long[size];
        }
        double[] doubles = vector.values();
        for (int row = 0; row < size; row++) {
            encoded[row] = reverseNegatives(Double.doubleToLongBits(doubles[row]));
        }
        return encoded;
    }

    void decode(long value, Vector target, int row) {
        if (target instanceof DoubleVector doubles) {
            doubles.values()[row] = Double.longBitsToDouble(reverseNegatives(value));
        } else if (target instanceof DecimalVector decimals) {
            decimals.setScaled(row, value, scale);
        } else {
            ((LongVector) target).values()[row] = value;
        }
    }

    /** The bits of a negative double grow as it falls. This is its own inverse. */
    private static long reverseNegatives(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }
}
