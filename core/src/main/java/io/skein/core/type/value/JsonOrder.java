package io.skein.core.type.value;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.JsonValue.JsonArray;
import io.skein.core.type.value.JsonValue.JsonBoolean;
import io.skein.core.type.value.JsonValue.JsonNumber;
import io.skein.core.type.value.JsonValue.JsonObject;
import io.skein.core.type.value.JsonValue.JsonString;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Words;
import java.math.BigDecimal;

/** Writes the order of {@code jsonb} as bytes: first by kind, containers then by size, and last by contents. */
final class JsonOrder {
    /** PostgreSQL puts an empty array below everything, though only at the top level. */
    private static final int EMPTY_DOCUMENT = 0;

    private static final int NULL = 1;
    private static final int STRING = 2;
    private static final int NEGATIVE = 3;
    private static final int ZERO = 4;
    private static final int POSITIVE = 5;
    private static final int FALSE = 6;
    private static final int TRUE = 7;
    private static final int ARRAY = 8;
    private static final int OBJECT = 9;

    private JsonOrder() {}

    static byte[] key(JsonValue value) {
        if (value instanceof JsonArray array && array.elements().isEmpty()) {
            return new byte[] {EMPTY_DOCUMENT};
        }
        TextBuffer key = new TextBuffer();
        write(value, key);
        return key.toBytes().array();
    }

    private static void write(JsonValue value, TextBuffer key) {
        if (value instanceof JsonString string) {
            writeString(string.value(), key.append(STRING));
        } else if (value instanceof JsonNumber number) {
            writeNumber(number.value().stripTrailingZeros(), key);
        } else if (value instanceof JsonBoolean flag) {
            key.append(flag.value() ? TRUE : FALSE);
        } else if (value instanceof JsonArray array) {
            writeUnsigned(array.elements().size(), key.append(ARRAY));
            array.elements().forEach(element -> write(element, key));
        } else if (value instanceof JsonObject object) {
            writeUnsigned(object.members().size(), key.append(OBJECT));
            object.members().forEach((name, member) -> write(member, writeString(name, key)));
        } else {
            key.append(NULL);
        }
    }

    private static TextBuffer writeString(Bytes text, TextBuffer key) {
        return key.append(text.array(), 0, text.length()).append(0);
    }

    private static void writeNumber(BigDecimal number, TextBuffer key) {
        int sign = number.signum();
        key.append(sign < 0 ? NEGATIVE : sign == 0 ? ZERO : POSITIVE);
        int start = key.length();
        writeUnsigned((number.precision() - number.scale()) ^ Integer.MIN_VALUE, key);
        key.append(number.unscaledValue().abs().toString()).append(0);
        for (int at = start; sign < 0 && at < key.length(); at++) {
            key.data()[at] = (byte) ~key.data()[at];
        }
    }

    private static void writeUnsigned(int value, TextBuffer key) {
        int at = key.extend(Integer.BYTES);
        Words.putInt(key.data(), at, Integer.reverseBytes(value));
    }
}
