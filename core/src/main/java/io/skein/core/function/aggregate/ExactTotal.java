package io.skein.core.function.aggregate;

import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import io.skein.core.type.value.Numerics;
import io.skein.core.type.value.TwoWordDecimal;
import io.skein.core.vector.Batch;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.TwoWords;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/**
 * An exact sum in sixteen bytes of a state: a long, and a control word. That holds the scale, and the {@linkplain
 * TwoWords#excess excess} of the digits over the long, which makes 119 bits. A sum that outgrows those is boxed: the
 * excess gives way to the reference of a number on the heap, which takes what the long cannot, and the two are added
 * at the end.
 */
final class ExactTotal {
    static final int BYTES = 2 * Long.BYTES;

    private static final int CONTROL = Long.BYTES;

    /** The control word's low byte is 0 until something is added, and then one more than the scale. */
    private static final int TAG_MASK = 0xFF;

    private static final long BOXED = 1 << Byte.SIZE;

    /** Where the excess or the reference starts in the control word. */
    private static final int UPPER_SHIFT = Byte.SIZE + 1;

    /** A batch of values below this cannot overflow a long. */
    private static final long SAFE_MAGNITUDE = Long.MAX_VALUE / Batch.MAX_ROWS;

    private final StateTable table;
    private final TwoWordDecimal total = new TwoWordDecimal();
    private final TwoWordDecimal operand = new TwoWordDecimal();

    /** The two words of a run's sum for each scale. They are all zero between runs. */
    private final long[] sumsByScale = new long[2 * (DecimalVector.MAX_TWO_WORD_SCALE + 1)];

    /** While this is not negative, all totals have one scale and none is nearer than this to overflowing. */
    private long headroom;

    private long[] fewSums = {};
    private long[] squares = {};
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
        } else if (grouped.hasRuns()) {
            for (int run = 0, start = 0; run < grouped.runs(); start = grouped.runEnds()[run++]) {
                long at = (long) grouped.groups()[start] * table.width() + offset;
                addMixedRun(at, (DecimalVector) source, grouped.rows(), start, grouped.runEnds()[run]);
            }
        } else {
            addMixed(offset, (DecimalVector) source, grouped);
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
        } else if (grouped.areFew(table.size()) && sumFewGroups(values, grouped)) {
            int[] sizes = grouped.sizes(table.size());
            for (int group = 0; group < table.size(); group++) {
                if (sizes[group] > 0) {
                    add(block, group * width + offset, fewSums[group], scale);
                }
            }
        } else if (!(spend(0, scale) && addUnchecked(offset, values, scale, grouped))) {
            for (int i = 0; i < grouped.count(); i++) {
                add(block, groups[i] * width + offset, values[rows[i]], scale);
            }
        }
    }

    /** Fills {@link #fewSums}, and returns whether they are sure not to have overflowed. */
    private boolean sumFewGroups(long[] values, GroupedRows grouped) {
        fewSums = fewSums.length < table.size() ? new long[GroupedRows.MOST_FEW_GROUPS] : fewSums;
        long[] sums = fewSums;
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        Arrays.fill(sums, 0, table.size(), 0);
        long magnitude = 0;
        for (int i = 0, count = grouped.count(); i < count; i++) {
            long value = values[rows[i]];
            magnitude |= value ^ (value >> 63);
            sums[groups[i]] += value;
        }
        return magnitude < SAFE_MAGNITUDE;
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
        long lower = sum - (upper << Integer.SIZE);
        add(at, TwoWords.sumHigh(upper >> Integer.SIZE, upper << Integer.SIZE, 0, lower), sum, scale);
    }

    /** A total soon has the greatest scale among its values, so nearly every row need only be raised to that. */
    private void addMixed(long offset, DecimalVector source, GroupedRows grouped) {
        spend(Long.MAX_VALUE, 0);
        Block block = table.rows();
        long width = table.width();
        long[] lows = source.unscaled();
        int[] rows = grouped.rows();
        int[] groups = grouped.groups();
        for (int i = 0, count = grouped.count(); i < count; i++) {
            long at = groups[i] * width + offset;
            int row = rows[i];
            if (!addRaised(block, at, source.high(row), lows[row], source.twoWordScale(row))) {
                add(at, source, row);
            }
        }
    }

    /** Returns false, and changes nothing, if the total is empty, boxed, of a smaller scale, or near overflowing. */
    private static boolean addRaised(Block block, long at, long high, long low, int scale) {
        long control = block.getLong(at + CONTROL);
        int missing = (int) (control & TAG_MASK) - 1 - scale;
        // A zero, as from the ELSE of a CASE, is the same at any scale.
        int digits = missing & (int) (((high | low) | -(high | low)) >> 63);
        if (missing < 0 || digits > DecimalVector.MAX_SCALE || (control & BOXED) != 0) {
            return false;
        }
        long factor = DecimalVector.powerOfTen(digits);
        long surplus = TwoWords.excess(high, low);
        long before = block.getLong(at);
        long sum = before + low * factor;
        long raisedHigh = Math.multiplyHigh(low, factor) + surplus * factor;
        long sumHigh = TwoWords.sumHigh((control >> UPPER_SHIFT) + (before >> 63), before, raisedHigh, low * factor);
        long excess = TwoWords.excess(sumHigh, sum);
        int spareBits = Long.numberOfLeadingZeros(Math.abs(surplus)) + Long.numberOfLeadingZeros(factor) - Long.SIZE;
        if (spareBits < 3 || !fitsControl(excess)) {
            return false;
        }
        block.putLong(at, sum);
        block.putLong(at + CONTROL, excess << UPPER_SHIFT | (control & TAG_MASK));
        return true;
    }

    private static boolean fitsControl(long excess) {
        return excess << UPPER_SHIFT >> UPPER_SHIFT == excess;
    }

    /** Sums the rows of each scale apart, so that only those sums need to be brought to one scale. */
    private void addMixedRun(long at, DecimalVector source, int[] rows, int from, int to) {
        long[] sums = sumsByScale;
        long[] lows = source.unscaled();
        long scales = 0;
        for (int i = from; i < to; i++) {
            int row = rows[i];
            int scale = source.twoWordScale(row);
            long high = source.high(row);
            if (scale == DecimalVector.BOXED || Math.abs(high) >= SAFE_MAGNITUDE / 2) {
                add(at, source, row);
            } else {
                sums[2 * scale] = TwoWords.sumHigh(sums[2 * scale], sums[2 * scale + 1], high, lows[row]);
                sums[2 * scale + 1] += lows[row];
                scales |= 1L << scale;
            }
        }
        for (; scales != 0; scales &= scales - 1) {
            int scale = Long.numberOfTrailingZeros(scales);
            long high = sums[2 * scale];
            long low = sums[2 * scale + 1];
            sums[2 * scale] = 0;
            sums[2 * scale + 1] = 0;
            add(at, high, low, scale);
        }
    }

    void add(long at, Vector source, int row) {
        if (!(source instanceof DecimalVector decimals)) {
            add(table.rows(), at, Accumulator.longAt(source, row), 0);
        } else if (decimals.scale(row) != DecimalVector.WIDE) {
            add(table.rows(), at, decimals.unscaled()[row], decimals.scale(row));
        } else if (decimals.twoWordScale(row) != DecimalVector.BOXED) {
            add(at, decimals.high(row), decimals.unscaled()[row], decimals.twoWordScale(row));
        } else {
            add(at, decimals.numeric(row));
        }
    }

    /** As {@link #addAll}, for the squares of the values. */
    void addSquares(long offset, Vector source, GroupedRows grouped) {
        boolean uniform = !(source instanceof DecimalVector decimals) || decimals.isUniform();
        if (uniform && 2 * scaleOf(source, 0) <= DecimalVector.MAX_SCALE && square(unscaledOf(source), grouped)) {
            addAll(offset, squares, 2 * scaleOf(source, 0), grouped);
            return;
        }
        for (int i = 0; i < grouped.count(); i++) {
            addSquare((long) grouped.groups()[i] * table.width() + offset, source, grouped.rows()[i]);
        }
    }

    /** Fills {@link #squares}, and returns whether they all fit a long. */
    private boolean square(long[] values, GroupedRows grouped) {
        if (squares.length < values.length) {
            squares = new long[values.length];
        }
        long[] out = squares;
        int[] rows = grouped.rows();
        long magnitude = 0;
        for (int i = 0, count = grouped.count(); i < count; i++) {
            long value = values[rows[i]];
            magnitude |= value ^ (value >> 63);
            out[rows[i]] = value * value;
        }
        return magnitude <= Integer.MAX_VALUE;
    }

    void addSquare(long at, Vector source, int row) {
        int scale = scaleOf(source, row);
        long value = unscaledOf(source)[row];
        if (scale != DecimalVector.WIDE && 2 * scale <= DecimalVector.MAX_SCALE && value == (int) value) {
            add(table.rows(), at, value * value, 2 * scale);
        } else if (scale != DecimalVector.WIDE && operand.set(value, scale).multiply(operand)) {
            add(at, operand.high(), operand.low(), operand.scale());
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
            add(at, value >> 63, value, scale);
        }
    }

    /** Adds a value of any scale, which may take the total past a long. */
    private void add(long at, long high, long low, int scale) {
        spend(Long.MAX_VALUE, 0);
        Block block = table.rows();
        long control = block.getLong(at + CONTROL);
        boolean boxed = (control & BOXED) != 0;
        boolean added = loadUnboxedPart(at, total).add(high, low, scale);
        long excess = TwoWords.excess(total.high(), total.low());
        if (added && (boxed ? excess == 0 : fitsControl(excess))) {
            block.putLong(at, total.low());
            block.putLong(at + CONTROL, (boxed ? control & ~TAG_MASK : excess << UPPER_SHIFT) | (total.scale() + 1));
        } else {
            add(at, Numeric.of(high, low, scale));
        }
    }

    /** Boxes the whole total, which leaves the long free for further values. */
    private void add(long at, Numeric value) {
        spend(Long.MAX_VALUE, 0);
        Block block = table.rows();
        long control = block.getLong(at + CONTROL);
        long chunk = (control & BOXED) == 0 ? StateHeap.NONE : control >>> UPPER_SHIFT;
        long written = table.heap().writeNumeric(chunk, Numerics.add(value(at), value));
        block.putLong(at, 0);
        block.putLong(at + CONTROL, written << UPPER_SHIFT | BOXED);
    }

    /** Gives the total to a decimal, unless it is boxed. */
    boolean load(long at, TwoWordDecimal target) {
        loadUnboxedPart(at, target);
        return (table.rows().getLong(at + CONTROL) & BOXED) == 0;
    }

    private TwoWordDecimal loadUnboxedPart(long at, TwoWordDecimal target) {
        long control = table.rows().getLong(at + CONTROL);
        long low = table.rows().getLong(at);
        long excess = (control & BOXED) == 0 ? control >> UPPER_SHIFT : 0;
        return target.set(excess + (low >> 63), low, scale(control));
    }

    Numeric value(long at) {
        boolean whole = load(at, total);
        Numeric part = Numeric.of(total.high(), total.low(), total.scale());
        return whole
                ? part
                : Numerics.add(table.heap().readNumeric(table.rows().getLong(at + CONTROL) >>> UPPER_SHIFT), part);
    }

    /** Writes the total as a numeric or a bigint; an empty one is NULL. */
    void write(long at, Vector target, int row) {
        long control = table.rows().getLong(at + CONTROL);
        if (control == 0) {
            target.setNull(row);
        } else if (target instanceof DecimalVector decimals) {
            if (control > 0 && control <= DecimalVector.MAX_SCALE + 1) {
                decimals.setScaled(row, table.rows().getLong(at), scale(control));
            } else if (load(at, total)) {
                total.store(decimals, row);
            } else {
                decimals.setNumeric(row, value(at));
            }
        } else if ((control & ~TAG_MASK) != 0) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("bigint out of range");
        } else {
            ((LongVector) target).values()[row] = table.rows().getLong(at);
        }
    }

    /** Writes the total divided by a count, at the scale that PostgreSQL gives a quotient. */
    void writeQuotient(long at, long count, DecimalVector target, int row) {
        if (load(at, total) && total.divide(operand.set(count, 0))) {
            total.store(target, row);
        } else {
            target.setNumeric(row, Numerics.divide(value(at), Numeric.of(count, 0)));
        }
    }

    private static int scale(long control) {
        return Math.max((int) (control & TAG_MASK) - 1, 0);
    }

    private static int scaleOf(Vector source, int row) {
        return source instanceof DecimalVector decimals ? decimals.scale(row) : 0;
    }

    private static long[] unscaledOf(Vector source) {
        return source instanceof DecimalVector decimals ? decimals.unscaled() : ((LongVector) source).values();
    }
}
