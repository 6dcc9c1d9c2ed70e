package io.skein.core.type.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.DateTimeToken.Shape;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one interval in PostgreSQL's or the SQL standard's spelling. It goes from the right, where the units stand. */
final class IntervalParser {
    private static final Pattern CLOCK = Pattern.compile("([-+]?)(\\d+):(\\d*)(?::(\\d*))?(\\.\\d*)?");
    private static final Pattern AMOUNT = Pattern.compile("([-+]?)(\\d*)(?:-(-?\\d*)(.*)|(\\.\\d*))?");
    private static final Set<TimeField> SECONDS = EnumSet.range(TimeField.MICROSECOND, TimeField.SECOND);
    private static final Set<TimeField> TIME = EnumSet.range(TimeField.MICROSECOND, TimeField.HOUR);

    private final String text;
    private final boolean minutesFirst;
    private final Set<TimeField> seen = EnumSet.noneOf(TimeField.class);
    private final IntervalAmounts amounts = new IntervalAmounts();

    /** The unit of the next number to the left. There is none after {@code ago}. */
    private @Nullable TimeField unit;

    private boolean awaitsNumber;

    /**
     * Prepares to read the text.
     *
     * @param defaultUnit of a last number that names none
     * @param minutesFirst whether {@code 1:02} is minutes and seconds
     */
    IntervalParser(String text, TimeField defaultUnit, boolean minutesFirst) {
        this.text = text;
        this.unit = defaultUnit;
        this.minutesFirst = minutesFirst;
    }

    Interval parse() {
        try {
            return text.startsWith("P") ? new IsoIntervalParser(text).parse() : readTokens();
        } catch (ArithmeticException | NumberFormatException overflow) {
            throw SqlState.INTERVAL_FIELD_OVERFLOW.error("interval field value out of range: \"%s\"", text);
        }
    }

    private Interval readTokens() {
        List<DateTimeToken> tokens = DateTimeToken.split(text, TypeKind.INTERVAL, DateTimeParser::isKeyword);
        require(!tokens.isEmpty());
        String last = tokens.get(tokens.size() - 1).text();
        if (tokens.size() == 1 && List.of("infinity", "+infinity", "-infinity").contains(last)) {
            return Interval.infinity(last.startsWith("-") ? -1 : 1);
        }
        boolean ago = last.equals("ago");
        unit = ago ? null : unit;
        for (int i = tokens.size() - (ago ? 2 : 1); i >= 0; i--) {
            read(tokens.get(i));
        }
        require(!seen.isEmpty() && !awaitsNumber);
        if (ago) {
            amounts.negate();
        }
        return amounts.total();
    }

    private void read(DateTimeToken token) {
        if (token.shape() == Shape.WORD) {
            unit = TimeField.find(token.text());
            require(unit != null && !awaitsNumber);
        } else if (token.text().contains(":")) {
            readClock(token);
        } else {
            readAmount(token.text());
        }
        awaitsNumber = token.shape() == Shape.WORD;
    }

    private void readClock(DateTimeToken token) {
        Matcher parts = CLOCK.matcher(token.text());
        require(parts.matches());
        boolean shifted = parts.group(4) == null && (minutesFirst || parts.group(5) != null);
        long hours = shifted ? 0 : whole(parts.group(2));
        long minutes = whole(parts.group(shifted ? 2 : 3));
        long seconds = whole(parts.group(shifted ? 3 : 4));
        if (minutes > 59 || seconds > 60) {
            require(token.shape() == Shape.TIME);
            throw new ArithmeticException();
        }
        long micros = Math.addExact(
                Math.multiplyExact(hours, Calendar.MICROS_PER_HOUR),
                (60 * minutes + seconds) * Calendar.MICROS_PER_SECOND
                        + (long) Math.rint(fraction(parts.group(5)) * Calendar.MICROS_PER_SECOND));
        amounts.setTime(parts.group(1).equals("-") ? -micros : micros);
        claim(TIME);
        unit = TimeField.DAY;
    }

    /** Reads a number, or years and months with a hyphen between them. A bare number before hours counts days. */
    private void readAmount(String amount) {
        Matcher parts = AMOUNT.matcher(amount);
        require(parts.matches());
        int sign = parts.group(1).equals("-") ? -1 : 1;
        long whole = Long.parseLong(parts.group(1) + "0" + parts.group(2));
        double fraction = sign * fraction(parts.group(5));
        if (parts.group(3) != null) {
            long months = whole(parts.group(3));
            if (months > 11) {
                throw new ArithmeticException();
            }
            require(parts.group(4).isEmpty());
            whole = Math.addExact(Math.multiplyExact(whole, 12), sign * months);
            unit = TimeField.MONTH;
        }
        require(unit != null && unit != TimeField.QUARTER && unit.compareTo(TimeField.MILLENNIUM) <= 0);
        TimeField field = Objects.requireNonNull(unit);
        amounts.add(whole, fraction, field);
        claim(field == TimeField.SECOND && fraction != 0 ? SECONDS : Set.of(field));
        unit = field == TimeField.HOUR ? TimeField.DAY : field;
    }

    private void claim(Set<TimeField> fields) {
        fields.forEach(field -> require(seen.add(field)));
    }

    private static long whole(@Nullable String digits) {
        return digits == null ? 0 : Long.parseLong("0" + digits);
    }

    private static double fraction(@Nullable String decimals) {
        return decimals == null ? 0 : Double.parseDouble("0" + decimals);
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw BadInput.syntax(TypeKind.INTERVAL, text);
        }
    }
}
