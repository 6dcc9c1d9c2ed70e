package io.skein.core.type.value;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.TwoWords;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** The text of {@code numeric}. */
public final class NumericText {
    private static final Pattern DECIMAL = Pattern.compile(
            "[-+]?(?:\\d++(?:_\\d++)*+(?:\\.(?:\\d++(?:_\\d++)*+)?)?|\\.\\d++(?:_\\d++)*+)(?:e[-+]?\\d++(?:_\\d++)*+)?");

    private NumericText() {}

    public static void parse(SqlType type, byte[] data, int start, int length, DecimalVector target, int row) {
        int end = start + length;
        boolean negative = length > 0 && data[start] == '-';
        int first = negative ? start + 1 : start;
        int point = -1;
        long unscaled = 0;
        int at = first;
        for (; at < end; at++) {
            int digit = data[at] - '0';
            if (digit >= 0 && digit <= 9) {
                unscaled = unscaled * 10 + digit;
            } else if (data[at] == '.' && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        int digits = end - first - (point < 0 ? 0 : 1);
        if (at == end && digits > 0 && digits <= DecimalVector.MAX_SCALE) {
            Modifiers.setScaled(type, negative ? -unscaled : unscaled, point < 0 ? 0 : end - point - 1, target, row);
        } else {
            Modifiers.setNumeric(type, parse(Utf8.decode(data, start, length)), target, row);
        }
    }

    public static Numeric parse(String text) {
        String word = Ascii.toLowerCase(Ascii.strip(text));
        return switch (word) {
            case "nan" -> Numeric.NAN;
            case "infinity", "+infinity", "inf", "+inf" -> Numeric.POSITIVE_INFINITY;
            case "-infinity", "-inf" -> Numeric.NEGATIVE_INFINITY;
            default ->
                DECIMAL.matcher(word).matches()
                        ? decimal(word.replace("_", ""))
                        : Numeric.of(new BigDecimal(IntegerText.parseAnyRadix(text, TypeKind.NUMERIC)));
        };
    }

    public static void print(DecimalVector source, int row, TextBuffer out) {
        int scale = source.scale(row);
        long unscaled = source.unscaled()[row];
        if (source.twoWordScale(row) == DecimalVector.BOXED) {
            out.append(source.numeric(row).toString());
        } else if (scale == DecimalVector.WIDE) {
            printTwoWords(source.high(row), unscaled, source.twoWordScale(row), out);
        } else if (scale == 0) {
            out.appendNumber(unscaled);
        } else {
            if (unscaled < 0) {
                out.append('-');
            }
            long unit = DecimalVector.powerOfTen(scale);
            out.appendMagnitude(unscaled / unit, 1).append('.').appendMagnitude(unscaled % unit, scale);
        }
    }

    private static void printTwoWords(long signedHigh, long signedLow, int scale, TextBuffer out) {
        long sign = signedHigh >> 63;
        long high = TwoWords.signedHigh(signedHigh, signedLow, sign);
        long low = TwoWords.signedLow(signedLow, sign);
        if (sign < 0) {
            out.append('-');
        }
        for (int left = Math.max(TwoWords.digits(high, low), scale + 1); left > 0; ) {
            int digits = Math.min(left > scale ? left - scale : left, DecimalVector.MAX_SCALE);
            if (left == scale) {
                out.append('.');
            }
            left -= digits;
            long unit = TwoWords.powerLow(left);
            long piece = left == 0
                    ? low
                    : TwoWords.quotientLow(high, low, 0, TwoWords.powerHigh(left), unit, RoundingMode.DOWN);
            out.appendMagnitude(piece, digits);
            high = TwoWords.differenceHigh(high, low, TwoWords.raisedHigh(0, piece, left), piece * unit);
            low -= piece * unit;
        }
    }

    private static Numeric decimal(String digits) {
        // Converting takes time with the square of their number.
        if (digits.length() > Numeric.MAX_DIGITS && significantDigits(digits) > Numeric.MAX_DIGITS) {
            throw Numeric.overflow();
        }
        try {
            BigDecimal value = new BigDecimal(digits);
            return Numeric.of(value.signum() == 0 && value.scale() < 0 ? BigDecimal.ZERO : value);
        } catch (NumberFormatException hugeExponent) {
            throw Numeric.overflow();
        }
    }

    private static long significantDigits(String digits) {
        return digits.chars()
                .takeWhile(c -> c != 'e')
                .filter(Character::isDigit)
                .dropWhile(c -> c == '0')
                .count();
    }
}
