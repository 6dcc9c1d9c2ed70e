package io.skein.exec.operator.index;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.host.HeapAllowance;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.setting.Setting;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.index.SegmentWriter;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.Morsels;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.BulkWriter;
import io.skein.core.transaction.Store;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.WorkerHeap;
import io.skein.exec.operator.scan.TableScan;
import io.skein.exec.operator.sort.KeyRanges;
import io.skein.exec.operator.sort.KeyedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Sorts the keys of some rows into a run, with all workers and within one {@code maintenance_work_mem}. */
public final class IndexBuild {
    /** Fewer rows, or less memory, are not worth another worker. */
    private static final long LEAST_ROWS_EACH = 1 << 15;

    private static final long LEAST_BYTES_EACH = 1 << 20;
    private static final long MOST_ROWS_PER_RANGE = 1 << 17;

    /** A worker scans keys, encodes them, merges them and writes leaves. */
    private static final int STEPS = 4;

    private IndexBuild() {}

    /** Fills an index that the statement's transaction has just added to a table. */
    public static void run(StatementContext context, TableDefinition table, IndexDefinition index) {
        TableView rows = context.transaction().latestView(table);
        BulkWriter writer = new BulkWriter(context.transaction(), table);
        IndexRun run = sort(context, table, index, new Morsels(rows), rows.rows());
        writer.addIndex(index, run, context.job().caller()::checkCancelled);
    }

    /** The entries of about so many rows, in the database's memory. */
    public static IndexRun sort(
            StatementContext context, TableDefinition table, IndexDefinition index, Morsels morsels, long rows) {
        long bytes = context.environment().settings().get(Setting.MAINTENANCE_WORK_MEM);
        IndexKeys keys = new IndexKeys(table, index);
        int wanted = workers(context, table, rows, bytes);
        try (HeapAllowance.Lease heap = HeapAllowance.WORKERS.lease()) {
            int workers = wanted == 0
                    ? 0
                    : heap.take(wanted, WorkerHeap.of(context, table, keys.positions(), STEPS, Batch.MAX_ROWS));
            return sort(context, table, keys, morsels, rows, 1 + workers);
        }
    }

    private static IndexRun sort(
            StatementContext context,
            TableDefinition table,
            IndexKeys keys,
            Morsels morsels,
            long rows,
            int participants) {
        long bytes = context.environment().settings().get(Setting.MAINTENANCE_WORK_MEM);
        MemoryAccount memory = context.memory().child(bytes);
        KeyedRows keyed = KeySorting.rowsOf(keys);
        List<KeySorting> sortings = new ArrayList<>();
        try {
            for (int i = 0; i < participants; i++) {
                TableScan scan = TableScan.withRowIds(table, keys.positions(), context.environment());
                sortings.add(new KeySorting(
                        context, scan, morsels, keyed, memory.child(bytes / participants), participants));
            }
            context.job().runAll(sortings);
            long rowsPerRange = Math.min(MOST_ROWS_PER_RANGE, Math.max(LEAST_ROWS_EACH, rows / participants / 4));
            KeyRanges ranges =
                    KeyRanges.cut(sortings.stream().map(KeySorting::sorter).toList(), rowsPerRange);
            return write(context, ranges, participants, memory);
        } finally {
            sortings.forEach(sorting -> sorting.sorter().close());
            memory.clear();
        }
    }

    private static IndexRun write(StatementContext context, KeyRanges ranges, int participants, MemoryAccount memory) {
        Store database = context.transaction().database();
        List<SegmentWriter> parts = Stream.generate(() -> new SegmentWriter(database.memory(), database::spillIfShort))
                .limit(ranges.size())
                .toList();
        AtomicInteger nextRange = new AtomicInteger();
        try {
            context.job()
                    .runAll(Stream.generate(() -> new LeafWriting(context, ranges, nextRange, parts, memory))
                            .limit(participants)
                            .toList());
            return new IndexRun(
                    database.memory(),
                    parts.stream().flatMap(part -> part.finish().stream()).toList());
        } finally {
            parts.forEach(SegmentWriter::abandon);
        }
    }

    private static int workers(StatementContext context, TableDefinition table, long rows, long bytes) {
        long wanted = table.parallelWorkers() == TableDefinition.ANY_WORKERS
                ? Math.max(0, Math.min(rows / LEAST_ROWS_EACH, bytes / LEAST_BYTES_EACH) - 1)
                : table.parallelWorkers();
        long allowed = context.environment().settings().get(Setting.MAX_PARALLEL_MAINTENANCE_WORKERS);
        return (int) Math.min(Math.min(wanted, allowed), context.job().workers());
    }
}
