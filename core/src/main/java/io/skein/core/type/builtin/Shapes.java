package io.skein.core.type.builtin;

import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts of the geometric types. Each method gives PostgreSQL's spelling of its input, or null if that is malformed. */
final class Shapes {
    private static final Pattern BRACKETS = Pattern.compile("[()\\[\\]<>{}\\s]");

    private Shapes() {}

    static @Nullable String point(String text) {
        double[] numbers = numbers(text);
        return numbers.length == 2 ? points(numbers) : null;
    }

    static @Nullable String segment(String text) {
        double[] numbers = numbers(text);
        return numbers.length == 4 ? "[" + points(numbers) + "]" : null;
    }

    /** The upper right corner comes first. */
    static @Nullable String box(String text) {
        double[] at = numbers(text);
        return at.length == 4
                ? points(Math.max(at[0], at[2]), Math.max(at[1], at[3]), Math.min(at[0], at[2]), Math.min(at[1], at[3]))
                : null;
    }

    static @Nullable String path(String text) {
        String closed = polygon(text);
        return closed != null && text.strip().startsWith("[")
                ? "[" + closed.substring(1, closed.length() - 1) + "]"
                : closed;
    }

    static @Nullable String polygon(String text) {
        double[] numbers = numbers(text);
        return numbers.length > 0 && numbers.length % 2 == 0 ? "(" + points(numbers) + ")" : null;
    }

    static @Nullable String circle(String text) {
        double[] at = numbers(text);
        return at.length == 3 && !(at[2] < 0) ? "<" + points(at[0], at[1]) + "," + print(at[2]) + ">" : null;
    }

    /** A line is written as the coefficients of Ax + By + C = 0, or as two of its points. */
    static @Nullable String line(String text) {
        double[] at = numbers(text);
        if (at.length == 4 && (at[0] != at[2] || at[1] != at[3])) {
            double slope = (at[1] - at[3]) / (at[0] - at[2]);
            return at[0] == at[2] ? line(-1, 0, at[0]) : line(slope + 0.0, -1, at[1] - slope * at[0] + 0.0);
        }
        return at.length == 3 && (at[0] != 0 || at[1] != 0) ? line(at) : null;
    }

    private static String line(double... coefficients) {
        return DoubleStream.of(coefficients).mapToObj(Shapes::print).collect(Collectors.joining(",", "{", "}"));
    }

    private static double[] numbers(String text) {
        if (text.chars()
                        .map(next -> "([<{".indexOf(next) >= 0 ? 1 : ")]>}".indexOf(next) >= 0 ? -1 : 0)
                        .sum()
                != 0) {
            return new double[0];
        }
        TextForm form = TextForm.of(BuiltinTypes.DOUBLE, Zone.UTC);
        return Stream.of(text.split(",", -1))
                .mapToDouble(item -> (Double) form.parse(BRACKETS.matcher(item).replaceAll(" ")))
                .toArray();
    }

    private static String points(double... numbers) {
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(at -> "(" + print(numbers[2 * at]) + "," + print(numbers[2 * at + 1]) + ")")
                .collect(Collectors.joining(","));
    }

    private static String print(double number) {
        return TextForm.of(BuiltinTypes.DOUBLE, Zone.UTC).print((Object) number);
    }
}
