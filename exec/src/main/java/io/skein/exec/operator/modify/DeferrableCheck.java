package io.skein.exec.operator.modify;

import io.skein.core.catalog.Deferral;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.Morsels;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.DeferredChecks;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.scan.TableScan;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Tests rows of a table, which it finds by their ids, against a foreign key or a deferrable key. */
public final class DeferrableCheck {
    private final StatementContext context;
    private final TableDefinition table;
    private final String name;
    private final Deferral deferral;
    private final Verdict test;
    private final RowQueue queued;
    private final LongVector id = new LongVector();
    private final Batch idRow = new Batch(new Vector[] {id});

    private interface Verdict {
        void run(long[] ids, int count);
    }

    private DeferrableCheck(
            StatementContext context, TableDefinition table, String name, Deferral deferral, Verdict test) {
        this.context = context;
        this.table = table;
        this.name = name;
        this.deferral = deferral;
        this.test = test;
        this.queued = new RowQueue(List.of(BuiltinTypes.BIGINT), context);
        id.reset(1);
    }

    /** Rows are tested as they are by then, since actions may have changed them again. */
    static DeferrableCheck of(ForeignKey key, TableDefinition table, StatementContext context) {
        ForeignKeys check = new ForeignKeys(context, table, key);
        StoredRows keys = new StoredRows(check.columns().columns());
        return new DeferrableCheck(context, table, key.name(), key.deferral(), (ids, count) -> {
            TableView latest = context.transaction().latestView(table);
            keys.clear();
            for (int row = 0; row < count; row++) {
                keys.add(latest, ids[row]);
            }
            check.check(keys.rows());
        });
    }

    static DeferrableCheck of(IndexDefinition key, TableDefinition table, StatementContext context) {
        TableWriter writer = new TableWriter(table);
        return new DeferrableCheck(
                context, table, key.name().name(), key.traits().deferral(), (ids, count) -> {
                    writer.open(context.snapshot());
                    for (int row = 0; row < count; row++) {
                        writer.requireUnique(key, ids[row]);
                    }
                    writer.close();
                });
    }

    /** Tests the rows of the constraints that are not deferred any more or, at the commit, of all. */
    public static void runDeferred(StatementContext context, boolean all) {
        DeferredChecks pending = context.deferredChecks();
        pending.offerTo((tableId, name, ids) -> {
            DeferrableCheck check =
                    context.snapshot().catalog().find(tableId).orElse(null) instanceof TableDefinition table
                            ? named(name, table, context)
                            : null;
            if (check == null || (!all && pending.defers(name, check.deferral))) {
                return false;
            }
            check.test(ids);
            return true;
        });
    }

    /** Null if the table has no such constraint any more. */
    private static @Nullable DeferrableCheck named(String name, TableDefinition table, StatementContext context) {
        return Stream.concat(
                        table.foreignKeys().stream()
                                .filter(key -> key.name().equals(name))
                                .map(key -> of(key, table, context)),
                        table.indexes().stream()
                                .filter(key -> key.name().name().equals(name))
                                .map(key -> of(key, table, context)))
                .findFirst()
                .orElse(null);
    }

    /** Takes note of a row, for the end of the statement or, if the constraint is deferred, of the transaction. */
    void add(long rowId) {
        if (isDeferred()) {
            context.deferredChecks().add(table, name, rowId);
        } else {
            id.values()[0] = rowId;
            queued.add(idRow, 0);
        }
    }

    /** As {@link #add} and {@link #finish}, for the rows of a load. */
    void addAll(Morsels rows) {
        if (isDeferred()) {
            forEachBatch(rows, (ids, count) -> LongStream.of(ids).limit(count).forEach(this::add));
        } else {
            forEachBatch(rows, test);
        }
    }

    /** Tests the rows that are due at the end of the statement. */
    void finish() {
        queued.drain(batch -> test.run(((LongVector) batch.column(0)).values(), batch.size()));
    }

    /** Tests some rows now, or with null all of the table's. */
    void test(@Nullable LongArrayList ids) {
        if (ids == null) {
            forEachBatch(new Morsels(context.transaction().latestView(table)), test);
            return;
        }
        long[] all = ids.toLongArray();
        for (int from = 0; from < all.length; from += Batch.MAX_ROWS) {
            int count = Math.min(Batch.MAX_ROWS, all.length - from);
            context.job().caller().checkCancelled();
            test.run(Arrays.copyOfRange(all, from, from + count), count);
        }
    }

    void clear() {
        queued.clear();
    }

    private boolean isDeferred() {
        return deferral.isDeferrable() && context.deferredChecks().defers(name, deferral);
    }

    private void forEachBatch(Morsels rows, Verdict action) {
        TableScan scan = TableScan.withRowIds(table, List.of(), context.environment());
        for (Batch ids = scan.next(rows, Batch.MAX_ROWS); !ids.isEnd(); ids = scan.next(rows, Batch.MAX_ROWS)) {
            context.job().caller().checkCancelled();
            if (ids.hasRows()) {
                action.run(((LongVector) ids.column(0)).values(), ids.size());
            }
        }
    }
}
