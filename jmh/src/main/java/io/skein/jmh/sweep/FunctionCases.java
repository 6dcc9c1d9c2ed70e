package io.skein.jmh.sweep;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.FunctionProperty;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.TableFunction;
import io.skein.core.function.WindowFunction;
import io.skein.core.function.registry.Functions;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A case for each overload in the function registry, which calls it for every row of the sample table. */
final class FunctionCases {
    /** A function that takes any type is timed on each of these. */
    private static final List<String> ELEMENT_TYPES = List.of("int4", "numeric", "text");

    /** These wait, or act on sessions, settings, sequences and the catalog, so nobody calls them for each row. */
    private static final Pattern ADMINISTRATIVE = Pattern.compile(
            "pg_(?!size_pretty|input_|typeof)\\w+|skein_\\w+|set_config|current_setting|(next|curr|last|set)val");

    private FunctionCases() {}

    static Stream<SweepCase> all() {
        return Functions.families().stream()
                .flatMap(family -> family.functions().stream())
                .filter(function ->
                        !ADMINISTRATIVE.matcher(function.signature().name()).matches())
                .flatMap(function -> ELEMENT_TYPES.stream()
                        .map(element -> new Call(function.signature().name(), types(function.signature(), element)))
                        .distinct()
                        .map(call -> caseOf(function, call)));
    }

    private static SweepCase caseOf(SqlFunction function, Call call) {
        if (function instanceof AggregateFunction) {
            String sql = function.has(FunctionProperty.ORDERED_SET) ? call.withinGroup() : call.sql();
            return SweepCase.query(
                    "aggregate: " + call,
                    "SELECT count(v) FROM (SELECT %s AS v FROM sample GROUP BY grp) AS s".formatted(sql));
        }
        if (function instanceof WindowFunction) {
            return SweepCase.query("window: " + call, StatementCases.overWindow(call.sql(), "ORDER BY id"));
        }
        if (function instanceof TableFunction) {
            return SweepCase.query("function: " + call, "SELECT count(*) FROM sample, " + call.sql());
        }
        return SweepCase.query("function: " + call, "SELECT count(%s) FROM sample".formatted(call.sql()));
    }

    /** A variadic parameter gets two arguments. */
    private static List<String> types(Signature signature, String element) {
        List<String> types = new ArrayList<>();
        signature.parameters().forEach(parameter -> types.add(nameOf(parameter, element)));
        if (signature.variadic()) {
            types.add(types.get(types.size() - 1));
        }
        return types;
    }

    private static String nameOf(TypePattern pattern, String element) {
        if (pattern instanceof SqlType type) {
            return type.element() == null
                    ? type.catalogName()
                    : type.elementType().catalogName() + "[]";
        }
        return switch ((TypePattern.Polymorphic) pattern) {
            case ANY, ELEMENT -> element;
            case ARRAY -> element + "[]";
            case ENUM -> "mood";
        };
    }
}
