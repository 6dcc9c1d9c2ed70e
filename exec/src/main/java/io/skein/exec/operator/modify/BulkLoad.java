package io.skein.exec.operator.modify;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.host.HeapAllowance;
import io.skein.core.host.HeapShare;
import io.skein.core.host.LargeBuffers;
import io.skein.core.plan.TableWrite;
import io.skein.core.storage.index.IndexRun;
import io.skein.core.storage.table.Morsels;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.SealedRows;
import io.skein.core.storage.table.StagedRows;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.BulkWriter;
import io.skein.core.transaction.GatheredSpill;
import io.skein.core.transaction.Store;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.RowPicker;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.index.IndexBuild;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Many rows for one table. Any number of threads encode parts of them into row groups, which the calling thread then adds
 * in the order of the parts. Each index gets one run by a parallel sort, which also brings duplicate keys together.
 */
public final class BulkLoad extends Load {
    /** A load of no more rows than this is not worth a row group of its own, and goes to the table's tail. */
    private static final int FEW_ROWS = 1 << 13;

    /** What a part holds on the heap before it seals its rows, if other loads leave it that much. */
    private static final long MOST_STAGED_BYTES = Math.min(16 << 20, HeapShare.VALUE_BYTES);

    /** The objects that stand for one column of a group. */
    private static final long CHUNK_HEAP_BYTES = 256;

    private final TableDefinition table;
    private final Store database;
    private final GatheredSpill spill;
    private final HeapAllowance.Lease heap = HeapAllowance.STAGED_ROWS.lease();
    private final Queue<Spare> spareStages = new ConcurrentLinkedQueue<>();
    private final AtomicLong rows = new AtomicLong();
    private final AtomicLong looseBytes = new AtomicLong();

    // By the order of their parts. Guarded by this.
    private final TreeMap<Long, Deque<Piece>> pieces = new TreeMap<>();

    private sealed interface Piece {}

    private record Sealed(SealedRows rows) implements Piece {}

    private record Loose(Batch rows) implements Piece {}

    /** An empty stage, and what has been leased for its vectors. */
    private record Spare(StagedRows stage, long leased) {}

    /** A part's rows that have not been sealed yet. */
    final class Stage implements Part {
        private final long order;
        private final RowChecks checks;
        private final StagedRows stage;
        private long leased;

        private Stage(long order, Bindings bindings) {
            this.order = order;
            this.checks = new RowChecks(context.snapshot().catalog(), table, write.checks(), bindings);
            Spare spare = Objects.requireNonNullElseGet(spareStages.poll(), () -> new Spare(new StagedRows(table), 0));
            this.stage = spare.stage;
            this.leased = spare.leased;
        }

        @Override
        public void add(Batch batch) {
            checks.enforce(batch);
            int most = batch.repeatsThatFit(batch.size());
            int from = 0;
            while (from < batch.size()) {
                int count = Math.min(Math.min(most, batch.size() - from), RowIds.GROUP_ROWS - stage.size());
                stage.append(batch, from, count);
                from += count;
                if (stage.size() == RowIds.GROUP_ROWS || !mayGrow()) {
                    rows.addAndGet(stage.size());
                    seal();
                }
            }
        }

        @Override
        public void finish() {
            if (stage.size() > 0
                    && rows.addAndGet(stage.size()) <= FEW_ROWS
                    && looseBytes.addAndGet(stagedBytes()) < MOST_STAGED_BYTES / 2) {
                keep(order, new Loose(stage.toBatch()));
                return;
            }
            if (stage.size() > 0) {
                seal();
            }
            spareStages.add(new Spare(stage, leased));
        }

        /** Finishes the part with nothing left on the heap. */
        void sealEarly() {
            if (stage.size() > 0) {
                rows.addAndGet(stage.size());
                seal();
            }
            heap.giveBack(leased);
            leased = 0;
        }

        private boolean mayGrow() {
            long bytes = stagedBytes();
            if (bytes > leased && heap.take(1, bytes - leased) == 1) {
                leased = bytes;
            }

            return bytes < MOST_STAGED_BYTES
                    && bytes <= Math.max(leased, leastPartBytes(table.columns().size()));
        }

        private void seal() {
            SealedRows rows =
                    LargeBuffers.make(table.columns().size() * CHUNK_HEAP_BYTES, () -> stage.seal(database.memory()));
            keep(order, new Sealed(rows));
            spill.add(rows.images());
            database.checkRoom();
        }

        long stagedBytes() {
            return stage.bytes();
        }
    }

    BulkLoad(StatementContext context, TableWrite write) {
        super(context, write);
        this.table = write.table();
        this.database = context.snapshot().database();
        this.spill = new GatheredSpill(database);
    }

    @Override
    public Stage part(long order, Bindings bindings) {
        return new Stage(order, bindings);
    }

    @Override
    public void close() {
        heap.close();
        for (Piece piece = poll(); piece != null; piece = poll()) {
            if (piece instanceof Sealed sealed) {
                sealed.rows.free();
            }
        }
    }

    @Override
    long finishInto(WriteTargets targets) {
        write(targets.of(table));
        return rows.get();
    }

    private void write(Target target) {
        spareStages.clear();
        if (hasSealedRows()) {
            addGroups();
            return;
        }
        target.writer().sealFilledGroup();
        RowPicker picker = new RowPicker(table.types());
        for (Piece piece = poll(); piece != null; piece = poll()) {
            Batch loose = ((Loose) piece).rows;
            for (int from = 0; from < loose.size(); from += Batch.MAX_ROWS) {
                int count = Math.min(Batch.MAX_ROWS, loose.size() - from);
                target.insertAll(picker.pickRange(loose, from, count));
            }
        }
    }

    private void addGroups() {
        BulkWriter writer = new BulkWriter(context.transaction(), table);
        long firstRow = Long.MAX_VALUE;
        for (Piece piece = poll(); piece != null; piece = poll()) {
            SealedRows group = piece instanceof Loose loose
                    ? SealedRows.encode(table, loose.rows, database.memory())
                    : ((Sealed) piece).rows;
            firstRow = Math.min(firstRow, writer.add(group));
        }
        TableView view = context.transaction().latestView(table);
        for (IndexDefinition index : table.indexes()) {
            IndexRun run = IndexBuild.sort(context, table, index, Morsels.startingAt(view, firstRow), rows.get());
            writer.addEntries(index, run, context.job().caller()::checkCancelled);
        }
        for (IndexDefinition key : NewKeys.deferrableKeys(table).toList()) {
            DeferrableCheck.of(key, table, context).addAll(Morsels.startingAt(view, firstRow));
        }
        if (context.enforcesForeignKeys()) {
            for (ForeignKey key : table.foreignKeys()) {
                if (context.deferredChecks().defers(key.name(), key.deferral())) {
                    DeferrableCheck.of(key, table, context).addAll(Morsels.startingAt(view, firstRow));
                } else {
                    new ForeignKeys(context, table, key).check(Morsels.startingAt(view, firstRow));
                }
            }
        }
    }

    private synchronized void keep(long order, Piece piece) {
        pieces.computeIfAbsent(order, key -> new ArrayDeque<>()).add(piece);
    }

    private synchronized boolean hasSealedRows() {
        return pieces.values().stream().flatMap(Deque::stream).anyMatch(Sealed.class::isInstance);
    }

    private synchronized @Nullable Piece poll() {
        Map.Entry<Long, Deque<Piece>> first = pieces.firstEntry();
        if (first == null) {
            return null;
        }
        Piece piece = first.getValue().remove();
        if (first.getValue().isEmpty()) {
            pieces.remove(first.getKey());
        }
        return piece;
    }
}
