package io.skein.exec.operator.modify;

import io.skein.core.catalog.TableDefinition;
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
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Updates or deletes the rows that its input names, and rechecks those that others have changed since the snapshot. Where
 * many rows of a group change, a {@link RevisingOperator} takes them before they get here.
 */
public final class ChangeOperator extends WriteOperator {
    private final Plan.Change plan;
    private final Participant participant;
    private final ChangeInput input;
    private final @Nullable Assignments assignments;
    private final Recheck recheck;
    private final Batch before;
    private final Batch keys;
    private final Selection done = new Selection();
    private final Selection outdated = new Selection();
    private final ComputedWidth width;
    private final Batch slice;
    private final @Nullable RevisedTables revised;
    private final AtomicLong revisedRows = new AtomicLong();
    private @Nullable RevisingOperator revising;
    private @Nullable RowMovement movement;

    public ChangeOperator(Plan.Change plan, Participant participant) {
        super(plan, plan.write(), participant);
        TableDefinition table = plan.write().table();
        this.plan = plan;
        this.participant = participant;
        this.input = new ChangeInput(plan);
        this.width = new ComputedWidth(
                plan.assignments().stream().map(TableWrite.Assignment::value).toList(), participant);
        this.assignments = plan instanceof Plan.Update
                ? new Assignments(
                        table, plan.assignments(), participant.execution().context(), width)
                : null;
        this.recheck = new Recheck(input.types(), plan.recheck(), participant);
        this.before = new Batch(new Vector[table.columns().size()]);
        this.keys = new Batch(new Vector[table.columns().size()]);
        this.slice = Batch.of(plan.input().types());
        this.revised = RevisedTable.suits(plan) ? new RevisedTables(plan, this::targets, this::tree) : null;
    }

    /** Whether each participant of a Gather revises its own groups. Only the calling thread may open a partition. */
    static boolean revisesInParallel(Plan.Change plan) {
        return plan.input() instanceof Plan.Gather && !plan.write().table().isPartitioned();
    }

    @Override
    Operator start(Operator rows) {
        if (revised == null) {
            return rows;
        }
        if (revisesInParallel(plan)) {
            RevisedTable table = RevisedTable.of(plan, targets(), targets().main());
            if (table != null) {
                rows.topShares((share, member) ->
                        new RevisingOperator(plan, member, share, row -> table, revisedRows::addAndGet));
            }
            return rows;
        }
        if (revising == null) {
            revising = new RevisingOperator(plan, participant, rows, revised, revisedRows::addAndGet);
        }
        return revising;
    }

    @Override
    void consume(Batch batch) {
        Router router = plan.write().table().isPartitioned() ? routerFor(tableColumns(input.widen(batch), keys)) : null;
        if (router == null) {
            consumeInPieces(targets().main(), batch);
            return;
        }
        if (movement == null && assignments != null) {
            movement = new RowMovement(targets(), tree());
        }
        // Row ids are unique only within a leaf. A row's old key tells which that is.
        router.deal(batch, slice, (leaf, rows) -> consumeInPieces(targets().of(leaf), rows));
    }

    @Override
    void flush() {
        countWritten(revisedRows.get());
    }

    @Override
    void release() {
        revisedRows.set(0);
        if (revised != null) {
            revised.clear();
        }
    }

    private void consumeInPieces(Target target, Batch batch) {
        boolean needsAll = assignments != null || target.isReferredTo();
        for (int from = 0; from < batch.size(); ) {
            int most = width.rowsOf(batch.size() - from);
            Batch rows = needsAll ? input.completed(target, batch, from, most) : input.padded(batch, from, most);
            from += rows.size();
            consume(target, rows);
        }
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
        RowChange change = new RowChange(target, tableColumns(rows, before), rows, assignments, movement);
        long[] ids = ((LongVector) rows.column(0)).values();
        int[] doneRows = done.withRoom(rows.size());
        int[] outdatedRows = outdated.withRoom(rows.size());
        int doneCount = 0;
        int outdatedCount = 0;
        for (int row = 0; row < rows.size(); row++) {
            TableWriter.Outcome outcome = change.apply(ids[row], seen, row);
            if (outcome == TableWriter.Outcome.DONE) {
                doneRows[doneCount++] = row;
            } else if (outcome == TableWriter.Outcome.OUTDATED) {
                outdatedRows[outdatedCount++] = row;
            } else {
                participant
                        .execution()
                        .context()
                        .tablesInUse()
                        .requireUnchangedByFunctions(plan.write().table());
            }
        }
        report(change.after(), rows, doneRows, doneCount);
        return outdatedCount;
    }
}
