package io.skein.exec.replication.apply;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Evaluator;
import io.skein.core.expr.evaluate.Evaluators;
import io.skein.core.plan.partition.Router;
import io.skein.core.storage.table.RowIds;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.user.UserType;
import io.skein.core.vector.Batch;
import io.skein.exec.replication.pgoutput.TupleDecoder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Applies the changes of one shape to the local table as it is now, which may be partitioned. */
final class Destination {
    private final Leaves leaves;
    private final TupleLayout shape;
    private final TableDefinition table;
    private final ColumnMapping mapping;
    private final List<Integer> identity;
    private final int[] identityPositions;

    /** The columns that an update which keeps its row's identity may change. */
    private final BitSet others = new BitSet();

    private final @Nullable Evaluator[] defaults;
    private final List<Evaluator> domainTests = new ArrayList<>();
    private final @Nullable PartitionTree tree;
    private final @Nullable Router router;
    private final Batch probe;
    private final Batch rows;
    private final Batch slice;

    // Where the last row was sought.
    private @Nullable Leaf leaf;
    private @Nullable RowFinder finder;

    Destination(
            ApplyContext context, Transaction transaction, Leaves leaves, TupleLayout shape, TableDefinition table) {
        this.leaves = leaves;
        this.shape = shape;
        this.table = table;
        this.mapping = new ColumnMapping(shape, table);
        this.identityPositions = IntStream.range(0, table.columns().size())
                .filter(mapping::isIdentity)
                .toArray();
        this.identity = IntStream.of(identityPositions).boxed().toList();
        this.defaults = new Evaluator[table.columns().size()];
        for (int position = 0; position < defaults.length; position++) {
            ColumnDefinition column = table.columns().get(position);
            others.set(position, mapping.isSent(position) && !mapping.isIdentity(position));
            if (shape.placement().addedSince().contains(column.name())) {
                defaults[position] =
                        Evaluators.compile(new Expr.Constant(column.missingValue(), column.type()), leaves);
            } else if (!mapping.isSent(position) && column.mayHaveDefault()) {
                Expr value = context.subscriber().rules().defaultOf(transaction.catalog(), column);
                defaults[position] = Evaluators.compile(value, leaves);
            } else if (mapping.isSent(position) && UserType.within(column.type()) != null) {
                Expr value = new Expr.Column(position, column.type());
                Expr test = context.subscriber().rules().enforceDomains(transaction.catalog(), value);
                domainTests.add(Evaluators.compile(test, leaves));
            }
        }
        this.tree = table.isPartitioned() ? transaction.catalog().treeOf(table) : null;
        this.router = tree == null ? null : new Router(tree);
        this.probe = Batch.of(table.types());
        this.rows = Batch.of(table.types());
        this.slice = Batch.of(table.types());
    }

    TableDefinition table() {
        return table;
    }

    void insert(Batch tuples, int from, int count) {
        try {
            fillNewRows(tuples, from, count);
            if (router == null) {
                enter(table).insert(rows, shape);
            } else {
                router.stage(rows);
                router.deal(
                        rows,
                        slice,
                        (partition, share) ->
                                leaves.of(partition.table(), table).insert(share, shape));
            }
        } catch (SqlError refused) {
            // The transaction is lost either way; this only finds the row at fault.
            for (int row = from; count > 1 && row < from + count; row++) {
                insert(tuples, row, 1);
            }
            throw rejection(refused, tuples, from);
        }
    }

    /** Gives the row that one tuple names the values of another, which may be the same. */
    void update(Batch oldTuples, int oldRow, Batch newTuples, int newRow) {
        try {
            long id = find(oldTuples, oldRow, "updated");
            Leaf source = Objects.requireNonNull(leaf);
            fillNewVersion(newTuples, newRow);
            TableDefinition target =
                    router == null ? table : route(router, rows).table();
            if (target.id() == source.table().id()) {
                source.update(id, rows, oldTuples == newTuples ? others : null);
            } else {
                source.delete(id);
                leaves.of(target, table).insert(rows, shape);
            }
        } catch (SqlError refused) {
            throw rejection(refused, oldTuples, oldRow);
        }
    }

    void delete(Batch tuples, int row) {
        try {
            long id = find(tuples, row, "deleted");
            Objects.requireNonNull(leaf).delete(id);
        } catch (SqlError refused) {
            throw rejection(refused, tuples, row);
        }
    }

    private void fillNewRows(Batch tuples, int from, int count) {
        rows.reset(count);
        rows.withSize(count);
        for (int position = 0; position < defaults.length; position++) {
            Evaluator value = defaults[position];
            if (mapping.isSent(position)) {
                requireGiven(tuples, from, count, position);
                mapping.copy(tuples, from, count, position, rows.column(position));
            } else if (value != null) {
                rows.column(position).copyRange(0, value.evaluate(rows), 0, count);
            } else {
                rows.column(position).fill(null, count);
            }
        }
        enforceDomains();
    }

    private void enforceDomains() {
        for (int at = 0; at < domainTests.size(); at++) {
            domainTests.get(at).evaluate(rows);
        }
    }

    /** A row filter turns an update into an insert, but cannot supply the values that the update left out. Only a copy can. */
    private void requireGiven(Batch tuples, int from, int count, int position) {
        for (int row = from; TupleDecoder.hasUnchanged(tuples) && row < from + count; row++) {
            if (!mapping.isGiven(tuples, row, position)) {
                SqlError lacking = SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "the publisher left out the value of column \"%s\"; set REPLICA IDENTITY FULL on its table \"%s\"",
                        table.columns().get(position).name(), shape.remote().name());
                throw shape.rejection(ApplyFailure.Kind.DIVERGED, lacking, table, shape.describe(tuples, row));
            }
        }
    }

    /** The values that the tuple lacks are those of the row that has just been found. */
    private void fillNewVersion(Batch tuples, int row) {
        rows.reset(1);
        for (int position = 0; position < rows.width(); position++) {
            if (mapping.isGiven(tuples, row, position)) {
                mapping.copy(tuples, row, 1, position, rows.column(position));
            } else {
                Objects.requireNonNull(finder).read(position, rows.column(position));
            }
        }
        rows.withSize(1);
        enforceDomains();
    }

    /** The id of the row that a tuple names, in what is then the current leaf. */
    private long find(Batch tuples, int row, String action) {
        if (identityPositions.length == 0
                && !shape.placement().mayBeAmbiguous()
                && !shape.remote().columns().isEmpty()) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "table \"%s\" has no replica identity; give it a primary key or REPLICA IDENTITY FULL on the publisher",
                    shape.remote().name());
        }
        for (int position : identityPositions) {
            requireGiven(tuples, row, 1, position);
            probe.column(position).reset(1);
            mapping.copy(tuples, row, 1, position, probe.column(position));
        }
        probe.withSize(1);
        if (shape.placement().mayBeAmbiguous() && countMatches() > 1) {
            throw SqlState.CARDINALITY_VIOLATION.error(
                    "more than one row in \"%s\" could be the one to be %s: key %s",
                    table.name(), action, shape.describe(tuples, row));
        }
        long id = tree == null ? findIn(table) : findInPartitions(tree, tuples, row);
        if (id == RowIds.NONE) {
            throw SqlState.NO_DATA.error(
                    "could not find the row to be %s in \"%s\": key %s",
                    action, table.name(), shape.describe(tuples, row));
        }
        return id;
    }

    /** How many rows are like the probe, as far as it takes to tell one from several. */
    private int countMatches() {
        int matches = 0;
        for (TableDefinition holder : tree == null ? List.of(table) : tree.tables()) {
            if (!holder.isPartitioned()) {
                Leaf searched = enter(holder);
                matches += searched.countUpToTwo(searched.finder(identity), probe);
            }
        }
        return matches;
    }

    /** The tuple leads to the row's partition for certain only if the partition key is part of the identity. */
    private long findInPartitions(PartitionTree root, Batch tuples, int row) {
        for (int position = 0; position < probe.width(); position++) {
            if (!mapping.isIdentity(position)) {
                probe.column(position).reset(1);
                if (mapping.isSent(position)) {
                    mapping.copy(tuples, row, 1, position, probe.column(position));
                } else {
                    probe.column(position).setNull(0);
                }
            }
        }
        Objects.requireNonNull(router).stage(probe);
        PartitionTree likely = router.find(0);
        long id = likely == null ? RowIds.NONE : findIn(likely.table());
        if (id == RowIds.NONE) {
            for (Iterator<TableDefinition> all = root.tables().iterator(); id == RowIds.NONE && all.hasNext(); ) {
                TableDefinition partition = all.next();
                id = partition.isPartitioned() ? id : findIn(partition);
            }
        }
        return id;
    }

    private long findIn(TableDefinition holder) {
        Leaf searched = enter(holder);
        if (finder == null) {
            finder = searched.finder(identity);
        }
        return searched.find(finder, probe);
    }

    /** Makes a table the current leaf. */
    private Leaf enter(TableDefinition holder) {
        if (leaf == null || leaf.isRetired() || leaf.table().id() != holder.id()) {
            leaf = leaves.of(holder, table);
            finder = null;
        }
        return leaf;
    }

    private static PartitionTree route(Router router, Batch row) {
        router.stage(row);
        return router.leafOf(0);
    }

    private Rejection rejection(SqlError error, Batch tuples, int row) {
        return shape.rejection(error, table, shape.describe(tuples, row));
    }
}
