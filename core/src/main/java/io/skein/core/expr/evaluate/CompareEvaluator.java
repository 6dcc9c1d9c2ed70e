package io.skein.core.expr.evaluate;

import io.skein.core.expr.Comparison;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Compares two columns. Integers and uniform decimals are compared by arithmetic, so no branch depends on the data. */
final class CompareEvaluator implements Evaluator {
    private final Comparison comparison;
    private final ValueOrder order;
    private final boolean byLayout;
    private final Evaluator left;
    private final Evaluator right;
    private final LongVector result = new LongVector();

    CompareEvaluator(Comparison comparison, SqlType type, Evaluator left, Evaluator right) {
        this.comparison = comparison;
        this.order = type.order();
        this.byLayout = asksOnlyForEquality() ? type.equalsAsLayout() : type.ordersAsLayout();
        this.left = left;
        this.right = right;
    }

    @Override
    public Vector evaluate(Batch batch) {
        int count = batch.size();
        Vector a = left.evaluate(batch);
        Vector b = right.evaluate(batch);
        result.reset(count);
        if (comparison == Comparison.DISTINCT || comparison == Comparison.NOT_DISTINCT) {
            compareWithNulls(a, b, count);
            return result;
        }
        result.addNulls(a, count);
        result.addNulls(b, count);
        if (!byLayout) {
            compareRows(a, b, count);
        } else if (a instanceof LongVector x && b instanceof LongVector y) {
            compareLongs(x.values(), y.values(), count);
        } else if (a instanceof BytesVector x && b instanceof BytesVector y && asksOnlyForEquality()) {
            matchBytes(x, y, count);
        } else if (!(a instanceof DecimalVector x && b instanceof DecimalVector y && compareScaled(x, y, count))) {
            compareRows(a, b, count);
        }
        return result;
    }

    private boolean asksOnlyForEquality() {
        return comparison == Comparison.EQUAL || comparison == Comparison.NOT_EQUAL;
    }

    /** Strings of different lengths differ, so most rows need none of the bytes that ordering them would read. */
    private void matchBytes(BytesVector a, BytesVector b, int count) {
        boolean wanted = comparison == Comparison.EQUAL;
        long[] out = result.values();
        boolean[] nulls = result.nulls();
        for (int row = 0; row < count; row++) {
            out[row] = !nulls[row] && a.hasSameBytes(row, b, row) == wanted ? 1 : 0;
        }
    }

    private void compareWithNulls(Vector a, Vector b, int count) {
        long[] out = result.values();
        for (int row = 0; row < count; row++) {
            out[row] = comparison.holds(order.same(a, row, b, row) ? 0 : 1) ? 1 : 0;
        }
    }

    private void compareRows(Vector a, Vector b, int count) {
        // Bit 0, 1 or 2 is the answer for less, equal or greater.
        int answers = (comparison.holds(-1) ? 1 : 0) | (comparison.holds(0) ? 2 : 0) | (comparison.holds(1) ? 4 : 0);
        long[] out = result.values();
        boolean[] nulls = result.nulls();
        for (int row = 0; row < count; row++) {
            if (!nulls[row]) {
                out[row] = (answers >> (Integer.signum(order.compare(a, row, b, row)) + 1)) & 1;
            }
        }
    }

    /** Returns false if the vectors cannot be brought to one scale. */
    private boolean compareScaled(DecimalVector a, DecimalVector b, int count) {
        if (!a.isUniform() || !b.isUniform()) {
            return false;
        }
        int shift = a.uniformScale() - b.uniformScale();
        long[] x = shift < 0 ? result.values() : a.unscaled();
        long[] y = shift > 0 ? result.values() : b.unscaled();
        if (shift != 0 && !rescale((shift < 0 ? a : b).unscaled(), Math.abs(shift), result.values(), count)) {
            return false;
        }
        compareLongs(x, y, count);
        return true;
    }

    private static boolean rescale(long[] from, int digits, long[] to, int count) {
        long factor = DecimalVector.powerOfTen(digits);
        long magnitudes = 0;
        for (int row = 0; row < count; row++) {
            long value = from[row];
            magnitudes |= value ^ (value >> 63);
            to[row] = value * factor;
        }
        return magnitudes < Long.MAX_VALUE / factor;
    }

    private void compareLongs(long[] a, long[] b, int count) {
        long[] out = result.values();
        switch (comparison) {
            case EQUAL, NOT_DISTINCT -> differs(a, b, 1, out, count);
            case NOT_EQUAL, DISTINCT -> differs(a, b, 0, out, count);
            case LESS -> less(a, b, 0, out, count);
            case GREATER_OR_EQUAL -> less(a, b, 1, out, count);
            case GREATER -> less(b, a, 0, out, count);
            case LESS_OR_EQUAL -> less(b, a, 1, out, count);
        }
    }

    private static void differs(long[] a, long[] b, long negate, long[] out, int count) {
        for (int row = 0; row < count; row++) {
            long difference = a[row] ^ b[row];
            out[row] = ((difference | -difference) >>> 63) ^ negate;
        }
    }

    private static void less(long[] a, long[] b, long negate, long[] out, int count) {
        for (int row = 0; row < count; row++) {
            long x = a[row];
            long y = b[row];
            long difference = x - y;
            // The sign of the difference, corrected where the subtraction overflowed.
            out[row] = ((difference ^ ((x ^ y) & (difference ^ x))) >>> 63) ^ negate;
        }
    }
}
