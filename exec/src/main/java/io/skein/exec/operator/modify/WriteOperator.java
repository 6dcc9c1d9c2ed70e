package io.skein.exec.operator.modify;

import io.skein.core.catalog.PartitionTree;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.plan.partition.Router;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.basic.Projection;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What writes and row locks have in common: they consume their input, and only then return their rows, unless they are paced. */
abstract sealed class WriteOperator implements Operator
        permits InsertOperator, ChangeOperator, MergeOperator, LockRowsOperator {
    private final Participant participant;
    private final TableWrite write;
    private final Operator input;
    private Operator source;
    private final WriteTargets targets;
    private final @Nullable Projection returning;
    private final Batch returnable;
    private @Nullable BatchSpool returned;
    private BatchSpool.@Nullable Reader reader;
    private @Nullable Router router;
    private boolean deferred;
    private Batch ready = Batch.END;
    private long count;
    private boolean started;
    private boolean finished;

    WriteOperator(Plan.Unary plan, TableWrite write, Participant participant) {
        this.participant = participant;
        this.write = write;
        this.input = participant.operator(plan.input());
        this.source = input;
        this.targets = new WriteTargets(participant.execution().context(), write, participant);
        this.returning = write.returning().isEmpty() ? null : new Projection(write.returning(), participant);
        this.returnable = Batch.of(
                returning == null
                        ? List.of()
                        : Stream.concat(write.table().types().stream(), plan.input().types().stream())
                                .toList());
    }

    @Override
    public final Batch next() {
        if (!started) {
            started = true;
            participant.execution().context().tablesInUse().add(write.table());
            source = start(input);
        }
        while (!finished) {
            Batch batch = wantsMore() ? source.next() : Batch.END;
            if (batch.isPending()) {
                return batch;
            }
            if (batch.isEnd()) {
                finish();
            } else {
                consume(batch);
            }
            if (ready.hasRows()) {
                Batch row = ready;
                ready = Batch.END;
                return row;
            }
        }
        return reader == null ? Batch.END : reader.next();
    }

    @Override
    public final void close() {
        source.close();
        release();
        deferred = false;
        if (returned != null) {
            returned.close();
        }
        returned = null;
        reader = null;
        count = 0;
        started = false;
        finished = false;
    }

    /** Comes before the input is first asked for rows. Returns it, or an operator on top of it that is to be asked instead. */
    Operator start(Operator rows) {
        return rows;
    }

    abstract void consume(Batch batch);

    boolean wantsMore() {
        return true;
    }

    /** Writes what has been held back. */
    void flush() {}

    /** Frees what a run holds. */
    void release() {}

    final WriteTargets targets() {
        if (!deferred) {
            participant.execution().defer(targets);
            deferred = true;
        }
        return targets;
    }

    /** The statement's table with its partitions, which stay as they are for as long as the plan holds. */
    final PartitionTree tree() {
        return participant.execution().context().snapshot().catalog().treeOf(write.table());
    }

    /** With these rows staged, which have the table's columns. Null unless the table is partitioned. */
    final @Nullable Router routerFor(Batch rows) {
        if (router == null && write.table().isPartitioned()) {
            router = new Router(tree());
        }
        if (router != null) {
            router.stage(rows);
        }
        return router;
    }

    /** Points a batch at the table's columns of input rows that start with the row's id, and returns it. */
    static Batch tableColumns(Batch rows, Batch columns) {
        System.arraycopy(rows.columns(), 1, columns.columns(), 0, columns.width());
        return columns.withSize(rows.size());
    }

    final long count() {
        return count;
    }

    /** Counts rows for which nothing is returned. */
    final void countWritten(long rows) {
        count += rows;
    }

    /** Counts the listed rows as written or deleted, and computes what is returned for them. */
    final void report(Batch written, Batch source, int[] rows, int rowCount) {
        count += rowCount;
        if (returning == null || rowCount == 0) {
            return;
        }
        for (int column = 0; column < returnable.width(); column++) {
            Vector given = column < written.width() ? written.column(column) : source.column(column - written.width());
            returnable.column(column).gather(given, rows, rowCount);
        }
        Batch values = returning.apply(returnable.withSize(rowCount));
        if (participant.isPaced()) {
            ready = values;
            return;
        }
        if (returned == null) {
            returned =
                    participant.spool(write.returning().stream().map(Expr::type).toList());
        }
        returned.append(values);
    }

    private void finish() {
        // A worker that failed has ended the input early.
        participant.strand().checkCancelled();
        flush();

        if (!(this instanceof LockRowsOperator)) {
            participant.execution().setRowsWritten(count);
        }
        reader = returned == null ? null : returned.reader();
        finished = true;
    }
}
