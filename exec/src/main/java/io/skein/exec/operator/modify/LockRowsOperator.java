package io.skein.exec.operator.modify;

import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.Router;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.basic.RowBounds;

/** {@code FOR UPDATE} and its kin: locks rows in the order of its input, until it has as many as the query wants. */
public final class LockRowsOperator extends WriteOperator {
    private final Plan.LockRows plan;
    private final Participant participant;
    private final Recheck recheck;
    private final RowBounds wanted;
    private final Batch read;
    private final Batch stored;
    private final Selection locked = new Selection();

    public LockRowsOperator(Plan.LockRows plan, Participant participant) {
        super(plan, plan.write(), participant);
        this.plan = plan;
        this.participant = participant;
        this.recheck = new Recheck(plan.input().types(), plan.recheck(), participant);
        this.wanted = new RowBounds(plan.wanted(), participant);
        this.read = new Batch(new Vector[plan.write().table().columns().size()]);
        this.stored = new Batch(new Vector[plan.write().table().columns().size()]);
    }

    @Override
    boolean wantsMore() {
        return count() < wanted.end();
    }

    @Override
    void consume(Batch rows) {
        Router router = routerFor(tableColumns(rows, read));
        long end = wanted.end();
        int[] lockedRows = locked.withRoom(rows.size());
        int lockedCount = 0;
        for (int row = 0; row < rows.size() && count() + lockedCount < end; row++) {
            Target target = router == null ? targets().main() : targets().of(router.leafOf(row));
            TableWriter.Outcome outcome =
                    lock(target, rows, row, target.writer().statementView());
            if (outcome == TableWriter.Outcome.DONE) {
                lockedRows[lockedCount++] = row;
            } else if (outcome == TableWriter.Outcome.OUTDATED) {
                lockNewest(target, rows, row);
            }
        }
        pass(rows, lockedRows, lockedCount);
    }

    private void lockNewest(Target target, Batch rows, int row) {
        TableWriter.Outcome outcome = TableWriter.Outcome.OUTDATED;
        while (outcome == TableWriter.Outcome.OUTDATED) {
            participant.strand().checkCancelled();
            TableView seen = target.writer().recheckView();
            Batch newest = recheck.reread(target, rows, new int[] {row}, 1, seen);
            outcome = newest.hasRows() ? lock(target, newest, 0, seen) : TableWriter.Outcome.SKIPPED;
            if (outcome == TableWriter.Outcome.DONE) {
                pass(newest, new int[] {0}, 1);
            }
        }
    }

    private TableWriter.Outcome lock(Target target, Batch rows, int row, TableView seen) {
        return target.writer().lock(((LongVector) rows.column(0)).values()[row], seen, plan.lock(), plan.waiting());
    }

    private void pass(Batch rows, int[] listed, int count) {
        report(tableColumns(rows, stored), rows, listed, count);
    }
}
