package io.skein.core.vector;

import java.util.Arrays;

/** Values of type {@code real} and {@code double precision}. */
public final class DoubleVector extends Vector {
    private double[] values = {};

    @Override
    public Layout layout() {
        return Layout.DOUBLE;
    }

    public double[] values() {
        return values;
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
        values[row] = (Double) datum;
    }

    @Override
    void repeatFirst(int count) {
        Arrays.fill(values, 0, count, values[0]);
    }

    @Override
    void gatherValues(Vector source, int[] rows, int count) {
        double[] from = ((DoubleVector) source).values;
        double[] to = values;
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
    }

    @Override
    void scatterValues(Vector source, int[] rows, int count) {
        double[] from = ((DoubleVector) source).values;
        double[] to = values;
        for (int i = 0; i < count; i++) {
            to[rows[i]] = from[i];
        }
    }

    @Override
    void copyValues(int at, Vector source, int from, int count) {
        System.arraycopy(((DoubleVector) source).values, from, values, at, count);
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        values[row] = ((DoubleVector) source).values[sourceRow];
    }
}
