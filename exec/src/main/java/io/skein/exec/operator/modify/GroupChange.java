package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.ComputedWidth;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.storage.table.Revision;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes the input rows that name rows of one group by a {@link Revision}, as far as it can. It serves one thread at a time. */
final class GroupChange {
    /** A group that others keep changing under a revision is left to be changed row by row. */
    private static final int MOST_ATTEMPTS = 3;

    private final Plan.Change plan;
    private final Participant participant;
    private final ChangeInput input;
    private final ComputedWidth width;
    private final Assignments assignments;
    private final Batch before;
    private final Batch slice;
    private final Batch values;
    private final Selection positions = new Selection();
    private final Selection taken = new Selection();
    private final Selection picked = new Selection();
    private final Map<Long, RowChecks> checks = new HashMap<>();

    GroupChange(Plan.Change plan, Participant participant) {
        TableDefinition table = plan.write().table();
        List<Expr> expressions =
                plan.assignments().stream().map(TableWrite.Assignment::value).toList();
        this.plan = plan;
        this.participant = participant;
        this.input = new ChangeInput(plan);
        this.width = new ComputedWidth(expressions, participant);
        this.assignments = new Assignments(
                table, plan.assignments(), participant.execution().context(), width);
        this.before = new Batch(new Vector[table.columns().size()]);
        this.slice = Batch.of(plan.input().types());
        this.values = Batch.of(expressions.stream().map(Expr::type).toList());
    }

    /** Returns how many of the rows it has changed, and lists the others. */
    int apply(RevisedTable table, Batch rows, Selection left) {
        long[] ids = ((LongVector) rows.column(0)).values();
        int[] found = positions.withRoom(rows.size());
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Revision revision = table.reviser().begin(ids[0], rows.size(), table.assigned());
            int count = revision == null ? 0 : revision.take(ids, rows.size(), found);
            if (revision == null || count == 0) {
                break;
            }
            try {
                int[] listed = count == rows.size() ? null : separate(found, rows.size(), left);
                if (!table.assigned().isEmpty() && !assign(table, revision, rows, listed, count)) {
                    break;
                }
                if (table.reviser().tryFinish(revision)) {
                    return count;
                }
            } finally {
                revision.free();
            }
        }
        left.range(0, rows.size());
        return 0;
    }

    /** Moves the positions of the rows that were taken together, and returns the list of those rows. */
    private int[] separate(int[] found, int rows, Selection left) {
        int[] takenRows = taken.withRoom(rows);
        int[] leftRows = left.withRoom(rows);
        int count = 0;
        for (int row = 0; row < rows; row++) {
            if (found[row] < 0) {
                leftRows[row - count] = row;
            } else {
                found[count] = found[row];
                takenRows[count++] = row;
            }
        }
        return takenRows;
    }

    /**
     * Returns false if the values are too large, or violate a constraint. The error quotes the whole row, so it is for the
     * change of that single row to raise.
     *
     * @param listed the rows that were taken, or null if all were
     */
    private boolean assign(RevisedTable table, Revision revision, Batch rows, int @Nullable [] listed, int count) {
        RowChecks constraints = checksOf(table);
        values.reset(count);
        for (int from = 0; from < count; ) {
            participant.strand().checkCancelled();
            int size = width.rowsOf(Math.min(Batch.MAX_ROWS, count - from));
            int[] some = picked.range(from, size);
            if (listed != null) {
                System.arraycopy(listed, from, some, 0, size);
            }
            Batch source = input.widen(slice.gather(rows, some, size));
            Batch after = assignments.apply(WriteOperator.tableColumns(source, before), source);
            if (!constraints.admitsValues(after) || !keepValues(after, from)) {
                return false;
            }
            from += size;
        }
        for (int i = 0; i < values.width(); i++) {
            revision.assign(table.assigned().get(i), values.column(i), positions.withRoom(count), count);
        }
        return true;
    }

    private boolean keepValues(Batch after, int at) {
        for (int i = 0; i < values.width(); i++) {
            Vector computed = after.column(plan.assignments().get(i).column());
            if (computed instanceof BytesVector strings) {
                long most = (long) strings.longest(after.size()) * after.size();
                if (((BytesVector) values.column(i)).usedBytes() + most > Revision.mostColumnBytes()) {
                    return false;
                }
            }
            values.column(i).copyRange(at, computed, 0, after.size());
        }
        return true;
    }

    private RowChecks checksOf(RevisedTable table) {
        Catalog catalog = participant.execution().context().snapshot().catalog();
        return checks.computeIfAbsent(
                table.definition().id(), id -> new RowChecks(catalog, table.definition(), table.checks(), participant));
    }
}
