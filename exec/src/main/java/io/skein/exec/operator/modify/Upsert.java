package io.skein.exec.operator.modify;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.RowLock;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.expr.evaluate.Selector;
import io.skein.core.plan.TableWrite;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code ON CONFLICT}: inserts a row, or else leaves or updates the row that has its key. */
final class Upsert {
    private final TableDefinition table;
    private final TableWrite.OnConflict onConflict;
    private final Batch input;
    /** The first columns of the input. */
    private final Batch proposed;

    private final StoredRows existing;
    private final Batch both;
    private final Batch nothing;
    private final Selector condition;
    private final Assignments assignments;
    private final RowLock lock;
    private final int[] oneRow = new int[1];

    Upsert(TableDefinition table, TableWrite.OnConflict onConflict, List<SqlType> inputTypes, Participant participant) {
        this.table = table;
        this.onConflict = onConflict;
        this.input = Batch.of(inputTypes);
        this.proposed = new Batch(Arrays.copyOf(input.columns(), table.columns().size())).withSize(1);
        this.existing = new StoredRows(table.columns());
        this.both = new Batch(Stream.of(existing.rows(), input)
                        .flatMap(batch -> Stream.of(batch.columns()))
                        .toArray(Vector[]::new))
                .withSize(1);
        this.nothing = Batch.of(table.types());
        this.condition = Evaluators.selector(onConflict.condition(), participant);
        this.assignments = new Assignments(
                table, onConflict.assignments(), participant.execution().context(), participant);
        boolean assignsKey = table.indexes().stream()
                .anyMatch(index -> index.isUnique() && new IndexKeys(table, index).readsAny(assignments.assigned()));
        this.lock = assignsKey ? RowLock.UPDATE : RowLock.NO_KEY_UPDATE;
    }

    /** The row of the input that was last applied. */
    Batch input() {
        return input;
    }

    /** Returns the row as it was written, or no row. */
    Batch apply(Target target, Batch rows, int row) {
        oneRow[0] = row;
        input.gather(rows, oneRow, 1);
        target.checks().enforce(proposed);
        while (true) {
            // The view is older than the search, so a row that changes in between is found to be outdated.
            TableView seen = target.latestView();
            target.writer().stage(proposed, null);
            long id = target.insert(proposed, 0, arbitersOf(target.table()));
            if (id == RowIds.NONE) {
                return proposed;
            }
            Batch written = onConflict.assignments().isEmpty() ? nothing : update(target, id, seen);
            if (written != null) {
                return written;
            }
        }
    }

    private List<IndexDefinition> arbitersOf(TableDefinition written) {
        if (written.id() == table.id()) {
            return onConflict.arbiters();
        }
        return onConflict.anyKey()
                ? written.indexes().stream().filter(IndexDefinition::isUnique).toList()
                : onConflict.arbiters().stream()
                        .map(index -> Objects.requireNonNull(written.indexLike(index, table)))
                        .toList();
    }

    /** Returns null if another transaction got in between. */
    private @Nullable Batch update(Target target, long id, TableView seen) {
        TableWriter writer = target.writer();
        if (writer.hasWritten(id)) {
            throw SqlState.CARDINALITY_VIOLATION.error("ON CONFLICT DO UPDATE command cannot affect row a second time");
        }
        if (writer.awaitCurrent(id, seen) != TableWriter.Outcome.DONE
                || !existing.clearFor(target.table().columns()).add(seen, id)) {
            return null;
        }
        if (condition.select(both, oneRow) == 0) {
            // As in PostgreSQL, the row stays locked although it is not changed.
            return writer.lock(id, seen, lock, RowLock.Waiting.WAIT) == TableWriter.Outcome.DONE ? nothing : null;
        }
        Batch after = assignments.apply(existing.rows(), both);
        if (!target.checks().fitsBounds(after)) {
            throw SqlError.unsupported("ON CONFLICT DO UPDATE that moves a row to another partition");
        }
        target.checks().enforce(after);
        writer.stage(after, assignments.assigned());
        return target.update(id, seen, existing.rows(), after, 0) == TableWriter.Outcome.DONE ? after : null;
    }
}
