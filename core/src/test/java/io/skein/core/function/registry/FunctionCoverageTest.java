package io.skein.core.function.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fails when a function or an operator is registered that no SQL script calls. */
class FunctionCoverageTest {
    /** What a script expects of a statement runs from four dashes to a blank line. */
    private static final Pattern EXPECTATION = Pattern.compile("(?ms)^----.*?(\\R\\R|\\z)");

    private static final Pattern QUOTED_OR_COMMENT =
            Pattern.compile("(?s)\\be'(?:[^'\\\\]|\\\\.)*+'|'[^']*'|\"[^\"]*\"|--[^\\n]*|/\\*.*?\\*/");

    /** A name before a parenthesis, a function that SQL writes without one, or the symbol of an operator. */
    private static final Pattern CALL =
            Pattern.compile("\\w+(?=\\()|\\b(current_\\w+|localtime(stamp)?|(session_)?user)\\b|[-+*/<>=~!@#%^&|?]+");

    /** The entries that SQL reaches only through syntax of their own. */
    private static final Map<String, Pattern> SYNTAX = Map.of(
            "array", Pattern.compile("\\barray\\["),
            "[]", Pattern.compile("(?<!\\barray)\\[[^]:]+]"),
            "[:]", Pattern.compile("\\[[^]:]*:[^]:]*]"));

    @Test
    void everyRegisteredNameIsCalledByAScript() throws IOException {
        Path root = Files.isDirectory(Path.of("it")) ? Path.of(".") : Path.of("..");
        Set<String> called = new HashSet<>();
        try (Stream<Path> files = Files.walk(root.resolve("it/src/test/resources/sql"))) {
            for (Path script :
                    files.filter(file -> file.toString().endsWith(".sql")).toList()) {
                namesCalledBy(EXPECTATION.matcher(Files.readString(script)).replaceAll(""))
                        .forEach(called::add);
            }
        }
        List<String> untested = Functions.families().stream()
                .flatMap(family -> family.functions().stream())
                .map(function -> function.signature().name())
                .filter(name -> !called.contains(name))
                .distinct()
                .toList();
        assertEquals(List.of(), untested, "no script in it/src/test/resources/sql calls these");
    }

    @Test
    void aMentionIsNotACall() {
        String sql = "SELECT Abs(x) <@ sign, 'sin(1)', E'\\' cos(1)' -- tan(1)";
        assertEquals(List.of("abs", "<@"), namesCalledBy(sql).toList());
    }

    private static Stream<String> namesCalledBy(String sql) {
        String code = QUOTED_OR_COMMENT.matcher(sql.toLowerCase(Locale.ROOT)).replaceAll(" ");
        return Stream.concat(
                CALL.matcher(code).results().map(MatchResult::group),
                SYNTAX.keySet().stream()
                        .filter(name -> SYNTAX.get(name).matcher(code).find()));
    }
}
