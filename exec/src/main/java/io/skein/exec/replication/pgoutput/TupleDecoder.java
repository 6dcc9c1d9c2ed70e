package io.skein.exec.replication.pgoutput;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads the tuples of one table into batches. These have one column more than the table, which says which of a row's values
 * the publisher left out because they are stored out of line and have not changed.
 */
public final class TupleDecoder {
    private final List<SqlType> types;
    private final TextForm[] forms;

    /** A value of the type {@code unknown} stays as it was sent. */
    public TupleDecoder(List<SqlType> types) {
        this.types = types;
        this.forms = types.stream().map(type -> TextForm.of(type, Zone.UTC)).toArray(TextForm[]::new);
    }

    /** Whether the publisher left out a value, which then stands as NULL. */
    public static boolean isUnchanged(Batch tuples, int row, int column) {
        BytesVector flags = flagsOf(tuples);
        return flags.lengths()[row] > 0 && flags.data()[flags.starts()[row] + column] != 0;
    }

    /** Whether it left out any value of any row. */
    public static boolean hasUnchanged(Batch tuples) {
        return flagsOf(tuples).usedBytes() > 0;
    }

    public Batch newBatch() {
        return Batch.of(
                Stream.concat(types.stream(), Stream.of(BuiltinTypes.BYTEA)).toList());
    }

    /** Adds the message's next tuple to a batch. Returns false if a value is not one of its type, and stands as NULL. */
    public boolean read(Message message, Batch tuples) {
        int count = message.readShort();
        if (count != forms.length) {
            throw message.malformed("it has " + count + " values for " + forms.length + " columns");
        }
        int row = tuples.size();
        for (Vector column : tuples.columns()) {
            column.ensureCapacity(row + 1);
        }
        flagsOf(tuples).allocate(row, 0);
        boolean fits = true;
        for (int column = 0; column < count; column++) {
            switch (message.readByte()) {
                case 't' -> fits &= readText(message, forms[column], tuples.column(column), row);
                case 'n' -> tuples.column(column).setNull(row);
                case 'u' -> markUnchanged(tuples, row, column);
                default -> throw message.malformed("value " + (column + 1) + " is not text, NULL or unchanged");
            }
        }
        tuples.withSize(row + 1);
        return fits;
    }

    private static boolean readText(Message message, TextForm form, Vector values, int row) {
        int length = message.readInt();
        int start = message.skip(length);
        if (form.type().kind() == TypeKind.UNKNOWN) {
            ((BytesVector) values).setBytes(row, message.data(), start, length);
            return true;
        }
        try {
            form.parse(message.data(), start, length, values, row);
            return true;
        } catch (SqlError misfit) {
            values.setNull(row);
            return false;
        }
    }

    private void markUnchanged(Batch tuples, int row, int column) {
        BytesVector flags = flagsOf(tuples);
        if (flags.lengths()[row] == 0) {
            int start = flags.allocate(row, forms.length);
            Arrays.fill(flags.data(), start, start + forms.length, (byte) 0);
        }
        flags.data()[flags.starts()[row] + column] = 1;
        tuples.column(column).setNull(row);
    }

    private static BytesVector flagsOf(Batch tuples) {
        return (BytesVector) tuples.column(tuples.width() - 1);
    }
}
