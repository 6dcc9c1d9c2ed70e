package io.skein.jmh.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes the SQL that calls one overload on the sample table. The types decide the arguments, except where
 * {@code calls.txt} gives the call because the function needs particular values or has a syntax of its own.
 */
record Call(String function, List<String> types) {
    /** After the first argument, these types are mostly positions and patterns, which queries give as constants. */
    private static final Map<String, String> CONSTANTS =
            Map.of("int4", "2", "text", "'e'::text", "citext", "'e'::citext", "bytea", "'e'::bytea", "bool", "true");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(f|\\d)");
    private static final List<Template> TEMPLATES = readTemplates();

    private record Template(Pattern overloads, String sql) {}

    String sql() {
        return template().orElseGet(this::plainSql);
    }

    /** The call of an ordered-set aggregate, whose last argument is the ordered one. */
    String withinGroup() {
        String fraction = types.size() == 1 ? "" : types.get(0).endsWith("[]") ? "ARRAY[0.1, 0.5, 0.9]" : "0.5";
        return "%s(%s) WITHIN GROUP (ORDER BY %s_a)".formatted(function, fraction, types.get(types.size() - 1));
    }

    @Override
    public String toString() {
        return function + "(" + String.join(", ", types) + ")";
    }

    private String plainSql() {
        List<String> arguments =
                IntStream.range(0, types.size()).mapToObj(this::argument).toList();
        if (Character.isLetter(function.charAt(0))) {
            return function + "(" + String.join(", ", arguments) + ")";
        }
        return arguments.size() == 1 ? function + " " + arguments.get(0) : String.join(" " + function + " ", arguments);
    }

    private Optional<String> template() {
        return TEMPLATES.stream()
                .filter(template -> template.overloads.matcher(toString()).lookingAt())
                .findFirst()
                .map(template -> PLACEHOLDER
                        .matcher(template.sql)
                        .replaceAll(found -> Matcher.quoteReplacement(fill(found.group(1)))));
    }

    private String fill(String placeholder) {
        return placeholder.equals("f") ? function : argument(Integer.parseInt(placeholder) - 1);
    }

    private String argument(int position) {
        String type = types.get(position);
        String suffix = position == 0 ? "_a" : "_b";
        if (type.equals("record")) {
            return "ROW(int4%1$s, text%1$s)::item".formatted(suffix);
        }
        String column = type.replace("[]", "_array") + suffix;
        return position == 0 ? column : CONSTANTS.getOrDefault(type, column);
    }

    private static List<Template> readTemplates() {
        try (InputStream file = Objects.requireNonNull(Call.class.getResourceAsStream("calls.txt"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("-- "))
                    .map(line -> line.split(" +=> ", 2))
                    .map(sides -> new Template(Pattern.compile(sides[0]), sides[1]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
