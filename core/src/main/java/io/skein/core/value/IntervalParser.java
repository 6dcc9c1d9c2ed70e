package io.skein.core.value;

import io.skein.core.error.SqlState;
import io.skein.core.type.TypeKind;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one interval, in PostgreSQL's, the SQL standard's or ISO 8601's spelling. */
final class IntervalParser {
    private static final Pattern FIELD = Pattern.compile("""
            [\\s,@]*+(?<sign>[-+]?)\\s*+(?:
              (?<hours>\\d+):(?<minutes>\\d+)(?::(?<seconds>\\d*))?(?<fraction>\\.\\d*)?
            | (?<years>\\d+)-(?<months>\\d+)
            | (?<amount>\\d+\\.?\\d*|\\.\\d+)\\s*+(?<unit>[a-z]+)?
            )""", Pattern.COMMENTS);
    private static final String AMOUNT = "(-?\\d+\\.?\\d*|-?\\.\\d+)";
    private static final Pattern DESIGNATED =
            Pattern.compile("P(?=.)(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?".replace("#", AMOUNT));
    private static final Pattern POSITIONAL = Pattern.compile("P#-#()-#(?:T#:#:#)?".replace("#", AMOUNT));
    private static final List<TimeField> ISO_FIELDS = List.of(
            TimeField.YEAR,
            TimeField.MONTH,
            TimeField.WEEK,
            TimeField.DAY,
            TimeField.HOUR,
            TimeField.MINUTE,
            TimeField.SECOND);

    private final String text;
    private final TimeField defaultUnit;
    private final boolean minutesFirst;
    private final Set<TimeField> seen = EnumSet.noneOf(TimeField.class);
    private int months;
    private int days;
    private long micros;

    /**
     * Prepares to read the text.
     *
     * @param defaultUnit of a last number that names none
     * @param minutesFirst whether {@code 1:02} is minutes and seconds
     */
    IntervalParser(String text, TimeField defaultUnit, boolean minutesFirst) {
        this.text = text;
        this.defaultUnit = defaultUnit;
        this.minutesFirst = minutesFirst;
    }

    Interval parse() {
        String lower = Ascii.toLowerCase(Ascii.strip(text));
        try {
            return switch (lower) {
                case "infinity", "+infinity" -> Interval.POSITIVE_INFINITY;
                case "-infinity" -> Interval.NEGATIVE_INFINITY;
                default -> {
                    if (text.startsWith("P")) {
                        yield readIso();
                    }
                    yield lower.endsWith("ago")
                            ? readFields(Ascii.strip(lower.substring(0, lower.length() - 3)))
                                    .negate()
                            : readFields(lower);
                }
            };
        } catch (ArithmeticException | NumberFormatException overflow) {
            throw SqlState.INTERVAL_FIELD_OVERFLOW.error("interval field value out of range: \"%s\"", text);
        }
    }

    private Interval readIso() {
        Matcher parts = DESIGNATED.matcher(text);
        require(parts.matches() || parts.usePattern(POSITIONAL).matches());
        for (int i = 0; i < ISO_FIELDS.size(); i++) {
            String amount = parts.group(i + 1);
            if (amount != null && !amount.isEmpty()) {
                add(new BigDecimal(amount), ISO_FIELDS.get(i));
            }
        }
        return Interval.of(months, days, micros);
    }

    private Interval readFields(String fields) {
        Matcher field = FIELD.matcher(fields);
        int at = 0;
        do {
            require(field.region(at, fields.length()).lookingAt());
            at = field.end();
            String sign = field.group("sign");
            if (field.group("hours") != null) {
                readTime(field, sign);
            } else if (field.group("years") != null) {
                long total = Math.multiplyExact(Long.parseLong(field.group("years")), 12);
                add(new BigDecimal(sign + (total + atMost(11, field.group("months")))), TimeField.MONTH);
            } else {
                add(new BigDecimal(sign + field.group("amount")), unit(field.group("unit"), fields.substring(at)));
            }
        } while (at < fields.length());
        return Interval.of(months, days, micros);
    }

    /** A number without a unit counts days if hours follow it. */
    private TimeField unit(@Nullable String word, String rest) {
        if (word == null) {
            Matcher next = FIELD.matcher(rest);
            if (!next.lookingAt()) {
                return defaultUnit;
            }
            require(next.group("hours") != null
                    || unit(next.group("unit"), rest.substring(next.end())) == TimeField.HOUR);
            return TimeField.DAY;
        }
        TimeField unit = TimeField.find(word);
        require(unit != null && unit != TimeField.QUARTER && unit.compareTo(TimeField.MILLENNIUM) <= 0);
        return Objects.requireNonNull(unit);
    }

    private void readTime(Matcher field, String sign) {
        String fraction = Objects.requireNonNullElse(field.group("fraction"), "");
        boolean shifted = field.group("seconds") == null && (minutesFirst || !fraction.isEmpty());
        String seconds = "0" + Objects.requireNonNullElse(field.group(shifted ? "minutes" : "seconds"), "");
        add(new BigDecimal(shifted ? "0" : sign + field.group("hours")), TimeField.HOUR);
        add(new BigDecimal(sign + atMost(59, field.group(shifted ? "hours" : "minutes"))), TimeField.MINUTE);
        add(new BigDecimal(sign + atMost(60, seconds) + fraction), TimeField.SECOND);
    }

    /** A fraction of a year is rounded to months; that of a month, a week or a day spills into the smaller fields. */
    private void add(BigDecimal amount, TimeField unit) {
        require(seen.add(unit));
        long whole = amount.toBigInteger().longValueExact();
        double fraction = amount.subtract(BigDecimal.valueOf(whole)).doubleValue();
        if (unit.micros() != 0) {
            addMicros(Math.multiplyExact(whole, unit.micros()), fraction * (double) unit.micros());
        } else if (unit == TimeField.MONTH) {
            months = Math.addExact(months, Math.toIntExact(whole));
            addDays(0, fraction * Interval.DAYS_PER_MONTH);
        } else if (unit.months() != 0) {
            long total = Math.multiplyExact(whole, unit.months()) + (long) Math.rint(fraction * unit.months());
            months = Math.addExact(months, Math.toIntExact(total));
        } else {
            int length = unit == TimeField.WEEK ? 7 : 1;
            addDays(Math.multiplyExact(whole, length), fraction * length);
        }
    }

    private void addDays(long whole, double fraction) {
        days = Math.addExact(days, Math.toIntExact(whole + (long) fraction));
        addMicros(0, (fraction - (long) fraction) * (double) Calendar.MICROS_PER_DAY);
    }

    private void addMicros(long whole, double fraction) {
        micros = Math.addExact(Math.addExact(micros, whole), (long) Math.rint(fraction));
    }

    private static int atMost(int limit, String digits) {
        int value = Integer.parseInt(digits);
        if (value > limit) {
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
