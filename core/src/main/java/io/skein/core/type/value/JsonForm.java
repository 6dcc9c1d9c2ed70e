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
        int start = out.length();
        type.printJson(context, source, row, out);
        boolean quoted = switch (type.jsonShape()) {
            case STRING -> true;
            case NUMBER -> !Ascii.isDigit(out.data()[out.length() - 1]);
            case LITERAL, DOCUMENT -> false;
        };
        if (quoted) {
            quoteFrom(start, out);
        }
    }

    /** Appends a value as the name of an object's member, which is a string whatever the type. */
    public void printKey(Vector source, int row, TextBuffer out) {
        if (source.isNull(row)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("null value not allowed for object key");
        }
        if (type.jsonShape() == JsonShape.DOCUMENT) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("key value must be scalar, not array, composite, or json");
        }
        int start = out.length();
        type.printJson(context, source, row, out);
        quoteFrom(start, out);
    }

    private static void quoteFrom(int start, TextBuffer out) {
        byte[] plain = Arrays.copyOfRange(out.data(), start, out.length());
        out.truncate(start);
        JsonValue.quote(plain, 0, plain.length, out);
    }
}
