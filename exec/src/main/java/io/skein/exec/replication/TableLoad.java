package io.skein.exec.replication;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Volatility;
import io.skein.core.plan.TableWrite;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.basic.Projection;
import io.skein.exec.operator.modify.Load;
import io.skein.exec.replication.publisher.SnapshotReader;
import io.skein.exec.source.csv.LineBatches;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;

/** One table's part of a copy. Any thread stores slices of its rows, and the copy's own then builds the indexes. */
final class TableLoad implements AutoCloseable {
    private final PublishedRelation published;
    private final StatementContext context;
    private final List<ColumnDefinition> fields;
    private final List<Expr> row;
    private final Load load;
    private final AtomicInteger unfinished;
    private final Thread owner = Thread.currentThread();

    TableLoad(PublishedRelation published, long tableId, int slices, StatementContext context) {
        TableDefinition table = context.snapshot().catalog().table(tableId);
        this.published = published;
        this.context = context;
        this.fields = published.columns().stream()
                .map(column -> table.columns().get(table.positionOf(column.name())))
                .toList();
        this.row = table.columns().stream().map(this::valueOf).toList();
        this.load = Load.of(context, new TableWrite(table, context.checksOf(table), List.of(), Set.of()));
        this.unfinished = new AtomicInteger(slices);
    }

    PublishedRelation published() {
        return published;
    }

    /** A column that only this side has may draw on a sequence, which serves one thread of a transaction. */
    boolean isParallelSafe() {
        return row.stream().allMatch(value -> value.volatility().compareTo(Volatility.STABLE) <= 0);
    }

    void copy(int slice, String query, SnapshotReader reader, LongAdder rowsCopied) {
        Bindings bindings = Bindings.of(context.environment());
        Projection projection = new Projection(row, bindings);
        Load.Part part = load.part(slice, bindings);
        LineBatches lines = new LineBatches(fields, context.environment(), batch -> {
            context.job().checkCancelled();
            part.add(projection.apply(batch));
            rowsCopied.add(batch.size());
        });
        reader.read(published, query, lines::add);
        lines.flush();
        part.finish();
        if (unfinished.decrementAndGet() == 0) {
            LockSupport.unpark(owner);
        }
    }

    /** Whether all its slices are stored. */
    boolean isWhole() {
        return unfinished.get() == 0;
    }

    void finish() {
        load.finish();
    }

    @Override
    public void close() {
        load.close();
    }

    private Expr valueOf(ColumnDefinition column) {
        int field = fields.indexOf(column);
        return field < 0 ? context.defaultOf(column) : context.enforceDomains(new Expr.Column(field, column.type()));
    }
}
