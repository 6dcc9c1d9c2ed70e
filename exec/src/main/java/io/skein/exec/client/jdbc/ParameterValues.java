package io.skein.exec.client.jdbc;

import io.skein.core.type.SqlType;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The parameters of a statement as they are set now. Numbers stay unboxed on their way into a batch. */
final class ParameterValues {
    private final SqlType[] types;
    private final @Nullable Object[] datums;
    private final long[] words;

    /** Stands in for a datum whose bits are among the words. */
    private enum Unboxed {
        LONG,
        DOUBLE
    }

    ParameterValues(int count) {
        this.types = new SqlType[count];
        this.datums = new Object[count];
        this.words = new long[count];
    }

    void set(int slot, SqlType type, @Nullable Object datum) {
        types[slot] = type;
        datums[slot] = datum;
    }

    void setLong(int slot, SqlType type, long value) {
        set(slot, type, Unboxed.LONG);
        words[slot] = value;
    }

    void setDouble(int slot, SqlType type, double value) {
        set(slot, type, Unboxed.DOUBLE);
        words[slot] = Double.doubleToRawLongBits(value);
    }

    void clear() {
        Arrays.fill(types, null);
        Arrays.fill(datums, null);
    }

    /** Null where no value has been set. */
    SqlType[] types() {
        return types;
    }

    boolean isNull(int slot) {
        return datums[slot] == null;
    }

    /** Valid until the next value is set. */
    @Nullable
    Object[] datums() {
        for (int slot = 0; slot < datums.length; slot++) {
            if (datums[slot] == Unboxed.LONG) {
                datums[slot] = words[slot];
            } else if (datums[slot] == Unboxed.DOUBLE) {
                datums[slot] = Double.longBitsToDouble(words[slot]);
            }
        }
        return datums;
    }

    /** Writes a value to a row that is new to a vector of its type. */
    void copyTo(int slot, Vector column, int row) {
        Object datum = datums[slot];
        if (datum == Unboxed.LONG) {
            ((LongVector) column).values()[row] = words[slot];
        } else if (datum == Unboxed.DOUBLE) {
            ((DoubleVector) column).values()[row] = Double.longBitsToDouble(words[slot]);
        } else {
            column.set(row, datum);
        }
    }
}
