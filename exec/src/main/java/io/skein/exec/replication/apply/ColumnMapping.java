package io.skein.exec.replication.apply;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.user.UserType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.replication.pgoutput.TupleDecoder;

/** Fills the columns of a local table from tuples, by name. A value that was decoded as another type goes through its text. */
final class ColumnMapping {
    private final TupleLayout shape;
    private final TableDefinition table;
    private final int[] sources;
    private final boolean[] converted;
    private final TextBuffer text = new TextBuffer();

    ColumnMapping(TupleLayout shape, TableDefinition table) {
        this.shape = shape;
        this.table = table;
        this.sources = shape.sourcesFor(table);
        this.converted = new boolean[sources.length];
        for (int position = 0; position < sources.length; position++) {
            converted[position] = isSent(position)
                    && !shape.types()
                            .get(sources[position])
                            .equals(table.columns().get(position).type());
        }
    }

    /** Whether the publisher sends the column at a local position. */
    boolean isSent(int position) {
        return sources[position] >= 0;
    }

    boolean isIdentity(int position) {
        return isSent(position)
                && shape.remote().columns().get(sources[position]).isIdentity();
    }

    /** Whether a tuple has a value for the column. */
    boolean isGiven(Batch tuples, int row, int position) {
        return isSent(position)
                && !(TupleDecoder.hasUnchanged(tuples) && TupleDecoder.isUnchanged(tuples, row, sources[position]));
    }

    /** Copies a column of a range of tuples to the first rows of a vector that has just been reset. */
    void copy(Batch tuples, int from, int count, int position, Vector to) {
        Vector values = tuples.column(sources[position]);
        if (converted[position]) {
            convert(tuples, from, count, position, to);
        } else if (count == 1) {
            to.copyRow(0, values, from);
        } else {
            to.copyRange(0, values, from, count);
        }
    }

    private void convert(Batch tuples, int from, int count, int position, Vector to) {
        Vector values = tuples.column(sources[position]);
        ColumnDefinition column = table.columns().get(position);
        TextForm decoded = TextForm.of(shape.types().get(sources[position]), Zone.UTC);
        TextForm wanted = TextForm.of(column.type(), Zone.UTC);
        int row = 0;
        try {
            for (; row < count; row++) {
                if (values.isNull(from + row)) {
                    to.setNull(row);
                } else {
                    decoded.print(values, from + row, text.clear());
                    int length = text.length();
                    text.extend(BytesVector.SLACK);
                    wanted.parse(text.data(), 0, length, to, row);
                }
            }
        } catch (SqlError misfit) {
            // An enum may have gained a label, or a composite type a field, without a word in the stream.
            ApplyFailure.Kind kind =
                    UserType.within(column.type()) == null ? ApplyFailure.Kind.OTHER : ApplyFailure.Kind.MISFIT;
            throw shape.rejection(
                    kind, misfit.in("column \"" + column.name() + "\""), table, shape.describe(tuples, from + row));
        }
    }
}
