package io.skein.core.type.key;

import io.skein.core.type.KeyEncoding;
import io.skein.core.type.value.ScaledLongs;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.TwoWords;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A numeric by its value alone: a byte for its class, its decimal exponent, and a list of its significant digits in
 * groups of nineteen. A scaled long has one group, which takes no division to find.
 */
final class NumericEncoding {
    private static final int NEGATIVE_INFINITY = 0x01;
    private static final int NEGATIVE = 0x02;
    private static final int ZERO = 0x03;
    private static final int POSITIVE = 0x04;
    private static final int POSITIVE_INFINITY = 0x05;
    private static final int NAN = 0x06;

    /** As many as fit an unsigned long. */
    private static final int GROUP_DIGITS = 19;

    private NumericEncoding() {}

    static void put(KeyEncoding.Writer key, Vector values, int row) {
        DecimalVector decimals = (DecimalVector) values;
        int scale = decimals.twoWordScale(row);
        long low = decimals.unscaled()[row];
        if (scale == DecimalVector.BOXED) {
            putBoxed(key, decimals.numeric(row));
        } else if (TwoWords.excess(decimals.high(row), low) == 0) {
            putScaled(key, low, scale);
        } else {
            putTwoWords(key, decimals.high(row), low, scale);
        }
    }

    private static void putFinite(KeyEncoding.Writer key, BigDecimal value) {
        if (value.signum() == 0) {
            key.putByte(ZERO);
            return;
        }
        long sign = value.signum() >> 1;
        String digits = value.unscaledValue().abs().toString();
        int significant = digits.length();
        while (digits.charAt(significant - 1) == '0') {
            significant--;
        }
        putMagnitude(key, sign, (long) digits.length() - value.scale());
        for (int from = 0; from < significant; from += GROUP_DIGITS) {
            long group = 0;
            for (int at = from; at < from + GROUP_DIGITS; at++) {
                group = 10 * group + (at < significant ? digits.charAt(at) - '0' : 0);
            }
            putGroup(key, sign, group, from + GROUP_DIGITS < significant);
        }
    }

    private static void putBoxed(KeyEncoding.Writer key, Numeric value) {
        switch (value.form()) {
            case NEGATIVE_INFINITY -> key.putByte(NEGATIVE_INFINITY);
            case FINITE -> putFinite(key, value.value());
            case POSITIVE_INFINITY -> key.putByte(POSITIVE_INFINITY);
            case NAN -> key.putByte(NAN);
        }
    }

    private static void putScaled(KeyEncoding.Writer key, long unscaled, int scale) {
        if (unscaled == 0) {
            key.putByte(ZERO);
            return;
        }
        long sign = unscaled >> 63;
        long magnitude = (unscaled ^ sign) - sign;
        int digits = ScaledLongs.digits(unscaled);
        putMagnitude(key, sign, digits - scale);
        putGroup(key, sign, magnitude * DecimalVector.powerOfTen(GROUP_DIGITS - digits), false);
    }

    private static void putTwoWords(KeyEncoding.Writer key, long signedHigh, long signedLow, int scale) {
        long sign = signedHigh >> 63;
        long high = TwoWords.signedHigh(signedHigh, signedLow, sign);
        long low = TwoWords.signedLow(signedLow, sign);
        int later = TwoWords.digits(high, low) - GROUP_DIGITS;
        long unit = TwoWords.powerLow(later);
        long first = TwoWords.quotientLow(high, low, 0, 0, unit, RoundingMode.DOWN);
        long rest = low - first * unit;
        putMagnitude(key, sign, GROUP_DIGITS + later - scale);
        putGroup(key, sign, first, rest != 0);
        if (rest != 0) {
            putGroup(key, sign, rest * TwoWords.powerLow(GROUP_DIGITS - later), false);
        }
    }

    private static void putMagnitude(KeyEncoding.Writer key, long sign, long exponent) {
        key.putByte(sign < 0 ? NEGATIVE : POSITIVE);
        key.putInteger(exponent ^ sign);
    }

    private static void putGroup(KeyEncoding.Writer key, long sign, long group, boolean more) {
        key.putWord(group ^ sign);
        key.putByte((more ? KeyEncoding.MORE : KeyEncoding.END) ^ (int) sign);
    }
}
