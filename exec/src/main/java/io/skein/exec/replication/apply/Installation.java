package io.skein.exec.replication.apply;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.pgoutput.RemoteTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies some of the publisher's commits, in order, to one local transaction that has locked their tables. */
final class Installation implements AutoCloseable {
    private final ApplyContext context;
    private final Transaction transaction;
    private final Leaves leaves;
    private final Map<TupleLayout, Destination> destinations = new HashMap<>();
    private final Changes changes = new Changes();
    private @Nullable Page loaded;
    private Set<QualifiedName> changed = new HashSet<>();

    Installation(ApplyContext context, Transaction transaction) {
        this.context = context;
        this.transaction = transaction;
        this.leaves = new Leaves(context, transaction);
    }

    /** Returns the names of the tables that the commit has changed. */
    Set<QualifiedName> apply(ChangeSet.Commit commit) {
        changed = new HashSet<>();
        List<Step> steps = commit.changes().steps();
        for (int i = 0; i < steps.size() && steps.get(i).first() < commit.end(); i++) {
            Step step = steps.get(i);
            if (!commit.includes(step)) {
                continue;
            }
            if (step instanceof Page page) {
                load(page);
                long from = Math.max(commit.first(), page.first());
                long to = Math.min(commit.end(), page.end());
                apply((int) (from - page.first()), (int) (to - page.first()));
            } else if (step instanceof SealedInserts inserts) {
                insert(inserts);
            } else {
                throw ((Unreadable) step).rejection();
            }
        }
        return changed;
    }

    /** Writes the rows that have been held back. */
    void finish() {
        leaves.flush();
    }

    @Override
    public void close() {
        leaves.close();
    }

    private void load(Page page) {
        if (page != loaded) {
            leaves.renew();
            page.readInto(changes);
            loaded = page;
        }
    }

    private void apply(int from, int to) {
        int index = from;
        while (index < to) {
            long change = changes.get(index);
            Changes.Section section = changes.section(Operation.section(change));
            int oldRow = Operation.oldRow(change);
            int newRow = Operation.newRow(change);
            int count = Operation.of(change) == Operation.INSERT ? insertsFrom(index, to) : 1;
            Destination destination = destinationOf(section.shape);
            switch (Operation.of(change)) {
                case INSERT -> destination.insert(section.newTuples, newRow, count);
                case UPDATE -> destination.update(section.newTuples, newRow, section.newTuples, newRow);
                case UPDATE_FROM -> destination.update(section.oldTuples, oldRow, section.newTuples, newRow);
                case DELETE -> destination.delete(section.oldTuples, oldRow);
                case TRUNCATE -> truncate(destination.table());
            }
            index += count;
        }
    }

    private int insertsFrom(int index, int to) {
        int count = 1;
        while (index + count < to && changes.get(index + count) == changes.get(index) + count) {
            count++;
        }
        return count;
    }

    private void insert(SealedInserts inserts) {
        Destination destination = destinationOf(inserts.shape());
        if (destination.table().equals(inserts.shape().local())) {
            leaves.add(destination.table(), inserts);
        } else {
            inserts.forEachBatch(tuples -> {
                leaves.renew();
                destination.insert(tuples, 0, tuples.size());
            });
        }
    }

    private void truncate(TableDefinition table) {
        leaves.forget();
        for (TableDefinition member : familyOf(table)) {
            if (!member.isPartitioned()) {
                transaction.truncateForLaterReaders(member);
            }
        }
    }

    private Destination destinationOf(TupleLayout shape) {
        Destination destination = destinations.get(shape);
        if (destination == null) {
            try {
                destination = new Destination(context, transaction, leaves, shape, withAllColumns(shape));
            } catch (SqlError refused) {
                throw shape.rejection(refused, shape.local(), null);
            }
            destinations.put(shape, destination);
        }
        changed.add(destination.table().name());
        return destination;
    }

    /** The local table, unless the user has dropped or renamed a column that the publisher sends. */
    private TableDefinition withAllColumns(TupleLayout shape) {
        TableDefinition table = current(shape);
        for (RemoteTable.Column column : shape.remote().columns()) {
            if (!column.name().equals(Placement.Into.DROPPED) && table.positionOf(column.name()) < 0) {
                SqlError lacking = SqlState.UNDEFINED_COLUMN.error(
                        "table \"%s\" lacks the published column \"%s\"", table.name(), column.name());
                throw shape.rejection(ApplyFailure.Kind.MISFIT, lacking, table, null);
            }
        }
        return table;
    }

    private TableDefinition current(TupleLayout shape) {
        if (transaction.catalog().find(shape.local().id()).orElse(null) instanceof TableDefinition table) {
            return table;
        }
        throw NameErrors.missingRelation(shape.local().name());
    }

    private List<TableDefinition> familyOf(TableDefinition table) {
        return table.isPartitioned() ? transaction.catalog().treeOf(table).tables() : List.of(table);
    }
}
