package io.skein.core.type;

import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;

/** The order of one type's values. An instance serves one thread at a time. */
@FunctionalInterface
public interface ValueOrder {
    /** Negative, zero or positive. Neither value is NULL. */
    int compare(Vector a, int aRow, Vector b, int bRow);

    /** Whether two values, which may be NULL, are not distinct. */
    default boolean same(Vector a, int aRow, Vector b, int bRow) {
        boolean aNull = a.isNull(aRow);
        boolean bNull = b.isNull(bRow);
        return (aNull || bNull) ? aNull == bNull : compare(a, aRow, b, bRow) == 0;
    }

    /** As {@link #compare}, with NULL greater than any value. */
    default int compareNullsLast(Vector a, int aRow, Vector b, int bRow) {
        boolean aNull = a.isNull(aRow);
        boolean bNull = b.isNull(bRow);
        return aNull || bNull ? Boolean.compare(aNull, bNull) : compare(a, aRow, b, bRow);
    }

    /** The same layout always gives the same object. */
    static ValueOrder ofLayout(Layout layout) {
        return switch (layout) {
            case LONG -> Orders.LONGS;
            case DOUBLE -> Orders.DOUBLES;
            case DECIMAL -> Orders.DECIMALS;
            case BYTES -> Orders.BYTES;
        };
    }
}
