package io.skein.core.type.compare;

import io.skein.core.type.value.Interval;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** The order of each scalar type. */
final class Orders {
    private Orders() {}

    static int longs(Vector a, int aRow, Vector b, int bRow) {
        return Long.compare(((LongVector) a).values()[aRow], ((LongVector) b).values()[bRow]);
    }

    /** The two zeros are equal, and NaN is equal to itself and greater than all else. */
    static int doubles(Vector a, int aRow, Vector b, int bRow) {
        double x = ((DoubleVector) a).values()[aRow];
        double y = ((DoubleVector) b).values()[bRow];
        return x == y ? 0 : Double.compare(x, y);
    }

    static int decimals(Vector a, int aRow, Vector b, int bRow) {
        DecimalVector x = (DecimalVector) a;
        DecimalVector y = (DecimalVector) b;
        int xScale = x.scale(aRow);
        int yScale = y.scale(bRow);
        if (xScale == DecimalVector.WIDE || yScale == DecimalVector.WIDE) {
            return x.numeric(aRow).compareTo(y.numeric(bRow));
        }
        return xScale <= yScale
                ? compareScaledUp(x.unscaled()[aRow], yScale - xScale, y.unscaled()[bRow])
                : -compareScaledUp(y.unscaled()[bRow], xScale - yScale, x.unscaled()[aRow]);
    }

    static int bytes(Vector a, int aRow, Vector b, int bRow) {
        BytesVector x = (BytesVector) a;
        BytesVector y = (BytesVector) b;
        return compareBytes(x, aRow, x.lengths()[aRow], y, bRow, y.lengths()[bRow]);
    }

    static int paddedStrings(Vector a, int aRow, Vector b, int bRow) {
        BytesVector x = (BytesVector) a;
        BytesVector y = (BytesVector) b;
        return compareBytes(x, aRow, x.unpaddedLength(aRow), y, bRow, y.unpaddedLength(bRow));
    }

    static int intervals(Vector a, int aRow, Vector b, int bRow) {
        BytesVector x = (BytesVector) a;
        BytesVector y = (BytesVector) b;
        return Interval.compare(x.data(), x.starts()[aRow], y.data(), y.starts()[bRow]);
    }

    static int documents(Vector a, int aRow, Vector b, int bRow) {
        return Arrays.compareUnsigned(sortKey((BytesVector) a, aRow), sortKey((BytesVector) b, bRow));
    }

    private static byte[] sortKey(BytesVector documents, int row) {
        return JsonValue.sortKey(
                documents.data(), documents.starts()[row], documents.lengths()[row]);
    }

    private static int compareScaledUp(long value, int digits, long other) {
        long factor = DecimalVector.powerOfTen(digits);
        long low = value * factor;
        boolean overflows = Math.multiplyHigh(value, factor) != low >> 63;
        return overflows ? Long.signum(value) : Long.compare(low, other);
    }

    private static int compareBytes(BytesVector x, int xRow, int xLength, BytesVector y, int yRow, int yLength) {
        int xStart = x.starts()[xRow];
        int yStart = y.starts()[yRow];
        return Arrays.compareUnsigned(x.data(), xStart, xStart + xLength, y.data(), yStart, yStart + yLength);
    }
}
