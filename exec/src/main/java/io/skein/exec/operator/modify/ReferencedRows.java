package io.skein.exec.operator.modify;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.RowLock;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.plan.partition.Router;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableView;
import io.skein.core.transaction.TableWriter;
import io.skein.core.vector.Batch;
import io.skein.exec.operator.StatementContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds and pins the rows that a foreign key refers to, in a table or in the leaves that their keys lead to. */
final class ReferencedRows {
    private final StatementContext context;
    private final TableDefinition table;
    private final ForeignKey key;
    private final List<Integer> positions;
    private final @Nullable Router router;

    /** The keys under the table's positions. A unique key has all the columns that any level is partitioned by. */
    private final Batch routed;

    private final Batch oneKey;
    private final int[] oneRow = new int[1];
    private final Map<Long, Holder> holders = new HashMap<>();
    private final @Nullable Holder whole;
    private Batch keys = Batch.END;

    private record Holder(TableWriter writer, KeySearch search) {}

    ReferencedRows(StatementContext context, ForeignKey key) {
        Catalog catalog = context.snapshot().catalog();
        this.context = context;
        this.table = catalog.table(key.referencedTable());
        this.key = key;
        this.positions = key.referencedColumns().stream().map(table::positionOf).toList();
        this.router = table.isPartitioned() ? new Router(catalog.treeOf(table)) : null;
        this.routed = Batch.of(table.types());
        this.oneKey = Batch.of(positions.stream().map(table.types()::get).toList());
        this.whole = table.isPartitioned() ? null : holderOf(table);
    }

    TableDefinition table() {
        return table;
    }

    /** Names the rows, which start with the key's columns, that the next searches are for. */
    void open(Batch rows) {
        keys = rows;
        if (whole != null) {
            whole.writer.open(context.snapshot());
            whole.search.stage(rows);
        } else {
            for (int column = 0; column < positions.size(); column++) {
                routed.columns()[positions.get(column)] = rows.column(column);
            }
            Objects.requireNonNull(router).stage(routed.withSize(rows.size()));
        }
    }

    /** Returns whether there is a row with one of the keys. */
    boolean pin(int row) {
        if (whole != null) {
            return pin(whole, row);
        }
        PartitionTree leaf = Objects.requireNonNull(router).find(row);
        if (leaf == null) {
            return false;
        }
        Holder holder = holders.computeIfAbsent(leaf.table().id(), id -> holderOf(leaf.table()));
        oneRow[0] = row;
        holder.writer.open(context.snapshot());
        holder.search.stage(oneKey.gather(keys, oneRow, 1));
        boolean found = pin(holder, 0);
        holder.writer.close();
        return found;
    }

    void close() {
        if (whole != null) {
            whole.writer.close();
        }
    }

    private Holder holderOf(TableDefinition stored) {
        List<Integer> columns = stored.columnsLike(key.referencedColumns(), table);
        return new Holder(new TableWriter(stored), Objects.requireNonNull(KeySearch.on(stored, columns)));
    }

    private static boolean pin(Holder holder, int row) {
        while (true) {
            TableView view = holder.writer.referableView();
            long found = holder.search.first(view, row);
            if (found == RowIds.NONE
                    || holder.writer.lock(found, view, RowLock.KEY_SHARE, RowLock.Waiting.WAIT)
                            == TableWriter.Outcome.DONE) {
                return found != RowIds.NONE;
            }
        }
    }
}
