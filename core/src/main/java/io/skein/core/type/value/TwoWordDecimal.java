package io.skein.core.type.value;

import static io.skein.core.vector.DecimalVector.MAX_TWO_WORD_SCALE;
import static io.skein.core.vector.TwoWords.ESTIMABLE;
import static io.skein.core.vector.TwoWords.GUESSABLE;
import static io.skein.core.vector.TwoWords.LIMIT;

import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.TwoWords;
import java.math.RoundingMode;

/**
 * A decimal of up to 37 digits that changes in place, so that a loop can compute with it and allocate nothing. Results
 * have PostgreSQL's digits and scales. An operation returns false if two words are not enough. The value is then
 * undefined, and {@link Numerics} must do the work.
 */
public final class TwoWordDecimal {
    /** A guess at a quotient below {@link #SHORT_QUOTIENT} is short by less than 2^22, so a long holds the remainder. */
    private static final long SHORT_DIVISOR = 1L << 40;

    private static final double SHORT_QUOTIENT = 0x1p69;

    private long high;
    private long low;
    private int scale;

    public long high() {
        return high;
    }

    public long low() {
        return low;
    }

    public int scale() {
        return scale;
    }

    public int signum() {
        return high != 0 ? Long.signum(high) : low != 0 ? 1 : 0;
    }

    public TwoWordDecimal set(long digits, int newScale) {
        return set(digits >> 63, digits, newScale);
    }

    /** The magnitude must be no more than about 2^125. */
    public TwoWordDecimal set(long newHigh, long newLow, int newScale) {
        high = newHigh;
        low = newLow;
        scale = newScale;
        return this;
    }

    public boolean load(DecimalVector source, int row) {
        set(source.high(row), source.unscaled()[row], source.twoWordScale(row));
        return scale != DecimalVector.BOXED;
    }

    public void store(DecimalVector target, int row) {
        target.setTwoWords(row, high, low, scale);
    }

    public TwoWordDecimal negate() {
        return withSign(-1);
    }

    public TwoWordDecimal abs() {
        return withSign(high >> 63);
    }

    /** The power of ten of the first digit of a value that is not zero. */
    public int weight() {
        return TwoWords.digits(magnitudeHigh(), magnitudeLow()) - scale - 1;
    }

    /** As {@link Numerics#groupWeight}. */
    public int groupWeight() {
        return (high | low) == 0 ? 0 : weight() >> 2;
    }

    public boolean add(TwoWordDecimal other) {
        return add(other.high, other.low, other.scale);
    }

    public boolean add(long otherHigh, long otherLow, int otherScale) {
        int common = Math.max(scale, otherScale);
        int own = common - scale;
        int other = common - otherScale;
        double size = magnitude() * TwoWords.power(own)
                + Math.abs(TwoWords.estimate(otherHigh, otherLow)) * TwoWords.power(other);
        long leftHigh = TwoWords.raisedHigh(high, low, own);
        long leftLow = low * TwoWords.powerLow(own);
        long rightHigh = TwoWords.raisedHigh(otherHigh, otherLow, other);
        long rightLow = otherLow * TwoWords.powerLow(other);
        set(TwoWords.sumHigh(leftHigh, leftLow, rightHigh, rightLow), leftLow + rightLow, common);
        return size < LIMIT;
    }

    public boolean multiply(TwoWordDecimal other) {
        double size = magnitude() * other.magnitude();
        set(TwoWords.productHigh(high, low, other.high, other.low), low * other.low, scale + other.scale);
        return size < LIMIT && scale <= MAX_TWO_WORD_SCALE;
    }

    /** Divides at the scale that PostgreSQL chooses. A divisor of zero gives false. */
    public boolean divide(TwoWordDecimal divisor) {
        long ranks = rank() - divisor.rank();
        int newScale = Numerics.quotientScale(ranks, Math.max(scale, divisor.scale));
        int exponent = newScale - scale + divisor.scale;
        boolean longs = (TwoWords.excess(high, low) | TwoWords.excess(divisor.high, divisor.low)) == 0;
        return (longs && setShortQuotient(low, exponent, divisor.low, newScale))
                || (newScale <= MAX_TWO_WORD_SCALE && divide(divisor.high, divisor.low, exponent, newScale));
    }

    /**
     * Becomes the rounded quotient of a long times a power of ten, if the divisor is short, as most are. Otherwise nothing
     * changes.
     */
    public boolean setShortQuotient(long dividend, int exponent, long divisor, int newScale) {
        long size = Math.abs(dividend);
        long by = Math.abs(divisor);
        if (size < 0 || by <= 0 || by >= SHORT_DIVISOR || newScale > MAX_TWO_WORD_SCALE) {
            return false;
        }
        double guess = (double) size * TwoWords.power(exponent) / (double) by;
        if (guess >= SHORT_QUOTIENT) {
            return false;
        }
        long top = (long) (guess * (0x1p-16 * TwoWords.CAUTION));
        long rest = (size * TwoWords.powerLow(exponent) - (top << 16) * by + (by >> 1)) / by;
        long sign = (dividend ^ divisor) >> 63;
        // The digits are the top, times 2^16, and the rest. Each part takes the sign more cheaply than two words would.
        top = TwoWords.signedLow(top, sign);
        rest = TwoWords.signedLow(rest, sign);
        set((top + (rest >> 16)) >> 48, (top << 16) + rest, newScale);
        return true;
    }

    /** Becomes the square root, rounded to a scale that is no less than the present one. A negative value gives false. */
    public boolean takeRoot(int newScale) {
        if (high < 0 || newScale > MAX_TWO_WORD_SCALE) {
            return false;
        }
        int exponent = 2 * newScale - scale;
        double square = magnitude() * TwoWords.power(exponent);
        if (square >= GUESSABLE) {
            return false;
        }
        setFromEstimate(Math.sqrt(square), square == 0 ? 0 : TwoWords.rootLow(high, low, exponent), newScale);
        return true;
    }

    /** Takes digits that are not negative from their low word and an estimate. */
    void setFromEstimate(double estimate, long newLow, int newScale) {
        set(TwoWords.highFromEstimate(estimate, newLow), newLow, newScale);
    }

    private boolean divide(long byHigh, long byLow, int exponent, int newScale) {
        double dividend = magnitude() * TwoWords.power(exponent);
        double quotient = dividend / Math.abs(TwoWords.estimate(byHigh, byLow));
        if ((byHigh | byLow) == 0 || dividend >= GUESSABLE || quotient >= ESTIMABLE) {
            return false;
        }
        long bySign = byHigh >> 63;
        long sign = (high >> 63) ^ bySign;
        long digits = TwoWords.quotientLow(
                magnitudeHigh(),
                magnitudeLow(),
                exponent,
                TwoWords.signedHigh(byHigh, byLow, bySign),
                TwoWords.signedLow(byLow, bySign),
                RoundingMode.HALF_UP);
        setFromEstimate(quotient, digits, newScale);
        withSign(sign);
        return true;
    }

    /** The {@linkplain Numerics#rank(int, long) rank} of a magnitude as an operand of a division. */
    static long rank(long high, long low, int scale) {
        if ((high | low) == 0) {
            return 0;
        }
        int weight = (TwoWords.digits(high, low) - scale - 1) >> 2;
        int dropped = 4 * weight + scale;
        if (dropped <= 0) {
            return Numerics.rank(weight, low * TwoWords.powerLow(-dropped));
        }
        long most = (long) (TwoWords.estimate(high, low) / TwoWords.power(dropped) + 0.5);
        long mostLow = most * TwoWords.powerLow(dropped);
        long tooMuch = TwoWords.differenceHigh(high, low, TwoWords.raisedHigh(0, most, dropped), mostLow) >>> 63;
        return Numerics.rank(weight, most - tooMuch);
    }

    private long rank() {
        return rank(magnitudeHigh(), magnitudeLow(), scale);
    }

    private TwoWordDecimal withSign(long sign) {
        return set(TwoWords.signedHigh(high, low, sign), TwoWords.signedLow(low, sign), scale);
    }

    /** An estimate of the digits, without their sign. */
    private double magnitude() {
        return Math.abs(TwoWords.estimate(high, low));
    }

    private long magnitudeHigh() {
        return TwoWords.signedHigh(high, low, high >> 63);
    }

    private long magnitudeLow() {
        return TwoWords.signedLow(low, high >> 63);
    }
}
