package io.skein.exec.join;

import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;

/** The rows that a join yields from its table when the left input has ended: the unmatched ones, or the matched. */
final class RightRemainder {
    private final JoinTable table;
    private final boolean matched;
    private final int leftWidth;
    private final long[] references;
    private final Batch output;
    private long entry;

    RightRemainder(JoinSetup setup, JoinTable table) {
        Plan.HashJoin plan = setup.plan();
        this.table = table;
        this.matched = plan.kind() == JoinKind.RIGHT_SEMI;
        this.leftWidth = plan.types().size() - plan.right().types().size();
        this.references = new long[setup.participant().batchSize()];
        this.output = Batch.of(plan.types());
    }

    /** The next rows, or {@link Batch#END}. */
    Batch next() {
        JoinIndex index = table.index();
        int count = 0;
        long bytes = 0;
        for (; entry < index.size() && count < references.length && bytes < BytesVector.BATCH_BYTES; entry++) {
            long reference = index.referenceAt(entry);
            if (table.isMatched(reference) == matched) {
                references[count++] = reference;
                bytes += table.store().length(reference);
            }
        }
        for (int column = 0; column < output.width(); column++) {
            if (column < leftWidth) {
                output.column(column).fill(null, count);
            } else {
                table.store().gather(column - leftWidth, references, count, output.column(column));
            }
        }
        return count == 0 ? Batch.END : output.withSize(count);
    }
}
