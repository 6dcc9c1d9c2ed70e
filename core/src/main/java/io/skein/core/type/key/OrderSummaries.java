package io.skein.core.type.key;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.List;

/**
 * Condenses the values of a sort key to one long each. Equal values get equal summaries, and a value that sorts earlier
 * never gets a greater one. Different values may share a summary, so only unequal summaries decide a comparison.
 */
public final class OrderSummaries {
    private final SortKey key;
    private final boolean ordersAsLayout;
    private final boolean text;
    private final KeyEncoder encoder;
    private long[] summaries = {};

    /** For values of this type. The key gives the direction and the place of NULLs. */
    public OrderSummaries(SqlType type, SortKey key) {
        this.key = key;
        this.ordersAsLayout = type.ordersAsLayout();
        this.text = isText(type);
        this.encoder = new KeyEncoder(List.of(type), SortKey.renumber(List.of(key), column -> 0));
    }

    /** Whether the summaries of two types that a comparison accepts can be compared with each other. */
    public static boolean agree(SqlType first, SqlType second) {
        return first.withoutModifiers().equals(second.withoutModifiers())
                || (isText(first) && isText(second))
                || (first.layout() == second.layout()
                        && first.layout() != Layout.BYTES
                        && first.ordersAsLayout()
                        && second.ordersAsLayout());
    }

    /** A summary for each row, valid until the next call. */
    public long[] of(Vector column, int count) {
        if (summaries.length < count) {
            summaries = new long[Math.max(count, 2 * summaries.length)];
        }
        long flip = key.descending() ? -1 : 0;
        boolean[] nulls = column.nulls();
        if (ordersAsLayout && column instanceof LongVector longs) {
            long[] values = longs.values();
            for (int row = 0; row < count; row++) {
                summaries[row] = values[row] ^ flip;
            }
        } else if (ordersAsLayout && column instanceof DoubleVector doubles) {
            double[] values = doubles.values();
            for (int row = 0; row < count; row++) {
                // Adding zero turns -0 into 0. The bits of a negative number grow as it falls, so they are inverted.
                long bits = Double.doubleToLongBits(values[row] + 0.0);
                summaries[row] = bits ^ ((bits >> 63) >>> 1) ^ flip;
            }
        } else if (text) {
            for (int row = 0; row < count; row++) {
                summaries[row] = nulls[row] ? 0 : KeyBytes.prefix((BytesVector) column, row) ^ flip;
            }
        } else {
            BytesVector keys = encoder.encode(new Vector[] {column}, 1, count);
            for (int row = 0; row < count; row++) {
                summaries[row] = KeyBytes.prefix(keys, row);
            }
        }
        for (int row = 0; column.hasNulls() && row < count; row++) {
            if (nulls[row]) {
                summaries[row] = key.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE;
            }
        }
        return summaries;
    }

    private static boolean isText(SqlType type) {
        return type.kind() == TypeKind.TEXT || type.kind() == TypeKind.VARCHAR;
    }
}
