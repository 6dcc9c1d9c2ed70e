package io.skein;

import io.skein.TableSource.RowWriter;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.client.java.ValueWriter;
import io.skein.exec.operator.RowPicker;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the rows of one call of a split as columns, and hands them on in batches. */
final class SourceRows implements RowWriter {
    private static final int IGNORED = -1;

    /** For each column of the table, its place among those that are read. */
    private final int[] places;

    private final ValueWriter[] writers;
    private final Batch rows;
    private final Vector[] vectors;
    private final RowPicker picker;
    /** For each place, the row that it was last set in. */
    private final int[] setIn;

    private int capacity;
    private int enough;
    private int size;
    private int drained;

    SourceRows(SourceTable table, List<Integer> columns) {
        List<SqlType> types = columns.stream()
                .map(column -> table.columns().get(column).type())
                .toList();
        this.places = new int[table.columns().size()];
        Arrays.fill(places, IGNORED);
        this.writers = new ValueWriter[columns.size()];
        for (int place = 0; place < writers.length; place++) {
            places[columns.get(place)] = place;
            writers[place] = new ValueWriter(types.get(place), table.place(columns.get(place)));
        }
        this.rows = Batch.of(types);
        this.vectors = rows.columns();
        this.picker = new RowPicker(types);
        this.setIn = new int[writers.length];
    }

    @Override
    public RowWriter set(int column, long value) {
        int place = claim(column);
        if (place != IGNORED) {
            writers[place].writeLong(value, vectors[place], size);
        }
        return this;
    }

    @Override
    public RowWriter set(int column, double value) {
        int place = claim(column);
        if (place != IGNORED) {
            writers[place].writeDouble(value, vectors[place], size);
        }
        return this;
    }

    @Override
    public RowWriter set(int column, @Nullable Object value) {
        int place = claim(column);
        if (place != IGNORED) {
            writers[place].write(value, vectors[place], size);
        }
        return this;
    }

    @Override
    public void endRow() {
        for (int place = 0; place < setIn.length; place++) {
            if (setIn[place] != size) {
                vectors[place].setNull(size);
            }
        }
        if (++size == capacity) {
            capacity *= 2;
            for (Vector vector : vectors) {
                vector.ensureCapacity(capacity);
            }
        }
    }

    @Override
    public boolean isFull() {
        return size >= enough || rows.isHeavy();
    }

    /** Empties this for a call of a split. Vectors start small, since a look-up has one row. */
    void begin(int wantedRows) {
        enough = wantedRows;
        capacity = Math.max(capacity, 2);
        size = 0;
        drained = 0;
        rows.reset(capacity);
        Arrays.fill(setIn, -1);
    }

    /** Checks what the call has left. */
    void end() {
        for (int row : setIn) {
            if (row == size) {
                throw new IllegalStateException("expected endRow before read returns");
            }
        }
    }

    boolean isDrained() {
        return drained == size;
    }

    /** The next of the rows, of which there may be none. */
    Batch drain(int most) {
        int from = drained;
        int count = Math.min(most, size - from);
        drained += count;
        return picker.pickRange(rows.withSize(size), from, count);
    }

    private int claim(int column) {
        if (column < 0 || column >= places.length) {
            throw new IndexOutOfBoundsException(
                    "expected a column from 0 to %d, but got %d".formatted(places.length - 1, column));
        }
        int place = places[column];
        if (place != IGNORED) {
            if (setIn[place] == size) {
                throw new IllegalStateException("expected endRow before column " + column + " is set again");
            }
            setIn[place] = size;
        }
        return place;
    }
}
