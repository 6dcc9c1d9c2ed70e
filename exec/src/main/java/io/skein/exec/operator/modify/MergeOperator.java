package io.skein.exec.operator.modify;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.Plan;
import io.skein.core.plan.partition.Router;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** MERGE: inserts, updates or deletes for each row of its input. Neighbours that take the same action go through it together. */
public final class MergeOperator extends WriteOperator {
    private static final int NOTHING = -1;

    private final Plan.Merge plan;
    private final Participant participant;
    private final TableDefinition table;
    private final Evaluator choice;
    private final List<Assignments> assignments;
    private final Recheck recheck;
    private final Batch stretch;
    private final Batch before;
    private final Batch slice;
    private final Selection selection = new Selection();
    private @Nullable RowMovement movement;

    /** Rows that another transaction has changed, each alone and as it is now, with the view that shows it so. */
    private final Deque<Renewed> renewed = new ArrayDeque<>();

    private record Renewed(Batch row, TableView seen) {}

    public MergeOperator(Plan.Merge plan, Participant participant) {
        super(plan, plan.write(), participant);
        this.plan = plan;
        this.participant = participant;
        this.table = plan.write().table();
        this.choice = Evaluators.compile(plan.choice(), participant);
        this.assignments = Lists.map(
                plan.actions(),
                action -> new Assignments(
                        table, action.assignments(), participant.execution().context(), participant));
        this.recheck = new Recheck(plan.input().types(), plan.recheck(), participant);
        this.stretch = Batch.of(plan.input().types());
        this.before = new Batch(new Vector[table.columns().size()]);
        this.slice = Batch.of(plan.input().types());
    }

    @Override
    void consume(Batch rows) {
        merge(rows, null);
        for (Renewed next = renewed.poll(); next != null; next = renewed.poll()) {
            participant.strand().checkCancelled();
            merge(next.row, next.seen);
        }
    }

    @Override
    void release() {
        renewed.clear();
    }

    /** @param seen the view that the rows were read from, unless it is the statement's */
    private void merge(Batch rows, @Nullable TableView seen) {
        LongVector chosen = (LongVector) choice.evaluate(rows);
        for (int from = 0, to = 0; from < rows.size(); from = to) {
            int action = actionOf(chosen, from);
            while (to < rows.size() && actionOf(chosen, to) == action) {
                to++;
            }
            if (action != NOTHING) {
                act(action, stretch.gather(rows, selection.range(from, to - from), to - from), seen);
            }
        }
    }

    private static int actionOf(LongVector chosen, int row) {
        return chosen.isNull(row) ? NOTHING : (int) chosen.values()[row];
    }

    private void act(int action, Batch rows, @Nullable TableView seen) {
        Plan.Merge.Verb verb = plan.actions().get(action).verb();
        rows.column(plan.actionColumn()).fill(Bytes.utf8(verb.name()), rows.size());
        tableColumns(rows, before);
        if (verb == Plan.Merge.Verb.INSERT) {
            insert(assignments.get(action).apply(before, rows), rows);
            return;
        }
        Assignments update = verb == Plan.Merge.Verb.UPDATE ? assignments.get(action) : null;
        Router router = routerFor(before);
        if (router == null) {
            change(targets().main(), rows, update, seen);
            return;
        }
        if (movement == null) {
            movement = new RowMovement(targets(), tree());
        }
        router.deal(rows, slice, (leaf, own) -> change(targets().of(leaf), own, update, seen));
    }

    private void insert(Batch inserted, Batch rows) {
        Router router = routerFor(inserted);
        if (router == null) {
            targets().main().insertAll(inserted);
        } else {
            router.deal(
                    inserted,
                    Batch.of(table.types()),
                    (leaf, own) -> targets().of(leaf).insertAll(own));
        }
        report(inserted, rows, selection.range(0, rows.size()), rows.size());
    }

    private void change(Target target, Batch rows, @Nullable Assignments update, @Nullable TableView newer) {
        TableView seen = newer == null ? target.writer().statementView() : newer;
        RowChange change = new RowChange(target, tableColumns(rows, before), rows, update, movement);
        long[] ids = ((LongVector) rows.column(0)).values();
        int[] done = selection.withRoom(rows.size());
        int count = 0;
        for (int row = 0; row < rows.size(); row++) {
            TableWriter.Outcome outcome = change.apply(ids[row], seen, row);
            if (outcome == TableWriter.Outcome.DONE) {
                done[count++] = row;
            } else if (outcome == TableWriter.Outcome.OUTDATED) {
                renew(target, rows, row);
            } else {
                throw SqlState.CARDINALITY_VIOLATION.error("MERGE command cannot affect row a second time");
            }
        }
        report(change.after(), rows, done, count);
    }

    /** A row that is gone, or no longer joins, leaves its partner unmatched, and is unmatched itself. */
    private void renew(Target target, Batch rows, int row) {
        TableView seen = target.writer().recheckView();
        Batch now = copy(recheck.renewed(target, rows, 0, new int[] {row}, 1, seen), 0);
        boolean hasSource = !rows.column(plan.sourceColumn()).isNull(row);
        boolean joins = hasSource && now.hasRows() && recheck.holds(now);
        if (now.hasRows()) {
            if (!joins) {
                now.column(plan.sourceColumn()).setNull(0);
            }
            renewed.add(new Renewed(now, seen));
        }
        if (hasSource && !joins) {
            Batch alone = copy(rows, row);
            IntStream.rangeClosed(0, table.columns().size())
                    .forEach(column -> alone.column(column).setNull(0));
            renewed.add(new Renewed(alone, seen));
        }
    }

    /** A row that shares nothing with its batch, or no row if that is empty. */
    private Batch copy(Batch rows, int row) {
        Batch copy = Batch.of(plan.input().types());
        copy.reset(1);
        if (rows.hasRows()) {
            copy.append(rows, row, 1);
        }
        return copy;
    }
}
