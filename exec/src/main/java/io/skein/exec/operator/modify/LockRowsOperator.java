package io.skein.exec.operator.modify;

import io.skein.core.catalog.Lists;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code FOR UPDATE} and its kin: locks rows in the order of its input, until it has as many as the query wants. */
public final class LockRowsOperator extends WriteOperator {

    private final Participant participant;
    private final Recheck recheck;
    private final RowBounds wanted;
    private final List<LockedTable> tables;
    private final Batch stored;
    private final Selection locked = new Selection();

    /** One of the tables that each row of the input has a row of. */
    private final class LockedTable {
        final Plan.LockRows.Locked locking;
        final Batch columns;

        @Nullable
        Router router;

        LockedTable(Plan.LockRows.Locked locking) {
            this.locking = locking;
            this.columns = new Batch(new Vector[locking.table().columns().size()]);
        }

        void stage(Batch rows) {
            if (locking.table().isPartitioned()) {
                if (router == null) {
                    router = new Router(targets().context().snapshot().catalog().treeOf(locking.table()));
                }
                System.arraycopy(rows.columns(), locking.idColumn() + 1, columns.columns(), 0, columns.width());
                router.stage(columns.withSize(rows.size()));
            }
        }

        Target targetOf(int stagedRow) {
            return targets()
                    .of(
                            router == null
                                    ? locking.table()
                                    : router.leafOf(stagedRow).table().arrangedLike(locking.table()));
        }

        TableWriter.Outcome lock(Target target, Batch rows, int row, TableView seen) {
            return target.writer()
                    .lock(
                            ((LongVector) rows.column(locking.idColumn())).values()[row],
                            seen,
                            locking.lock(),
                            locking.waiting());
        }
    }

    public LockRowsOperator(Plan.LockRows plan, Participant participant) {
        super(plan, plan.write(), participant);

        this.participant = participant;
        this.recheck = new Recheck(plan.input().types(), plan.recheck(), participant);
        this.wanted = new RowBounds(plan.wanted(), participant);
        this.tables = Lists.map(plan.tables(), LockedTable::new);
        this.stored = new Batch(new Vector[plan.write().table().columns().size()]);
    }

    @Override
    boolean wantsMore() {
        return count() < wanted.end();
    }

    @Override
    void consume(Batch rows) {
        tables.forEach(table -> table.stage(rows));
        long end = wanted.end();
        int[] lockedRows = locked.withRoom(rows.size());
        int lockedCount = 0;
        for (int row = 0; row < rows.size() && count() + lockedCount < end; row++) {
            Batch newest = lockAll(rows, row);
            if (newest == rows) {
                lockedRows[lockedCount++] = row;
            } else if (newest != null && recheck.holds(newest)) {
                pass(rows, lockedRows, lockedCount);
                lockedCount = 0;
                pass(newest, new int[] {0}, 1);
            }
        }
        pass(rows, lockedRows, lockedCount);
    }

    /** Returns the batch itself if the row is current, or else the row alone as it is now, or null if it is gone or skipped. */
    private @Nullable Batch lockAll(Batch rows, int row) {
        Batch newest = rows;
        for (int at = 0; at < tables.size(); at++) {
            LockedTable table = tables.get(at);
            Target target = table.targetOf(row);
            TableWriter.Outcome outcome =
                    table.lock(target, rows, row, target.writer().statementView());
            while (outcome == TableWriter.Outcome.OUTDATED) {
                participant.strand().checkCancelled();
                TableView seen = target.writer().recheckView();
                newest = recheck.renewed(
                        target, newest, table.locking.idColumn(), new int[] {newest == rows ? row : 0}, 1, seen);
                outcome = newest.hasRows() ? table.lock(target, newest, 0, seen) : TableWriter.Outcome.SKIPPED;
            }
            if (outcome != TableWriter.Outcome.DONE) {
                return null;
            }
        }
        return newest;
    }

    private void pass(Batch rows, int[] listed, int count) {
        report(tableColumns(rows, stored), rows, listed, count);
    }
}
