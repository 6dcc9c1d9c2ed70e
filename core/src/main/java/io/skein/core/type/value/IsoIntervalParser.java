package io.skein.core.type.value;

import io.skein.core.type.TypeKind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an interval in one of ISO 8601's spellings: {@code P1Y2M3DT4H}, {@code P0001-02-03T04} or {@code P00010203}. */
final class IsoIntervalParser {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final double MAX_AMOUNT = 1e15;
    private static final Part DATE = new Part(
            "YMDW",
            List.of(TimeField.YEAR, TimeField.MONTH, TimeField.DAY, TimeField.WEEK),
            '-',
            Pattern.compile("-?\\d{8}(\\D.*)?"));
    private static final Part TIME = new Part(
            "HMS",
            List.of(TimeField.HOUR, TimeField.MINUTE, TimeField.SECOND),
            ':',
            Pattern.compile("-?\\d{6}(\\D.*)?"));

    private final String text;
    private final IntervalAmounts amounts = new IntervalAmounts();

    /**
     * What stands before or after the {@code T}. Its numbers are each followed by the letter of a unit, or they give
     * the first three units in order, either between separators or packed into one number.
     */
    private record Part(String letters, List<TimeField> units, char separator, Pattern packed) {}

    IsoIntervalParser(String text) {
        this.text = text;
    }

    Interval parse() {
        String[] parts = text.substring(1).split("T", -1);
        require(text.length() > 1 && parts.length <= 2);
        for (int i = 0; i < parts.length; i++) {
            read(parts[i], i == 0 ? DATE : TIME);
        }
        return amounts.total();
    }

    private void read(String fields, Part part) {
        Matcher number = NUMBER.matcher(fields);
        if (number.matches() && part.packed.matcher(fields).matches()) {
            double value = value(number);
            amounts.add((long) value / 10_000, 0, part.units.get(0));
            amounts.add((long) value / 100 % 100, 0, part.units.get(1));
            amounts.add((long) value % 100, 0, part.units.get(2));
            amounts.add(0, value % 1, part == DATE ? TimeField.DAY : TimeField.MICROSECOND);
            return;
        }
        int positioned = 0;
        for (int at = 0; at < fields.length(); at = number.end() + 1) {
            require(number.region(at, fields.length()).lookingAt());
            boolean last = number.end() == fields.length();
            int unit;
            if (last || fields.charAt(number.end()) == part.separator) {
                unit = positioned++;
                require((unit > 0 || at == 0) && (last || (unit < 2 && number.end() + 1 < fields.length())));
            } else {
                unit = part.letters.indexOf(fields.charAt(number.end()));
                require(unit >= 0 && positioned == 0);
            }
            double value = value(number);
            amounts.add((long) value, value % 1, part.units.get(unit));
        }
    }

    private double value(Matcher number) {
        double value = Double.parseDouble(number.group());
        require(Double.isFinite(value));
        if (Math.abs(value) > MAX_AMOUNT) {
            throw new ArithmeticException();
        }
        return value;
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw BadInput.syntax(TypeKind.INTERVAL, text);
        }
    }
}
