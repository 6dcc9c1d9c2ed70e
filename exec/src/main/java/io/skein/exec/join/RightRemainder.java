package io.skein.exec.join;

import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.exec.buffer.RowWriter;
import java.util.Iterator;

/** The rows that a join yields from its table when the left input has ended: the unmatched ones, or the matched. */
final class RightRemainder {
    private final JoinTable table;
    private final Iterator<TableShare> shares;
    private final boolean matched;
    private final int leftWidth;
    private final long[] references;
    private final Batch output;
    private RowWriter.Cursor cursor;

    RightRemainder(JoinSetup setup, JoinTable table) {
        Plan.HashJoin plan = setup.plan();
        this.table = table;
        this.shares = table.shares().iterator();
        this.matched = plan.kind() == JoinKind.RIGHT_SEMI;
        this.leftWidth = plan.types().size() - plan.right().types().size();
        this.references = new long[table.rowsPerBatch(setup.participant())];
        this.output = Batch.of(plan.types());
        this.cursor = shares.next().cursor();
    }

    /** The next rows, or {@link Batch#END}. */
    Batch next() {
        while (true) {
            int read = cursor.next(references, references.length);
            int count = 0;
            for (int i = 0; i < read; i++) {
                references[count] = references[i];
                count += table.isMatched(references[i]) == matched ? 1 : 0;
            }
            if (count > 0) {
                return gather(count);
            }
            if (read == 0) {
                if (!shares.hasNext()) {
                    return Batch.END;
                }
                cursor = shares.next().cursor();
            }
        }
    }

    private Batch gather(int count) {
        for (int column = 0; column < output.width(); column++) {
            if (column < leftWidth) {
                output.column(column).fill(null, count);
            } else {
                table.store().gather(column - leftWidth, references, count, output.column(column));
            }
        }
        return output.withSize(count);
    }
}
