package io.skein.exec.operator.scan;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.expr.evaluate.ComputedWidth;
import io.skein.core.plan.Plan;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.RowLocation;
import io.skein.core.storage.table.TableView;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.operator.Shared;
import java.util.List;
import java.util.function.Supplier;

/** Fetches the rows that an index names. The participants of a parallel scan each get ascending stretches of them. */
public final class IndexScanOperator implements Operator {
    /** A limit above may want few rows, so batches start small and double. */
    private static final int FIRST_BATCH_ROWS = 32;

    private final Participant participant;
    private final ColumnDefinition[] columns;
    private final Vector[] decoded;
    private final Shared<IndexWalk> walk;
    private final IndexKeys keys;
    private final ComputedWidth width;
    private final RowFilter filter;
    private final BytesVector entries = new BytesVector();
    private final Entry entry = new Entry();
    private final RowLocation location = new RowLocation();
    private int batchRows = FIRST_BATCH_ROWS;
    private int nextEntry;
    private int entryCount;

    public IndexScanOperator(Plan.IndexScan plan, Participant participant) {
        this(plan, participant, walkOf(plan, participant));
    }

    /** The source is asked once for each run. */
    IndexScanOperator(Plan.IndexScan plan, Participant participant, Supplier<IndexWalk> source) {
        TableDefinition table = plan.read().table();
        this.participant = participant;
        this.walk = participant.share(plan, source);
        this.keys = new IndexKeys(table, plan.index());
        this.width = new ComputedWidth(List.of(plan.read().filter()), participant);
        this.filter = new RowFilter(plan.read(), width);
        this.columns = filter.columns();
        this.decoded = filter.decoded();
    }

    @Override
    public Batch next() {
        IndexWalk source = walk.get();
        while (true) {
            if (nextEntry == entryCount) {
                nextEntry = 0;
                entryCount = source.take(entries, Math.min(batchRows, participant.batchSize()), keys);
                if (entryCount == 0) {
                    return Batch.END;
                }
                batchRows = Math.min(2 * batchRows, Batch.MAX_ROWS);
            }
            if (participant.shouldYield()) {
                return Batch.PENDING;
            }
            int first = nextEntry;
            try {
                Batch batch = filter.apply(fetch(source, first + width.rowsOf(entryCount - first)));
                if (batch.hasRows()) {
                    return batch;
                }
            } catch (SqlError error) {
                if (nextEntry - first <= 1 || !width.startsOverAfter(error)) {
                    throw error;
                }
                nextEntry = first;
            }
        }
    }

    @Override
    public void close() {
        walk.close();
        batchRows = FIRST_BATCH_ROWS;
        nextEntry = entryCount;
    }

    private static Supplier<IndexWalk> walkOf(Plan.IndexScan plan, Participant participant) {
        IndexWalk own = new IndexWalk(plan, participant);
        return () -> own.start(
                participant.execution().context().snapshot().view(plan.read().table()),
                plan.index().id());
    }

    private int fetch(IndexWalk source, int endEntry) {
        TableView view = source.view();
        boolean rekeyed = view.isRekeyed(source.indexId());
        for (Vector values : decoded) {
            values.reset(endEntry - nextEntry);
        }
        filter.ids().reset(endEntry - nextEntry);
        int count = 0;
        for (long bytes = 0; nextEntry < endEntry && bytes < BytesVector.BATCH_BYTES; nextEntry++) {
            entry.clear().append(entries.data(), entries.starts()[nextEntry], entries.lengths()[nextEntry]);
            if (view.locate(entry.row(), location) && (!rekeyed || keys.matches(location, entry))) {
                for (int column = 0; column < columns.length; column++) {
                    location.read(columns[column], decoded[column], count);
                }
                filter.ids().values()[count++] = entry.row();
                bytes += location.bytes();
            }
        }
        return count;
    }
}
