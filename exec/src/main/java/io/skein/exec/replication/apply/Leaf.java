package io.skein.exec.replication.apply;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.KeyText;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.Snapshot;
import io.skein.core.transaction.TableWriter;
import io.skein.core.transaction.Transaction;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.modify.RowChecks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes to one table that holds rows. New rows are held back, so that many can become a row group, until a search misses
 * or the transaction ends. Foreign keys are the publisher's to enforce.
 */
final class Leaf {
    private final ApplyContext context;
    private final Transaction transaction;
    private final Leaves leaves;
    private final TableDefinition model;
    private final TableDefinition table;
    private final TableWriter writer;
    private final RowChecks checks;
    private final Batch held;
    private final Map<List<Integer>, RowFinder> finders = new HashMap<>();
    private long mostHeldBytes;
    private @Nullable Snapshot openFor;
    private @Nullable TableView view;
    private boolean retired;

    /** The shape of the last rows that have been held back, which gets the blame if one is refused. */
    private @Nullable TupleLayout origin;

    /** Its rows have the columns in the order of the model. */
    Leaf(ApplyContext context, Transaction transaction, Leaves leaves, TableDefinition own, TableDefinition model) {
        this.context = context;
        this.transaction = transaction;
        this.leaves = leaves;
        this.model = model;
        this.table = own.arrangedLike(model);
        this.writer = new TableWriter(table);
        Catalog catalog = transaction.catalog();
        List<Expr> conditions = table.checks().isEmpty()
                ? List.of()
                : context.subscriber().rules().checksOf(catalog, table);
        this.checks = new RowChecks(catalog, table, conditions, leaves);
        this.held = Batch.of(table.types());
    }

    TableDefinition table() {
        return table;
    }

    boolean isArrangedLike(TableDefinition other) {
        return model.id() == other.id();
    }

    /** Whether it has given way to another, which whoever kept this must ask for. */
    boolean isRetired() {
        return retired;
    }

    /** What finds rows by the columns at these positions. */
    RowFinder finder(List<Integer> identity) {
        return finders.computeIfAbsent(identity, positions -> new RowFinder(table, positions));
    }

    /** A row with the identity of the probe's only row, or {@link RowIds#NONE}. */
    long find(RowFinder finder, Batch probe) {
        if (!finder.hasUniqueIndex()) {
            flush();
        }
        long id = finder.find(view(), probe);
        if (id == RowIds.NONE && held.hasRows()) {
            flush();
            id = finder.find(view(), probe);
        }
        return id;
    }

    int countUpToTwo(RowFinder finder, Batch probe) {
        flush();
        return finder.countUpToTwo(view(), probe);
    }

    void insert(Batch rows, TupleLayout shape) {
        origin = shape;
        checks.enforce(rows);
        if (held.size() + rows.size() > RowIds.GROUP_ROWS) {
            flush();
        }
        held.append(rows, 0, rows.size());
        long bytes = heldBytes();
        if (bytes > mostHeldBytes) {
            leaves.noteHeld(bytes - mostHeldBytes);
            mostHeldBytes = bytes;
        }
        if (bytes >= NewGroups.MOST_BYTES) {
            flush();
        }
    }

    void add(NewGroups groups, TupleLayout shape) {
        flush();
        groups.addTo(transaction, shape);
    }

    /** Replaces a row that has just been found with the only row of a batch. */
    void update(long id, Batch row, @Nullable BitSet assigned) {
        checks.enforce(row);
        writer.stage(row, assigned);
        writer.update(id, view(), 0);
    }

    void delete(long id) {
        writer.delete(id, view());
    }

    void flush() {
        if (held.size() >= NewGroups.LEAST_ROWS || heldBytes() >= NewGroups.MOST_BYTES) {
            // The keys of one group are sorted in the account that commits use, so that queries cannot starve this one.
            try (NewGroups groups =
                    new NewGroups(context, table, context.database().memory())) {
                groups.seal(held);
                held.reset(0);
                add(groups, Objects.requireNonNull(origin));
            }
        } else if (held.hasRows()) {
            insertOneByOne();
            held.reset(0);
        }
    }

    void retire() {
        flush();
        retired = true;
    }

    private void insertOneByOne() {
        view();
        int row = 0;
        try {
            writer.stage(held, null);
            for (; row < held.size(); row++) {
                writer.insert(row, List.of());
            }
        } catch (SqlError refused) {
            throw Objects.requireNonNull(origin).rejection(refused, table, describe(row));
        }
    }

    /** A held row by its primary key, or else by all its values. */
    private String describe(int row) {
        List<Integer> positions = table.primaryKey()
                .map(key -> new IndexKeys(table, key).positions())
                .orElseGet(() -> IntStream.range(0, held.width()).boxed().toList());
        List<@Nullable Object> values = new ArrayList<>();
        positions.forEach(position -> values.add(held.column(position).get(row)));
        return KeyText.of(positions.stream().map(table.columns()::get).toList(), values);
    }

    private long heldBytes() {
        long bytes = (long) held.size() * held.width() * Long.BYTES;
        for (Vector column : held.columns()) {
            bytes += column instanceof BytesVector strings ? strings.usedBytes() : 0;
        }
        return bytes;
    }

    /** The table with all that the transaction has written, for which the writer is then open. */
    private TableView view() {
        if (view == null || openFor != leaves.snapshot()) {
            openFor = leaves.snapshot();
            writer.open(openFor);
            view = writer.latestView();
        }
        return view;
    }
}
