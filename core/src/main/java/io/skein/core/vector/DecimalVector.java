package io.skein.core.vector;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Values of type {@code numeric}, as scaled longs.
 *
 * <p>A <em>uniform</em> vector has one scale for all rows, and kernels treat it as integers. Otherwise each row has
 * its own scale, or is {@link #WIDE}: too large for a long, NaN or infinite. Which form a vector takes follows from
 * its values, not its type, so equal values may meet in different forms.
 *
 * <p>A quotient has 17 to 21 digits, so many are wide. A wide row of up to 37 digits is therefore held in two words,
 * and only the others are {@link #BOXED}. Code that does not care reads every wide row with {@link #numeric}.
 */
public final class DecimalVector extends Vector {
    /** The scale of a row that is no scaled long. */
    public static final int WIDE = -1;

    /** The largest scale of a scaled long, so that every power of ten between two scales is a long too. */
    public static final int MAX_SCALE = 18;

    /** The {@link #twoWordScale} of a row that only {@link #numeric} can give. */
    public static final int BOXED = Byte.MAX_VALUE;

    /** As {@link #MAX_SCALE}, for two words. */
    public static final int MAX_TWO_WORD_SCALE = 38;

    private static final int TWO_WORD_BITS = 125;
    private static final int UNSET = -2;
    private static final int MIXED = -3;
    private static final long[] POWERS_OF_TEN = new long[MAX_SCALE + 1];

    static {
        Arrays.setAll(POWERS_OF_TEN, exponent -> BigInteger.TEN.pow(exponent).longValueExact());
    }

    private long[] unscaled = {};
    private long[] highs = {};

    /** For a wide row, the complement of its {@link #twoWordScale}. */
    private byte[] scales = {};

    private Numeric[] boxed = {};
    private int commonScale = UNSET;

    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    @Override
    public Layout layout() {
        return Layout.DECIMAL;
    }

    public long[] unscaled() {
        return unscaled;
    }

    public boolean isUniform() {
        return commonScale != MIXED;
    }

    /** The scale of a uniform vector. */
    public int uniformScale() {
        return Math.max(commonScale, 0);
    }

    /** Declares that every row, written straight to {@link #unscaled()}, has this scale. */
    public void setUniformScale(int scale) {
        commonScale = scale;
    }

    /** The row's scale, or {@link #WIDE}. */
    public int scale(int row) {
        return commonScale == MIXED ? Math.max(scales[row], WIDE) : uniformScale();
    }

    /** The scale of a row that fits one word or two, or else {@link #BOXED}. */
    public int twoWordScale(int row) {
        return commonScale == MIXED ? scales[row] ^ (scales[row] >> 31) : uniformScale();
    }

    /** The high word of a row that is not boxed. Its low word is in {@link #unscaled()}. */
    public long high(int row) {
        long sign = unscaled[row] >> 63;
        // Quotients of one word and of two alternate at random, so a mask chooses and not a branch.
        return commonScale == MIXED && row < highs.length ? sign ^ ((sign ^ highs[row]) & (scales[row] >> 31)) : sign;
    }

    public Numeric numeric(int row) {
        int scale = twoWordScale(row);
        return scale == BOXED ? boxed[row] : Numeric.of(high(row), unscaled[row], scale);
    }

    /** Sets a row, with a scale from 0 to {@link #MAX_SCALE}. The vector stays uniform while the scales agree. */
    public void setScaled(int row, long value, int scale) {
        unscaled[row] = value;
        if (commonScale == UNSET) {
            commonScale = scale;
        } else if (commonScale != scale) {
            mix();
            scales[row] = (byte) scale;
        }
    }

    /** Sets a row to digits of up to about 2^125, with a scale up to {@link #MAX_TWO_WORD_SCALE}. It is wide only if it must be. */
    public void setTwoWords(int row, long high, long low, int scale) {
        long surplus = (high ^ (low >> 63)) | ((MAX_SCALE - scale) >> 31);
        if (commonScale != MIXED && surplus == 0) {
            setScaled(row, low, scale);
            return;
        }
        mix();
        if (highs.length < unscaled.length) {
            highs = Arrays.copyOf(highs, unscaled.length);
        }
        unscaled[row] = low;
        highs[row] = high;
        scales[row] = (byte) (scale ^ ((surplus | -surplus) >> 63));
    }

    public void setNumeric(int row, Numeric value) {
        BigDecimal decimal = value.value();
        if (value.isFinite() && decimal.scale() <= MAX_TWO_WORD_SCALE) {
            BigInteger digits = decimal.unscaledValue();
            if (digits.bitLength() <= TWO_WORD_BITS) {
                long high = digits.bitLength() < Long.SIZE
                        ? digits.signum() >> 1
                        : digits.shiftRight(Long.SIZE).longValue();
                setTwoWords(row, high, digits.longValue(), decimal.scale());
                return;
            }
        }
        setBoxed(row, value);
    }

    private void setBoxed(int row, Numeric value) {
        mix();
        if (boxed.length < unscaled.length) {
            boxed = Arrays.copyOf(boxed, unscaled.length);
        }
        scales[row] = ~BOXED;
        boxed[row] = value;
    }

    private void mix() {
        if (commonScale != MIXED) {
            if (scales.length < unscaled.length) {
                scales = new byte[unscaled.length];
            }
            Arrays.fill(scales, (byte) uniformScale());
            commonScale = MIXED;
        }
    }

    /** Whether the source's longs mean the same here, if need be by taking its scale. */
    private boolean adoptScale(DecimalVector source) {
        if (source.commonScale == MIXED) {
            return false;
        }
        if (commonScale == UNSET) {
            commonScale = source.commonScale;
        }
        return commonScale == source.commonScale;
    }

    @Override
    void clear() {
        commonScale = UNSET;
    }

    @Override
    void grow(int capacity) {
        unscaled = Arrays.copyOf(unscaled, capacity);
        if (commonScale == MIXED) {
            scales = Arrays.copyOf(scales, capacity);
        }
    }

    @Override
    Object value(int row) {
        return numeric(row);
    }

    @Override
    void setValue(int row, Object datum) {
        setNumeric(row, (Numeric) datum);
    }

    @Override
    void repeatFirst(int count) {
        for (int row = 1; row < count; row++) {
            copyValue(row, this, 0);
        }
    }

    @Override
    void gatherValues(Vector source, int[] rows, int count) {
        DecimalVector from = (DecimalVector) source;
        if (adoptScale(from)) {
            LongVector.gather(from.unscaled, rows, count, unscaled);
        } else {
            for (int i = 0; i < count; i++) {
                copyRow(i, from, rows[i]);
            }
        }
    }

    @Override
    void scatterValues(Vector source, int[] rows, int count) {
        DecimalVector from = (DecimalVector) source;
        if (!from.isUniform()) {
            for (int i = 0; i < count; i++) {
                copyRow(rows[i], source, i);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            unscaled[rows[i]] = from.unscaled[i];
        }
        // A source without a scale has only NULLs.
        if (from.commonScale != UNSET && !adoptScale(from)) {
            mix();
            for (int i = 0; i < count; i++) {
                scales[rows[i]] = (byte) from.commonScale;
            }
        }
    }

    @Override
    void copyValues(int at, Vector source, int from, int count) {
        DecimalVector decimals = (DecimalVector) source;
        if (adoptScale(decimals)) {
            System.arraycopy(decimals.unscaled, from, unscaled, at, count);
        } else {
            for (int i = 0; i < count; i++) {
                copyRow(at + i, decimals, from + i);
            }
        }
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        DecimalVector from = (DecimalVector) source;
        int scale = from.twoWordScale(sourceRow);
        if (scale == BOXED) {
            setBoxed(row, from.boxed[sourceRow]);
        } else if (from.highs.length == 0) {
            setScaled(row, from.unscaled[sourceRow], scale);
        } else {
            setTwoWords(row, from.high(sourceRow), from.unscaled[sourceRow], scale);
        }
    }
}
