package io.skein.core.function.json;

import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Row;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.value.JsonValue.JsonArray;
import io.skein.core.type.value.JsonValue.JsonObject;
import io.skein.core.vector.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sets the part of a {@code jsonb} that some subscripts lead to, and makes whatever is missing on the way. The arguments
 * are the document, the value and the subscripts.
 */
public record JsonAssignment() implements Function<CallSite, Kernel> {
    private static final int FIRST_STEP = 2;

    /** As many as an array of PostgreSQL's {@code jsonb} can hold. */
    private static final int MOST_ELEMENTS = (1 << 25) - 1;

    @Override
    public Kernel apply(CallSite site) {
        return Row.kernel(site, row -> {
            TextBuffer out = row.buffer();
            changed(document(row), row, FIRST_STEP).print(out);
            row.setBytes(out);
        });
    }

    private static JsonValue document(Row row) {
        for (int step = FIRST_STEP; step < row.count(); step++) {
            if (row.isNull(step)) {
                throw SqlState.NULL_VALUE_NOT_ALLOWED.error("jsonb subscript in assignment must not be null");
            }
        }
        return row.isNull(0)
                ? container(row.type(FIRST_STEP).kind().isInteger())
                : JsonValue.parse(row.strings(0), row.index());
    }

    /** The part that the steps before this one lead to, which is null if it is missing, with the rest assigned. */
    private static JsonValue changed(@Nullable JsonValue part, Row row, int step) {
        if (step == row.count()) {
            return row.isNull(1) ? JsonValue.NULL : JsonValue.parse(row.strings(1), row.index());
        }
        String key = row.type(step).kind().isInteger() ? Long.toString(row.getLong(step)) : row.text(step);
        OptionalInt index = JsonLookups.index(key);
        JsonValue parent = part == null ? container(index.isPresent()) : part;
        if (parent instanceof JsonObject object) {
            object.members().compute(Bytes.utf8(key), (name, member) -> changed(member, row, step + 1));
        } else if (parent instanceof JsonArray array) {
            int place = index.orElseThrow(
                    () -> SqlState.INVALID_TEXT_REPRESENTATION.error("path element is not an integer: \"%s\"", key));
            changeElement(array.elements(), part == null ? Math.max(place, 0) : place, row, step);
        } else {
            throw SqlState.INVALID_PARAMETER_VALUE.error("cannot set key \"%s\" of a JSON scalar", key);
        }
        return parent;
    }

    private static void changeElement(List<JsonValue> elements, int index, Row row, int step) {
        int place = index < 0 ? index + elements.size() : index;
        if (place < 0) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("path element is out of range: %d", index);
        }
        if (place >= MOST_ELEMENTS) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("a JSON array cannot have %d elements", place + 1);
        }
        JsonValue element = changed(place < elements.size() ? elements.get(place) : null, row, step + 1);
        while (elements.size() <= place) {
            elements.add(JsonValue.NULL);
        }
        elements.set(place, element);
    }

    private static JsonValue container(boolean array) {
        return array ? new JsonArray(new ArrayList<>()) : JsonObject.empty();
    }
}
