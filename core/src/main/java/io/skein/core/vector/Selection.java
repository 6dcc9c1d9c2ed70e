package io.skein.core.vector;

import java.util.Arrays;

/** A reusable list of row numbers. */
public final class Selection {
    private int[] rows = {};

    /** The array, with room for this many rows. Its contents survive unless it has to grow. */
    public int[] withRoom(int count) {
        if (rows.length < count) {
            rows = new int[Math.max(count, 2 * rows.length)];
        }
        return rows;
    }

    /** The array, holding this many consecutive rows. */
    public int[] range(int from, int count) {
        int[] numbers = withRoom(count);
        for (int i = 0; i < count; i++) {
            numbers[i] = from + i;
        }
        return numbers;
    }

    /** The array, holding one row this many times. */
    public int[] repeated(int row, int count) {
        Arrays.fill(withRoom(count), 0, count, row);
        return rows;
    }
}
