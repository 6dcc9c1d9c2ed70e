package io.skein.exec.csv;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.value.TextForm;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.time.ZoneId;

/** Converts a column of fields to its type. */
final class FieldConverter {
    private final SqlType type;
    private final TextForm form;
    private final Vector values;
    private int failedRow;

    FieldConverter(SqlType type, ZoneId zone) {
        this.type = type;
        this.form = TextForm.of(type, zone);
        this.values = Vector.of(type);
    }

    /** The values, which may be the fields themselves. */
    Vector convert(BytesVector fields, int rows) {
        if (areValuesAlready(fields.lengths(), rows)) {
            return fields;
        }
        values.reset(rows);
        values.addNulls(fields, rows);
        byte[] data = fields.data();
        int[] starts = fields.starts();
        int[] lengths = fields.lengths();
        boolean[] nulls = fields.nulls();
        int row = 0;
        try {
            for (; row < rows; row++) {
                if (!nulls[row]) {
                    form.parse(data, starts[row], lengths[row], values, row);
                }
            }
        } catch (SqlError bad) {
            failedRow = row;
            throw bad;
        }
        return values;
    }

    /** The row at which the last conversion failed. */
    int failedRow() {
        return failedRow;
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
