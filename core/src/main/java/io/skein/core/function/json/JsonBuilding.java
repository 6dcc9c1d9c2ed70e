package io.skein.core.function.json;

import static io.skein.core.type.TypePattern.Polymorphic.ANY;
import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.JSON;
import static io.skein.core.type.builtin.BuiltinTypes.JSONB;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayText;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.value.JsonReader;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.function.BiConsumer;

/** Functions that write a document. For {@code jsonb} the text is made canonical afterwards. */
public final class JsonBuilding {
    private static final SqlType TEXTS = ArrayType.of(TEXT);

    private JsonBuilding() {}

    public static void define(Family family) {
        for (SqlType type : List.of(JSON, JSONB)) {
            String name = type.catalogName();
            family.function("to_" + name, type, ANY).stable().bytes(document((row, out) -> value(row, 0, out)));
            family.variadic(name + "_build_array", type, ANY)
                    .optional(1)
                    .stable()
                    .takingNulls()
                    .bytes(document(JsonBuilding::array));
            family.variadic(name + "_build_object", type, ANY)
                    .optional(1)
                    .stable()
                    .takingNulls()
                    .bytes(document(JsonBuilding::object));
            family.function(name + "_object", type, TEXTS, TEXTS)
                    .optional(1)
                    .bytes(document(JsonBuilding::objectOfArrays));
            family.function(name + "_strip_nulls", type, type)
                    .bytes(document((row, out) -> stripNulls(open(row), out)));
        }
        family.function("array_to_json", JSON, ARRAY, BOOLEAN)
                .optional(1)
                .stable()
                .bytes(JsonBuilding::arrayToJson);
        family.function("jsonb_pretty", TEXT, JSONB).total().bytes((row, out) -> indent(open(row), 0, out));
    }

    private static BiConsumer<Row, TextBuffer> document(BiConsumer<Row, TextBuffer> writer) {
        return writer.andThen((row, out) -> {
            if (row.resultType().kind() == TypeKind.JSONB) {
                CallForms.of(row).canonicalize(out);
            }
        });
    }

    private static JsonReader open(Row row) {
        return new JsonReader().open(row.strings(0), row.index());
    }

    private static void value(Row row, int argument, TextBuffer out) {
        CallForms.of(row).printValue(argument, out);
    }

    private static void arrayToJson(Row row, TextBuffer out) {
        JsonForm elementForm = JsonForm.of(row.type(0).elementType(), row.zone());
        ArrayText.printJson(elementForm, row.strings(0), row.index(), row.has(1) && row.flag(1) ? ",\n " : ",", out);
    }

    private static void array(Row row, TextBuffer out) {
        out.append('[');
        for (int i = 0; i < row.count(); i++) {
            value(row, i, out.append(i == 0 ? "" : ", "));
        }
        out.append(']');
    }

    private static void object(Row row, TextBuffer out) {
        if (row.count() % 2 != 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("argument list must have even number of elements");
        }
        CallForms forms = CallForms.of(row);
        out.append('{');
        for (int i = 0; i < row.count(); i += 2) {
            if (row.isNull(i) && row.resultType().kind() == TypeKind.JSONB) {
                throw SqlState.INVALID_PARAMETER_VALUE.error("argument %d: key must not be null", i + 1);
            }
            forms.printLabel(i, out);
            forms.printValue(i + 1, out);
        }
        out.append('}');
    }

    /** From an array of keys and one of values, from one in which they alternate, or from one of pairs. */
    private static void objectOfArrays(Row row, TextBuffer out) {
        int stride = row.has(1) ? 1 : 2;
        ArrayShape shape = row.shape(0);
        boolean paired = !row.has(1) && shape.dimensions() == 2 && shape.itemSize() == 2;
        if ((shape.dimensions() > 1 && !paired) || (row.has(1) && row.shape(1).dimensions() > 1)) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("wrong number of array subscripts");
        }
        if (row.has(1) ? row.size(0) != row.size(1) : row.size(0) % 2 != 0) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("there must be as many keys as values");
        }
        Vector keys = row.elements(0);
        Vector values = row.has(1) ? row.elements(1) : keys;
        JsonForm form = JsonForm.of(TEXT, row.zone());
        out.append('{');
        for (int i = 0; i < row.size(0); i += stride) {
            form.printKey(keys, i, out.append(i == 0 ? "" : ", "));
            form.print(values, i + stride - 1, out.append(" : "));
        }
        out.append('}');
    }

    private static void stripNulls(JsonReader reader, TextBuffer out) {
        int bracket = reader.peek();
        if (bracket != '{' && bracket != '[') {
            copyScalar(reader, out);
            return;
        }
        char close = bracket == '{' ? '}' : ']';
        int empty = out.append(bracket).length();
        for (boolean more = reader.enter(); more; more = reader.nextItem(close)) {
            int before = out.length();
            out.append(before > empty ? "," : "");
            if (bracket == '{') {
                quote(reader.readKey(), out).append(':');
            }
            boolean dropped = bracket == '{' && reader.peek() == 'n';
            stripNulls(reader, out);
            out.truncate(dropped ? before : out.length());
        }
        out.append(close);
    }

    private static void indent(JsonReader reader, int depth, TextBuffer out) {
        int bracket = reader.peek();
        if (bracket != '{' && bracket != '[') {
            copyScalar(reader, out);
            return;
        }
        char close = bracket == '{' ? '}' : ']';
        int empty = out.append(bracket).length();
        for (boolean more = reader.enter(); more; more = reader.nextItem(close)) {
            out.append(out.length() > empty ? ",\n" : "\n").repeat(' ', 4 * (depth + 1));
            if (bracket == '{') {
                quote(reader.readKey(), out).append(": ");
            }
            indent(reader, depth + 1, out);
        }
        out.append('\n').repeat(' ', 4 * depth).append(close);
    }

    private static TextBuffer quote(TextBuffer text, TextBuffer out) {
        JsonValue.quote(text.data(), 0, text.length(), out);
        return out;
    }

    private static void copyScalar(JsonReader reader, TextBuffer out) {
        if (reader.peek() == '"') {
            quote(reader.readString(), out);
            return;
        }
        int start = reader.position();
        reader.skipValue();
        out.append(reader.data(), start, reader.position() - start);
    }
}
