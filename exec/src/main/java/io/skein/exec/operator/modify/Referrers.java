package io.skein.exec.operator.modify;

import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.storage.table.Morsels;
import io.skein.core.storage.table.RowIds;
import io.skein.core.storage.table.TableView;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.StatementContext;
import io.skein.exec.operator.scan.TableScan;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the rows that refer to some keys: through an index if there is one, and else by one scan for a batch of keys. */
final class Referrers {
    private final StatementContext context;
    private final @Nullable KeySearch search;
    private final TableScan scan;
    private final KeyConversion conversion;
    private final KeyEncoder wantedEncoder;
    private final KeyEncoder foundEncoder;

    /** Takes a row that refers to one of the keys. */
    @FunctionalInterface
    interface Visitor {
        void visit(long rowId, int key);
    }

    Referrers(StatementContext context, TableDefinition table, ForeignKey key, KeyColumns referenced) {
        KeyColumns columns = new KeyColumns(table, key.columns());
        List<SortKey> order = IntStream.range(0, key.columns().size())
                .mapToObj(SortKey::ascending)
                .toList();
        this.context = context;
        this.conversion = new KeyConversion(columns, referenced, context.environment());
        this.search = conversion.changesNothing() ? KeySearch.on(table, key.columns()) : null;
        this.scan = TableScan.withRowIds(table, columns.positions(), context.environment());
        this.wantedEncoder = new KeyEncoder(referenced.types(), order);
        this.foundEncoder = new KeyEncoder(referenced.types(), order);
    }

    /** The keys are the first columns of a batch, and have no NULL. */
    void forEach(TableView view, Batch keys, Visitor visitor) {
        if (search == null) {
            scanFor(view, keys, visitor);
            return;
        }
        search.stage(keys);
        for (int key = 0; key < keys.size(); key++) {
            for (long id = search.first(view, key); id != RowIds.NONE; id = search.next(view)) {
                visitor.visit(id, key);
            }
        }
    }

    private void scanFor(TableView view, Batch keys, Visitor visitor) {
        BytesVector wanted = wantedEncoder.encode(keys);
        int[] sorted = IntStream.range(0, keys.size())
                .boxed()
                .sorted((left, right) -> KeyBytes.compare(wanted, left, wanted, right))
                .mapToInt(Integer::intValue)
                .toArray();
        Morsels morsels = new Morsels(view);
        scan.reset();
        for (Batch rows = scan.next(morsels, Batch.MAX_ROWS);
                !rows.isEnd();
                rows = scan.next(morsels, Batch.MAX_ROWS)) {
            context.job().caller().checkCancelled();
            if (rows.hasRows()) {
                visitMatches(rows, wanted, sorted, visitor);
            }
        }
    }

    private void visitMatches(Batch rows, BytesVector wanted, int[] sorted, Visitor visitor) {
        BytesVector found = foundEncoder.encode(conversion.apply(rows));
        long[] ids = ((LongVector) rows.column(rows.width() - 1)).values();
        for (int row = 0; row < rows.size(); row++) {
            int low = 0;
            int high = sorted.length - 1;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (KeyBytes.compare(wanted, sorted[middle], found, row) < 0) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            if (KeyBytes.compare(wanted, sorted[low], found, row) == 0) {
                visitor.visit(ids[row], sorted[low]);
            }
        }
    }
}
