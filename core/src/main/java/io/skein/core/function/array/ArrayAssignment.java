package io.skein.core.function.array;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Row;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sets elements and slices of an array. The arguments are the array and then, for each part, a lower bound, an upper
 * bound and the value. One call sets all parts, since only the final array must start at 1.
 */
public record ArrayAssignment(List<Part> parts) implements Function<CallSite, Kernel> {
    private static final int ARGUMENTS_PER_PART = 3;

    /** As many as an array of PostgreSQL can hold. */
    private static final long MOST_ELEMENTS = (1 << 27) - 1;

    /** Which of its bounds a part has. An element has only the lower one. */
    public record Part(boolean slice, boolean hasLower, boolean hasUpper) {}

    /** Values for the subscripts from {@code first} to {@code last}, which start at a row of the vector. */
    private record Stretch(long first, long last, Vector values, int row) {}

    @Override
    public Kernel apply(CallSite site) {
        Vector padding = Vector.of(site.result().elementType());
        padding.fill(null, 1);
        return Row.kernel(site, row -> write(stretches(row), padding, row));
    }

    /** The old elements and then each assignment, without those that hold no element. */
    private List<Stretch> stretches(Row row) {
        List<Stretch> stretches = new ArrayList<>();
        if (!row.isNull(0) && row.size(0) > 0) {
            stretches.add(new Stretch(1, row.size(0), row.elements(0), 0));
        }
        for (int index = 0; index < parts.size(); index++) {
            int lower = 1 + index * ARGUMENTS_PER_PART;
            int value = lower + 2;
            if (row.isNull(lower) || row.isNull(lower + 1)) {
                throw SqlState.NULL_VALUE_NOT_ALLOWED.error("array subscript in assignment must not be null");
            }
            if (!parts.get(index).slice()) {
                stretches.add(new Stretch(row.getLong(lower), row.getLong(lower), row.vector(value), row.index()));
            } else if (!row.isNull(value)) {
                addSlice(parts.get(index), row, lower, stretches);
            }
        }
        return stretches;
    }

    private static void addSlice(Part part, Row row, int lower, List<Stretch> stretches) {
        if (stretches.isEmpty() && !(part.hasLower() && part.hasUpper())) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("a slice of an empty array must have both bounds");
        }
        long first = part.hasLower() ? row.getLong(lower) : first(stretches);
        long last = part.hasUpper() ? row.getLong(lower + 1) : last(stretches);
        if (stretches.isEmpty() && last == first - 1) {
            return;
        }
        if (last < first) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("upper bound cannot be less than lower bound");
        }
        if (row.size(lower + 2) <= last - first) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("source array too small");
        }
        stretches.add(new Stretch(first, last, row.elements(lower + 2), 0));
    }

    private static void write(List<Stretch> stretches, Vector padding, Row row) {
        long size = last(stretches);
        if (first(stretches) != 1) {
            throw SqlError.unsupported("an array with a lower bound other than 1");
        }
        if (size > MOST_ELEMENTS) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("an array cannot have %d elements", size);
        }
        ArrayValue.Builder array = row.arrayBuilder();
        for (long subscript = 1; subscript <= size; subscript++) {
            row.spend(stretches.size());
            Stretch latest = latestAt(subscript, stretches);
            if (latest == null) {
                array.add(padding, 0);
            } else {
                array.add(latest.values, latest.row + (int) (subscript - latest.first));
            }
        }
        row.setArray(array);
    }

    private static @Nullable Stretch latestAt(long subscript, List<Stretch> stretches) {
        for (int index = stretches.size() - 1; index >= 0; index--) {
            Stretch stretch = stretches.get(index);
            if (stretch.first <= subscript && subscript <= stretch.last) {
                return stretch;
            }
        }
        return null;
    }

    private static long first(List<Stretch> stretches) {
        return stretches.stream().mapToLong(Stretch::first).min().orElse(1);
    }

    private static long last(List<Stretch> stretches) {
        return stretches.stream().mapToLong(Stretch::last).max().orElse(0);
    }
}
