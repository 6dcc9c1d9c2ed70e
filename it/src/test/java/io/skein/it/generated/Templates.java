package io.skein.it.generated;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Ways to make a value of a type from others, read from a resource. Each line is a {@link Type}'s letter, a space, and
 * SQL in which {@code $i} and its like stand for operands. {@code x} is the result's type, whatever that is; {@code y}
 * is any one type; and {@code $i'} is the first operand of that type once more.
 */
final class Templates {
    private static final Pattern OPERAND = Pattern.compile("\\$([a-z])('?)");

    private final List<String> lines;

    Templates(String resource) {
        try (InputStream in = Templates.class.getResourceAsStream("/generated/" + resource)) {
            lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String pick(Dice dice, Type type) {
        List<String> fitting = lines.stream()
                .filter(line ->
                        line.substring(0, line.indexOf(' ')).chars().anyMatch(c -> c == type.letter() || c == 'x'))
                .toList();
        String line = dice.pick(fitting);
        return line.substring(line.indexOf(' ') + 1);
    }

    /** The template with its operands. Those of the result's type may stand for the whole, if it is a scalar. */
    static Sql fill(Dice dice, String template, Type result, Function<Type, Sql> operands, boolean scalar) {
        Type free = Type.any(dice);
        Map<Type, Sql> first = new EnumMap<>(Type.class);
        List<Object> parts = new ArrayList<>();
        List<Sql> simpler = new ArrayList<>();
        Matcher matcher = OPERAND.matcher(template);
        int done = 0;
        while (matcher.find()) {
            char letter = matcher.group(1).charAt(0);
            Type type = letter == 'x' ? result : letter == 'y' ? free : Type.of(letter);
            Sql operand = matcher.group(2).isEmpty() ? operands.apply(type) : first.get(type);
            first.putIfAbsent(type, operand);
            parts.addAll(List.of(template.substring(done, matcher.start()), operand));
            if (scalar && type == result) {
                simpler.add(operand);
            }
            done = matcher.end();
        }
        parts.add(template.substring(done));
        return Sql.of(parts.toArray()).or(simpler);
    }
}
