package io.skein.core.function.json;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.PackedValue;
import io.skein.core.type.row.RowType;
import io.skein.core.type.row.UnpackedRow;
import io.skein.core.type.value.JsonReader;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON objects as rows of one type. A member fills the field of its name, and the other members are ignored. */
final class JsonPopulation {
    private final RowType result;
    private final TextContext context;
    private final JsonReader reader = new JsonReader();

    JsonPopulation(RowType result, TextContext context) {
        this.result = requireFields(result);
        this.context = context;
    }

    private static RowType requireFields(RowType type) {
        if (type.isShapeless()) {
            throw SqlError.unsupported("making a record of JSON without a column definition list");
        }
        return type;
    }

    JsonReader open(BytesVector documents, int row) {
        return reader.open(documents, row);
    }

    /**
     * Reads the object that comes next.
     *
     * @param base holds the row whose fields stand where the object has no member
     */
    void readObject(@Nullable Vector base, int baseRow, Vector target, int row) {
        readObject(result, base, baseRow).copyTo((BytesVector) target, row);
    }

    private TextBuffer readObject(RowType type, @Nullable Vector base, int baseRow) {
        requireFields(type);
        // Of several members with one name only the last is converted, so all are found first.
        Map<String, Integer> members = new HashMap<>();
        for (boolean more = JsonLookups.expect(reader, '{').enter(); more; more = reader.nextItem('}')) {
            members.put(reader.readKey().toString(), reader.position());
            reader.skipValue();
        }
        int end = reader.position();
        Vector[] defaults = base == null || base.isNull(baseRow) ? null : new UnpackedRow(type).read(base, baseRow);
        TextBuffer packed = new TextBuffer();
        for (int field = 0; field < type.size(); field++) {
            Integer member = members.get(type.names().get(field));
            if (member != null) {
                reader.seek(member);
                PackedValue.append(read(type.parts().get(field), defaults == null ? null : defaults[field]), 0, packed);
            } else if (defaults != null) {
                PackedValue.append(defaults[field], 0, packed);
            } else {
                PackedValue.appendNull(packed);
            }
        }
        reader.seek(end);
        return packed;
    }

    /** The next value, as the first of a vector. A string is the text of a value of any type but JSON's own. */
    private Vector read(SqlType type, @Nullable Vector base) {
        Vector value = Vector.of(type);
        value.reset(1);
        int first = reader.peek();
        RowType row = RowType.of(type);
        if (first == 'n') {
            reader.skipValue();
            value.setNull(0);
        } else if (row != null && first != '"') {
            readObject(row, base, 0).copyTo((BytesVector) value, 0);
        } else {
            TextBuffer text = readText(type);
            type.parse(context, text.data(), 0, text.length(), value, 0);
        }
        return value;
    }

    private TextBuffer readText(SqlType type) {
        int first = reader.peek();
        if (first == '"' && type.kind() != TypeKind.JSON && type.kind() != TypeKind.JSONB) {
            return reader.readString();
        }
        TextBuffer text = new TextBuffer();
        if (type.element() != null) {
            if (first != '[') {
                throw SqlState.INVALID_TEXT_REPRESENTATION.error("expected a JSON array for type %s", type);
            }
            appendArray(type.elementType(), dimensions(), text);
            return text;
        }
        int start = reader.position();
        reader.skipValue();
        return text.append(reader.data(), start, reader.position() - start);
    }

    /** The first element's depth gives the dimensions of the array that comes next. Any deeper array is an element. */
    private int dimensions() {
        int start = reader.position();
        int dimensions = 0;
        for (boolean more = true; more && reader.peek() == '['; more = reader.enter()) {
            dimensions++;
        }
        reader.seek(start);
        ArrayShape.checkDimensions(dimensions);
        return dimensions;
    }

    /** Spells a JSON array as an array's literal, whose reader then checks that it is rectangular. */
    private void appendArray(SqlType element, int dimensions, TextBuffer literal) {
        int empty = literal.append('{').length();
        for (boolean more = reader.enter(); more; more = reader.nextItem(']')) {
            literal.append(literal.length() > empty ? "," : "");
            if (dimensions > 1 && reader.peek() == '[') {
                appendArray(element, dimensions - 1, literal);
                continue;
            }
            Object datum = read(element, null).get(0);
            literal.append(
                    datum == null
                            ? "NULL"
                            : quoted(TextForm.of(element, context).print(datum)));
        }
        literal.append('}');
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
