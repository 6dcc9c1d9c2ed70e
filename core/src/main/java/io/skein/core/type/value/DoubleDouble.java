package io.skein.core.type.value;

import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.TwoWords;

/**
 * A number of about 31 digits that changes in place: a double, and another for what rounding left out of the first.
 * Loading, adding, multiplying and dividing each have a relative error below 2^-101.
 */
public final class DoubleDouble {
    /**
     * Bounds the relative error of {@link #exp} and the absolute error of {@link #ln}, with that of the argument and of
     * a few further operations. Reducing an argument of up to 128 costs 2^-94, and the series less than that.
     */
    public static final double ERROR = 0x1p-90;

    /** The magnitude up to which {@link #ERROR} holds for the argument of {@link #exp}. */
    public static final double MAX_EXPONENT = 100;

    private static final double LN_2 = 0x1.62e42fefa39efp-1;
    private static final double LN_2_TAIL = 0x1.abc9e3b39803fp-56;

    /** After so many halvings an argument is below 2^-6, and so many terms leave out less than 2^-110 of the series. */
    private static final int HALVINGS = 5;

    private static final int TERMS = 13;

    private static final DoubleDouble[] POWERS_OF_TEN = new DoubleDouble[DecimalVector.MAX_TWO_WORD_SCALE + 1];
    private static final DoubleDouble[] INVERSE_FACTORIALS = new DoubleDouble[TERMS + 1];

    static {
        for (int exponent = 0; exponent < POWERS_OF_TEN.length; exponent++) {
            POWERS_OF_TEN[exponent] =
                    new DoubleDouble().setWhole(TwoWords.powerHigh(exponent), TwoWords.powerLow(exponent));
        }
        double factorial = 1;
        for (int term = 1; term <= TERMS; term++) {
            factorial *= term;
            INVERSE_FACTORIALS[term] = new DoubleDouble().set(1, 0).divide(factorial, 0);
        }
    }

    private double head;
    private double tail;

    /** The value to a double's precision. */
    public double head() {
        return head;
    }

    public DoubleDouble set(TwoWordDecimal value) {
        return setWhole(value.high(), value.low()).divide(POWERS_OF_TEN[value.scale()]);
    }

    /** Becomes a row's value, unless that is boxed. */
    public boolean load(DecimalVector source, int row) {
        int scale = source.twoWordScale(row);
        if (scale != DecimalVector.BOXED) {
            setWhole(source.high(row), source.unscaled()[row]).divide(POWERS_OF_TEN[scale]);
        }
        return scale != DecimalVector.BOXED;
    }

    /** The nearest double, or NaN if the value is too near the middle between two to tell. */
    public double nearestDouble() {
        double doubt = head * ERROR;
        return head + (tail + doubt) == head + (tail - doubt) ? head : Double.NaN;
    }

    /** As {@link #nearestDouble}, for a float. */
    public double nearestFloat() {
        return head == 0 || (float) Math.nextUp(head) == (float) Math.nextDown(head) ? (float) head : Double.NaN;
    }

    /** Gives the rounded value to a decimal, unless an error of the given size could change its digits. */
    public boolean roundTo(TwoWordDecimal target, int scale, double error) {
        if (scale >= POWERS_OF_TEN.length) {
            return false;
        }
        multiply(POWERS_OF_TEN[scale]);
        double size = Math.abs(head);
        double whole = Math.rint(size);
        double fraction = (size - whole) + (head < 0 ? -tail : tail);
        double more = Math.rint(fraction);
        // The second term covers the rounding of the fraction, and the third that of the product.
        double doubt = error * TwoWords.power(scale) + 0x1p-50 + size * 0x1p-100;
        if (!(Math.abs(fraction - more) + doubt < 0.5)) {
            return false;
        }
        target.setFromEstimate(size, TwoWords.lowOf(whole) + (long) more, scale);
        if (head < 0) {
            target.negate();
        }
        return true;
    }

    public DoubleDouble multiply(DoubleDouble other) {
        return multiply(other.head, other.tail);
    }

    public DoubleDouble divide(DoubleDouble other) {
        return divide(other.head, other.tail);
    }

    /** Takes out a power of two, halves the rest a few times, sums Taylor's series, and squares the sum back up. */
    public DoubleDouble exp() {
        double twos = Math.rint(head / LN_2);
        double taken = twos * LN_2;
        add(-taken, -Math.fma(twos, LN_2, -taken)).add(-twos * LN_2_TAIL, 0);
        double reducedHead = head / (1 << HALVINGS);
        double reducedTail = tail / (1 << HALVINGS);
        set(0, 0);
        for (int term = TERMS; term > 0; term--) {
            add(INVERSE_FACTORIALS[term].head, INVERSE_FACTORIALS[term].tail).multiply(reducedHead, reducedTail);
        }
        // The sum leaves out the leading 1, since squaring would double the rounding error of that each time.
        for (int i = 0; i < HALVINGS; i++) {
            double sumHead = head;
            double sumTail = tail;
            add(2, 0).multiply(sumHead, sumTail);
        }
        add(1, 0);
        double power = Math.scalb(1.0, (int) twos);
        return set(head * power, tail * power);
    }

    /** Corrects the logarithm of a positive value's head by that of a ratio so near 1 that two terms give it. */
    public DoubleDouble ln() {
        double valueHead = head;
        double valueTail = tail;
        double guess = Math.log(head);
        set(-guess, 0).exp().multiply(valueHead, valueTail).add(-1, 0);
        return add(-head * head / 2, 0).add(guess, 0);
    }

    private DoubleDouble setWhole(long high, long low) {
        long excess = TwoWords.excess(high, low);
        // Each part has few enough bits to be exact as a double.
        double top = (double) (excess & -(1L << 11)) * 0x1p64;
        double middle = (double) (((excess & ((1L << 11) - 1)) << Integer.SIZE) + (low >> Integer.SIZE)) * 0x1p32;
        double sum = top + middle;
        return normalize(sum, errorOfSum(top, middle, sum) + (double) (low & 0xFFFF_FFFFL));
    }

    private DoubleDouble add(double otherHead, double otherTail) {
        double heads = head + otherHead;
        double tails = tail + otherTail;
        double tailsError = errorOfSum(tail, otherTail, tails);
        normalize(heads, errorOfSum(head, otherHead, heads) + tails);
        return normalize(head, tail + tailsError);
    }

    private DoubleDouble multiply(double otherHead, double otherTail) {
        double product = head * otherHead;
        return normalize(product, Math.fma(head, otherHead, -product) + Math.fma(head, otherTail, tail * otherHead));
    }

    private DoubleDouble divide(double otherHead, double otherTail) {
        double quotient = head / otherHead;
        double rest = Math.fma(-quotient, otherHead, head) + Math.fma(-quotient, otherTail, tail);
        return normalize(quotient, rest / otherHead);
    }

    private static double errorOfSum(double left, double right, double sum) {
        double taken = sum - left;
        return (left - (sum - taken)) + (right - taken);
    }

    /** Becomes the sum of a larger and a smaller part. */
    private DoubleDouble normalize(double larger, double smaller) {
        double sum = larger + smaller;
        return set(sum, smaller - (sum - larger));
    }

    private DoubleDouble set(double newHead, double newTail) {
        head = newHead;
        tail = newTail;
        return this;
    }
}
