package io.skein.core.function.json;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.core.type.value.JsonReader;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions that make rows of JSON objects, and the one that makes an object of a row. */
public final class JsonRows {
    private static final Pattern FILLERS = Pattern.compile("jsonb?_(to|populate)_record(set)?");

    private JsonRows() {}

    public static void define(Family family) {
        TypePattern base = TypePattern.Polymorphic.ELEMENT;
        for (SqlType type : List.of(BuiltinTypes.JSON, BuiltinTypes.JSONB)) {
            String name = type.catalogName();
            family.function(name + "_to_record", RowType.RECORD, type).stable().rows(JsonRows::row);
            family.function(name + "_to_recordset", RowType.RECORD, type)
                    .stable()
                    .generates(JsonRows::rows);
            family.function(name + "_populate_record", base, base, type)
                    .stable()
                    .takingNulls()
                    .rows(JsonRows::row);
            family.function(name + "_populate_recordset", base, base, type)
                    .stable()
                    .takingNulls()
                    .generates(JsonRows::rows);
        }
        family.function("row_to_json", BuiltinTypes.JSON, RowType.RECORD, BuiltinTypes.BOOLEAN)
                .optional(1)
                .stable()
                .bytes(JsonRows::object);
    }

    /** Whether a function of this name fills rows, and so leaves the domains of their fields to be enforced. */
    public static boolean fillsRows(String function) {
        return function.startsWith("json") && FILLERS.matcher(function).matches();
    }

    private static void object(Row call, TextBuffer out) {
        RowType type = Objects.requireNonNull(RowType.of(call.type(0)));
        String separator = call.has(1) && call.flag(1) ? ",\n " : ",";
        type.printJson(call.form(type), call.vector(0), call.index(), separator, out);
    }

    private static void row(Row call) {
        JsonPopulation population = population(call);
        int document = call.count() - 1;
        if (call.isNull(document)) {
            call.setArgument(0);
        } else {
            population.open(call.strings(document), call.index());
            population.readObject(base(call), call.index(), call.result(), call.index());
        }
    }

    private static GeneratedRows rows(Row call) {
        JsonPopulation population = population(call);
        int document = call.count() - 1;
        if (call.isNull(document)) {
            return (results, at) -> false;
        }
        JsonReader reader = population.open(call.strings(document), call.index());
        return JsonLookups.eachItem(
                reader, '[', (results, at) -> population.readObject(base(call), call.index(), results[0], at));
    }

    /** The rows whose fields stand where an object has no member, if the call has such an argument. */
    private static @Nullable Vector base(Row call) {
        return call.count() == 2 ? call.vector(0) : null;
    }

    private static JsonPopulation population(Row call) {
        RowType type = RowType.of(call.resultType());
        if (type == null) {
            throw SqlState.DATATYPE_MISMATCH.error("the row to populate is of type %s", call.resultType());
        }
        return new JsonPopulation(type, call.form(type));
    }
}
