package io.skein.core.function.family;

import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Vector;

/** The rows that a table function makes of one row of arguments. */
@FunctionalInterface
public interface GeneratedRows {
    /** Writes the next row at this place in the results, or returns false if there is none. */
    boolean next(Vector[] results, int at);

    /** A row for each number from 0 to just below the count. */
    static GeneratedRows counting(long count, Numbered writer) {
        return new GeneratedRows() {
            private int next;

            @Override
            public boolean next(Vector[] results, int at) {
                if (next >= count) {
                    return false;
                }
                writer.write(next++, results, at);
                return true;
            }
        };
    }

    /** A row for each of a vector's first values. */
    static GeneratedRows of(Vector values, int count) {
        return counting(count, (number, results, at) -> results[0].copyRow(at, values, number));
    }

    /** A row for each element of an array. */
    static GeneratedRows elementsOf(Bytes array, SqlType elementType) {
        Vector elements = Vector.of(elementType);
        return of(elements, ArrayValue.unpack(array.array(), 0, elements));
    }

    /** Writes the row of a given number. */
    @FunctionalInterface
    interface Numbered {
        void write(int number, Vector[] results, int at);
    }
}
