package io.skein.core.type.range;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.function.LongUnaryOperator;

/**
 * One end of a {@link Range}. A bound that excludes its value lies just beside that value, towards the inside of its
 * range, so lower and upper bounds all have their places on one line.
 */
public final class Bound {
    private final Vector value;
    private final ValueOrder order;

    /** 1 for a lower bound, whose range extends upwards, and -1 for an upper one. */
    private final int inward;

    private boolean inclusive;

    Bound(SqlType subtype, int inward) {
        this.value = Vector.of(subtype);
        this.order = subtype.order();
        this.inward = inward;
    }

    /** Its value in row 0, which is NULL if the range has no end on this side. */
    public Vector value() {
        return value;
    }

    public boolean isInfinite() {
        return value.isNull(0);
    }

    public boolean isInclusive() {
        return inclusive && !isInfinite();
    }

    /** Takes a copy of a value. NULL makes the bound infinite. */
    public void set(Vector source, int row, boolean includesValue) {
        reset(includesValue).copyRow(0, source, row);
    }

    /** Moves to another bound. If that faces the other way, this one includes the value just if that one does not. */
    public void moveTo(Bound other) {
        set(other.value, 0, other.inclusive == (other.inward == inward));
    }

    int compareTo(Bound other) {
        if (isInfinite() || other.isInfinite()) {
            return Integer.compare(infinity(), other.infinity());
        }
        int byValue = order.compare(value, 0, other.value, 0);
        return byValue != 0 ? byValue : Integer.compare(side(), other.side());
    }

    /** Whether both are finite, and this one has the greater value. */
    boolean exceeds(Bound other) {
        return !isInfinite() && !other.isInfinite() && order.compare(value, 0, other.value, 0) > 0;
    }

    /** Whether a value that is not NULL lies on the inner side of this bound. */
    boolean admits(Vector values, int row) {
        if (isInfinite()) {
            return true;
        }
        int byValue = Integer.signum(order.compare(values, row, value, 0));
        return byValue == 0 ? inclusive : byValue == inward;
    }

    /** Whether both are at one value, which just one of them includes, so that they leave neither a gap nor an overlap. */
    boolean touches(Bound other) {
        return !isInfinite()
                && !other.isInfinite()
                && inclusive != other.inclusive
                && order.compare(value, 0, other.value, 0) == 0;
    }

    /** Returns the vector in whose row 0 the caller then puts the value. */
    Vector reset(boolean includesValue) {
        inclusive = includesValue;
        value.reset(1);
        return value;
    }

    /** Takes the other inclusivity, by moving a value of a discrete type to its successor. */
    void stepWith(LongUnaryOperator successor) {
        long[] values = ((LongVector) value).values();
        values[0] = successor.applyAsLong(values[0]);
        inclusive = !inclusive;
    }

    /** The sign of the infinity at which it lies, or 0. */
    int infinity() {
        return isInfinite() ? -inward : 0;
    }

    /** Where a finite bound lies beside its value: -1, 0 or 1. */
    int side() {
        return inclusive ? 0 : inward;
    }
}
