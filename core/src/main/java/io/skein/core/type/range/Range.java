package io.skein.core.type.range;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.PackedValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/**
 * A range that has been unpacked. An instance serves one thread, and is reused from row to row.
 *
 * <p>The packed form is a byte of flags and then, unless the range is empty, each bound as a {@link PackedValue}. It is
 * a file format.
 */
public final class Range implements Comparable<Range> {
    private static final int EMPTY = 1;
    private static final int LOWER_INCLUSIVE = 2;
    private static final int UPPER_INCLUSIVE = 4;

    private final RangeType type;
    private final Bound lower;
    private final Bound upper;
    private final TextBuffer packed = new TextBuffer();
    private boolean empty;

    public Range(RangeType type) {
        this.type = type;
        this.lower = new Bound(type.subtype(), 1);
        this.upper = new Bound(type.subtype(), -1);
    }

    /** An empty range has no bounds, and those that these two methods return for it mean nothing. */
    public Bound lower() {
        return lower;
    }

    public Bound upper() {
        return upper;
    }

    public boolean isEmpty() {
        return empty;
    }

    /** Unpacks a value that is not NULL into this instance. */
    public Range read(Vector source, int row) {
        byte[] data = ((BytesVector) source).data();
        int start = ((BytesVector) source).starts()[row];
        int flags = data[start];
        empty = flags == EMPTY;
        if (!empty) {
            PackedValue.read(data, start + 1, lower.reset((flags & LOWER_INCLUSIVE) != 0), 0);
            PackedValue.read(data, PackedValue.next(data, start + 1), upper.reset((flags & UPPER_INCLUSIVE) != 0), 0);
        }
        return this;
    }

    /** Packs the range between the bounds as they now are, in its canonical form. It is empty if they enclose nothing. */
    public void write(Vector target, int row) {
        if (lower.compareTo(upper) <= 0) {
            type.canonicalize(lower, upper);
        }
        if (lower.compareTo(upper) > 0) {
            writeEmpty(target, row);
            return;
        }
        packed.clear()
                .append((lower.isInclusive() ? LOWER_INCLUSIVE : 0) | (upper.isInclusive() ? UPPER_INCLUSIVE : 0));
        PackedValue.append(lower.value(), 0, packed);
        PackedValue.append(upper.value(), 0, packed);
        packed.copyTo((BytesVector) target, row);
    }

    /** As {@link #write}, for bounds that a user gave, whose values must be in order. */
    public void writeChecked(Vector target, int row) {
        if (lower.exceeds(upper)) {
            throw SqlState.DATA_EXCEPTION.error("range lower bound must be less than or equal to range upper bound");
        }
        write(target, row);
    }

    public static void writeEmpty(Vector target, int row) {
        BytesVector ranges = (BytesVector) target;
        int at = ranges.allocate(row, 1);
        ranges.data()[at] = EMPTY;
    }

    /** The empty range comes first. The others are ordered by their lower bounds, and then by their upper ones. */
    @Override
    public int compareTo(Range other) {
        if (empty || other.empty) {
            return Boolean.compare(other.empty, empty);
        }
        int byLower = lower.compareTo(other.lower);
        return byLower != 0 ? byLower : upper.compareTo(other.upper);
    }

    /** Whether it contains a value of the subtype that is not NULL. */
    public boolean contains(Vector elements, int row) {
        return !empty && lower.admits(elements, row) && upper.admits(elements, row);
    }

    public boolean contains(Range other) {
        return other.empty || (!empty && lower.compareTo(other.lower) <= 0 && upper.compareTo(other.upper) >= 0);
    }

    public boolean overlaps(Range other) {
        return !empty && !other.empty && !precedes(other) && !other.precedes(this);
    }

    /** Whether it ends before the other begins. */
    public boolean precedes(Range other) {
        return !empty && !other.empty && upper.compareTo(other.lower) < 0;
    }

    public boolean endsNoLaterThan(Range other) {
        return !empty && !other.empty && upper.compareTo(other.upper) <= 0;
    }

    public boolean startsNoEarlierThan(Range other) {
        return !empty && !other.empty && lower.compareTo(other.lower) >= 0;
    }

    /** Whether one begins just where the other ends. Canonical forms make that visible for discrete types too. */
    public boolean isAdjacentTo(Range other) {
        return !empty && !other.empty && (upper.touches(other.lower) || other.upper.touches(lower));
    }
}
