package io.skein.core.type;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** The order of each layout. */
final class Orders {
    static final ValueOrder LONGS = Orders::longs;
    static final ValueOrder DOUBLES = Orders::doubles;
    static final ValueOrder DECIMALS = Orders::decimals;
    static final ValueOrder BYTES = Orders::bytes;

    private Orders() {}

    private static int longs(Vector a, int aRow, Vector b, int bRow) {
        return Long.compare(((LongVector) a).values()[aRow], ((LongVector) b).values()[bRow]);
    }

    /** The two zeros are equal, and NaN is equal to itself and greater than all else. */
    private static int doubles(Vector a, int aRow, Vector b, int bRow) {
        double x = ((DoubleVector) a).values()[aRow];
        double y = ((DoubleVector) b).values()[bRow];
        return x == y ? 0 : Double.compare(x, y);
    }

    private static int decimals(Vector a, int aRow, Vector b, int bRow) {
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

    private static int bytes(Vector a, int aRow, Vector b, int bRow) {
        BytesVector x = (BytesVector) a;
        BytesVector y = (BytesVector) b;
        int xStart = x.starts()[aRow];
        int yStart = y.starts()[bRow];
        return Arrays.compareUnsigned(
                x.data(), xStart, xStart + x.lengths()[aRow], y.data(), yStart, yStart + y.lengths()[bRow]);
    }

    private static int compareScaledUp(long value, int digits, long other) {
        long factor = DecimalVector.powerOfTen(digits);
        long low = value * factor;
        boolean overflows = Math.multiplyHigh(value, factor) != low >> 63;
        return overflows ? Long.signum(value) : Long.compare(low, other);
    }
}
