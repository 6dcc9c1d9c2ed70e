package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.memory.PackedIntegers;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;

/** Values of a fixed width by position, as narrow as their range allows. Threads may write different positions at once. */
final class PackedColumn {
    /** The most that a value takes, with its NULL flag. */
    static final int MOST_BYTES = Long.BYTES + 1;

    private final int size;
    private final long base;
    private final int scale;
    private final Block block;
    private final PackedIntegers distances;
    private final Block nulls;

    /** For integers or decimals of one scale within a range or, with no range, for doubles and any longs. */
    PackedColumn(int size, ValueRange values, boolean ranged, MemoryAccount memory) {
        int width = ranged ? PackedIntegers.widthOf(values.greatest() - values.least()) : Long.BYTES;
        this.size = size;
        this.base = ranged ? values.least() : 0;
        this.scale = values.scale();
        this.block = memory.allocate(JoinTable.blockSize((long) size * width));
        this.distances = new PackedIntegers(block, 0, width);
        this.nulls = values.hasNulls() ? memory.allocate(JoinTable.blockSize(size)) : Block.EMPTY;
    }

    void write(Vector values, int[] positions, int count) {
        if (values instanceof DoubleVector doubles) {
            for (int row = 0; row < count; row++) {
                block.putDouble((long) positions[row] * Double.BYTES, doubles.values()[row]);
            }
        } else {
            distances.scatter(size, positions, count, base, longsOf(values));
        }
        for (int row = 0; nulls.size() > 0 && row < count; row++) {
            nulls.putByte(positions[row], (byte) (values.isNull(row) ? 1 : 0));
        }
    }

    /** Resets a vector to the values at some positions. */
    void read(int[] positions, int count, Vector to) {
        to.reset(count);
        if (to instanceof DoubleVector doubles) {
            distances.gatherDoubles(0, size, positions, count, doubles.values());
        } else {
            distances.gather(0, size, positions, count, base, longsOf(to));
        }
        if (to instanceof DecimalVector decimals) {
            decimals.setUniformScale(scale);
        }
        if (nulls.size() > 0) {
            boolean[] flags = to.writableNulls();
            for (int row = 0; row < count; row++) {
                flags[row] = nulls.getByte(positions[row]) != 0;
            }
        }
    }

    private static long[] longsOf(Vector values) {
        return values instanceof DecimalVector decimals ? decimals.unscaled() : ((LongVector) values).values();
    }
}
