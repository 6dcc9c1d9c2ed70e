package io.skein.core.vector;

import io.skein.core.host.NotInlined;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one column. The count is the batch's; a vector knows only its capacity. */
public abstract sealed class Vector permits LongVector, DoubleVector, DecimalVector, BytesVector {
    private boolean[] nulls = {};
    private boolean hasNulls;
    private boolean constant;

    public static Vector of(LaidOut type) {
        return of(type.layout());
    }

    public static Vector of(Layout layout) {
        return switch (layout) {
            case LONG -> new LongVector();
            case DOUBLE -> new DoubleVector();
            case DECIMAL -> new DecimalVector();
            case BYTES -> new BytesVector();
        };
    }

    public abstract Layout layout();

    /** Makes this ready to be written, with room for this many rows and no NULLs. Arrays may be replaced. */
    public final void reset(int rows) {
        if (hasNulls) {
            Arrays.fill(nulls, false);
            hasNulls = false;
        }
        constant = false;
        clear();
        ensureCapacity(rows);
    }

    /** Makes room for this many rows and keeps the contents. Arrays may be replaced. */
    public final void ensureCapacity(int rows) {
        if (rows > nulls.length) {
            NotInlined.run(() -> enlarge(Math.max(rows, 2 * nulls.length)));
        }
    }

    private void enlarge(int capacity) {
        boolean[] flags = Arrays.copyOf(nulls, capacity);
        grow(capacity);
        nulls = flags;
    }

    public final int capacity() {
        return nulls.length;
    }

    /** False promises that there is no NULL; true promises nothing. */
    public final boolean hasNulls() {
        return hasNulls;
    }

    /** A flag for each row, to be read only. */
    public final boolean[] nulls() {
        return nulls;
    }

    /** The flags, for a writer that sets many at once. */
    public final boolean[] writableNulls() {
        hasNulls = true;
        return nulls;
    }

    public final boolean isNull(int row) {
        return nulls[row];
    }

    public final void setNull(int row) {
        hasNulls = true;
        nulls[row] = true;
    }

    /** Makes NULL each row that is NULL in the other vector. */
    public final void addNulls(Vector other, int count) {
        if (other.hasNulls && !hasNulls) {
            System.arraycopy(other.nulls, 0, writableNulls(), 0, count);
        } else if (other.hasNulls) {
            boolean[] to = nulls;
            boolean[] from = other.nulls;
            for (int row = 0; row < count; row++) {
                to[row] |= from[row];
            }
        }
    }

    /** Whether all rows are known to be the same, so that a kernel may prepare a pattern or a format once. */
    public final boolean isConstant() {
        return constant;
    }

    /** The row as a datum. It allocates, so it is for constants and errors. */
    public final @Nullable Object get(int row) {
        return nulls[row] ? null : value(row);
    }

    public final void set(int row, @Nullable Object datum) {
        if (datum == null) {
            setNull(row);
        } else {
            nulls[row] = false;
            setValue(row, datum);
        }
    }

    /** Resets this to a constant. */
    public final void fill(@Nullable Object datum, int count) {
        reset(Math.max(count, 1));
        if (datum == null) {
            Arrays.fill(writableNulls(), 0, count, true);
        } else {
            setValue(0, datum);
            repeatFirst(count);
        }
        constant = true;
    }

    /** Resets this to {@code source[rows[i]]}. It may share the source's bytes, and then lasts only as long. */
    public final void gather(Vector source, int[] rows, int count) {
        reset(count);
        gatherValues(source, rows, count);
        if (source.hasNulls) {
            boolean[] to = writableNulls();
            boolean[] from = source.nulls;
            for (int i = 0; i < count; i++) {
                to[i] = from[rows[i]];
            }
        }
        constant = source.constant;
    }

    /** Copies {@code source[i]} to {@code this[rows[i]]}. */
    public final void scatter(Vector source, int[] rows, int count) {
        scatterValues(source, rows, count);
        if (source.hasNulls || hasNulls) {
            boolean[] to = writableNulls();
            boolean[] from = source.nulls;
            for (int i = 0; i < count; i++) {
                to[rows[i]] = from[i];
            }
        }
    }

    /** Copies a range of the source to this from row {@code at} on, growing as needed and sharing nothing. */
    public final void copyRange(int at, Vector source, int from, int count) {
        ensureCapacity(at + count);
        copyValues(at, source, from, count);
        if (source.hasNulls || hasNulls) {
            System.arraycopy(source.nulls, from, writableNulls(), at, count);
        }
    }

    /** Copies one row, sharing nothing. */
    public final void copyRow(int row, Vector source, int sourceRow) {
        if (source.nulls[sourceRow]) {
            setNull(row);
        } else {
            nulls[row] = false;
            copyValue(row, source, sourceRow);
        }
    }

    void clear() {}

    abstract void grow(int capacity);

    abstract Object value(int row);

    abstract void setValue(int row, Object datum);

    abstract void repeatFirst(int count);

    abstract void gatherValues(Vector source, int[] rows, int count);

    abstract void scatterValues(Vector source, int[] rows, int count);

    abstract void copyValues(int at, Vector source, int from, int count);

    abstract void copyValue(int row, Vector source, int sourceRow);
}
