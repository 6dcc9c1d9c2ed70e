package io.skein.core.type.compare;

import io.skein.core.type.SqlType;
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

    static ValueOrder of(SqlType type) {
        return switch (type.kind()) {
            case BOOLEAN, SMALLINT, INTEGER, BIGINT, DATE, TIME, TIMESTAMP, TIMESTAMPTZ -> Orders::longs;
            case REAL, DOUBLE -> Orders::doubles;
            case NUMERIC -> Orders::decimals;
            case TEXT, VARCHAR, BYTEA, UUID, JSON, UNKNOWN -> Orders::bytes;
            case CHAR -> Orders::paddedStrings;
            case INTERVAL -> Orders::intervals;
            case JSONB -> Orders::documents;
            case ARRAY -> new ArrayOrder(type.elementType());
        };
    }
}
