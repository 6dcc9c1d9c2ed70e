package io.skein.core.type.array;

import io.skein.core.host.HeapShare;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.core.vector.Words;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The packed form of an array: a header, and then each element as a length and that many bytes.
 *
 * <p>The header of an ordinary array, which has one dimension that starts at 1, is the number of its elements. That of
 * any other is the negated number of its dimensions, followed by the lower bound and the length of each.
 *
 * <p>Equal arrays may differ in their bytes, as 1.0 and 1.00 do, so they are compared by their elements.
 */
public final class ArrayValue {

    private static final int DIMENSION_BYTES = 2 * Integer.BYTES;

    private ArrayValue() {}

    /** The number of elements, in all dimensions. */
    public static int size(byte[] data, int start) {
        int header = Words.getInt(data, start);
        return header >= 0 ? header : shape(data, start).size();
    }

    public static int size(BytesVector arrays, int row) {
        return size(arrays.data(), arrays.starts()[row]);
    }

    public static boolean isOrdinary(BytesVector arrays, int row) {
        return Words.getInt(arrays.data(), arrays.starts()[row]) >= 0;
    }

    public static ArrayShape shape(byte[] data, int start) {
        int header = Words.getInt(data, start);
        return header >= 0 ? ArrayShape.ordinary(header) : readShape(data, start + Integer.BYTES, -header);
    }

    public static ArrayShape shape(BytesVector arrays, int row) {
        return shape(arrays.data(), arrays.starts()[row]);
    }

    private static ArrayShape readShape(byte[] data, int at, int dimensions) {
        ArrayShape inner = dimensions == 1 ? null : readShape(data, at + DIMENSION_BYTES, dimensions - 1);
        return new ArrayShape(Words.getInt(data, at), Words.getInt(data, at + Integer.BYTES), inner);
    }

    /** Where the first {@link PackedValue} of an array begins. */
    public static int firstElement(byte[] data, int start) {
        return start + Integer.BYTES + Math.max(-Words.getInt(data, start), 0) * DIMENSION_BYTES;
    }

    /** Resets a vector of the elements' layout to copies of the array's elements; returns how many there are. */
    public static int unpack(byte[] data, int start, Vector elements) {
        int size = size(data, start);
        elements.reset(size);
        int at = firstElement(data, start);
        for (int i = 0; i < size; i++) {
            PackedValue.read(data, at, elements, i);
            at = PackedValue.next(data, at);
        }
        return size;
    }

    public static int unpack(BytesVector arrays, int row, Vector elements) {
        return unpack(arrays.data(), arrays.starts()[row], elements);
    }

    /** Copies the element at a position, which counts from 0 and must exist, to a row. */
    public static void copyElement(BytesVector arrays, int row, int position, Vector target, int targetRow) {
        byte[] data = arrays.data();
        PackedValue.read(data, skip(data, firstElement(data, arrays.starts()[row]), position), target, targetRow);
    }

    private static int skip(byte[] data, int from, int elements) {
        int at = from;
        for (int i = 0; i < elements; i++) {
            at = PackedValue.next(data, at);
        }
        return at;
    }

    /** The ordinary array of these datums. */
    public static Bytes of(SqlType elementType, List<? extends @Nullable Object> datums) {
        return new FlatArray(ArrayShape.ordinary(datums.size()), Collections.unmodifiableList(datums))
                .pack(elementType);
    }

    /** The elements as datums. */
    public static List<@Nullable Object> elements(SqlType elementType, Bytes array) {
        Vector elements = Vector.of(elementType);
        int size = unpack(array.array(), 0, elements);
        List<@Nullable Object> datums = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            datums.add(elements.get(i));
        }
        return datums;
    }

    /** Packs one array after another. */
    public static final class Builder {
        private final TextBuffer packed = new TextBuffer();
        private int size;
        private ArrayShape shape = ArrayShape.EMPTY;

        public Builder() {
            packed.extend(Integer.BYTES);
        }

        /** The elements added since the last array was finished. */
        public int size() {
            return size;
        }

        /** Gives the array a shape, which its elements must fill in the end. Without one, it is ordinary. */
        public void reshape(ArrayShape value) {
            // Even a NULL takes room, so an absurd size fails here, before any time is spent on it.
            HeapShare.checkValue((long) value.size() * Integer.BYTES);
            shape = value;
        }

        public void addNull() {
            PackedValue.appendNull(packed);
            size++;
        }

        /** Adds an element of a type whose layout is bytes. */
        public void add(byte[] data, int start, int length) {
            PackedValue.append(data, start, length, packed);
            size++;
        }

        /** Adds an element of a type whose layout is a long. */
        public void add(long value) {
            PackedValue.append(value, packed);
            size++;
        }

        /** Adds an element of type text. */
        public void add(@Nullable String text) {
            if (text == null) {
                addNull();
            } else {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                add(bytes, 0, bytes.length);
            }
        }

        /** Adds a row's value, which may be NULL. */
        public void add(Vector source, int row) {
            PackedValue.append(source, row, packed);
            size++;
        }

        /** Adds every element of a packed array. */
        public void addAll(byte[] data, int start, int length) {
            int first = firstElement(data, start);
            size += ArrayValue.size(data, start);
            packed.append(data, first, start + length - first);
        }

        /** Adds so many elements of a packed array, from a position on. */
        public void addRun(byte[] data, int start, int position, int count) {
            int first = skip(data, firstElement(data, start), position);
            size += count;
            packed.append(data, first, skip(data, first, count) - first);
        }

        /** Adds the values of so many rows. */
        public void addRange(Vector source, int firstRow, int count) {
            for (int row = firstRow; row < firstRow + count; row++) {
                add(source, row);
            }
        }

        /** Adds a row's value so many times, and at least once. */
        public void addCopies(Vector source, int row, int count) {
            int first = packed.length();
            add(source, row);
            int bytes = packed.length() - first;
            for (int at = packed.extend((count - 1L) * bytes); at < packed.length(); at += bytes) {
                System.arraycopy(packed.data(), first, packed.data(), at, bytes);
            }
            size += count - 1;
        }

        /** Writes the array to a row, and starts the next. */
        public void finish(BytesVector target, int row) {
            writeHeader();
            packed.copyTo(target, row);
            clear();
        }

        /** Returns the array as a datum, and starts the next. */
        public Bytes finish() {
            writeHeader();
            Bytes array = packed.toBytes();
            clear();
            return array;
        }

        /** Drops the elements added so far, such as those that an error left behind. */
        public void clear() {
            packed.truncate(Integer.BYTES);
            size = 0;
            shape = ArrayShape.EMPTY;
        }

        private void writeHeader() {
            if (shape.isOrdinary()) {
                Words.putInt(packed.data(), 0, size);
                return;
            }
            int room = shape.dimensions() * DIMENSION_BYTES;
            int end = packed.extend(room);
            byte[] data = packed.data();
            System.arraycopy(data, Integer.BYTES, data, Integer.BYTES + room, end - Integer.BYTES);
            Words.putInt(data, 0, -shape.dimensions());
            int at = Integer.BYTES;
            for (ArrayShape dimension = shape; dimension != null; dimension = dimension.inner()) {
                Words.putInt(data, at, dimension.lower());
                Words.putInt(data, at + Integer.BYTES, dimension.length());
                at += DIMENSION_BYTES;
            }
        }
    }
}
