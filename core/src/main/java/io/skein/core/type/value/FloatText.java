package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.DecimalVector;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of {@code real} and {@code double precision}. */
public final class FloatText {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)(?:e[-+]?\\d++)?");
    private static final Pattern HEXADECIMAL =
            Pattern.compile("[-+]?0x([\\da-f]++\\.?[\\da-f]*+|\\.[\\da-f]++)(p[-+]?\\d++)?");
    private static final int LEAST_PLAIN_EXPONENT = -4;
    private static final int NO_EXPONENT = Integer.MIN_VALUE / 2;

    /** From here on another digit may not fit a long. */
    private static final long FULL_DIGITS = Long.MAX_VALUE / 10;

    private FloatText() {}

    /** The decimal digits that survive a trip through the type. */
    public static int reliableDigits(TypeKind kind) {
        return kind == TypeKind.REAL ? 6 : 15;
    }

    public static double parse(byte[] data, int start, int length, TypeKind kind) {
        boolean negative = length > 0 && data[start] == '-';
        double magnitude = parseUsual(data, negative ? start + 1 : start, start + length, kind);
        if (Double.isNaN(magnitude)) {
            return parse(Utf8.decode(data, start, length), kind);
        }
        return negative ? -magnitude : magnitude;
    }

    public static double parse(String text, TypeKind kind) {
        String word = Ascii.toLowerCase(Ascii.strip(text));
        Matcher number = NUMBER.matcher(word);
        if (!number.matches() && !number.usePattern(HEXADECIMAL).matches()) {
            return switch (word) {
                case "nan", "+nan", "-nan" -> Double.NaN;
                case "infinity", "+infinity", "inf", "+inf" -> Double.POSITIVE_INFINITY;
                case "-infinity", "-inf" -> Double.NEGATIVE_INFINITY;
                default -> throw BadInput.syntax(kind, text);
            };
        }
        // Java wants an exponent after hexadecimal digits.
        String complete = word.contains("x") && !word.contains("p") ? word + "p0" : word;
        double value = kind == TypeKind.REAL ? Float.parseFloat(complete) : Double.parseDouble(complete);
        if (Double.isInfinite(value) || (value == 0 && number.group(1).chars().anyMatch(digit -> digit > '0'))) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("\"%s\" is out of range for type %s", text, kind.sqlName());
        }
        return value;
    }

    /** Appends the fewest digits that read back as the same value. */
    public static void print(double value, TypeKind kind, TextBuffer out) {
        if (!Double.isFinite(value)) {
            out.append(Double.toString(value));
            return;
        }
        if (Double.doubleToRawLongBits(value) < 0) {
            out.append('-');
        }
        if (value == 0) {
            out.append('0');
        } else if (kind == TypeKind.REAL) {
            print(Float.floatToRawIntBits(Math.abs((float) value)), 23, -149, kind, out);
        } else {
            print(Double.doubleToRawLongBits(Math.abs(value)), 52, -1074, kind, out);
        }
    }

    /** Reads a magnitude of the kind that PostgreSQL prints, without allocating. Answers NaN for any other text. */
    private static double parseUsual(byte[] data, int first, int end, TypeKind kind) {
        int point = -1;
        long digits = 0;
        int at = first;
        for (; at < end; at++) {
            if (Ascii.isDigit(data[at]) && digits < FULL_DIGITS) {
                digits = digits * 10 + data[at] - '0';
            } else if (data[at] == '.' && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        int count = at - first - (point < 0 ? 0 : 1);
        int decimals = point < 0 ? 0 : at - point - 1;
        if (count == 0) {
            return Double.NaN;
        }
        if (at == end && count <= reliableDigits(kind)) {
            // Both operands are exact in the type, so the quotient is correctly rounded.
            long unit = DecimalVector.powerOfTen(decimals);
            return kind == TypeKind.REAL ? (double) ((float) digits / (float) unit) : (double) digits / unit;
        }
        int exponent = at == end ? 0 : parseExponent(data, at, end);
        return ShortestDigits.nearest(digits, exponent - decimals, kind == TypeKind.REAL);
    }

    /** Reads the likes of {@code e-05}. For any other text it answers an exponent that no float has. */
    private static int parseExponent(byte[] data, int start, int end) {
        if (end - start < 3
                || end - start > 5
                || data[start] != 'e'
                || (data[start + 1] != '-' && data[start + 1] != '+')) {
            return NO_EXPONENT;
        }
        int exponent = 0;
        for (int at = start + 2; at < end; at++) {
            if (!Ascii.isDigit(data[at])) {
                return NO_EXPONENT;
            }
            exponent = exponent * 10 + data[at] - '0';
        }
        return data[start + 1] == '-' ? -exponent : exponent;
    }

    private static void print(long bits, int fractionBits, int leastExponent, TypeKind kind, TextBuffer out) {
        long fraction = bits & ((1L << fractionBits) - 1);
        int biased = (int) (bits >> fractionBits);
        long significand = biased == 0 ? fraction : fraction | (1L << fractionBits);
        int binaryExponent = leastExponent + Math.max(biased - 1, 0);
        boolean lopsided = fraction == 0 && biased > 1;
        int exponent = ShortestDigits.exponent(binaryExponent, lopsided);
        long digits = ShortestDigits.digits(significand, binaryExponent, lopsided);
        while (digits % 10 == 0) {
            digits /= 10;
            exponent++;
        }
        layOut(digits, exponent, reliableDigits(kind), out);
    }

    private static void layOut(long digits, int exponent, int plainDigits, TextBuffer out) {
        int start = out.length();
        int count = out.appendNumber(digits).length() - start;
        out.truncate(start);
        int leading = exponent + count - 1;
        if (leading < LEAST_PLAIN_EXPONENT || leading >= plainDigits) {
            appendWithPoint(digits, count - 1, out);
            out.append(leading < 0 ? "e-" : "e+").appendMagnitude(leading, 2);
        } else if (leading < 0) {
            out.append("0.").appendMagnitude(digits, -exponent);
        } else {
            appendWithPoint(digits, Math.max(-exponent, 0), out);
            out.repeat('0', exponent);
        }
    }

    private static void appendWithPoint(long digits, int decimals, TextBuffer out) {
        long unit = DecimalVector.powerOfTen(decimals);
        out.appendNumber(digits / unit);
        if (decimals > 0) {
            out.append('.').appendMagnitude(digits % unit, decimals);
        }
    }
}
