package io.skein.core.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows, as a vector for each column. Like its vectors, it is reused by whoever fills it. */
public final class Batch {
    /** The most rows that a batch between operators holds. */
    public static final int MAX_ROWS = 2048;

    /** An operator's answer when it has no more rows. */
    public static final Batch END = new Batch(new Vector[0]);

    /** An operator's answer when it cannot go on now, and has seen to it that its task will be woken. */
    public static final Batch PENDING = new Batch(new Vector[0]);

    /** Rows of up to 2 kB still fill a batch. */
    private static final int REPEATED_BYTES = 4 * BytesVector.BATCH_BYTES;

    private final Vector[] columns;
    private int size;

    /** Uses the array itself, so that its owner can point a column at another vector. */
    public Batch(Vector[] columns) {
        this.columns = columns;
    }

    /** An empty batch with vectors of its own. */
    public static Batch of(List<? extends LaidOut> types) {
        Vector[] columns = new Vector[types.size()];
        Arrays.setAll(columns, column -> Vector.of(types.get(column)));
        return new Batch(columns);
    }

    /** One row of no columns: what a constant expression is evaluated on. */
    public static Batch oneRow() {
        return new Batch(new Vector[0]).withSize(1);
    }

    public int size() {
        return size;
    }

    /** Sets the number of rows, and returns this. */
    public Batch withSize(int rows) {
        size = rows;
        return this;
    }

    /** Operators never pass on an empty batch, so from them false means {@link #END} or {@link #PENDING}. */
    public boolean hasRows() {
        return size > 0;
    }

    public boolean isEnd() {
        return this == END;
    }

    public boolean isPending() {
        return this == PENDING;
    }

    public int width() {
        return columns.length;
    }

    public Vector column(int index) {
        return columns[index];
    }

    public Vector[] columns() {
        return columns;
    }

    /** Empties this, with room for so many rows. */
    public void reset(int capacity) {
        for (Vector column : columns) {
            column.reset(capacity);
        }
        size = 0;
    }

    /** Becomes the selected rows of the source's first columns, as {@link Vector#gather} does, and returns this. */
    public Batch gather(Batch source, int[] rows, int count) {
        for (int column = 0; column < columns.length; column++) {
            columns[column].gather(source.columns[column], rows, count);
        }
        return withSize(count);
    }

    /** Adds copies of a range of the source's rows. */
    public void append(Batch source, int from, int count) {
        for (int column = 0; column < columns.length; column++) {
            columns[column].copyRange(size, source.columns[column], from, count);
        }
        size += count;
    }

    /** Whether a row has a NULL in any of these columns. */
    public boolean hasNull(int[] among, int row) {
        for (int column : among) {
            if (columns[column].isNull(row)) {
                return true;
            }
        }
        return false;
    }

    /** Whether so many bytes have been written to a column that the batch should end here. */
    public boolean isHeavy() {
        for (Vector column : columns) {
            if (column instanceof BytesVector strings && strings.usedBytes() > BytesVector.BATCH_BYTES) {
                return true;
            }
        }
        return false;
    }

    /**
     * How many rows, from one to {@code most}, a batch should have whose rows may all repeat the widest of these. Repeating
     * a string costs nothing, but whatever copies the batch or computes from it pays for each row.
     */
    public int repeatsThatFit(int most) {
        long widest = 1;
        for (Vector column : columns) {
            widest += column instanceof BytesVector strings ? strings.longest(size) : 0;
        }
        return (int) Math.min(most, 1 + REPEATED_BYTES / widest);
    }

    /** The row as datums. It allocates, so it is for errors and tests. */
    public List<@Nullable Object> row(int row) {
        List<@Nullable Object> values = new ArrayList<>(columns.length);
        for (Vector column : columns) {
            values.add(column.get(row));
        }
        return values;
    }
}
