package io.skein.core.function.array;

import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Kernel;
import io.skein.core.function.family.Row;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Sets an element or a slice of an array. The arguments are the array, the value, and then for each dimension either
 * the element's subscript or the slice's two bounds. An array of one dimension grows at either end to hold them.
 *
 * @param written for each bound of a slice, whether the statement gives it; empty for an element
 */
public record ArrayAssignment(List<Boolean> written) implements Function<CallSite, Kernel> {
    private static final int VALUE = 1;
    private static final int FIRST_SUBSCRIPT = 2;

    @Override
    public Kernel apply(CallSite site) {
        return Row.kernel(site, this::assign);
    }

    private boolean isSlice() {
        return !written.isEmpty();
    }

    private int argumentsPerDimension() {
        return isSlice() ? 2 : 1;
    }

    private void assign(Row row) {
        for (int argument = FIRST_SUBSCRIPT; row.has(argument); argument++) {
            if (row.isNull(argument)) {
                throw SqlState.NULL_VALUE_NOT_ALLOWED.error("array subscript in assignment must not be null");
            }
        }
        ArrayShape old = row.shape(0);
        ArrayShape region = isSlice() && row.isNull(VALUE) ? ArrayShape.EMPTY : region(row, old);
        ArrayShape shape = covering(old, region);
        if (isSlice() && row.shape(VALUE).size() < region.size()) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("source array too small");
        }
        ArrayValue.Builder array = row.arrayBuilder();
        array.reshape(shape);
        Vector kept = old.isEmpty() ? row.vector(0) : row.elements(0);
        int firstKept = old.isEmpty() ? 0 : old.lower() - shape.lower();
        if (!region.isEmpty()) {
            Vector values = isSlice() ? row.elements(VALUE) : row.vector(VALUE);
            for (int i = 0, size = region.size(); i < size; i++) {
                keepUpTo(shape.positionOf(region, i), kept, firstKept, old.size(), array);
                array.add(values, isSlice() ? i : row.index());
            }
        }
        keepUpTo(shape.size(), kept, firstKept, old.size(), array);
        row.setArray(array);
    }

    /** Fills the new array up to a position with the old elements, which start at {@code first}, and with NULL around them. */
    private static void keepUpTo(int end, Vector old, int first, int count, ArrayValue.Builder array) {
        for (int position = array.size(); position < end; position++) {
            if (position >= first && position - first < count) {
                array.add(old, position - first);
            } else {
                array.addNull();
            }
        }
    }

    /** The subscripts that are assigned to. A slice takes the whole of the dimensions that it leaves out. */
    private ArrayShape region(Row row, ArrayShape old) {
        int given = (row.count() - FIRST_SUBSCRIPT) / argumentsPerDimension();
        if (old.isEmpty() && written.contains(false)) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("a slice of an empty array must have both bounds");
        }
        if (!old.isEmpty() && (isSlice() ? given > old.dimensions() : given != old.dimensions())) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("wrong number of array subscripts");
        }
        ArrayShape region = old.dimension(given + 1);
        for (int number = given; number > 0; number--) {
            ArrayShape bounds = Objects.requireNonNullElse(old.dimension(number), old);
            int first = FIRST_SUBSCRIPT + (number - 1) * argumentsPerDimension();
            long lower = bound(row, first, bounds.lower());
            long upper = isSlice() ? bound(row, first + 1, bounds.upper()) : lower;
            if (upper < lower && !old.isEmpty()) {
                throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("upper bound cannot be less than lower bound");
            }
            if (old.dimensions() > 1 && (lower < bounds.lower() || upper > bounds.upper())) {
                throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("array subscript out of range");
            }
            region = ArrayShape.of(lower, upper - lower + 1, region);
        }
        return Objects.requireNonNull(region);
    }

    private long bound(Row row, int argument, int otherwise) {
        return !isSlice() || written.get(argument - FIRST_SUBSCRIPT) ? row.getLong(argument) : otherwise;
    }

    private static ArrayShape covering(ArrayShape old, ArrayShape region) {
        if (old.isEmpty() || region.isEmpty()) {
            return old.isEmpty() ? region : old;
        }
        long lower = Math.min(old.lower(), region.lower());
        return ArrayShape.of(lower, Math.max(old.upper(), region.upper()) - lower + 1, old.inner());
    }
}
