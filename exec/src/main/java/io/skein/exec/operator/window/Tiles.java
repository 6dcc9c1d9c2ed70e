package io.skein.exec.operator.window;

import io.skein.core.error.SqlState;
import io.skein.core.plan.WindowCall;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** {@code ntile}. The number of buckets is that of the partition's first row; the larger buckets come first. */
final class Tiles implements WindowColumn {
    private static final long UNKNOWN = 0;

    private final int argument;
    private long buckets;

    Tiles(WindowCall call) {
        argument = call.arguments().get(0);
    }

    @Override
    public Lookahead lookahead() {
        return Lookahead.PARTITION;
    }

    @Override
    public long compute(Position position, Vector result) {
        LongVector counts = (LongVector) position.rows().column(argument);
        long[] starts = position.partitions().starts();
        long[] ends = position.partitions().ends();
        for (int row = 0; row < position.size(); row++) {
            long index = position.first() + row - starts[row];
            if (index == 0) {
                buckets = counts.isNull(row) ? UNKNOWN : checked(counts.values()[row]);
            }
            if (buckets == UNKNOWN) {
                result.setNull(row);
            } else {
                ((LongVector) result).values()[row] = bucket(index, ends[row] - starts[row]);
            }
        }
        return Long.MAX_VALUE;
    }

    private long bucket(long index, long rows) {
        long smallSize = rows / buckets;
        long largeBuckets = rows % buckets;
        long inLargeBuckets = largeBuckets * (smallSize + 1);
        return 1
                + (index < inLargeBuckets
                        ? index / (smallSize + 1)
                        : largeBuckets + (index - inLargeBuckets) / smallSize);
    }

    private static long checked(long count) {
        if (count <= 0) {
            throw SqlState.INVALID_ARGUMENT_FOR_NTILE.error("argument of ntile must be greater than zero");
        }
        return count;
    }
}
