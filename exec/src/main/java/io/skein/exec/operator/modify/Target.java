package io.skein.exec.operator.modify;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.Snapshot;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One table that a statement writes: its writer and checks, and what its foreign keys must see to afterwards. */
final class Target {
    /** Rows that are inserted in one turn at the table's latch, for which other writers wait. */
    private static final int MOST_ROWS_PER_TURN = 256;

    /** For fewer rows, asking whether their keys are all vacant saves too little when they are. */
    private static final int LEAST_ROWS_PER_TURN = 16;

    private final TableDefinition table;
    private final TableWriter writer;
    private final RowChecks checks;
    private final NewKeys[] references;
    private final EndedKeys[] endedKeys;
    private boolean open;

    Target(WriteTargets targets, TableDefinition table, RowChecks checks) {
        StatementContext context = targets.context();
        this.table = table;
        this.writer = new TableWriter(table);
        this.checks = checks;
        this.references = NewKeys.of(table, context);
        this.endedKeys = context.snapshot().catalog().declaredReferencesToRowsOf(table).stream()
                .map(reference -> new EndedKeys(targets, table, reference))
                .toArray(EndedKeys[]::new);
    }

    /** Returns whether it had yet to be opened for this statement. */
    boolean open(Snapshot snapshot) {
        if (open) {
            return false;
        }
        writer.open(snapshot);
        open = true;
        return true;
    }

    TableDefinition table() {
        return table;
    }

    TableWriter writer() {
        return writer;
    }

    RowChecks checks() {
        return checks;
    }

    /** Whether any foreign key refers to its rows. */
    boolean isReferredTo() {
        return endedKeys.length > 0;
    }

    TableView latestView() {
        return writer.latestView();
    }

    /** Checks and inserts rows in order, so that the first bad row is the one to be reported. */
    void insertAll(Batch rows) {
        RowChecks.Violation violation = checks.firstViolation(rows);
        writer.stage(rows, null);
        int valid = violation == null ? rows.size() : violation.row();
        for (int from = 0; from < valid; from += MOST_ROWS_PER_TURN) {
            insertStretch(rows, from, Math.min(from + MOST_ROWS_PER_TURN, valid));
        }
        if (violation != null) {
            throw violation.error();
        }
    }

    private void insertStretch(Batch staged, int from, int to) {
        long[] ids = to - from < LEAST_ROWS_PER_TURN ? null : writer.tryInsertAll(from, to);
        for (int row = from; row < to; row++) {
            if (ids == null) {
                insert(staged, row, List.of());
            } else {
                noteInserted(ids[row - from], staged, row);
            }
        }
    }

    private void noteInserted(long id, Batch staged, int row) {
        for (NewKeys reference : references) {
            reference.note(id, null, staged, row);
        }
    }

    /** As {@link TableWriter#insert}. */
    long insert(Batch staged, int row, List<IndexDefinition> arbiters) {
        long conflicting = writer.insert(row, arbiters);
        if (conflicting == RowIds.NONE) {
            noteInserted(writer.lastInserted(), staged, row);
        }
        return conflicting;
    }

    /** As {@link TableWriter#update}. */
    TableWriter.Outcome update(long id, TableView seen, Batch before, Batch staged, int row) {
        TableWriter.Outcome outcome = writer.update(id, seen, row);
        if (outcome == TableWriter.Outcome.DONE) {
            for (NewKeys reference : references) {
                reference.note(id, before, staged, row);
            }
            noteEnded(before, staged, row);
        }
        return outcome;
    }

    /** As {@link TableWriter#delete}. */
    TableWriter.Outcome delete(long id, TableView seen, Batch before, int row) {
        TableWriter.Outcome outcome = writer.delete(id, seen);
        if (outcome == TableWriter.Outcome.DONE) {
            noteEnded(before, null, row);
        }
        return outcome;
    }

    /** Deletes a row whose new version goes to another partition. To the rows that refer to it, that is an update. */
    TableWriter.Outcome moveOut(long id, TableView seen, Batch before, Batch after) {
        TableWriter.Outcome outcome = writer.moveOut(id, seen);
        if (outcome == TableWriter.Outcome.DONE) {
            noteEnded(before, after, 0);
        }
        return outcome;
    }

    /** For a row that is gone. If it lives on in another partition, where it cannot be followed, the statement fails. */
    void requireNotMoved(long id) {
        if (writer.hasMoved(id)) {
            throw SqlState.SERIALIZATION_FAILURE.error("the row was moved to another partition by a concurrent update");
        }
    }

    /** Runs the actions that are due, and returns whether there were any. */
    boolean runActions() {
        boolean any = false;
        for (EndedKeys keys : endedKeys) {
            any |= keys.act();
        }
        return any;
    }

    void checkReferences() {
        for (NewKeys reference : references) {
            reference.check();
        }
    }

    void close() {
        open = false;
        writer.close();
        for (NewKeys reference : references) {
            reference.clear();
        }
        for (EndedKeys keys : endedKeys) {
            keys.clear();
        }
    }

    private void noteEnded(Batch before, @Nullable Batch after, int row) {
        for (EndedKeys keys : endedKeys) {
            keys.note(before, after, row);
        }
    }
}
