package io.skein.core.function.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.TableFunction;
import io.skein.core.function.family.Family;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps docs/guide/functions.md in step with the registry. Run with {@code -Drecord} to rewrite the page's tables. */
class FunctionReferenceTest {
    private static final String MARKER = "<!-- FunctionReferenceTest writes everything below from the registry. -->\n";

    @Test
    void thePageListsEveryFunction() throws IOException {
        Path root = Files.isDirectory(Path.of("docs")) ? Path.of(".") : Path.of("..");
        Path page = root.resolve("docs/guide/functions.md");
        String text = Files.readString(page);
        String tables = Functions.families().stream()
                .map(FunctionReferenceTest::section)
                .collect(Collectors.joining());
        String current = text.substring(0, text.indexOf(MARKER)) + MARKER + tables;
        if (System.getProperty("record") != null) {
            Files.writeString(page, current);
        }
        assertEquals(current, Files.readString(page), "the page is stale: run this test with -Drecord");
    }

    @Test
    void noTwoOverloadsHaveTheSameParameters() {
        Map<String, Long> repeated = Functions.families().stream()
                .flatMap(family -> family.functions().stream())
                .map(function ->
                        function.signature().name() + function.signature().parameters())
                .collect(Collectors.groupingBy(call -> call, Collectors.counting()));
        repeated.values().removeIf(count -> count == 1);
        assertEquals(Map.of(), repeated);
    }

    private static String section(Family family) {
        Map<String, List<SqlFunction>> byName = family.functions().stream()
                .collect(Collectors.groupingBy(
                        function -> function.signature().name(), TreeMap::new, Collectors.toList()));
        StringBuilder table = new StringBuilder("\n## " + family.title() + "\n\n| Name | Overloads |\n|---|---|\n");
        byName.forEach((name, overloads) -> table.append("| `")
                .append(name.replace("|", "\\|"))
                .append("` | ")
                .append(overloads.stream().map(FunctionReferenceTest::overload).collect(Collectors.joining("; ")))
                .append(" |\n"));
        return table.toString();
    }

    private static String overload(SqlFunction function) {
        Signature signature = function.signature();
        String parameters = signature.parameters().stream()
                .map(FunctionReferenceTest::spelling)
                .collect(Collectors.joining(", ", "(", signature.variadic() ? "…)" : ")"));
        if (!(function instanceof TableFunction table)) {
            return parameters + " → " + spelling(signature.result());
        }
        String columns = table.columns().stream()
                .map(column -> column.name() + " " + spelling(column.type()))
                .collect(Collectors.joining(", "));
        return parameters + " → rows of " + (columns.isEmpty() ? spelling(signature.result()) : columns);
    }

    private static String spelling(TypePattern pattern) {
        if (pattern instanceof SqlType type) {
            return type.element() == null ? type.catalogName() : spelling(type.element()) + "[]";
        }
        return switch ((TypePattern.Polymorphic) pattern) {
            case ANY -> "any";
            case ELEMENT -> "T";
            case ENUM -> "enum T";
            case ARRAY -> "T[]";
        };
    }
}
