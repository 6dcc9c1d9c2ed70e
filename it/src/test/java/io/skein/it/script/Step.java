package io.skein.it.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One statement of a script, with the comments and directives above it and the outcome expected of it.
 *
 * @param line where the statement starts, from 1
 */
record Step(int line, List<String> preamble, String sql, Outcome expected) {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"[^\"]*\"|--[^\\n]*");
    private static final Pattern PARENTHESES = Pattern.compile("\\([^()]*\\)");
    private static final Pattern ORDER_BY = Pattern.compile("(?i)\\border\\s+by\\b");
    private static final Pattern COUNTED = Pattern.compile("(?i)\\s*(insert|update|delete|copy|with)\\b");

    /** The arguments of each directive of this name. */
    List<String> directives(String name) {
        String prefix = "-- @" + name + " ";
        return preamble.stream()
                .filter(comment -> (comment + " ").startsWith(prefix))
                .map(comment -> (comment + " ").substring(prefix.length()).strip())
                .toList();
    }

    Optional<String> directive(String name) {
        return directives(name).stream().findFirst();
    }

    boolean has(String directive) {
        return directive(directive).isPresent();
    }

    boolean isOrdered() {
        String outermost = QUOTED.matcher(sql).replaceAll(" ");
        while (PARENTHESES.matcher(outermost).find()) {
            outermost = PARENTHESES.matcher(outermost).replaceAll(" ");
        }
        return !has("unordered") && ORDER_BY.matcher(outermost).find();
    }

    boolean reportsCount() {
        return COUNTED.matcher(sql).lookingAt();
    }

    boolean runsOnPostgres(int majorVersion) {
        return !has("skein") && directive("postgres").map(Integer::parseInt).orElse(0) <= majorVersion;
    }

    Step needingPostgres(int majorVersion) {
        List<String> marked = new ArrayList<>(preamble);
        marked.removeIf(comment -> comment.startsWith("-- @postgres "));
        marked.add("-- @postgres " + majorVersion);
        return new Step(line, marked, sql, expected);
    }

    Step expecting(Outcome outcome) {
        return new Step(line, preamble, sql, outcome);
    }
}
