package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;

/** Prints the values of one type as JSON, as {@code to_json} does. */
public record JsonForm(SqlType type, Zone zone) {
    public static JsonForm of(SqlType type, Zone zone) {
        return new JsonForm(type, zone);
    }

    /** Appends a value, which may be NULL. */
    public void print(Vector source, int row, TextBuffer out) {
        if (source.isNull(row)) {
            out.append("null");
            return;
        }
        switch (type.kind()) {
            case JSON, JSONB -> out.append((BytesVector) source, row);
            case ARRAY -> printArray((BytesVector) source, row, out);
            case BOOLEAN, SMALLINT, INTEGER, BIGINT -> printScalar(source, row, out);
            case REAL, DOUBLE, NUMERIC -> {
                int start = out.length();
                printScalar(source, row, out);
                if (!Ascii.isDigit(out.data()[out.length() - 1])) {
                    quoteFrom(start, out);
                }
            }
            default -> printKey(source, row, out);
        }
    }

    /** Appends a value as the name of an object's member, which is a string whatever the type. */
    public void printKey(Vector source, int row, TextBuffer out) {
        TypeKind kind = type.kind();
        if (source.isNull(row)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("null value not allowed for object key");
        }
        if (kind == TypeKind.ARRAY || kind == TypeKind.JSON || kind == TypeKind.JSONB) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("key value must be scalar, not array or json");
        }
        int start = out.length();
        printScalar(source, row, out);
        quoteFrom(start, out);
    }

    private void printScalar(Vector source, int row, TextBuffer out) {
        switch (type.kind()) {
            case BOOLEAN -> out.append(Boolean.toString(((LongVector) source).values()[row] != 0));
            case TIMESTAMP -> DateTimeText.printTimestamp(((LongVector) source).values()[row], null, 'T', out);
            case TIMESTAMPTZ -> DateTimeText.printTimestamp(((LongVector) source).values()[row], zone, 'T', out);
            default -> TextForm.of(type, zone).print(source, row, out);
        }
    }

    private void printArray(BytesVector source, int row, TextBuffer out) {
        JsonForm element = of(type.elementType(), zone);
        Vector elements = Vector.of(element.type);
        int size = ArrayValue.unpack(source, row, elements);
        out.append('[');
        for (int i = 0; i < size; i++) {
            element.print(elements, i, i == 0 ? out : out.append(','));
        }
        out.append(']');
    }

    private static void quoteFrom(int start, TextBuffer out) {
        byte[] plain = Arrays.copyOfRange(out.data(), start, out.length());
        out.truncate(start);
        JsonValue.quote(plain, 0, plain.length, out);
    }
}
