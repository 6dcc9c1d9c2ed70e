package io.skein.it.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file of statements and their expected outcomes. The README beside the scripts describes the format. */
record Script(Path file, List<Step> steps) {
    private static final Path RESOURCES = Path.of("src", "test", "resources", "sql");

    /** The sources, not Maven's copies, since recording rewrites them. An IDE may start in the project's root. */
    private static final Path FOLDER =
            (Files.isDirectory(RESOURCES) ? RESOURCES : Path.of("it").resolve(RESOURCES)).toAbsolutePath();

    private static final Pattern DIRECTIVE =
            Pattern.compile("-- @((plan|plan-lacks|bind) .+|postgres \\d+|unordered|skein|once)\\s*");

    static List<Script> matching(Pattern name) throws IOException {
        List<Script> scripts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(".sql")
                        && name.matcher(nameOf(file)).find()) {
                    scripts.add(new Script(file, parse(file, Files.readAllLines(file))));
                }
            }
        }
        return scripts;
    }

    String name() {
        return nameOf(file);
    }

    boolean runsOnce() {
        return steps.stream().anyMatch(step -> step.has("once"));
    }

    void write() throws IOException {
        List<String> lines = new ArrayList<>();
        boolean afterOutcome = false;
        for (Step step : steps) {
            if (afterOutcome
                    && (step.preamble().isEmpty() || !step.preamble().get(0).isBlank())) {
                lines.add("");
            }
            lines.addAll(step.preamble());
            lines.add(step.sql());
            lines.addAll(step.expected().lines());
            afterOutcome = !step.expected().lines().isEmpty();
        }
        Files.write(file, lines);
    }

    private static String nameOf(Path file) {
        return FOLDER.relativize(file).toString();
    }

    private static List<Step> parse(Path file, List<String> lines) {
        List<Step> steps = new ArrayList<>();
        int next = 0;
        while (true) {
            int start = skip(
                    lines, next, at -> lines.get(at).isBlank() || lines.get(at).startsWith("--"));
            if (start == lines.size()) {
                return steps;
            }
            List<String> preamble = lines.subList(next, start);
            preamble.forEach(comment -> checkDirective(file, comment));
            int end =
                    1 + skip(lines, start, at -> !lines.get(at).stripTrailing().endsWith(";"));
            if (end > lines.size()) {
                throw new IllegalArgumentException(file + ":" + (start + 1) + ": the statement has no closing ;");
            }
            next = endOfOutcome(lines, end);
            String sql = String.join("\n", lines.subList(start, end));
            steps.add(new Step(start + 1, preamble, sql, new Outcome(lines.subList(end, next), "")));
        }
    }

    private static int endOfOutcome(List<String> lines, int start) {
        if (start == lines.size() || !lines.get(start).startsWith(Outcome.MARKER)) {
            return start;
        }
        return lines.get(start).equals(Outcome.MARKER)
                ? skip(lines, start, at -> !lines.get(at).isEmpty())
                : start + 1;
    }

    private static void checkDirective(Path file, String comment) {
        if (comment.startsWith("-- @") && !DIRECTIVE.matcher(comment).matches()) {
            throw new IllegalArgumentException(file + ": unknown directive: " + comment);
        }
    }

    private static int skip(List<String> lines, int from, IntPredicate skipped) {
        int at = from;
        while (at < lines.size() && skipped.test(at)) {
            at++;
        }
        return at;
    }
}
