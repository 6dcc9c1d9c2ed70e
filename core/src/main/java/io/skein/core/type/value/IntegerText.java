package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TypeKind;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of the integer types, and their ranges. */
public final class IntegerText {
    private static final int SAFE_DIGITS = 18;
    private static final Pattern ANY_RADIX =
            Pattern.compile("([-+]?)(?:0x((?:_?+[0-9a-f])++)|0o((?:_?+[0-7])++)|0b((?:_?+[01])++)|(\\d(?:_?+\\d)*+))");
    private static final int[] RADIXES = {16, 8, 2, 10};

    private IntegerText() {}

    public static boolean fits(long value, TypeKind kind) {
        return kind == TypeKind.BIGINT || value == (kind == TypeKind.INTEGER ? (int) value : (short) value);
    }

    public static long parse(byte[] data, int start, int length, TypeKind kind) {
        int end = start + length;
        boolean negative = length > 0 && data[start] == '-';
        int first = negative ? start + 1 : start;
        long magnitude = 0;
        int strays = 0;
        for (int at = first; at < end; at++) {
            int digit = data[at] - '0';
            strays |= digit | (9 - digit);
            magnitude = magnitude * 10 + digit;
        }
        long value = negative ? -magnitude : magnitude;
        boolean plain = strays >= 0 && end > first && end - first <= SAFE_DIGITS;
        return plain && fits(value, kind) ? value : parse(Utf8.decode(data, start, length), kind);
    }

    public static long parse(String text, TypeKind kind) {
        BigInteger value = parseAnyRadix(text, kind);
        if (value.bitLength() >= Long.SIZE || !fits(value.longValue(), kind)) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error(
                    "value \"%s\" is out of range for type %s", text, kind.sqlName());
        }
        return value.longValue();
    }

    static BigInteger parseAnyRadix(String text, TypeKind kind) {
        Matcher parts = ANY_RADIX.matcher(Ascii.toLowerCase(Ascii.strip(text)));
        if (parts.matches()) {
            for (int i = 0; i < RADIXES.length; i++) {
                String digits = parts.group(2 + i);
                if (digits != null) {
                    return new BigInteger(parts.group(1) + digits.replace("_", ""), RADIXES[i]);
                }
            }
        }
        throw BadInput.syntax(kind, text);
    }
}
