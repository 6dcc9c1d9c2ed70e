package io.skein.core.function.json;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.FunctionBuilder;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.function.regex.RegexFunctions;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.jsonpath.JsonPath;
import io.skein.core.type.jsonpath.JsonPathType;
import io.skein.core.type.jsonpath.PathNode;
import io.skein.core.type.value.JsonValue;
import io.skein.core.vector.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The functions and operators that apply a {@code jsonpath}. Their arguments are the document, the path, its variables, and whether to be silent. */
public final class JsonPathFunctions {
    private JsonPathFunctions() {}

    /** @param failed whether a silenced error has cut the items short */
    private record Selected(List<JsonValue> items, boolean failed) {}

    private record Compiled(JsonPath path, Map<PathNode, Predicate<Bytes>> regexes) {}

    public static void define(Family family) {
        family.function("@?", BuiltinTypes.BOOLEAN, BuiltinTypes.JSONB, JsonPathType.JSONPATH)
                .rows(row -> exists(row, true));
        family.function("@@", BuiltinTypes.BOOLEAN, BuiltinTypes.JSONB, JsonPathType.JSONPATH)
                .rows(row -> match(row, true));
        function(family, "jsonb_path_exists", BuiltinTypes.BOOLEAN).rows(row -> exists(row, isSilent(row)));
        function(family, "jsonb_path_match", BuiltinTypes.BOOLEAN).rows(row -> match(row, isSilent(row)));
        function(family, "jsonb_path_query_array", BuiltinTypes.JSONB)
                .bytes((row, out) -> new JsonValue.JsonArray(items(row)).print(out));
        function(family, "jsonb_path_query_first", BuiltinTypes.JSONB)
                .rows(row -> row.result()
                        .set(
                                row.index(),
                                items(row).stream()
                                        .findFirst()
                                        .map(JsonPathFunctions::datum)
                                        .orElse(null)));
        function(family, "jsonb_path_query", BuiltinTypes.JSONB).generates(row -> {
            List<JsonValue> items = items(row);
            return GeneratedRows.counting(
                    items.size(), (number, results, at) -> results[0].set(at, datum(items.get(number))));
        });
    }

    private static FunctionBuilder function(Family family, String name, SqlType result) {
        return family.function(
                        name,
                        result,
                        BuiltinTypes.JSONB,
                        JsonPathType.JSONPATH,
                        BuiltinTypes.JSONB,
                        BuiltinTypes.BOOLEAN)
                .optional(2)
                .parameterNames("target", "path", "vars", "silent");
    }

    private static void exists(Row row, boolean silent) {
        Selected selected = select(row, silent, true);
        row.result().set(row.index(), selected.failed ? null : (Object) (selected.items.isEmpty() ? 0L : 1L));
    }

    private static void match(Row row, boolean silent) {
        List<JsonValue> items = select(row, silent, false).items;
        if (items.size() == 1 && items.get(0) instanceof JsonValue.JsonBoolean truth) {
            row.setLong(truth.value() ? 1 : 0);
        } else if (silent || items.equals(List.of(JsonValue.NULL))) {
            row.setNull();
        } else {
            throw SqlState.SINGLETON_SQL_JSON_ITEM_REQUIRED.error("single boolean result is expected");
        }
    }

    private static List<JsonValue> items(Row row) {
        return select(row, isSilent(row), false).items;
    }

    /** @param oneSuffices whether a lax path may stop at its first item, and so never meets a later error */
    private static Selected select(Row row, boolean silent, boolean oneSuffices) {
        Compiled compiled =
                row.prepared(1, first -> new Compiled(JsonPath.parse(first.text(1)), new IdentityHashMap<>()));
        if (!((row.has(2) ? JsonValue.parse(row.strings(2), row.index()) : JsonValue.JsonObject.empty())
                instanceof JsonValue.JsonObject variables)) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("\"vars\" argument is not an object");
        }
        boolean lax = !compiled.path.strict();
        Runnable checkCancelled = row.environment()::checkCancelled;
        PathEvaluation evaluation = new PathEvaluation(
                lax,
                JsonValue.parse(row.strings(0), row.index()),
                variables.members(),
                like -> compiled.regexes.computeIfAbsent(like, node -> regexOf(node, checkCancelled)),
                checkCancelled);
        List<JsonValue> items = new ArrayList<>();
        try {
            evaluation.run(compiled.path.root(), items::add);
            return new Selected(items, false);
        } catch (SqlError error) {
            boolean unreached = oneSuffices && lax && !items.isEmpty();
            if (!PathEvaluation.isOfData(error) || !(silent || unreached)) {
                throw error;
            }
            return new Selected(items, !unreached);
        }
    }

    /** XQuery's flags say apart whether a dot matches a line break and whether the anchors do, and PostgreSQL's have a letter for each pair. */
    private static Predicate<Bytes> regexOf(PathNode like, Runnable checkCancelled) {
        String flags = like.operand(2).name();
        String lines = flags.contains("m") ? (flags.contains("s") ? "w" : "n") : (flags.contains("s") ? "s" : "p");
        return RegexFunctions.searcher(
                like.operand(1).name(),
                (flags.contains("i") ? "i" : "") + (flags.contains("q") ? "q" : lines),
                checkCancelled);
    }

    private static boolean isSilent(Row row) {
        return row.has(3) && row.flag(3);
    }

    private static Bytes datum(JsonValue item) {
        TextBuffer out = new TextBuffer();
        item.print(out);
        return Bytes.wrap(Arrays.copyOf(out.data(), out.length()));
    }
}
