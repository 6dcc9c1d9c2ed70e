package io.skein.core.function.array;

import static io.skein.core.type.TypePattern.Polymorphic.ARRAY;
import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Vector;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Functions that compare the elements of arrays. */
public final class ArraySearches {
    private ArraySearches() {}

    public static void define(Family family) {
        family.function("@>", BOOLEAN, ARRAY, ARRAY).total().tests(row -> found(row, 1, 0) == row.size(1));
        family.function("<@", BOOLEAN, ARRAY, ARRAY).total().tests(row -> found(row, 0, 1) == row.size(0));
        family.function("&&", BOOLEAN, ARRAY, ARRAY).total().tests(row -> found(row, 0, 1) > 0);
        family.function("array_position", INTEGER, ARRAY, ELEMENT, INTEGER)
                .optional(1)
                .takingNulls()
                .rows(ifArray(ArraySearches::position));
        family.function("array_positions", ArrayType.of(INTEGER), ARRAY, ELEMENT)
                .takingNulls()
                .rows(ifArray(ArraySearches::positions));
        family.function("array_remove", ARRAY, ARRAY, ELEMENT).takingNulls().rows(ifArray(ArraySearches::replace));
        family.function("array_replace", ARRAY, ARRAY, ELEMENT, ELEMENT)
                .takingNulls()
                .rows(ifArray(ArraySearches::replace));
        family.function("array_sort", ARRAY, ARRAY, BOOLEAN, BOOLEAN)
                .optional(2)
                .arrays(ArraySearches::sort);
        family.function("width_bucket", INTEGER, ELEMENT, ARRAY).longs(ArraySearches::bucket);
    }

    private static Consumer<Row> ifArray(Consumer<Row> body) {
        return row -> {
            if (row.isNull(0)) {
                row.setNull();
            } else {
                body.accept(row);
            }
        };
    }

    private static ValueOrder order(Row row) {
        return row.state(first -> Objects.requireNonNullElse(first.type(0).element(), first.type(0))
                .order());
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

    private static void position(Row row) {
        if (row.has(2) && row.isNull(2)) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("initial position must not be null");
        }
        int from = Math.max(row.integer(2, 1), 1) - 1;
        int index = indexOf(order(row), row.vector(1), row.index(), row.elements(0), from, row.size(0));
        if (index < 0) {
            row.setNull();
        } else {
            row.setLong(index + 1L);
        }
    }

    private static void positions(Row row) {
        Vector elements = row.elements(0);
        ArrayValue.Builder array = row.arrayBuilder();
        for (int i = 0; i < row.size(0); i++) {
            if (order(row).same(row.vector(1), row.index(), elements, i)) {
                array.add(i + 1L);
            }
        }
        row.setArray(array);
    }

    /** Without a replacement, it removes. */
    private static void replace(Row row) {
        Vector elements = row.elements(0);
        ArrayValue.Builder array = row.arrayBuilder();
        for (int i = 0; i < row.size(0); i++) {
            if (!order(row).same(row.vector(1), row.index(), elements, i)) {
                array.add(elements, i);
            } else if (row.has(2)) {
                array.add(row.vector(2), row.index());
            }
        }
        row.setArray(array);
    }

    private static void sort(Row row, ArrayValue.Builder array) {
        ValueOrder order = order(row);
        Vector elements = row.elements(0);
        boolean descending = row.has(1) && row.flag(1);
        boolean nullsFirst = row.has(2) ? row.flag(2) : descending;
        Comparator<Integer> ascending = (a, b) -> order.compareNullsLast(elements, a, elements, b);
        Comparator<Integer> byNulls = Comparator.comparing(i -> elements.isNull(i) != nullsFirst);
        IntStream.range(0, row.size(0))
                .boxed()
                .sorted(byNulls.thenComparing(descending ? ascending.reversed() : ascending))
                .forEachOrdered(i -> array.add(elements, i));
    }

    private static long bucket(Row row) {
        Vector thresholds = row.elements(1);
        if (thresholds.hasNulls()) {
            throw SqlState.NULL_VALUE_NOT_ALLOWED.error("thresholds array must not contain NULLs");
        }
        int passed = 0;
        while (passed < row.size(1) && order(row).compare(row.vector(0), row.index(), thresholds, passed) >= 0) {
            passed++;
        }
        return passed;
    }
}
