package io.skein.exec.operator.modify;

import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.ComputedWidth;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.plan.partition.Router;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.RowPicker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Updates or deletes the rows that its input names, and rechecks those that others have changed since the snapshot. */
public final class ChangeOperator extends WriteOperator {
    private final Participant participant;
    private final @Nullable Assignments assignments;
    private final Recheck recheck;
    private final Batch before;
    private final Selection done = new Selection();
    private final Selection outdated = new Selection();
    private final ComputedWidth width;
    private final RowPicker pieces;
    private final Batch slice;
    private @Nullable RowMovement movement;

    public ChangeOperator(Plan.Update plan, Participant participant) {
        this(plan, plan.write(), plan.assignments(), plan.recheck(), participant);
    }

    public ChangeOperator(Plan.Delete plan, Participant participant) {
        this(plan, plan.write(), null, plan.recheck(), participant);
    }

    private ChangeOperator(
            Plan.Unary plan,
            TableWrite write,
            @Nullable List<TableWrite.Assignment> assignments,
            Expr recheck,
            Participant participant) {
        super(plan, write, participant);

        this.participant = participant;
        this.width = new ComputedWidth(
                assignments == null
                        ? List.of()
                        : assignments.stream().map(TableWrite.Assignment::value).toList(),
                participant);
        this.assignments = assignments == null ? null : new Assignments(write.table(), assignments, width);
        this.pieces = new RowPicker(plan.input().types());
        this.recheck = new Recheck(plan.input(), recheck, participant);
        this.before = new Batch(new Vector[write.table().columns().size()]);
        this.slice = Batch.of(plan.input().types());
    }

    @Override
    void consume(Batch batch) {
        int from = 0;
        while (from < batch.size()) {
            int count = width.rowsOf(batch.size() - from);
            route(pieces.pickRange(batch, from, count));
            from += count;
        }
    }

    private void route(Batch batch) {
        Router router = routerFor(tableColumns(batch, before));
        if (router == null) {
            consume(targets().main(), batch);
            return;
        }
        if (movement == null && assignments != null) {
            movement = new RowMovement(targets(), tree());
        }
        // Row ids are unique only within a leaf. A row's old key tells which that is.
        router.deal(batch, slice, (leaf, rows) -> consume(targets().of(leaf), rows));
    }

    private void consume(Target target, Batch batch) {
        Batch rows = batch;
        int left = change(target, rows, target.writer().statementView());
        while (left > 0) {
            participant.strand().checkCancelled();
            TableView seen = target.writer().recheckView();
            rows = recheck.reread(target, rows, outdated.withRoom(left), left, seen);
            left = rows.hasRows() ? change(target, rows, seen) : 0;
        }
    }

    /** Returns how many rows were outdated, and lists them. */
    private int change(Target target, Batch rows, TableView seen) {
        tableColumns(rows, before);
        Batch after = assignments == null ? before : assignments.apply(before, rows);
        RowMovement moving = movement != null && movement.stage(target, after) ? movement : null;
        RowChecks.Violation violation = null;
        if (assignments != null && moving == null) {
            violation = target.checks().firstViolation(after);
            target.writer().stage(after, assignments.assigned());
        }
        long[] ids = ((LongVector) rows.column(0)).values();
        int[] doneRows = done.withRoom(rows.size());
        int[] outdatedRows = outdated.withRoom(rows.size());
        int doneCount = 0;
        int outdatedCount = 0;
        for (int row = 0; row < rows.size(); row++) {
            if (violation != null && violation.row() == row) {
                throw violation.error();
            }
            TableWriter.Outcome outcome = assignments == null
                    ? target.delete(ids[row], seen, before, row)
                    : moving == null
                            ? target.update(ids[row], seen, before, after, row)
                            : moving.update(target, ids[row], seen, before, after, row);
            if (outcome == TableWriter.Outcome.DONE) {
                doneRows[doneCount++] = row;
            } else if (outcome == TableWriter.Outcome.OUTDATED) {
                outdatedRows[outdatedCount++] = row;
            }
        }
        report(after, rows, doneRows, doneCount);
        return outdatedCount;
    }
}
