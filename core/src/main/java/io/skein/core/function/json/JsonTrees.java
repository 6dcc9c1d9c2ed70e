package io.skein.core.function.json;

import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.JSONB;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.value.JsonValue.JsonArray;
import io.skein.core.type.value.JsonValue.JsonObject;
import io.skein.core.type.value.JsonValue.JsonString;
import io.skein.core.vector.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that compare or change a {@code jsonb}, on its parsed tree. */
public final class JsonTrees {
    private static final SqlType TEXTS = ArrayType.of(TEXT);

    private JsonTrees() {}

    /** What happens at the end of a path. */
    private enum Edit {
        DELETE,
        REPLACE,
        REPLACE_OR_ADD,
        INSERT_BEFORE,
        INSERT_AFTER
    }

    public static void define(Family family) {
        family.function("@> jsonb_contains", BOOLEAN, JSONB, JSONB).total().tests(row -> contains(row, 0, 1));
        family.function("<@ jsonb_contained", BOOLEAN, JSONB, JSONB).total().tests(row -> contains(row, 1, 0));
        family.function("|| jsonb_concat", JSONB, JSONB, JSONB)
                .total()
                .bytes((row, out) -> concatenate(tree(row, 0), tree(row, 1)).print(out));
        family.function("- jsonb_delete", JSONB, JSONB, TEXT)
                .bytes((row, out) -> withoutKeys(row, List.of(row.bytes(1))).print(out));
        family.function("-", JSONB, JSONB, TEXTS)
                .bytes((row, out) -> withoutKeys(row, texts(row)).print(out));
        family.function("- jsonb_delete", JSONB, JSONB, INTEGER).bytes(JsonTrees::deleteElement);
        family.function("#- jsonb_delete_path", JSONB, JSONB, TEXTS).bytes((row, out) -> edit(row, Edit.DELETE, out));
        family.function("jsonb_set", JSONB, JSONB, TEXTS, JSONB, BOOLEAN)
                .optional(1)
                .bytes((row, out) -> edit(row, !row.has(3) || row.flag(3) ? Edit.REPLACE_OR_ADD : Edit.REPLACE, out));
        family.function("jsonb_insert", JSONB, JSONB, TEXTS, JSONB, BOOLEAN)
                .optional(1)
                .bytes((row, out) ->
                        edit(row, row.has(3) && row.flag(3) ? Edit.INSERT_AFTER : Edit.INSERT_BEFORE, out));
    }

    private static JsonValue tree(Row row, int argument) {
        return JsonValue.parse(row.strings(argument), row.index());
    }

    private static List<@Nullable Object> texts(Row row) {
        if (row.shape(1).dimensions() > 1) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("wrong number of array subscripts");
        }
        return ArrayValue.elements(TEXT, row.bytes(1));
    }

    private static boolean isScalar(JsonValue value) {
        return !(value instanceof JsonArray || value instanceof JsonObject);
    }

    private static JsonValue container(Row row) {
        JsonValue value = tree(row, 0);
        if (isScalar(value)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("cannot change the parts of a JSON scalar");
        }
        return value;
    }

    private static boolean contains(Row row, int whole, int part) {
        return row.state(JsonContainment::new).test(whole, part);
    }

    private static JsonValue concatenate(JsonValue left, JsonValue right) {
        if (left instanceof JsonObject first && right instanceof JsonObject second) {
            first.members().putAll(second.members());
            return first;
        }
        List<JsonValue> elements = new ArrayList<>();
        for (JsonValue operand : List.of(left, right)) {
            elements.addAll(operand instanceof JsonArray array ? array.elements() : List.of(operand));
        }
        return new JsonArray(elements);
    }

    private static JsonValue withoutKeys(Row row, List<? extends @Nullable Object> keys) {
        JsonValue value = container(row);
        if (value instanceof JsonObject object) {
            object.members().keySet().removeIf(keys::contains);
        } else if (value instanceof JsonArray array) {
            array.elements().removeIf(element -> element instanceof JsonString string && keys.contains(string.value()));
        }
        return value;
    }

    private static void deleteElement(Row row, TextBuffer out) {
        if (!(container(row) instanceof JsonArray array)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("cannot delete from object using integer index");
        }
        editElement(array.elements(), row.integer(1), Edit.DELETE, JsonValue.NULL);
        array.print(out);
    }

    private static void edit(Row row, Edit edit, TextBuffer out) {
        JsonValue document = container(row);
        JsonValue value = edit == Edit.DELETE ? JsonValue.NULL : tree(row, 2);
        List<@Nullable Object> path = texts(row);
        // With nothing to change in an empty document, PostgreSQL does not look at the path.
        boolean empty = row.length(0) == "[]".length();
        JsonValue parent = empty && (edit == Edit.DELETE || edit == Edit.REPLACE) ? null : document;
        for (int i = 0; i < path.size() && parent != null; i++) {
            if (!(path.get(i) instanceof Bytes step)) {
                throw SqlState.NULL_VALUE_NOT_ALLOWED.error("path element at position %d is null", i + 1);
            }
            if (i < path.size() - 1) {
                parent = child(parent, step);
            } else if (parent instanceof JsonObject object) {
                editMember(object.members(), step, edit, value);
            } else if (parent instanceof JsonArray array) {
                editElement(array.elements(), index(step), edit, value);
            }
        }
        document.print(out);
    }

    private static @Nullable JsonValue child(JsonValue parent, Bytes step) {
        if (parent instanceof JsonArray array) {
            int size = array.elements().size();
            int index = index(step);
            return index >= -size && index < size ? array.elements().get(Math.floorMod(index, size)) : null;
        }
        return parent instanceof JsonObject object ? object.members().get(step) : null;
    }

    private static int index(Bytes step) {
        return JsonLookups.index(step.toString())
                .orElseThrow(() ->
                        SqlState.INVALID_TEXT_REPRESENTATION.error("path element is not an integer: \"%s\"", step));
    }

    private static void editMember(Map<Bytes, JsonValue> members, Bytes key, Edit edit, JsonValue value) {
        switch (edit) {
            case DELETE -> members.remove(key);
            case REPLACE -> members.replace(key, value);
            case REPLACE_OR_ADD -> members.put(key, value);
            case INSERT_BEFORE, INSERT_AFTER -> {
                if (members.putIfAbsent(key, value) != null) {
                    throw SqlState.INVALID_PARAMETER_VALUE.error("cannot replace existing key \"%s\"", key);
                }
            }
        }
    }

    private static void editElement(List<JsonValue> elements, int index, Edit edit, JsonValue value) {
        int place = index < 0 ? index + elements.size() : index;
        if (place < 0 || place >= elements.size()) {
            if (edit != Edit.DELETE && edit != Edit.REPLACE) {
                elements.add(place < 0 ? 0 : elements.size(), value);
            }
            return;
        }
        switch (edit) {
            case DELETE -> elements.remove(place);
            case REPLACE, REPLACE_OR_ADD -> elements.set(place, value);
            case INSERT_BEFORE -> elements.add(place, value);
            case INSERT_AFTER -> elements.add(place + 1, value);
        }
    }
}
