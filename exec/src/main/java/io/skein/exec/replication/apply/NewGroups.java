package io.skein.exec.replication.apply;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.transaction.BulkWriter;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.index.RowGroupIndexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Row groups for one table, and their entries for each of its indexes, made before the transaction that takes them over. */
final class NewGroups implements AutoCloseable {
    /** Fewer rows than this are not worth a group of their own, unless they are {@link #MOST_BYTES} large. */
    static final int LEAST_ROWS = 1 << 13;

    /** What may gather on the heap for one group. */
    static final long MOST_BYTES = 8 << 20;

    private final ApplyContext context;
    private final Store database;
    private final TableDefinition table;
    private final MemoryAccount sortMemory;
    private final List<SealedRows> groups = new ArrayList<>();

    /** In the order of the indexes. */
    private final Deque<IndexRun> runs = new ArrayDeque<>();

    private @Nullable RowGroupIndexer sorting;

    NewGroups(ApplyContext context, TableDefinition table, MemoryAccount sortMemory) {
        this.sortMemory = sortMemory;
        this.context = context;
        this.database = context.database();
        this.table = table;
    }

    List<SealedRows> sealed() {
        return groups;
    }

    /** Adds a group of rows that have the table's columns. */
    void seal(Batch rows) {
        SealedRows group = SealedRows.encode(table, rows, database.memory());
        groups.add(group);
        database.spillIfShort(group.images());
    }

    /** Drops all but the first so many rows, before any have been sorted. */
    void keepFirst(long rows) {
        long excess = groups.stream().mapToLong(SealedRows::rows).sum() - rows;
        while (excess > 0) {
            SealedRows last = groups.remove(groups.size() - 1);
            try {
                if (last.rows() > excess) {
                    seal(firstOf(last, (int) (last.rows() - excess)));
                }
            } finally {
                last.free();
            }
            excess -= last.rows();
        }
    }

    /** Makes some of the index entries, once all groups are there. Returns whether all have been made. */
    boolean sortSome() {
        if (runs.size() == table.indexes().size()) {
            return true;
        }
        if (sorting == null) {
            sorting = new RowGroupIndexer(
                    database,
                    new IndexKeys(table, table.indexes().get(runs.size())),
                    groups,
                    sortMemory.child(Long.MAX_VALUE),
                    context.job()::checkCancelled);
        }
        IndexRun run = sorting.step();
        if (run != null) {
            runs.add(run);
            sorting.close();
            sorting = null;
        }
        return false;
    }

    /** Does the writing that a durable commit would, once all entries have been made. */
    void store() {
        database.storeAhead(Stream.concat(
                groups.stream().flatMap(SealedRows::images), runs.stream().flatMap(IndexRun::images)));
    }

    /** Hands all to a transaction that has a snapshot open, and checks the unique keys. */
    void addTo(Transaction transaction, TupleLayout origin) {
        while (!sortSome()) {
            context.job().checkCancelled();
        }
        BulkWriter writer = new BulkWriter(transaction, table);
        long firstRow = Long.MAX_VALUE;
        for (SealedRows group : groups) {
            firstRow = Math.min(firstRow, writer.add(group));
        }
        groups.clear();
        try {
            for (IndexDefinition index : table.indexes()) {
                writer.addEntries(index, runs.remove().renumbered(firstRow), context.job()::checkCancelled);
            }
            database.checkRoom();
        } catch (SqlError refused) {
            throw origin.rejection(refused, table, writer.refusedKey());
        }
    }

    /** Frees what no transaction has taken over. */
    @Override
    public void close() {
        if (sorting != null) {
            sorting.close();
        }
        groups.forEach(SealedRows::free);
        groups.clear();
        runs.forEach(IndexRun::free);
        runs.clear();
    }

    private Batch firstOf(SealedRows group, int count) {
        Batch rows = Batch.of(table.types());
        for (int position = 0; position < rows.width(); position++) {
            group.read(table.columns().get(position), 0, count, rows.column(position));
        }
        return rows.withSize(count);
    }
}
