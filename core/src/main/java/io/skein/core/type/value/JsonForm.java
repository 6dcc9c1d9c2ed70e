package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.JsonShape;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** Prints the values of one type as JSON, as {@code to_json} does. */
public record JsonForm(SqlType type, TextContext context) {
    public static JsonForm of(SqlType type, Zone zone) {
        return new JsonForm(type, TextForm.of(type, zone));
    }

    /** Appends a value, which may be NULL. */
    public void print(Vector source, int row, TextBuffer out) {
        if (source.isNull(row)) {
            out.append("null");
            return;
        }
        JsonShape shape = type.jsonShape();
        int start = out.length();
        if (shape != JsonShape.STRING) {
            type.printJson(context, source, row, out);
            // NaN and the infinities are no numbers to JSON.
            if (shape != JsonShape.NUMBER || Ascii.isDigit(out.data()[out.length() - 1])) {
                return;
            }
            out.truncate(start);
        }
        printQuoted(source, row, out);
    }

    /** Appends a value as the name of an object's member, which is a string whatever the type. */
    public void printKey(Vector source, int row, TextBuffer out) {
        if (source.isNull(row)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("null value not allowed for object key");
        }
        if (type.jsonShape() == JsonShape.DOCUMENT) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("key value must be scalar, not array, composite, or json");
        }
        printQuoted(source, row, out);
    }

    private void printQuoted(Vector source, int row, TextBuffer out) {
        int start = out.append('"').length();
        type.printJson(context, source, row, out);
        if (JsonReader.plainEnd(out.data(), start, out.length()) == out.length()) {
            out.append('"');
            return;
        }
        byte[] plain = Arrays.copyOfRange(out.data(), start, out.length());
        out.truncate(start - 1);
        JsonValue.quote(plain, 0, plain.length, out);
    }
}
