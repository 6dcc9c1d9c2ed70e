package io.skein.exec.source.csv;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.value.TextForm;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;

/** Converts a column of fields to its type. */
public final class FieldConverter {
    private final SqlType type;
    private final TextForm form;
    private final Vector values;

    public FieldConverter(TextForm form) {
        SqlType type = form.type();
        this.type = type;
        this.form = form;
        this.values = Vector.of(type);
    }

    /** The values, which may be the fields themselves. A bad one becomes NULL, and its row gets an error if it has none. */
    public Vector convert(BytesVector fields, int rows, Failures failures) {
        if (areValuesAlready(fields.lengths(), rows)) {
            return fields;
        }
        values.reset(rows);
        values.addNulls(fields, rows);
        byte[] data = fields.data();
        int[] starts = fields.starts();
        int[] lengths = fields.lengths();
        boolean[] nulls = fields.nulls();
        for (int row = 0; row < rows; row++) {
            try {
                if (!nulls[row]) {
                    form.parse(data, starts[row], lengths[row], values, row);
                }
            } catch (SqlError bad) {
                values.setNull(row);
                failures.add(row, bad);
            }
        }
        return values;
    }

    /** Learns of the values that could not be converted. */
    public interface Failures {
        void add(int row, SqlError error);
    }

    /** Text has no more characters than bytes, so fields that are short enough in bytes need no second look. */
    private boolean areValuesAlready(int[] lengths, int rows) {
        if (type.kind() != TypeKind.TEXT && type.kind() != TypeKind.VARCHAR) {
            return false;
        }
        int longest = 0;
        for (int row = 0; row < rows; row++) {
            longest = Math.max(longest, lengths[row]);
        }
        return !type.hasPrecision() || longest <= type.precision();
    }
}
