package io.skein.core.type.row;

import io.skein.core.type.array.PackedValue;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/**
 * Takes rows of one type apart, one at a time. A row is its fields, each a {@link PackedValue}, one after another. One
 * that was stored before its type gained fields ends early, and those fields are NULL. An instance serves one thread.
 */
public final class UnpackedRow {
    private final Vector[] fields;

    public UnpackedRow(RowType type) {
        this.fields = type.parts().stream().map(Vector::of).toArray(Vector[]::new);
    }

    /** A vector for each field, whose first value is the field's. They are valid until the next call. */
    public Vector[] read(Vector rows, int row) {
        BytesVector packed = (BytesVector) rows;
        int at = packed.starts()[row];
        int end = at + packed.lengths()[row];
        for (Vector field : fields) {
            field.reset(1);
            if (at < end) {
                PackedValue.read(packed.data(), at, field, 0);
                at = PackedValue.next(packed.data(), at);
            } else {
                field.setNull(0);
            }
        }
        return fields;
    }

    /** Copies the field at a position from 0 to the same row of a vector, without reading the others. */
    public static void copyField(BytesVector rows, int row, int position, Vector target) {
        int at = rows.starts()[row];
        int end = at + rows.lengths()[row];
        for (int field = 0; field < position && at < end; field++) {
            at = PackedValue.next(rows.data(), at);
        }
        if (at < end) {
            PackedValue.read(rows.data(), at, target, row);
        } else {
            target.setNull(row);
        }
    }
}
