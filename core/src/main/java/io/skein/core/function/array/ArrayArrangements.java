package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;

import io.skein.core.error.SqlState;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.array.ArrayShape;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Vector;
import java.util.Comparator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Functions that choose or reorder the items of an array's first dimension, and leave each item as it is. */
public final class ArrayArrangements {
    private ArrayArrangements() {}

    public static void define(Family family) {
        family.function("trim_array", ARRAY, ARRAY, INTEGER).arrays(ArrayArrangements::trim);
        family.function("array_reverse", ARRAY, ARRAY).total().arrays(ArrayArrangements::reverse);
        family.function("array_shuffle", ARRAY, ARRAY)
                .volatility(Volatility.VOLATILE)
                .arrays(ArrayArrangements::sample);
        family.function("array_sample", ARRAY, ARRAY, INTEGER)
                .volatility(Volatility.VOLATILE)
                .arrays(ArrayArrangements::sample);
        family.function("array_sort", ARRAY, ARRAY, BOOLEAN, BOOLEAN)
                .optional(2)
                .arrays(ArrayArrangements::sort);
    }

    private static void trim(Row row, ArrayValue.Builder array) {
        ArrayShape shape = row.shape(0);
        int kept = shape.length() - row.integer(1);
        if (row.integer(1) < 0 || kept < 0) {
            throw SqlState.ARRAY_SUBSCRIPT_ERROR.error(
                    "number of elements to trim must be between 0 and %d", shape.length());
        }
        array.reshape(ArrayShape.of(1, kept, shape.inner()).fromOne());
        array.addRange(row.elements(0), 0, kept * shape.itemSize());
    }

    private static void reverse(Row row, ArrayValue.Builder array) {
        ArrayShape shape = row.shape(0);
        Vector elements = row.elements(0);
        array.reshape(shape);
        for (int item = shape.length() - 1; item >= 0; item--) {
            addItem(shape, elements, item, array);
        }
    }

    /** Without a number of items, it shuffles all and keeps the bounds. */
    private static void sample(Row row, ArrayValue.Builder array) {
        ArrayShape shape = row.shape(0);
        int wanted = row.integer(1, shape.length());
        if (wanted < 0 || wanted > shape.length()) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("sample size must be between 0 and %d", shape.length());
        }
        array.reshape(row.has(1) ? ArrayShape.of(1, wanted, shape.inner()) : shape);
        Vector elements = row.elements(0);
        int[] unused = IntStream.range(0, shape.length()).toArray();
        for (int i = 0; i < wanted; i++) {
            int chosen = ThreadLocalRandom.current().nextInt(i, unused.length);
            addItem(shape, elements, unused[chosen], array);
            unused[chosen] = unused[i];
        }
    }

    private static void sort(Row row, ArrayValue.Builder array) {

        ArrayShape shape = row.shape(0);
        Vector elements = row.elements(0);
        int itemSize = shape.itemSize();
        boolean descending = row.has(1) && row.flag(1);
        boolean nullsFirst = row.has(2) ? row.flag(2) : descending;
        Comparator<Integer> ascending = (a, b) -> {
            int difference = 0;
            for (int i = 0; i < itemSize && difference == 0; i++) {
                difference = ArraySearches.order(row)
                        .compareNullsLast(elements, a * itemSize + i, elements, b * itemSize + i);
            }
            return difference;
        };
        // An item that is an array is never NULL itself, whatever its elements are.
        Comparator<Integer> byNulls =
                Comparator.comparing(item -> shape.inner() == null && elements.isNull(item) != nullsFirst);
        array.reshape(shape);
        IntStream.range(0, shape.length())
                .boxed()
                .sorted(byNulls.thenComparing(descending ? ascending.reversed() : ascending))
                .forEachOrdered(item -> addItem(shape, elements, item, array));
    }

    private static void addItem(ArrayShape shape, Vector elements, int item, ArrayValue.Builder array) {
        array.addRange(elements, item * shape.itemSize(), shape.itemSize());
    }
}
