package io.skein.core.vector;

import java.util.Arrays;

/** Integers of every width, booleans, dates and times. */
public final class LongVector extends Vector {
    private long[] values = {};

    @Override
    public Layout layout() {
        return Layout.LONG;
    }

    public long[] values() {
        return values;
    }

    static void gather(long[] from, int[] rows, int count, long[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
    }

    @Override
    void grow(int capacity) {
        values = Arrays.copyOf(values, capacity);
    }

    @Override
    Object value(int row) {
        return values[row];
    }

    @Override
    void setValue(int row, Object datum) {
        values[row] = (Long) datum;
    }

    @Override
    void repeatFirst(int count) {
        Arrays.fill(values, 0, count, values[0]);
    }

    @Override
    void gatherValues(Vector source, int[] rows, int count) {
        gather(((LongVector) source).values, rows, count, values);
    }

    @Override
    void scatterValues(Vector source, int[] rows, int count) {
        long[] from = ((LongVector) source).values;
        long[] to = values;
        for (int i = 0; i < count; i++) {
            to[rows[i]] = from[i];
        }
    }

    @Override
    void copyValues(int at, Vector source, int from, int count) {
        System.arraycopy(((LongVector) source).values, from, values, at, count);
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        values[row] = ((LongVector) source).values[sourceRow];
    }
}
