package io.skein.core.setting;

import io.skein.core.error.SqlState;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How the values of a setting are spelt.
 *
 * @param parser throws {@link IllegalArgumentException} or {@link ArithmeticException} at a bad value
 */
public record SettingFormat<T>(Function<String, T> parser, Function<T, String> printer) {
    private static final Pattern QUANTITY = Pattern.compile("\\s*([-+]?[\\d.]+)\\s*([a-zA-Z]*)\\s*");
    private static final List<Unit> BYTES = List.of(
            new Unit("TB", 1L << 40),
            new Unit("GB", 1 << 30),
            new Unit("MB", 1 << 20),
            new Unit("kB", 1 << 10),
            new Unit("B", 1));
    private static final List<Unit> MILLISECONDS = List.of(
            new Unit("d", 86_400_000),
            new Unit("h", 3_600_000),
            new Unit("min", 60_000),
            new Unit("s", 1000),
            new Unit("ms", 1));

    private record Unit(String name, long size) {}

    /** Reads a value of the named setting or option. */
    public T parse(String name, String text) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "invalid value for parameter \"%s\": \"%s\" (%s)", name, text, e.getMessage());
        }
    }

    public static SettingFormat<String> text() {
        return new SettingFormat<>(Function.identity(), Function.identity());
    }

    public static SettingFormat<Boolean> flag() {
        return new SettingFormat<>(SettingFormat::parseFlag, on -> on ? "on" : "off");
    }

    public static SettingFormat<Long> integer(long least, long most) {
        return quantity(List.of(), 1, least, most);
    }

    /** In bytes; a number without a unit counts in {@code implicitUnit} bytes. */
    public static SettingFormat<Long> memory(long implicitUnit, long least) {
        return quantity(BYTES, implicitUnit, least, Integer.MAX_VALUE * implicitUnit);
    }

    public static SettingFormat<Long> milliseconds() {
        return quantity(MILLISECONDS, 1, 0, Integer.MAX_VALUE);
    }

    public static SettingFormat<Double> cost() {
        return new SettingFormat<>(
                SettingFormat::parseCost,
                cost -> BigDecimal.valueOf(cost).stripTrailingZeros().toPlainString());
    }

    private static SettingFormat<Long> quantity(List<Unit> units, long implicitUnit, long least, long most) {
        Function<String, Long> parser = text -> {
            long value = parseQuantity(text, units, implicitUnit);
            if (value < least || value > most) {
                throw new IllegalArgumentException(
                        "the range is " + printQuantity(least, units) + " to " + printQuantity(most, units));
            }
            return value;
        };
        return new SettingFormat<>(parser, value -> printQuantity(value, units));
    }

    private static long parseQuantity(String text, List<Unit> units, long implicitUnit) {
        Matcher parts = QUANTITY.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected a number");
        }
        String unitName = parts.group(2);
        long unit = unitName.isEmpty() ? implicitUnit : sizeOf(unitName, units);
        BigDecimal value = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit));
        return value.setScale(0, RoundingMode.HALF_EVEN).longValueExact();
    }

    private static long sizeOf(String unitName, List<Unit> units) {
        for (Unit unit : units) {
            if (unit.name.equals(unitName)) {
                return unit.size;
            }
        }
        throw new IllegalArgumentException(
                "the units are " + units.stream().map(Unit::name).toList());
    }

    private static String printQuantity(long value, List<Unit> units) {
        for (Unit unit : units) {
            if (value != 0 && value % unit.size == 0) {
                return value / unit.size + unit.name;
            }
        }
        return Long.toString(value);
    }

    private static boolean parseFlag(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "on", "true", "t", "yes", "y", "1" -> true;
            case "off", "false", "f", "no", "n", "0" -> false;
            default -> throw new IllegalArgumentException("expected on or off");
        };
    }

    private static double parseCost(String text) {
        double cost = new BigDecimal(text.strip()).doubleValue();
        if (cost < 0 || Double.isInfinite(cost)) {
            throw new IllegalArgumentException("expected a finite number that is not negative");
        }
        return cost;
    }
}
