package io.skein.exec.operator.join;

import io.skein.core.plan.JoinKind;
import io.skein.core.plan.Plan;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;

/** The rows that a join yields from its table when the left input has ended: the unmatched ones, or the matched. */
final class RightRemainder {
    private final JoinTable table;
    private final boolean matched;
    private final int leftWidth;
    private final int[] positions;
    private final LongVector scratch = new LongVector();
    private final Batch output;
    private int next;

    RightRemainder(JoinSetup setup, JoinTable table) {
        Plan.HashJoin plan = setup.plan();
        this.table = table;
        this.matched = plan.kind() == JoinKind.RIGHT_SEMI;
        this.leftWidth = plan.types().size() - plan.right().types().size();
        this.positions = new int[table.rowsPerBatch(setup.participant())];
        this.output = Batch.of(plan.types());
    }

    /** The next rows, or {@link Batch#END}. */
    Batch next() {
        int count = 0;
        for (; next < table.rows() && count < positions.length; next++) {
            positions[count] = next;
            count += table.isMatched(next) == matched ? 1 : 0;
        }
        if (count == 0) {
            return Batch.END;
        }
        for (int column = 0; column < output.width(); column++) {
            if (column < leftWidth) {
                output.column(column).fill(null, count);
            } else {
                table.read(column - leftWidth, positions, count, output.column(column), scratch);
            }
        }
        return output.withSize(count);
    }
}
