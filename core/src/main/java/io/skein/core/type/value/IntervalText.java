package io.skein.core.type.value;

import io.skein.core.type.IntervalFields;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The text of {@code interval}. */
public final class IntervalText {
    private IntervalText() {}

    /** A qualifier decides what a bare number means, and whether {@code 1:2} starts with minutes. It drops no field here. */
    public static Interval parse(String text, @Nullable IntervalFields fields) {
        TimeField unit = fields == null ? TimeField.SECOND : TimeField.named(fields.last());
        return new IntervalParser(text, unit, fields == IntervalFields.MINUTE_TO_SECOND).parse();
    }

    /** Drops every field that is smaller than the unit. */
    public static Interval truncate(Interval value, TimeField unit) {
        if (unit.months() == 0 && unit.micros() == 0 && unit != TimeField.DAY) {
            throw unit.unsupportedFor(TypeKind.INTERVAL);
        }
        if (!value.isFinite()) {
            return value;
        }
        if (unit.months() != 0) {
            return new Interval(value.months() / unit.months() * unit.months(), 0, 0);
        }
        long micros = unit == TimeField.DAY ? 0 : value.micros() / unit.micros() * unit.micros();
        return new Interval(value.months(), value.days(), micros);
    }

    public static void print(Interval value, TextBuffer out) {
        if (!value.isFinite()) {
            out.append(value.signum() < 0 ? "-infinity" : "infinity");
            return;
        }
        int sign = printField(value.months() / 12, " year", 0, out);
        sign = printField(value.months() % 12, " mon", sign, out);
        sign = printField(value.days(), " day", sign, out);
        if (sign == 0 || value.micros() != 0) {
            printSeparator(value.micros(), sign, out);
            DateTimeText.printTime(value.micros(), out);
        }
    }

    /** Returns the sign of the last field printed so far, or 0 if there is none. */
    private static int printField(int amount, String unit, int previousSign, TextBuffer out) {
        if (amount == 0) {
            return previousSign;
        }
        printSeparator(amount, previousSign, out);
        out.appendMagnitude(amount, 1).append(unit).append(amount == 1 ? "" : "s");
        return Integer.signum(amount);
    }

    private static void printSeparator(long amount, int previousSign, TextBuffer out) {
        out.append(previousSign == 0 ? "" : " ").append(amount < 0 ? "-" : previousSign < 0 ? "+" : "");
    }
}
