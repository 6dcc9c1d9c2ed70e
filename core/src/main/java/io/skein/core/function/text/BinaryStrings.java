package io.skein.core.function.text;

import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.BYTEA;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.BinaryText;
import io.skein.core.type.value.Encodings;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Bytes;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnmappableCharacterException;
import java.util.Base64;
import java.util.List;

/** Functions between text and bytes, and of single bytes and bits. */
public final class BinaryStrings {
    private static final Base64.Encoder BASE64 = Base64.getMimeEncoder(76, new byte[] {'\n'});
    private static final int BASE64_BYTES_PER_LINE = 57;

    private BinaryStrings() {}

    public static void define(Family family) {
        family.function("encode", TEXT, BYTEA, TEXT).bytes(BinaryStrings::encode);
        family.function("decode", BYTEA, TEXT, TEXT)
                .rows(row -> row.result().set(row.index(), Bytes.wrap(decode(row))));
        family.function("convert_to", BYTEA, TEXT, TEXT).bytes(BinaryStrings::convertTo);
        family.function("convert_from", TEXT, BYTEA, TEXT).bytes(BinaryStrings::convertFrom);
        Normalization.define(family);
        for (SqlType type : List.of(INTEGER, BIGINT)) {
            family.function("to_hex", TEXT, type).total().texts(row -> Long.toHexString(unsigned(row)));
            family.function("to_oct", TEXT, type).total().texts(row -> Long.toOctalString(unsigned(row)));
            family.function("to_bin", TEXT, type).total().texts(row -> Long.toBinaryString(unsigned(row)));
        }
        family.function("get_byte", INTEGER, BYTEA, INTEGER)
                .longs(row -> row.data(0)[row.start(0) + place(row, 1)] & 0xFF);
        family.function("get_bit", INTEGER, BYTEA, BIGINT)
                .longs(row -> (row.data(0)[row.start(0) + place(row, Byte.SIZE)] >> (row.integer(1) & 7)) & 1);
        family.function("set_byte", BYTEA, BYTEA, INTEGER, INTEGER)
                .bytes((row, out) ->
                        out.append(row.strings(0), row.index()).data()[place(row, 1)] = (byte) row.integer(2));
        family.function("set_bit", BYTEA, BYTEA, BIGINT, INTEGER).bytes(BinaryStrings::setBit);
        family.function("bit_count", BIGINT, BYTEA)
                .total()
                .longs(row -> new BigInteger(1, row.data(0), row.start(0), row.length(0)).bitCount());
    }

    private static void encode(Row row, TextBuffer out) {
        byte[] bytes = row.bytes(0).array();
        switch (Ascii.toLowerCase(row.text(1))) {
            case "hex" -> BinaryText.printHex(bytes, 0, bytes.length, out);
            case "base64" ->
                out.append(BASE64.encodeToString(bytes))
                        .append(bytes.length > 0 && bytes.length % BASE64_BYTES_PER_LINE == 0 ? "\n" : "");
            case "escape" -> {
                for (byte value : bytes) {
                    if (value <= 0) {
                        out.append('\\').appendMagnitude(Long.parseLong(Integer.toOctalString(value & 0xFF)), 3);
                    } else {
                        out.repeat(value, value == '\\' ? 2 : 1);
                    }
                }
            }
            default -> throw unrecognized(row);
        }
    }

    private static byte[] decode(Row row) {
        return switch (Ascii.toLowerCase(row.text(1))) {
            case "hex" -> BinaryText.parseHex(row.data(0), row.start(0), row.length(0));
            case "base64" -> decodeBase64(row.text(0).replaceAll("[ \t\r\n]", ""));
            case "escape" -> BinaryText.parseEscapes(row.data(0), row.start(0), row.length(0));
            default -> throw unrecognized(row);
        };
    }

    private static byte[] decodeBase64(String digits) {
        if (digits.length() % 4 != 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid base64 end sequence");
        }
        try {
            return Base64.getDecoder().decode(digits);
        } catch (IllegalArgumentException e) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid base64 sequence: %s", e.getMessage());
        }
    }

    private static void convertTo(Row row, TextBuffer out) {
        try {
            ByteBuffer bytes = Encodings.named(row.text(1)).newEncoder().encode(CharBuffer.wrap(row.text(0)));
            int length = bytes.remaining();
            int at = out.extend(length);
            bytes.get(out.data(), at, length);
        } catch (CharacterCodingException e) {
            throw SqlState.UNTRANSLATABLE_CHARACTER.error(
                    "a character has no equivalent in encoding \"%s\"", row.text(1));
        }
    }

    private static void convertFrom(Row row, TextBuffer out) {
        Charset encoding = Encodings.named(row.text(1));
        ByteBuffer bytes = ByteBuffer.wrap(row.data(0), row.start(0), row.length(0));
        try {
            out.append(encoding.newDecoder().decode(bytes).toString());
        } catch (CharacterCodingException e) {
            throw Encodings.undecodable(e instanceof UnmappableCharacterException, encoding);
        }
        // Java decodes a zero byte, which text cannot hold.
        Utf8.validate(out.data(), 0, out.length());
    }

    private static long unsigned(Row row) {
        return row.type(0).kind() == TypeKind.INTEGER ? Integer.toUnsignedLong(row.integer(0)) : row.getLong(0);
    }

    /** The byte that the second argument names, which counts in so many units to the byte. */
    private static int place(Row row, int unitsPerByte) {
        long limit = (long) row.length(0) * unitsPerByte;
        if (row.getLong(1) < 0 || row.getLong(1) >= limit) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("index %d out of valid range, 0..%d", row.getLong(1), limit - 1);
        }
        return (int) (row.getLong(1) / unitsPerByte);
    }

    private static void setBit(Row row, TextBuffer out) {
        int place = place(row, Byte.SIZE);
        if (row.integer(2) != 0 && row.integer(2) != 1) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("new bit must be 0 or 1");
        }
        int bit = row.integer(1) & 7;
        byte[] bytes = out.append(row.strings(0), row.index()).data();
        bytes[place] = (byte) ((bytes[place] & ~(1 << bit)) | (row.integer(2) << bit));
    }

    private static SqlError unrecognized(Row row) {
        return SqlState.INVALID_PARAMETER_VALUE.error("unrecognized encoding: \"%s\"", row.text(1));
    }
}
