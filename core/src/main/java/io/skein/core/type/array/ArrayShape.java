package io.skein.core.type.array;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The dimensions of an array and their bounds. An array is a list of items, which are its elements if it has one
 * dimension, and otherwise smaller arrays that all have the same shape. Elements lie in the order of their text, and an
 * element's position counts from 0 in that order.
 *
 * <p>All arrays without elements have the shape {@link #EMPTY}, which {@link #of} ensures.
 *
 * @param lower the subscript of the first item
 * @param length the number of items
 * @param inner the shape of each item, or null if the items are elements
 */
public record ArrayShape(int lower, int length, @Nullable ArrayShape inner) {
    private static final int MAX_DIMENSIONS = 6;

    /** As many as an array of PostgreSQL can hold. */
    private static final int MAX_ELEMENTS = (1 << 27) - 1;

    /** Functions ask for the shape of each row's array, so the most common shapes are made only once. */
    private static final ArrayShape[] SHORT_LISTS = IntStream.range(0, 128)
            .mapToObj(length -> new ArrayShape(1, length, null))
            .toArray(ArrayShape[]::new);

    public static final ArrayShape EMPTY = SHORT_LISTS[0];

    /** The shape of an ordinary array, which has one dimension that starts at 1. */
    public static ArrayShape ordinary(int length) {
        return length < SHORT_LISTS.length ? SHORT_LISTS[length] : new ArrayShape(1, length, null);
    }

    /** Fails with {@code 54000} if no array may have such a shape. */
    public static ArrayShape of(long lower, long length, @Nullable ArrayShape inner) {
        if (lower == 1 && inner == null && length >= 0 && length <= MAX_ELEMENTS) {
            return ordinary((int) length);
        }
        if (length < 0 || length * itemSize(inner) > MAX_ELEMENTS) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("array size exceeds the maximum allowed (%d)", MAX_ELEMENTS);
        }
        if (lower < Integer.MIN_VALUE || lower + length > Integer.MAX_VALUE) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("array lower bound is out of range: %d", lower);
        }
        if (length == 0 || (inner != null && inner.isEmpty())) {
            return EMPTY;
        }
        if (inner != null) {
            checkDimensions(inner.dimensions() + 1);
        }
        return new ArrayShape((int) lower, (int) length, inner);
    }

    /** Fails with {@code 54000} if no array may have so many dimensions. */
    public static void checkDimensions(int count) {
        if (count > MAX_DIMENSIONS) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                    "number of array dimensions (%d) exceeds the maximum allowed (%d)", count, MAX_DIMENSIONS);
        }
    }

    private static int itemSize(@Nullable ArrayShape inner) {
        return inner == null ? 1 : inner.size();
    }

    /** The number of elements in each item. */
    public int itemSize() {
        return itemSize(inner);
    }

    /** The number of elements. */
    public int size() {
        return length * itemSize();
    }

    /** The subscript of the last item. */
    public int upper() {
        return lower + length - 1;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public boolean isOrdinary() {
        return lower == 1 && inner == null;
    }

    /** An empty array has no dimension at all. */
    public int dimensions() {
        return inner == null ? Math.min(length, 1) : 1 + inner.dimensions();
    }

    /** The shape whose outermost dimension has this number, which counts from 1; null if there is none. */
    public @Nullable ArrayShape dimension(int number) {
        if (number > 1) {
            return inner == null ? null : inner.dimension(number - 1);
        }
        return number == 1 && !isEmpty() ? this : null;
    }

    /** The position here of the element that has the given position in a region, which must lie within these bounds. */
    public int positionOf(ArrayShape region, int position) {
        int skipped = region.lower - lower;
        if (inner == null || region.inner == null) {
            return skipped + position;
        }
        int regionItem = region.itemSize();
        return (skipped + position / regionItem) * itemSize() + inner.positionOf(region.inner, position % regionItem);
    }

    /** The same dimensions, each starting at 1. */
    public ArrayShape fromOne() {
        return isOrdinary() ? this : of(1, length, inner == null ? null : inner.fromOne());
    }

    /**
     * Prints nested lists.
     *
     * @param brackets the two characters that enclose a list
     * @param separator what stands between the items of the outermost list
     * @param element prints the element of a position
     */
    public void printNested(String brackets, String separator, TextBuffer out, IntConsumer element) {
        printNested(0, brackets, separator, out, element);
    }

    private void printNested(int first, String brackets, String separator, TextBuffer out, IntConsumer element) {
        out.append(brackets.charAt(0));
        for (int item = 0; item < length; item++) {
            if (item > 0) {
                out.append(separator);
            }
            if (inner == null) {
                element.accept(first + item);
            } else {
                inner.printNested(first + item * itemSize(), brackets, ",", out, element);
            }
        }
        out.append(brackets.charAt(1));
    }

    /** Breaks the tie between arrays of equal elements: by the number of dimensions, their lengths, and their bounds. */
    int compareTo(ArrayShape other) {
        int order = Integer.compare(dimensions(), other.dimensions());
        int boundOrder = 0;
        for (ArrayShape a = this, b = other; order == 0 && a != null && b != null; a = a.inner, b = b.inner) {
            order = Integer.compare(a.length, b.length);
            boundOrder = boundOrder == 0 ? Integer.compare(a.lower, b.lower) : boundOrder;
        }
        return order == 0 ? boundOrder : order;
    }

    /** The bounds as SQL writes them, such as {@code [0:1][1:3]}. */
    @Override
    public String toString() {
        return "[" + lower + ":" + upper() + "]" + (inner == null ? "" : inner);
    }
}
