package io.skein.core.type.value;

import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A parsed {@code jsonb} value. It prints as the canonical text, which is how the type is held. */
public sealed interface JsonValue {
    JsonValue NULL = new JsonNull();

    /** The order of an object's keys: the shorter first, then by their bytes. */
    Comparator<Bytes> KEY_ORDER = Comparator.comparingInt(Bytes::length).thenComparing(Comparator.naturalOrder());

    public static JsonValue parse(byte[] data, int start, int length) {
        return new JsonReader().open(data, start, length).readDocument();
    }

    public static JsonValue parse(BytesVector source, int row) {
        return parse(source.data(), source.starts()[row], source.lengths()[row]);
    }

    /** Bytes whose unsigned order and equality are those of {@code jsonb}. No key is a prefix of another. */
    public static byte[] sortKey(byte[] data, int start, int length) {
        return JsonOrder.key(parse(data, start, length));
    }

    /** Appends text as a JSON string. */
    public static void quote(byte[] data, int start, int length, TextBuffer out) {
        out.append('"');
        int end = start + length;
        for (int from = start; from < end; ) {
            int at = JsonReader.plainEnd(data, from, end);
            out.append(data, from, at - from);
            if (at < end) {
                int escape = "\"\\\b\f\n\r\t".indexOf(data[at]);
                if (escape >= 0) {
                    out.append('\\').append("\"\\bfnrt".charAt(escape));
                } else {
                    out.append("\\u00").append(HexFormat.of().toHexDigits(data[at]));
                }
            }
            from = at + 1;
        }
        out.append('"');
    }

    void print(TextBuffer out);

    record JsonNull() implements JsonValue {
        @Override
        public void print(TextBuffer out) {
            out.append("null");
        }
    }

    record JsonBoolean(boolean value) implements JsonValue {
        @Override
        public void print(TextBuffer out) {
            out.append(Boolean.toString(value));
        }
    }

    record JsonNumber(BigDecimal value) implements JsonValue {
        @Override
        public void print(TextBuffer out) {
            out.append(value.toPlainString());
        }
    }

    record JsonString(Bytes value) implements JsonValue {
        @Override
        public void print(TextBuffer out) {
            quote(value.array(), 0, value.length(), out);
        }
    }

    /** Its list belongs to whoever parsed it, and may be changed in place. */
    record JsonArray(List<JsonValue> elements) implements JsonValue {
        @Override
        public void print(TextBuffer out) {
            out.append('[');
            String separator = "";
            for (JsonValue element : elements) {
                element.print(out.append(separator));
                separator = ", ";
            }
            out.append(']');
        }
    }

    /** Its map, which is in {@link #KEY_ORDER}, belongs to whoever parsed it, and may be changed in place. */
    record JsonObject(Map<Bytes, JsonValue> members) implements JsonValue {
        public static JsonObject empty() {
            return new JsonObject(new TreeMap<>(KEY_ORDER));
        }

        @Override
        public void print(TextBuffer out) {
            out.append('{');
            String separator = "";
            for (Map.Entry<Bytes, JsonValue> member : members.entrySet()) {
                quote(member.getKey().array(), 0, member.getKey().length(), out.append(separator));
                member.getValue().print(out.append(": "));
                separator = ", ";
            }
            out.append('}');
        }
    }
}
