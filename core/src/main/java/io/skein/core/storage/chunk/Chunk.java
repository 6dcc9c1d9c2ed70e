package io.skein.core.storage.chunk;

import io.skein.core.error.SqlState;
import io.skein.core.memory.Block;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;

/** The immutable values of one column of a row group. Any number of threads may read it. */
public abstract sealed class Chunk
        permits IntegerChunk, DoubleChunk, MixedDecimalChunk, StringChunk, DictionaryChunk, SplitChunk {
    static final int ENCODING = 0;
    static final int WIDTH = 1;
    static final int SCALE = 2;
    static final int ROWS = 4;
    static final int LEAST = 8;
    static final int GREATEST = 16;
    static final int NULL_COUNT = 24;
    static final int VALUE_BYTES = 28;
    static final int SKETCH = 32;
    static final int NULLS = SKETCH + DistinctSketch.BYTES;

    static final byte INTEGERS = 1;
    static final byte DOUBLES = 2;
    static final byte MIXED_DECIMALS = 3;
    static final byte STRINGS = 4;
    static final byte DICTIONARY = 5;
    static final byte SPLIT = 6;

    private final Block image;
    private final int rows;
    private final int nullCount;
    private final long least;
    private final long greatest;

    Chunk(Block image) {
        this.image = image;
        this.rows = image.getInt(ROWS);
        this.nullCount = image.getInt(NULL_COUNT);
        this.least = image.getLong(LEAST);
        this.greatest = image.getLong(GREATEST);
    }

    /** The chunk that an image holds. */
    public static Chunk open(Block image) {
        return switch (image.getByte(ENCODING)) {
            case INTEGERS -> new IntegerChunk(image);
            case DOUBLES -> new DoubleChunk(image);
            case MIXED_DECIMALS -> new MixedDecimalChunk(image);
            case STRINGS -> new StringChunk(image);
            case DICTIONARY -> new DictionaryChunk(image);
            default -> throw SqlState.DATA_CORRUPTED.error("unknown column encoding %d", image.getByte(ENCODING));
        };
    }

    static int bodyOffset(int rows, int nullCount) {
        return NULLS + (nullCount == 0 ? 0 : (rows + Long.BYTES - 1) & -Long.BYTES);
    }

    /** Whether it has so many values of this layout. It throws if the last of them is beyond the image. */
    public final boolean holds(int count, Layout layout) {
        if (rows != count || nullCount < 0 || nullCount > rows) {
            return false;
        }
        Vector last = Vector.of(layout);
        read(rows - 1, 1, last);
        return true;
    }

    public final Block image() {
        return image;
    }

    public final int rows() {
        return rows;
    }

    public final int nullCount() {
        return nullCount;
    }

    /** Whether {@link #least} and {@link #greatest} mean anything. */
    public boolean hasBounds() {
        return !(this instanceof MixedDecimalChunk);
    }

    /** The least integer, unscaled decimal or {@linkplain OrderKeys order key}; above the greatest if all are NULL. */
    public final long least() {
        return least;
    }

    public final long greatest() {
        return greatest;
    }

    /** What the values take once they are decoded. */
    public final int valueBytes() {
        return image.getInt(VALUE_BYTES);
    }

    /** Resets a vector to a range of rows. */
    public final void read(int from, int count, Vector to) {
        to.reset(count);
        readValues(from, count, to);
        if (nullCount > 0) {
            image.read(NULLS + (long) from, to.writableNulls(), 0, count);
        }
    }

    /** Resets a vector to some rows, which ascend and count from {@code from}. */
    public final void gather(int from, int[] selected, int count, Vector to) {
        to.reset(count);
        gatherValues(from, selected, count, to);
        if (nullCount > 0) {
            boolean[] nulls = to.writableNulls();
            for (int i = 0; i < count; i++) {
                nulls[i] = isNull(from + selected[i]);
            }
        }
    }

    /** Copies one value to a row that has not been written since its vector was reset. */
    public final void readRow(int position, Vector to, int row) {
        if (nullCount > 0 && isNull(position)) {
            to.setNull(row);
        } else {
            readValue(position, to, row);
        }
    }

    /** Shortens a list of rows to those that are not NULL, and returns its length. */
    public final int dropNulls(int from, int[] selected, int count) {
        if (nullCount == 0) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = selected[i];
            selected[kept] = row;
            kept += image.getByte(NULLS + (long) from + row) ^ 1;
        }
        return kept;
    }

    final int body() {
        return bodyOffset(rows, nullCount);
    }

    void readValues(int from, int count, Vector to) {
        for (int i = 0; i < count; i++) {
            readValue(from + i, to, i);
        }
    }

    void gatherValues(int from, int[] selected, int count, Vector to) {
        for (int i = 0; i < count; i++) {
            readValue(from + selected[i], to, i);
        }
    }

    abstract void readValue(int position, Vector to, int row);

    private boolean isNull(int position) {
        return image.getByte(NULLS + (long) position) != 0;
    }
}
