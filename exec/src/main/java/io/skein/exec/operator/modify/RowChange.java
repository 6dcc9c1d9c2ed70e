package io.skein.exec.operator.modify;

import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import org.jspecify.annotations.Nullable;

/** The update or the deletion of one batch of a leaf's rows, staged so that it can be applied row by row. */
final class RowChange {
    private final Target target;
    private final Batch before;
    private final Batch after;
    private final boolean deletes;
    private final @Nullable RowMovement moving;
    private RowChecks.@Nullable Violation violation;

    /**
     * @param source what the assignments read
     * @param assignments null to delete
     * @param movement present if the table is partitioned
     */
    RowChange(
            Target target,
            Batch before,
            Batch source,
            @Nullable Assignments assignments,
            @Nullable RowMovement movement) {
        this.target = target;
        this.before = before;
        this.deletes = assignments == null;
        this.after = assignments == null ? before : assignments.apply(before, source);
        this.moving = assignments != null && movement != null && movement.stage(target, after) ? movement : null;
        if (assignments != null && moving == null) {
            violation = target.checks().firstViolation(after);
            target.writer().stage(after, assignments.assigned());
        }
    }

    /** The new versions, or the rows that are deleted. */
    Batch after() {
        return after;
    }

    TableWriter.Outcome apply(long id, TableView seen, int row) {
        if (violation != null && violation.row() == row) {
            throw violation.error();
        }
        if (deletes) {
            return target.delete(id, seen, before, row);
        }
        return moving == null
                ? target.update(id, seen, before, after, row)
                : moving.update(target, id, seen, before, after, row);
    }
}
