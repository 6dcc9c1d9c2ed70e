package io.skein.core.type;

import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.TwoWords;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** The order of each layout. */
final class Orders {
    static final ValueOrder LONGS = Orders::longs;
    static final ValueOrder DOUBLES = Orders::doubles;
    static final ValueOrder DECIMALS = Orders::decimals;
    static final ValueOrder BYTES = Orders::bytes;

    /** More than the digits of any row that is not boxed, but not so much that a difference overflows. */
    private static final double BEYOND_TWO_WORD_ROWS = 0x1.8p125;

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
        int xScale = x.twoWordScale(aRow);
        int yScale = y.twoWordScale(bRow);
        if (xScale == DecimalVector.BOXED || yScale == DecimalVector.BOXED) {
            return x.numeric(aRow).compareTo(y.numeric(bRow));
        }
        if (xScale == yScale) {
            return TwoWords.compare(x.high(aRow), x.unscaled()[aRow], y.high(bRow), y.unscaled()[bRow]);
        }
        return xScale < yScale
                ? compareRaised(x, aRow, yScale - xScale, y, bRow)
                : -compareRaised(y, bRow, xScale - yScale, x, aRow);
    }

    private static int bytes(Vector a, int aRow, Vector b, int bRow) {
        BytesVector x = (BytesVector) a;
        BytesVector y = (BytesVector) b;
        int xStart = x.starts()[aRow];
        int yStart = y.starts()[bRow];
        return Arrays.compareUnsigned(
                x.data(), xStart, xStart + x.lengths()[aRow], y.data(), yStart, yStart + y.lengths()[bRow]);
    }

    private static int compareRaised(DecimalVector x, int xRow, int digits, DecimalVector y, int yRow) {
        long high = x.high(xRow);
        long low = x.unscaled()[xRow];
        double raised = TwoWords.estimate(high, low) * TwoWords.power(digits);
        if (Math.abs(raised) > BEYOND_TWO_WORD_ROWS) {
            return raised < 0 ? -1 : 1;
        }
        return TwoWords.compare(
                TwoWords.raisedHigh(high, low, digits),
                low * TwoWords.powerLow(digits),
                y.high(yRow),
                y.unscaled()[yRow]);
    }
}
