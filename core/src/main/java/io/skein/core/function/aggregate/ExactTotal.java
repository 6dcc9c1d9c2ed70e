package io.skein.core.function.aggregate;

import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.vector.Batch;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * An exact sum in sixteen bytes of a state: a scaled long, and a word that holds its scale and may refer to a wide
 * number. The long takes all that it can; what it cannot goes to the wide number, and the two are added at the end.
 */
final class ExactTotal {
    static final int BYTES = 2 * Long.BYTES;

    private static final int CONTROL = Long.BYTES;

    /** The control word's low byte is 0 until something is added, and then one more than the scale. */
    private static final int TAG_MASK = 0xFF;

    /** A batch of values below this cannot overflow a long. */
    private static final long SAFE_MAGNITUDE = Long.MAX_VALUE / Batch.MAX_ROWS;

    private final StateTable table;

    /** While this is not negative, all totals have one scale and none is nearer than this to overflowing. */
    private long headroom;

    private int commonScale;
    private int generation = -1;

    ExactTotal(StateTable table) {
        this.table = table;
    }

    boolean isEmpty(long at) {
        return table.rows().getLong(at + CONTROL) == 0;
    }

    /** Adds integers or numerics to the totals that lie at an offset in their groups' rows. */
    void addAll(long offset, Vector source, GroupedRows grouped) {
        if (source instanceof LongVector integers) {
            addAll(offset, integers.values(), 0, grouped);
        } else if (source instanceof DecimalVector decimals && decimals.isUniform()) {
            addAll(offset, decimals.unscaled(), decimals.uniformScale(), grouped);
        } else {
            for (int i = 0; i < grouped.count(); i++) {
                add((long) grouped.groups()[i] * table.width() + offset, source, grouped.rows()[i]);
            }
        }
    }

    private void addAll(long offset, long[] values, int scale, GroupedRows grouped) {
        Block block = table.rows();
        long width = table.width();
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        if (grouped.hasRuns()) {
            for (int run = 0, start = 0; run < grouped.runs(); start = grouped.runEnds()[run++]) {
                addRun(groups[start] * width + offset, values, scale, rows, start, grouped.runEnds()[run]);
            }
        } else if (!(spend(0, scale) && addUnchecked(offset, values, scale, grouped))) {
            for (int i = 0; i < grouped.count(); i++) {
                add(block, groups[i] * width + offset, values[rows[i]], scale);
            }
        }
    }

    /** Adds with no test for each row, in half the time. If the batch could have overflowed a total, it takes it back. */
    private boolean addUnchecked(long offset, long[] values, int scale, GroupedRows grouped) {
        Block block = table.rows();
        long width = table.width();
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        int count = grouped.count();
        long magnitude = 0;
        for (int i = 0; i < count; i++) {
            long at = groups[i] * width + offset;
            long value = values[rows[i]];
            magnitude |= value ^ (value >> 63);
            Count.increase(block, at, value);
            block.putLong(at + CONTROL, scale + 1L);
        }
        if (spend(magnitude < SAFE_MAGNITUDE ? (magnitude + 1) * count : Long.MAX_VALUE, scale)) {
            return true;
        }
        for (int i = 0; i < count; i++) {
            Count.increase(block, groups[i] * width + offset, -values[rows[i]]);
        }
        return false;
    }

    /** Notes that totals may have grown by so much at this scale, and returns whether there is still headroom. */
    private boolean spend(long amount, int scale) {
        if (generation != table.generation()) {
            generation = table.generation();
            commonScale = scale;
            headroom = Long.MAX_VALUE - 1;
        }
        headroom = headroom < 0 || scale != commonScale ? -1 : headroom - amount;
        return headroom >= 0;
    }

    private void addRun(long at, long[] values, int scale, int[] rows, int from, int to) {
        long sum = 0;
        long magnitude = 0;
        for (int i = from; i < to; i++) {
            long value = values[rows[i]];
            sum += value;
            magnitude |= value ^ (value >> 63);
        }
        if (magnitude < SAFE_MAGNITUDE) {
            add(table.rows(), at, sum, scale);
            return;
        }
        // The upper halves cannot overflow, and the wrapped sum gives away what the lower halves add up to.
        long upper = 0;
        for (int i = from; i < to; i++) {
            upper += values[rows[i]] >> Integer.SIZE;
        }
        BigInteger lower = BigInteger.valueOf(sum - (upper << Integer.SIZE));
        BigInteger exact = BigInteger.valueOf(upper).shiftLeft(Integer.SIZE).add(lower);
        if (exact.bitLength() < Long.SIZE) {
            add(table.rows(), at, sum, scale);
        } else {
            add(at, Numeric.of(new BigDecimal(exact, scale)));
        }
    }

    void add(long at, Vector source, int row) {
        int scale = scaleOf(source, row);
        if (scale == DecimalVector.WIDE) {
            add(at, ((DecimalVector) source).numeric(row));
        } else {
            add(table.rows(), at, unscaledOf(source, row), scale);
        }
    }

    void addSquare(long at, Vector source, int row) {
        int scale = scaleOf(source, row);
        long value = unscaledOf(source, row);
        if (scale != DecimalVector.WIDE && 2 * scale <= DecimalVector.MAX_SCALE && value == (int) value) {
            add(table.rows(), at, value * value, 2 * scale);
        } else {
            Numeric wide = source instanceof DecimalVector decimals ? decimals.numeric(row) : Numeric.of(value, 0);
            add(at, Numerics.multiply(wide, wide));
        }
    }

    private void add(Block block, long at, long value, int scale) {
        long control = block.getLong(at + CONTROL);
        if (value == 0 && (control & TAG_MASK) > scale) {
            // As from the ELSE 0 of a CASE, whose scale is less than that of the other values.
            return;
        }
        spend(value == Long.MIN_VALUE ? Long.MAX_VALUE : Math.abs(value), scale);
        long before = block.getLong(at);
        long sum = before + value;
        if ((control == 0 || (control & TAG_MASK) == scale + 1) && ((before ^ sum) & (value ^ sum)) >= 0) {
            block.putLong(at, sum);
            block.putLong(at + CONTROL, control | (scale + 1));
        } else {
            addUnlike(block, at, value, scale);
        }
    }

    /** Adds a value of another scale, or one that overflows the long. */
    private void addUnlike(Block block, long at, long value, int scale) {
        long before = block.getLong(at);
        int scaleBefore = scale(block.getLong(at + CONTROL));
        int common = Math.max(scale, scaleBefore);
        long factorBefore = DecimalVector.powerOfTen(common - scaleBefore);
        long factor = DecimalVector.powerOfTen(common - scale);
        if (staysSmall(before, factorBefore) && staysSmall(value, factor)) {
            setScaled(block, at, before * factorBefore + value * factor, common);
        } else {
            add(at, Numeric.of(before, scaleBefore));
            setScaled(block, at, value, scale);
        }
    }

    private void add(long at, Numeric value) {
        spend(Long.MAX_VALUE, 0);
        Block block = table.rows();
        long control = block.getLong(at + CONTROL);
        long chunk = control >>> Byte.SIZE;
        Numeric sum =
                chunk == StateHeap.NONE ? value : Numerics.add(table.heap().readNumeric(chunk), value);
        block.putLong(at + CONTROL, table.heap().writeNumeric(chunk, sum) << Byte.SIZE | (control & TAG_MASK));
    }

    Numeric value(long at) {
        long control = table.rows().getLong(at + CONTROL);
        Numeric narrow = Numeric.of(table.rows().getLong(at), scale(control));
        long chunk = control >>> Byte.SIZE;
        return chunk == StateHeap.NONE ? narrow : Numerics.add(table.heap().readNumeric(chunk), narrow);
    }

    /** Writes the total as a numeric or a bigint; an empty one is NULL. */
    void write(long at, Vector target, int row) {
        long control = table.rows().getLong(at + CONTROL);
        boolean wide = control >>> Byte.SIZE != StateHeap.NONE;
        if (control == 0) {
            target.setNull(row);
        } else if (target instanceof DecimalVector decimals) {
            if (wide) {
                decimals.setNumeric(row, value(at));
            } else {
                decimals.setScaled(row, table.rows().getLong(at), scale(control));
            }
        } else if (wide) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("bigint out of range");
        } else {
            ((LongVector) target).values()[row] = table.rows().getLong(at);
        }
    }

    /** Writes the total divided by a count, at the scale that PostgreSQL gives a quotient. */
    void writeQuotient(long at, long count, DecimalVector target, int row) {
        long control = table.rows().getLong(at + CONTROL);
        long sum = table.rows().getLong(at);
        if (control >>> Byte.SIZE == StateHeap.NONE && sum != ScaledLongs.OVERFLOW) {
            int scale = ScaledLongs.quotientScale(sum, scale(control), count, 0);
            long quotient = scale > DecimalVector.MAX_SCALE
                    ? ScaledLongs.OVERFLOW
                    : ScaledLongs.divide(sum, scale - scale(control), count);
            if (quotient != ScaledLongs.OVERFLOW) {
                target.setScaled(row, quotient, scale);
                return;
            }
        }
        target.setNumeric(row, Numerics.divide(value(at), Numeric.of(count, 0)));
    }

    private static void setScaled(Block block, long at, long value, int scale) {
        block.putLong(at, value);
        block.putLong(at + CONTROL, (block.getLong(at + CONTROL) & ~TAG_MASK) | (scale + 1));
    }

    private static int scale(long control) {
        return Math.max((int) (control & TAG_MASK) - 1, 0);
    }

    private static boolean staysSmall(long value, long factor) {
        return Math.abs((double) value * factor) < Long.MAX_VALUE * 0.49;
    }

    private static int scaleOf(Vector source, int row) {
        return source instanceof DecimalVector decimals ? decimals.scale(row) : 0;
    }

    private static long unscaledOf(Vector source, int row) {
        return source instanceof DecimalVector decimals ? decimals.unscaled()[row] : Accumulator.longAt(source, row);
    }
}
