package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.BytesVector;
import java.nio.charset.StandardCharsets;

/** The text of {@code bytea} and {@code uuid}. */
public final class BinaryText {
    private static final byte[] HEX_DIGITS = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);
    private static final int UUID_BYTES = 16;

    private BinaryText() {}

    public static void printHex(byte[] data, int start, int length, TextBuffer out) {
        int at = out.extend(2L * length);
        byte[] digits = out.data();
        for (int i = 0; i < length; i++) {
            digits[at + 2 * i] = HEX_DIGITS[(data[start + i] >> 4) & 15];
            digits[at + 2 * i + 1] = HEX_DIGITS[data[start + i] & 15];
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

    /** Reads 32 digits, perhaps in braces. A hyphen may stand between any two groups of four. */
    public static void parseUuid(byte[] data, int start, int length, BytesVector target, int row) {
        boolean braced = length > 1 && data[start] == '{' && data[start + length - 1] == '}';
        int at = braced ? start + 1 : start;
        int end = braced ? start + length - 1 : start + length;
        int to = target.allocate(row, UUID_BYTES);
        byte[] bytes = target.data();
        int read = 0;
        int invalid = 0;
        for (; read < UUID_BYTES && at + 1 < end; read++, at += 2) {
            if (data[at] == '-' && read > 0 && read % 2 == 0 && at + 2 < end) {
                at++;
            }
            int value = (Ascii.hexValue(data[at]) << 4) | Ascii.hexValue(data[at + 1]);
            invalid |= value;
            bytes[to + read] = (byte) value;
        }
        if (invalid < 0 || read < UUID_BYTES || at < end) {
            throw BadInput.syntax(TypeKind.UUID, Utf8.decode(data, start, length));
        }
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
