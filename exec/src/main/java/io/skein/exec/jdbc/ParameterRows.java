package io.skein.exec.jdbc;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Consecutive rows of a batch whose parameters agree in type, held as columns. */
final class ParameterRows {
    /** Far below what one vector can hold. */
    private static final int MAX_COLUMN_BYTES = 64 << 20;

    private final SqlType[] types;
    private final Batch values;

    /** Columns that have held nothing but NULL, and so may still take any type. */
    private final boolean[] open;

    ParameterRows(SqlType[] types) {
        this.types = types.clone();
        this.values = Batch.of(List.of(types));
        this.open = new boolean[types.length];
        Arrays.fill(open, true);
    }

    /** A NULL fits any column: frameworks set it with whatever type they have at hand. */
    boolean accepts(SqlType[] rowTypes, @Nullable Object[] row) {
        for (int column = 0; column < types.length; column++) {
            if (rowTypes[column] != types[column]
                    && row[column] != null
                    && !open[column]
                    && !rowTypes[column].equals(types[column])) {
                return false;
            }
            if (values.column(column) instanceof BytesVector strings && strings.usedBytes() > MAX_COLUMN_BYTES) {
                return false;
            }
        }
        return true;
    }

    void add(SqlType[] rowTypes, @Nullable Object[] row) {
        int size = values.size();
        for (int column = 0; column < types.length; column++) {
            if (open[column] && row[column] != null) {
                settle(column, rowTypes[column]);
            }
            values.column(column).ensureCapacity(size + 1);
            values.column(column).set(size, row[column]);
        }
        values.withSize(size + 1);
    }

    private void settle(int column, SqlType type) {
        Vector vector = Vector.of(type);
        vector.reset(values.size());
        vector.addNulls(values.column(column), values.size());
        values.columns()[column] = vector;
        types[column] = type;
        open[column] = false;
    }

    int size() {
        return values.size();
    }

    SqlType[] types() {
        return types;
    }

    Batch values() {
        return values;
    }
}
