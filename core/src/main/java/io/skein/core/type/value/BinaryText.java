package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The text of {@code bytea} and {@code uuid}. */
public final class BinaryText {
    private static final String HEX_DIGITS = "0123456789abcdef";
    private static final String UUID_DIGITS = "(?:\\p{XDigit}{4}-?){7}\\p{XDigit}{4}";
    private static final Pattern UUID = Pattern.compile(UUID_DIGITS + "|\\{" + UUID_DIGITS + "}");

    private BinaryText() {}

    public static void printHex(byte[] data, int start, int length, TextBuffer out) {
        int at = out.extend(2L * length);
        byte[] digits = out.data();
        for (int i = 0; i < length; i++) {
            digits[at + 2 * i] = (byte) HEX_DIGITS.charAt((data[start + i] >> 4) & 15);
            digits[at + 2 * i + 1] = (byte) HEX_DIGITS.charAt(data[start + i] & 15);
        }
    }

    /** Reads pairs of hexadecimal digits, which white space may separate. */
    public static byte[] parseHex(byte[] data, int start, int length) {
        TextBuffer bytes = new TextBuffer();
        int end = start + length;
        int at = start;
        while (at < end) {
            if (Ascii.isSpace(data[at])) {
                at++;
            } else if (at + 1 < end && (Ascii.hexValue(data[at]) | Ascii.hexValue(data[at + 1])) >= 0) {
                bytes.append(16 * Ascii.hexValue(data[at]) + Ascii.hexValue(data[at + 1]));
                at += 2;
            } else {
                throw SqlState.INVALID_PARAMETER_VALUE.error("invalid hexadecimal data at byte %d", at - start + 1);
            }
        }
        return bytes.toBytes().array();
    }

    /** Reads bytes that stand for themselves, but for a doubled backslash, and one with three octal digits. */
    public static byte[] parseEscapes(byte[] data, int start, int length) {
        TextBuffer bytes = new TextBuffer();
        int end = start + length;
        int at = start;
        while (at < end) {
            if (data[at] != '\\') {
                bytes.append(data[at++]);
            } else if (at + 1 < end && data[at + 1] == '\\') {
                bytes.append('\\');
                at += 2;
            } else if (at + 3 < end
                    && data[at + 1] >> 2 == '0' >> 2
                    && isOctal(data[at + 2])
                    && isOctal(data[at + 3])) {
                bytes.append(((data[at + 1] & 7) << 6) | ((data[at + 2] & 7) << 3) | (data[at + 3] & 7));
                at += 4;
            } else {
                throw BadInput.syntax(TypeKind.BYTEA, Utf8.decode(data, start, length));
            }
        }
        return bytes.toBytes().array();
    }

    public static byte[] parseBytea(byte[] data, int start, int length) {
        return length >= 2 && data[start] == '\\' && data[start + 1] == 'x'
                ? parseHex(data, start + 2, length - 2)
                : parseEscapes(data, start, length);
    }

    public static byte[] parseUuid(String text) {
        if (!UUID.matcher(text).matches()) {
            throw BadInput.syntax(TypeKind.UUID, text);
        }
        return HexFormat.of().parseHex(text.replace("-", "").replace("{", "").replace("}", ""));
    }

    public static void printUuid(byte[] data, int start, TextBuffer out) {
        printHex(data, start, 4, out);
        for (int at = 4; at < 10; at += 2) {
            printHex(data, start + at, 2, out.append('-'));
        }
        printHex(data, start + 10, 6, out.append('-'));
    }

    private static boolean isOctal(byte digit) {
        return digit >= '0' && digit <= '7';
    }
}
