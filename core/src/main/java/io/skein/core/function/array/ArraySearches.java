package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.vector.Vector;
import java.util.List;

/** Functions that compare the elements of arrays. A search for NULL finds a NULL element, but no array contains one. */
public final class ArraySearches {
    private ArraySearches() {}

    public static void define(Family family) {
        family.function("@>", BOOLEAN, ARRAY, ARRAY).total().tests(row -> found(row, 1, 0) == row.size(1));
        family.function("<@", BOOLEAN, ARRAY, ARRAY).total().tests(row -> found(row, 0, 1) == row.size(0));
        family.function("&&", BOOLEAN, ARRAY, ARRAY).total().tests(row -> found(row, 0, 1) > 0);
        family.function("array_position", INTEGER, ARRAY, ELEMENT, INTEGER)
                .optional(1)
                .takingNullsAfter(1)
                .rows(ArraySearches::position);
        family.function("array_positions", ArrayType.of(INTEGER), ARRAY, ELEMENT)
                .takingNullsAfter(1)
                .arrays(ArraySearches::positions);
        family.function("array_remove", ARRAY, ARRAY, ELEMENT)
                .takingNullsAfter(1)
                .arrays(ArraySearches::replace);
        family.function("array_replace", ARRAY, ARRAY, ELEMENT, ELEMENT)
                .takingNullsAfter(1)
                .arrays(ArraySearches::replace);

        family.function("width_bucket", INTEGER, ELEMENT, ARRAY).longs(ArraySearches::bucket);
    }

    /** The order of the first argument's elements. */
    static ValueOrder order(Row row) {
        return row.state(first -> orderOf(first.type(0).elementType()));
    }

    private static ValueOrder orderOf(SqlType type) {
        if (!type.isComparable()) {
            OpaqueType.refuse("comparing", List.of(type));
            throw SqlState.UNDEFINED_FUNCTION.error("could not identify a comparison function for type %s", type);
        }
        return type.order();
    }

    /** How many elements of one array occur in the other. */
    private static int found(Row row, int sought, int among) {
        ValueOrder order = order(row);
        Vector needles = row.elements(sought);
        Vector haystack = row.elements(among);
        int found = 0;
        for (int i = 0; i < row.size(sought); i++) {
            row.spend(row.size(among));
            found += !needles.isNull(i) && indexOf(order, needles, i, haystack, 0, row.size(among)) >= 0 ? 1 : 0;
        }
        return found;
    }

    private static int indexOf(ValueOrder order, Vector value, int at, Vector elements, int from, int size) {
        for (int i = from; i < size; i++) {
            if (order.same(value, at, elements, i)) {
                return i;
            }
        }
        return -1;
    }

    /** A subscript or a removal makes sense only in one dimension. */
    private static ArrayShape oneDimension(Row row, String action) {
        ArrayShape shape = row.shape(0);
        if (shape.dimensions() > 1) {
            throw SqlError.unsupported(action + " an array of more than one dimension");
        }
        return shape;
    }

    private static void position(Row row) {
        ArrayShape shape = oneDimension(row, "searching");
        if (row.has(2) && row.isNull(2)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("initial position must not be null");
        }
        long skipped = row.has(2) ? Math.max(row.getLong(2) - shape.lower(), 0) : 0;
        int from = (int) Math.min(skipped, shape.length());
        int index = indexOf(order(row), row.vector(1), row.index(), row.elements(0), from, shape.length());
        if (index < 0) {
            row.setNull();
        } else {
            row.setLong((long) shape.lower() + index);
        }
    }

    private static void positions(Row row, ArrayValue.Builder array) {
        long lower = oneDimension(row, "searching").lower();
        Vector elements = row.elements(0);
        for (int i = 0; i < row.size(0); i++) {
            if (order(row).same(row.vector(1), row.index(), elements, i)) {
                array.add(lower + i);
            }
        }
    }

    /** Without a replacement, it removes. */
    private static void replace(Row row, ArrayValue.Builder array) {
        ArrayShape shape = row.has(2) ? row.shape(0) : oneDimension(row, "removing elements from");
        Vector elements = row.elements(0);
        for (int i = 0; i < row.size(0); i++) {
            if (!order(row).same(row.vector(1), row.index(), elements, i)) {
                array.add(elements, i);
            } else if (row.has(2)) {
                array.add(row.vector(2), row.index());
            }
        }
        array.reshape(row.has(2) ? shape : ArrayShape.of(shape.lower(), array.size(), null));
    }

    /** A binary search for the number of thresholds that the value has reached. */
    private static long bucket(Row row) {
        if (row.shape(1).dimensions() > 1) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error("thresholds must be one-dimensional array");
        }
        Vector thresholds = row.elements(1);
        if (thresholds.hasNulls()) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("thresholds array must not contain NULLs");
        }
        ValueOrder order = row.state(first -> orderOf(first.type(0)));
        int low = 0;
        int high = row.size(1);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (order.compare(row.vector(0), row.index(), thresholds, middle) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
