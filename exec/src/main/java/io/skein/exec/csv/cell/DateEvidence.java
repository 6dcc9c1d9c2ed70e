package io.skein.exec.csv.cell;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the dates of one column have in common. */
final class DateEvidence {
    private static final int ANY_ORDER = (1 << DateOrder.values().length) - 1;

    private final Witness narrowing = new Witness();
    private final Witness conflicting = new Witness();
    private final Witness open = new Witness();
    private int orders = ANY_ORDER;
    private boolean allDotted = true;
    private boolean hasTime;
    private boolean hasZone;

    long count;
    boolean plain = true;

    void add(Cell cell, long line) {
        DateSpelling date = cell.date;
        count++;
        plain &= date.plain;
        hasTime |= date.hasTime;
        hasZone |= date.hasZone;
        if (date.evident != null) {
            return;
        }
        allDotted &= date.dotted;
        if (date.dependsOnOrder()) {
            open.note(cell, line);
        }
        if ((orders & date.orders) == 0) {
            conflicting.note(cell, line);
            return;
        }
        orders &= date.orders;
        if (Integer.bitCount(orders) == 1) {
            narrowing.note(cell, line);
        }
    }

    /** The order that the column proves, if it proves one. */
    @Nullable
    DateOrder provenOrder() {
        return Integer.bitCount(orders) == 1 ? firstOrder() : null;
    }

    DateOrder order(@Nullable DateOrder ofFile) {
        if (conflicting.exists()) {
            Witness earlier = narrowing.exists() ? narrowing : open;
            throw new Doubt(
                    SqlState.INVALID_DATETIME_FORMAT,
                    conflicting,
                    "has day and month in another order than " + earlier + " on line " + earlier.line()
                            + "; correct one, or read the column as text with the option types");
        }
        // Where dates have points, the day comes first.
        if (provenOrder() != null || !open.exists() || (allDotted && firstOrder() == DateOrder.DMY)) {
            return firstOrder();
        }
        if (ofFile != null && (orders & ofFile.bit()) != 0) {
            return ofFile;
        }
        String choices = Stream.of(DateOrder.values())
                .filter(order -> (orders & order.bit()) != 0)
                .map(order -> "'" + order.name().toLowerCase(Locale.ROOT) + "'")
                .collect(Collectors.joining(" or "));
        throw new Doubt(
                SqlState.INVALID_DATETIME_FORMAT,
                open,
                "is a date in more than one order of day, month and year; give date_order => " + choices);
    }

    SqlType type() {
        return hasZone ? SqlType.TIMESTAMPTZ : hasTime ? SqlType.TIMESTAMP : SqlType.DATE;
    }

    private DateOrder firstOrder() {
        return DateOrder.values()[Integer.numberOfTrailingZeros(orders)];
    }
}
